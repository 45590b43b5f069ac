import { type Day, daysBetween } from "../../../../src/domain/measures/calendar.ts";
import { effortM } from "../../../../src/domain/measures/grade.ts";
import { maxBy } from "../../../../src/domain/measures/numbers.ts";
import { KM_M, MARATHON_M } from "../../../../src/domain/measures/units.ts";
import type { Contest, Supposition, Surface } from "../../../../src/domain/ports/racing.ts";
import type { Situation } from "../../../../src/domain/situation.ts";
import { runsOf } from "../../fitness/evidence.ts";
import { estimateOf } from "../../racing/estimate.ts";
import { groundsOf } from "../../racing/grounds.ts";
import { type Calibration, calibrationOf } from "./calibration.ts";
import { trailRacingRules } from "./rules.ts";

/** The performance that a finish time is scaled from. */
export interface Anchor {
  source: "race" | "supposed" | "forecast";
  distanceM: number;
  ascentM?: number | undefined;
  durationS: number;
  isTrail: boolean;
  date?: Day;
}

export interface FinishTime {
  /** Stops included, in fair weather and at low altitude. */
  timeS: number;
  lowS: number;
  highS: number;
  anchor: Anchor;
  /** What the ground underfoot multiplies the time by. */
  terrainMultiple: number;
  /** Absent for a road ultra, and when a trail race is the anchor. */
  calibration?: Calibration | undefined;
}

/** A trail race with no climb on record has no km-effort, and would read as a very slow flat one. */
function recentRaces(situation: Situation): Anchor[] {
  const rules = trailRacingRules(situation);
  return runsOf(situation).flatMap(({ race, paceIgnored, date, distanceM, ascentM, terrain, ...run }): Anchor[] => {
    if (!race || run.leg?.isRace || paceIgnored || !distanceM || run.durationS === 0) return [];
    if (daysBetween(date, situation.today) > rules["trail-finish-time"].race_within_days) return [];
    if (terrain === "trail" && ascentM === undefined) return [];
    const isHilly = ((ascentM ?? 0) / distanceM) * KM_M >= rules["trail-calibration"].hilly_m_per_km;
    // The race clock runs through the aid stations.
    const durationS = Math.max(run.durationS, run.elapsedS ?? 0);
    const isTrail = terrain === "trail" || isHilly;
    // A road race's undulations are in every road time.
    return [{ source: "race", distanceM, ascentM: isTrail ? ascentM : undefined, durationS, isTrail, date }];
  });
}

function anchorFor(contest: Contest, situation: Situation, supposing: Supposition): Anchor | undefined {
  const roadM = Math.min(effortM(contest), MARATHON_M);
  const races =
    supposing.results?.map((result): Anchor => ({ ...result, source: "supposed", isTrail: false })) ??
    recentRaces(situation);
  const longest = maxBy(races.toReversed(), effortM);
  const leastM = roadM * trailRacingRules(situation)["trail-finish-time"].least_race_share;
  // The road forecast carries a road result to another road distance better than one exponent does.
  const saysMore = longest && effortM(longest) >= (longest.isTrail ? leastM : MARATHON_M * 0.99);
  if (saysMore && (longest.isTrail || effortM(contest) >= MARATHON_M)) return longest;
  const road = estimateOf({ distanceM: roadM, date: contest.date }, groundsOf(situation, supposing), situation);
  return road ? { source: "forecast", distanceM: roadM, durationS: road.timeS, isTrail: false } : longest;
}

export function surfaceShare(surface: Surface | undefined, situation: Situation): number {
  return trailRacingRules(situation)["trail-terrain"][`${surface ?? "singletrack"}_share`];
}

/** Rule trail-finish-time, for a trail race or a road ultra. Undefined with no evidence. */
export function finishTimeOf(
  contest: Contest,
  isTrail: boolean,
  situation: Situation,
  supposing: Supposition = {},
): FinishTime | undefined {
  const anchor = anchorFor(contest, situation, supposing);
  if (!anchor) return undefined;
  const rule = trailRacingRules(situation)["trail-finish-time"];
  const calibration = isTrail && !anchor.isTrail && !supposing.results ? calibrationOf(situation) : undefined;
  const usual = 1 + surfaceShare(undefined, situation);
  const surface = isTrail ? (1 + surfaceShare(contest.surface, situation)) / usual : 1;
  // A trail result has its terrain in it. It earns no credit on the road, where nothing breaks up the pounding.
  const terrainMultiple = surface * (isTrail && !anchor.isTrail ? (calibration?.multiple ?? usual) : 1);
  const timeS = anchor.durationS * (effortM(contest) / effortM(anchor)) ** rule.exponent * terrainMultiple;
  return {
    timeS: Math.round(timeS),
    lowS: Math.round(timeS * rule.low_multiple),
    highS: Math.round(timeS * rule.high_multiple),
    anchor,
    terrainMultiple,
    calibration,
  };
}
