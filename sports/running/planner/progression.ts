import { addDays, daysBetween } from "../../../src/domain/calendar.ts";
import type { Race } from "../../../src/domain/goal.ts";
import { clamp, highest } from "../../../src/domain/numbers.ts";
import { KM_M } from "../../../src/domain/units.ts";
import { type Allowance, blockAllowanceM, cutbackLineM, growthAllowanceM, startAllowanceM } from "../allowances.ts";
import { preparationNeeded } from "../checks/race-approach.ts";
import { minutes } from "../workouts/kit.ts";
import { eventOf } from "./blocks.ts";
import type { OutlineWeek } from "./outline.ts";
import type { Planner } from "./planner.ts";

/** Where a build-up is heading. A wish is pursued within the aims; a need may go past them, up to the limits. */
export interface Targets {
  wishWeekM: number;
  needWeekM: number;
  wishLongM: number;
  needLongM: number;
}

/** Rounding and time caps lose a little, so a need is aimed at with room to spare. */
const NEED_MARGIN = 1.05;
/** Below this volume an athlete takes the whole of the growth; it fades to none at the top volume. */
const FULL_GROWTH_BELOW_M = 35 * KM_M;
const MASTERS_GROWTH_SHARE = 0.75;
const SHORT_RACE_GROWTH_SHARE = 0.7;

function wishLongM(race: Race | undefined, weekM: number, { rules, kit }: Planner): number {
  const event = race && eventOf(race.distanceM);
  const rule = rules["long-run-cap"];
  const inTime = (aimMin: number): number => minutes(aimMin) * kit.pacing.mPerS.E;
  if (event === "marathon")
    return Math.min(
      Math.max(rule.marathon_aim_km * KM_M, weekM * 0.28),
      (rule.marathon_km - 1) * KM_M,
      inTime(rule.marathon_aim_min),
    );
  if (event === "half")
    return Math.min(
      clamp(weekM * 0.36, Math.max(18 * KM_M, 0.8 * (race?.distanceM ?? 0)), rule.half_aim_km * KM_M),
      inTime(rule.aim_min),
    );
  // At high volume a quarter of the week outlasts the usual aim, and is still the only run that is long.
  return Math.min(
    weekM * 0.4,
    rule.half_aim_km * KM_M,
    clamp(weekM / 4, inTime(rule.short_race_aim_min), inTime(rule.aim_min)),
  );
}

export function targetsFor(race: Race | undefined, fromM: number, loadingWeeks: number, planner: Planner): Targets {
  const { rules, kit, situation } = planner;
  const rule = rules["peak-volume"];
  const event = race && eventOf(race.distanceM);
  const needed = race && preparationNeeded(race.distanceM, kit);
  const inTime = (mostMin: number): number => minutes(mostMin) * kit.pacing.mPerS.E;

  const betterLongM =
    event === "marathon"
      ? Math.min(
          rules["enough-preparation"].marathon_better_run_km * KM_M,
          inTime(rules["long-run-cap"].marathon_aim_min),
        )
      : 0;
  const needLongM = Math.min(Math.max(needed?.runM ?? 0, betterLongM), inTime(rules["long-run-cap"].limit_min));
  const needWeekM = Math.max(needed?.weekM ?? 0, 2 * needLongM) * NEED_MARGIN;

  const topM = rule.top_km * KM_M;
  const headroom = clamp((topM - fromM) / (topM - FULL_GROWTH_BELOW_M), 0, 1);
  const appetite =
    (planner.isMaster ? MASTERS_GROWTH_SHARE : 1) *
    (needed || (!race && planner.focus === "endurance") ? 1 : SHORT_RACE_GROWTH_SHARE);
  const growth = Math.min(rule.most_growth_share, rule.growth_per_week_share * loadingWeeks) * headroom * appetite;
  const usualM =
    race && !planner.log.recent.beginner
      ? (event === "five-k" || event === "mile" ? rule.five_k_km : rule.ten_k_km) * KM_M
      : 0;
  const ceilingM = situation.athlete.maxWeeklyM ?? Infinity;
  const wishWeekM = Math.min(ceilingM, Math.max(fromM * (1 + growth), needWeekM, usualM));
  return {
    wishWeekM,
    needWeekM: Math.min(ceilingM, needWeekM),
    wishLongM: Math.max(wishLongM(race, wishWeekM, planner), needLongM),
    needLongM,
  };
}

