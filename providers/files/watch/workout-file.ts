import { z } from "zod";
import type { CalendarEntry, Encoded } from "../../../src/domain/ports/calendar-target.ts";
import { type DeviceForm, deviceFormOf } from "../../../src/domain/workout/watch/device-form.ts";
import { deviceLosses, distinctSteps, MOST_DEVICE_STEPS } from "../../../src/domain/workout/watch/device-steps.ts";
import { printWatchSteps } from "../../../src/domain/workout/watch/watch-text.ts";
import type { WatchContent, WatchWorkout } from "../../../src/domain/workout/watch/watch-workout.ts";
import { onOneLine, printable, readSigned, signed } from "../../../src/text/device-words.ts";
import { formatFor } from "../../../src/text/format.ts";
import { isFit } from "../fit/header.ts";
import { readFitWorkout } from "./fit-read.ts";
import { writeFitWorkout } from "./fit-write.ts";
import { digestOf, TRAINER_EXTENSIONS, trainerFilesOf } from "./trainer-files.ts";

// One workout's file: FIT, or plain text when FIT cannot carry it, so that it is still delivered and reaches the calendar.

export const PAYLOAD = z.object({
  extension: z.enum(["fit", "txt"]),
  base64: z.string(),
  companions: z.array(z.object({ extension: z.enum(TRAINER_EXTENSIONS), text: z.string() })).default([]),
});

const ABILITIES = { hasShares: true, hasDrillKinds: false, hasSwimRanges: true };

const MOST_TITLE_LETTERS = 40;

/** Lower-case ASCII, which every file system and watch takes: `2027-01-05-w1-threshold`. */
export function fileStem({ date, workoutId, name }: WatchWorkout): string {
  const letters = name.normalize("NFKD").replace(/\p{M}/gu, "").slice(0, MOST_TITLE_LETTERS);
  return (`${date} ${workoutId} ${letters}`.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");
}

/** The workout for a person to read. */
export function inWords(workout: WatchWorkout): string {
  const { text, steps, note, units, language } = workout;
  const format = formatFor(units, language);
  return printable(
    [text, format.words("step.all", { steps: printWatchSteps(steps, format, workout) }), note]
      .filter(Boolean)
      .join("\n\n"),
  );
}

export async function decodeWorkoutFile(bytes: Uint8Array): Promise<Omit<CalendarEntry, "id"> | undefined> {
  if (isFit(bytes)) return readFitWorkout(bytes);
  const mark = readSigned(Buffer.from(bytes).toString());
  if (!mark) return undefined;
  const [name = "", ...lines] = mark.text.split("\n");
  return { key: mark.key, date: mark.date, shows: { name, steps: [], note: lines.join("\n").trim() } };
}

/** The bytes, or why there can be none. */
function asFit(workout: WatchWorkout, { written, stepCount }: DeviceForm): Uint8Array | string {
  if (stepCount > MOST_DEVICE_STEPS) return `It has more than a watch's ${MOST_DEVICE_STEPS} steps`;
  try {
    return writeFitWorkout({ ...workout, steps: written });
  } catch (error) {
    if (error instanceof RangeError) return "One of its numbers is too large for a watch file";
    throw error;
  }
}

function fitLosses({ name, note = "", steps }: WatchWorkout, form: DeviceForm, shows: WatchContent): string[] {
  const losses = [
    shows.name !== onOneLine(name) && "The name is cut on the watch. The calendar file has all of it.",
    (shows.note ?? "") !== printable(note) && "The note is cut on the watch. The calendar file has all of it.",
    distinctSteps(steps).some(({ exercise }) => exercise) &&
      "Exercises go by name only, so the watch shows no animations.",
  ].filter((loss) => loss !== false);
  return [...form.losses, ...deviceLosses(form.meant, shows.steps), ...losses];
}

export async function encodeFile(workout: WatchWorkout): Promise<Encoded | { refusal: string }> {
  const form = deviceFormOf(workout, ABILITIES);
  const fit = asFit(workout, form);
  const isText = typeof fit === "string";
  const bytes = Buffer.from(isText ? `${signed(`${onOneLine(workout.name)}\n\n${inWords(workout)}`, workout)}\n` : fit);
  const decoded = await decodeWorkoutFile(bytes);
  if (decoded?.key !== workout.key) return { refusal: "its file could not be read back" };
  const { files, losses } = trainerFilesOf(workout, fileStem(workout));
  const isRide = files.length > 0;
  const digests = Object.fromEntries(files.map(({ extension, text }) => [extension, digestOf(text)]));
  const others = `${isRide ? ", the trainer files" : ""} and the calendar file`;
  return {
    payload: {
      extension: isText ? "txt" : "fit",
      base64: bytes.toString("base64"),
      ...(isRide && { companions: files }),
    },
    shows: { ...decoded.shows, ...(isRide && { companions: digests }) },
    losses: [
      ...(isText ? [`${fit}, so it goes only into a text file${others}.`] : fitLosses(workout, form, decoded.shows)),
      ...losses,
    ],
  };
}
