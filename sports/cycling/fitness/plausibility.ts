import type { Performance } from "../../../src/domain/activity/activity.ts";
import type { Curve } from "../../../src/domain/measures/numbers.ts";
import { interpolate } from "../../../src/domain/measures/numbers.ts";
import type { Message } from "../../../src/text/message.ts";
import { message } from "../../../src/text/message.ts";

/** Metres against metres a second, each above the fastest race of that length, with room for a descent or a tailwind. */
const TOP_SPEEDS: Curve = [
  [1000, 28],
  [10_000, 24],
  [40_000, 19],
  [100_000, 17],
  [200_000, 15.5],
  [1_000_000, 12.5],
];

export function whyImpossible({ distanceM, durationS }: Performance): Message | undefined {
  if (distanceM <= durationS * interpolate(TOP_SPEEDS, distanceM)) return undefined;
  return message("cycling.tooFast", { time: { clockS: durationS }, distance: { distanceM } });
}
