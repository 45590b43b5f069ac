import type { HeartRateAnchors } from "../athlete/heart-rate.ts";
import { HEART_RATE_RULES, heartRateAnchors } from "../athlete/heart-rate.ts";
import { byDate, type Day } from "../measures/calendar.ts";
import { clamp, median } from "../measures/numbers.ts";
import { HOUR_S } from "../measures/units.ts";
import type { OwnLoad, Sport } from "../ports/sport.ts";
import type { Situation } from "../situation.ts";
import type { Workout } from "../workout/workout.ts";
import type { Activity, SportName } from "./activity.ts";
import { isUntimed, presumedMPerS } from "./untimed.ts";

/** The scale: an hour at threshold. */
const THRESHOLD_HOUR = 100;

/** How the load was computed. `duration` is the least accurate. */
type LoadMethod = OwnLoad["method"] | "heart_rate" | "effort" | "duration";

export interface ActivityLoad {
  /** Absent for a workout that was only reported as done. */
  activityId?: string;
  date: Day;
  sport: SportName;
  load: number;
  method: LoadMethod;
}

type Scorer = (activity: Activity) => number | undefined;

function hoursOf({ durationS }: Activity): number {
  return durationS / HOUR_S;
}

/** Banister's TRIMP, as a share of the TRIMP of an hour at threshold. Its leading factor cancels. */
function heartRateScorer(situation: Situation, anchors: HeartRateAnchors, ownThresholdBpm: number | undefined): Scorer {
  const numbers = situation.rules.numbers(LOAD_RULES)["load-from-heart-rate"];
  const { maxHr, restingHr, thresholdHr } = anchors;
  const { threshold_of_max_share } = situation.rules.numbers(HEART_RATE_RULES)["heart-rate-anchors"];
  const threshold = ownThresholdBpm ?? thresholdHr?.bpm ?? 0;
  const max = maxHr?.bpm ?? threshold / threshold_of_max_share;
  const resting = restingHr?.bpm ?? numbers.assumed_resting_bpm;
  if (!(resting < threshold && threshold <= max && Number.isFinite(max))) return () => undefined;

  const exponent = numbers[`${situation.athlete.sex ?? "unknown"}_exponent`];
  const strainAt = (bpm: number): number => {
    const reserve = clamp((bpm - resting) / (max - resting), 0, 1);
    return reserve * Math.exp(exponent * reserve);
  };
  // An average at or below rest is a sensor that was not reading.
  return (activity) =>
    activity.avgHr === undefined || activity.avgHr <= resting
      ? undefined
      : (THRESHOLD_HOUR * hoursOf(activity) * strainAt(activity.avgHr)) / strainAt(threshold);
}

function preferredMethods(activity: Activity, own: OwnLoad | undefined): LoadMethod[] {
  if (isUntimed(activity)) return ["duration"];
  // Heart rate under-reads lifting.
  if (activity.sport === "strength") return ["effort", "duration"];
  if (!own) return ["heart_rate", "effort", "duration"];
  if (own.misleads?.(activity)) return ["heart_rate", own.method, "effort", "duration"];
  return [own.method, "heart_rate", "effort", "duration"];
}

/** The factor from a fallback method's load to the sport's own, fitted on activities that can be scored both ways. */
function calibration(activities: readonly Activity[], own: OwnLoad, fallback: Scorer, minCount: number): number {
  const ratios = activities
    .filter((activity) => preferredMethods(activity, own)[0] === own.method)
    .flatMap((activity) => {
      const [byOwn, byFallback] = [own.of(activity), fallback(activity)];
      return byOwn && byFallback ? [byOwn / byFallback] : [];
    });
  return ratios.length >= minCount ? (median(ratios) ?? 1) : 1;
}

/** What the athlete would have logged, had the workout gone to plan. */
function asPlanned({ id, sport, date, distanceM, durationS, ascentM }: Workout): Activity {
  return { id, sport, date, distanceM, durationS, ascentM, origin: "athlete", sources: [] };
}

/** The load of every activity and `reported` workout, in date order, on one scale, by the best method that its data allow. */
export function activityLoads(
  situation: Situation,
  sports: readonly Sport[],
  reported: readonly Workout[],
): ActivityLoad[] {
  const numbers = situation.rules.numbers(LOAD_RULES);
  const thresholdEffort = Math.max(1, numbers["load-from-effort"].threshold_effort);
  const anchors = heartRateAnchors(situation);
  const byEffort: Scorer = (activity) =>
    activity.effort && (THRESHOLD_HOUR * hoursOf(activity) * activity.effort) / thresholdEffort;

  function scorerFor(sport: SportName): (activity: Activity) => Pick<ActivityLoad, "load" | "method"> | undefined {
    const ownLoad = sports.find(({ name }) => name === sport)?.ownLoad?.(situation);
    const byHeartRate = heartRateScorer(situation, anchors, ownLoad?.thresholdBpm);
    const own = situation.activities.filter((activity) => activity.sport === sport);
    const mPerS = presumedMPerS(sport, own, situation.rules);
    const byDuration: Scorer = (activity) =>
      (isUntimed(activity) ? (activity.distanceM ?? 0) / mPerS / HOUR_S : hoursOf(activity)) *
      numbers["load-from-duration"].load_per_hour;
    const share = sport === "strength" ? numbers["load-of-strength"].counted_share : 1;
    const scaled = (fallback: Scorer): Scorer => {
      const factor =
        share * (ownLoad ? calibration(own, ownLoad, fallback, numbers["load-calibration"].min_activities) : 1);
      return (activity) => {
        const load = fallback(activity);
        return load && load * factor;
      };
    };
    const scorers: Partial<Record<LoadMethod, Scorer>> = {
      ...(ownLoad && { [ownLoad.method]: ownLoad.of }),
      heart_rate: scaled(byHeartRate),
      effort: scaled(byEffort),
      duration: scaled(byDuration),
    };
    return (activity) => {
      for (const method of preferredMethods(activity, ownLoad)) {
        const load = scorers[method]?.(activity);
        if (load !== undefined) return { load, method };
      }
      return undefined;
    };
  }

  const done = new Set([...situation.activities, ...reported].map(({ sport }) => sport));
  const scorers = new Map([...done].map((sport) => [sport, scorerFor(sport)]));
  function scored(activity: Activity, activityId?: string): ActivityLoad[] {
    const { date, sport } = activity;
    const score = scorers.get(sport)?.(activity);
    return score ? [{ activityId, date, sport, ...score }] : [];
  }
  return [
    ...situation.activities.flatMap((activity) => scored(activity, activity.id)),
    ...reported.flatMap((workout) => scored(asPlanned(workout))),
  ].toSorted(byDate);
}

export const LOAD_RULES = {
  "load-from-heart-rate": ["male_exponent", "female_exponent", "unknown_exponent", "assumed_resting_bpm"],
  "load-from-effort": ["threshold_effort"],
  "load-from-duration": ["load_per_hour"],
  "load-from-plan": [],
  "load-of-strength": ["counted_share"],
  "load-calibration": ["min_activities"],
  "fitness-and-fatigue": ["fitness_days", "fatigue_days", "seed_days", "min_seed_days", "settled_days"],
} as const;
