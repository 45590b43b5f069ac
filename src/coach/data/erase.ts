import { randomBytes } from "node:crypto";
import { existsSync, lstatSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { Refusal } from "../../domain/refusal.ts";
import { eraseNotebook } from "../../notebook/erase.ts";
import { BACKUPS_FOLDER } from "../../store/backups.ts";
import { CREDENTIALS_FOLDER, credentialsIn, providersWithCredentials } from "../../store/credentials.ts";
import { SCRATCH_FOLDER } from "../../store/snapshot.ts";
import { compact, replaceContents } from "../../store/snapshot-tables.ts";
import { formatCount } from "../../text/format.ts";
import { message } from "../../text/message.ts";
import { inEnglish } from "../../text/say.ts";
import type { Coach } from "../coach.ts";
import { type AskAthlete, requireConsent } from "../consent/consent.ts";
import { allTargets } from "../delivery/targets.ts";
import { isConnected } from "../sync/status.ts";
import { requireAtRest } from "./at-rest.ts";
import { notebooksOf } from "./erase-notebook.ts";
import { holdingsOf } from "./holdings.ts";
import { ERASE_TOKEN_KEY } from "./inventory.ts";

export const TOKEN_LASTS_MINUTES = 15;

/** The home's folders that are deleted entirely. Anything else in it is not the athlete's data, or not ours. */
const HOME_FOLDERS: Readonly<Record<string, string>> = {
  [SCRATCH_FOLDER]: "Working copies",
  [BACKUPS_FOLDER]: "Backups",
  [CREDENTIALS_FOLDER]: "Credentials",
  exports: "Exports",
  history: "The notebook's history",
  sync: "The notebook sync's file listings",
};

const heldToken = z.object({ token: z.string(), home: z.string(), issuedMs: z.number() });

export interface Erasure {
  goes: string[];
  /** Notebook files that the athlete changed. */
  kept: string[];
  outOfReach: string[];
}

function beyondTheHome(coach: Coach): string[] {
  const sent = coach.store.deliveries.all().filter(({ state, entryIds }) => state !== "withdrawn" && entryIds.length);
  const stored = providersWithCredentials(coach.home);
  return [
    ...allTargets(coach).flatMap(({ name, label, needsAccount }) => {
      const count = sent.filter(({ target }) => target === name).length;
      return needsAccount && count > 0
        ? `${formatCount(count, "workout")} on the ${label} calendar, which afterwards can only be deleted there.`
        : [];
    }),
    ...coach.providers.flatMap((provider) => {
      if (stored.includes(provider.name) || (coach.accountUrl && isConnected(provider)))
        return `What ${provider.label} holds, and the access granted there: revoke it in that account's settings.`;
      return isConnected(provider)
        ? `${provider.label} is connected through the client's settings. Remove its key there, or the next check-in reads it all again.`
        : [];
    }),
    ...Object.keys(HOME_FOLDERS).flatMap((name) => {
      const path = join(coach.home, name);
      const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() && existsSync(path);
      return isLink ? `${realpathSync(path)}, to which the home only has a link.` : [];
    }),
    "Workouts copied to a watch or imported into a calendar.",
    "Copies in synced drives and in this machine's own backups.",
    "Exports saved elsewhere, and the files that were imported.",
    "This chat and earlier ones, and whatever the AI client remembers.",
  ];
}

async function survey(coach: Coach): Promise<Erasure & Awaited<ReturnType<typeof notebooksOf>>> {
  const { own, unsure } = await notebooksOf(coach);
  const copies = [...own.values()].flatMap((files) => files.copies);
  const goes = [
    `The database in ${coach.home}: ${inEnglish(holdingsOf(coach.store))}.`,
    ...Object.entries(HOME_FOLDERS).flatMap(([name, label]) => {
      const path = join(coach.home, name);
      const isFolder = lstatSync(path, { throwIfNoEntry: false })?.isDirectory();
      return isFolder && readdirSync(path).length > 0 ? `${label}, in ${path}.` : [];
    }),
    ...[...own].map(([folder, { ours }]) => `${formatCount(ours.length, "file")} that Stridebook wrote in ${folder}.`),
    ...(copies.length > 0 ? [`Copies of its pages, with any edits in them: ${copies.join(", ")}.`] : []),
  ];
  const outOfReach = [
    ...unsure.map((folder) => `Files in ${folder} that cannot be shown to be Stridebook's.`),
    ...beyondTheHome(coach),
  ];
  return { goes, kept: [...own.values()].flatMap(({ changed }) => changed), outOfReach, own, unsure };
}

/** Erases nothing. The token replaces any earlier one, and works only in this home. */
export async function previewErasure(coach: Coach): Promise<Erasure & { token: string }> {
  const { goes, kept, outOfReach } = await survey(coach);
  const token = `erase-${randomBytes(5).toString("hex")}`;
  const held = { token, home: realpathSync(coach.home), issuedMs: coach.now().getTime() };
  coach.store.meta.set(ERASE_TOKEN_KEY, JSON.stringify(held));
  return { goes, kept, outOfReach, token };
}

function requireToken({ store, home, now }: Coach, token: string): void {
  const held = heldToken.safeParse(JSON.parse(store.meta.get(ERASE_TOKEN_KEY) ?? "null")).data;
  const isKnown = held?.token === token && held.home === realpathSync(home);
  if (isKnown && Math.abs(now().getTime() - held.issuedMs) <= TOKEN_LASTS_MINUTES * 60_000) return;
  throw new Refusal(
    "stale_proposal",
    `token: it ${isKnown ? `is over ${TOKEN_LASTS_MINUTES} minutes old` : "is not that of this home's latest preview"}. Nothing was erased.`,
    "Call erase_data with no token, show the athlete the preview, and ask again.",
  );
}

/** Throws until the athlete has agreed in person. An erasure that would be refused is not put to them. */
export function requireConsentToErase(coach: Coach, token: string, ask: AskAthlete): void {
  requireToken(coach, token);
  requireAtRest(coach);
  requireConsent(coach, ask, {
    paragraphs: [
      message("consent.erase", { holdings: holdingsOf(coach.store) }),
      ...(coach.accountUrl ? [message("consent.erase.account")] : []),
    ],
    agree: message("consent.erase.agree"),
    facts: token,
  });
}

function removeFolders(home: string): string[] {
  return Object.keys(HOME_FOLDERS).flatMap((name) => {
    try {
      rmSync(join(home, name), { recursive: true, force: true, maxRetries: 3 });
      return [];
    } catch {
      return join(home, name);
    }
  });
}

/** `stuck` names what should have gone and could not be removed. */
export async function erase(coach: Coach, token: string): Promise<Erasure & { stuck: string[] }> {
  const { home, store } = coach;
  requireToken(coach, token);
  requireAtRest(coach);
  const { goes, kept, outOfReach, own } = await survey(coach);
  // Under their lock, or a token that is being renewed would be written back. The folder goes below in any case.
  for (const name of providersWithCredentials(home))
    await credentialsIn(home, name)
      .update(() => undefined)
      .catch(() => undefined);

  const stuck: string[] = [];
  // Files go first, under the write lock: only the store lists them, and no other process may rewrite them meanwhile.
  replaceContents(store.database, undefined, (empty) => {
    requireToken(coach, token);
    requireAtRest(coach);
    for (const [folder, files] of own) stuck.push(...eraseNotebook(folder, files));
    removeFolders(home);
    empty();
  });
  // Repeated, because another process could have backed up the store until the commit.
  stuck.push(...removeFolders(home));
  coach.runningImports.clear();
  compact(store.database);
  return { goes, kept, outOfReach, stuck };
}
