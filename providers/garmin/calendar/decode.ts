import { range } from "../../../src/domain/measures/numbers.ts";
import { POUND_KG } from "../../../src/domain/measures/units.ts";
import { withSendOffsJoined } from "../../../src/domain/workout/watch/device-form.ts";
import { type DeviceTarget, distinctSteps, readDeviceTargets } from "../../../src/domain/workout/watch/device-steps.ts";
import {
  isWatchRepeat,
  type WatchBlock,
  type WatchContent,
  type WatchStep,
} from "../../../src/domain/workout/watch/watch-workout.ts";
import { readSigned, readStepWords } from "../../../src/text/device-words.ts";
import { exerciseCalled } from "./exercises.ts";
import { ENDS, STEP_TYPES, type Step, TARGETS, type Workout } from "./shapes.ts";
import { isSwim, poolOf, stepUnitM, swumOf } from "./swim.ts";

// What we never send, such as a zone or a calorie count, is put into words, so that an athlete's edit is always seen.

const ROLES = ["warmup", "cooldown", "recovery", "rest"] as const;

function endOf(step: Step, workout: Workout): Partial<WatchStep> {
  const { endCondition, endConditionValue: value } = step;
  switch (endCondition?.conditionTypeId ?? ENDS.lap[0]) {
    case ENDS.lap[0]:
      return { untilLap: true };
    case ENDS.time[0]:
    case ENDS.poolRest[0]:
      return { durationS: value };
    case ENDS.distance[0]:
      return { distanceM: value && value * stepUnitM(step, poolOf(workout)) };
    case ENDS.sendOff[0]:
      return { sendOffS: value };
    case ENDS.reps[0]:
      return { reps: value };
    default:
      return { detail: `until ${value} ${endCondition?.conditionTypeKey}` };
  }
}

function targetOf(type: Step["targetType"], one = 0, two = one, zone?: number): DeviceTarget | string | undefined {
  const id = type?.workoutTargetTypeId ?? TARGETS.none[0];
  const [low, high] = [Math.min(one, two), Math.max(one, two)];
  if (id === TARGETS.none[0]) return undefined;
  if (zone) return `${type?.workoutTargetTypeKey} ${zone}`;
  if (high > 0 && id === TARGETS.power[0]) return { kind: "watts", low, high };
  if (high > 0 && id === TARGETS.cadence[0]) return { kind: "cadence", low, high };
  if (low > 0 && id === TARGETS.hr[0]) return { kind: "hr", low, high };
  if (low > 0 && (id === TARGETS.pace[0] || id === TARGETS.speed[0])) return { kind: "speed", low, high };
  return `${type?.workoutTargetTypeKey} ${low}-${high}`;
}

function exerciseOf(
  { category, exerciseName, weightValue = 0, weightUnit }: Step,
  inWords?: string,
): WatchStep["exercise"] {
  if (!category) return undefined;
  const name = exerciseName ? exerciseCalled({ category, exerciseName }) : (inWords ?? exerciseCalled({ category }));
  const weightKg = weightValue * (weightUnit?.unitKey === "pound" ? POUND_KG : 1);
  return { name, weightKg: weightKg > 0 ? weightKg : undefined };
}

function stepOf(step: Step, workout: Workout): WatchStep {
  const words = readStepWords(step.description);
  const end = endOf(step, workout);
  const role = ROLES.find((one) => STEP_TYPES[one][0] === step.stepType?.stepTypeId) ?? "work";
  const swum = isSwim(workout) ? swumOf(step, role === "rest") : {};
  const targets = [
    targetOf(step.targetType, step.targetValueOne, step.targetValueTwo, step.zoneNumber),
    targetOf(
      step.secondaryTargetType,
      step.secondaryTargetValueOne,
      step.secondaryTargetValueTwo,
      step.secondaryZoneNumber,
    ),
  ];
  return {
    role,
    ...swum,
    ...end,
    ...readDeviceTargets(targets.filter((target) => typeof target === "object")),
    cue: words.cue,
    detail:
      [words.detail, end.detail, swum.detail, ...targets].filter((part) => typeof part === "string").join(", ") ||
      undefined,
    exercise: exerciseOf(step, words.exercise),
  };
}

function blocksOf(workout: Workout, steps: readonly Step[] = []): WatchBlock[] {
  return steps.flatMap((step): WatchBlock[] => {
    if (!step.workoutSteps) return [stepOf(step, workout)];
    const [inner, repeat] = [blocksOf(workout, step.workoutSteps), step.numberOfIterations ?? 1];
    const last = distinctSteps(inner).at(-1)?.role;
    const skipsRest = step.skipLastRestStep && (last === "rest" || last === "recovery");
    if (!skipsRest && !inner.some(isWatchRepeat)) return [{ repeat, steps: distinctSteps(inner) }];
    const rounds = range(repeat).flatMap(() => inner);
    return skipsRest ? rounds.slice(0, -1) : rounds;
  });
}

export function decodeWorkout(workout: Workout): WatchContent {
  const { workoutName = "", description = "", workoutSegments = [] } = workout;
  return {
    name: workoutName,
    steps: withSendOffsJoined(workoutSegments.flatMap(({ workoutSteps }) => blocksOf(workout, workoutSteps))),
    pool: poolOf(workout),
    // Garmin has been seen to split a segment without a word.
    filedAs: [workout, ...workoutSegments].map(({ sportType }) => sportType?.sportTypeId).join(" "),
    note: (readSigned(description)?.text ?? description) || undefined,
  };
}
