import { addDays, type Day, dayCount, daysBetween, eachDay, isWithin } from "../../../src/domain/calendar.ts";
import { formatCount, formatPercent } from "../../../src/domain/format.ts";
import { guidanceOn, openIssues } from "../../../src/domain/health-guidance.ts";
import { highest, maxBy, sum } from "../../../src/domain/numbers.ts";
import type { Contest, Readiness } from "../../../src/domain/racing.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { KM_M } from "../../../src/domain/units.ts";
import { isHalfOrLonger, isMarathonLength } from "../allowances.ts";
import { describeGaps } from "../history/summary.ts";
import { taperDays } from "../race-calendar.ts";
import { runningRules } from "../rules.ts";
import { type BuildUp, type DoneRun, isLongEnoughInTime, longestM } from "./build-up.ts";
import { describeKeyWorkouts, describeRacePaceWork } from "./race-pace-work.ts";
import { raceDayRules } from "./rules.ts";

/** What a race asks of its build-up, and what this one gave. */
interface Tally {
  needs: { runM: number; runs: number; weekM: number };
  longRuns: DoneRun[];
  peakWeekM: number;
}

/** A watch reads a planned distance a little short as often as long. */
const COUNTS_FROM_SHARE = 0.98;

function weekToM(day: Day, { runs }: BuildUp): number {
  const week = { from: addDays(day, -6), to: day };
  return sum(runs, (run) => (isWithin(run.date, week) ? run.distanceM : 0));
}

function needsOf(distanceM: number, situation: Situation): Tally["needs"] {
  const enough = runningRules(situation)["enough-preparation"];
  const { marathon_long_runs, other_long_runs: runs } = raceDayRules(situation)["race-readiness"];
  if (isMarathonLength(distanceM))
    return { runM: enough.marathon_run_km * KM_M, runs: marathon_long_runs, weekM: enough.marathon_week_km * KM_M };
  const runM = Math.min(distanceM, enough.half_run_km * KM_M);
  return { runM, runs, weekM: isHalfOrLonger(distanceM) ? enough.half_week_km * KM_M : 0 };
}

function tallyOf({ distanceM }: Contest, buildUp: BuildUp, situation: Situation): Tally {
  const needs = needsOf(distanceM, situation);
  const isLong = (run: DoneRun): boolean =>
    run.distanceM >= needs.runM * COUNTS_FROM_SHARE || isLongEnoughInTime(run, situation);
  // Whole weeks, since seven days that slide can take in two long runs.
  const weekEnds = eachDay(buildUp.window).filter((day) => daysBetween(day, situation.today) % 7 === 0);
  const peakWeekM = highest(weekEnds, (day) => weekToM(day, buildUp));
  return { needs, longRuns: buildUp.runs.filter(isLong), peakWeekM: Math.max(peakWeekM, buildUp.weeklyM ?? 0) };
}

function verdictOn(
  { needs, longRuns, peakWeekM }: Tally,
  buildUp: BuildUp,
  situation: Situation,
): Readiness["verdict"] {
  const { nearly_share, building_days } = raceDayRules(situation)["race-readiness"];
  const hadBreak = buildUp.recent.gaps.some(
    (gap) => gap.was === "time_off" && daysBetween(gap.to, situation.today) <= Math.max(building_days, dayCount(gap)),
  );
  if (longRuns.length >= needs.runs && peakWeekM >= needs.weekM) return hadBreak ? "mostly ready" : "ready";
  // A short race can be finished on most of its distance.
  const leastShare = needs.weekM > 0 ? COUNTS_FROM_SHARE : nearly_share;
  const hasGoneLong = longRuns.length > 0 || longestM(buildUp) >= needs.runM * leastShare;
  if (hasGoneLong && peakWeekM >= needs.weekM * nearly_share) return "mostly ready";
  const isStated = buildUp.statedLongestM !== undefined && buildUp.weeklyM !== undefined;
  return buildUp.isRecorded || isStated ? "underprepared" : "unknown";
}

