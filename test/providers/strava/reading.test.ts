import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { syncProviders } from "../../../src/coach/sync/sync.ts";
import { fakeIntervals } from "../../fakes/intervals.ts";
import { samplePath } from "../../support/samples.ts";
import { connectHome, started } from "../../support/services.ts";
import { ask, DAYS, RUN, withStrava } from "./set-up.ts";

describe("activities", () => {
  test("fall on the day of their wall time, over short pages, oldest first", async () => {
    const { fake, list } = await withStrava();
    Object.assign(fake.account, { utcOffsetS: -7 * 3600, largestPage: 2 });
    for (const start of ["18T05:00", "18T08:00", "22T10:00", "25T03:30", "25T08:00"])
      fake.addRun({ ...RUN, start: `2026-04-${start}:00Z` });
    expect((await list()).map(({ facts }) => [facts.date, facts.localStart, facts.start])).toEqual([
      ["2026-04-18", "2026-04-18T01:00:00", "2026-04-18T08:00:00Z"],
      ["2026-04-22", "2026-04-22T03:00:00", "2026-04-22T10:00:00Z"],
      ["2026-04-24", "2026-04-24T20:30:00", "2026-04-25T03:30:00Z"],
    ]);
  });

  test("have no start when the athlete hides it, and no figure that was not measured", async () => {
    const { fake, list } = await withStrava();
    fake.account.hidesStartTimes = true;
    fake.addRun({ ...RUN, avgHr: undefined, name: "Two\nlines", raw: { average_watts: 250, distance: 0 } });
    const times = { durationS: 3000, movingS: 3000, elapsedS: 3000 };
    expect((await list())[0].facts).toEqual({
      sport: "running",
      date: "2026-04-22",
      name: "Two lines",
      avgCadenceSpm: 168,
      ...times,
    });
  });

  test("with a hidden start still merge with another service's copy", async () => {
    const intervals = await started(fakeIntervals());
    const { fake, coach, home } = await withStrava({ env: () => intervals.env });
    connectHome(home, intervals);
    fake.account.hidesStartTimes = true;
    for (const service of [fake, intervals]) service.addRun(RUN);
    for (const only of ["strava", "intervals"]) await syncProviders(coach, { withinMs: 20_000, only });
    expect(coach.store.activities.between(DAYS)).toMatchObject([
      { start: RUN.start, sources: ["Intervals.icu", "Strava"] },
    ]);
  });

  test("take their sport from sport_type, and a race its time from the clock", async () => {
    const { fake, list } = await withStrava();
    const types = ["TrailRun", "VirtualRun", "GravelRide", "WeightTraining", "Yoga"].map((sport_type) => ({
      sport_type,
    }));
    for (const raw of [...types, { workout_type: 1 }]) fake.addRun({ ...RUN, raw: { ...raw, elapsed_time: 3100 } });
    expect((await list()).map(({ facts }) => [facts.sport, facts.terrain ?? facts.race, facts.durationS])).toEqual([
      ["running", "trail", 3000],
      ["running", "indoor", 3000],
      ["cycling", undefined, 3000],
      ["strength", undefined, 3100],
      ["other", undefined, 3000],
      ["running", true, 3100],
    ]);
  });

  test("are never dropped in silence", async () => {
    const { fake, strava, list } = await withStrava();
    const key = fake.addRun({ ...RUN, durationS: 0 });
    expect(await strava.activities.list(DAYS, ask())).toMatchObject({ records: [], withheld: [{ key }] });
    fake.editRun(key, { raw: { start_date_local: null } });
    await expect(list()).rejects.toMatchObject({ kind: "bad_response" });
  });

  test("gain laps and streams, without positions; one typed in by hand has none", async () => {
    const { fake, strava, list } = await withStrava();
    fake.addRun(RUN);
    fake.addRun({ ...RUN, raw: { manual: true } });
    const [recorded, typed] = await Promise.all((await list()).map((one) => strava.activities.detail(one, ask())));
    expect(recorded.detail.laps).toMatchObject(
      [0, 1500].map((startS) => ({ startS, durationS: 1500, distanceM: 5000 })),
    );
    expect(recorded.detail.streams.cadenceSpm[9]).toBe(168);
    expect(fake.server.requests.map(({ query }) => query).join()).not.toContain("latlng");
    expect(typed).toBeUndefined();
  });
});

