import { formatClock } from "../../../src/domain/format.ts";
import { interpolate, round } from "../../../src/domain/numbers.ts";
import type { RaceRequest } from "../../../src/domain/racing.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { MINUTE_S } from "../../../src/domain/units.ts";
import { altitudeLossShare, CONDITION_RULES, heatOf } from "../fitness/conditions.ts";
import { raceTimeS, vdotOf } from "../fitness/vdot.ts";
import { raceDayRules } from "./rules.ts";
import { flatEquivalentM, reliefOf, type Terrain } from "./terrain.ts";

/** What one condition multiplies the time by. */
interface Adjustment {
  rule: string;
  factor: number;
  why: string;
}

function forHeat({ conditions }: RaceRequest, timeS: number, situation: Situation): Adjustment | undefined {
  const heat = heatOf(conditions, situation);
  if (!heat) return undefined;
  const rule = raceDayRules(situation)["race-heat"];
  const exposure = [
    [rule.short_race_min, rule.short_race_multiple],
    [rule.full_from_min, 1],
    [rule.long_race_min, rule.long_race_multiple],
  ] as const;
  const share = heat.slowShare * interpolate(exposure, timeS / MINUTE_S);
  const { unknown_humidity_share } = situation.rules.numbers(CONDITION_RULES)["heat-pace"];
  const isAssumed = (conditions.dewPointC ?? conditions.humidityShare) === undefined;
  const assumed = isAssumed ? `, with ${Math.round(unknown_humidity_share * 100)}% humidity assumed` : "";
  const why = share > 0 ? `${round(share * 100, 1)}% slower from the start` : "cool enough";
  return { rule: "race-heat", factor: 1 + share, why: why + assumed };
}

function forAltitude(
  { conditions, distanceM }: RaceRequest,
  timeS: number,
  situation: Situation,
): Adjustment | undefined {
  if (conditions.altitudeM === undefined) return undefined;
  const vdot = vdotOf({ distanceM, durationS: timeS });
  const factor =
    raceTimeS(vdot * (1 - altitudeLossShare(conditions, situation)), distanceM) / raceTimeS(vdot, distanceM);
  return { rule: "altitude-pace", factor, why: `at ${situation.format.height(conditions.altitudeM)}, unacclimatised` };
}

function forHills({ distanceM, course }: RaceRequest, terrain: Terrain, { format }: Situation): Adjustment | undefined {
  if (terrain.slopes.length === 0) return undefined;
  const { upM, downM } = reliefOf(terrain, 0, distanceM);
  const rest = course && "hills" in course ? "; the rest is taken as flat" : "";
  return {
    rule: "race-hills",
    factor: flatEquivalentM(terrain, 0, distanceM) / distanceM,
    why: `${format.height(upM)} up and ${format.height(downM)} down at even effort${rest}`,
  };
}

/** The finish time in these conditions. Each line gives whole seconds, which lead from `baseS` to it exactly. */
export function adjust(
  baseS: number,
  request: RaceRequest,
  terrain: Terrain,
  situation: Situation,
): { finishS: number; lines: string[] } {
  const adjustments = [
    forHeat(request, baseS, situation),
    forAltitude(request, baseS, situation),
    forHills(request, terrain, situation),
  ].filter((adjustment) => adjustment !== undefined);
  let finishS = baseS;
  const lines = adjustments.map(({ rule, factor, why }) => {
    const addedS = Math.round(finishS * (factor - 1));
    finishS += addedS;
    return `${addedS < 0 ? "-" : "+"}${formatClock(Math.abs(addedS))} ${rule}: ${why}.`;
  });
  return { finishS, lines };
}
