import type { Performance } from "../../../src/domain/activity/activity.ts";
import { floorTo, maxBy, roundTo } from "../../../src/domain/measures/numbers.ts";
import { KM_M, MINUTE_S } from "../../../src/domain/measures/units.ts";
import { type Block, CLIMB_KEYS, isRepeat, type Prescription, type Step } from "../../../src/domain/workout/workout.ts";
import type { Rider } from "./intensity.ts";
import { CLIMBING_RPM } from "./ladders.ts";
import { enduranceRide, LEAST_RIDE_MIN } from "./library.ts";
import { distanceOf, effortsOf, hardTimeOf, rideOf, timeOf } from "./profile.ts";

const LEAST_WORK_STEP_S = 5 * MINUTE_S;
/** A ride under this is an ordinary one, though it be the longest of its week. */
export const LEAST_LONG_RIDE_S = 60 * MINUTE_S;
/** Repetitions come whole, so the work may stay this much over its share. */
const ROUNDING_ROOM = 1.2;

function lengthS(blocks: readonly Block[], rider: Rider): number {
  return timeOf(effortsOf(blocks, rider));
}

function cutTo(step: Step, durationS: number, rider: Rider): Step {
  const kept = durationS / lengthS([step], rider);
  const shorter: Step =
    step.distanceM === undefined
      ? { ...step, durationS }
      : { ...step, distanceM: floorTo(step.distanceM * kept, step.distanceM * kept >= KM_M ? KM_M : 10) };
  for (const key of CLIMB_KEYS) if (step[key]) shorter[key] = floorTo(step[key] * kept, 10) || undefined;
  return shorter;
}

/** Takes up to `overS` off the easy steps outside sets, the plain riding first, and keeps a proper warm-up. */
function withLessEasy(steps: readonly Block[], overS: number, isHardRide: boolean, rider: Rider): Block[] {
  const { least_min, after_min } = rider.rules["ride-warm-up"];
  const cut: (Block | undefined)[] = [...steps];
  let leftS = overS;
  for (const role of ["work", "cooldown", "warmup"]) {
    for (const [at, step] of [...steps.entries()].reverse()) {
      if (leftS <= 0 || isRepeat(step) || step.role !== role || hardTimeOf([step], rider) > 0) continue;
      const leadsIn = at === 0 && (isHardRide || role === "warmup" || steps.length === 1);
      const leastS = (leadsIn ? least_min : role === "cooldown" ? after_min : 0) * MINUTE_S;
      const wasS = lengthS([step], rider);
      const keptS = Math.max(leastS, floorTo(wasS - leftS, MINUTE_S));
      if (keptS >= wasS) continue;
      cut[at] = keptS > 0 ? cutTo(step, keptS, rider) : undefined;
      leftS -= wasS - keptS;
    }
  }
  return cut.filter((block) => block !== undefined);
}

/** One repetition fewer, down to two, and then shorter ones. */
function lessOf(block: Block, rider: Rider): Block | undefined {
  if (isRepeat(block)) {
    if (block.repeat > 2) return { ...block, repeat: block.repeat - 1 };
    const steps = withLessWork(block.steps, rider);
    return steps && { ...block, steps };
  }
  const wasS = lengthS([block], rider);
  const notchS = wasS > 15 * MINUTE_S ? 5 * MINUTE_S : 2 * MINUTE_S;
  const keptS = floorTo(wasS - notchS, MINUTE_S);
  return keptS >= LEAST_WORK_STEP_S && block.role === "work" ? cutTo(block, keptS, rider) : undefined;
}

function withLessWork(steps: readonly Block[], rider: Rider): Block[] | undefined {
  const options = steps.flatMap((block, at) => {
    const less = isRepeat(block) || hardTimeOf([block], rider) > 0 ? lessOf(block, rider) : undefined;
    return less ? { steps: steps.with(at, less), wasS: lengthS([block], rider) } : [];
  });
  return maxBy(options, ({ wasS }) => wasS)?.steps;
}

