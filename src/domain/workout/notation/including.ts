import { floorTo, round, roundTo, sum } from "../../measures/numbers.ts";
import { KM_M, MILE_M, MINUTE_S } from "../../measures/units.ts";
import { type Block, isRepeat, type Step, type StepRole, type Target, unroll } from "../workout.ts";
import { shareClimb } from "./climb.ts";
import type { Source, Span } from "./source.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A remainder below this many metres or seconds is rounding, and not a step. */
const LEAST_REMAINDER = 20;

interface Part {
  steps: Block[];
  place: "first" | "middle" | "last";
  span: Span;
  /** True when the whole's target was written before its length. */
  isTitled: boolean;
}

/** What is left, in halves or in one piece. A distance is counted in the unit that the whole was given in. */
function remainders(left: number, key: "distanceM" | "durationS", whole: number, isHalved: boolean): number[] {
  if (left < LEAST_REMAINDER) return [];
  const unit = key === "durationS" ? MINUTE_S : whole % 1 === 0 ? KM_M : MILE_M;
  const roundHalf = key === "durationS" ? roundTo(left / 2, unit) : round(left / 2 / unit, 1) * unit;
  const first = isHalved ? roundHalf : 0;
  const second = key === "durationS" ? Math.round(left - first) : round((left - first) / unit, 2) * unit;
  const amounts = unit === MILE_M ? [first, second] : [Math.round(first), Math.round(second)];
  return amounts.filter((amount) => amount > 0);
}

/** In "10K pace 8mi with 4mi" the first words name the work in the run, and the rest of it is easy. */
function namesThePart({ target }: Step, { steps, place, isTitled }: Part, easy: Target | undefined): boolean {
  if (!easy || place !== "middle" || !(target?.zone || target?.racePaceM) || target.zone === easy.zone) return false;
  const work = unroll(steps).filter(({ role }) => role === "work");
  return isTitled || work.every((step) => !step.target || JSON.stringify(step.target) === JSON.stringify(target));
}

/** A set with no recovery of its own, with what is left of the whole before, between and after its repetitions. */
function spreadOut(
  { steps, place }: Part,
  leftS: number,
  role: StepRole,
  target: Target | undefined,
): Block[] | undefined {
  const [set, other] = steps;
  if (!set || other || place !== "middle" || !isRepeat(set) || set.steps.length > 1) return undefined;
  const gapS = floorTo(leftS / (set.repeat + 1), MINUTE_S);
  const easy = (durationS: number): Step => ({ role, durationS, ...(target && { target }) });
  return gapS > 0
    ? [easy(Math.round(leftS - gapS * set.repeat)), { ...set, steps: [...set.steps, easy(gapS)] }]
    : undefined;
}

/** "12km incl. 25min @RPE6": the work, with what is left of the whole around it. */
export function including(whole: Step, part: Part, source: Source, vocabulary: Vocabulary): Block[] {
  const { span, place } = part;
  const key = whole.distanceM === undefined ? "durationS" : "distanceM";
  const [total, steps] = [whole[key], unroll(part.steps)];
  const isStated = steps.every((step) => step[key] !== undefined);
  const used = isStated ? sum(steps, (step) => step[key] ?? 0) : vocabulary.measure?.(part.steps)[key];
  if (total === undefined || used === undefined || [whole, ...steps].some((step) => step.untilLap)) {
    throw source.refuse(span, "unmeasured", "Write the steps one after another.");
  }
  if (used > total + 1) {
    throw source.refuse(span, "over-whole", "Lengthen the whole, or shorten the part.");
  }
  const easy = whole.role === "work" ? vocabulary.words?.easy?.target : undefined;
  const isNamed = !vocabulary.timed?.isEasy(whole.target ?? {}) && namesThePart(whole, part, easy);
  if (isNamed) {
    for (const step of steps) if (step.role === "work") step.target ??= whole.target;
    source.assumptions.add(`The ${vocabulary.timed ? "time" : "run"} around ${source.quote(span)} is read as easy.`);
  }
  const target = isNamed ? easy : (whole.target ?? easy);
  const spread =
    vocabulary.timed && key === "durationS" ? spreadOut(part, total - used, whole.role, target) : undefined;
  if (spread) {
    source.assumptions.add(`${source.quote(span)} has no recovery, and is spread evenly through the whole.`);
    shareClimb(whole, spread, source, vocabulary);
    return spread;
  }
  const around = remainders(total - used, key, total, place === "middle").map(
    (amount): Step => ({ role: whole.role, [key]: amount, ...(target && { target }) }),
  );
  if (place === "middle" && around.length > 0) {
    source.assumptions.add(
      `The placement of ${source.quote(span)} was assumed: in the middle, with the rest split around it. Write "last" or "first" before it to place it elsewhere.`,
    );
  }
  const before = place === "first" ? 0 : 1;
  const blocks = [...around.slice(0, before), ...part.steps, ...around.slice(before)];
  shareClimb(whole, blocks, source, vocabulary);
  return blocks;
}
