import type { Activity } from "../../../src/domain/activity.ts";
import type { Remark } from "../../../src/domain/analysis.ts";
import { daysBetween } from "../../../src/domain/calendar.ts";
import { formatDay, formatDuration, formatPercent } from "../../../src/domain/format.ts";
import { matchingOf } from "../../../src/domain/matching.ts";
import { median } from "../../../src/domain/numbers.ts";
import { KM_M, MINUTE_S } from "../../../src/domain/units.ts";
import { runsOf } from "../fitness/evidence.ts";
import { wasHot } from "./heat.ts";
import { secondsBetween, trueMPerS } from "./intensity.ts";
import { wasMeantEasy } from "./run-questions.ts";
import { isHard, isThresholdWork } from "./run-type.ts";
import { flatSpeed, meanHr, moving } from "./stretches.ts";
import { type Study, studyRun } from "./study.ts";
import { slowerBy } from "./words.ts";
import { wasMeantThreshold } from "./workout-questions.ts";

type Warner = (study: Study) => Remark | undefined;

/** Each earlier run costs a read of its streams. */
const MOST_RUNS_TO_SEARCH = 12;

function studyOf(activity: Activity, { recordingOf, fitness, situation }: Study): Study {
  const workout = matchingOf(situation).workoutOf(activity);
  return studyRun({ ...recordingOf(activity), workout, fitness, recordingOf }, situation);
}

function runsBefore({ activity, situation }: Study, days: number): Activity[] {
  return runsOf(situation).filter(({ date }) => date < activity.date && daysBetween(date, activity.date) <= days);
}

function tooHardByHeart(study: Study): string | undefined {
  const { zones, doubtBpm, whole, rules, hasStreams } = study;
  if (!zones || !whole.avgHr) return undefined;
  const ceilingBpm = zones.easyBelowBpm + doubtBpm;
  const overS = secondsBetween(study, ceilingBpm);
  const ceiling = `easy ends at ${zones.easyBelowBpm}${doubtBpm > 0 ? ", by an estimate" : ""}`;
  if (!hasStreams)
    return whole.avgHr >= ceilingBpm ? `it averaged ${Math.round(whole.avgHr)} bpm, and ${ceiling}` : undefined;
  const isOver = overS > whole.durationS * rules["easy-too-hard"].above_share;
  return isOver ? `${formatDuration(overS)} of it was at ${ceilingBpm} bpm or more, and ${ceiling}` : undefined;
}

function tooHardByPace(study: Study): string | undefined {
  const {
    pacing,
    whole,
    zones,
    doubtBpm,
    rules,
    situation: { format },
  } = study;
  const mPerS = trueMPerS(whole, study);
  const { fastSPerKm, slowSPerKm } = pacing.easyRange;
  // A quick pace at a low pulse is fitness.
  if (!pacing.measured || !mPerS || (zones && doubtBpm === 0 && whole.avgHr)) return undefined;
  const isFast = KM_M / mPerS < pacing.easyLimitSPerKm * (1 - rules["easy-too-hard"].faster_share);
  return isFast
    ? `it was run at ${format.pace(KM_M / mPerS)}, and easy is ${format.pace(fastSPerKm, slowSPerKm)}`
    : undefined;
}

const easyTooHard: Warner = (study) => {
  const why =
    wasMeantEasy(study) && study.type !== "race" ? (tooHardByHeart(study) ?? tooHardByPace(study)) : undefined;
  const cure = wasHot(study)
    ? "Heat raises the pulse, so slow down further on such days."
    : "Slow down until you can talk in full sentences.";
  return why ? { rule: "easy-too-hard", text: `Too hard for an easy run: ${why}. ${cure}` } : undefined;
};

function isTaxing({ type, repetitions }: Study): boolean {
  return isHard(type) || (type === "progression long" && repetitions.length > 0);
}

const hardDaysInARow: Warner = (study) => {
  if (!isTaxing(study)) return undefined;
  const before = runsBefore(study, 1)
    .map((run) => studyOf(run, study))
    .find(isTaxing);
  return (
    before && {
      rule: "hard-days-in-a-row",
      text: `Two hard days in a row: ${formatDay(before.activity.date)} was hard too (${before.type}). Keep the next two days easy.`,
    }
  );
};

