import { execFile } from "node:child_process";
import { inspect, promisify } from "node:util";
import { describe, expect, it, vi } from "vitest";
import { openEndpoints } from "../../../providers/garmin/endpoints.ts";
import { temporaryAthlete } from "../../support/folders.ts";
import { CHILD_FLAGS } from "../../support/node-flags.ts";
import { connectHome, worded } from "../../support/services.ts";
import { APRIL, ask, garminWith, RUN } from "./setup.ts";

const nearlyOver = (fake) => ({
  signIn: { region: "com", ...fake.auth.issueTokens({ expires: "2026-04-24T08:10:00Z" }) },
});

describe("renewing a sign-in", () => {
  it("spends a rotating token once between built programs that start together, with only results on stdout", async () => {
    const { fake, sentTo } = await garminWith("nothing");
    const { home, env } = temporaryAthlete();
    fake.addRun(RUN);
    connectHome(home, fake);
    fake.auth.expireAccessTokens();
    const options = { env: { ...env, ...fake.env } };
    const call = () =>
      promisify(execFile)(process.execPath, [...CHILD_FLAGS, "dist/cli.js", "call", "check_connections"], options);
    for (const { stdout } of await Promise.all([call(), call()])) {
      expect(JSON.stringify(JSON.parse(stdout))).toMatch(/Garmin/);
      expect(stdout).not.toMatch(/failed|expired/i);
    }
    expect(sentTo("oauth/token")).toHaveLength(1);
    expect(sentTo("download-service")).toHaveLength(2);
  });

  it("happens early and once, however many ask", async () => {
    const { fake, hold, another, sentTo, held } = await garminWith("nothing");
    hold(nearlyOver(fake));
    await Promise.all([another(), another(), another()].map((garmin) => garmin.activities.list(APRIL, ask)));
    expect(sentTo("oauth/token")).toHaveLength(1);
    expect(held().signIn.refreshToken).toBe(fake.secrets().at(-2));
  });

  it("saves the new token even when the caller has given up", async () => {
    const { fake, garmin, held } = await garminWith("sign-in");
    const controller = new AbortController();
    fake.auth.expireAccessTokens();
    fake.server.fault = ({ path }) => void (path.endsWith("oauth/token") && controller.abort());
    const listing = garmin.activities.list(APRIL, { ...ask, signal: controller.signal });
    await expect(listing).rejects.toMatchObject({ kind: "timeout" });
    await vi.waitFor(() => expect(held()).not.toEqual(fake.credentials));
    await expect(garmin.activities.list(APRIL, ask)).resolves.toBeDefined();
  });

  it.each([{ status: 503 }, { status: 403 }, { status: 401, body: "<html>Proxy</html>" }])(
    "keeps a token that still works when the token service answers %j",
    async (how) => {
      const { fake, garmin, hold, held, answer, sentTo } = await garminWith("nothing");
      const credentials = nearlyOver(fake);
      hold(credentials);
      answer("oauth/token", how);
      await garmin.wellness.list(APRIL, ask);
      expect([held(), sentTo("oauth/token").length]).toEqual([credentials, 1]);
    },
  );

  it("never repeats a dead token, to Garmin or in the failure", async () => {
    const { fake, garmin, another, sentTo } = await garminWith("sign-in");
    fake.auth.expireAccessTokens();
    fake.auth.revokeRefreshTokens();
    const failure = await garmin.activities.list(APRIL, ask).catch((error) => error);
    expect(failure.kind).toBe("signed_out");
    for (const secret of fake.secrets()) expect(inspect(failure, { depth: null })).not.toContain(secret);
    await expect(another().activities.list(APRIL, ask)).rejects.toMatchObject({ kind: "signed_out" });
    expect([sentTo("oauth/token").length, worded(garmin.connection.route())]).toEqual([1, "expired sign-in"]);
  });
});

describe("a write", () => {
  it.each([
    [{ status: 400 }, "rejected", 1],
    [{ status: 401 }, "signed_out", 2],
    [{ status: 412 }, "permission", 1],
    [{ status: 429 }, "rate_limited", 1],
    [{ status: 502 }, "unavailable", 1],
    [{ status: 307, headers: { location: "/elsewhere" } }, "bad_response", 1],
    ["reset", "unavailable", 1],
  ])("answered with %j is %s, after %i sent", async (how, kind, count) => {
    const { fake, answer, sentTo, held } = await garminWith("sign-in");
    let credentials = held();
    const update = async (change) => {
      credentials = await change(credentials);
    };
    const host = { env: fake.env, fetch, now: () => new Date(), credentials: { read: () => credentials, update } };
    answer("workout-service", how);
    const request = { method: "POST", path: "/workout-service/workout", body: {} };
    const failure = await openEndpoints(host)
      .signIn(ask)
      .send(request)
      .catch((error) => error);
    expect([failure.kind, failure.status, sentTo("workout-service").length]).toEqual([kind, how.status, count]);
    expect(inspect(failure, { depth: null })).not.toMatch(/Bearer|eyJ/);
  });
});

describe("a key beside a sign-in", () => {
  it("goes on reading when the sign-in is dead, and the probe says so", async () => {
    const { fake, garmin } = await garminWith("both");
    fake.addRun(RUN);
    fake.auth.expireAccessTokens();
    fake.auth.revokeRefreshTokens();
    expect((await garmin.activities.list(APRIL, ask)).records).toHaveLength(1);
    // A `signed_out` would have the coach stop asking Garmin for anything.
    await expect(garmin.calendarNotes(APRIL, ask)).rejects.toMatchObject({ kind: "unavailable" });
    const probes = worded(await garmin.connection.probe(ask));
    expect(probes.map(({ state }) => state)).toEqual(["ok", "ok", "ok", "ok", "failed"]);
    expect(probes[0].detail).toMatch(/Personal API key.*expired/);
  });

  it("leaves a limited sign-in alone for as long as Garmin asks", async () => {
    const { fake, garmin, clock } = await garminWith("both");
    const signedIn = () => fake.server.requests.filter((request) => fake.auth.frontendOf(request) === "connect").length;
    const how = { status: 429, headers: { "retry-after": "14" } };
    fake.server.fault = (request) => (fake.auth.frontendOf(request) === "connect" ? { how } : undefined);
    await garmin.activities.list(APRIL, ask);
    await garmin.wellness.list(APRIL, ask);
    await expect(garmin.calendarNotes(APRIL, ask)).rejects.toThrow(/limiting/);
    expect(signedIn()).toBe(1);
    clock.now = "2026-04-24T08:00:15Z";
    await garmin.activities.list(APRIL, ask);
    expect(signedIn()).toBe(2);
  });
});

describe("the calendar's probe", () => {
  it("names the upload consent", async () => {
    const { fake, garmin } = await garminWith("sign-in");
    fake.workouts.hasUploadConsent = false;
    expect(worded(await garmin.connection.probe(ask)).at(-1)).toMatchObject({
      state: "failed",
      detail: expect.stringMatching(/upload consent/),
    });
  });

  it("is no fault with a key alone", async () => {
    const { garmin } = await garminWith("key");
    const probes = worded(await garmin.connection.probe(ask));
    expect(probes.map(({ state }) => state)).toEqual(["ok", "ok", "ok", "ok", "not_offered"]);
  });
});
