import { expect, test } from "vitest";
import { running } from "../../../sports/running/index.ts";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import { addAbsence } from "../../../src/domain/plan/edits/absences.ts";
import { differences } from "../../../src/domain/plan/edits/difference.ts";
import { isBlocking } from "../../../src/domain/plan/finding.ts";
import { hard, jog, km, times, written } from "../../sports/running/written-plans.ts";
import { dayOf, plannedAthlete } from "../../support/athletes/planned-athlete.ts";
import { TODAY } from "../../support/athletes.ts";

const WEEK = [0, hard(times(4, km(1, "T"), jog(1))), 9, 9, 0, 8, 16];

/** Six like weeks from Monday, and a trip between two of their days. */
function away(first: number, last: number, limits = {}, athlete = {}) {
  const { plan, situation } = written({ athlete, days: Array(6).fill(WEEK).flat() });
  const workouts = plan.workouts.map((run) =>
    run.distanceM === 16_000 ? { ...run, kind: "long", priority: "key" } : run,
  );
  const trip = { kind: "away", from: addDays(TODAY, first), to: addDays(TODAY, last), ...limits };
  const before = { ...plan, workouts };
  const edited = addAbsence(before, trip, { sports: [running], situation });
  expect(running.check(edited.plan, situation).filter(isBlocking)).toEqual([]);
  return {
    ...edited,
    dayOfRun: (id: string) => edited.plan.workouts.find((run) => run.id === id)?.date,
    lastTouched: differences(before, edited.plan).at(-1)?.date,
  };
}

test("a weekend away moves the long run to the day before, and touches nothing after", () => {
  const { dayOfRun, lastTouched, cautions } = away(12, 13);
  expect([dayOfRun("w13"), cautions]).toEqual([dayOf(11), []]);
  expect(lastTouched <= dayOf(13)).toBe(true);
});

test("with no time before or after the trip, the long run is let go and the preview says so", () => {
  const availability = ["tue", "wed", "thu", "sat"].map((day) => ({ day, maxTimeS: 3300 }));
  const { dayOfRun, cautions } = away(12, 13, {}, { availability: [...availability, { day: "sun" }] });
  expect(dayOfRun("w13")).toBeUndefined();
  expect(cautions).toMatchObject([{ key: "caution.long-run-stays" }]);
});

test("nine days off are followed by nine graded days, and no more", () => {
  const { plan, lastTouched } = away(12, 20);
  expect(lastTouched <= dayOf(29)).toBe(true);
  expect(plan.workouts.filter(({ date, quality }) => quality && date > dayOf(20))[0]?.date).toBe(dayOf(36));
});

test.each([
  ["five days, beside a rest day", 9, 13, {}, 16],
  ["nine days with short runs", 12, 20, { maxTimeS: 2700 }, 22],
])("%s need no graded return", (_, first, last, limits, untouchedFrom) => {
  const { plan, lastTouched } = away(first, last, limits);
  expect(lastTouched <= dayOf(untouchedFrom)).toBe(true);
  expect(plan.workouts.some(({ date, quality }) => quality && date > dayOf(last) && date < dayOf(last + 9))).toBe(true);
});

test("on a treadmill the runs are set by time, with belt speeds, in a new plan too", async () => {
  const { call, coach, goTo } = await plannedAthlete();
  const trip = { op: "away", from: dayOf(1), to: dayOf(6), treadmill_only: true };
  const shown = await call("propose_change", { reason: "Hotel", changes: [trip] });
  expect(shown.changes[0]).toContain("treadmill only");
  await call("apply_plan", { proposal_id: shown.proposal_id });
  goTo(1);
  expect(JSON.stringify((await call("check_in")).today)).toMatch(/4x\(4min[^)]* @T.*T \d:\d\d\/km, belt [\d.]+km\/h/);

  await call("apply_plan", { proposal_id: (await call("propose_plan")).proposal_id });
  const indoors = coach.store.plans.current().workouts.filter(({ date, kind }) => date <= dayOf(6) && kind !== "test");
  expect(indoors.length).toBeGreaterThan(3);
  expect(JSON.stringify(indoors.map(({ steps }) => steps))).not.toContain("distanceM");
});
