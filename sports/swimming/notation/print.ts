import { POOL_UNIT_M, type PoolUnit, poolOf, poolText, swimPaceText } from "../../../src/domain/athlete/swim-speed.ts";
import { round } from "../../../src/domain/measures/numbers.ts";
import { KM_M } from "../../../src/domain/measures/units.ts";
import { printDuration, printWorkout } from "../../../src/domain/workout/notation/print.ts";
import {
  type Block,
  isRepeat,
  type Prescription,
  type Step,
  type Target,
} from "../../../src/domain/workout/workout.ts";
import { formatClock } from "../../../src/text/format.ts";
import { isWholeLengths } from "../workouts/lengths.ts";
import type { Swimmer } from "../workouts/swimmer.ts";
import { isRest, stepsIn } from "../workouts/timing.ts";

const ZONE_WORDS: Record<string, string> = { recovery: "easy", vo2: "fast" };
const ROLE_WORDS: Partial<Record<Step["role"], string>> = { warmup: "WU", cooldown: "CD", stand: "rest" };

/** The pool's unit, unless the amount is whole only in the other. */
function unitFor(amountIn: (unit: PoolUnit) => number[], { pool }: Swimmer): PoolUnit {
  const isWhole = (unit: PoolUnit): boolean => amountIn(unit).every((one) => Math.abs(one - Math.round(one)) < 0.011);
  const other = pool.unit === "m" ? "yd" : "m";
  return !isWhole(pool.unit) && isWhole(other) ? other : pool.unit;
}

export function printDistance(distanceM: number, swimmer: Swimmer): string {
  const { pool } = swimmer;
  const isLengths = Math.abs(distanceM / pool.lengthM - Math.round(distanceM / pool.lengthM)) < 0.001;
  const unit = isLengths ? pool.unit : unitFor((one) => [distanceM / POOL_UNIT_M[one]], swimmer);
  return `${round(distanceM / POOL_UNIT_M[unit], isWholeLengths(distanceM, pool) && isLengths ? 0 : 2)}${unit}`;
}

export function printLength({ distanceM, durationS }: Step, swimmer: Swimmer): string {
  if (distanceM) return printDistance(distanceM, swimmer);
  // "50s" are fifties.
  return durationS ? printDuration(durationS).replace(/^(50|75|100)s$/, "$1sec") : "";
}

function printPace({ fastSPerKm, slowSPerKm }: NonNullable<Target["pace"]>, swimmer: Swimmer): string {
  const hundredsS = (unit: PoolUnit): number[] =>
    [fastSPerKm, slowSPerKm].map((sPerKm) => (sPerKm * 100 * POOL_UNIT_M[unit]) / KM_M);
  const unit = unitFor(hundredsS, swimmer);
  const [fastS = 0, slowS] = hundredsS(unit);
  return swimPaceText(unit, fastS, slowS);
}

export function printTarget(
  { zone, offThresholdS: off, racePaceM, pace, effort, hr }: Target,
  swimmer: Swimmer,
): string {
  return [
    zone && (ZONE_WORDS[zone] ?? zone),
    off !== undefined && `@CSS${off > 0 ? "+" : ""}${off || ""}`,
    racePaceM && `@${printDistance(racePaceM, swimmer)} pace`,
    pace && `@${printPace(pace, swimmer)}`,
    effort && `@RPE${effort}`,
    hr && `@${hr.low === undefined ? "<" : `${hr.low}-`}${hr.high}bpm`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function printParts(parts: readonly Step[], swimmer: Swimmer): string {
  const printPart = (part: Step): string => {
    const text = printStep(part, swimmer);
    return text.includes(" ") ? text : `${text} swim`;
  };
  // "@CSS+5/100m" would read as one target.
  const texts = parts.map(printPart);
  return texts.join(texts.some((text) => /\d$/.test(text)) ? " / " : "/");
}

export function printStep(step: Step, swimmer: Swimmer): string {
  const { role, stroke, drill, aids = [], cues = [], target, parts, sendOffS, untilLap } = step;
  return [
    printLength(step, swimmer),
    ROLE_WORDS[role],
    stroke === "medley" ? "IM" : stroke,
    ...(drill === "drill" ? [...cues, drill] : [drill]),
    ...aids,
    target && printTarget(target, swimmer),
    ...(drill === "drill" ? [] : cues),
    untilLap && "until lap",
    parts && `as ${printParts(parts, swimmer)}`,
    sendOffS && `on ${formatClock(sendOffS)}`,
  ]
    .filter(Boolean)
    .join(" ");
}

function isShortRest(block: Block | undefined): block is Step {
  return block !== undefined && !isRepeat(block) && isRest(block) && !block.untilLap && block.durationS !== undefined;
}

/** A rest joins the repetition before it, as in `200m pull r20`. One after a whole set stands alone. */
function printEach(blocks: readonly Block[], swimmer: Swimmer): string[] {
  const takesRest = (block: Block | undefined): boolean =>
    block !== undefined && !isRepeat(block) && !isRest(block) && !block.sendOffS;
  return blocks.flatMap((block, at) => {
    if (isRepeat(block)) {
      const inner = printEach(block.steps, swimmer);
      // Without brackets, a rest after the set would read as one after each repetition.
      const isBare =
        inner.length === 1 &&
        !block.steps.some(isRepeat) &&
        !(
          block.steps.length === 1 &&
          takesRest(block.steps[0]) &&
          stepsIn(blocks.slice(at + 1, at + 2)).every(isRest) &&
          at + 1 < blocks.length
        );
      return `${block.repeat}x${isBare ? inner[0] : `(${inner.join(", ")})`}`;
    }
    if (isShortRest(block) && takesRest(blocks[at - 1])) return [];
    const next = blocks[at + 1];
    const restS = takesRest(block) && isShortRest(next) ? (next.durationS ?? 0) : 0;
    return `${printStep(block, swimmer)}${restS ? ` r${restS < 100 ? restS : formatClock(restS)}` : ""}`;
  });
}

/** Steps that only the notation of every sport can say. */
function isOfLand({ role, ascentM, descentM, target = {} }: Step): boolean {
  return (
    role === "jog" || role === "walk" || Boolean(ascentM ?? descentM ?? target.inclinePercent ?? target.speedMPerS)
  );
}

/** The canonical text: `400m WU, 10x100m @CSS on 1:55, 4x200m pull r20, 200m CD`. It names any pool but their own. */
export function printSwim({ steps, kind }: Pick<Prescription, "steps" | "kind">, swimmer: Swimmer): string {
  const { athlete, format } = swimmer.situation;
  if (stepsIn(steps).some(isOfLand)) return printWorkout(steps, format.units);
  const sets = printEach(steps, swimmer).join(", ");
  if (swimmer.isOpenWater) return `Open water${kind === "race" ? "" : ", never alone"}: ${sets}`;
  const pool = poolText(swimmer.pool);
  return pool === poolText(poolOf(athlete, format.units)) ? sets : `${pool} pool: ${sets}`;
}
