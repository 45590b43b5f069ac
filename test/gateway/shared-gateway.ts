import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { invite } from "../../src/gateway/auth/invitations.ts";
import { openRegistry } from "../../src/gateway/registry.ts";
import { appAt, browserAt, coachAt, startGateway } from "./harness.ts";

/** One gateway for a whole test file. Invitations are written straight to its database, which saves a process each. */
export function sharedGateway(moreEnv = async () => ({})) {
  const shared = {
    invite: (name, lastsMs = 60_000) =>
      invite(shared.registry, shared.registry.member("name", name) ?? shared.registry.addMember(name), lastsMs),
    async join(name) {
      const browser = browserAt(shared.origin);
      const tokens = await shared.app.signIn(shared.invite(name), browser);
      return { ...(await coachAt(shared.origin, tokens.access_token)), tokens, browser };
    },
  };
  beforeAll(async () => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), "stridebook-gateway-")));
    const gateway = await startGateway({
      STRIDEBOOK_HOME: join(folder, "home"),
      STRIDEBOOK_NOW: "2027-01-04T08:00:00Z",
      // Each takes half a second to start. workers.test.ts has more.
      STRIDEBOOK_GATEWAY_WORKERS: "1",
      // A file's tests all sign in from one address, and a quick machine would reach the usual limit for a minute.
      STRIDEBOOK_GATEWAY_RATE: "100000",
      ...(await moreEnv()),
    });
    const registry = await openRegistry(join(folder, "home/gateway"));
    Object.assign(shared, { folder, gateway, registry, origin: gateway.origin, app: await appAt(gateway.origin) });
  });
  afterAll(async () => {
    await shared.gateway.stop();
    shared.registry.database.close();
    rmSync(shared.folder, { recursive: true, force: true });
  });
  return shared;
}
