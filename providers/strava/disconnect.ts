import type { ProviderHost } from "../../src/domain/provider.ts";
import type { Ask } from "../../src/domain/service.ts";
import { sendSigned } from "./api.ts";
import { grantIn } from "./grant.ts";
import { siteUrl } from "./http.ts";

/** The second replaces the first in 2027. */
const REVOKE_PATHS = ["/oauth/deauthorize", "/oauth/revoke"];

async function revoke(host: ProviderHost, ask: Ask): Promise<boolean> {
  for (const path of REVOKE_PATHS) {
    const { status } = await sendSigned(host, "POST", `${siteUrl(host)}${path}`, ask);
    if (status !== 404 && status !== 410) return status === 200 || status === 204;
  }
  return false;
}

export async function disconnect(host: ProviderHost, ask: Ask): Promise<string[]> {
  const isStillAllowed = grantIn(host.credentials.read()) && !(await revoke(host, ask).catch(() => false));
  await host.credentials.update(() => undefined);
  return isStillAllowed
    ? ["Strava did not confirm that access is revoked. Revoke it yourself at https://www.strava.com/settings/apps."]
    : [];
}
