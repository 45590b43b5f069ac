import { decodeFile } from "../../../providers/files/index.ts";
import { intervalsProvider } from "../../../providers/intervals/index.ts";
import { fakeIntervals } from "../../fakes/intervals.ts";
import { started } from "../../support/services.ts";

export const ask = (withinMs = 10_000) => ({ signal: AbortSignal.timeout(withinMs), timeZone: "UTC" });
export const DAYS = { from: "2027-01-01", to: "2027-01-10" };

/** The provider alone, with its credentials in memory. */
export function providerWith({ env = {}, held, fetch: ownFetch = fetch }) {
  const store = { held };
  const credentials = {
    read: () => store.held,
    async update(change) {
      store.held = await change(store.held);
    },
  };
  const now = () => new Date("2027-01-04T12:00:00Z");
  const host = { env, credentials, fetch: ownFetch, userAgent: "stridebook/0", now, decodeFile };
  return { provider: intervalsProvider(host), store };
}

/** With a `scope`, it holds an OAuth token in place of the key. */
export async function connected({ scope }: { scope?: string } = {}) {
  const fake = await started(fakeIntervals());
  if (scope) fake.account.scope = scope;
  const held = scope ? { accessToken: fake.account.token, scope } : fake.credentials;
  return { fake, ...providerWith({ env: fake.env, held }) };
}
