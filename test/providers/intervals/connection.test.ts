import { describe, expect, test } from "vitest";
import { range } from "../../../src/domain/measures/numbers.ts";
import { worded } from "../../support/services.ts";
import { ask, connected, DAYS, providerWith } from "./connected.ts";

const typing = (secret) => ({ say: () => undefined, askSecret: async () => secret });

describe("connecting", () => {
  test("stores a key only once it works", async () => {
    const { fake } = await connected();
    const { provider, store } = providerWith({ env: fake.env });
    await expect(provider.connection.connect(typing("wrong"), ask())).rejects.toMatchObject({ kind: "signed_out" });
    expect(await provider.connection.connect(typing(" "), ask())).toBe(false);
    expect(store.held).toBeUndefined();
    expect(await provider.connection.connect(typing(` ${fake.key}\n`), ask())).toBe(true);
    expect(store.held).toEqual({ key: fake.key });
  });

  test("takes the key from the environment first, and says so on disconnecting", async () => {
    const { fake } = await connected();
    const { provider } = providerWith({
      env: { ...fake.env, STRIDEBOOK_INTERVALS_KEY: fake.key },
      held: { key: "old" },
    });
    expect(await provider.profile(ask())).toMatchObject({ thresholdHr: 168 });
    expect(worded(await provider.connection.disconnect(ask()))[0]).toMatch(/^Unset STRIDEBOOK_INTERVALS_KEY/);
  });

  test("revokes a token", async () => {
    const { fake, provider } = await connected({ scope: "ACTIVITY:READ" });
    expect(worded(await provider.connection.disconnect(ask()))).toEqual([]);
    expect(fake.account.token).toBe("revoked");
  });
});

describe("an unticked scope", () => {
  test.each([
    ["ACTIVITY:READ,CALENDAR:WRITE,SETTINGS:READ", "wellness", "WELLNESS:READ"],
    ["ACTIVITY:READ,WELLNESS:READ,CALENDAR:READ,SETTINGS:READ", "calendar", "CALENDAR:WRITE"],
    ["ACTIVITY:READ,WELLNESS:WRITE,CALENDAR:WRITE", "profile", "SETTINGS:READ"],
  ])("in %s fails only %s", async (scope, capability, missing) => {
    const { provider } = await connected({ scope });
    expect(worded(await provider.connection.probe(ask())).filter(({ state }) => state !== "ok")).toEqual([
      { capability, state: "failed", detail: expect.stringContaining(missing), fix: expect.stringContaining(missing) },
    ]);
  });

  test("is named also when only the service knows of it", async () => {
    const { fake, provider } = await connected({ scope: "WELLNESS:READ" });
    fake.account.scope = "ACTIVITY:READ";
    await expect(provider.wellness.list(DAYS, ask())).rejects.toThrow("WELLNESS:READ");
  });

  test("turns the offer of a threshold pace into a caution", async () => {
    const { provider } = await connected({ scope: "CALENDAR:WRITE,SETTINGS:READ" });
    const cautions = [expect.stringContaining("SETTINGS:WRITE")];
    const settings = worded(await provider.calendar.settings(ask()));
    expect([settings.needsThresholdPace, settings.cautions]).toEqual([undefined, cautions]);
  });
});

describe("requests", () => {
  test("wait out a short Retry-After, unless the caller gives up first", async () => {
    const { fake, provider } = await connected();
    const how = { status: 429, headers: { "retry-after": "1" } };
    fake.server.fault = (_, index) => (index < 2 ? { how } : undefined);
    await expect(provider.wellness.list(DAYS, ask(200))).rejects.toMatchObject({
      kind: "rate_limited",
      retryAfterS: 1,
    });
    expect(await provider.wellness.list(DAYS, ask())).toEqual([]);
    expect(fake.server.requests).toHaveLength(3);
  });

  test.each([
    [{ status: 500 }, /HTTP 500/],
    [{ status: 403, body: "<html>Cloudflare</html>" }, /firewall/],
    [{ status: 404 }, /HTTP 404/],
    [{ body: [{ id: "i1", type: "Run" }] }, /cannot read/],
  ])("fail at once on %j", async (how, cause) => {
    const { fake, provider } = await connected();
    fake.server.fault = () => ({ how });
    await expect(provider.activities.list(DAYS, ask())).rejects.toThrow(cause);
    expect(fake.server.requests).toHaveLength(1);
  });

  /** `fetch` is a stand-in here, so nothing is sent. */
  async function sentAtOnce(url) {
    const sent = [];
    const fetch = async (address) => sent.push(address) && Response.json([]);
    const { provider } = providerWith({ env: { STRIDEBOOK_INTERVALS_URL: url }, held: { key: "k" }, fetch });
    await Promise.allSettled(range(12).map(() => provider.wellness.list(DAYS, ask(400))));
    return sent.length;
  }

  test("go eight to a second, except on loopback, and never in the clear", async () => {
    expect(await sentAtOnce("https://service.invalid/api/v1")).toBe(8);
    expect(await sentAtOnce("http://127.0.0.1/api/v1/")).toBe(12);
    expect(await sentAtOnce("http://service.invalid/api/v1")).toBe(0);
  });
});
