import { type Message, message } from "../../text/message.ts";
import { addDays } from "../measures/calendar.ts";
import { highest, roundTo } from "../measures/numbers.ts";
import { HOUR_S, MINUTE_S } from "../measures/units.ts";
import type { RaceRequest } from "../ports/racing.ts";
import type { Situation } from "../situation.ts";
import type { Loading } from "./eating.ts";
import { STAGE_RULES } from "./rules.ts";
import type { TimedLeg } from "./timetable.ts";

/** The athlete's word, or the most that a long workout in this sport has recorded of late. */
export function rehearsedGPerH(
  { leg }: TimedLeg,
  { carbsGPerH }: RaceRequest,
  { activities, today, rules }: Situation,
): number | undefined {
  const rule = rules.numbers(STAGE_RULES)["fuel-by-leg"];
  const from = addDays(today, -7 * rule.rehearsed_weeks);
  const long = activities.filter(
    ({ sport, date, durationS }) => sport === leg.sport && date >= from && durationS >= rule.from_min * MINUTE_S,
  );
  return carbsGPerH ?? (highest(long, (one) => one.carbsGPerH ?? 0) || undefined);
}

export function needsFuel(raceS: number, { rules }: Situation): boolean {
  return raceS >= rules.numbers(STAGE_RULES)["fuel-by-leg"].from_min * MINUTE_S;
}

/** Rule fuel-by-leg. Undefined for a leg on which nobody eats. */
export function fuelOn(timed: TimedLeg, request: RaceRequest, situation: Situation): Message | undefined {
  const { fuelGPerH } = timed.leg;
  if (!fuelGPerH) return undefined;
  if (request.withoutFoodFigures) return message("stage.fuelPlainly");
  const rehearsed = rehearsedGPerH(timed, request, situation);
  const gPerH = Math.round(Math.min(rehearsed ?? fuelGPerH.low, fuelGPerH.high));
  const gelG = request.gelG ?? situation.rules.numbers(STAGE_RULES)["fuel-by-leg"].gel_g;
  const totalG = (gPerH * timed.time.timeS) / HOUR_S;
  const little = gPerH < fuelGPerH.low ? [message("stage.fuelLittle", { least: fuelGPerH.low })] : [];
  if (totalG < gelG / 2) return little[0] ?? message("stage.drinkOnly");
  if (totalG < gelG * 1.5) return little[0] ?? message("stage.fuelOnce", { gelG });
  return message("stage.fuel", {
    gPerH,
    isRehearsed: rehearsed !== undefined,
    totalG: timed.paced.time && roundTo(totalG, 10),
    gelG,
    every: { durationS: (gelG / gPerH) * HOUR_S },
    little: little[0],
  });
}

export function loadingFor(raceS: number, { rules }: Situation): Loading {
  const rule = rules.numbers(STAGE_RULES)["fuel-by-leg"];
  if (raceS >= rule.long_loading_from_min * MINUTE_S) return "marathon";
  return raceS >= rule.loading_from_min * MINUTE_S ? "other" : "none";
}
