import type { Activity, Performance } from "../../../src/domain/activity/activity.ts";
import { isHampered, pacedPart } from "../../../src/domain/activity/corrections.ts";
import type { Day } from "../../../src/domain/measures/calendar.ts";
import { comparableM, flatDistanceM, isRunOn } from "../../../src/domain/measures/grade.ts";
import { maxBy, median } from "../../../src/domain/measures/numbers.ts";
import { KM_M, MARATHON_M } from "../../../src/domain/measures/units.ts";
import { matchingOf } from "../../../src/domain/plan/matching/matching.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { timedIn } from "../review/runs.ts";
import { VDOT_RANGE, vdotOf } from "./vdot.ts";

/** A watch reads a marathon a little long. */
export const EVIDENCE_RANGE_M = { low: 1500, high: MARATHON_M * 1.03 };
/** From a brisk walk to the table's end. */
export const MODEL_VDOT = { low: 15, high: VDOT_RANGE.high };
const USUAL_PACE_RUNS = 30;

export function runsOf(situation: Situation): Activity[] {
  return situation.activities.filter(({ sport }) => sport === "running");
}

/** The median pace of the latest training runs. Hot, inclined and mountain ones count only when there are no others. */
export function usualPaceSPerKm(runs: readonly Activity[]): number | undefined {
  const training = runs.filter(
    ({ distanceM = 0, durationS, race, paceIgnored }) => distanceM >= KM_M && !race && !paceIgnored && durationS > 0,
  );
  const fair = training.filter((run) => !isHampered(run) && !isRunOn("mountain", run));
  const paces = (fair.length > 0 ? fair : training).flatMap((run) => {
    const paced = pacedPart(run);
    return paced ? (paced.durationS / comparableM({ ...run, ...paced })) * KM_M : [];
  });
  return median(paces.slice(-USUAL_PACE_RUNS));
}

/** A race, or a test that the plan asked for. */
export interface RaceResult extends Performance {
  date: Day;
  /** Absent in a what-if. */
  activityId?: string;
  vdot: number;
  avgHr?: number | undefined;
  /** Run in the heat, on trails, up a belt or over hills, so the athlete is at least this fit. */
  isHandicapped: boolean;
}

/** Over this, a course costs more than ordinary roads do. */
const HILLY_MULTIPLE = 1.04;

function resultOf(run: Activity, timed: Performance): RaceResult[] {
  const { distanceM, durationS } = timed;
  const vdot = vdotOf(timed);
  const isInRange = distanceM >= EVIDENCE_RANGE_M.low && distanceM <= EVIDENCE_RANGE_M.high;
  if (run.paceIgnored || run.leg?.isRace || !isInRange || !(vdot >= MODEL_VDOT.low && vdot <= MODEL_VDOT.high))
    return [];
  const isHilly = flatDistanceM(run, run.distanceM ?? distanceM) > HILLY_MULTIPLE * (run.distanceM ?? distanceM);
  const isHandicapped = isHampered(run) || run.terrain === "trail" || isHilly;
  // The whole activity's average heart rate does not apply to a test inside it.
  const avgHr = durationS === run.durationS ? run.avgHr : undefined;
  return [{ date: run.date, activityId: run.id, distanceM, durationS, vdot, avgHr, isHandicapped }];
}

/** Runs that were the plan's race or test, though nobody marked them as one. */
export function plannedResults(situation: Situation): RaceResult[] {
  const due = (situation.plan?.workouts ?? []).filter(
    ({ sport, kind, date }) => sport === "running" && (kind === "test" || kind === "race") && date <= situation.today,
  );
  if (due.length === 0) return [];
  const { outcomeOf } = matchingOf(situation);
  return due.flatMap((workout) => {
    const { state, activities } = outcomeOf(workout);
    if (state !== "done" || activities.some(({ race, doubt }) => race !== undefined || doubt)) return [];
    const results = activities.flatMap((run) => {
      const timed = run.terrain === "indoor" ? undefined : timedIn(run, workout, situation);
      return timed ? resultOf(run, timed) : [];
    });
    // A warm-up can be as long as the test.
    return maxBy(results, ({ vdot }) => vdot) ?? [];
  });
}

export function raceResults(runs: readonly Activity[]): RaceResult[] {
  return runs.flatMap((run) =>
    run.race && run.distanceM ? resultOf(run, { distanceM: run.distanceM, durationS: run.durationS }) : [],
  );
}
