import { join } from "node:path";
import { createCoach } from "../app.ts";
import type { Coach } from "../coach/coach.ts";
import { backUpIfDue } from "../coach/data/back-up.ts";
import type { Guides } from "../coach/guides.ts";
import { refreshNotebook } from "../coach/refresh-notebook.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Environment } from "../settings.ts";
import type { Member } from "./registry.ts";
import { sealedCredentials } from "./sealed-credentials.ts";
import type { Secrets } from "./secrets.ts";

/** The athletes' coaches, of which the most recently used stay open. */
export interface Homes {
  /** The coach stays open until `work` ends. It rejects for a member who has been removed. */
  visit<Result>(member: Member, work: (coach: Coach) => Promise<Result>): Promise<Result>;
  /** Closes one now, or once its visits end. */
  release(member: Member): Promise<void>;
  /** Takes the day's backup, and the like, once the athlete has gone quiet. */
  tidyLater(member: Member): void;
  /** Closes the homes of those whom the operator has removed, from another process. */
  releaseRemoved(): void;
  /** Waits for the visits under way, and stops the imports that have outlasted theirs. */
  close(): Promise<void>;
}

interface Surroundings {
  env: Environment;
  ownHome: string;
  accountUrl: string;
  guides: Guides;
  secrets: Secrets;
  isMember(id: string): boolean;
  log(line: string): void;
}

interface Held {
  opening: Promise<Coach>;
  visits: Set<Promise<unknown>>;
  tidying?: NodeJS.Timeout;
}

const MOST_OPEN = 256;
const QUIET_MS = 120_000;
/** The operator's own keys and folders must not become every athlete's. */
const SHARED_SETTING = /^STRIDEBOOK_(NOW|\w+_URL|\w+_CLIENT_(ID|SECRET))$/;

function openHostedCoach(member: Member, { env, ownHome, accountUrl, guides, secrets }: Surroundings): Promise<Coach> {
  const shared = Object.fromEntries(Object.entries(env).filter(([name]) => SHARED_SETTING.test(name)));
  const plans = member.home === ownHome ? env.STRIDEBOOK_PLANS : join(member.home, "plans");
  return createCoach({
    env: { ...shared, STRIDEBOOK_HOME: member.home, STRIDEBOOK_PLANS: plans },
    cwd: member.home,
    hosted: {
      accountUrl,
      isNotebookRemote: member.home !== ownHome,
      guides,
      credentials: (provider) => sealedCredentials(member, provider, secrets),
    },
  });
}

/** Only the operator can open their notebook, so anybody else's catches up here, without charts or a history. */
async function tidy(coach: Coach): Promise<void> {
  await backUpIfDue(coach);
  if (coach.isNotebookRemote) await refreshNotebook(coach);
  else await (await import("../coach/notebook/tidy-notebook.ts")).tidyNotebook(coach, ["Through the gateway"]);
}

/** An import that lost its store could not give back its lease, which keeps out an erasure for hours. */
async function closeCoach({ runningImports, store }: Coach): Promise<void> {
  await Promise.all([...runningImports.values()].map((running) => running.stop()));
  store.close();
}

export function homesOf(surroundings: Surroundings): Homes {
  const held = new Map<string, Held>();

  async function shut(id: string): Promise<void> {
    const home = held.get(id);
    held.delete(id);
    clearTimeout(home?.tidying);
    await Promise.allSettled(home?.visits ?? []);
    await home?.opening.then(closeCoach, () => undefined);
  }

  const homes: Homes = {
    async visit(member, work) {
      // A waiting call or a backup would write the deleted home again.
      if (!surroundings.isMember(member.id))
        throw new Refusal("not_found", "This athlete has left the gateway.", "Ask its operator for an invitation.");
      const home: Held = held.get(member.id) ?? { opening: openHostedCoach(member, surroundings), visits: new Set() };
      // A map keeps its order, so the least recently used comes first.
      held.delete(member.id);
      held.set(member.id, home);
      const [oldest] = held.keys();
      if (held.size > MOST_OPEN && oldest !== undefined) void shut(oldest);

      const visit = home.opening.then(work, (error: unknown) => {
        held.delete(member.id);
        throw error;
      });
      home.visits.add(visit);
      return visit.finally(() => home.visits.delete(visit));
    },
    release: ({ id }) => shut(id),
    releaseRemoved() {
      for (const id of held.keys()) if (!surroundings.isMember(id)) void shut(id);
    },
    tidyLater(member) {
      const home = held.get(member.id);
      clearTimeout(home?.tidying);
      if (home)
        home.tidying = setTimeout(
          () =>
            homes
              .visit(member, (coach) => tidy(coach))
              .catch(() => surroundings.log("a backup or a notebook update failed")),
          QUIET_MS,
        ).unref();
    },
    close: async () => void (await Promise.all([...held.keys()].map(shut))),
  };
  return homes;
}
