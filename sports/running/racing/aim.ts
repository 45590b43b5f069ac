import type { RaceRequest } from "../../../src/domain/ports/racing.ts";
import { isAmbitious } from "../../../src/domain/racing/forecast.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { type Message, message } from "../../../src/text/message.ts";
import type { Reason } from "../../../src/text/reasons.ts";
import type { Prediction } from "../fitness/prediction.ts";
import { realismOf } from "./estimate.ts";

/** The time to pace for on an average day, before the conditions. */
export interface Aim {
  timeS: number;
  basis: Reason;
  caution?: Message;
}

/** The time to pace for is based on the forecast, and not on the target alone. */
export function aimOf(
  { targetTimeS, insist }: Pick<RaceRequest, "targetTimeS" | "insist">,
  estimate: Prediction | undefined,
  situation: Situation,
): Aim | undefined {
  if (targetTimeS === undefined)
    return estimate && { timeS: estimate.timeS, basis: { rule: "race-pacing", text: message("race.byForecast") } };
  const timeS = Math.round(targetTimeS);
  const target = { clockS: timeS };
  if (!estimate) {
    const caution = message("race.targetUnproven");
    return { timeS, basis: { rule: "race-pacing", text: message("race.targetUnjudged", { target }) }, caution };
  }
  const realism = realismOf(timeS, estimate, situation);
  const rule = "goal-realism";
  const judged = message("race.realism", { target, realism: realism.replaceAll(" ", "_") });
  if (!isAmbitious(realism)) return { timeS, basis: { rule, text: message("race.byTarget", { judged }) } };
  if (insist) {
    const caution = message("race.fastStart", { forecast: { clockS: estimate.timeS } });
    return { timeS, basis: { rule, text: message("race.byInsistence", { judged }) }, caution };
  }
  return {
    timeS: estimate.timeS,
    basis: { rule, text: message("race.forecastInstead", { judged }) },
  };
}