const aboveThreshold: Warner = (study) => {
  const { threshold, whole, doubtBpm, rules } = study;
  if (!threshold || !wasMeantThreshold(study) || (threshold.band && doubtBpm > 0)) return undefined;
  const share = threshold.aboveS / whole.durationS;
  if (share <= rules["threshold-minutes"].above_share) return undefined;
  const text = `${formatDuration(threshold.aboveS)} (${formatPercent(share)} of the workout) was above threshold, which costs recovery and adds little. Start slower.`;
  return { rule: "threshold-minutes", text };
};

const thresholdJump: Warner = (study) => {
  const { threshold, type, rules } = study;
  const rule = rules["threshold-minutes"];
  if (!threshold || !isThresholdWork(type)) return undefined;
  const mayHaveBeenHard = ({ maxHr = Number.POSITIVE_INFINITY }: Activity): boolean =>
    maxHr >= (threshold.band?.lowBpm ?? 0);
  for (const run of runsBefore(study, rule.compare_days)
    .filter(mayHaveBeenHard)
    .slice(-MOST_RUNS_TO_SEARCH)
    .reverse()) {
    const last = studyOf(run, study);
    if (!last.threshold || !isThresholdWork(last.type) || !last.threshold.band !== !threshold.band) continue;
    // Minutes above threshold count on both sides, or a workout that was run too hard would look like a short one.
    const [nowS, thenS] = [threshold.underS + threshold.aboveS, last.threshold.underS + last.threshold.aboveS];
    if (nowS < thenS * (1 + rule.jump_share) || nowS - thenS < rule.jump_least_min * MINUTE_S) return undefined;
    const text = `${formatDuration(nowS)} around threshold, up from ${formatDuration(thenS)} on ${formatDay(run.date)}. Stay at this amount, or less, before adding more.`;
    return { rule: "threshold-minutes", text };
  }
  return undefined;
};

const lastRepetitionRaced: Warner = (study) => {
  const {
    repetitions,
    rules,
    type,
    situation: { format },
  } = study;
  const speeds = repetitions.map((repetition) => trueMPerS(repetition, study) ?? Number.NaN);
  const [lastMPerS = 0, othersMPerS] = [speeds.at(-1), Math.max(...speeds.slice(0, -1))];
  const isAsLong =
    (repetitions.at(-1)?.durationS ?? 0) > (median(repetitions.map(({ durationS }) => durationS)) ?? 0) * 0.75;
  const isRaced =
    repetitions.length >= 3 &&
    (repetitions.at(-1)?.durationS ?? 0) >= rules["repetition-pattern"].least_s &&
    isAsLong &&
    lastMPerS > othersMPerS * (1 + rules["closing-spike"].last_repetition_share);
  if (!isRaced || type === "run/walk") return undefined;
  const text = `The last repetition was ${slowerBy(KM_M / lastMPerS - KM_M / othersMPerS, format)} than any other. Finish with two in hand.`;
  return { rule: "closing-spike", text };
};

const closingSpike: Warner = ({ trace, type, repetitions, strides, hasStreams, rules, situation: { format } }) => {
  const rule = rules["closing-spike"];
  if (!hasStreams || type === "race" || type.startsWith("progression") || repetitions.length + strides > 0)
    return undefined;
  const running = moving(trace).filter(({ gait }) => gait === "run");
  const lastS = rule.last_min * MINUTE_S;
  const [close, body] = [running.slice(-lastS), running.slice(-6 * lastS, -lastS)];
  const [closeHr, bodyHr] = [meanHr(close.slice(lastS / 2)), meanHr(body)];
  const isFaster = body.length >= 3 * lastS && flatSpeed(close) > flatSpeed(body) * (1 + rule.faster_share);
  if (!isFaster || (closeHr && bodyHr && closeHr - bodyHr < rule.rise_bpm)) return undefined;
  const pulse = closeHr && bodyHr ? `, and the pulse rose from ${Math.round(bodyHr)} to ${Math.round(closeHr)}` : "";
  const text = `The last ${formatDuration(lastS)} were ${slowerBy(KM_M / flatSpeed(close) - KM_M / flatSpeed(body), format)}${pulse}. A closing surge adds fatigue and little fitness.`;
  return { rule: "closing-spike", text };
};

export function warningsOn(study: Study): Remark[] {
  const warners = [easyTooHard, hardDaysInARow, aboveThreshold, thresholdJump, lastRepetitionRaced, closingSpike];
  return warners.flatMap((warn) => warn(study) ?? []);
}
