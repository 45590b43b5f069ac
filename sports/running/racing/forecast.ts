import type { Performance } from "../../../src/domain/activity.ts";
import { daysBetween } from "../../../src/domain/calendar.ts";
import { formatClock, formatPercent } from "../../../src/domain/format.ts";
import type { Contest, Forecast, Supposition } from "../../../src/domain/racing.ts";
import { Refusal } from "../../../src/domain/refusal.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { assessFitness, fitnessFromResult } from "../fitness/assess.ts";
import { REFERENCE_WEEKLY_M } from "../fitness/prediction.ts";
import { vdotOf } from "../fitness/vdot.ts";
import { runningRules } from "../rules.ts";
import { type BuildUp, buildUpOf, longestM } from "./build-up.ts";
import { type Estimate, estimateOf, type Grounds, isAmbitious, realismOf } from "./estimate.ts";
import { type Result, recentResults } from "./recent-races.ts";

export const NO_EVIDENCE =
  "No recent race or hard effort is on record, so there is no forecast. Ask for a race or time trial of the last six months, and store it with log_activity and race: true.";

const SHORTEST_SURVEYED_M = 4900;

function supposedResult(result: Performance, index: number, situation: Situation): Result {
  try {
    fitnessFromResult(result, situation);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, error.message.replace(/^result/, `results[${index}]`), error.fix);
  }
  return { ...result, kind: "race", date: situation.today, vdot: vdotOf(result), freshness: 1 };
}

export function groundsOf(situation: Situation, { results, weeklyM }: Supposition = {}): Grounds {
  return {
    results:
      results?.map((result, index) => supposedResult(result, index, situation)) ??
      recentResults(assessFitness(situation), situation),
    weeklyM,
    buildUp: buildUpOf(situation),
  };
}

function describeResults({ used }: Estimate, { format }: Situation): string {
  const results = used.map(({ result, share }) => {
    const change = result.vdot - vdotOf(result);
    return [
      `${format.raceDistance(result.distanceM)} in ${formatClock(result.durationS)}`,
      result.activityId && ` on ${result.date}`,
      result.kind === "training" && ", in training, so a race may be faster",
      change > 0.1 && ", raised for training since",
      change < -0.1 && ", lowered for time off",
      used.length > 1 && ` (weight ${formatPercent(share)})`,
    ]
      .filter(Boolean)
      .join("");
  });
  return `race-forecast: ${results.join(" and ")}.`;
}

function describeVolume({ weeklyM, buildUp }: Grounds, { format }: Situation): string {
  const { recent } = buildUp;
  if (weeklyM !== undefined) return `${format.distance(weeklyM)} a week, as given.`;
  if (buildUp.weeklyM === undefined)
    return `Weekly distance is unknown, so a typical ${format.distance(REFERENCE_WEEKLY_M)} stands in and the range is wider.`;
  const source = recent.basis === "stated" ? "by the athlete's word" : "from the record";
  const before = buildUp.weeklyM > recent.usualWeeklyM ? "taper" : recent.usualWeeklyM > recent.weeklyM && "break";
  return `${format.distance(buildUp.weeklyM)} a week${before ? ` before the ${before}` : ""}, ${source}.`;
}

function describeLongRuns({ longRuns, timeS }: Estimate, buildUp: BuildUp, { format }: Situation): string | undefined {
  if (!longRuns) return undefined;
  const { neededM, share, shareToday } = longRuns;
  const rule = "long-run-correction (a convention, not fitted)";
  if (!buildUp.isRecorded) return `${rule}: not applied, as the record does not show the long runs.`;
  const longest = `the longest run since ${buildUp.window.from} is ${format.distance(longestM(buildUp))}`;
  const enough = longestM(buildUp) < neededM ? "enough in time on their feet" : "enough";
  if (shareToday === 0) return `${rule}: ${longest}, which is ${enough}, so nothing is added.`;
  const short = `${rule}: ${longest}, short of ${format.distance(neededM)}`;
  const uncorrectedS = timeS / (1 + share);
  const added = share > 0 ? `, which adds ${formatClock(uncorrectedS * share)}` : "";
  if (share === shareToday) return `${short}${added}.`;
  const today = formatClock(uncorrectedS * (1 + shareToday));
  return `${short}${added}. The forecast counts on long runs growing until the taper; raced today it would be ${today}.`;
}

function whatIsMissing({ used }: Estimate, grounds: Grounds, situation: Situation): string[] {
  const { race_window_days } = runningRules(situation)["fitness-evidence"];
  const isFresh = ({ result }: Estimate["used"][number]): boolean =>
    result.kind === "race" && daysBetween(result.date, situation.today) <= race_window_days;
  return [
    (grounds.weeklyM ?? grounds.buildUp.weeklyM) === undefined &&
      "Ask for their usual week: weekly_distance, here for a what-if or in update_athlete to keep it.",
    !used.some(isFresh) && "A recent race would make this surer. If they have run one, log_activity with race: true.",
  ].filter((step) => typeof step === "string");
}

function judgeTarget(targetS: number, estimate: Estimate, situation: Situation): string {
  const realism = realismOf(targetS, estimate, situation);
  const gapS = targetS - estimate.timeS;
  const gap = gapS === 0 ? "" : `, ${formatClock(Math.abs(gapS))} ${gapS < 0 ? "faster" : "slower"} than the forecast`;
  const instead = isAmbitious(realism) ? ` Aim near ${formatClock(estimate.timeS)} until a race shows more.` : "";
  return `goal-realism: ${formatClock(targetS)} is ${realism}${gap}.${instead}`;
}

export function forecastOf(contest: Contest, situation: Situation, supposing?: Supposition): Forecast {
  const grounds = groundsOf(situation, supposing);
  const estimate = estimateOf(contest, grounds, situation);
  if (!estimate) return { restsOn: [], missing: [NO_EVIDENCE] };
  const { timeS, lowS, highS, used } = estimate;
  const distancesM = [contest.distanceM, ...used.map(({ result }) => result.distanceM)];
  return {
    estimate: { timeS, lowS, highS },
    onTarget: contest.targetTimeS === undefined ? undefined : judgeTarget(contest.targetTimeS, estimate, situation),
    restsOn: [
      describeResults(estimate, situation),
      describeVolume(grounds, situation),
      describeLongRuns(estimate, grounds.buildUp, situation),
      Math.min(...distancesM) < SHORTEST_SURVEYED_M && "The model is untested under 5K.",
      "An average course and fair weather. Four runners in five finish inside the range.",
    ].filter((line) => typeof line === "string"),
    missing: whatIsMissing(estimate, grounds, situation),
  };
}
