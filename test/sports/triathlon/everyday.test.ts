import { describe, expect, test } from "vitest";
import { rideThresholdHr } from "../../../sports/cycling/fitness/zones.ts";
import { otherRecords } from "../../../sports/cycling/review/records.ts";
import { SPORTS } from "../../../src/app.ts";
import { recordActivities } from "../../../src/coach/records/record-activity.ts";
import { situationOf } from "../../../src/coach/situation.ts";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import { matchingOf } from "../../../src/domain/plan/matching/matching.ts";
import { situationWith, TODAY } from "../../support/athletes.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";

withoutPages();

const DAY = "2026-05-19";
const TRAINING = [
  { sport: "cycling", weekly_time: "6h", longest: "3h" },
  { sport: "swimming", weekly_time: "2h", longest: "1500m" },
];

/** A coach on a Tuesday evening, with these workouts planned for that day. */
async function withPlanned(...workouts) {
  const chat = await testCoach({ now: `${DAY}T19:00:00Z` });
  await chat.call("update_athlete", { timezone: "UTC", training_now: TRAINING });
  const { proposal_id } = await chat.call("propose_plan", { workouts: workouts.map((one) => ({ date: DAY, ...one })) });
  await chat.call("apply_plan", { proposal_id });
  return chat;
}

function record({ coach }, ...rides) {
  const records = rides.map((facts, at) => ({
    source: "file",
    key: `ride${at}`,
    origin: "device",
    facts: { sport: "cycling", date: DAY, ...facts },
  }));
  recordActivities(coach, situationOf(coach), records);
}

const ride = (daysAgo, more) => ({ id: `a${daysAgo}`, sport: "cycling", date: addDays(TODAY, -daysAgo), ...more });

test.each([
  ["20min @5:15/km", undefined, "threshold", "Run"],
  ["6x(400m @4:30/km, 90s jog)", undefined, "repetition", "Fast repetitions"],
  ["20min @T", undefined, "threshold", "Threshold workout"],
  ["8min @I", 45, "interval", "Run"],
])("the run %s at fitness %s is of kind %s, and titled %s", (text, score, kind, title) => {
  const { workouts } = SPORTS.find(({ name }) => name === "running");
  const run = workouts.parse(text, { score }, situationWith());
  expect([run.kind, workouts.card(run, { score }, situationWith()).title]).toEqual([kind, title]);
});

test("a ride's pace or speed goes as words, and the preview says so", async () => {
  const chat = await withPlanned({ sport: "cycling", text: "30min @2:00/km, 30min @32km/h" });
  const [{ create, losses }] = (await chat.call("propose_delivery")).calendars;
  expect(create[0]).toMatch(/2:00\/km.*32km\/h/);
  expect(losses.join()).toContain("speed or pace is no target");
});

test("a swimmer's set that is no run is told to name its sport", async () => {
  const chat = await withPlanned({ sport: "swimming", text: "1000m" });
  expect((await chat.refusal("check_workout", { text: "10x100 on 1:45" })).fix).toMatch(/swimming/i);
  const runner = await testCoach();
  expect((await runner.refusal("check_workout", { text: "10x100 on 1:45" })).fix).not.toMatch(/swimming/i);
});

test("a ride in two files with a stop between is not taken for one cut short", async () => {
  const chat = await withPlanned({ sport: "cycling", text: "70min Z2" });
  record(chat, { start: `${DAY}T09:00:00Z`, durationS: 2400 }, { start: `${DAY}T10:05:00Z`, durationS: 1920 });
  const { questions, plan } = await chat.call("analyze_activity");
  expect(questions.map(({ text }) => text)).toEqual([expect.stringMatching(/as one ride/)]);
  expect(plan.done).toEqual(["1h12 of 1h10"]);
});

test("an e-bike's watts give no intensity or load", async () => {
  const chat = await testCoach({ now: `${DAY}T19:00:00Z` });
  await chat.call("update_athlete", { ftp: "160W" });
  await chat.call("log_activity", {
    date: DAY,
    sport: "cycling",
    duration: "80min",
    avg_power: "260W",
    name: "E-bike",
  });
  expect((await chat.call("analyze_activity")).measures).toBeUndefined();
});

