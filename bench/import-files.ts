import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checksumOf } from "../providers/files/fit/checksum.ts";
import { range } from "../src/domain/measures/numbers.ts";
import { encodeFit, type FitMessage, fitMessages, fitTime, uint8, uint16, uint32 } from "../test/fixtures/fit.ts";
import { runSamples } from "../test/fixtures/runs.ts";

const RECORD = 20;
const SINT32 = 0x85;
const DAY_MS = 86_400_000;
/** Encoding is slow, so this many runs are encoded, and each file is one of them moved to a day of its own. */
const ROUTES = 20;
const FIRST_START = "2016-01-01T07:00:00Z";

/** What a running watch writes each second besides: position, temperature, power and running dynamics. */
function asOnAWatch([number, fields]: FitMessage, second: number): FitMessage {
  if (number !== RECORD) return [number, fields];
  const position = [0, 1].map((axis) => ({ number: axis, size: 4, baseType: SINT32, value: 5e8 + second * 300 }));
  const dynamics = [7, 39, 41, 83, 85].flatMap((field) => uint16(field, 250 + ((second * field) % 40)));
  return [number, [...fields, ...position, ...dynamics, ...uint8(42, 1), ...uint32(29, second * 260)]];
}

function route(seed: number): Uint8Array {
  const minutes = 20 + ((seed * 7) % 31);
  const samples = runSamples([{ min: minutes, pace: 290 + seed * 3 }], { seed });
  const laps = range(Math.floor(minutes / 5)).map(() => ({ durationS: 300 }));
  return encodeFit(fitMessages({ start: FIRST_START, samples, laps }).map(asOnAWatch));
}

/** Where the file's times are: no other four bytes of these files come near them. */
function timesIn(file: Buffer): number[] {
  const first = fitTime(FIRST_START);
  return range(file.length - 5).filter((at) => file.readUInt32LE(at) >= first && file.readUInt32LE(at) < first + 3600);
}

/** Runs of 20 to 50 minutes at a sample a second, one a day, named in no order of date, as in an account export. */
export function writeFitFiles(folder: string, count: number): number {
  mkdirSync(folder, { recursive: true });
  const routes = range(ROUTES)
    .map((seed) => Buffer.from(route(seed + 1)))
    .map((bytes) => ({ bytes, times: timesIn(bytes) }));
  let totalBytes = 0;
  for (const day of range(count)) {
    const { bytes, times } = routes[day % ROUTES] ?? { bytes: Buffer.alloc(0), times: [] };
    const file = Buffer.from(bytes);
    for (const at of times) file.writeUInt32LE(bytes.readUInt32LE(at) + (day * DAY_MS) / 1000, at);
    file.writeUInt16LE(checksumOf(file.subarray(0, -2)), file.length - 2);
    writeFileSync(join(folder, `${(day * 7919) % 10_007}.fit`), file);
    totalBytes += file.length;
  }
  return totalBytes;
}
