import { isWithin } from "../../../src/domain/calendar.ts";
import { formatDuration } from "../../../src/domain/format.ts";
import { maxBy, range } from "../../../src/domain/numbers.ts";
import type { Fuelling, RaceRequest } from "../../../src/domain/racing.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { HOUR_S, MINUTE_S } from "../../../src/domain/units.ts";
import { isHalfOrLonger } from "../allowances.ts";
import { runsOf } from "../fitness/evidence.ts";
import type { BuildUp } from "./build-up.ts";
import { raceDayRules } from "./rules.ts";
import type { Schedule } from "./splits.ts";

export interface Timing extends Pick<Schedule, "placeAtM"> {
  finishS: number;
}

interface Rehearsed {
  gPerH: number;
  source: string;
}

const DRINK = "Drink to thirst, never more, and try nothing new.";
const ASK =
  "How many grams of carbohydrate an hour have they taken on long runs without stomach trouble? Answer with carbs_per_hour and gel_size.";

function rehearsedBy({ carbsGPerH }: RaceRequest, { window }: BuildUp, situation: Situation): Rehearsed | undefined {
  if (carbsGPerH !== undefined) return { gPerH: carbsGPerH, source: "by their word" };
  const { from_min } = raceDayRules(situation)["race-fuel"];
  const fuelled = runsOf(situation).filter(
    (run) => run.carbsGPerH !== undefined && run.durationS >= from_min * MINUTE_S && isWithin(run.date, window),
  );
  const most = maxBy(fuelled.toReversed(), (run) => run.carbsGPerH ?? 0);
  return most && { gPerH: most.carbsGPerH ?? 0, source: `on ${most.date}` };
}

/** Never closer together than the rate allows, nor more in all. */
function gelTimesS(gPerH: number, gelG: number, finishS: number, situation: Situation): number[] {
  const rule = raceDayRules(situation)["race-fuel"];
  const everyS = Math.ceil((60 * gelG) / gPerH) * MINUTE_S;
  const firstS = Math.min(everyS, rule.first_by_min * MINUTE_S);
  return range(Math.floor((gPerH * finishS) / HOUR_S / gelG))
    .map((index) => firstS + index * everyS)
    .filter((atS) => atS <= finishS - rule.last_before_min * MINUTE_S);
}

/** Only ever what the athlete has rehearsed. `timing` is absent when the race has no pace. */
export function fuellingFor(
  request: RaceRequest,
  timing: Timing | undefined,
  buildUp: BuildUp,
  situation: Situation,
): Fuelling & { question?: string } {
  const rule = raceDayRules(situation)["race-fuel"];
  const say = (advice: string, gels: string[] = []): Fuelling => ({ advice: `race-fuel: ${advice} ${DRINK}`, gels });
  const isShort = timing ? timing.finishS < rule.from_min * MINUTE_S : !isHalfOrLonger(request.distanceM);
  if (isShort) return say(`A race under ${formatDuration(rule.from_min * MINUTE_S)} needs no fuel on the way.`);
  const rehearsed = rehearsedBy(request, buildUp, situation);
  if (!rehearsed) return { ...say("No rehearsed fuelling is known, so none is scheduled."), question: ASK };

  const isLong = (timing?.finishS ?? 0) > rule.long_from_min * MINUTE_S;
  const gPerH = Math.round(Math.min(rehearsed.gPerH, isLong ? rule.long_most_g_per_h : rule.most_g_per_h));
  const amount =
    gPerH < Math.round(rehearsed.gPerH)
      ? `${gPerH}g of carbohydrate an hour is enough here, within what was rehearsed`
      : `${gPerH}g of carbohydrate an hour, as rehearsed (${rehearsed.source})`;
  const isLittle = gPerH < rule.least_g_per_h;
  const little = isLittle
    ? ` That is under the usual ${rule.least_g_per_h} to ${rule.most_g_per_h}g, so a late fade is likelier. Raise it on a long run, not in the race.`
    : "";
  const gelG = request.gelG ?? rule.gel_g;
  const timesS = timing && gPerH > 0 ? gelTimesS(gPerH, gelG, timing.finishS, situation) : [];
  if (!timing || timesS.length === 0) return say(`${amount}.${little}`);
  const size = `${gelG}g of carbohydrate${request.gelG === undefined ? " (assumed; gel_size changes it)" : ""}`;
  return say(
    `${amount}: ${timesS.length} x ${size}, each with water. Sports drink counts towards it.${little}`,
    timesS.map((atS) => `${formatDuration(atS)} at ${situation.format.distance(timing.placeAtM(atS))}`),
  );
}
