import { createHash } from "node:crypto";
import { groupBy, sum } from "../../../src/domain/measures/numbers.ts";
import type { FoundFile, InputFile } from "../../../src/domain/ports/provider.ts";
import { isStreamed, isZip } from "../formats.ts";
import { type EntryHint, NoActivity, unreadable } from "../reading.ts";
import { NUMBERS_PART } from "../unsupported.ts";
import { passedOverAmong } from "./brand-exports.ts";
import { glanceAt } from "./glance.ts";
import { Allowance, LIMITS, MB } from "./limits.ts";
import { further, isDirect, isGzip, measure, type Place, readUpTo } from "./place.ts";
import { VENDOR_LAYOUTS } from "./vendor-layouts.ts";
import type { Stored } from "./zip.ts";

/** What a reader is given: the bytes, or the way to a file that is streamed. */
export type Body = { bytes: Uint8Array } | { place: Place; sizeBytes: number };

export type Unpacked = Omit<FoundFile, "decode" | "heldBytes"> &
  ({ body: Body; hint: EntryHint | undefined } | { error: unknown });

/** An old recording that the first pass left. `route` has its index among the files, and then in each archive. */
interface Older {
  timeS: number;
  route: number[];
}

/** `weight` is a file's part of the whole import, from 0 to 1. */
type Met =
  | Older
  | (Pick<FoundFile, "name" | "isOneOfMany" | "stamp" | "digest"> & { weight: number } & (
        | { body: Body; hint: EntryHint | undefined }
        | { error: unknown }
      ));

interface Item extends Stored {
  name: string;
  isOneOfMany: boolean;
  hint?: EntryHint;
  stamp?: string | undefined;
  /** True when it is held already, and is not read. */
  isHeld?: boolean;
  /** Where its first bytes can be had without reading it all. */
  pathOnDisk?: string | undefined;
}

interface Setting {
  weight: number;
  depth: number;
  allowance?: Allowance;
  /** The first pass leaves the recordings from before this time, and the second takes only those, newest first. */
  pass: { recentFromS: number } | { older: readonly Older[] };
}

/** A file up to this size is read at once. */
const SMALL_BYTES = MB;
const OFFICE_PARTS = ["xl/workbook.xml", "[Content_Types].xml", "mimetype", NUMBERS_PART];

async function readWhole(place: Place, sizeBytes = 0): Promise<Uint8Array> {
  const bytes = sizeBytes > LIMITS.wholeFileBytes ? undefined : await readUpTo(place, LIMITS.wholeFileBytes);
  if (bytes && bytes.length <= LIMITS.wholeFileBytes) return bytes;
  throw unreadable("import.limit.whole", "import.fix.split", { mb: LIMITS.wholeFileBytes / MB });
}

function digestOf(bytes: Uint8Array, ...more: unknown[]): string {
  return createHash("sha256").update(bytes).update(JSON.stringify(more)).digest("base64url");
}

/** Leaves out what the vendors' exports among these files do not need, and adds their hints. */
async function wanted<Kind extends Item>(items: readonly Kind[]): Promise<Kind[]> {
  const files = new Map(items.map((item) => [item.path, async () => readWhole(await item.locate(), item.sizeBytes)]));
  const layouts = VENDOR_LAYOUTS.filter((layout) => layout.matches([...files.keys()]));
  const hints = await layouts.find((layout) => layout.hints)?.hints?.(files);
  const isPassedOver = passedOverAmong([...files.keys()]);
  return items
    .filter(({ path }) => !isPassedOver(path) && layouts.every((layout) => layout.isWanted(path)))
    .map((item) => ({ ...item, hint: hints?.get(item.path) }));
}

/** Visits the items that this pass wants. Without `canSeek`, going back would mean unpacking from the start again. */
async function* among(items: readonly Item[], setting: Setting, canSeek: boolean): AsyncGenerator<Met> {
  const { pass } = setting;
  const perWeight = setting.weight / sum(items, ({ weight }) => weight);
  const turns: [number, Setting["pass"]][] =
    "older" in pass
      ? [...groupBy(pass.older, ({ route }) => route[0] ?? 0)].map(([index, within]) => [
          index,
          { older: within.map(({ timeS, route }) => ({ timeS, route: route.slice(1) })) },
        ])
      : items.map((_, index) => [index, pass]);
  for (const [index, pass] of canSeek ? turns : turns.toSorted(([a], [b]) => a - b)) {
    const item = items[index];
    if (!item) continue;
    for await (const met of visit(item, { ...setting, pass, weight: item.weight * perWeight }))
      yield "route" in met ? { ...met, route: [index, ...met.route] } : met;
  }
}

/** Returns false for a workbook, which is a zip that is read as one file. */
async function* inZip(item: Item, place: Place, setting: Required<Setting>): AsyncGenerator<Met, boolean> {
  const { allowance, depth, pass } = setting;
  // A check spans the whole entry, and would keep the parts of a stored archive from being reached directly.
  const unchecked = {
    ...place,
    steps: place.steps.filter(({ kind }, at) => kind !== "check" || place.steps[at - 1]?.kind === "inflate"),
  };
  const { lockedZip, openZip } = await import("./zip.ts");
  const zip = await openZip(unchecked, item.sizeBytes ?? (await measure(place)).sizeBytes, allowance);
  try {
    if (zip.isLocked) throw lockedZip();
    const items = await wanted(
      zip.entries.map((entry) => ({ ...entry, name: `${item.name}/${entry.path}`, isOneOfMany: true })),
    );
    allowance.takeBytes(sum(items, ({ sizeBytes = 0 }) => sizeBytes));
    if (zip.entries.some(({ path }) => OFFICE_PARTS.includes(path))) return false;
    yield* among(items, { ...setting, depth: depth + 1 }, isDirect(unchecked));
    // The first pass has reported the archive's own faults.
    if ("older" in pass) return true;
    if (zip.isCutShort) throw unreadable("import.zip.contents", "import.fix.copy-again");
    if (items.length === 0) throw new NoActivity("import.zip.nothing", "import.fix.check");
    return true;
  } finally {
    await zip.close();
  }
}

