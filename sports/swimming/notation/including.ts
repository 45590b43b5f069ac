import { floorTo, round } from "../../../src/domain/measures/numbers.ts";
import { type Block, isRepeat } from "../../../src/domain/workout/workout.ts";
import { isRest, timeS, totalOf } from "../workouts/timing.ts";
import { MOST_DEPTH, type Nested } from "./amounts.ts";
import type { Lookahead } from "./lookahead.ts";
import type { Token } from "./tokens.ts";

/** "2000 with 10x100 fast": the set, with the rest of the whole before it. */
export function withIncluded(cursor: Lookahead, nested: Nested, blocks: Block[], token: Token, depth: number): Block[] {
  const { source, swimmer } = cursor.reader;
  const [whole] = blocks;
  if (!whole || isRepeat(whole) || blocks.length > 1 || whole.parts || depth >= MOST_DEPTH)
    throw source.ask(token, "unmeasured", "Write out each swim.");
  const inner = nested.set(depth + 1);
  const innerM = totalOf(inner, (step) => (isRest(step) ? 0 : (step.distanceM ?? Number.NaN)));
  const left = whole.distanceM
    ? round(whole.distanceM - innerM, 4)
    : floorTo((whole.durationS ?? 0) - timeS(inner, swimmer), 1);
  if (Number.isNaN(left) || inner.length === 0)
    throw source.refuse(token, "unmeasured", "Give both as distances, or both as times.");
  if (left < 0) throw source.ask(token, "over-whole", "Which is right?");
  source.assumptions.add("The set is part of the whole, and the rest of the whole is put before it.");
  return left < 5 ? inner : [{ ...whole, [whole.distanceM ? "distanceM" : "durationS"]: left }, ...inner];
}
