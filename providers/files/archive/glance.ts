import { closeSync, openSync, readSync } from "node:fs";
import { constants, gunzipSync, inflateRawSync } from "node:zlib";
import { fitTimeS } from "../fit/glance.ts";
import { isFit } from "../fit/header.ts";
import { MB } from "./limits.ts";
import { isGzip, type Place } from "./place.ts";

const HEAD_BYTES = 2048;
const UNFINISHED = { finishFlush: constants.Z_SYNC_FLUSH };
/** A larger file may hold months of activities, and its first time says nothing of its last. */
const LARGEST_BYTES = 4 * MB;
/** An earlier time is that of a clock that was never set. */
const EARLIEST_S = Date.UTC(2001, 0) / 1000;

const XML_RECORDING = /<(gpx|TrainingCenterDatabase)[\s>]/;
const XML_TIME = /<(?:time|Time|Id)>\s*(\d{4}-\d\d-\d\d)T/g;

/** The last time in the head, since a GPX file's first may be that of the download. */
function xmlTimeS(head: Uint8Array): number | undefined {
  const text = Buffer.from(head).toString("latin1");
  const day = XML_RECORDING.test(text) ? [...text.matchAll(XML_TIME)].at(-1)?.[1] : undefined;
  return day === undefined ? undefined : Date.parse(day) / 1000;
}

function headOnDisk(path: string): Uint8Array {
  const [file, head] = [openSync(path, "r"), Buffer.allocUnsafe(HEAD_BYTES)];
  try {
    return head.subarray(0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}

/**
 * About when a FIT, TCX or GPX recording was made, by its first bytes, in seconds since 1970. Undefined for any other
 * file, and for any fault, which reading the file will report.
 */
export function glanceAt({ root, steps }: Place, sizeBytes = Number.POSITIVE_INFINITY): number | undefined {
  if (sizeBytes > LARGEST_BYTES || steps.some(({ kind }) => kind === "range")) return undefined;
  try {
    let head = typeof root === "string" ? headOnDisk(root) : root.subarray(0, HEAD_BYTES);
    if (steps[0]?.kind === "inflate") head = inflateRawSync(head, UNFINISHED).subarray(0, HEAD_BYTES);
    if (isGzip(head)) head = gunzipSync(head, UNFINISHED).subarray(0, HEAD_BYTES);
    const timeS = isFit(head) ? fitTimeS(head) : xmlTimeS(head);
    return timeS !== undefined && timeS >= EARLIEST_S ? timeS : undefined;
  } catch {
    return undefined;
  }
}
