import { expect, test } from "vitest";
import { addDays } from "../../src/domain/measures/calendar.ts";
import { runSamples, writeRun } from "../fixtures/runs.ts";
import { testCoach, withoutPages } from "../support/coach.ts";

withoutPages();

// Ordinary turns that a chat takes off the straight path. Today is Friday 2026-12-25.

const REGULAR = { weekly_distance: "50km", runs_per_week: 5, longest_run: "20km" };
const HALF = { date: "2026-12-06", sport: "running", distance: "half", duration: "1:45:00", race: true };

async function chatWith(athlete: object) {
  const chat = await testCoach({ now: "2026-12-25T12:00:00Z" });
  await chat.call("update_athlete", { timezone: "UTC", ...athlete });
  const plan = async (args = {}) => {
    const preview = await chat.call("propose_plan", args);
    await chat.call("apply_plan", { proposal_id: preview.proposal_id });
    return preview;
  };
  return { ...chat, plan };
}

test("a beginner's start that was assumed gives way to what they say they run, but not to an account of the run/walk", async () => {
  const { call, plan, setNow } = await chatWith({});
  expect((await plan()).first_workouts[0].title).toBe("Run/walk");
  await call("update_athlete", REGULAR);
  expect((await call("propose_plan")).assumptions[0]).toContain("50km a week in 5 runs");
  setNow("2027-01-02T12:00:00Z");
  await call("update_athlete", { weekly_distance: "9km", runs_per_week: 3, longest_run: "3km" });
  expect((await call("propose_plan")).first_workouts[0].title).toBe("Run/walk");
});

test("a beginner with no watch is asked what she did before a refit is offered", async () => {
  const { call, plan, setNow } = await chatWith({
    weekly_distance: "0km",
    availability: ["tue", "thu", "sat"].map((day) => ({ day })),
  });
  await plan();
  setNow("2027-01-08T12:00:00Z");
  expect((await call("check_in")).next_steps[0]).toMatch(/^First ask about every workout/);
});

test("a week of missing data leaves the weekly distance as it was", async () => {
  const { call } = await chatWith({ units: "imperial" });
  const rows = [0, 1, 2, 3, 5, 6].flatMap((week) =>
    [5, 0, 5, 0, 9].flatMap((miles, day) =>
      miles ? `${addDays("2026-11-03", 7 * week + day)},${miles},${miles * 9}:00` : [],
    ),
  );
  const text = ["Date,Distance (mi),Time", ...rows, "2026-12-22,5,45:00", "2026-12-24,5,45:00"].join("\n");
  await call("import_files", { text });
  await call("update_athlete", { gap: { from: "2026-11-29", to: "2026-12-07", was: "missing_data" } });
  expect((await call("propose_plan")).assumptions[0]).toContain("19mi a week in 3 runs");
});

test("a trail race is as long in the preview as in the plan, and a weekend moves a day later by its dates", async () => {
  const { call, plan } = await chatWith(REGULAR);
  await call("log_activity", HALF);
  await call("set_goal", { name: "Ridge", date: "2027-02-20", distance: "30km", event: "trail", climb: "1500m" });
  const { weeks } = await plan();
  const { week } = await call("get_plan", { date: "2027-02-20" });
  expect(weeks.join()).toContain(`race: ${week.total}`);

  const { changes } = await call("propose_change", {
    reason: "A wedding",
    changes: [
      { op: "move", id: "2027-01-02", date: "2027-01-03" },
      { op: "move", id: "2027-01-03", date: "2027-01-04" },
    ],
  });
  expect(changes).toEqual([
    expect.stringContaining("Sat 2027-01-02 → Sun 2027-01-03"),
    expect.stringContaining("Sun 2027-01-03 → Mon 2027-01-04"),
  ]);
});

test("a race that was run this morning is not under-prepared", async () => {
  const { call, plan, setNow } = await chatWith(REGULAR);
  await call("set_goal", { name: "Tune-up", date: "2027-02-14", distance: "half", priority: "B" });
  await call("set_goal", { name: "Spring", date: "2027-03-28", distance: "half" });
  await plan();
  setNow("2027-02-14T15:00:00Z");
  await call("log_activity", { ...HALF, date: "2027-02-14" });
  expect(JSON.stringify(await call("propose_plan"))).not.toContain("Tune-up is under-prepared");
});

test("90 seconds uphill are hill repeats, and the jog down is recovery enough", async () => {
  const { call } = await chatWith(REGULAR);
  const text = "20min WU, 8x90s uphill, jog down, 10min CD";
  expect((await call("check_workout", { text })).kind).toBe("hills");
  const { findings } = await call("propose_plan", { workouts: [{ date: "2026-12-26", text }] });
  expect(findings.map(({ rule }) => rule)).not.toContain("repetitions");
});

test("a slow kilometre and a stop do not cut a long run into repetitions", async () => {
  const { call, folder } = await chatWith(REGULAR);
  const legs = [{ km: 14, pace: 345 }, { min: 2.5 }, { km: 4, pace: 345 }, { km: 1, pace: 520 }, { km: 9, pace: 342 }];
  await call("import_files", {
    paths: [writeRun(folder, { start: "2026-12-25T07:00:00Z", samples: runSamples(legs) })],
  });
  expect((await call("analyze_activity")).type).toBe("long");
});

test("a review counts treadmill repetitions as hard, and says which VDOT sets the paces", async () => {
  const { call } = await chatWith({ ...REGULAR, threshold_hr: 168, aerobic_threshold_hr: 154 });
  await call("log_activity", { ...HALF, date: "2026-11-01", distance: "marathon", duration: "3:14:30" });
  const run = { date: "2026-12-24", sport: "running", distance: "12km", duration: "59min", avg_hr: 149, indoor: true };
  const { activity } = await call("log_activity", run);
  await call("debrief_activity", { id: activity.id, belt_speed: ["14km/h"] });
  const { intensity, fitness } = await call("review_training", { period: "cycle" });
  expect(intensity).toContain("by whole runs, 0 of 1");
  expect(fitness.paces_use).toContain("VDOT 48.8");
});

test("a first weight that may be in pounds is asked about, and the right one is then believed", async () => {
  const { call } = await chatWith({});
  expect((await call("log_wellness", { date: "2026-12-24", weight: "165kg" })).doubt).toContain("165lb");
  expect((await call("log_wellness", { weight: "165lb" })).doubt).toBeUndefined();
});

test("running that is only presumed does not make a new plan's first week break a limit", async () => {
  const club_workouts = [{ day: "sat", name: "parkrun" }];
  const { call, plan, setNow } = await chatWith({
    weekly_distance: "40km",
    runs_per_week: 4,
    longest_run: "14km",
    club_workouts,
  });
  await call("log_activity", { ...HALF, date: "2026-12-20", distance: "10km", duration: "50:00" });
  for (const date of ["2026-12-22", "2026-12-24"])
    await call("log_activity", { date, sport: "running", distance: "9km", duration: "54:00" });
  await plan();
  setNow("2026-12-27T08:00:00Z");
  expect((await call("check_in")).advice.action).toBe("proceed");
});

test("a doubted run that stands for a workout is shown as in doubt", async () => {
  const { call, plan, setNow } = await chatWith(REGULAR);
  await call("log_activity", HALF);
  await plan({ workouts: [{ date: "2026-12-27", text: "14km @E" }] });
  setNow("2026-12-27T15:00:00Z");
  await call("log_activity", { date: "2026-12-27", sport: "running", distance: "26km", duration: "1:25:00" });
  expect((await call("check_in")).today.workouts[0].outcome).toContain("the figures are in doubt");
});
