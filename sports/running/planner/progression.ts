import { weekCapIn } from "../../../src/domain/athlete/health/restriction.ts";
import { addDays, daysBetween, weekFrom } from "../../../src/domain/measures/calendar.ts";
import { highest } from "../../../src/domain/measures/numbers.ts";
import { KM_M } from "../../../src/domain/measures/units.ts";
import type { OutlineWeek } from "../../../src/domain/ports/schedule.ts";
import { type Allowance, blockAllowanceM, cutbackLineM, growthAllowanceM, startAllowanceM } from "../allowances.ts";
import { lastStepOfWeek, returnInWeek, returnWeekM } from "../history/returns.ts";
import type { Planner } from "./planner.ts";
import type { Targets } from "./targets.ts";

/** The tightest of the rules on a week's volume. */
function weekAllowanceM(weekStart: string, planner: Planner): Allowance {
  const { log, rules, situation } = planner;
  const growth = growthAllowanceM(log.highestWeekM(weekStart, 4), rules);
  const isFirst = daysBetween(planner.resumes?.startDate ?? planner.start, weekStart) < 7 && !log.recent.beginner;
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
function cutbackMostM(weekStart: string, { log, rules }: Planner): number {
  return cutbackLineM(log, weekStart, rules) || Infinity;
}

/** The most that a week may hold, by every rule. */
export function mostWeekM({ start, cutback }: OutlineWeek, planner: Planner): number {
  const { returns, restrictions, situation } = planner;
  const back = returnInWeek(start, returns);
  return Math.min(
    back ? returnWeekM(start, back, situation) : weekAllowanceM(start, planner).limit,
    lastStepOfWeek(start, returns, situation)?.mostM ?? Infinity,
    weekCapIn(weekFrom(start), restrictions)?.mostWeekM ?? Infinity,
    cutback ? cutbackMostM(start, planner) : Infinity,
  );
}

/** The next full week's volume, on an even climb from `levelM` to the peak. */
export function nextLevelM(
  levelM: number,
  week: OutlineWeek,
  targets: Targets,
  isHeld: boolean,
  planner: Planner,
): number {
  const pace = planner.rules["climb-to-peak"];
  const allowance = weekAllowanceM(week.start, planner);
  const climb = (fromM: number, toM: number, steps: number): number =>
    fromM * Math.max(1, toM / fromM) ** (1 / Math.max(1, steps));
  const wishedM = isHeld ? levelM : climb(levelM, targets.wishWeekM, week.loadingLeft - pace.weeks_at_peak + 1);
  const reachedM = Math.min(allowance.from, targets.needWeekM);
  const fastestM = reachedM + Math.max(pace.week_km * KM_M, pace.week_share * reachedM);
  const neededM =
    isHeld || reachedM === 0 ? 0 : Math.min(climb(reachedM, targets.needWeekM, week.loadingLeft - 1), fastestM);
  return Math.max(Math.min(wishedM, allowance.aim), Math.min(neededM, allowance.limit));
}

/** The longest run in training, since one race does not make its distance a habit. */
export function longestLatelyM(weekStart: string, { log, rules, situation }: Planner): number {
  const lately = { from: addDays(weekStart, 6 - rules["single-run-spike"].window_days), to: addDays(weekStart, 6) };
  const trainingM = highest(log.between(lately), (run) => (run.race ? 0 : run.distanceM));
  const { unrecordedLongest: unrecorded, likelyLongestM = 0, weeklyM, runsPerWeek } = log.recent;
  // Where races are nearly all that is on record, they still show that an ordinary run, or the likely long one, is within reach.
  const racedM = highest(log.between(lately), (run) => (run.race && run.date < situation.today ? run.distanceM : 0));
  const ordinaryM = Math.min(racedM, weeklyM / Math.max(1, runsPerWeek));
  const likelyM = Math.min(racedM * rules["recent-volume"].likely_race_share, likelyLongestM);
  return Math.max(
    trainingM,
    ordinaryM,
    likelyM,
    unrecorded && unrecorded.date >= lately.from ? unrecorded.distanceM : 0,
  );
}

/** The next long run, with `steps` more chances to lengthen it before the taper. */
export function nextLongM(
  week: OutlineWeek,
  steps: number,
  targets: Targets,
  planner: Planner,
): { aboutM: number; isNeeded: boolean } {
  const { "single-run-spike": rule, "climb-to-peak": pace } = planner.rules;
  const longestM = longestLatelyM(week.start, planner);
  const towards = (toM: number, count: number): number => longestM + Math.max(0, toM - longestM) / Math.max(1, count);
  const aimM = longestM + Math.max(rule.least_km * KM_M, rule.aim_share * longestM);
  const phaseShare = week.phase === "base" ? pace.base_long_share : week.phase === "build" ? pace.build_long_share : 1;
  const heldBackM = targets.wishLongM * (targets.needLongM > 0 ? phaseShare : 1);
  const phaseCapM = Math.max(heldBackM, Math.min(longestM, targets.wishLongM, pace.kept_long_km * KM_M));
  const wishedM = Math.min(towards(targets.wishLongM, steps - pace.weeks_at_peak + 1), aimM, phaseCapM);
  const fastestM = longestM + Math.max(pace.long_run_km * KM_M, pace.long_run_share * longestM);
  const thriceM =
    longestM < targets.needThriceM ? towards(targets.needThriceM, Math.min(steps, week.loadingLeft - 2)) : 0;
  const neededM =
    longestM < targets.needLongM ? Math.min(Math.max(towards(targets.needLongM, steps - 1), thriceM), fastestM) : 0;
  const isNeeded = neededM > 0 && (neededM > aimM || steps <= pace.weeks_at_peak);
  return { aboutM: Math.max(wishedM, neededM), isNeeded };
}
