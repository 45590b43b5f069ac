import { describe, expect, test } from "vitest";
import { todayScreen } from "../../../src/cli/screens/today.ts";
import { exportEverything } from "../../../src/coach/data/export.ts";
import { recordActivities } from "../../../src/coach/records/record-activity.ts";
import { situationOf } from "../../../src/coach/situation.ts";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { fakeIntervals } from "../../fakes/intervals.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";
import { prepared } from "../../support/prepared.ts";
import { screenOf } from "../../support/screens.ts";
import { connectHome, started } from "../../support/services.ts";

withoutPages();

const TODAY = "2027-03-01";
const NOW = `${TODAY}T18:00:00Z`;
const YESTERDAY = addDays(TODAY, -1);
const table = (...rows) => ["Date,Sport,Distance (km),Duration,Avg HR,Race", ...rows].join("\n");
const jogs = range(28).map((at) => `${addDays(TODAY, 2 * at - 56)},Run,10,0:55:00,145,`);
const RACE = `${addDays(TODAY, -25)},Run,10,0:45:00,175,yes`;

const runner = prepared(NOW, async (coach) => {
  await coach.call("update_athlete", { timezone: "UTC", units: "metric" });
  await coach.call("import_files", { text: table(...jogs, RACE) });
  await coach.call("set_goal", { name: "Summer", date: "2027-05-02", distance: "marathon", priority: "A" });
});

/** What a doubted activity must not move. */
async function standing({ call }) {
  const { fitness, paces } = await call("get_zones");
  const { summary } = await call("propose_plan");
  const { totals } = await call("list_activities");
  const { records } = await call("review_training", { from: "2027-02-01", to: TODAY });
  const all = { fitness, paces, summary, totals, records };
  expect(Object.values(all)).not.toContain(undefined);
  return all;
}

let atFirst: ReturnType<typeof standing> | undefined;
function standingAtFirst() {
  atFirst ??= runner().then(standing);
  return atFirst;
}

const FAULTS = [
  {
    fault: "20km in 55:00",
    told: { distance: "20km", duration: "55:00", avg_hr: 125 },
    row: "20,0:55:00,125,",
    asks: /2:45\/km.*45:00.*5:30\/km/,
    moves: "totals",
  },
  {
    fault: "85km for 8.5",
    told: { distance: "85km" },
    row: "85,,,",
    asks: /longest lately, 10km. Was it 8.5km/,
    moves: "summary",
  },
  {
    fault: "35:00 after 45:00",
    told: { distance: "10km", duration: "35:00", race: true },
    row: "10,0:35:00,,yes",
    asks: /35:00.*10km in 45:00/,
    moves: "paces",
  },
  {
    fault: "10km in 50 hours",
    told: { distance: "10km", duration: "50h" },
    row: "10,50h,,",
    asks: /Was it 50:00/,
    moves: "totals",
  },
];

describe.each(FAULTS)("$fault", ({ told, row, asks, moves }) => {
  test.each(["typed", "imported"])("%s: moves nothing until it is confirmed", async (how) => {
    const coach = await runner();
    const before = await standingAtFirst();
    const result = await (how === "typed"
      ? coach.call("log_activity", { date: YESTERDAY, sport: "running", ...told })
      : coach.call("import_files", { text: table(`${YESTERDAY},Run,${row}`) }));
    expect(result.doubt).toMatch(asks);
    expect(await standing(coach)).toEqual(before);
    expect(JSON.stringify(await coach.call("check_in"))).not.toContain("confirmed: true");

    const [{ id, doubt }] = (await coach.call("list_activities")).activities;
    expect(doubt).toBe(result.doubt);
    expect((await coach.call("analyze_activity")).doubt).toBe(doubt);
    expect((await coach.call("get_context")).doubts).toContain("1 activity");
    expect(await coach.call("log_activity", { id, confirmed: true })).not.toHaveProperty("doubt");
    expect((await standing(coach))[moves]).not.toEqual(before[moves]);
    expect((await coach.call("log_activity", { id, confirmed: false })).doubt).toBe(doubt);
  });
});

test("the terminal shows a question without using it up, and an export carries it", async () => {
  const { call, coach, folder, env } = await runner();
  const facts = { sport: "running", date: YESTERDAY, distanceM: 20_000, durationS: 3300 };
  coach.store.transaction(() =>
    recordActivities(coach, situationOf(coach), [{ source: "Watch", key: "1", origin: "device", facts }]),
  );
  expect(await screenOf({ coach, folder, env }, todayScreen, "check_in")).toContain("20km in 55:00");
  expect((await call("check_in")).questions).toContainEqual(expect.stringContaining("20km in 55:00"));
  expect(exportEverything(coach).activities.at(-1).doubt).toContain("20km in 55:00");
});