function describeLongRuns({ needs, longRuns }: Tally, buildUp: BuildUp, { format }: Situation): string {
  const { runs, statedLongestM = 0, window, isRecorded } = buildUp;
  const longest = maxBy(runs.toReversed(), (run) => run.distanceM);
  const parts = [
    longest &&
      `${longRuns.length} of ${format.distance(needs.runM)} or more${isRecorded ? "" : " on a thin record"} since ${window.from}`,
    longest && `longest ${format.distance(longest.distanceM)} on ${longest.date}`,
    statedLongestM > (longest?.distanceM ?? 0) && `${format.distance(statedLongestM)} by the athlete's word`,
  ].filter(Boolean);
  return `Long runs: ${parts.join("; ") || "unknown"}. The race asks for ${needs.runs} of ${format.distance(needs.runM)} or more.`;
}

function describeVolume({ needs, peakWeekM }: Tally, { weeklyM, recent }: BuildUp, { format }: Situation): string {
  if (weeklyM === undefined) return "Volume: unknown.";
  const source = recent.basis === "stated" ? " by the athlete's word" : `, and ${format.distance(peakWeekM)} at most`;
  const asked = needs.weekM > 0 ? ` The race asks for a peak of ${format.distance(needs.weekM)}.` : "";
  return `Volume: ${format.distance(weeklyM)} a week${source}.${asked}`;
}

function describeTaper({ peakWeekM }: Tally, buildUp: BuildUp, isLate: boolean, situation: Situation): string {
  if (!buildUp.isRecorded) return "Taper: unknown.";
  const weekM = weekToM(situation.today, buildUp);
  const share = weekM / peakWeekM;
  const isTooBig = isLate && share > runningRules(situation)["taper-volume"].marathon_second_week_limit_share;
  const verdict = isTooBig ? " That is hardly a taper: cut back now (taper-volume)." : "";
  return `Taper: ${situation.format.distance(weekM)} on record in the last 7 days, ${formatPercent(share)} of the peak.${verdict}`;
}

function describeDataAge({ runs }: BuildUp, { today }: Situation): string | undefined {
  const latest = maxBy(runs, ({ date }) => daysBetween(today, date))?.date;
  if (!latest || daysBetween(latest, today) <= 1) return undefined;
  return `The latest run on record is ${formatCount(daysBetween(latest, today), "day")} old (${latest}); any since are not counted.`;
}

const ADVICE: Record<Readiness["verdict"], string> = {
  ready: "The work is done.",
  "mostly ready": "Most of the work is done. Start at the planned pace and no faster.",
  underprepared:
    "The build-up is short of what this race asks. Offer a finish-only goal with walk breaks, or a shorter or later race.",
  "still building": "It is too early to judge: there is still time to train. Ask again in the taper.",
  unknown: "Too little is on record to judge the build-up.",
  "not fit to race today":
    "An open health issue rules out hard running. The rest of this holds only once it is resolved.",
};

/** From the work really done. It never adds training. */
export function readinessFor(contest: Contest & { timeS?: number }, buildUp: BuildUp, situation: Situation): Readiness {
  const tally = tallyOf(contest, buildUp, situation);
  const daysToGo = contest.date === undefined ? undefined : daysBetween(situation.today, contest.date);
  const taper = taperDays(contest.distanceM);
  const isTapering = daysToGo !== undefined && daysToGo <= taper;
  const isFar = (daysToGo ?? 0) > taper + raceDayRules(situation)["race-readiness"].building_days;
  const isHeldBack = openIssues(situation).some((issue) => guidanceOn(issue, situation).action !== "proceed");
  const trained = verdictOn(tally, buildUp, situation);
  const verdict =
    isFar && trained !== "unknown" ? "still building" : isHeldBack && !isFar ? "not fit to race today" : trained;
  return {
    verdict,
    evidence: [
      describeLongRuns(tally, buildUp, situation),
      describeVolume(tally, buildUp, situation),
      buildUp.runs.length > 0 && describeRacePaceWork(contest, buildUp, situation),
      describeKeyWorkouts(buildUp, situation),
      isTapering && describeTaper(tally, buildUp, daysToGo <= taper / 2, situation),
      ...describeGaps(buildUp.recent, situation).slice(-2),
      describeDataAge(buildUp, situation),
    ].filter((line) => typeof line === "string"),
    advice: [
      `race-readiness: ${ADVICE[verdict]}`,
      ...(isTapering
        ? [
            "Add no training: it can only tire them now. Heavy or dead legs are normal in a taper; pain or fever is not.",
          ]
        : []),
    ],
  };
}
