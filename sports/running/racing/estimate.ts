import type { Contest, Supposition } from "../../../src/domain/racing.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { type Prediction, predict, REFERENCE_WEEKLY_M, sourceOf, weightOf } from "../fitness/prediction.ts";
import { runningRules } from "../rules.ts";
import { type BuildUp, type LongRunCorrection, longRunCorrection } from "./build-up.ts";
import type { Result } from "./recent-races.ts";
import { raceDayRules } from "./rules.ts";

/** What a forecast is made from. */
export interface Grounds extends Pick<Supposition, "weeklyM"> {
  results: readonly Result[];
  buildUp: BuildUp;
}

export interface Estimate extends Prediction {
  /** The one or two results that count, with each one's share of the say. */
  used: { result: Result; share: number }[];
  longRuns?: LongRunCorrection;
}

const MOST_RACES = 2;

/** Undefined with no result. `Grounds.weeklyM` is a supposed volume, of whose long runs the record says nothing. */
export function estimateOf(contest: Contest, grounds: Grounds, situation: Situation): Estimate | undefined {
  const { distanceM } = contest;
  const rule = raceDayRules(situation)["race-forecast"];
  const chosen = grounds.results
    .map((result) => {
      const source = sourceOf(result.vdot, result.distanceM, distanceM, result.freshness);
      return { result, source, weight: weightOf(source, distanceM) };
    })
    .toSorted((a, b) => b.weight - a.weight)
    .slice(0, MOST_RACES);
  const [first, second] = chosen;
  if (!first) return undefined;

  const weeklyM = grounds.weeklyM ?? grounds.buildUp.weeklyM;
  const sources = chosen.map(({ source }) => source);
  const { timeS, lowS, highS } = predict(sources, distanceM, weeklyM ?? REFERENCE_WEEKLY_M);
  const longRuns = grounds.weeklyM === undefined ? longRunCorrection(contest, grounds.buildUp, situation) : undefined;
  const slower = 1 + (longRuns?.share ?? 0);
  const wider = weeklyM === undefined ? 1 + rule.unknown_volume_wider_share : 1;
  const inReserve = first.result.kind === "training" ? rule.training_faster_share : 0;
  const endOfRange = (endS: number): number => timeS * slower * (endS / timeS) ** wider;
  return {
    timeS: Math.round(timeS * slower),
    lowS: Math.round(endOfRange(lowS) * (1 - inReserve)),
    highS: Math.round(endOfRange(highS)),
    used: chosen.map(({ result, weight }) => ({ result, share: weight / (first.weight + (second?.weight ?? 0)) })),
    longRuns,
  };
}

export type Realism = "well within reach" | "realistic" | "a stretch" | "unrealistic";

export function realismOf(targetS: number, { timeS, lowS, highS }: Prediction, situation: Situation): Realism {
  const { stretch_share, unrealistic_share } = runningRules(situation)["goal-realism"];
  if (targetS < Math.min(lowS, timeS * (1 - unrealistic_share))) return "unrealistic";
  if (targetS > highS) return "well within reach";
  return targetS < Math.max(lowS, timeS * (1 - stretch_share)) ? "a stretch" : "realistic";
}

export function isAmbitious(realism: Realism): boolean {
  return realism === "a stretch" || realism === "unrealistic";
}