test("a doubted 85km does not let a 35km long run through", async () => {
  const { call } = await runner();
  await call("apply_plan", { proposal_id: (await call("propose_plan")).proposal_id });
  const { activity } = await call("log_activity", { date: YESTERDAY, sport: "running", distance: "85km" });
  const rules = async () => {
    const changes = [{ op: "add", date: addDays(TODAY, 5), text: "35km easy" }];
    return (await call("propose_change", { reason: "Long", changes })).findings?.map(({ rule }) => rule) ?? [];
  };
  expect(await rules()).toContainEqual(expect.stringContaining("spike"));
  await call("log_activity", { id: activity.id, confirmed: true });
  expect(await rules()).not.toContainEqual(expect.stringContaining("spike"));
});

test("a correction is judged afresh, and a fair personal best is believed at once", async () => {
  const coach = await runner();
  const { call } = coach;
  const { paces } = await standingAtFirst();
  const told = { date: YESTERDAY, sport: "running", distance: "10km", race: true };
  const { activity, doubt } = await call("log_activity", { ...told, duration: "35:00", confirmed: true });
  expect(doubt).toBeUndefined();
  expect((await call("log_activity", { id: activity.id, duration: "32:00" })).doubt).toContain("32:00");
  expect(await call("log_activity", { id: activity.id, duration: "42:30" })).not.toHaveProperty("doubt");
  expect((await standing(coach)).paces).not.toEqual(paces);
});

test("the athlete's own number changes what is doubted", async () => {
  const { call } = await runner();
  await call("log_activity", { date: YESTERDAY, sport: "running", distance: "10km", duration: "35:00", race: true });
  await call("update_athlete", { rule_override: { rule: "doubt-fast", number: "over_race_share", value: 0.3 } });
  expect((await call("list_activities")).activities[0]).not.toHaveProperty("doubt");
});

test("a synced run is asked about on one morning", async () => {
  const fake = await started(fakeIntervals());
  const coach = await runner(undefined, fake.env);
  const { paces, totals } = await standingAtFirst();
  fake.addRun({ start: `${YESTERDAY}T08:00:00Z`, distanceM: 6000, durationS: 1340, avgHr: 168 });
  connectHome(coach.home, fake);
  const asked = async () =>
    ((await coach.call("check_in")).questions ?? []).filter((text) => text.includes("confirmed: true"));
  expect(await asked()).toEqual([expect.stringContaining("6km in 22:20")]);
  expect(await asked()).toEqual([]);
  expect(await standing(coach)).toMatchObject({ paces, totals });
});

describe("a year out", () => {
  const run = { sport: "running", distance: "8km", duration: "45:00" };

  test("typed", async () => {
    const { call } = await testCoach({ now: NOW });
    const { doubt, activity } = await call("log_activity", { ...run, date: "2026-02-27" });
    expect(doubt).toContain("Was it on Sat 2027-02-27");
    expect(await call("log_activity", { id: activity.id, date: "2027-02-27" })).not.toHaveProperty("doubt");
  });

  test("but not in a back-fill", async () => {
    const { call } = await testCoach({ now: NOW });
    for (const date of ["2026-02-25", "2026-02-27"]) await call("log_activity", { ...run, date });
    expect((await call("list_activities")).totals).toMatchObject([{ count: 2 }]);
  });

  test("in a spreadsheet", async () => {
    const { call } = await testCoach({ now: NOW });
    const rows = jogs.map((row) => row.replace("2027-01-06", "2026-01-06"));
    expect(await call("import_files", { text: table(...rows) })).toMatchObject({
      doubt: expect.stringContaining("Was it on Wed 2027-01-06"),
      doubted: 1,
    });
  });
});

describe("readings", () => {
  const held = ({ coach }, field) => situationOf(coach).wellness.flatMap((day) => day[field] ?? []);

  test("154kg the day after 70", async () => {
    const coach = await testCoach({ now: NOW });
    await coach.call("log_wellness", { date: YESTERDAY, weight: "70kg" });
    expect((await coach.call("log_wellness", { weight: "154kg" })).doubt).toContain("Was it 154lb");
    expect(held(coach, "weightKg")).toEqual([70]);
    expect(await coach.call("log_wellness", { confirmed: true })).not.toHaveProperty("doubt");
    expect(held(coach, "weightKg")).toEqual([70, 154]);
    expect((await coach.call("log_wellness", { weight: "170kg" })).doubt).toContain("170kg");
  });

  test("7 minutes of sleep, but not a short night or a high pulse", async () => {
    const coach = await testCoach({ now: NOW });
    expect((await coach.call("check_in", { sleep: "7min" })).doubt).toContain("Was it 7h");
    expect(held(coach, "sleepS")).toEqual([]);
    expect(JSON.stringify(await coach.call("check_in"))).not.toContain("7min");
    expect(await coach.call("log_wellness", { sleep: "2h", resting_hr: 110 })).not.toHaveProperty("doubt");
    expect(held(coach, "sleepS")).toEqual([7200]);
  });
});

