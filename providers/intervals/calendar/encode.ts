import type { Encoded, TargetSettings } from "../../../src/domain/ports/calendar-target.ts";
import { printDuration } from "../../../src/domain/workout/notation/print.ts";
import { deviceStepCount, distinctSteps, MOST_DEVICE_STEPS } from "../../../src/domain/workout/watch/device-steps.ts";
import { printWatchSteps } from "../../../src/domain/workout/watch/watch-text.ts";
import {
  isWatchRepeat,
  type WatchBlock,
  type WatchStep,
  type WatchWorkout,
} from "../../../src/domain/workout/watch/watch-workout.ts";
import { cleanName } from "../../../src/text/clean-name.ts";
import { capitalise, type Format, formatFor } from "../../../src/text/format.ts";
import { LABEL } from "../access.ts";
import { decodeSteps, readText } from "./decode.ts";
import { blockText, inertCue, inertProse, measureText, percentsOf, poolText } from "./step-text.ts";
import { eventType, hasOwnSettings, SETTINGS_NAMES, thresholdHrFor, thresholdLosses } from "./types.ts";
import { hasPower, writtenSteps } from "./written-steps.ts";

/** The service's limit on a workout's name. */
const LONGEST_NAME = 80;

const LOSSES = {
  lifts: "Strength goes as a note: the watch will not count sets.",
  pace: "It goes by heart rate, so its paces are only in the note.",
  beats: "Heart rates go as whole percents of threshold, so a limit can be a beat or two tighter.",
  detail: "Effort, speed, incline and climb are only in the note.",
  power: "It goes by heart rate, so its power is only in the note.",
  oneKind: "A workout has one kind of target, so its heart rates are only in the note.",
  effort: "Effort, and any other word about a step, is only in the note.",
  freeRide: "A step with no power target goes as a free ride, in which the trainer holds no power.",
  sendOff:
    "A send-off goes as the rest that it should leave, or as a rest until the button. The note has the send-off.",
  steps: `It has more than a watch's ${MOST_DEVICE_STEPS} steps, so it may get no further than the calendar.`,
  cue: "A step's label is only in the note.",
  name: "The name is shortened.",
};

function guideLoss({ sport }: WatchWorkout): string {
  return `Its heart rates are only in the note: they need a threshold heart rate (LTHR) in the ${SETTINGS_NAMES[sport]} settings of ${LABEL} that they fit.`;
}

function whyNoLengths(workout: WatchWorkout): string | undefined {
  const isEndless = distinctSteps(workout.steps).some((step) => !measureText(step, workout));
  return isEndless ? `${LABEL} can end a step only on a time, a distance or the button` : undefined;
}

function whyNoLimits({ sport, steps: blocks }: WatchWorkout, thresholdHr: number | undefined): string | undefined {
  const limits = distinctSteps(blocks).flatMap(({ hr }) => hr ?? []);
  if (limits.length === 0) return undefined;
  const group = SETTINGS_NAMES[sport];
  if (!group) return `${LABEL} would read its heart-rate limit against another sport's threshold`;
  if (!thresholdHr)
    return `a heart-rate limit needs a threshold heart rate (LTHR) in the ${group} settings of ${LABEL}`;
  const isTooNarrow = limits.map((hr) => percentsOf(hr, thresholdHr)).some(([low, high]) => low >= high);
  return isTooNarrow ? "its heart-rate limit does not fit whole percents of threshold heart rate" : undefined;
}

function hasCeiling({ steps }: WatchWorkout): boolean {
  return distinctSteps(steps).some(({ hr }) => hr && hr.low === undefined);
}

/** On hills, on a bike and in water a range of heart rates only guides the effort, so the steps can go without it. */
function isGuidedByHr(workout: WatchWorkout): boolean {
  return Boolean(workout.hills) || (hasOwnSettings(workout) && !hasCeiling(workout));
}

/** A workout has one kind of target. A cap is there for safety, so it wins. Otherwise power does, if they can follow it. */
function goesByHr(workout: WatchWorkout): boolean {
  const steps = distinctSteps(workout.steps);
  const hasBetter = steps.some(({ powerW, powerShare, pace, hr }) => powerW || pace || (powerShare && !hr));
  return steps.some(({ hr }) => hr) && !(hasOwnSettings(workout) && hasBetter && !hasCeiling(workout));
}

/** `Squat: 3×5, 80kg (RIR 2)`. */
function liftLines(block: WatchBlock, format: Format): string[] {
  const sets = isWatchRepeat(block) ? block.repeat : 1;
  return distinctSteps([block]).flatMap(({ exercise, reps, durationS, detail }) => {
    if (!exercise) return [];
    const each = reps ?? (durationS && printDuration(durationS));
    const weight = exercise.weightKg ? `, ${format.weight(exercise.weightKg)}` : "";
    return `${capitalise(exercise.label ?? exercise.name)}: ${sets}×${each ?? ""}${weight}${detail ? ` (${detail})` : ""}`;
  });
}

