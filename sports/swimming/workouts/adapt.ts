import type { Performance } from "../../../src/domain/activity/activity.ts";
import { floorTo, maxBy, sum } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import { type Block, isRepeat, type Prescription, type Step } from "../../../src/domain/workout/workout.ts";
import { lengthsM, withinM } from "./lengths.ts";
import { endurance, lesson, openWater } from "./library.ts";
import { roomFor } from "./progress.ts";
import { EASY, times } from "./sets.ts";
import type { Swimmer } from "./swimmer.ts";
import { hardS, isRest, mapSteps, prescriptionOf, sendOffFor, stepsIn, timeS } from "./timing.ts";

/** Less is not worth getting wet for. */
const SHORTEST_SWIM_S = 10 * MINUTE_S;
/** The other kinds follow from the steps. */
const KEPT_KINDS = ["long", "technique", "open-water", "lesson", "test", "race", "cross-training"];

function withSteps(was: Prescription, steps: Block[], swimmer: Swimmer, template = was.template): Prescription {
  return prescriptionOf(steps, swimmer, { kind: KEPT_KINDS.includes(was.kind) ? was.kind : undefined, template });
}

/** A generated send-off follows their CSS. One that they wrote stays, as does a race's forecast. */
export function reestimate(prescription: Prescription, swimmer: Swimmer): Prescription {
  const { steps, template, kind, quality } = prescription;
  if (kind === "race") return prescription;
  const retimed = mapSteps(steps, (step) =>
    template && step.sendOffS && swimmer.hasCss ? { ...step, sendOffS: sendOffFor(step, swimmer) } : step,
  );
  return { ...withSteps(prescription, retimed, swimmer), kind, quality };
}

/** The block with one repetition fewer, or a little shorter. Empty when it can lose no more and stay. */
function trimmed(block: Block, swimmer: Swimmer): Block[] {
  if (isRepeat(block)) {
    const onceM = sum(stepsIn(block.steps), ({ distanceM = 0 }) => distanceM);
    // One short repetition is no set.
    return block.repeat === 2 && onceM > 0 && onceM < swimmer.hundredM - 1 ? [] : times(block.repeat - 1, block.steps);
  }
  const { distanceM, durationS = 0, sendOffS, parts, ...kept } = block;
  if (!distanceM) return durationS > MINUTE_S ? [{ ...kept, durationS: floorTo(durationS - 1, MINUTE_S) }] : [];
  const pairM = lengthsM(2, swimmer.pool);
  const leastM = block.role === "work" ? Math.max(pairM, swimmer.hundredM + 1) : pairM;
  return distanceM > leastM ? [{ ...kept, distanceM: withinM(distanceM - pairM, swimmer.pool) }] : [];
}

/** Drops a rest that no longer follows a swim. */
function tidied(blocks: readonly Block[]): Block[] {
  const isPause = (block: Block | undefined): boolean => !block || (!isRepeat(block) && isRest(block));
  return blocks.filter((block, at) => !isPause(block) || !isPause(blocks[at - 1]));
}

/** The longest set loses a repetition at a time. The warm-up, the cool-down and hard work give way more slowly. */
export function shorten(
  prescription: Prescription,
  most: Partial<Performance>,
  swimmer: Swimmer,
): Prescription | undefined {
  const fits = ({ durationS, distanceM = 0 }: Prescription): boolean =>
    durationS <= (most.durationS ?? Infinity) && distanceM <= (most.distanceM ?? Infinity);
  if (fits(prescription)) return prescription;
  if (prescription.kind === "test" || prescription.kind === "race") return undefined;
  const weight = (block: Block): number => {
    const isEnd = stepsIn([block]).some(({ role }) => role === "warmup" || role === "cooldown");
    return timeS([block], swimmer) * (isEnd || hardS([block], swimmer) > 0 ? 0.5 : 1);
  };
  let now = prescription;
  while (!fits(now) && now.durationS >= SHORTEST_SWIM_S) {
    const longest = maxBy(now.steps, weight);
    if (!longest) return undefined;
    const at = now.steps.indexOf(longest);
    now = withSteps(prescription, tidied(now.steps.toSpliced(at, 1, ...trimmed(longest, swimmer))), swimmer);
  }
  if (now.durationS < SHORTEST_SWIM_S) return undefined;
  // A commitment has one step and no targets, and stays as hard as the athlete said.
  if (prescription.steps.length === 1 && prescription.quality) return { ...now, quality: true };
  const isCut = hardS(now.steps, swimmer) < hardS(prescription.steps, swimmer);
  return isCut ? offTheLadder(now) : now;
}

/** A set that was cut earns no step up. */
function offTheLadder(prescription: Prescription): Prescription {
  const { template } = prescription;
  return template ? { ...prescription, template: template.replace(/-\d+$/, "") } : prescription;
}

/** An easy swim in the pool that takes no longer, or a lesson for someone who needs those. */
export function inThePool(durationS: number, swimmer: Swimmer): Prescription {
  const pooled = { ...swimmer, isOpenWater: false };
  if (swimmer.standing === "lessons") return lesson(durationS, pooled);
  const step: Step = { role: "work", durationS: Math.max(MINUTE_S, floorTo(durationS, MINUTE_S)), ...EASY };
  return endurance(roomFor(pooled, durationS)) ?? prescriptionOf([step], pooled);
}

export function ease({ durationS, kind, steps }: Prescription, swimmer: Swimmer): Prescription {
  if (kind === "lesson") return lesson(durationS, swimmer);
  const staysOutside = swimmer.isOpenWater && swimmer.standing === "able";
  if (staysOutside) return openWater(undefined, roomFor(swimmer, durationS)) ?? inThePool(durationS, swimmer);
  if (steps.length > 1 || stepsIn(steps).some(({ distanceM }) => distanceM)) return inThePool(durationS, swimmer);
  const step: Step = { role: "work", durationS, ...EASY };
  return prescriptionOf(
    [step],
    { ...swimmer, isOpenWater: false },
    { kind: kind === "cross-training" ? kind : "easy" },
  );
}

/** Fewer repetitions at the same pace. A test is all or nothing. */
export function lighten(prescription: Prescription, workShare: number, swimmer: Swimmer): Prescription {
  const steps = prescription.steps.flatMap((block) =>
    isRepeat(block) && hardS([block], swimmer) > 0
      ? times(Math.max(1, Math.round(block.repeat * workShare)), block.steps)
      : block,
  );
  const isLighter = hardS(steps, swimmer) < hardS(prescription.steps, swimmer) && prescription.kind !== "test";
  return isLighter ? offTheLadder(withSteps(prescription, steps, swimmer)) : ease(prescription, swimmer);
}