/** No stamp for a file with hints, since the export's hints can change while the file does not. */
function stampOf({ stamp, hint }: Item): string | undefined {
  return hint ? undefined : stamp;
}

async function* visit(item: Item, setting: Setting): AsyncGenerator<Met> {
  const { name, hint, sizeBytes, isOneOfMany, pathOnDisk } = item;
  const { pass, weight } = setting;
  const found = { name, stamp: stampOf(item), weight, isOneOfMany };
  if (item.isHeld) return yield { ...found, error: "it is held already" };
  try {
    const allowance = setting.allowance ?? new Allowance(sizeBytes ?? 0);
    const located = pathOnDisk === undefined ? await item.locate() : undefined;
    if ("recentFromS" in pass) {
      const timeS = glanceAt(located ?? { root: pathOnDisk ?? "", steps: [] }, sizeBytes);
      if (timeS !== undefined && timeS < pass.recentFromS) return yield { timeS, route: [] };
    }
    const place = located ?? (await item.locate());
    const head = await readUpTo(place, SMALL_BYTES);
    const isWhole = head.length <= SMALL_BYTES;
    if (sizeBytes === undefined) allowance.takeBytes(head.length);
    if ((isGzip(head) || isZip(head)) && setting.depth >= LIMITS.nesting) {
      throw unreadable("import.limit.nesting", "import.fix.unpack-if-real", { most: LIMITS.nesting });
    }
    if (isGzip(head)) {
      const inner = further(place, { kind: "gunzip", mostBytes: allowance.bytes });
      const within = { ...setting, allowance, depth: setting.depth + 1 };
      return yield* visit({ ...item, sizeBytes: undefined, crc: undefined, locate: async () => inner }, within);
    }
    if (isZip(head) && (yield* inZip(item, place, { ...setting, allowance }))) return;
    if (!isWhole && (await isStreamed(head))) {
      // A zip states the checksum, which spares a pass over gigabytes.
      const whole =
        item.crc === undefined || sizeBytes === undefined ? await measure(place) : { sizeBytes, crc: item.crc };
      if (sizeBytes === undefined) allowance.takeBytes(whole.sizeBytes - head.length);
      const digest = digestOf(head.subarray(0, SMALL_BYTES), whole.sizeBytes, whole.crc, hint);
      return yield { ...found, digest, hint, body: { place, sizeBytes: whole.sizeBytes } };
    }
    const bytes = isWhole ? head : await readWhole(place, sizeBytes);
    if (sizeBytes === undefined) allowance.takeBytes(bytes.length - head.length);
    yield { ...found, digest: digestOf(bytes, hint), hint, body: { bytes } };
  } catch (error) {
    yield { ...found, error };
  }
}

async function itemOf(file: InputFile): Promise<Item> {
  const { name, onDisk, within } = file;
  const sizeBytes = onDisk?.sizeBytes ?? (await file.read().catch(() => [])).length;
  return {
    name,
    path: within?.path ?? name,
    sizeBytes,
    stamp: file.stamp,
    pathOnDisk: onDisk?.path,
    weight: sizeBytes + 1,
    isOneOfMany: within !== undefined,
    locate: async () => ({ root: onDisk && sizeBytes > SMALL_BYTES ? onDisk.path : await file.read(), steps: [] }),
  };
}

interface Unpacking {
  /** The stamps of the files that are not read again. */
  held: ReadonlySet<string>;
  recentFromS: number;
  /** Asked after each recording that is left for later, since thousands can pass with nothing yielded. */
  goesOn(): Promise<boolean>;
}

/**
 * Every file that is worth reading, out of its folders and archives. A fault is yielded in its file's place. Recordings
 * that a glance shows to be old come last, so the others keep their order, on which logs and readings depend.
 */
export async function* unpack(
  files: readonly InputFile[],
  { held, recentFromS, goesOn }: Unpacking,
): AsyncGenerator<Unpacked> {
  let items: Item[] = [];
  for (const [key, inFolder] of groupBy(files, (file) => file.within?.folder ?? file)) {
    const beside: Item[] = [];
    for (const file of inFolder) beside.push(await itemOf(file));
    items = items.concat(typeof key === "string" ? await wanted(beside) : beside);
  }
  for (const item of items) item.isHeld = held.has(stampOf(item) ?? "");
  const older: Older[] = [];
  let reached = 0;
  for (const pass of [{ recentFromS }, { older }]) {
    older.sort((a, b) => b.timeS - a.timeS);
    for await (const met of among(items, { weight: 1, depth: 0, pass }, true)) {
      if ("route" in met) {
        older.push(met);
        if (!(await goesOn())) return;
        continue;
      }
      const { weight, ...file } = met;
      const share = { from: reached, to: Math.min(1, reached + weight) };
      reached = share.to;
      yield { ...file, share, ...("older" in pass && { oneOfOlder: older.length }) };
    }
  }
}
