import { expect, test } from "vitest";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { withoutPages } from "../../support/coach.ts";
import { prepared } from "../../support/prepared.ts";

withoutPages();

const START = "2027-01-04";
const GAP = { from: START, to: "2027-03-20" };
const REFIT = { reason: "After the half", changes: [{ op: "refit" }] };

/** Eight weeks of 50 km, a marathon plan, 76 days with nothing on record, and then its tune-up. */
const afterTuneUp = prepared("2027-03-22T18:00:00Z", async ({ call, setNow }) => {
  setNow(`${START}T08:00:00Z`);
  await call("update_athlete", { timezone: "UTC", units: "metric", weekly_distance: "50km", longest_run: "20km" });
  const rows = range(56)
    .filter((ago) => ago % 7 !== 3 && ago % 7 !== 6)
    .map((ago) => `${addDays(START, -1 - ago)},Run,${ago % 7 === 0 ? "20,1:50:00" : "7.5,0:42:00"}`);
  await call("import_files", { text: ["Date,Sport,Distance (km),Duration", ...rows].join("\n") });
  await call("set_goal", { name: "Spring", date: "2027-05-09", distance: "marathon" });
  await call("set_goal", { name: "Half", date: "2027-03-21", distance: "half", priority: "B" });
  await call("apply_plan", { proposal_id: (await call("propose_plan")).proposal_id });
  setNow("2027-03-22T18:00:00Z");
  await call("log_activity", {
    date: "2027-03-21",
    sport: "running",
    distance: "21.1km",
    duration: "1:40:00",
    race: true,
  });
});

const longRunsKm = ({ weeks }) => weeks.slice(1, 4).map((line) => Number(/longest ([\d.]+)km/.exec(line)[1]));

test("with the gap unexplained, a refit and a weekly review ask before they cut", async () => {
  const { call } = await afterTuneUp();
  for (const result of [await call("propose_change", REFIT), await call("review_training", { period: "last_week" })]) {
    expect(JSON.stringify(result)).toContain("Was 2027-01-04 to 2027-03-20 time off");
    expect(result.next_steps).toContainEqual(expect.stringContaining("Ask the questions before offering this"));
  }
});

test("with the data missing, long runs build from below the race, and the real longest is asked for", async () => {
  const { call } = await afterTuneUp();
  await call("update_athlete", { gap: { ...GAP, was: "missing_data" } });
  const preview = await call("propose_plan");
  const [first, second, third] = longRunsKm(preview);
  expect(first).toBeLessThanOrEqual(21.1);
  expect(Math.max(second / first, third / second)).toBeLessThan(1.2);
  expect(third).toBeGreaterThanOrEqual(26);
  for (const { questions } of [preview, await call("propose_change", REFIT)])
    expect(questions).toEqual([expect.stringContaining("longest run in the past month")]);

  await call("update_athlete", { longest_run: "12km" });
  const told = await call("propose_plan");
  expect(told.questions).toBeUndefined();
  expect(told.assumptions[0]).toMatch(/Starts from: (49|50)[\d.]*km a week/);
  expect(longRunsKm(told)[0]).toBeLessThan(15);
});

test("a weekly distance given the day after the race explains the gap", async () => {
  const { call } = await afterTuneUp();
  await call("update_athlete", { weekly_distance: "60km", longest_run: "28km" });
  const preview = await call("propose_plan");
  expect(preview.questions).toBeUndefined();
  expect(Math.max(...longRunsKm(preview))).toBeGreaterThanOrEqual(29);
});

test("after time off, the race licenses nothing", async () => {
  const { call } = await afterTuneUp();
  await call("update_athlete", { gap: { ...GAP, was: "time_off" } });
  const preview = await call("propose_plan");
  expect(Math.max(...longRunsKm(preview))).toBeLessThan(10);
  expect(preview.cautions[0]).toContain("under-prepared");
});

test("a preview counts the days of a plan, and not the calendar weeks that it touches", async () => {
  const { call, setNow } = await afterTuneUp();
  setNow("2027-05-16T08:00:00Z");
  const races = [{ name: "Autumn", date: "2027-09-20", distance: "half" }];
  expect((await call("propose_plan", { races })).summary).toContain("18 weeks and 2 days to Mon 2027-09-20");
});
