import { round } from "../../../src/domain/measures/numbers.ts";
import type { Encoded } from "../../../src/domain/ports/calendar-target.ts";
import { deviceFormOf } from "../../../src/domain/workout/watch/device-form.ts";
import {
  type DeviceTarget,
  deviceLosses,
  deviceTargets,
  distinctSteps,
  MOST_DEVICE_STEPS,
} from "../../../src/domain/workout/watch/device-steps.ts";
import {
  exerciseShown,
  isWatchRepeat,
  type WatchBlock,
  type WatchStep,
  type WatchWorkout,
} from "../../../src/domain/workout/watch/watch-workout.ts";
import { cutTo, onOneLine, printable, signed, stepWords } from "../../../src/text/device-words.ts";
import { decodeWorkout } from "./decode.ts";
import { catalogueName } from "./exercises.ts";
import { ENDS, type Id, SPORTS, STEP_TYPES, TARGETS, typed, WORKOUT } from "./shapes.ts";
import { poolFields, swimFields } from "./swim.ts";

/** What Garmin's own editor allows, in UTF-16 units. */
const MOST = { name: 80, description: 512, stepWords: 200 };
const KILOGRAM = { unitId: 8, unitKey: "kilogram", factor: 1000 };

/** A percent of FTP is not known to work, and a swim's pace is said to take one value. */
const ABILITIES = { hasShares: false, hasDrillKinds: true, hasSwimRanges: false };

const lengthOf = (text: string): number => text.length;

function endOf(
  { role, untilLap, distanceM, durationS, reps, sendOffS }: WatchStep,
  { sport }: WatchWorkout,
): [Id, number?] {
  if (sendOffS) return [ENDS.sendOff, Math.round(sendOffS)];
  if (untilLap) return [ENDS.lap];
  if (reps) return [ENDS.reps, reps];
  if (distanceM) return [ENDS.distance, round(distanceM, 2)];
  if (!durationS) return [ENDS.lap];
  return [sport === "swimming" && role === "rest" ? ENDS.poolRest : ENDS.time, Math.round(durationS)];
}

/** A pace is a speed too, and Garmin's own workouts put the faster one first. */
function valuesOf({ kind, low, high }: DeviceTarget, { sport }: WatchWorkout): [Id, number, number] {
  if (kind === "hr") return [TARGETS.hr, low, high];
  if (kind === "cadence") return [TARGETS.cadence, low, high];
  if (kind === "watts") return [TARGETS.power, Math.round(low), Math.round(high)];
  const [slow, fast] = [round(low, 5), round(high, 5)];
  return sport === "cycling" ? [TARGETS.speed, slow, fast] : [TARGETS.pace, fast, slow];
}

function stepBody(step: WatchStep, workout: WatchWorkout): object {
  const { role, exercise } = step;
  const [end, endConditionValue] = endOf(step, workout);
  const isSwim = workout.sport === "swimming";
  const targets = deviceTargets(step).map((target) => valuesOf(target, workout));
  // In the water, pace is the second target although there is no first.
  const [main, second] = isSwim ? [undefined, ...targets] : targets;
  const pair = exercise && catalogueName(exercise.name);
  const words = stepWords(step, workout, pair?.exerciseName ? undefined : exerciseShown(step));
  return {
    type: "ExecutableStepDTO",
    stepType: typed("stepType", STEP_TYPES[role]),
    description: cutTo(words, MOST.stepWords, lengthOf) || undefined,
    endCondition: typed("conditionType", end),
    endConditionValue,
    targetType: typed("workoutTargetType", main?.[0] ?? TARGETS.none),
    targetValueOne: main?.[1],
    targetValueTwo: main?.[2],
    secondaryTargetType: second && typed("workoutTargetType", second[0]),
    secondaryTargetValueOne: second?.[1],
    secondaryTargetValueTwo: second?.[2],
    ...(isSwim && swimFields(step, workout.pool)),
    ...pair,
    // Kilograms, although the sets that were done come back in grams.
    ...(exercise?.weightKg ? { weightValue: round(exercise.weightKg, 2), weightUnit: KILOGRAM } : {}),
  };
}

function stepBodies(steps: readonly WatchBlock[], workout: WatchWorkout): object[] {
  // One count runs through the groups and their steps.
  let order = 0;
  function body(block: WatchBlock): object {
    const stepOrder = ++order;
    if (!isWatchRepeat(block)) return { stepOrder, ...stepBody(block, workout) };
    return {
      stepOrder,
      type: "RepeatGroupDTO",
      stepType: typed("stepType", STEP_TYPES.repeat),
      numberOfIterations: block.repeat,
      // Without this, the count is dropped.
      endCondition: typed("conditionType", ENDS.iterations),
      endConditionValue: block.repeat,
      smartRepeat: false,
      workoutSteps: block.steps.map(body),
    };
  }
  return steps.map(body);
}

export function encodeWorkout(workout: WatchWorkout): Encoded | { refusal: string } {
  const { sport, steps } = workout;
  const { written, meant, stepCount: count, losses: stepLosses } = deviceFormOf(workout, ABILITIES);
  if (count > MOST_DEVICE_STEPS) return { refusal: `${count} steps, and Garmin takes ${MOST_DEVICE_STEPS} at most` };

  const [name, note] = [onOneLine(workout.name), printable(workout.note ?? "")];
  const noteRoom = MOST.description - (signed(note, workout).length - note.length);
  const sportType = typed("sportType", SPORTS[sport]);
  const payload = {
    workoutName: cutTo(name, MOST.name, lengthOf) || workout.workoutId,
    description: signed(cutTo(note, noteRoom, lengthOf), workout),
    sportType,
    ...poolFields(workout.pool),
    workoutSegments: [{ segmentOrder: 1, sportType, workoutSteps: stepBodies(written, workout) }],
  };
  const shows = decodeWorkout(WORKOUT.parse(payload));
  const losses = [
    name.length > MOST.name && `The name is cut to ${MOST.name} characters.`,
    note.length > noteRoom && `The note is cut, because Garmin keeps ${MOST.description} characters.`,
    (sport === "walking" || sport === "hiking") && "Garmin lists a walk or a hike as an Other workout.",
    workout.setting === "open-water" &&
      "Garmin has no open-water workout, so it goes as a swim with no pool. The watch may offer it only in a pool.",
    distinctSteps(steps).some(({ exercise }) => exercise && !catalogueName(exercise.name).exerciseName) &&
      "An exercise that Garmin's list lacks shows as its nearest category, with its name in the step's note.",
  ].filter((loss) => loss !== false);
  return { payload, shows, losses: [...stepLosses, ...deviceLosses(meant, shows.steps), ...losses] };
}
