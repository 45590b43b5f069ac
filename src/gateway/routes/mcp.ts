import { SCOPE } from "../auth/oauth.ts";
import type { Gateway, Routes } from "../gateway.ts";
import { rateLimit } from "../guards.ts";
import { mcpRelay } from "../mcp-relay.ts";

const METADATA_PATH = "/.well-known/oauth-protected-resource";

export function addMcp(routes: Routes, gateway: Gateway): void {
  const { origin, oauth, homes, config } = gateway;
  const limit = rateLimit(config.requestsPerMinute);
  const relay = mcpRelay(homes);
  const metadata = {
    resource: `${origin}/mcp`,
    resource_name: "Stridebook",
    authorization_servers: [origin],
    scopes_supported: [SCOPE],
    bearer_methods_supported: ["header"],
  };
  routes.on("GET", [METADATA_PATH, `${METADATA_PATH}/mcp`], (visit) => visit.json(metadata));

  routes.all("/mcp", async (visit) => {
    const token = /^Bearer (\S+)$/i.exec(visit.req.header("authorization") ?? "")?.[1];
    const member = token === undefined ? undefined : await oauth.memberOf(token);
    function signInAgain(): Response {
      const challenge = `Bearer ${token ? 'error="invalid_token", ' : ""}resource_metadata="${origin}${METADATA_PATH}/mcp", scope="${SCOPE}"`;
      return visit.json({ error: "invalid_token", error_description: "Sign in to Stridebook again." }, 401, {
        "www-authenticate": challenge,
      });
    }
    if (!token || !member) return signInAgain();
    const waitS = limit(member.id);
    if (waitS > 0) return visit.json({ error: "too_many_requests" }, 429, { "retry-after": String(waitS) });

    return relay(visit, member, token).catch((error: unknown) => {
      // A call before this one may have erased them.
      if (gateway.registry.member("id", member.id)) throw error;
      return signInAgain();
    });
  });
}