/** The tightest of the rules on a week's volume. */
export function weekAllowanceM(weekStart: string, planner: Planner): Allowance {
  const { log, rules, situation } = planner;
  const growth = growthAllowanceM(log.highestWeekM(weekStart, 4), rules);
  const isFirst = daysBetween(planner.start, weekStart) < 7 && !log.recent.beginner;
  const all = [
    growth,
    blockAllowanceM(log, weekStart, rules),
    ...(isFirst ? [startAllowanceM(log.recent.usualWeeklyM, rules)] : []),
  ];
  const least = (line: "aim" | "limit"): number =>
    Math.min(situation.athlete.maxWeeklyM ?? Infinity, ...all.map((one) => one[line]));
  return { from: growth.from, aim: least("aim"), limit: least("limit") };
}

/** A test or a club workout does not shrink with its week, which must still count as a cutback. */
export function cutbackMostM(weekStart: string, { log, rules }: Planner): number {
  return cutbackLineM(log, weekStart, rules) || Infinity;
}

/** Even a need is not chased faster than this: the limits are for rare weeks, not for every week. */
const FASTEST_WEEK_GROWTH = { share: 0.15, leastM: 4 * KM_M };
const FASTEST_LONG_GROWTH = { share: 0.15, leastM: 2 * KM_M };
/** The peak is reached with this many full weeks to go, and held. */
const WEEKS_AT_PEAK = 2;

/** The next full week's volume, on an even climb from `levelM` to the peak. */
export function nextLevelM(levelM: number, week: OutlineWeek, targets: Targets, planner: Planner): number {
  const allowance = weekAllowanceM(week.start, planner);
  const climb = (fromM: number, toM: number, steps: number): number =>
    fromM * Math.max(1, toM / fromM) ** (1 / Math.max(1, steps));
  const isFirst = daysBetween(planner.start, week.start) < 4;
  const wishedM = isFirst ? levelM : climb(levelM, targets.wishWeekM, week.loadingLeft - WEEKS_AT_PEAK + 1);
  const reachedM = Math.min(allowance.from, targets.needWeekM);
  const fastestM = reachedM + Math.max(FASTEST_WEEK_GROWTH.leastM, FASTEST_WEEK_GROWTH.share * reachedM);
  const neededM =
    isFirst || reachedM === 0 ? 0 : Math.min(climb(reachedM, targets.needWeekM, week.loadingLeft - 1), fastestM);
  return Math.max(Math.min(wishedM, allowance.aim), Math.min(neededM, allowance.limit));
}

/** The longest run in training, since one race does not make its distance a habit. */
export function longestLatelyM(weekStart: string, { log, rules }: Planner): number {
  const lately = { from: addDays(weekStart, 6 - rules["single-run-spike"].window_days), to: addDays(weekStart, 6) };
  const trainingM = highest(log.between(lately), (run) => (run.race ? 0 : run.distanceM));
  const unrecorded = log.recent.unrecordedLongest;
  return Math.max(trainingM, unrecorded && unrecorded.date >= lately.from ? unrecorded.distanceM : 0);
}

/** The longest runs are saved for the weeks that are nearest to the race. */
const SHARE_OF_LONGEST_BY_PHASE: Partial<Record<OutlineWeek["phase"], number>> = { base: 0.75, build: 0.9 };

/** Someone who already runs this far can do so every week. */
const ALWAYS_SUSTAINABLE_LONG_M = 22 * KM_M;

/** The next long run, with `steps` more chances to lengthen it before the taper. */
export function nextLongM(
  week: OutlineWeek,
  steps: number,
  targets: Targets,
  planner: Planner,
): { aboutM: number; isNeeded: boolean } {
  const rule = planner.rules["single-run-spike"];
  const longestM = longestLatelyM(week.start, planner);
  const towards = (toM: number, count: number): number => longestM + Math.max(0, toM - longestM) / Math.max(1, count);
  const aimM = longestM + Math.max(rule.least_km * KM_M, rule.aim_share * longestM);
  const heldBackM = targets.wishLongM * (targets.needLongM > 0 ? (SHARE_OF_LONGEST_BY_PHASE[week.phase] ?? 1) : 1);
  const phaseCapM = Math.max(heldBackM, Math.min(longestM, targets.wishLongM, ALWAYS_SUSTAINABLE_LONG_M));
  const wishedM = Math.min(towards(targets.wishLongM, steps - WEEKS_AT_PEAK + 1), aimM, phaseCapM);
  const fastestM = longestM + Math.max(FASTEST_LONG_GROWTH.leastM, FASTEST_LONG_GROWTH.share * longestM);
  const neededM = longestM < targets.needLongM ? Math.min(towards(targets.needLongM, steps - 1), fastestM) : 0;
  const isNeeded = neededM > 0 && (neededM > aimM || steps <= WEEKS_AT_PEAK);
  return { aboutM: Math.max(wishedM, neededM), isNeeded };
}
