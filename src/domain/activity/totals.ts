import type { Format } from "../../text/format.ts";
import { isSetByTime } from "../athlete/fitness.ts";
import { isByTime } from "../athlete/trained-sports.ts";
import type { Amount } from "../measures/amount.ts";
import type { DayRange } from "../measures/calendar.ts";
import { highest, roundTo, sum } from "../measures/numbers.ts";
import { FOOT_M } from "../measures/units.ts";
import type { Matching } from "../plan/matching/matching.ts";
import type { Prescription, Workout } from "../workout/workout.ts";
import { unroll } from "../workout/workout.ts";
import type { Activity, SportName } from "./activity.ts";
import { isBelieved } from "./doubt/activities.ts";
import { isUntimed } from "./untimed.ts";

// Every total of training that is shown anywhere comes from here.

export interface Totals extends Required<Amount> {
  count: number;
  longestM: number;
  /** How many have no distance, and so are missing from it, and their time. */
  unmeasured: number;
  unmeasuredS: number;
  /** How many have no time, and so are missing from it, and their distance. */
  untimed: number;
  untimedM: number;
}

export interface Volume {
  planned: Totals;
  recorded: Totals;
  /** Workouts that were only reported as done, at their planned size. */
  reported: Totals;
  /** Recorded and reported together. */
  done: Totals;
}

type Sized = Amount & Pick<Activity, "untimed">;

export function totalsOf(items: readonly Sized[]): Totals {
  const [unmeasured, untimed] = [items.filter(({ distanceM }) => !distanceM), items.filter(isUntimed)];
  return {
    count: items.length,
    distanceM: sum(items, ({ distanceM = 0 }) => distanceM),
    durationS: sum(items, ({ durationS }) => durationS),
    ascentM: sum(items, ({ ascentM = 0 }) => ascentM),
    longestM: highest(items, ({ distanceM = 0 }) => distanceM),
    unmeasured: unmeasured.length,
    unmeasuredS: sum(unmeasured, ({ durationS }) => durationS),
    untimed: untimed.length,
    untimedM: sum(untimed, ({ distanceM = 0 }) => distanceM),
  };
}

/** A ride or swim has a distance only where its steps give one, since its speed says little. */
export function isDistanceGuessed({ sport, steps }: Prescription, isRunByTime: boolean): boolean {
  if (!isByTime(sport)) return isRunByTime;
  return unroll(steps).some(({ role, distanceM }) => role !== "stand" && !distanceM);
}

/** A workout that is set by time has only a guess for its distance, which is left out. */
function plannedSize(workout: Workout): Sized {
  const { distanceM, durationS, ascentM, fitness } = workout;
  return isDistanceGuessed(workout, isSetByTime(fitness)) ? { durationS, ascentM } : { distanceM, durationS, ascentM };
}

export function plannedTotals(workouts: readonly Workout[]): Totals {
  return totalsOf(workouts.map(plannedSize));
}

export interface Training extends Pick<Matching, "outcomeOf"> {
  activitiesIn(days: DayRange): readonly Activity[];
  workoutsIn(days: DayRange): readonly Workout[];
}

/** What was planned and done in one sport on these days. Suspect and doubted activities are left out. */
export function volumeOf(sport: SportName | undefined, days: DayRange, training: Training): Volume {
  const planned = training.workoutsIn(days).filter((workout) => workout.sport === sport);
  const recorded = training.activitiesIn(days).filter((activity) => activity.sport === sport && isBelieved(activity));
  const reported = planned.filter((workout) => training.outcomeOf(workout).state === "reported");
  return {
    planned: plannedTotals(planned),
    recorded: totalsOf(recorded),
    reported: plannedTotals(reported),
    done: totalsOf([...recorded, ...reported.map(plannedSize)]),
  };
}

/** Several sports together. Only their time adds up. */
function timeOf(totals: readonly Totals[]): Totals {
  const [count, durationS] = [sum(totals, (one) => one.count), sum(totals, (one) => one.durationS)];
  const untimed = sum(totals, (one) => one.untimed);
  return { ...totalsOf([]), count, durationS, unmeasured: count, unmeasuredS: durationS, untimed };
}

export function timeVolumeOf(volumes: readonly Volume[]): Volume {
  const all = (part: keyof Volume): Totals => timeOf(volumes.map((volume) => volume[part]));
  return { planned: all("planned"), recorded: all("recorded"), reported: all("reported"), done: all("done") };
}

const HILLY_TOTAL = { leastM: 300, leastGrade: 0.015 };

/** True when the climb changes what the distance means. */
export function isHillyTotal({ ascentM, distanceM }: Totals): boolean {
  return ascentM >= Math.max(HILLY_TOTAL.leastM, HILLY_TOTAL.leastGrade * distanceM);
}

/** Less than this in a week or a workout is level ground. */
const LEAST_SHOWN_CLIMB_M = 50;

/** `1200m climb`, or undefined when there is none to speak of. */
export function climbText(
  ascentM: number | undefined,
  format: Pick<Format, "words" | "height" | "units">,
): string | undefined {
  if (!ascentM || ascentM < LEAST_SHOWN_CLIMB_M) return undefined;
  // To ten feet, as a workout's text has it.
  const heightM = format.units === "imperial" ? roundTo(ascentM, 10 * FOOT_M) : ascentM;
  return format.words("amount.climb", { height: format.height(heightM) });
}

/** One total. Activities that lack its measure are added in their own, as in `30km + 45min`. */
export function amountText(totals: Totals, format: Pick<Format, "distance" | "duration">, byTime = false): string {
  const distance = (metres: number): string | false => metres > 0 && format.distance(metres);
  const time = (seconds: number): string | false => seconds > 0 && format.duration(seconds);
  const parts = byTime
    ? [time(totals.durationS), distance(totals.untimedM)]
    : [distance(totals.distanceM), time(totals.unmeasuredS)];
  return parts.filter(Boolean).join(" + ") || (byTime ? format.duration(0) : format.distance(0));
}
