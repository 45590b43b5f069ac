import type { Performance } from "../../../src/domain/activity.ts";
import { floorTo, maxBy } from "../../../src/domain/numbers.ts";
import { type Block, isRepeat, type Session, type Step } from "../../../src/domain/workout.ts";
import { easyRun, LEAST_LONG_RUN_S, LEAST_RUN_S } from "./easy-runs.ts";
import { easyReachM, fits, type Kit, minutes, notchM } from "./kit.ts";
import { legOf, profileOf } from "./profile.ts";
import { sessionOf } from "./session.ts";

const SHED_WHEN_CUT = ["strides", "medium-long"];
const MOST_CUT_KEEPING_TITLE = 0.75;
const LEAST_WORK_STEP_S = minutes(8);

/** One round notch shorter, or undefined when that would go under `leastS`. */
function notchedDown(step: Step, leastS: number, kit: Kit): Step | undefined {
  const down = (length: number, notch: number): number => floorTo(length - notch / 100, notch);
  const shorter: Step =
    step.distanceM === undefined
      ? { ...step, durationS: down(legOf(step, kit.pacing).durationS, minutes(5)) }
      : { ...step, distanceM: down(step.distanceM, notchM(step.distanceM - 1, kit)) };
  return legOf(shorter, kit.pacing).durationS >= leastS ? shorter : undefined;
}

function isEasy(block: Block, kit: Kit): boolean {
  return !isRepeat(block) && legOf(block, kit.pacing).zone === "E";
}

/** Cuts whichever of the blocks that can be cut lasts longest. */
function cutLongest(
  steps: readonly Block[],
  cut: (block: Block, index: number) => Block | undefined,
  kit: Kit,
): Block[] | undefined {
  const options = steps.flatMap((block, index) => {
    const shorter = cut(block, index);
    return shorter ? [{ steps: steps.with(index, shorter), durationS: profileOf([block], kit.pacing).durationS }] : [];
  });
  return maxBy(options, ({ durationS }) => durationS)?.steps;
}

function withLessEasy(steps: readonly Block[], quality: boolean, kit: Kit): Block[] | undefined {
  const { before_min, after_min } = kit.rules["warm-up"];
  const leastS = (index: number): number => {
    if (steps.length === 1) return LEAST_RUN_S;
    return minutes(index === 0 && quality ? before_min : after_min);
  };
  const cut = (block: Block, index: number): Step | undefined =>
    !isRepeat(block) && isEasy(block, kit) ? notchedDown(block, leastS(index), kit) : undefined;
  return cutLongest(steps, cut, kit);
}

/** One repetition fewer, or a notch off the longest hard stretch. */
export function withLessWork(steps: readonly Block[], kit: Kit): Block[] | undefined {
  const cut = (block: Block): Block | undefined => {
    if (isRepeat(block)) return block.repeat > 2 ? { ...block, repeat: block.repeat - 1 } : undefined;
    return isEasy(block, kit) ? undefined : notchedDown(block, LEAST_WORK_STEP_S, kit);
  };
  return cutLongest(steps, cut, kit);
}

/** A long run with more of its time at pace than this is a tempo run. */
const MOST_WORK_OF_LONG_SHARE = 0.5;

function isTopHeavy({ kind, steps }: Session, { pacing }: Kit): boolean {
  const { hardS, durationS } = profileOf(steps, pacing);
  return kind === "long" && hardS > MOST_WORK_OF_LONG_SHARE * durationS;
}

/**
 * Easy running goes first, down to a proper warm-up and cool-down, and then the work. A long run keeps its balance.
 * A race or test cannot be cut.
 */
export function shorten(session: Session, most: Partial<Performance>, kit: Kit): Session | undefined {
  const { kind, template, quality } = session;
  const isFixed = kind === "race" || template === "test";
  // Much less of an easy run is just a short easy run: it sheds its strides and its title.
  const keptShare = easyReachM(most, kit) / (session.distanceM ?? 1);
  if (template && SHED_WHEN_CUT.includes(template) && keptShare < MOST_CUT_KEEPING_TITLE)
    return easyRun(easyReachM(most, kit), most, "easy", kit);
  let current = session;
  while (!fits(current, most)) {
    const lessEasy = kind === "race" ? undefined : withLessEasy(current.steps, quality, kit);
    const lessWork = isFixed ? undefined : withLessWork(current.steps, kit);
    const isLopsided = lessEasy && isTopHeavy({ ...current, steps: lessEasy }, kit);
    const steps = (isLopsided ? lessWork : undefined) ?? lessEasy ?? lessWork;
    if (!steps) return undefined;
    current = sessionOf(steps, kit.pacing, { kind, template });
  }
  const isNoLongerLong = current !== session && template === "long" && current.durationS < LEAST_LONG_RUN_S;
  return isNoLongerLong ? { ...current, kind: "easy", template: "easy" } : current;
}

/** An easy run that is neither farther nor longer. */
export function ease(session: Session, kit: Kit): Session | undefined {
  if (session.kind === "run-walk" && !session.quality) return session;
  const walks = (block: Block): boolean => (isRepeat(block) ? block.steps.some(walks) : block.role === "walk");
  const calm = (block: Block): Block =>
    isRepeat(block)
      ? { ...block, steps: block.steps.map(calm) }
      : { ...block, target: block.role === "work" ? { zone: "E" } : undefined };
  // Someone who walks between efforts keeps the walks.
  if (session.steps.some(walks)) return shorten(sessionOf(session.steps.map(calm), kit.pacing), session, kit);
  const distanceM = session.distanceM ?? 0;
  return easyRun(
    distanceM,
    { distanceM, durationS: session.durationS },
    session.kind === "long" ? "long" : "easy",
    kit,
  );
}
