import type { Activity } from "./activity.ts";
import type { Analysis } from "./analysis.ts";
import { capitalise, formatCount, formatDuration } from "./format.ts";
import { isLiftingSport, type Lift, printLifts } from "./lift.ts";
import { printWorkout } from "./notation/print.ts";
import type { Situation } from "./situation.ts";
import type { Sport } from "./sport.ts";
import { isUntimed, timeText } from "./untimed.ts";
import type { Workout } from "./workout.ts";

/** Plates and unit conversions leave a load this far from the figure that was meant. */
const SAME_LOAD_KG = 0.5;

function liftAgainstPlan(
  { exercise, sets, reps, holdS = 0, loadKg = 0 }: Lift,
  { sets: lifted = [] }: Activity,
): string {
  const own = lifted.filter((set) => set.exercise === exercise);
  const made = own.filter(
    (set) => set.reps >= reps && (set.holdS ?? holdS) >= holdS && (set.weightKg ?? loadKg) >= loadKg - SAME_LOAD_KG,
  );
  return own.length === 0
    ? `${exercise}: not on record`
    : `${exercise}: ${Math.min(sets, made.length)} of ${formatCount(sets, "set")} as planned`;
}

function planOf(activity: Activity, workout: Workout, { format }: Situation): Analysis["plan"] {
  const { lifts = [], steps, durationS } = workout;
  const byTime = isUntimed(activity) ? [] : [`${formatDuration(activity.durationS)} of ${formatDuration(durationS)}`];
  if (lifts.length === 0)
    return { planned: printWorkout(steps, format.units) || (workout.name ?? workout.kind), done: byTime };
  return {
    planned: printLifts(lifts, format),
    done: activity.sets?.length ? lifts.map((lift) => liftAgainstPlan(lift, activity)) : byTime,
  };
}

function missingFrom(activity: Activity, isLifting: boolean): string[] {
  const { suspect, sport, sets } = activity;
  if (suspect) return [`Its figures cannot be right, so it is not analysed. ${suspect}`];
  if (isUntimed(activity)) return ["It has no time, so no pace is judged. log_activity takes its id and a duration."];
  if (isLifting) return sets?.length ? [] : ["No sets are on record: log_strength takes them."];
  return [`Splits, repetitions and zones are not worked out for ${sport}; it counts towards load.`];
}

/** What the totals support, for a sport with no analysis of its own and for figures that cannot be true. */
export function summaryAnalysis(
  activity: Activity,
  workout: Workout | undefined,
  sport: Sport | undefined,
  situation: Situation,
): Analysis {
  const { distanceM, durationS, avgHr, avgPowerW, ascentM, date, sets = [], suspect } = activity;
  const { format } = situation;
  const lifting = sport && isLiftingSport(sport) ? sport.lifting : undefined;
  const totals = [
    [distanceM && format.distance(distanceM), timeText(activity)].filter(Boolean).join(" in "),
    distanceM && durationS && !suspect && format.speed(distanceM / durationS),
    ascentM && `${format.height(ascentM)} of climbing`,
    avgHr && `${Math.round(avgHr)} bpm`,
    avgPowerW && `${Math.round(avgPowerW)} W`,
  ].filter(Boolean);
  const inLibraryNames = sets.map((set) => ({ ...set, exercise: lifting?.nameOf(set.exercise) ?? set.exercise }));
  // A watch counts sets whose exercise it could not tell.
  const named = sets.filter(({ exercise }) => exercise !== "unknown");
  const lifted = [
    ...(lifting?.review(date, named, situation).map(({ done }) => done) ?? []),
    ...(named.length < sets.length
      ? [`${formatCount(sets.length - named.length, "set")} that the watch could not name`]
      : []),
  ];
  return {
    type: activity.sport,
    summary: `${capitalise(activity.sport)}: ${totals.join(", ")}.${lifted.length > 0 ? ` Lifted: ${lifted.join("; ")}.` : ""}`,
    plan: workout && planOf({ ...activity, sets: inLibraryNames }, workout, situation),
    verdict: [],
    warnings: [],
    repetitions: [],
    splits: [],
    measures: [],
    faults: [],
    questions: [],
    missing: missingFrom(activity, lifting !== undefined),
    clean: false,
  };
}
