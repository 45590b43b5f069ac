import type { Performance } from "../../../src/domain/activity/activity.ts";
import { KM_M } from "../../../src/domain/measures/units.ts";
import type { Contest, Forecast, Supposition } from "../../../src/domain/ports/racing.ts";
import { targetVerdict } from "../../../src/domain/racing/forecast.ts";
import { Refusal } from "../../../src/domain/refusal.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { printedApart } from "../../../src/text/apart.ts";
import { formatClock, formatCount, formatPercent } from "../../../src/text/format.ts";
import { describeRecord } from "../fitness/history.ts";
import { refuseUnusableResult } from "../fitness/plausibility.ts";
import { type Prediction, REFERENCE_WEEKLY_M } from "../fitness/prediction.ts";
import { type BuildUp, longestM } from "./build-up.ts";
import { type Estimate, estimateOf, realismOf } from "./estimate.ts";
import { type Grounds, groundsOf } from "./grounds.ts";
import { climbFactor } from "./terrain.ts";

export const NO_EVIDENCE =
  "Neither a recent race nor a few weeks of timed runs is on record, so there is no forecast. Ask for their runs (import_files), or for a race of the last six months (log_activity with race: true).";

const SHORTEST_SURVEYED_M = 4900;

export function refuseUnusable(results: readonly Performance[], situation: Situation): void {
  for (const [index, result] of results.entries()) {
    try {
      refuseUnusableResult(result, situation);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(error.code, error.message.replace(/^result/, `results[${index}]`), error.fix);
    }
  }
}

function describeEvidence(
  { anchors, driftShare }: Estimate,
  { known, timeOffMultiple }: Grounds,
  { format }: Situation,
): string {
  const { signs, races } = known;
  const results = anchors.map(({ race, share }) =>
    [
      `${format.raceDistance(race.distanceM)} in ${formatClock(race.durationS)}`,
      race.activityId && ` on ${race.date}`,
      anchors.length > 1 && ` (weight ${formatPercent(share)})`,
    ]
      .filter(Boolean)
      .join(""),
  );
  const timeOff = timeOffMultiple < 1 ? ", lowered for time off" : "";
  if (!signs || (anchors.length > 0 && driftShare === 0)) return `race-forecast: ${results.join(" and ")}${timeOff}.`;
  const shown = [
    "best efforts",
    signs.criticalMPerS && `a critical speed of ${format.pace(KM_M / signs.criticalMPerS)}`,
    signs.heartRateRuns > 0 ? `pace against heart rate (${signs.heartRateRuns} of them)` : "usual pace",
  ].filter(Boolean);
  const calibrated =
    races.length === 0
      ? "with no race to calibrate it"
      : `calibrated on ${formatCount(races.length, "race")}${results.length > 0 ? `, most of all ${results.join(" and ")}` : ""}`;
  return `fitness-from-training: ${formatCount(signs.runs, "run")} up to ${signs.date}, by ${shown.join(", ")} and volume, ${calibrated}${timeOff}.`;
}

function describeDecoupling({ decouplingShare, timeS }: Estimate, { known }: Grounds): string | undefined {
  if (decouplingShare === 0) return undefined;
  const drift = formatPercent(known.signs?.decouplingShare ?? 0);
  return `long-run-decoupling (a convention, not fitted): long runs lose ${drift} of their speed for each heartbeat, which adds ${formatClock(timeS * decouplingShare)}.`;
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
  const rule = "long-run-correction";
  if (!buildUp.isRecorded) return `${rule}: not applied, as the record does not show the long runs.`;
  const [reached, needed] = printedApart("distanceM", longestM(buildUp), neededM, format);
  const longest = `the longest run since ${buildUp.window.from} is ${shareToday === 0 ? format.distance(longestM(buildUp)) : reached}`;
  const enough = longestM(buildUp) < neededM ? "enough in time on their feet" : "enough";
  if (shareToday === 0) return `${rule}: ${longest}, which is ${enough}, so nothing is added.`;
  const short = `${rule}: ${longest}, short of ${needed}`;
  const uncorrectedS = timeS / (1 + share);
  const added = share > 0 ? `, which adds ${formatClock(uncorrectedS * share)}` : "";
  if (share === shareToday) return `${short}${added}.`;
  const today = formatClock(uncorrectedS * (1 + shareToday));
  return `${short}${added}. The forecast counts on long runs growing until the taper; raced today it would be ${today}.`;
}

function whatIsMissing({ anchors, driftShare }: Estimate, grounds: Grounds): string[] {
  return [
    (grounds.weeklyM ?? grounds.buildUp.weeklyM) === undefined &&
      "Ask for their usual week: weekly_distance, here for a what-if or in update_athlete to keep it.",
    (anchors.length === 0 || driftShare > 0) &&
      "A recent race would make this surer. If they have run one, log_activity with race: true.",
  ].filter((step) => typeof step === "string");
}

export function judgeTarget(targetS: number, estimate: Prediction, situation: Situation): string {
  return targetVerdict(targetS, estimate.timeS, realismOf(targetS, estimate, situation));
}

export function forecastOf(contest: Contest, situation: Situation, supposing?: Supposition): Forecast {
  refuseUnusable(supposing?.results ?? [], situation);
  const grounds = groundsOf(situation, supposing);
  const estimate = estimateOf(contest, grounds, situation);
  if (!estimate) return { restsOn: [], missing: [NO_EVIDENCE] };
  const { anchors } = estimate;
  const climbed = (timeS: number): number => Math.round(timeS * climbFactor(contest));
  const onCourse = { timeS: climbed(estimate.timeS), lowS: climbed(estimate.lowS), highS: climbed(estimate.highS) };
  const distancesM = [contest.distanceM, ...anchors.map(({ race }) => race.distanceM)];
  return {
    estimate: onCourse,
    onTarget: contest.targetTimeS === undefined ? undefined : judgeTarget(contest.targetTimeS, onCourse, situation),
    restsOn: [
      describeEvidence(estimate, grounds, situation),
      describeVolume(grounds, situation),
      describeLongRuns(estimate, grounds.buildUp, situation),
      describeDecoupling(estimate, grounds),
      Math.min(...distancesM) < SHORTEST_SURVEYED_M && "The model is untested under 5K.",
      contest.ascentM
        ? `race-hills: taken as a road race, whose climb adds ${formatClock(onCourse.timeS - estimate.timeS)}.`
        : undefined,
      `${contest.ascentM ? "Fair" : "An average course and fair"} weather. Four runners in five finish inside the range.`,
    ].filter((line) => typeof line === "string"),
    missing: whatIsMissing(estimate, grounds),
    record: describeRecord(grounds.known.races, situation),
  };
}
