// The stored form of laps and streams, before it is deflated: JSON, a zero byte, and the samples. A stream of rounded
// readings is kept as the change from each to the next, which is mostly one byte. Printing and deflating the same
// numbers as JSON took a fifth of an import. Any other stream stays in the JSON, so JSON alone is a valid form too.
import type { ActivityDetail } from "../activity.ts";

type Samples = readonly (number | null)[];

/** Stands in the JSON for a stream whose samples follow it. */
interface Packed {
  scale: number;
  count: number;
}

const SCALES = [1, 10, 100];
/** A change between two such numbers fits in 32 bits with its sign. */
const LARGEST_UNITS = 2 ** 28;
const MOST_BYTES_A_SAMPLE = 5;
const MORE_FOLLOWS = 0x80;

/** Returns where the samples end in `bytes`, or undefined when this scale would change one. A missing one is 0. */
function write(samples: Samples, scale: number, bytes: Uint8Array, start: number): number | undefined {
  let end = start;
  let before = 0;
  for (let at = 0; at < samples.length; at++) {
    const value = samples[at];
    let code = 0;
    if (typeof value === "number") {
      const units = Math.round(value * scale);
      if (units / scale !== value || Math.abs(units) > LARGEST_UNITS) return undefined;
      const change = units - before;
      code = ((change << 1) ^ (change >> 31)) + 1;
      before = units;
    }
    for (; code >= MORE_FOLLOWS; code >>>= 7) bytes[end++] = code | MORE_FOLLOWS;
    bytes[end++] = code;
  }
  return end;
}

export function packDetail(detail: ActivityDetail): Uint8Array {
  const streams: [string, Samples | undefined][] = Object.entries(detail.streams ?? {});
  const bytes = new Uint8Array(streams.reduce((all, [, one]) => all + (one?.length ?? 0) * MOST_BYTES_A_SAMPLE, 0));
  let end = 0;
  function packed(samples: Samples): Packed | Samples {
    for (const scale of SCALES) {
      const reached = write(samples, scale, bytes, end);
      if (reached === undefined) continue;
      end = reached;
      return { scale, count: samples.length };
    }
    return samples;
  }
  const outline = detail.streams && Object.fromEntries(streams.map(([name, one]) => [name, one && packed(one)]));
  const json = new TextEncoder().encode(JSON.stringify({ ...detail, streams: outline }));
  const whole = new Uint8Array(json.length + 1 + end);
  whole.set(json);
  whole.set(bytes.subarray(0, end), json.length + 1);
  return whole;
}

/** Throws when the bytes are cut short. The caller checks the shape of the result. */
export function unpackDetail(bytes: Uint8Array): unknown {
  const jsonEnd = bytes.includes(0) ? bytes.indexOf(0) : bytes.length;
  const detail: { streams?: Record<string, Packed | Samples> } = JSON.parse(
    new TextDecoder().decode(bytes.subarray(0, jsonEnd)),
  );
  let at = jsonEnd + 1;
  function nextCode(): number {
    for (let code = 0, shift = 0; at < bytes.length; shift += 7) {
      const byte = bytes[at++] ?? 0;
      code |= (byte & ~MORE_FOLLOWS) << shift;
      if (byte < MORE_FOLLOWS) return code;
    }
    throw new RangeError("The samples are cut short.");
  }
  function read({ scale, count }: Packed): Samples {
    const samples: (number | null)[] = [];
    for (let units = 0; samples.length < count; ) {
      const code = nextCode() - 1;
      if (code >= 0) units += (code >>> 1) ^ -(code & 1);
      samples.push(code < 0 ? null : units / scale);
    }
    return samples;
  }
  const { streams = {} } = detail;
  for (const [name, stream] of Object.entries(streams)) if ("scale" in stream) streams[name] = read(stream);
  return detail;
}
