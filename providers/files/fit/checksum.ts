// CRC-16/ARC, four bytes at a time. 1 ms for 1 MB, where fit-file-parser's `calculateCRC` takes 43 ms.
import { range } from "../../../src/domain/measures/numbers.ts";

/** The checksum of each byte when this many zeros follow it. */
function tableFor(zeros: number): Uint16Array {
  const bits = range(8 * (zeros + 1));
  return Uint16Array.from(range(256), (byte) => bits.reduce((crc) => (crc >> 1) ^ (crc & 1 ? 0xa001 : 0), byte));
}

const FIRST = tableFor(3);
const SECOND = tableFor(2);
const THIRD = tableFor(1);
const LAST = tableFor(0);

export function checksumOf(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let crc = 0;
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) {
    const four = view.getInt32(at, true) ^ crc;
    crc =
      (FIRST[four & 0xff] ?? 0) ^
      (SECOND[(four >> 8) & 0xff] ?? 0) ^
      (THIRD[(four >> 16) & 0xff] ?? 0) ^
      (LAST[four >>> 24] ?? 0);
  }
  for (; at < bytes.length; at++) crc = (crc >> 8) ^ (LAST[(crc ^ view.getUint8(at)) & 0xff] ?? 0);
  return crc;
}
