import type { ActivityFacts, Performance } from "../../../src/domain/activity/activity.ts";
import { type Curve, interpolate } from "../../../src/domain/measures/numbers.ts";
import { KM_M } from "../../../src/domain/measures/units.ts";
import { type Message, message } from "../../../src/text/message.ts";
import { paceOfSwim } from "../../../src/text/swim-text.ts";

/** Metres against metres per second, each a shade faster than the men's short-course record. */
const RECORD_SPEEDS: Curve = [
  [25, 2.9],
  [50, 2.6],
  [100, 2.3],
  [200, 2.08],
  [400, 1.93],
  [1500, 1.82],
];
/** What a river can add. */
const CURRENT_M_PER_S = 1.5;
/** Beyond the longest unaided sea swims. */
const FARTHEST_M = 200_000;

export function whyImpossible(swim: Performance & Pick<ActivityFacts, "terrain" | "swim">): Message | undefined {
  const { distanceM, terrain } = swim;
  // Rests at the wall would hide a pace that nobody can swim.
  const durationS = swim.swim?.swimS || swim.durationS;
  if (distanceM >= FARTHEST_M) return message("swimming.too-far", { km: String(Math.round(distanceM / KM_M)) });
  const topMPerS = interpolate(RECORD_SPEEDS, distanceM) + (terrain === "open-water" ? CURRENT_M_PER_S : 0);
  return distanceM / durationS > topMPerS
    ? message("swimming.impossible", { pace: paceOfSwim({ distanceM, durationS }, "m") })
    : undefined;
}
