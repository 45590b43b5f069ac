import type { Race } from "../../../src/domain/athlete/goal.ts";
import { clamp } from "../../../src/domain/measures/numbers.ts";
import { KM_M } from "../../../src/domain/measures/units.ts";
import type { Realism } from "../../../src/domain/racing/forecast.ts";
import { isHalfOrLonger } from "../allowances.ts";
import { preparationNeeded } from "../checks/race-approach.ts";
import { raceLengthOf } from "../race-calendar.ts";
import type { RaceNeeds } from "../racing/needs.ts";
import { raceNeeds } from "../racing/needs.ts";
import type { WorkoutSettings } from "../workouts/settings.ts";
import { minutes } from "../workouts/settings.ts";
import type { Planner } from "./planner.ts";
import type { RaceGoal } from "./race-goal.ts";

/** Where a build-up is heading. A wish is pursued within the aims; a need may go past them, up to the limits. */
export interface Targets {
  wishWeekM: number;
  needWeekM: number;
  wishLongM: number;
  needLongM: number;
  /** What each of the last three full weeks' long runs should reach. */
  needThriceM: number;
}

/** Rounding and time caps lose a little, so a need is aimed at with room to spare. */
const NEED_MARGIN = 1.05;
/** A week is about twice its long run, at the least. */
const LEAST_WEEK_OF_LONG_RUN = 1.9;

function wishLongM(race: Race | undefined, weekM: number, { rules, settings }: Planner): number {
  const event = race && raceLengthOf(race.distanceM);
  const rule = rules["long-run-cap"];
  const inTime = (aimMin: number): number => minutes(aimMin) * settings.pacing.mPerS.E;
  if (event === "marathon")
    return Math.min(
      Math.max(rule.marathon_aim_km * KM_M, weekM * 0.28),
      (rule.marathon_km - 1) * KM_M,
      inTime(rule.marathon_aim_min),
    );
  if (event === "half")
    return Math.min(
      clamp(weekM * 0.36, Math.min(race?.distanceM ?? 0, rule.half_aim_km * KM_M), rule.half_aim_km * KM_M),
      inTime(rule.aim_min),
    );
  // At high volume a quarter of the week outlasts the usual aim, and is still the only run that is long.
  return Math.min(
    weekM * 0.4,
    rule.half_aim_km * KM_M,
    clamp(weekM / 4, inTime(rule.short_race_aim_min), inTime(rule.aim_min)),
  );
}

/** The share by which volume grows to the peak (rules peak-volume and ambition). */
export function growthShare(
  { isLongRace, realism }: { isLongRace: boolean; realism?: Realism },
  fromM: number,
  loadingWeeks: number,
  planner: Planner,
): number {
  const { rules, ambition, isMaster } = planner;
  const [rule, bold] = [rules["peak-volume"], rules.ambition];
  const isAmbitious = ambition === "ambitious";
  const [perWeek, most, topKm] = isAmbitious
    ? [bold.growth_per_week_share, bold.most_growth_share, bold.top_km]
    : [rule.growth_per_week_share, rule.most_growth_share, rule.top_km];
  const headroom = clamp((topKm - fromM / KM_M) / (topKm - rule.full_growth_below_km), 0, 1);
  const longBuild = clamp(loadingWeeks / rule.long_build_weeks - 1, 0, 1) * rule.long_build_share;
  const forGoal =
    realism === "well within reach" ? bold.easy_goal_share : realism === "a stretch" ? bold.stretch_goal_multiple : 1;
  const appetite =
    (isMaster && !isAmbitious ? rule.masters_share : 1) *
    (isLongRace ? 1 : rule.short_race_share) *
    (isAmbitious ? 1 : ambition === "gentle" ? bold.gentle_share : forGoal);
  return (Math.min(most, perWeek * loadingWeeks) + longBuild) * headroom * appetite;
}

/** A little over a round figure, so that rounding to whole kilometres or miles does not fall short of it. */
function roundedUpM(distanceKm: number, { unitM }: WorkoutSettings): number {
  return Math.ceil((distanceKm * KM_M) / unitM - 1e-6) * unitM;
}

