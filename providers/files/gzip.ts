import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { unreadable } from "./reading.ts";

/** A day-long recording is under 10 MB. The limit keeps a small file from filling the memory. */
const LARGEST_UNPACKED_MB = 64;
/** Some browsers compress a download that was already compressed. */
const MOST_LAYERS = 3;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export async function unpackGzip(packed: Uint8Array): Promise<Uint8Array> {
  let bytes = packed;
  for (let layer = 0; layer < MOST_LAYERS; layer++) {
    bytes = await unpackOnce(bytes);
    if (!isGzip(bytes)) return bytes;
  }
  throw unreadable(`The file is gzipped more than ${MOST_LAYERS} times over.`, "Unpack it and import what is inside.");
}

async function unpackOnce(bytes: Uint8Array): Promise<Uint8Array> {
  try {
    return await promisify(gunzip)(bytes, { maxOutputLength: LARGEST_UNPACKED_MB * 2 ** 20 });
  } catch (error) {
    if (error instanceof RangeError) {
      throw unreadable(
        `The gzip file unpacks to more than the limit of ${LARGEST_UNPACKED_MB} MB.`,
        "Unpack it yourself and import the activity files in it.",
      );
    }
    throw unreadable("The gzip file is damaged or cut short.", "Download or copy it again.");
  }
}
