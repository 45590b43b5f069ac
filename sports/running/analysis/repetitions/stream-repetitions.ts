import { highest, maxBy, mean, median, sum } from "../../../../src/domain/measures/numbers.ts";
import { grouped, lengthOf, spanOver } from "../../../../src/domain/measures/spans.ts";
import { MINUTE_S } from "../../../../src/domain/measures/units.ts";
import type { Span } from "../../../../src/domain/ports/analysis.ts";
import type { AnalysisRules } from "../rules.ts";
import type { Second, Trace } from "../trace.ts";
import { boutsAtEveryLevel, gapsBetween } from "./bouts.ts";
import { metresOf, within } from "./stretches.ts";

type Rule = AnalysisRules["finding-repetitions"];

export interface Signal {
  read(second: Second): number;
  /** How far it moves for a given change of speed. */
  sensitivity: number;
}

export const SIGNALS = {
  pace: { read: ({ flatMPerS }) => flatMPerS, sensitivity: 1 },
  cadence: { read: ({ cadenceSpm = 0 }) => cadenceSpm, sensitivity: 0.25 },
  "heart rate": { read: ({ hr = 0 }) => hr, sensitivity: 0.7 },
} satisfies Record<string, Signal>;

export interface Bouts {
  spans: Span[];
  /** False when the bouts are all the running there is, between walks or rests. */
  standOut: boolean;
}

/** Less running than this outside the bouts gives no pace to compare them with. */
const LEAST_BASELINE_S = 4 * MINUTE_S;
/** The bouts must account for this much of the signal's variance, or they are its noise. */
const LEAST_FIT = 0.4;
/** More bouts always fit a little better, so each doubling of their number is penalised by this much. */
const FIT_PER_DOUBLING = 0.04;
/** A block that fills more of the run than this is not a repetition. */
const MOST_BLOCK_SHARE = 0.75;
/** A block begins with a step up within this time. A progression has no such moment. */
const STEP_UP_S = 3 * MINUTE_S;
/** With no warm-up, a bout this long is the run's own pace, and the slower stretches only interrupt it. */
const OWN_PACE_S = 20 * MINUTE_S;
/** Each bout leaves this much running outside it, in speeding up and slowing down. */
const SLOWING_S = 10;

function areAlike(values: readonly number[], share: number): boolean {
  const usual = median(values) ?? 0;
  return values.filter((value) => Math.abs(value - usual) <= usual * share).length >= values.length * 0.75;
}

/** Repetitions of similar time or distance, with similar recoveries. */
export function isRegular(trace: Trace, spans: readonly Span[], { alike_share }: Rule): boolean {
  const lengthsM = spans.map((span) => metresOf(within(trace, span)));
  return (
    (areAlike(spans.map(lengthOf), alike_share) || (lengthsM.every(Boolean) && areAlike(lengthsM, alike_share))) &&
    areAlike(gapsBetween(spans).map(lengthOf), 2 * alike_share)
  );
}

/** The share of the variance that two levels explain. Everything below easy running counts alike. */
function fitOf(values: readonly number[], spans: readonly Span[], floor: number): number {
  const floored = values.map((value) => Math.max(value, floor));
  const inside = spans.flatMap(({ startS, endS }) => floored.slice(startS, endS));
  const overall = mean(floored) ?? 0;
  const explained =
    (inside.length * floored.length * ((mean(inside) ?? 0) - overall) ** 2) / (floored.length - inside.length);
  return explained / sum(floored, (value) => (value - overall) ** 2);
}

/** The bursts of a warm-up or a cool-down: far shorter than the repetitions, and at one end of the run. */
function withoutBursts(spans: readonly Span[], rule: Rule): Span[] {
  const long = spans.filter((span) => lengthOf(span) > 1.5 * rule.stride_s);
  const main = sum(long, lengthOf) >= sum(spans, lengthOf) * 0.7 ? long : spans;
  const usualS = median(main.map(lengthOf)) ?? 0;
  const usualGapS = median(gapsBetween(main).map(lengthOf)) ?? 0;
  const gaps = gapsBetween(spans).map(lengthOf);
  const belongs = (span: Span, gapS = 0): boolean => lengthOf(span) >= usualS * (gapS > usualGapS * 1.8 ? 0.5 : 0.3);
  const first = spans.findIndex((span, index) => belongs(span, gaps[index]));
  return spans.slice(first, spans.findLastIndex((span, index) => belongs(span, gaps[index - 1])) + 1);
}

function running(seconds: Trace): Second[] {
  return seconds.filter(({ gait }) => gait === "run");
}

function levelOf(seconds: Trace, read: Signal["read"]): number {
  const levels: number[] = [];
  for (const second of seconds) if (second.gait === "run" && read(second)) levels.push(read(second));
  return median(levels) ?? 0;
}

/** Similar bouts separated only by walks or rests. */
function isSetWithRests(trace: Trace, spans: readonly Span[], rule: Rule): boolean {
  const rests = gapsBetween(spans).flatMap((gap) => within(trace, gap));
  const areWalks = rests.filter(({ gait }) => gait === "walk").length > rests.length / 2;
  // Two stops at traffic lights can be evenly spaced by chance.
  return (
    spans.length >= (areWalks ? 3 : 4) && running(rests).length < rests.length / 2 && isRegular(trace, spans, rule)
  );
}

