import type { Activity, Performance } from "../../../src/domain/activity/activity.ts";
import { type DayRange, dayCount } from "../../../src/domain/measures/calendar.ts";
import { maxBy } from "../../../src/domain/measures/numbers.ts";
import type { Mark, TrainingRecord } from "../../../src/domain/ports/review.ts";
import { everUpTo } from "../../../src/domain/review/record.ts";
import { reviewRules } from "../../../src/domain/review/rules.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { formatClock } from "../../../src/text/format.ts";
import { progressRules } from "./rules.ts";
import { RECORD_DISTANCES_M, readingsOf, runsIn } from "./runs.ts";

/** "13.1mi" is a half marathon, and "3.1mi" a 5K. */
const SAME_LENGTH_SHARE = 0.003;

/** A race's official time is used for its distance, since GPS reaches that distance before the finish line. */
export function marks(distanceM: number, runs: readonly Activity[], situation: Situation): Mark[] {
  const { most_paused_share } = progressRules(situation)["like-runs"];
  const { lowM, highM } = readingsOf(distanceM, situation);
  const isThisLong = (best: Performance): boolean => Math.abs(best.distanceM / distanceM - 1) < SAME_LENGTH_SHARE;

  function markOf(activity: Activity): Mark | undefined {
    const { distanceM: runM = 0, durationS: runS, elapsedS = 0, race } = activity;
    if (activity.leg?.isRace) return undefined;
    if (runM < lowM || runS <= 0 || activity.terrain === "indoor" || activity.paceIgnored) return undefined;
    const whole: Mark | undefined =
      runM <= highM ? { distanceM, durationS: runS, activity, basis: "whole" } : undefined;
    if (race && whole) return whole;
    const stretch = activity.bests?.find(isThisLong) ?? activity.otherBests?.find(isThisLong);
    // A stretch that took as long as the run is the run.
    if (stretch && whole && Math.abs(stretch.durationS - runS) < 1) return whole;
    if (stretch) return { distanceM, durationS: stretch.durationS, activity, basis: "stretch" };
    if (!race && elapsedS > runS * (1 + most_paused_share)) return undefined;
    return whole ?? { distanceM, durationS: (runS * distanceM) / runM, activity, basis: "average" };
  }
  return runs.map(markOf).filter((mark) => mark !== undefined);
}

function longestRun(days: DayRange, runs: readonly Activity[], { format }: Situation): string[] {
  const longest = (among: Activity[]): Activity | undefined => maxBy(among, ({ distanceM = 0 }) => distanceM);
  const now = longest(runs.filter(({ date }) => date >= days.from));
  const before = longest(runs.filter(({ date }) => date < days.from));
  if (!now?.distanceM || !before?.distanceM || now.distanceM <= before.distanceM) return [];
  const [is, was] = [format.distance(now.distanceM), format.distance(before.distanceM)];
  return is === was ? [] : [`longest run ${is} on ${now.date} (was ${was})`];
}

/** Bests set in the range, against everything on record before it. */
export function records(days: DayRange, record: TrainingRecord): string[] {
  const { situation } = record;
  const runs = runsIn(everUpTo(days.to), record);
  const isWholeRecord =
    dayCount(days) >= reviewRules(situation)["review-verdict"].proof_days &&
    runs.every(({ date }) => date >= days.from);
  const lines = RECORD_DISTANCES_M.flatMap((distanceM) => {
    const own = marks(distanceM, runs, situation);
    const fastest = (among: Mark[]): Mark | undefined => maxBy(among, ({ durationS }) => -Math.round(durationS));
    const [best, before] = [fastest(own), fastest(own.filter(({ activity }) => activity.date < days.from))];
    // A first jog over a distance is no record, unless the question is what their bests are.
    if (!best || best === before || !(before || (best.activity.race && best.basis !== "average") || isWholeRecord))
      return [];
    const length = situation.format.distance(best.activity.distanceM ?? 0);
    const pace = best.basis === "average" ? `at the average pace of ${length} ` : "";
    const stretch = best.basis === "stretch" ? `, a stretch of ${length}` : "";
    const where = `${pace}${best.activity.race ? "in a race" : "in training"} on ${best.activity.date}`;
    const was = before ? `was ${formatClock(before.durationS)} on ${before.activity.date}` : "none earlier on record";
    return [`${situation.format.raceDistance(distanceM)} ${formatClock(best.durationS)} ${where} (${was})${stretch}`];
  });
  return [...lines, ...longestRun(days, runs, situation)];
}