test("one spreadsheet's miles are not applied to another", async () => {
  const { call } = await testCoach({ now: NOW });
  const log = (...rows) => ({ text: ["Date,Distance,Duration", ...rows].join("\n") });
  const rows = ["2027-02-01,5,0:45:00", "2027-02-03,6,0:54:00"];
  await call("import_files", { ...log(...rows), distance_unit: "mi" });
  expect(await call("import_files", log(...rows, "2027-02-05,4,0:36:00"))).toMatchObject({
    added: 1,
    read_in_miles: true,
  });
  expect(await call("import_files", log("2027-02-20,8,0:45:00"))).toMatchObject({
    added: 0,
    question: { argument: "distance_unit" },
  });
});

describe("what was planned explains a size", () => {
  const RACE_DAY = addDays(TODAY, 5);
  const ULTRA = { name: "Ultra", date: RACE_DAY, distance: "50km", event: "trail" };
  const FIFTY = { sport: "running", distance: "50km", duration: "5:40:00" };
  async function doubtsAfter(prepare, told, daysLate = 0) {
    const chat = await runner();
    await prepare(chat);
    const date = addDays(RACE_DAY, daysLate);
    chat.setNow(`${date}T23:00:00Z`);
    await chat.call("log_activity", { date, ...told });
    return { ...chat, doubts: () => chat.coach.history.all().flatMap(({ doubt }) => doubt?.about ?? []) };
  }
  const goal = (race) => (chat) => chat.call("set_goal", race);

  test.each([
    ["the race", ULTRA, FIFTY, 0, []],
    ["the race, a day late", ULTRA, FIFTY, 1, []],
    ["a race given up at 36km", ULTRA, { ...FIFTY, distance: "36km", duration: "4h" }, 0, []],
    ["a mountain race's time", { ...ULTRA, climb: "4000m" }, { sport: "running", duration: "20h" }, 0, []],
    ["the same a week late", ULTRA, FIFTY, 7, ["far"]],
    ["twice the race", ULTRA, { ...FIFTY, distance: "100km", duration: "12h" }, 0, ["far"]],
    ["an untimed 50km on another day", ULTRA, { sport: "running", distance: "50km" }, -1, ["far"]],
    ["a run, by a ride", { ...ULTRA, event: "ride" }, FIFTY, 0, ["far"]],
    ["a lost digit", ULTRA, { ...FIFTY, distance: "5km" }, 0, ["slow"]],
    ["a speed", ULTRA, { ...FIFTY, duration: "3:00:00" }, 0, ["fast"]],
  ])("%s", async (_, race, told, daysLate, expected) => {
    expect((await doubtsAfter(goal(race), told, daysLate)).doubts()).toEqual(expected);
  });

  test("of an import, in any sport", async () => {
    const { call, coach, setNow } = await runner();
    await call("set_goal", { name: "Century", date: RACE_DAY, distance: "160km", event: "ride" });
    setNow(`${addDays(RACE_DAY, 9)}T20:00:00Z`);
    const rides = range(6).map((at) => `${addDays(TODAY, -1 - 2 * at)},Ride,20,0:50:00,,`);
    await call("import_files", { text: table(...rides, `${RACE_DAY},Ride,161,7:00:00,,`) });
    expect(coach.history.all().find(({ date }) => date === RACE_DAY)).not.toHaveProperty("doubt");
  });

  test("by a workout, even once its plan has been replaced", async () => {
    const written = async ({ call }, workouts) => {
      const { proposal_id, findings = [] } = await call("propose_plan", { workouts });
      const accept = findings.flatMap(({ rule, severity }) => (severity === "limit" ? { rule, reason: "Mine" } : []));
      await call("apply_plan", { proposal_id, ...(accept.length > 0 && { accept }) });
    };
    const chat = await doubtsAfter((one) => written(one, [{ date: RACE_DAY, text: "32km @E" }]), {
      sport: "running",
      distance: "32km",
      duration: "3:10:00",
    });
    expect(chat.doubts()).toEqual([]);
    chat.setNow(`${addDays(RACE_DAY, 2)}T20:00:00Z`);
    const { proposal_id } = await chat.call("propose_change", {
      reason: "Over",
      changes: [{ op: "archive", text: "Done" }],
    });
    await chat.call("apply_plan", { proposal_id });
    await written(chat, [{ date: addDays(RACE_DAY, 4), text: "5km @E" }]);
    expect(chat.doubts()).toEqual([]);
  });
});