describe("a test", () => {
  /** On the day of the first test in a plan for this race. */
  async function atTest(goal, athlete, tested) {
    const chat = await testCoach({ now: `${DAY}T19:00:00Z` });
    await chat.call("update_athlete", { timezone: "UTC", training_now: TRAINING, ...athlete });
    await chat.call("set_goal", { name: "Race", date: "2026-08-16", ...goal });
    const { proposal_id } = await chat.call("propose_plan");
    await chat.call("apply_plan", { proposal_id });
    const { date, sport, durationS } = situationOf(chat.coach).plan.workouts.find(
      ({ kind, sport }) => kind === "test" && sport === tested,
    );
    chat.setNow(`${date}T19:00:00Z`);
    return { chat, whole: { date, sport, duration: `${Math.round(durationS / 60)}min` } };
  }
  const CENTURY = { event: "ride", distance: "century" };

  test("is done when its all-out part is reported alone", async () => {
    const { chat, whole } = await atTest(CENTURY, { max_hr: 180 }, "cycling");
    await chat.call("log_activity", { ...whole, duration: "20min", avg_power: "215W" });
    const situation = situationOf(chat.coach);
    expect(matchingOf(situation).outcomeOf(matchingOf(situation).workoutOf({ id: "a1" })).state).toBe("done");
    expect((await chat.call("analyze_activity")).missing.join()).not.toContain("result of the test");
  });

  test.each([
    ["cycling", CENTURY],
    ["swimming", { event: "swim", distance: "3km" }],
  ])("in %s with only its total time is asked for its result", async (sport, goal) => {
    const { chat, whole } = await atTest(goal, { max_hr: 180 }, sport);
    await chat.call("log_activity", whole);
    expect((await chat.call("analyze_activity")).missing.join()).toContain("result of the test");
  });

  test("is believed when long rides have shown an FTP near it", async () => {
    const chat = await testCoach({ now: `${DAY}T19:00:00Z` });
    const easy = (date) => ({ date, durationS: 2700, avgPowerW: 105 });
    const long = { date: "2026-05-09", durationS: 14_400, avgPowerW: 122, normalizedPowerW: 140 };
    record(chat, easy("2026-05-05"), easy("2026-05-07"), long);
    const told = { date: DAY, sport: "cycling", duration: "20min", name: "FTP test" };
    expect((await chat.call("log_activity", { ...told, avg_power: "215W" })).doubt).toBeUndefined();
    expect((await chat.call("log_activity", { id: "a4", avg_power: "430W" })).doubt).toContain("more than 161W");
  });
});

test("a stated threshold far above the last is queried, and a new CSS is offered to the plan", async () => {
  const chat = await withPlanned({ sport: "swimming", text: "1000m", date: "2026-05-21" });
  const steps = async (change) => ((await chat.call("update_athlete", change)).next_steps ?? []).join();
  expect(await steps({ ftp: "500W" })).toContain("world class");
  expect((await chat.call("update_athlete", { clear: ["ftp"] })).summary).toBe("Cleared: ftp.");
  expect(await steps({ ftp: "230W" })).not.toContain("Check the figure");
  expect(await steps({ ftp: "330W" })).toContain("43% better");
  expect(await steps({ css: "2:00/100m" })).toContain("old swim paces");
});

test("the week so far gives a swim in metres", async () => {
  const chat = await withPlanned({ sport: "swimming", text: "750m" });
  await chat.call("log_activity", { date: DAY, sport: "swimming", distance: "750m", duration: "20min" });
  chat.setNow("2026-05-20T07:00:00Z");
  expect((await chat.call("check_in")).so_far[0]).toContain(", 750m, ");
});

test("in pregnancy every planned ride is on a trainer", async () => {
  const chat = await testCoach({ now: `${DAY}T19:00:00Z` });
  await chat.call("update_athlete", { training_now: [TRAINING[0]], weekly_distance: "20km", runs_per_week: 3 });
  await chat.call("set_goal", { name: "Ride", date: "2026-08-16", event: "ride", distance: "60km" });
  await chat.call("log_health", { kind: "pregnancy", note: "12 weeks", clinician: { running: "easy" } });
  const rides = (await chat.call("propose_plan")).first_workouts.filter(({ text }) => !text.includes("@E"));
  expect(rides.length).toBeGreaterThan(1);
  for (const { text, targets } of rides) expect(`${text} ${targets}`).toMatch(/^indoor .*effort [12]/);
});

test("a refit in pregnancy moves the rides that were planned before it onto a trainer", async () => {
  const chat = await testCoach({ now: `${DAY}T19:00:00Z` });
  await chat.call("update_athlete", { training_now: TRAINING, weekly_distance: "25km", runs_per_week: 3 });
  await chat.call("set_goal", { name: "Race", date: "2026-07-19", event: "triathlon", distance: "sprint" });
  await chat.call("apply_plan", { proposal_id: (await chat.call("propose_plan")).proposal_id });
  await chat.call("log_health", { kind: "pregnancy", note: "8 weeks", clinician: { running: "easy" } });
  const { proposal_id } = await chat.call("propose_change", { reason: "pregnant", changes: [{ op: "refit" }] });
  await chat.call("apply_plan", { proposal_id });
  const rides = situationOf(chat.coach).plan.workouts.filter(({ sport, raceId }) => sport === "cycling" && !raceId);
  expect(new Set(rides.map(({ setting }) => setting))).toEqual(new Set(["indoor"]));
});

test("an estimated threshold heart rate lies above what two long rides averaged", () => {
  const threshold = (...averages) => {
    const activities = averages.map((avgHr, at) => ride(9 - at, { durationS: 9000, avgHr }));
    return rideThresholdHr({ ...situationWith(), athlete: { maxHr: 178 }, activities });
  };
  expect(threshold(160, 154)).toEqual({ bpm: 162, basis: "rides" });
  expect([threshold(170), threshold(170, 125), threshold(175, 175)]).toEqual(Array(3).fill(threshold()));
});

test("no power record is lower than that of a longer time", () => {
  const powerBests = [60, 1200, 3600].map((durationS) => ({ durationS, watts: 135 }));
  const rides = [ride(5, { durationS: 1200, avgPowerW: 215 }), ride(1, { durationS: 7200, powerBests })];
  expect(otherRecords(rides).map(({ figure }) => figure)).toEqual(["215W", "135W"]);
});
