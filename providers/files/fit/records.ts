// A recording has a `record` message for each second, and decoding them was most of an import. Reading them here
// takes a tenth of fit-file-parser's time, which still reads every other message and all of an unusual or damaged
// file. The numbers, types and scales are the FIT profile's, and a test holds the two ways to the same values.

/** A `record` message. Positions are not read. */
export interface FitRecord {
  /** Seconds since 1970. */
  timeS: number;
  distanceM: number | undefined;
  speedMPerS: number | undefined;
  hr: number | undefined;
  altitudeM: number | undefined;
  cadence: number | undefined;
  powerW: number | undefined;
  /** Old watches pack speed and distance into three bytes. */
  packed: readonly (number | null)[] | undefined;
}

/** A field of a definition. `at` counts from the header byte of each message. */
export interface Field {
  number: number;
  baseType: number;
  at: number;
  bytes: number;
}

/** 1989-12-31, from which FIT counts. */
export const FIT_EPOCH_S = 631_065_600;

/** By width in bytes. Some writers leave out the top bit, or call a number an enum or a byte. */
const UNSIGNED = { 1: [0x00, 0x02, 0x0d], 2: [0x04, 0x84], 4: [0x06, 0x86] };

/** The unsigned field of this number in the message at `start`. All ones mean that it was not measured. */
export function unsignedAt(view: DataView, start: number, { places, width, isLittleEndian }: Unsigned) {
  for (let index = places.length - 1; index >= 0; index--) {
    const at = start + (places[index] ?? 0);
    const value =
      width === 1
        ? view.getUint8(at)
        : width === 2
          ? view.getUint16(at, isLittleEndian)
          : view.getUint32(at, isLittleEndian);
    if (value !== (width === 1 ? 0xff : width === 2 ? 0xffff : 0xffff_ffff)) return value;
  }
  return undefined;
}

interface Unsigned {
  /** More than one where a definition repeats the field. The last that was measured counts. */
  places: number[];
  width: keyof typeof UNSIGNED;
  isLittleEndian: boolean;
}

function matching(fields: readonly Field[], number: number, width: Unsigned["width"]): Field[] {
  return fields.filter(
    (field) =>
      field.number === number &&
      UNSIGNED[width].includes(field.baseType) &&
      field.bytes > 0 &&
      field.bytes % width === 0,
  );
}

export function unsigned(
  fields: readonly Field[],
  number: number,
  width: Unsigned["width"],
  isLittleEndian: boolean,
): Unsigned {
  return { places: matching(fields, number, width).map(({ at }) => at), width, isLittleEndian };
}

function scaled(value: number | undefined, scale: number, offset = 0): number | undefined {
  return value === undefined ? undefined : value / scale + offset;
}

/** Reads the records of one definition. One without a time is undefined. */
export function recordReader(
  view: DataView,
  fields: readonly Field[],
  isLittleEndian: boolean,
): (start: number) => FitRecord | undefined {
  const field = (number: number, width: Unsigned["width"]): Unsigned => unsigned(fields, number, width, isLittleEndian);
  const [time, distance, hr, power] = [field(253, 4), field(5, 4), field(3, 1), field(7, 2)];
  const [speed, enhancedSpeed, altitude, enhancedAltitude] = [field(6, 2), field(73, 4), field(2, 2), field(78, 4)];
  const [wholeCadence, fractionalCadence] = [field(4, 1), field(53, 1)];
  const packed = matching(fields, 8, 1).at(-1);
  return (start) => {
    const fitS = unsignedAt(view, start, time);
    if (fitS === undefined) return undefined;
    const cadence = unsignedAt(view, start, wholeCadence);
    return {
      timeS: fitS + FIT_EPOCH_S,
      distanceM: scaled(unsignedAt(view, start, distance), 100),
      speedMPerS: scaled(unsignedAt(view, start, enhancedSpeed) ?? unsignedAt(view, start, speed), 1000),
      hr: unsignedAt(view, start, hr),
      altitudeM: scaled(unsignedAt(view, start, enhancedAltitude) ?? unsignedAt(view, start, altitude), 5, -500),
      cadence: cadence === undefined ? undefined : cadence + (unsignedAt(view, start, fractionalCadence) ?? 0) / 128,
      powerW: unsignedAt(view, start, power),
      packed: packed && [...new Uint8Array(view.buffer, view.byteOffset + start + packed.at, packed.bytes)],
    };
  };
}

function numberIn(field: unknown): number | undefined {
  return Number.isFinite(field) ? (field as number) : undefined;
}

/** The same from fit-file-parser's records, in which any field can be missing or malformed. */
export function parsedRecords(records: readonly Readonly<Record<string, unknown>>[]): FitRecord[] {
  return records.flatMap((record) => {
    const { timestamp, compressed_speed_distance: packed } = record;
    if (!(timestamp instanceof Date) || Number.isNaN(timestamp.getTime())) return [];
    const cadence = numberIn(record.cadence);
    return {
      timeS: timestamp.getTime() / 1000,
      distanceM: numberIn(record.distance),
      speedMPerS: numberIn(record.enhanced_speed) ?? numberIn(record.speed),
      hr: numberIn(record.heart_rate),
      altitudeM: numberIn(record.enhanced_altitude) ?? numberIn(record.altitude),
      cadence: cadence === undefined ? undefined : cadence + (numberIn(record.fractional_cadence) ?? 0),
      powerW: numberIn(record.power),
      packed: Array.isArray(packed) ? packed : undefined,
    };
  });
}
