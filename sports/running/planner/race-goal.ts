import type { Ambition } from "../../../src/domain/athlete/athlete.ts";
import type { Race } from "../../../src/domain/athlete/goal.ts";
import { highest, sum } from "../../../src/domain/measures/numbers.ts";
import { KM_M, MARATHON_M, MINUTE_S } from "../../../src/domain/measures/units.ts";
import { isAmbitious, type Realism } from "../../../src/domain/racing/forecast.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { Block, Prescription, Target } from "../../../src/domain/workout/workout.ts";
import { isSameDistance } from "../fitness/calibration.ts";
import type { RaceLength } from "../race-calendar.ts";
import { raceLengthOf } from "../race-calendar.ts";
import { estimateOf, realismOf } from "../racing/estimate.ts";
import type { Grounds } from "../racing/grounds.ts";
import { prescriptionOf } from "../workouts/prescription.ts";
import { LONGEST_STRIDE_S, legOf, profileOf } from "../workouts/profile.ts";
import type { WorkoutSettings } from "../workouts/settings.ts";

/** What training for one race is aimed at. */
export interface RaceGoal {
  race: Race;
  length: RaceLength;
  /** Race pace: the target time's when today's fitness can bear it, and otherwise what that fitness is worth. */
  target: Target;
  mPerS: number;
  realism?: Realism;
  /** A first or slow long race, for which time on feet matters more than speed (rule first-finish). */
  isToFinish: boolean;
}

function hasRacedAsFar({ distanceM }: Race, { activities, earlierActivities }: Situation): boolean {
  return [...earlierActivities, ...activities].some(
    (one) => one.race && one.sport === "running" && (one.distanceM ?? 0) >= 0.95 * distanceM,
  );
}

export function raceGoalOf(
  race: Race,
  ambition: Ambition,
  grounds: Grounds,
  settings: WorkoutSettings,
  situation: Situation,
): RaceGoal {
  const { distanceM, targetTimeS } = race;
  const { beginner } = grounds.buildUp.recent;
  const estimate = targetTimeS === undefined ? undefined : estimateOf(race, grounds, situation);
  const realism = targetTimeS && estimate ? realismOf(targetTimeS, estimate, situation) : undefined;
  const unitKm = settings.unitM / KM_M;
  const goalSPerKm =
    targetTimeS && realism && !isAmbitious(realism)
      ? Math.round((targetTimeS / distanceM) * KM_M * unitKm) / unitKm
      : undefined;
  const atFitness: Target = beginner ? { zone: "E" } : { racePaceM: distanceM };
  const target = goalSPerKm === undefined ? atFitness : { pace: { fastSPerKm: goalSPerKm, slowSPerKm: goalSPerKm } };
  const { durationS } = legOf({ role: "work", distanceM, target }, settings.pacing);

  const length = raceLengthOf(distanceM);
  const rule = settings.rules["first-finish"];
  const slowS =
    { marathon: rule.marathon_min, half: rule.half_min, "ten-k": rule.ten_k_min, "five-k": Infinity, mile: Infinity }[
      length
    ] * MINUTE_S;
  const isFirstAndSlow = durationS >= slowS && ambition !== "ambitious" && !hasRacedAsFar(race, situation);
  return { race, length, target, mPerS: distanceM / durationS, realism, isToFinish: beginner || isFirstAndSlow };
}

/** Race pace as a workout writes it. Runners know the marathon's as M. */
export function trainingTarget({ target }: Pick<RaceGoal, "target">): Target {
  return target.racePaceM !== undefined && isSameDistance(target.racePaceM, MARATHON_M) ? { zone: "M" } : target;
}

export function racePrescription({ race, target }: RaceGoal, { pacing }: WorkoutSettings): Prescription {
  return prescriptionOf([{ role: "work", distanceM: race.distanceM, target }], pacing, {
    kind: "race",
    template: "race",
  });
}

/** A pace within this share of another feels the same. */
const SAME_PACE_SHARE = 0.02;

/** How much of a workout is at race pace, and its longest stretch of that. */
export function racePaceIn(
  steps: readonly Block[],
  aim: RaceGoal,
  { pacing }: WorkoutSettings,
): { totalM: number; pieceM: number } {
  const legs = profileOf(steps, pacing).legs.filter(
    ({ step, zone, distanceM, durationS }) =>
      (zone !== "E" || step.target?.pace !== undefined) &&
      durationS > LONGEST_STRIDE_S &&
      Math.abs(distanceM / durationS / aim.mPerS - 1) <= SAME_PACE_SHARE,
  );
  return { totalM: sum(legs, ({ distanceM }) => distanceM), pieceM: highest(legs, ({ distanceM }) => distanceM) };
}