interface Draft {
  paragraphs: string[];
  /** What the steps cannot carry. */
  prose: string[];
  losses: (string | false)[];
}

/** `thresholdHr` is set when the workout goes by heart rate. */
function draftOf(workout: WatchWorkout, thresholdHr: number | undefined): Draft {
  const { sport, steps: blocks, units, language, pool, setting } = workout;
  const format = formatFor(units, language);
  // The service has no structure for sets or repetitions.
  if (sport === "strength")
    return { paragraphs: [], prose: blocks.flatMap((block) => liftLines(block, format)), losses: [LOSSES.lifts] };
  const steps = distinctSteps(blocks);
  const lossesOf = (step: WatchStep): string[] => {
    const { pace, hr, detail, cue, sendOffS } = step;
    return [
      thresholdHr && pace && LOSSES.pace,
      thresholdHr && hasPower(step) && LOSSES.power,
      !thresholdHr && hr && (goesByHr(workout) ? guideLoss(workout) : LOSSES.oneKind),
      detail && (hasOwnSettings(workout) ? LOSSES.effort : LOSSES.detail),
      cue && !inertCue(cue) && LOSSES.cue,
      sendOffS && LOSSES.sendOff,
    ].flatMap((loss) => loss || []);
  };
  const lossy = steps.filter((step) => lossesOf(step).length > 0);
  const freesTrainer = setting === "indoor" && !thresholdHr && steps.some(hasPower);
  const writing = { units, pool, setting, thresholdHr, freesTrainer };
  const written = writtenSteps(workout, !thresholdHr, format);
  return {
    paragraphs: [...(pool ? [poolText(pool)] : []), ...written.steps.map((block) => blockText(block, writing))],
    prose: [...new Set(lossy.map((step) => capitalise(printWatchSteps([step], format, workout))))],
    losses: [
      ...lossy.flatMap(lossesOf),
      ...written.losses,
      freesTrainer && steps.some((step) => !hasPower(step) && !step.untilLap) && LOSSES.freeRide,
    ],
  };
}

/** The measure that the service is to pass on. */
function targetOf(steps: readonly WatchStep[]): string {
  if (steps.some(({ hr }) => hr)) return "HR";
  if (steps.some(hasPower)) return "POWER";
  return steps.some(({ pace }) => pace) ? "PACE" : "AUTO";
}

export function encode(workout: WatchWorkout, settings: TargetSettings): Encoded | { refusal: string } {
  const { sport, date, turn = 0 } = workout;
  const isStrength = sport === "strength";
  const type = eventType(workout);
  const thresholdHr = thresholdHrFor(type, settings);
  const whyNoHeartRate = whyNoLimits(workout, thresholdHr);
  const refusal = isStrength
    ? undefined
    : (whyNoLengths(workout) ?? (isGuidedByHr(workout) ? undefined : whyNoHeartRate));
  if (refusal) return { refusal };
  const isByHr = !whyNoHeartRate && goesByHr(workout);
  const { paragraphs, prose, losses } = draftOf(workout, isByHr ? thresholdHr : undefined);
  const description = [...paragraphs, inertProse([...prose, workout.note ?? ""].join("\n"))].join("\n\n").trim();
  const name = cleanName(workout.name, LONGEST_NAME) ?? "Workout";
  const { steps, note, pool } = readText(description);
  const shows = { name, steps: decodeSteps(steps, thresholdHr), note, pool };
  const limits = (blocks: readonly WatchBlock[]): string =>
    distinctSteps(blocks)
      .flatMap(({ hr }) => (hr ? [hr.low, hr.high] : []))
      .join();
  losses.push(
    isByHr && limits(shows.steps) !== limits(workout.steps) && LOSSES.beats,
    name.length < workout.name.trim().length && LOSSES.name,
    hasOwnSettings(workout) && deviceStepCount(shows.steps) > MOST_DEVICE_STEPS && LOSSES.steps,
    ...thresholdLosses(workout, distinctSteps(shows.steps), settings),
  );
  return {
    payload: {
      external_id: workout.key,
      category: "WORKOUT",
      type,
      name,
      // The hour is the athlete's to choose. A minute between a day's workouts keeps them in order.
      start_date_local: `${date}T00:${String(turn).padStart(2, "0")}:00`,
      description,
      ...(sport === "cycling" && { indoor: workout.setting === "indoor" }),
      ...(hasOwnSettings(workout) && { target: targetOf(distinctSteps(shows.steps)) }),
      // With no steps, the service has nothing to work out a length from.
      ...(isStrength && { moving_time: Math.round(workout.durationS) }),
    },
    shows,
    losses: [...new Set(losses.flatMap((loss) => loss || []))],
  };
}