/** A commitment has one step and no targets, and stays as hard as the athlete said. */
export function asHardAs(was: Prescription, ride: Prescription): Prescription {
  return was.steps.length === 1 && was.quality ? { ...ride, quality: true } : ride;
}

/** A long ride gives up its blocks before they are more than this share of it. */
const MOST_WORK_OF_LONG_SHARE = 0.7;

/** Easy riding goes first, and then the work. A race is never cut, and neither is the effort of a test. */
export function shorten(ride: Prescription, most: Partial<Performance>, rider: Rider): Prescription | undefined {
  const efforts = effortsOf(ride.steps, rider);
  const byDistanceS = most.distanceM ? (timeOf(efforts) * most.distanceM) / distanceOf(efforts, rider) : Infinity;
  const mostS = Math.min(most.durationS ?? Infinity, byDistanceS);
  if (ride.durationS <= mostS) return ride;
  if (ride.kind === "race" || mostS < LEAST_RIDE_MIN * MINUTE_S) return undefined;
  for (let whole: Block[] | undefined = ride.steps; whole; whole = withLessWork(whole, rider)) {
    const steps = withLessEasy(whole, lengthS(whole, rider) - mostS, ride.quality, rider);
    const isTopHeavy = ride.kind === "long" && lengthS(steps.filter(isRepeat), rider) > MOST_WORK_OF_LONG_SHARE * mostS;
    if (lengthS(steps, rider) <= mostS && !isTopHeavy) {
      const isPlain = ride.kind === "long" && mostS < LEAST_LONG_RIDE_S;
      return asHardAs(ride, rideOf(steps, rider, isPlain ? { setting: ride.setting } : ride));
    }
    if (ride.kind === "test") return undefined;
  }
  return ride.quality && ride.kind !== "long" ? undefined : ease({ ...ride, durationS: mostS }, rider);
}

/** An endurance ride that is no longer. One that is already a single easy step stays as it is. */
export function ease(ride: Prescription, rider: Rider): Prescription | undefined {
  const { durationS, kind, setting, steps } = ride;
  if (!ride.quality && steps.length === 1 && !steps.some(isRepeat) && lengthS(steps, rider) <= durationS + 1)
    return ride;
  const minutes = Math.floor(durationS / MINUTE_S);
  if (minutes < LEAST_RIDE_MIN) return undefined;
  const easy = enduranceRide(minutes, kind === "long" && durationS >= LEAST_LONG_RIDE_S ? "long" : "easy", rider);
  return setting ? { ...easy, setting } : easy;
}

/** The same ride with about this share of its hard work, or an easy one where the work cannot be cut that far. */
export function lighten(ride: Prescription, workShare: number, rider: Rider): Prescription | undefined {
  const mostS = workShare * ROUNDING_ROOM * hardTimeOf(ride.steps, rider);
  let steps = ride.kind === "test" ? undefined : ride.steps;
  while (steps && hardTimeOf(steps, rider) > mostS) steps = withLessWork(steps, rider);
  return steps ? rideOf(steps, rider, ride) : ease(ride, rider);
}

/** A trainer has no distance, speed or hill. A climb in a set becomes a big gear. */
function onTrainer(block: Block, rider: Rider): Block {
  if (isRepeat(block)) return { ...block, steps: block.steps.map((inner) => onTrainer(inner, rider)) };
  const { distanceM, ascentM: _up, descentM: _down, target: outdoors, ...step } = block;
  const { speedMPerS: _speed, pace: _pace, inclinePercent = 0, ...kept } = outdoors ?? {};
  const target = inclinePercent > 0 ? { cadenceRpm: CLIMBING_RPM, ...kept } : kept;
  const exactS = lengthS([block], rider);
  const durationS = exactS >= 5 * MINUTE_S ? floorTo(exactS, MINUTE_S) : Math.max(5, roundTo(exactS, 5));
  return { ...step, ...(distanceM && { durationS }), ...(Object.keys(target).length > 0 && { target }) };
}

export function indoors(ride: Prescription, rider: Rider): Prescription {
  const steps = ride.steps.map((block) => onTrainer(block, rider));
  return rideOf(steps, rider, { ...ride, setting: "indoor" });
}
