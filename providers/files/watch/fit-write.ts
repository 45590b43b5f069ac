import { createHash } from "node:crypto";
import { FitBaseType, FitEncoder, type FitEncoderField } from "fit-file-parser/encoder";
import type { SportName } from "../../../src/domain/activity/activity.ts";
import type { Units } from "../../../src/domain/measures/units.ts";
import { type DeviceTarget, deviceTargets, distinctSteps } from "../../../src/domain/workout/watch/device-steps.ts";
import {
  exerciseShown,
  isWatchRepeat,
  type WatchStep,
  type WatchWorkout,
} from "../../../src/domain/workout/watch/watch-workout.ts";
import { cutTo, onOneLine, printable, stepWords } from "../../../src/text/device-words.ts";
import { dayLabel, EQUIPMENT, HR_OFFSET, INTENSITIES, POWER_OFFSET, SCALE, STROKE_CODES } from "./fit-profile.ts";

// The numbers are those of the FIT profile.
const MESSAGE = { fileId: 0, workout: 26, step: 27, exerciseTitle: 264 };
const DURATION = { time: 0, distance: 1, open: 5, repeat: 6, sendOff: 28, reps: 29 };
const TARGET = { speed: 0, hr: 1, open: 2, cadence: 3, watts: 4, share: 4, stroke: 11 };
const SPORTS: Record<SportName, readonly [sport: number, subSport?: number]> = {
  other: [0],
  running: [1],
  cycling: [2],
  swimming: [5],
  strength: [10, 20],
  walking: [11],
  hiking: [17],
};
const SUB_SPORT = { trail: 3, indoorCycling: 6, lapSwimming: 17, openWater: 18 };
const POOL_UNITS = { m: 0, yd: 1 };
const WEIGHT_UNITS: Record<Units, number> = { metric: 1, imperial: 2 };
const WORKOUT_FILE = 5;
const DEVELOPER = 255;
const UNKNOWN_CATEGORY = 65_534;
const MESSAGE_INDEX = 254;
const MOST_BYTES = { name: 80, note: 254, stepWords: 200 };

type Fields = FitEncoderField[];

function numeric(baseType: FitBaseType, size: number): (number: number, value: number | undefined) => Fields {
  return (number, value) => (value === undefined ? [] : [{ number, size, baseType, value: Math.round(value) }]);
}
const choice = numeric(FitBaseType.Enum, 1);
const uint16 = numeric(FitBaseType.Uint16, 2);
const uint32 = numeric(FitBaseType.Uint32, 4);
const uint32z = numeric(FitBaseType.Uint32z, 4);

function words(number: number, text: string, mostBytes: number): Fields {
  const value = FitEncoder.string(cutTo(text, mostBytes, Buffer.byteLength));
  return text ? [{ number, size: value.length, baseType: FitBaseType.String, value }] : [];
}

function durationOf({ untilLap, reps, distanceM, durationS, sendOffS }: WatchStep): [type: number, value?: number] {
  if (sendOffS) return [DURATION.sendOff, sendOffS * SCALE.time];
  if (untilLap) return [DURATION.open];
  if (reps) return [DURATION.reps, reps];
  if (distanceM) return [DURATION.distance, distanceM * SCALE.distance];
  return durationS ? [DURATION.time, durationS * SCALE.time] : [DURATION.open];
}

const RAW: Record<DeviceTarget["kind"], (value: number) => number> = {
  speed: (mPerS) => mPerS * SCALE.speed,
  hr: (bpm) => bpm + HR_OFFSET,
  cadence: (rpm) => rpm,
  watts: (watts) => watts + POWER_OFFSET,
  share: (share) => Math.min(share * 100, POWER_OFFSET - 1),
};

/** Four fields in a row from `first`: the kind, a zone (0 for a range of our own), and the range. */
function targetFields(first: number, { kind, low, high }: DeviceTarget): Fields {
  const raw = RAW[kind];
  return [
    choice(first, TARGET[kind]),
    uint32(first + 1, 0),
    uint32(first + 2, raw(low)),
    uint32(first + 3, raw(high)),
  ].flat();
}

/** In the water the stroke takes the first target's place. */
function targetsOf(step: WatchStep, { sport }: WatchWorkout): [main: Fields, second: Fields] {
  const [first, second] = deviceTargets(step);
  if (sport === "swimming" && step.role !== "rest") {
    const stroke = STROKE_CODES[step.drill ? "drill" : (step.stroke ?? "free")];
    return [[...choice(3, TARGET.stroke), ...uint32(4, stroke)], first ? targetFields(19, first) : []];
  }
  return [
    first ? targetFields(3, first) : [...choice(3, TARGET.open), ...uint32(4, 0)],
    second ? targetFields(19, second) : [],
  ];
}

