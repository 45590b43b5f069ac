import { expect, test } from "vitest";
import { addDays } from "../../src/domain/measures/calendar.ts";
import { testCoach, withoutPages } from "../support/coach.ts";

withoutPages();

const MONDAY = "2027-01-04";
const day = (days: number) => addDays(MONDAY, days);
const RACE = 83;

async function runner() {
  const athlete = await testCoach({ now: `${MONDAY}T06:00:00Z` });
  await athlete.call("update_athlete", {
    weekly_distance: "40km",
    longest_run: "15km",
    availability: [{ day: "tue", max_time: "45min" }, { day: "wed" }, { day: "thu" }, { day: "fri" }, { day: "sun" }],
  });
  await athlete.call("log_activity", {
    sport: "running",
    date: day(-20),
    distance: "10km",
    duration: "48:00",
    race: true,
  });
  await athlete.call("set_goal", { name: "Half", date: day(RACE), distance: "half" });
  const { proposal_id } = await athlete.call("propose_plan");
  await athlete.call("apply_plan", { proposal_id });
  const add = (...rides: [number, string, string?][]) =>
    athlete.call("propose_change", {
      reason: "Other sports",
      changes: rides.map(([days, text, sport = "cycling"]) => ({ op: "add", date: day(days), sport, text })),
    });
  const found = async (...rides: [number, string, string?][]) =>
    ((await add(...rides)).findings ?? []).map(({ rule, severity }) => `${rule} ${severity}`);
  return { ...athlete, add, found, workouts: athlete.coach.store.plans.current().workouts };
}

test("a five-hour ride passes the day's time and the week's growth, and cannot be applied unseen", async () => {
  const { add, refusal } = await runner();
  const { findings, proposal_id } = await add([8, "5h @RPE 3"]);
  expect(findings).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        rule: "day-time",
        severity: "limit",
        message: expect.stringContaining("45min to spare"),
      }),
      expect.objectContaining({ rule: "total-growth", severity: "limit" }),
    ]),
  );
  expect(JSON.stringify(await refusal("apply_plan", { proposal_id }))).toContain("day-time");
});

test("other sports taper and recover with the race", async () => {
  const { found } = await runner();
  for (const [days, text] of [
    [-1, "5h @RPE 3"],
    [-1, "20min @RPE 8"],
    [-6, "2h"],
    [-8, "4h"],
    [1, "1h"],
    [6, "30min @RPE 8"],
  ] as const)
    expect(await found([RACE + days, text]), `${days} ${text}`).toContain("around-a-race limit");
  expect(await found([RACE - 1, "20min @RPE 2"])).toEqual([]);
});

test("a hard ride beside a hard run is past the limit, and an easy one is not", async () => {
  const { found, workouts } = await runner();
  const hard = workouts.find(({ quality, date }) => quality && date > day(7));
  const after = (Date.parse(hard.date) - Date.parse(MONDAY)) / 86_400_000 + 1;
  expect(await found([after, "10min, 4x(4min @RPE 9, 2min)"])).toContain("hard-days limit");
  expect(await found([after, "30min @RPE 3"])).toEqual([]);
});

test("taking the week's last free day gets a note", async () => {
  const { found, workouts } = await runner();
  const free = [7, 8, 9, 10, 11, 12, 13].filter((days) => !workouts.some(({ date }) => date === day(days)));
  expect(await found(...free.map((days) => [days, "15min", "walking"]))).toEqual(["rest-day note"]);
  expect(await found(...free.slice(1).map((days) => [days, "15min", "walking"]))).toEqual([]);
});

test.each([
  ["swimming", "400m WU, 8x(100m, 20s rest), 200m CD"],
  ["swimming", "30min"],
  ["cycling", "40km"],
  ["hiking", "12km"],
  [undefined, "squat 3x5 @60kg"],
  [undefined, "8km easy"],
])("check_workout and propose_change both read %s %s", async (sport, text) => {
  const { call } = await runner();
  const { total } = await call("check_workout", { sport, text });
  expect(total.time).toMatch(/\d/);
  const preview = await call("propose_change", {
    reason: "Other sports",
    changes: [{ op: "add", date: day(12), sport, text }],
  });
  expect(preview.proposal_id).toBeDefined();
});

test.each([
  ["1500m @2:00/100m", "30min"],
  ["10x(100m @1:40, 20s rest)", "20min"],
  ["1km @20:00/km", "20min"],
])("a swim's pace is per hundred: %s takes %s", async (text, time) => {
  const { call } = await testCoach();
  expect((await call("check_workout", { sport: "swimming", text })).total.time).toBe(time);
});

test("the eve of the race counts the whole day, and intervals by heart rate", async () => {
  const { found } = await runner();
  expect(await found([RACE - 1, "25min"], [RACE - 1, "25min", "swimming"])).toContain("around-a-race limit");
  expect(await found([RACE - 1, "3x(5min @175-185bpm, 2min)"])).toContain("around-a-race limit");
});

test("a ride of several steps is shortened, not dropped", async () => {
  const { add } = await runner();
  const { findings } = await add([RACE - 4, "10min WU, 80min @RPE 3, 10min CD"]);
  const { changes } = findings.find(({ rule }) => rule === "around-a-race");
  expect(changes.map(({ op }) => op)).not.toContain("skip");
});

test("a commuter's usual rides are no growth, in whichever week they are written down", async () => {
  const { call, found } = await runner();
  for (const days of [-7, -6, -5, -4, -3])
    await call("log_activity", { sport: "cycling", date: day(days), duration: "1h" });
  for (const monday of [0, 35])
    expect((await found(...[0, 2, 3, 4, 5].map((days) => [monday + days, "1h"]))).join()).not.toContain("total-growth");
});

test("an injury excuses one ride a day, and swims may take the place of stated running", async () => {
  const { call } = await runner();
  const rulesFor = async (hurt, added) => {
    const changes = [{ op: "hurt", from: day(0), to: day(13), ...hurt }, ...added];
    return ((await call("propose_change", { reason: "Hurt", changes })).findings ?? []).map(({ rule }) => rule);
  };
  const on = (days, sport, text) => days.map((at) => ({ op: "add", date: day(at), sport, text }));
  expect(await rulesFor({ sport: "cycling" }, on([8, 9, 10, 11, 13], "cycling", "90min"))).toContain("total-growth");
  expect(await rulesFor({}, on([7, 9, 11, 13], "swimming", "45min"))).not.toContain("total-growth");
});

test("a head cold keeps other sports short and easy", async () => {
  const { call, found } = await runner();
  await call("log_health", { kind: "illness", note: "A runny nose", flags: [] });
  expect(await found([0, "1h", "swimming"])).toContain("head-cold limit");
  expect(await found([0, "20min @RPE 9"])).toContain("head-cold limit");
  expect(await found([0, "20min"])).toEqual([]);
});
