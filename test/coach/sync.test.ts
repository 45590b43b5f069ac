import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createCoach } from "../../src/app.ts";
import { forgetProvider } from "../../src/coach/sync/expire.ts";
import { syncProviders } from "../../src/coach/sync/sync.ts";
import { fakeGarmin } from "../fakes/garmin.ts";
import { fakeIntervals } from "../fakes/intervals.ts";
import { fakeStrava } from "../fakes/strava.ts";
import { fitFile, steady } from "../fixtures/fit.ts";
import { dayOf, plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { testCoach, withoutPages } from "../support/coach.ts";
import { connectHome, started } from "../support/services.ts";

withoutPages();

const runOn = (offset, more = {}) => ({
  start: `${dayOf(offset)}T05:00:00Z`,
  distanceM: 6000,
  durationS: 1800,
  avgHr: 140,
  ...more,
});
const isList = ({ path }) => path.endsWith("/activities");
const failing = (when, how) => (request) => (when(request) ? { how } : undefined);
const always = () => true;

async function plainAthlete(env) {
  const chat = await testCoach({ now: `${dayOf(0)}T07:00:00Z`, env });
  await chat.call("update_athlete", { timezone: "UTC" });
  return { ...chat, goTo: (offset, time = "07:00") => chat.setNow(`${dayOf(offset)}T${time}:00Z`) };
}

/** An athlete connected to fresh fakes, on Monday 2027-01-04. */
async function connected(makers = [fakeIntervals], athlete = plainAthlete) {
  const fakes = await Promise.all(makers.map((make) => started(make())));
  const chat = await athlete(Object.assign({}, ...fakes.map(({ env }) => env)));
  for (const fake of fakes) connectHome(chat.home, fake);
  return {
    ...chat,
    fakes,
    fake: fakes[0],
    server: fakes[0].server,
    held: () => chat.coach.store.activities.all(),
    sync: async (options = {}) => (await syncProviders(chat.coach, { withinMs: 20_000, ...options }))[0],
  };
}

it("refuses an impossible count of activities on one day from a service", async () => {
  const { fake, call, held } = await connected();
  for (let count = 0; count < 60; count += 1) fake.addRun(runOn(-1, { distanceM: 3000 + 100 * count }));
  expect(String((await call("check_in")).sync)).toContain("60 activities are dated");
  expect(held()).toEqual([]);
});

describe("a healthy service", () => {
  it("brings in runs and readings, then edits and deletions, and otherwise says nothing", async () => {
    const { fake, server, call, held, goTo, coach } = await connected();
    const [kept, deleted] = [fake.addRun(runOn(-3)), fake.addRun(runOn(-2))];
    fake.addMorning(dayOf(0), { restingHr: 47 });
    expect((await call("check_in")).sync).toContain("2 new activities.");

    fake.editRun(kept, { name: "Hills" });
    fake.removeRun(deleted);
    fake.addRun(runOn(0));
    fake.addMorning(dayOf(0), { restingHr: 49 });
    expect((await call("check_in")).sync).toEqual(["1 new activity, 1 edited, 1 deleted at the source."]);
    expect(held().map(({ id, name }) => `${id} ${name}`)).toEqual(["a1 Hills", "a3 Morning Run"]);
    expect(coach.store.wellness.all()).toMatchObject([{ restingHr: 49 }]);

    goTo(0, "07:02");
    server.requests.length = 0;
    const again = await call("check_in");
    expect([again.sync, again.incomplete]).toEqual([undefined, undefined]);
    await call("get_context");
    expect(server.requests.map(isList)).toEqual([true]);
  });

  it("keeps the readings that an answer could not include", async () => {
    const { fake, server, sync, coach } = await connected([fakeGarmin]);
    fake.addMorning(dayOf(-10), { hrvRmssdMs: 60, sleepS: 27_000 });
    fake.addMorning(dayOf(-11), { sleepS: 26_000 });
    await sync({ force: true });
    fake.addMorning(dayOf(-10), { hrvRmssdMs: 62, sleepS: 27_000 });
    server.fault = failing(({ path }) => path.includes("stats/sleep"), { status: 404 });
    expect((await sync({ force: true })).counts.wellnessDays).toBe(1);
    expect(coach.store.wellness.all()).toMatchObject([{ sleepS: 26_000 }, { hrvRmssdMs: 62, sleepS: 27_000 }]);
  });

  it("resumes a back-fill where it was cut, and later notices an old deletion", async () => {
    const { fake, server, sync, held, goTo } = await connected();
    const [, old] = [-1, -40, -41, -500].map((offset) => fake.addRun(runOn(offset)));
    const isOld = (request) => isList(request) && request.query.get("oldest") < dayOf(-450);
    server.fault = failing(isOld, { status: 500 });
    expect(await sync({ force: true })).toMatchObject({ outcome: "failed", isHistoryComplete: false });
    expect(held()).toHaveLength(3);

    server.fault = undefined;
    const shares = [];
    const resumed = await sync({ force: true, onProgress: ({ share }) => shares.push(share) });
    expect(resumed).toMatchObject({ outcome: "synced", isHistoryComplete: true, counts: { added: 1 } });
    expect([shares.at(-1), shares]).toEqual([1, shares.toSorted()]);

    fake.removeRun(old);
    goTo(1);
    expect((await sync()).counts.removed).toBe(1);
  });

  it("catches up on every day of a long absence", async () => {
    const { fake, sync, held, goTo } = await connected();
    await sync();
    for (const offset of [-2, 30, 399]) fake.addRun(runOn(offset));
    goTo(400);
    await sync();
    expect(held().map(({ date }) => date)).toEqual([-2, 30, 399].map(dayOf));
  });

  it("is read by one of two callers at once, and both see the result", async () => {
    const { fake, env, folder, sync } = await connected();
    fake.addRun(runOn(-1));
    const other = await createCoach({ env, cwd: folder });
    const [first, [second]] = await Promise.all([sync(), syncProviders(other, { withinMs: 5000 })]);
    other.store.close();
    expect([first.outcome, second.outcome, second.syncedAt]).toEqual(["synced", "busy", first.syncedAt]);
  });

  it("makes one activity of a run from two services and a file", async () => {
    const { fakes, call, held, folder } = await connected([fakeIntervals, fakeGarmin]);
    for (const fake of fakes) fake.addRun(runOn(-1));
    await call("check_in");
    const samples = steady(1800, { speedMPerS: 6000 / 1800, hr: 140 });
    writeFileSync(join(folder, "run.fit"), fitFile({ start: runOn(-1).start, samples }));
    expect(await call("import_files", { paths: ["run.fit"] })).toMatchObject({ added: 0, merged: 1 });
    expect(held().map(({ sources }) => sources.length)).toEqual([3]);

    await call("analyze_activity");
    expect(fakes.flatMap(({ server }) => server.requests).filter(({ path }) => /streams|\bfile/.test(path))).toEqual(
      [],
    );
  });

  it("ties a run to the workout that the watch followed", async () => {
    const { fake, call, goTo } = await connected([fakeIntervals], plannedAthlete);
    fake.account.runSettings.threshold_pace = 3.7;
    await call("apply_delivery", { proposal_id: (await call("propose_delivery", { weeks: 1 })).proposal_id });
    const entry = fake.calendar.entries().find(({ date }) => date === dayOf(1));
    fake.addRun(runOn(2, { entryId: entry.id }));
    goTo(2);
    await call("check_in");
    expect((await call("list_activities")).activities[0].workout).toBe("w1");
  });
});

describe("a service in trouble", () => {
  it("does not turn two unsynced weeks into time off", async () => {
    const { fake, call, goTo } = await connected();
    for (let offset = -1; offset > -40; offset -= 2) fake.addRun(runOn(offset));
    await call("check_in");
    goTo(14);
    const stale = await call("get_context");
    expect(JSON.stringify(stale)).not.toMatch(/time off/);
    expect(stale.sync).toEqual(["Intervals.icu: last synced 14 days ago."]);
    expect((await call("review_training")).incomplete[0]).toMatch(/not synced/);
    expect((await call("check_in")).questions.join()).toMatch(/time off/);
  });

  it("that hangs on one capability gives the other, and is left at the deadline", async () => {
    const { fake, server, sync, coach } = await connected();
    fake.addMorning(dayOf(0), { restingHr: 47 });
    server.fault = failing(isList, "hang");
    const { problems, syncedAt } = await sync({ withinMs: 700 });
    expect([problems[0].capability, problems[0].kind, syncedAt]).toEqual(["activities", "timeout", undefined]);
    expect(coach.store.wellness.all()).toHaveLength(1);
  });

  it("that refuses the key is not asked again until the athlete says so", async () => {
    const { server, sync } = await connected();
    server.fault = failing(always, { status: 401 });
    expect((await sync()).problems[0].kind).toBe("signed_out");
    server.fault = undefined;
    expect((await sync()).outcome).toBe("waiting");
    expect((await sync({ force: true })).outcome).toBe("synced");
  });

  it("deletes nothing by an error, an empty answer, a stub or a mass loss", async () => {
    const { fake, server, sync, held, call } = await connected();
    const ids = [-1, -2, -3, -4, -5, -6].map((offset) => fake.addRun(runOn(offset)));
    await sync();
    for (const how of [{ status: 500 }, { body: "<html>" }, { body: [] }]) {
      server.fault = failing(isList, how);
      expect((await sync()).outcome).toBe("failed");
    }
    server.fault = undefined;
    fake.rows.set(ids[0], { id: ids[0], start_date_local: `${dayOf(-1)}T05:00:00`, source: "STRAVA", _note: "No" });
    expect((await call("check_in")).incomplete).toBeUndefined();
    for (const id of ids.slice(1)) fake.removeRun(id);
    await sync();
    expect(held()).toHaveLength(6);
  });

  it("that withholds a run makes the week incomplete, until the run comes another way", async () => {
    const { fake, call, goTo } = await connected();
    fake.addRun(runOn(0));
    fake.addStub(`${dayOf(1)}T06:00:00`);
    goTo(3);
    const lines = async () => {
      const results = [await call("check_in"), await call("list_activities"), await call("review_training")];
      return results.map(({ incomplete }) => incomplete?.find((line) => line.includes("2027-01-05")));
    };
    expect(await lines()).toEqual(
      Array(3).fill(expect.stringMatching(/withholds 1 activity \(Tue 2027-01-05\).*Strava/)),
    );
    await call("log_activity", { date: dayOf(1), sport: "running", distance: "8km", duration: "45min" });
    expect(await lines()).toEqual(Array(3).fill(undefined));
  });
});

describe("detail", () => {
  it("gives a gym visit its sets, which the next sync keeps", async () => {
    const { fake, call, held } = await connected([fakeGarmin]);
    const { start } = runOn(-1);
    const sets = [{ reps: 5, weightKg: 80, guesses: [28] }];
    const original = fitFile({ start, sport: "strength", samples: steady(600, { hr: 110 }), sets });
    const listed = { activityType: { typeKey: "strength_training" } };
    const id = fake.addRun({ start, distanceM: 0, durationS: 600, listed, original });
    await call("check_in");
    await call("analyze_activity");
    fake.editRun(id, { name: "Legs" });
    await call("check_in");
    expect(held()).toMatchObject([{ name: "Legs", sets: [{ reps: 5, weightKg: 80 }] }]);
  });

  it("is fetched once for an analysis, outlasts an edit, and is fetched again after a crop", async () => {
    const { fake, server, call, held, coach } = await connected();
    const id = fake.addRun(runOn(-1));
    await call("check_in");
    server.fault = failing(always, { status: 500 });
    expect(await call("analyze_activity")).toMatchObject({ id: "a1", not_fetched: expect.stringMatching(/Intervals/) });

    server.fault = undefined;
    expect((await call("analyze_activity", { full: true })).splits).toHaveLength(6);
    const { bests } = held()[0];
    expect(bests).toContainEqual({ distanceM: 5000, durationS: expect.closeTo(1500, -1) });
    fake.editRun(id, { name: "Renamed" });
    await call("check_in");
    server.requests.length = 0;
    await call("analyze_activity");
    expect([server.requests, held()[0].name, held()[0].bests]).toEqual([[], "Renamed", bests]);

    fake.editRun(id, { distanceM: 4000, durationS: 1200 });
    await call("check_in");
    await call("analyze_activity");
    expect(held()[0].bests.map(({ distanceM }) => distanceM)).not.toContain(5000);
    expect(coach.store.activities.detail("a1").streams.timeS.at(-1)).toBeLessThan(1210);
  });
});

describe("the athlete's own calendar", () => {
  it("is context with an offer, and changes nothing", async () => {
    const { fake, call, coach } = await connected([fakeIntervals], plannedAthlete);
    fake.calendar.addOwn(dayOf(12), `Park ${"x".repeat(500)}`, "race");
    const [start_date_local, end_date_local] = [2, 4].map((offset) => `${dayOf(offset)}T00:00:00`);
    fake.saveEvent({ category: "HOLIDAY", name: "Alps", start_date_local, end_date_local });
    const { calendar } = await call("check_in");
    expect(calendar).toEqual([
      expect.stringMatching(/holiday "Alps".*2 workouts.*away from 2027-01-06 to 2027-01-07/),
      expect.stringMatching(/race "Park x{44}…".*set_goal/),
    ]);
    expect([coach.store.plans.current().version, coach.store.goals.all()]).toEqual([1, []]);

    await call("set_goal", { name: "Park", date: dayOf(12), distance: "5km" });
    expect((await call("check_in")).calendar).toEqual([calendar[0]]);
    expect((await call("get_context")).calendar).toHaveLength(2);
  });
});

describe("data that may be kept for seven days", () => {
  const isOnDisk = (home, text) =>
    ["", "-wal", "-journal"]
      .map((end) => join(home, `stridebook.db${end}`))
      .some((path) => existsSync(path) && readFileSync(path).includes(text));

  it("is not back-filled, expires offline, and goes on a disconnect without a trace", async () => {
    const { fake, server, call, held, goTo, coach, home } = await connected([fakeStrava]);
    fake.addRun(runOn(-7, { name: "TooOld" }));
    fake.addRun(runOn(-6, { name: "Expiring" }));
    fake.addRun(runOn(-1, { name: "Lasting" }));
    await call("check_in");
    expect([held().length, isOnDisk(home, "Expiring")]).toEqual([2, true]);

    server.close();
    goTo(1);
    expect((await call("list_activities")).activities.map(({ name }) => name)).toEqual(["Lasting"]);
    expect(isOnDisk(home, "Expiring")).toBe(false);

    const provider = coach.providers.find(({ name }) => name === "strava");
    expect(await forgetProvider(coach, provider)).toEqual({ removed: 1, leftToDo: [] });
    expect([held(), isOnDisk(home, "Lasting")]).toEqual([[], false]);
  });
});
