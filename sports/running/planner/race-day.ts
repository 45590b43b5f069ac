import { daysBetween } from "../../../src/domain/calendar.ts";
import { formatClock, formatCount } from "../../../src/domain/format.ts";
import type { Race } from "../../../src/domain/goal.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { KM_M, unitLengthM } from "../../../src/domain/units.ts";
import type { Session, Target } from "../../../src/domain/workout.ts";
import { isMarathonLength } from "../allowances.ts";
import { predictedRangeS, type Realism, realismOf } from "../fitness/prediction.ts";
import { goalRaces } from "../race-calendar.ts";
import type { Kit } from "../workouts/kit.ts";
import { sessionOf } from "../workouts/session.ts";

function predictedS({ distanceM }: Race, { pacing }: Kit): number {
  return distanceM / pacing.raceMPerS(distanceM);
}

function isAmbitious(realism: Realism): boolean {
  return realism === "a stretch" || realism === "unrealistic";
}

/** The goal pace is used only when current fitness can bear it. */
export function raceSession(race: Race, isBeginner: boolean, kit: Kit, { format }: Situation): Session {
  const { distanceM, targetTimeS } = race;
  const isBearable =
    targetTimeS !== undefined &&
    kit.pacing.measured &&
    !isAmbitious(realismOf(targetTimeS, predictedS(race, kit), kit.rules));
  const unitKm = unitLengthM(format.units) / KM_M;
  const goalSPerKm = isBearable ? Math.round((targetTimeS / distanceM) * KM_M * unitKm) / unitKm : undefined;
  const atFitness: Target = isBeginner ? { zone: "E" } : { racePaceM: distanceM };
  const target = goalSPerKm === undefined ? atFitness : { pace: { fastSPerKm: goalSPerKm, slowSPerKm: goalSPerKm } };
  return sessionOf([{ role: "work", distanceM, target }], kit.pacing, { kind: "race", template: "race" });
}

const LEAST_DAYS_BETWEEN_MARATHONS = 84;

/** What each race's target is worth at today's fitness, and what racing twice costs. */
export function raceOutlook(races: readonly Race[], kit: Kit): { assumptions: string[]; cautions: string[] } {
  const [assumptions, cautions]: [string[], string[]] = [[], []];
  for (const race of races) {
    if (!kit.pacing.measured) {
      if (race.targetTimeS)
        cautions.push(
          `${race.name}: the target of ${formatClock(race.targetTimeS)} cannot be judged without a race or test.`,
        );
      continue;
    }
    const timeS = predictedS(race, kit);
    const { lowS, highS } = predictedRangeS(timeS, kit.rules);
    const forecast = `${race.name}: today's fitness is worth about ${formatClock(timeS)} (${formatClock(lowS)} to ${formatClock(highS)})`;
    const realism = race.targetTimeS && realismOf(race.targetTimeS, timeS, kit.rules);
    const verdict = race.targetTimeS
      ? `${forecast}, so ${formatClock(race.targetTimeS)} is ${realism}.`
      : `${forecast}.`;
    if (!realism || !isAmbitious(realism)) assumptions.push(verdict);
    else
      cautions.push(
        `${verdict} Training goes by current fitness. Aim near ${formatClock(timeS)} until a race or test shows more, or choose a later race (rule goal-realism).`,
      );
  }
  const goals = goalRaces(races);
  for (const [index, race] of goals.entries()) {
    const previous = goals[index - 1];
    const days = previous ? daysBetween(previous.date, race.date) : Infinity;
    if (
      previous &&
      isMarathonLength(previous.distanceM) &&
      days < LEAST_DAYS_BETWEEN_MARATHONS &&
      race.distanceM >= previous.distanceM / 2
    ) {
      cautions.push(
        `${race.name} comes ${formatCount(Math.round(days / 7), "week")} after ${previous.name}. Recovery and taper leave little or no training between them, so expect it to be slower and harder on the legs. Twelve weeks or more would allow a real build-up (rule race-recovery).`,
      );
    }
  }
  return { assumptions, cautions };
}
