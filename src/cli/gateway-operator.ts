import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { parseDurationS } from "../domain/measures/quantities.ts";
import { refusal } from "../domain/refusal.ts";
import { invite } from "../gateway/auth/invitations.ts";
import { type GatewayFlags, gatewayConfig, gatewayFolder } from "../gateway/config.ts";
import { type Member, type Registry, withRegistry } from "../gateway/registry.ts";
import { removeMember } from "../gateway/removal.ts";
import { type Message, message } from "../text/message.ts";
import { asMessage } from "../text/phrases.ts";
import { table } from "./layout.ts";
import { restoreFile } from "./restore.ts";
import { EXIT, inTerminal, type Terminal } from "./terminal.ts";

// The operator's commands. All but the first work while the gateway runs.

/** Stands for the operator, whose home is the one that they already have. */
const OPERATOR = "operator";
const LONGEST_INVITATION_S = 30 * 86_400;

const folders = (): ReturnType<typeof gatewayFolder> => gatewayFolder(process.env, process.cwd());

/** Does the work, and tells its outcome. */
async function operate(terminal: Terminal, work: (registry: Registry) => Promise<Message> | Message): Promise<number> {
  terminal.tell(await withRegistry(folders().folder, work));
  return EXIT.done;
}

function existing(registry: Registry, name: string): Member {
  const member = registry.member("name", name);
  if (member) return member;
  throw refusal("not_found", "gateway.unknown", { name: JSON.stringify(name) });
}

/** A new name is a new member. */
function memberNamed(name: string): Promise<Member> {
  if (!/^[\p{L}\p{N}][\p{L}\p{N} ._:-]{0,39}$/u.test(name)) throw refusal("invalid_argument", "gateway.bad-name");
  const { folder, ownHome } = folders();
  return withRegistry(folder, ({ database, member, addMember }) =>
    database.transaction(() => member("name", name) ?? addMember(name, name === OPERATOR ? ownHome : undefined)),
  );
}

export async function runGateway(
  { tell }: Terminal,
  flags: GatewayFlags & { forgetSecrets?: boolean },
): Promise<number> {
  const config = gatewayConfig(flags, process.env, process.cwd());
  if (flags.forgetSecrets)
    await withRegistry(config.folder, ({ database }) =>
      database.script("DELETE FROM oauth; DELETE FROM settings; DELETE FROM passes WHERE kind = 'session'"),
    );
  // This process only passes requests on and keeps little, so its heap need not grow as V8 would let it.
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=20");
  // Every request would wait for helper threads, which have no core while the workers are busy.
  setFlagsFromString("--no-parallel-scavenge");
  const { startGateway } = await import("../gateway/server.ts");
  // These listeners stay: a library's exit hook raises the signal again, which would cut the shutdown short.
  const stopped = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  const gateway = await startGateway(config, (line) => console.error(`${new Date().toISOString()} ${line}`));
  tell(message("gateway.started", { origin: gateway.origin }));
  await stopped;
  await gateway.close();
  // A sync that outlasted its call resumes at the next, and must not hold the shutdown up.
  setTimeout(() => process.exit(EXIT.done), 1000).unref();
  return EXIT.done;
}

export async function inviteAthlete(
  terminal: Terminal,
  name: string | undefined,
  { expires, json }: { expires: string; json?: boolean },
): Promise<number> {
  const lastsS = parseDurationS(expires);
  if (!lastsS || lastsS > LONGEST_INVITATION_S) throw refusal("invalid_argument", "gateway.bad-expiry", { expires });
  const [{ folder, ownHome }, member] = [folders(), await memberNamed(name ?? OPERATOR)];
  const code = await withRegistry(folder, (registry) => invite(registry, member, lastsS * 1000));
  const advice = message("gateway.invited", { isOwn: member.home === ownHome, name: member.name, expires });
  if (json) terminal.printJson(JSON.stringify({ code, athlete: member.name }));
  else console.log(`${code}\n${terminal.say(advice)}`);
  return EXIT.done;
}

export function listAthletes(terminal: Terminal): Promise<number> {
  return operate(terminal, (registry) => {
    const rows = registry.members().map(({ name, home }) => [name, home]);
    return rows.length > 0 ? asMessage(table(rows, { width: Infinity })) : message("gateway.nobody");
  });
}

export function revokeAthlete(terminal: Terminal, name: string): Promise<number> {
  return operate(terminal, (registry) => {
    registry.revokeAll(existing(registry, name));
    return message("gateway.revoked", { name });
  });
}

export function removeAthlete(terminal: Terminal, name: string, { yes = false }): Promise<number> {
  return operate(terminal, async (registry) => {
    const [config, member] = [folders(), existing(registry, name)];
    const isOwn = member.home === config.ownHome;
    if (!yes) throw refusal("needs_answer", "gateway.remove", { name, isOwn });
    await removeMember({ registry, config }, member);
    return message("gateway.removed", { name });
  });
}

/** The athlete's own `stridebook restore`, in the operator's language. The operator's home and notebook stay out of it. */
export async function restoreAthlete(
  { frontend }: Terminal,
  name: string,
  file: string,
  flags: { yes?: boolean },
): Promise<number> {
  const { home } = await memberNamed(name);
  if (home !== folders().ownHome)
    Object.assign(process.env, { STRIDEBOOK_HOME: home, STRIDEBOOK_PLANS: join(home, "plans") });
  return inTerminal((theirs) => restoreFile(theirs, file, flags), frontend.language ?? "en");
}
