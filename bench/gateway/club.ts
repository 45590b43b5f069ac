import { cpSync } from "node:fs";
import { join } from "node:path";
import { range } from "../../src/domain/measures/numbers.ts";
import { invite } from "../../src/gateway/auth/invitations.ts";
import { openRegistry } from "../../src/gateway/registry.ts";
import { appAt } from "../../test/gateway/harness.ts";
import { benchAthlete } from "../athlete.ts";

/** Calls a tool as one athlete, and gives the JSON of its result or error. */
export type Caller = (tool: string, args?: object) => Promise<Record<string, unknown>>;

function callerWith(origin: string, token: string): Caller {
  const headers = {
    authorization: `Bearer ${token}`,
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
  };
  return async (name, args = {}) => {
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args } });
    const text = await (await fetch(`${origin}/mcp`, { method: "POST", headers, body })).text();
    const { result, error = text } = JSON.parse(/^data: (.+)$/m.exec(text)?.[1] ?? "{}");
    return result ? JSON.parse(result.content[0].text) : { error };
  };
}

/** Each gets a copy of one generated year, and signs in as a chat app would. */
export async function club(athletes: number, scratch: string, origin: string, folder: string): Promise<Caller[]> {
  const { coach } = await benchAthlete(join(scratch, "model"), 365);
  coach.store.database.run("DELETE FROM meta WHERE key LIKE 'notebook.%'");
  coach.store.close();
  const registry = await openRegistry(folder);
  const app = await appAt(origin);
  const callers: Caller[] = [];
  for (const at of range(athletes)) {
    const member = registry.addMember(`Athlete ${at}`);
    cpSync(join(coach.home, "stridebook.db"), join(member.home, "stridebook.db"));
    callers.push(callerWith(origin, (await app.signIn(invite(registry, member, 60_000))).access_token));
  }
  registry.database.close();
  return callers;
}
