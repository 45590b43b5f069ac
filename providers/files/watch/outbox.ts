import { lstat, readdir, readFile, rm } from "node:fs/promises";
import { extname, join } from "node:path";
import { writeFile } from "atomically";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import type { CalendarEntry, WantedEntry, WriteOrder } from "../../../src/domain/ports/calendar-target.ts";
import type { ProviderHost } from "../../../src/domain/ports/provider.ts";
import { ProviderFailure } from "../../../src/domain/ports/provider-failure.ts";
import type { WatchWorkout } from "../../../src/domain/workout/watch/watch-workout.ts";
import { allDayCalendar } from "../../../src/text/ics.ts";
import { digestOf, keyInTrainerFile, TRAINER_EXTENSIONS } from "./trainer-files.ts";
import { decodeWorkoutFile, fileStem, inWords, PAYLOAD } from "./workout-file.ts";

const PRODUCT = "//Stridebook//Workouts//EN";

export function isOurCalendar(bytes: Buffer): boolean {
  return bytes.includes(`\nPRODID:-${PRODUCT}`);
}

export function calendarOf(workouts: readonly WatchWorkout[]): string {
  return allDayCalendar(
    PRODUCT,
    workouts.map((one) => ({ id: one.key, date: one.date, title: one.name, description: inWords(one) })),
  );
}

// An entry's id is its file's name. A file is ours by the key inside it, whatever it is called. A ride's trainer
// files are part of its entry. They are written last and removed first, so that a crash never leaves them alone.

const FIX = "Check that the plans folder is this athlete's, can be written and has room, and try again.";

async function entryIn(folder: string, id: string, keys: readonly string[]): Promise<CalendarEntry | undefined> {
  const bytes = await contentOf(join(folder, id));
  const decoded = bytes && keys.some((key) => bytes.includes(key)) ? await decodeWorkoutFile(bytes) : undefined;
  return decoded && keys.includes(decoded.key) ? { id, ...decoded } : undefined;
}

interface Companion {
  id: string;
  key: string;
  extension: string;
  digest: string;
}

async function companionsIn(folder: string, keys: readonly string[]): Promise<Companion[]> {
  const companions: Companion[] = [];
  for (const id of await namesIn(folder)) {
    const extension = TRAINER_EXTENSIONS.find((one) => extname(id).toLowerCase() === `.${one}`);
    const text = extension && (await contentOf(join(folder, id)))?.toString();
    const key = text && keyInTrainerFile(text);
    if (extension && key && keys.includes(key)) companions.push({ id, key, extension, digest: digestOf(text) });
  }
  return companions;
}

function withCompanions(entry: CalendarEntry, all: readonly Companion[]): CalendarEntry {
  const own = all.filter(({ key }) => key === entry.key);
  if (own.length === 0) return entry;
  // A copy that differs from its original shows as an edit.
  const digests = (extension: string): string =>
    [...new Set(own.flatMap((one) => (one.extension === extension ? one.digest : [])))].join();
  const companions = Object.fromEntries(own.map(({ extension }) => [extension, digests(extension)]));
  return { ...entry, shows: { ...entry.shows, companions }, companionIds: own.map(({ id }) => id) };
}

/** On most desktops, two names that differ only in case are one file. */
async function removeCompanions(folder: string, key: string, kept: readonly string[] = []): Promise<void> {
  for (const { id } of await companionsIn(folder, [key]))
    if (!kept.includes(id.toLowerCase())) await rm(join(folder, id), { force: true });
}

async function removeFile(folder: string, { id, key }: CalendarEntry): Promise<void> {
  if (await entryIn(folder, id, [key])) await rm(join(folder, id), { force: true });
}

export async function find(folder: string, wanted: readonly Pick<WantedEntry, "key">[]): Promise<CalendarEntry[]> {
  const keys = wanted.map(({ key }) => key);
  const entries: CalendarEntry[] = [];
  for (const name of await namesIn(folder)) {
    const entry = /\.(fit|txt)$/i.test(name) && (await entryIn(folder, name, keys));
    if (entry) entries.push(entry);
  }
  const companions = await companionsIn(folder, keys);
  // When the athlete has taken the watch's file away, what is left must still be found, or it could never be withdrawn.
  for (const { id, key } of companions)
    if (!entries.some((entry) => entry.key === key)) entries.push({ id, key, shows: { name: "", steps: [] } });
  return entries.map((entry) => withCompanions(entry, companions));
}