function subSportOf({ sport, hills, setting }: WatchWorkout): number | undefined {
  if (hills === "trail") return SUB_SPORT.trail;
  if (sport === "swimming") return setting === "open-water" ? SUB_SPORT.openWater : SUB_SPORT.lapSwimming;
  return sport === "cycling" && setting === "indoor" ? SUB_SPORT.indoorCycling : SPORTS[sport][1];
}

/** An exercise is a number that an `exercise_title` message gives a name to. */
function stepFields(step: WatchStep, workout: WatchWorkout, exercises: readonly string[]): Fields {
  const { role, cue, exercise } = step;
  const shown = exerciseShown(step);
  const [durationType, durationValue] = durationOf(step);
  const [main, second] = targetsOf(step, workout);
  const equipment = EQUIPMENT.findIndex(([, aid]) => aid === step.aids?.[0]) + 1;
  return [
    words(0, cue ?? "", MOST_BYTES.name),
    choice(1, durationType),
    uint32(2, durationValue),
    main,
    choice(
      7,
      INTENSITIES.findIndex(([, its]) => its === role),
    ),
    words(8, stepWords(step, workout, shown), MOST_BYTES.stepWords),
    choice(9, equipment || undefined),
    shown ? [...uint16(10, UNKNOWN_CATEGORY), ...uint16(11, exercises.indexOf(shown))] : [],
    exercise?.weightKg
      ? [...uint16(12, exercise.weightKg * SCALE.weight), ...uint16(13, WEIGHT_UNITS[workout.units])]
      : [],
    second,
  ].flat();
}

function stepMessages(workout: WatchWorkout, exercises: readonly string[]): Fields[] {
  const messages: Fields[] = [];
  for (const block of workout.steps) {
    const first = messages.length;
    messages.push(...distinctSteps([block]).map((step) => stepFields(step, workout, exercises)));
    if (isWatchRepeat(block))
      messages.push([choice(1, DURATION.repeat), uint32(2, first), uint32(4, block.repeat)].flat());
  }
  return messages;
}

/** A watch tells files apart by serial number and time. The time is the workout's day, and a second more for each
 * workout before it on that day. The product's name is our key. */
function fileIdFields({ key, date, turn = 0 }: WatchWorkout): Fields {
  return [
    choice(0, WORKOUT_FILE),
    uint16(1, DEVELOPER),
    uint16(2, 0),
    uint32z(3, createHash("sha256").update(key).digest().readUInt32LE() || 1),
    uint32(4, FitEncoder.toFitTimestamp(new Date(date)) + turn),
    words(8, key, MOST_BYTES.name),
  ].flat();
}

/** The same workout always gives the same bytes. Throws a `RangeError` for a number that its field cannot hold. */
export function writeFitWorkout(workout: WatchWorkout): Uint8Array {
  const exercises = [...new Set(distinctSteps(workout.steps).flatMap((step) => exerciseShown(step) ?? []))];
  const steps = stepMessages(workout, exercises);
  const titles = exercises.map((name, at) =>
    [uint16(0, UNKNOWN_CATEGORY), uint16(1, at), words(2, onOneLine(name), MOST_BYTES.name)].flat(),
  );
  const { sport, pool } = workout;
  const heading = [
    choice(4, SPORTS[sport][0]),
    uint16(6, steps.length),
    words(8, `${dayLabel(workout.date, workout.language)}${onOneLine(workout.name)}`, MOST_BYTES.name),
    choice(11, subSportOf(workout)),
    // Metres, whatever the unit that is shown.
    pool ? [...uint16(14, pool.lengthM * SCALE.pool), ...choice(15, POOL_UNITS[pool.unit])] : [],
    words(17, printable(workout.note ?? ""), MOST_BYTES.note),
  ].flat();
  // Older watches refuse protocol 2, and nothing here needs it.
  const encoder = new FitEncoder({ protocolVersion: 0x10 });
  encoder.writeMessage(MESSAGE.fileId, fileIdFields(workout)).writeMessage(MESSAGE.workout, heading);
  for (const [at, fields] of steps.entries())
    encoder.writeMessage(MESSAGE.step, [...uint16(MESSAGE_INDEX, at), ...fields]);
  for (const [at, fields] of titles.entries())
    encoder.writeMessage(MESSAGE.exerciseTitle, [...uint16(MESSAGE_INDEX, at), ...fields]);
  return encoder.close();
}
