const DATA_SIZE_AT = 4;
const CHECKSUM_BYTES = 2;

export function isFit(bytes: Uint8Array): boolean {
  return (bytes[0] === 12 || bytes[0] === 14) && String.fromCharCode(...bytes.subarray(8, 12)) === ".FIT";
}

function headerSize(bytes: Uint8Array): number {
  return bytes[0] ?? 0;
}

function dataSize(bytes: Uint8Array): number {
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(DATA_SIZE_AT, true);
}

/** The messages of a part, without its header and checksum. */
export function dataOf(part: Uint8Array): Uint8Array {
  return part.subarray(headerSize(part), headerSize(part) + dataSize(part));
}

/** False when the recording was never closed (the size is still 0) or the copy was cut short. */
export function isWhole(part: Uint8Array): boolean {
  return dataSize(part) > 0 && headerSize(part) + dataSize(part) <= part.length;
}

/** A file may be several FIT files end to end. A part that is not whole runs to the end. */
export function chainedParts(bytes: Uint8Array): Uint8Array[] {
  const parts: Uint8Array[] = [];
  for (let rest = bytes; isFit(rest); ) {
    const end = isWhole(rest) ? headerSize(rest) + dataSize(rest) + CHECKSUM_BYTES : rest.length;
    parts.push(rest.subarray(0, end));
    rest = rest.subarray(end);
  }
  return parts;
}

/** A copy that ends at `end`, with a header that says so. */
export function closedAt(part: Uint8Array, end: number): Uint8Array {
  const copy = new Uint8Array(part.subarray(0, end));
  new DataView(copy.buffer).setUint32(DATA_SIZE_AT, Math.max(0, end - headerSize(part)), true);
  return copy;
}
