import type { Activity } from "../../../src/domain/activity/activity.ts";
import { daysBetween } from "../../../src/domain/measures/calendar.ts";
import { median } from "../../../src/domain/measures/numbers.ts";
import { KM_M, MINUTE_S } from "../../../src/domain/measures/units.ts";
import { matchingOf } from "../../../src/domain/plan/matching/matching.ts";
import type { Remark } from "../../../src/domain/ports/analysis.ts";
import { type Message, message } from "../../../src/text/message.ts";
import { runsOf } from "../fitness/evidence.ts";
import { wasHot } from "./heat.ts";
import { secondsBetween, trueMPerS } from "./intensity.ts";
import { wasMeantEasy } from "./questions/run-questions.ts";
import { wasMeantThreshold } from "./questions/workout-questions.ts";
import { flatSpeed, meanHr, moving } from "./repetitions/stretches.ts";
import { isHard, isThresholdWork } from "./run-type.ts";
import { type Study, studyRun } from "./study.ts";
import { slowerBy } from "./words.ts";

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

function tooHardByHeart(study: Study): Message | undefined {
  const { zones, doubtBpm, whole, rules, hasStreams } = study;
  if (!zones || !whole.avgHr) return undefined;
  const ceilingBpm = zones.easyBelowBpm + doubtBpm;
  const overS = secondsBetween(study, ceilingBpm);
  const isOver = hasStreams ? overS > whole.durationS * rules["easy-too-hard"].above_share : whole.avgHr >= ceilingBpm;
  if (!isOver) return undefined;
  return message("analysis.warning.by-heart", {
    over: hasStreams ? { durationS: overS } : undefined,
    bpm: hasStreams ? ceilingBpm : Math.round(whole.avgHr),
    easy: zones.easyBelowBpm,
    estimated: doubtBpm > 0,
  });
}

function tooHardByPace(study: Study): Message | undefined {
  const { pacing, whole, zones, doubtBpm, rules } = study;
  const mPerS = trueMPerS(whole, study);
  const { fastSPerKm, slowSPerKm } = pacing.easyRange;
  // With reliable zones, heart rate decides: a quick pace at a low heart rate is still easy.
  if (!pacing.measured || !mPerS || (zones && doubtBpm === 0 && whole.avgHr)) return undefined;
  const isFast = KM_M / mPerS < pacing.easyLimitSPerKm * (1 - rules["easy-too-hard"].faster_share);
  return isFast
    ? message("analysis.warning.by-pace", { pace: { sPerKm: KM_M / mPerS }, easy: { sPerKm: fastSPerKm, slowSPerKm } })
    : undefined;
}

const easyTooHard: Warner = (study) => {
  const why =
    wasMeantEasy(study) && study.type !== "race" ? (tooHardByHeart(study) ?? tooHardByPace(study)) : undefined;
  return why && { rule: "easy-too-hard", text: message("analysis.warning.easy-too-hard", { why, hot: wasHot(study) }) };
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
      text: message("analysis.warning.hard-days", {
        day: { day: before.activity.date },
        type: before.type.replace(/\W/g, "_"),
      }),
    }
  );
};

const aboveThreshold: Warner = (study) => {
  const { threshold, whole, doubtBpm, rules } = study;
  if (!threshold || !wasMeantThreshold(study) || (threshold.band && doubtBpm > 0)) return undefined;
  const share = threshold.aboveS / whole.durationS;
  if (share <= rules["threshold-minutes"].above_share) return undefined;
  const text = message("analysis.warning.above-threshold", { time: { durationS: threshold.aboveS }, share: { share } });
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
    const text = message("analysis.warning.threshold-jump", {
      now: { durationS: nowS },
      before: { durationS: thenS },
      day: { day: run.date },
    });
    return { rule: "threshold-minutes", text };
  }
  return undefined;
};

const lastRepetitionRaced: Warner = (study) => {
  const { repetitions, rules, type } = study;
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
  const text = message("analysis.warning.last-repetition", { gap: slowerBy(KM_M / lastMPerS - KM_M / othersMPerS) });
  return { rule: "closing-spike", text };
};

const closingSpike: Warner = ({ trace, type, repetitions, strides, hasStreams, rules }) => {
  const rule = rules["closing-spike"];
  if (!hasStreams || type === "race" || type.startsWith("progression") || repetitions.length + strides > 0)
    return undefined;
  const running = moving(trace).filter(({ gait }) => gait === "run");
  const lastS = rule.last_min * MINUTE_S;
  const [close, body] = [running.slice(-lastS), running.slice(-6 * lastS, -lastS)];
  const [closeHr, bodyHr] = [meanHr(close.slice(lastS / 2)), meanHr(body)];
  const isFaster = body.length >= 3 * lastS && flatSpeed(close) > flatSpeed(body) * (1 + rule.faster_share);
  if (!isFaster || (closeHr && bodyHr && closeHr - bodyHr < rule.rise_bpm)) return undefined;
  const text = message("analysis.warning.closing-surge", {
    time: { durationS: lastS },
    gap: slowerBy(KM_M / flatSpeed(close) - KM_M / flatSpeed(body)),
    from: bodyHr && Math.round(bodyHr),
    to: closeHr && bodyHr ? Math.round(closeHr) : undefined,
  });
  return { rule: "closing-spike", text };
};

const climbedTooMuch: Warner = ({ plan }) =>
  plan?.climb?.side === "more"
    ? { rule: "climb-off-plan", text: message("analysis.warning.climb", { climb: plan.climb.text }) }
    : undefined;

export function warningsOn(study: Study): Remark[] {
  const warners = [
    easyTooHard,
    climbedTooMuch,
    hardDaysInARow,
    aboveThreshold,
    thresholdJump,
    lastRepetitionRaced,
    closingSpike,
  ];
  return warners.flatMap((warn) => warn(study) ?? []);
}