export async function remove(folder: string, entry: CalendarEntry): Promise<void> {
  await removeCompanions(folder, entry.key);
  await removeFile(folder, entry);
}

export async function write(
  folder: string,
  { workout, payload, existing, remember }: WriteOrder,
): Promise<CalendarEntry> {
  const { extension, base64, companions } = PAYLOAD.parse(payload);
  const id = await place(folder, {
    stem: fileStem(workout),
    extension,
    bytes: Buffer.from(base64, "base64"),
    mayReplace: async (held) => (await decodeWorkoutFile(held))?.key === workout.key,
  });
  remember(id);
  // On most desktops, two names that differ only in case are one file.
  if (existing && existing.id.toLowerCase() !== id) await removeFile(folder, existing);
  const names: string[] = [];
  for (const companion of companions)
    names.push(
      await place(folder, {
        stem: fileStem(workout),
        extension: companion.extension,
        bytes: Buffer.from(companion.text),
        mayReplace: (held) => keyInTrainerFile(held.toString()) === workout.key,
      }),
    );
  await removeCompanions(folder, workout.key, names);
  const entry = await entryIn(folder, id, [workout.key]);
  if (!entry) throw new ProviderFailure("bad_response", `The file ${id} could not be read back.`, FIX);
  return withCompanions(entry, await companionsIn(folder, [workout.key]));
}

/** Returns the calendar file, and the files of the workouts that may still lie ahead in some time zone. */
export async function publish(folder: string, workouts: readonly WatchWorkout[], now: Date): Promise<string[]> {
  const bytes = Buffer.from(calendarOf(workouts));
  const calendar = await place(folder, { stem: "stridebook", extension: "ics", bytes, mayReplace: isOurCalendar });
  const from = addDays(now.toISOString().slice(0, 10), -1);
  const coming = await find(
    folder,
    workouts.filter(({ date }) => date >= from),
  );
  return [calendar, ...new Set(coming.flatMap(({ id, companionIds = [] }) => [id, ...companionIds]))].map((name) =>
    join(folder, name),
  );
}

function failureOf(error: unknown): ProviderFailure {
  const reason = error instanceof Error ? error.message : String(error);
  return new ProviderFailure("permission", `The folder for watch files cannot be used (${reason}).`, FIX);
}

/** Only what the file system refused is a failure. Anything else is a defect. */
export async function inOutbox<Result>(host: ProviderHost, work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await host.outbox().catch((error: unknown) => Promise.reject(failureOf(error)));
  return work(folder).catch((error: unknown) =>
    Promise.reject(error instanceof Error && "syscall" in error ? failureOf(error) : error),
  );
}

/** Ten years of workouts in one calendar file are less. */
const MOST_BYTES = 8_000_000;

function ifAbsent(error: NodeJS.ErrnoException): undefined {
  if (error.code === "ENOENT") return undefined;
  throw error;
}

export async function namesIn(folder: string): Promise<string[]> {
  return ((await readdir(folder).catch(ifAbsent)) ?? []).sort();
}

/** Undefined when nothing has that name, and empty for what cannot be ours: a link, a folder, a huge file. */
export async function contentOf(path: string): Promise<Buffer | undefined> {
  const stats = await lstat(path).catch(ifAbsent);
  if (!stats) return undefined;
  return stats.isFile() && stats.size <= MOST_BYTES ? readFile(path).catch(ifAbsent) : Buffer.alloc(0);
}

export interface NewFile {
  stem: string;
  extension: string;
  bytes: Buffer;
  mayReplace(held: Buffer): boolean | Promise<boolean>;
}

/** Writes under the first name that is free or ours, and returns it. */
export async function place(folder: string, { stem, extension, bytes, mayReplace }: NewFile): Promise<string> {
  for (let turn = 1; ; turn++) {
    const name = `${stem}${turn > 1 ? `-${turn}` : ""}.${extension}`;
    const held = await contentOf(join(folder, name));
    if (held && !(await mayReplace(held))) continue;
    // The library would otherwise retry a refused write for many seconds.
    if (!held?.equals(bytes)) await writeFile(join(folder, name), bytes, { timeout: 1000 });
    return name;
  }
}
