import { createMcpHandler } from "@modelcontextprotocol/server";
import { type Backend, createServer } from "../../mcp/server.ts";
import { callTool } from "../../tools/wrapper.ts";
import { doorFor } from "../door.ts";
import type { Gateway, Routes } from "../gateway.ts";
import { SCOPE } from "../oauth.ts";
import { rateLimit } from "../rate-limit.ts";

const METADATA_PATH = "/.well-known/oauth-protected-resource";

export function addMcp(routes: Routes, gateway: Gateway): void {
  const { origin, oauth, homes, config, turn } = gateway;
  const limit = rateLimit(config.requestsPerMinute);
  const metadata = {
    resource: `${origin}/mcp`,
    resource_name: "Stridebook",
    authorization_servers: [origin],
    scopes_supported: [SCOPE],
    bearer_methods_supported: ["header"],
  };
  routes.on("GET", [METADATA_PATH, `${METADATA_PATH}/mcp`], (visit) => visit.json(metadata));

  routes.all("/mcp", async (visit) => {
    // A reply can stream on after this handler returns, so the visit lasts until the response has closed.
    const { outgoing } = visit.env;
    const closed = outgoing.destroyed ? Promise.resolve() : new Promise((resolve) => outgoing.once("close", resolve));
    const token = /^Bearer (\S+)$/i.exec(visit.req.header("authorization") ?? "")?.[1];
    const member = token === undefined ? undefined : await oauth.memberOf(token);
    function signInAgain(): Response {
      const challenge = `Bearer ${token ? 'error="invalid_token", ' : ""}resource_metadata="${origin}${METADATA_PATH}/mcp", scope="${SCOPE}"`;
      return visit.json({ error: "invalid_token", error_description: "Sign in to Stridebook again." }, 401, {
        "www-authenticate": challenge,
      });
    }
    if (!member) return signInAgain();
    const waitS = limit.take(member.id);
    if (waitS > 0) return visit.json({ error: "too_many_requests" }, 429, { "retry-after": String(waitS) });

    // Before the turn, which would otherwise be spent waiting for their own export.
    await homes.whenFree(member);
    await turn(closed);
    return new Promise<Response>((resolve, reject) => {
      homes
        .visit(member, async (coach) => {
          const door = doorFor(gateway, member, coach);
          const backend: Backend = { door, call: (...call) => callTool(door, ...call) };
          const handler = createMcpHandler(() => createServer(async () => backend), { maxSubscriptions: 0 });
          resolve(await handler.fetch(visit.req.raw));
          await closed;
          await handler.close();
        })
        // A call before this one may have erased them.
        .catch((error: unknown) => (gateway.registry.member("id", member.id) ? reject(error) : resolve(signInAgain())));
    });
  });
}
