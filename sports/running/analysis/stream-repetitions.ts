import type { Span } from "../../../src/domain/analysis.ts";
import { highest, maxBy, mean, median, sum } from "../../../src/domain/numbers.ts";
import { isInAny, lengthOf, spanOver } from "../../../src/domain/spans.ts";
import { MINUTE_S } from "../../../src/domain/units.ts";
import { boutsAtEveryLevel, gapsBetween } from "./bouts.ts";
import type { AnalysisRules } from "./rules.ts";
import { metresOf, within } from "./stretches.ts";
import type { Second, Trace } from "./trace.ts";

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
/** A block that fills more of the run than this is the run. */
const MOST_BLOCK_SHARE = 0.75;

function areAlike(values: readonly number[], share: number): boolean {
  const usual = median(values) ?? 0;
  return values.filter((value) => Math.abs(value - usual) <= usual * share).length >= values.length * 0.75;
}

/** Like repetitions, by time or by distance, with like recoveries. */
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

/** Bursts of a warm-up are far shorter than the repetitions that follow. */
function withoutBursts(spans: readonly Span[], rule: Rule): Span[] {
  const long = spans.filter((span) => lengthOf(span) > 1.5 * rule.stride_s);
  const longS = sum(long, lengthOf);
  if (longS < sum(spans, lengthOf) * 0.7) return [...spans];
  return spans.filter((span) => long.includes(span) || lengthOf(span) >= longS / long.length / 4);
}

function judge(trace: Trace, values: number[], all: Span[], signal: Signal, rule: Rule): (Bouts & { fit: number })[] {
  const running = (seconds: Trace): Second[] => seconds.filter(({ gait }) => gait === "run");
  const levelOf = (seconds: Trace, read = signal.read): number =>
    median(running(seconds).map(read).filter(Boolean)) ?? 0;
  const rest = running(trace).filter(({ timeS }) => !isInAny(all, timeS));
  const restsOff = gapsBetween(all).flatMap((gap) => within(trace, gap));
  if (rest.length < LEAST_BASELINE_S + all.length * 10) {
    const walks = restsOff.filter(({ gait }) => gait === "walk").length > restsOff.length / 2;
    // Two stops at traffic lights can be evenly spaced by chance.
    const isSet = all.length >= (walks ? 3 : 4) && running(restsOff).length < restsOff.length / 2;
    if (isSet && isRegular(trace, all, rule)) return [{ spans: all, standOut: false, fit: LEAST_FIT }];
    if (rest.length < LEAST_BASELINE_S) return [];
  }

  const baseline = levelOf(rest);
  const leadOf = (seconds: Trace): number => (levelOf(seconds) / baseline - 1) / signal.sensitivity;
  const spans = withoutBursts(
    all.filter((span) => leadOf(within(trace, span)) >= rule.faster_share),
    rule,
  );
  const work = spans.flatMap((span) => within(trace, span));
  const [first] = spans;
  if (!first || baseline === 0) return [];

  const isBlock = lengthOf(spanOver(spans)) >= rule.block_min * MINUTE_S && first.startS >= LEAST_BASELINE_S;
  const hasBlock =
    isBlock && highest(spans, lengthOf) >= rule.block_min * MINUTE_S && work.length <= trace.length * MOST_BLOCK_SHARE;
  const isSet = spans.length >= (hasBlock ? 2 : 3) && isRegular(trace, spans, rule);
  if (signal !== SIGNALS.pace) return isSet ? [{ spans, standOut: true, fit: fitOf(values, spans, baseline) }] : [];

  // An even pace over hills is uneven effort, and no workout.
  const groundSpeed = ({ mPerS }: Second): number => mPerS;
  if (levelOf(work, groundSpeed) < levelOf(rest, groundSpeed) * (1 + rule.faster_share / 2)) return [];
  // A progression has no moment at which the work begins.
  const stepUp =
    leadOf(within(trace, { startS: first.startS, endS: first.startS + 3 * MINUTE_S })) -
    leadOf(within(trace, { startS: first.startS - 3 * MINUTE_S, endS: first.startS }));
  const isWorkout =
    isSet ||
    (spans.length === 1 && hasBlock && stepUp >= rule.faster_share) ||
    ((spans.length >= 3 || (spans.length === 2 && hasBlock)) && leadOf(work) >= rule.irregular_faster_share);
  return isWorkout ? [{ spans, standOut: true, fit: fitOf(values, spans, baseline) }] : [];
}

/** The repetitions that one signal shows, if it shows any. */
export function boutsIn(trace: Trace, signal: Signal, rule: Rule): Bouts | undefined {
  const values = trace.map((second) => (second.gait === "out" ? 0 : signal.read(second)));
  // A few seconds' mean, since a satellite's speed scatters from one second to the next.
  const smooth = values.map((_, timeS) => mean(values.slice(Math.max(0, timeS - 3), timeS + 4)) ?? 0);
  const ways = boutsAtEveryLevel(smooth, rule.faster_share * signal.sensitivity);
  const sound = ways.flatMap((spans) => judge(trace, smooth, spans, signal, rule));
  return maxBy(
    sound.filter(({ fit, spans }) => fit >= LEAST_FIT / (isRegular(trace, spans, rule) && spans.length > 3 ? 2 : 1)),
    ({ fit }) => fit,
  );
}

/** The pulse lags the legs: work began where it left its trough, and ended where it left its peak. */
export function aheadOfPulse(trace: Trace, spans: readonly Span[]): Span[] {
  const lastExtreme = (fromS: number, toS: number, sign: number): number => {
    const beats = within(trace, { startS: fromS, endS: toS }).filter(({ hr }) => hr);
    const extreme = Math.max(...beats.map(({ hr = 0 }) => sign * hr));
    return beats.findLast(({ hr = 0 }) => sign * hr >= extreme - 2)?.timeS ?? toS;
  };
  return spans.map(({ startS, endS }, index) => ({
    startS: lastExtreme(Math.max(startS - 2 * MINUTE_S, spans[index - 1]?.endS ?? 0), startS, -1),
    endS: lastExtreme(Math.max(startS, endS - MINUTE_S), endS, 1),
  }));
}
