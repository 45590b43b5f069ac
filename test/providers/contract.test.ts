import { describe, expect, test } from "vitest";
import { ProviderFailure } from "../../src/domain/ports/provider-failure.ts";
import { fakeGarmin } from "../fakes/garmin.ts";
import { fakeIntervals } from "../fakes/intervals.ts";
import { fakeStrava } from "../fakes/strava.ts";
import { testCoach, withoutPages } from "../support/coach.ts";
import { connectHome, started, worded } from "../support/services.ts";

withoutPages();

const FAKES = { intervals: fakeIntervals, garmin: fakeGarmin, strava: fakeStrava };
const DAYS = { from: "2027-01-01", to: "2027-01-04" };
const RUN = { start: "2027-01-04T06:30:00Z", distanceM: 10_000, durationS: 3000, avgHr: 148, name: "Canal loop" };
const ask = (withinMs = 20_000) => ({ signal: AbortSignal.timeout(withinMs), timeZone: "UTC" });

test("every provider that connects has a fake", async () => {
  const { providers } = (await testCoach()).coach;
  expect(providers.filter(({ connection }) => connection).map(({ name }) => name)).toEqual(Object.keys(FAKES));
});

describe.each(Object.entries(FAKES))("%s", (name, start) => {
  async function setUp({ isConnected = true } = {}) {
    const fake = await started(start());
    const { coach, home } = await testCoach({ now: "2027-01-04T12:00:00Z", env: fake.env });
    if (isConnected) connectHome(home, fake);
    return { fake, provider: coach.providers.find((provider) => provider.name === name) };
  }

  test("offers nothing, and makes no request, until it is connected", async () => {
    const { fake, provider } = await setUp({ isConnected: false });
    expect(provider.connection.route()).toBeUndefined();
    expect([provider.activities, provider.wellness, provider.calendar].some((part) => part?.isOffered())).toBe(false);
    expect(fake.server.requests).toEqual([]);
  });

  test("lists the days asked for in SI units, under keys that outlast an edit", async () => {
    const { fake, provider } = await setUp();
    const id = fake.addRun(RUN);
    fake.addRun({ ...RUN, start: "2026-12-31T23:00:00Z" });
    const list = async () => (await provider.activities.list(DAYS, ask())).records;
    const [record, ...others] = await list();
    expect(others).toEqual([]);
    expect(record).toMatchObject({ source: provider.label, facts: { ...RUN, sport: "running", date: "2027-01-04" } });
    fake.editRun(id, { distanceM: 10_500 });
    expect(await list()).toMatchObject([{ key: record.key, facts: { distanceM: 10_500 } }]);
    expect((await provider.activities.detail(record, ask()))?.key ?? record.key).toBe(record.key);
    fake.removeRun(id);
    expect(await list()).toEqual([]);
  });

  test("gives wellness only for days with a reading, if it gives any", async () => {
    const { fake, provider } = await setUp();
    const readings = { hrvRmssdMs: 61, restingHr: 47, sleepS: 27_000 };
    fake.addMorning?.("2027-01-03", readings);
    const expected = fake.addMorning && [
      expect.objectContaining({ date: "2027-01-03", source: provider.label, ...readings }),
    ];
    expect(await provider.wellness?.list(DAYS, ask())).toEqual(expected);
  });

  test.each([
    ["rate_limited", { status: 429, headers: { "retry-after": "900" } }],
    ["unavailable", { status: 503, body: "<html>down</html>" }],
    ["bad_response", { body: { not: "a list" } }],
    ["timeout", "hang"],
  ])("fails as %s, and never with an empty list", async (kind, how) => {
    const { fake, provider } = await setUp();
    fake.server.fault = () => ({ how });
    const failure = await provider.activities.list(DAYS, ask(how === "hang" ? 200 : 5000)).catch((error) => error);
    expect(failure).toBeInstanceOf(ProviderFailure);
    expect(failure).toMatchObject({ kind, ...(kind === "rate_limited" && { retryAfterS: 900 }) });
  });

  test("lets no secret out, even when the service repeats it", async () => {
    const { fake, provider } = await setUp();
    const echo = fake.secrets().join(" ");
    fake.server.fault = () => ({ how: { status: 400, body: { error: echo, error_description: echo, message: echo } } });
    const failure = await provider.activities.list(DAYS, ask()).catch((error) => error);
    const probes = worded(await provider.connection.probe(ask()));
    expect(probes.some(({ state }) => state === "failed")).toBe(true);
    const said = JSON.stringify([failure, failure.message, failure.stack, probes]);
    expect(fake.secrets().filter((secret) => said.includes(secret))).toEqual([]);
  });

  test("probes without writing, and disconnects even when the service is down", async () => {
    const { fake, provider } = await setUp();
    expect(worded(await provider.connection.probe(ask())).filter(({ state }) => state === "failed")).toEqual([]);
    expect(fake.server.requests.filter(({ method, path }) => method !== "GET" && !path.includes("token"))).toEqual([]);
    fake.server.fault = () => ({ how: "reset" });
    await provider.connection.disconnect(ask());
    expect(provider.connection.route()).toBeUndefined();
  });
});