describe("tokens", () => {
  const renewals = (fake) => fake.server.requests.filter(({ path }) => path === "/oauth/token").length;

  test("are renewed once for several callers, and again from the rotated token", async () => {
    const { fake, list, held, setNow } = await withStrava();
    fake.account.accessToken = undefined;
    await Promise.all([list(), list(), list()]);
    expect(renewals(fake)).toBe(1);
    await held.update((grant) => ({ ...grant, expiresAtS: 0 }));
    setNow("2026-04-25T08:00:00Z");
    await list();
    expect([renewals(fake), held.read().refreshToken]).toEqual([2, fake.account.refreshToken]);
  });

  test("are saved even when the caller gives up during the renewal", async () => {
    const { fake, strava, held } = await withStrava();
    const caller = new AbortController();
    fake.account.accessToken = undefined;
    fake.server.fault = ({ path }) => void (path === "/oauth/token" && caller.abort());
    await expect(strava.activities.list(DAYS, ask(caller.signal))).rejects.toMatchObject({ kind: "timeout" });
    await held.update((grant) => grant);
    await vi.waitFor(() => expect(held.read().accessToken).toBe(fake.account.accessToken));
  });
});

test.each([
  [{ accessToken: undefined, refreshToken: undefined }, { kind: "signed_out" }, 2],
  [{ subscribed: false }, { kind: "permission", message: expect.stringContaining("subscription") }, 1],
  [{ scopes: ["read"] }, { kind: "permission", message: expect.stringContaining("activity:read_all") }, 1],
  [{ readLimit: 0 }, { kind: "rate_limited", retryAfterS: 600 }, 1],
  [{ readLimit: 0, readsUsed: 1000 }, { kind: "rate_limited", retryAfterS: 57_300 }, 1],
])("%o fails as %o, without asking again", async (account, failure, requests) => {
  const { fake, list, held } = await withStrava();
  Object.assign(fake.account, account);
  await expect(list()).rejects.toMatchObject(failure);
  expect(fake.server.requests).toHaveLength(requests);
  expect(held.read()).toEqual(fake.credentials);
});

test("the API's address is a setting of its own, and a bad one is named", async () => {
  const moved = await withStrava({ env: (url) => ({ STRIDEBOOK_STRAVA_API_URL: `${url}/moved/` }) });
  await expect(moved.list()).rejects.toMatchObject({ kind: "rejected" });
  expect(moved.fake.server.requests[0].path).toBe("/moved/athlete/activities");
  const bad = await withStrava({ env: () => ({ STRIDEBOOK_STRAVA_API_URL: "not an address" }) });
  await expect(bad.list()).rejects.toThrow("STRIDEBOOK_STRAVA_API_URL is neither an https address");
});

const SAMPLES = samplePath("strava");

test.skipIf(!existsSync(SAMPLES))("recorded bodies map to the right values", async () => {
  const sample = (name) => JSON.parse(readFileSync(join(SAMPLES, `${name}.json`), "utf8"));
  const { fake, strava, list } = await withStrava();
  for (const raw of [...sample("activity-list"), sample("activity")]) fake.addRun({ ...RUN, raw });
  const [marathon, ...others] = await list({ from: "2018-01-01", to: "2025-12-31" });
  expect(marathon.facts).toMatchObject({ race: true, durationS: 13_333, distanceM: 42_268.1, date: "2018-11-04" });
  expect(others).toHaveLength(4);
  expect(others[3]).toMatchObject({
    key: "16000000001",
    facts: { start: "2025-10-18T12:49:52Z", localStart: "2025-10-18T08:49:52", durationS: 7772, avgCadenceSpm: 157 },
  });
  fake.server.fault = ({ path }) => ({ how: { body: sample(path.split("/").at(-1)) } });
  expect((await strava.activities.detail(marathon, ask())).detail).toEqual({
    laps: [expect.objectContaining({ startS: 0, durationS: 1008, distanceM: 133.46 })],
  });
});