/** True when the faster bouts look like a workout, and not like hills, a progression or a fade. */
function isWorkout(trace: Trace, spans: readonly Span[], rest: Trace, signal: Signal, rule: Rule): boolean {
  const startS = spans[0]?.startS ?? 0;
  const work = spans.flatMap((span) => within(trace, span));
  const isWarmedUp = startS >= LEAST_BASELINE_S;
  const hasBlock =
    isWarmedUp &&
    highest(spans, lengthOf) >= rule.block_min * MINUTE_S &&
    work.length <= trace.length * MOST_BLOCK_SHARE;
  const isSet = spans.length >= (hasBlock ? 2 : 3) && isRegular(trace, spans, rule);
  if (signal !== SIGNALS.pace) return isSet;

  const leads = (seconds: Trace, others: Trace, share: number): boolean =>
    levelOf(seconds, signal.read) >= levelOf(others, signal.read) * (1 + share);
  const recoveries = gapsBetween(spans).flatMap((gap) => within(trace, gap));
  // An even pace over hills is uneven effort, and no workout.
  const between = spans.length > 1 ? recoveries : rest;
  const groundLead = metresOf(work) / work.length / (metresOf(between) / between.length) - 1;
  if (groundLead < rule.faster_share) return false;
  if (isSet) return true;
  if (spans.length === 1) {
    const [before, after] = [startS - STEP_UP_S, startS].map((fromS) =>
      within(trace, { startS: fromS, endS: fromS + STEP_UP_S }),
    );
    return hasBlock && leads(after ?? [], before ?? [], rule.faster_share);
  }
  // On a long hilly day, running is faster than the shuffles between, and no faster than the start.
  const easy = isWarmedUp ? trace.slice(0, startS) : recoveries;
  const isJogged = running(recoveries).length > recoveries.length * 0.75;
  return (
    (spans.length >= 3 || hasBlock) &&
    (isWarmedUp || (isJogged && highest(spans, lengthOf) < OWN_PACE_S)) &&
    groundLead >= rule.irregular_faster_share &&
    [rest, easy].every((others) => leads(work, others, rule.irregular_faster_share))
  );
}

/** `ranked` holds the running seconds from the lowest signal up, which makes each median of them quick. */
function judge(
  trace: Trace,
  ranked: Trace,
  values: number[],
  all: Span[],
  signal: Signal,
  rule: Rule,
): (Bouts & { fit: number })[] {
  const isInBout = new Uint8Array(trace.length);
  for (const { startS, endS } of all) isInBout.fill(1, startS, endS);
  const rest = ranked.filter(({ timeS }) => !isInBout[timeS]);
  if (rest.length < LEAST_BASELINE_S + all.length * SLOWING_S && isSetWithRests(trace, all, rule)) {
    return [{ spans: all, standOut: false, fit: fitOf(values, all, 0) }];
  }
  const baseline = levelOf(rest, signal.read);
  if (rest.length < LEAST_BASELINE_S || baseline === 0) return [];
  // A short dip that stays quicker than easy running is no recovery.
  const isOneEffort = ({ endS }: Span, { startS }: Span): boolean =>
    signal === SIGNALS.pace && startS - endS < MINUTE_S && (mean(values.slice(endS, startS)) ?? 0) > baseline;
  const leastLevel = baseline * (1 + rule.faster_share * signal.sensitivity);
  const spans = withoutBursts(
    grouped(
      all.filter((span) => levelOf(within(trace, span), signal.read) >= leastLevel),
      isOneEffort,
    ).map(spanOver),
    rule,
  );
  return spans.length > 0 && isWorkout(trace, spans, rest, signal, rule)
    ? [{ spans, standOut: true, fit: fitOf(values, spans, baseline) }]
    : [];
}

/** The repetitions that one signal shows, if it shows any. */
export function boutsIn(trace: Trace, signal: Signal, rule: Rule): Bouts | undefined {
  const values = trace.map((second) => (second.gait === "out" ? 0 : signal.read(second)));
  // A few seconds' mean, since a satellite's speed scatters from one second to the next.
  const smooth = values.map((_, timeS) => mean(values.slice(Math.max(0, timeS - 3), timeS + 4)) ?? 0);
  const ways = boutsAtEveryLevel(smooth, rule.faster_share * signal.sensitivity);
  const ranked = ways.length > 0 ? running(trace).sort((a, b) => signal.read(a) - signal.read(b)) : [];
  const sound = ways.flatMap((spans) => judge(trace, ranked, smooth, spans, signal, rule));
  return maxBy(
    sound.filter(({ fit, spans }) => fit >= LEAST_FIT / (isRegular(trace, spans, rule) && spans.length > 3 ? 2 : 1)),
    ({ fit, spans, standOut }) => Number(standOut) + fit - Math.log2(spans.length) * FIT_PER_DOUBLING,
  );
}