/** What the readiness test will ask, so that a plan done as written passes it. */
export function readinessNeeds(
  { race, mPerS }: RaceGoal,
  { settings: { pacing }, ambition, situation }: Planner,
): RaceNeeds {
  const { distanceM, targetTimeS } = race;
  const hasTimeGoal = targetTimeS !== undefined && pacing.measured;
  return raceNeeds(
    { distanceM, timeS: distanceM / mPerS, easyMPerS: pacing.mPerS.E, hasTimeGoal, ambition },
    situation,
  );
}

/** What the race needs of the long run and the week (rule enough-preparation). */
function needsOf(
  aim: RaceGoal | undefined,
  { fromM, grownM }: { fromM: number; grownM: number },
  planner: Planner,
): Pick<Targets, "needLongM" | "needThriceM" | "needWeekM"> {
  const { rules, settings, log, ambition } = planner;
  if (!aim) return { needLongM: 0, needThriceM: 0, needWeekM: 0 };
  const { distanceM } = aim.race;
  const ready = readinessNeeds(aim, planner);
  // A fast target never justifies a leap in volume. The preview says when the week stays short of it.
  const readyWeekM = Math.min(
    ready.weekM,
    Math.max(grownM, ambition === "gentle" ? 0 : fromM * (1 + rules["peak-volume"].most_growth_share)),
  );
  const readyRunM = roundedUpM(ready.longestM / KM_M, settings);
  const least = preparationNeeded(distanceM, settings);
  if (!least) {
    const needLongM = log.recent.beginner ? 0 : readyRunM;
    return {
      needLongM,
      needThriceM: 0,
      needWeekM: log.recent.beginner ? 0 : Math.max(readyWeekM, LEAST_WEEK_OF_LONG_RUN * needLongM) * NEED_MARGIN,
    };
  }
  const [rule, cap] = [rules["enough-preparation"], rules["long-run-cap"]];
  const inTime = (mostMin: number): number => minutes(mostMin) * settings.pacing.mPerS.E;
  const isMarathon = aim.length === "marathon";
  const hasBase = !log.recent.beginner && fromM >= rule.half_better_from_km * KM_M;
  const betterM = isMarathon
    ? roundedUpM(rule.marathon_better_run_km, settings)
    : Math.min(hasBase ? roundedUpM(rule.half_better_run_km, settings) : 0, inTime(cap.aim_min));
  const needLongM = Math.min(Math.max(least.runM, betterM, readyRunM), inTime(cap.limit_min));
  const betterWeekM = isMarathon || log.recent.beginner ? 0 : rule.half_better_week_km * KM_M;
  return {
    needLongM,
    needThriceM:
      isMarathon && needLongM >= least.runM ? Math.min(needLongM, roundedUpM(rule.marathon_run_km, settings)) : 0,
    needWeekM: Math.max(least.weekM, readyWeekM, betterWeekM, LEAST_WEEK_OF_LONG_RUN * needLongM) * NEED_MARGIN,
  };
}

export function targetsFor(aim: RaceGoal | undefined, fromM: number, loadingWeeks: number, planner: Planner): Targets {
  const { rules, settings, situation, log } = planner;
  const { maxWeeklyM = Infinity, wantedRunsPerWeek = 0 } = situation.athlete;
  const rule = rules["peak-volume"];
  const isShort = aim?.length === "five-k" || aim?.length === "mile";
  const usualM = aim && !log.recent.beginner ? (isShort ? rule.five_k_km : rule.ten_k_km) * KM_M : 0;
  const forRunsM = (wantedRunsPerWeek + 1) * minutes(rules["run-frequency"].shortest_run_min) * settings.pacing.mPerS.E;
  const isLongRace = aim ? isHalfOrLonger(aim.race.distanceM) : planner.focus === "endurance";
  const grownM = fromM * (1 + growthShare({ isLongRace, realism: aim?.realism }, fromM, loadingWeeks, planner));
  const needs = needsOf(aim, { fromM, grownM }, planner);
  const wishWeekM = Math.min(maxWeeklyM, Math.max(grownM, needs.needWeekM, usualM, wantedRunsPerWeek ? forRunsM : 0));
  return {
    ...needs,
    wishWeekM,
    needWeekM: Math.min(maxWeeklyM, needs.needWeekM),
    wishLongM: Math.max(wishLongM(aim?.race, wishWeekM, planner), needs.needLongM),
  };
}
