import FitParser, { type FitParserOptions } from "fit-file-parser";
import { range } from "../../../src/domain/measures/numbers.ts";
import { closedAt, dataOf, isWhole } from "./header.ts";
import { FIT_MESSAGES, type FitMessages } from "./messages.ts";

// Most of a recording is positions, running dynamics and makers' own messages, none of which is read. Cutting them
// out first halves the decoder's work. The numbers are the FIT profile's, for the names in messages.ts.

const RECORD = 20;
const MESSAGES_READ = new Set([0, 12, 18, 19, RECORD, 21, 26, 27, 34, 101, 132, 225]);
const RECORD_FIELDS_READ = new Set([253, 2, 3, 4, 5, 6, 7, 8, 53, 73, 78]);

const [LOCAL_TYPE, HAS_DEVELOPER_FIELDS, IS_DEFINITION] = [0x0f, 0x20, 0x40];
const FIELDS_AT = 6;
const FIELD_BYTES = 3;

/** CRC-16/ARC. 3 ms for 1 MB, where fit-file-parser's `calculateCRC` takes 43 ms. */
const CRC_TABLE = Uint16Array.from(range(256), (byte) =>
  range(8).reduce((crc) => (crc >> 1) ^ (crc & 1 ? 0xa001 : 0), byte),
);

export function checksumOf(bytes: Uint8Array): number {
  let crc = 0;
  for (let at = 0; at < bytes.length; at++) crc = (crc >> 8) ^ (CRC_TABLE[(crc ^ (bytes[at] ?? 0)) & 0xff] ?? 0);
  return crc;
}

interface Definition {
  /** Of the definition itself, and of each message that follows it. Both count the header byte. */
  ownBytes: number;
  messageBytes: number;
  /** The shorter definition, and the offsets of the bytes that stay in each message. Empty when all of it goes. */
  slim: number[];
  kept: number[];
}

function definitionAt(data: Uint8Array, at: number): Definition {
  const byte = (offset: number): number => data[at + offset] ?? 0;
  const message = byte(2) === 0 ? byte(3) | (byte(4) << 8) : (byte(3) << 8) | byte(4);
  const [fields, kept]: [number[], number[]] = [[], [0]];
  let [ownBytes, messageBytes] = [FIELDS_AT, 1];
  for (let count = byte(5); count > 0; count--, ownBytes += FIELD_BYTES) {
    const size = byte(ownBytes + 1);
    if (message !== RECORD || RECORD_FIELDS_READ.has(byte(ownBytes))) {
      fields.push(byte(ownBytes), size, byte(ownBytes + 2));
      for (let offset = 0; offset < size; offset++) kept.push(messageBytes + offset);
    }
    messageBytes += size;
  }
  if (byte(0) & HAS_DEVELOPER_FIELDS) {
    for (let count = byte(ownBytes++); count > 0; count--, ownBytes += FIELD_BYTES) messageBytes += byte(ownBytes + 1);
  }
  if (!MESSAGES_READ.has(message)) return { ownBytes, messageBytes, slim: [], kept: [] };
  const head = [byte(0) & ~HAS_DEVELOPER_FIELDS, byte(1), byte(2), byte(3), byte(4), fields.length / FIELD_BYTES];
  return { ownBytes, messageBytes, slim: [...head, ...fields], kept };
}

/**
 * A sound part with only what is read, and no checksum. Undefined for one that is damaged or in any way unusual, such
 * as with compressed timestamps, which count from messages that would be cut.
 */
function slimmed(part: Uint8Array): Uint8Array | undefined {
  // Over a part and the checksum that ends it, the checksum is zero.
  if (checksumOf(part) !== 0) return undefined;
  const data = dataOf(part);
  const slim = new Uint8Array(part);
  const definitions: (Definition | undefined)[] = [];
  let [at, end] = [0, data.byteOffset - part.byteOffset];
  while (at < data.length) {
    const header = data[at] ?? 0;
    if ((header & ~(LOCAL_TYPE | HAS_DEVELOPER_FIELDS)) === IS_DEFINITION) {
      const definition = definitionAt(data, at);
      definitions[header & LOCAL_TYPE] = definition;
      at += definition.ownBytes;
      for (const byte of definition.slim) slim[end++] = byte;
      continue;
    }
    const definition = definitions[header];
    if (!definition) return undefined;
    for (const offset of definition.kept) slim[end++] = data[at + offset] ?? 0;
    at += definition.messageBytes;
  }
  return at === data.length ? closedAt(slim, end) : undefined;
}

export interface FitPart {
  messages: FitMessages;
  /** `checksum`: all of it was read, but some bytes have changed. `incomplete`: only its beginning was read. */
  damage?: "checksum" | "incomplete";
}

export async function parsePart(part: Uint8Array): Promise<FitPart> {
  if (isWhole(part)) {
    const slim = slimmed(part);
    const sound = await parse(slim ?? part, { force: slim !== undefined }).catch(() => undefined);
    if (sound) return { messages: sound };
    const unchecked = await parse(part, { force: true }).catch(() => undefined);
    if (unchecked) return { messages: unchecked, damage: "checksum" };
  }
  return { messages: await salvage(part, part.length), damage: "incomplete" };
}

/** Everything before the first message that is garbled or cut off. */
async function salvage(part: Uint8Array, end: number): Promise<FitMessages> {
  try {
    // Asking for raw messages, even for none, makes the parser refuse a partial message instead of padding it.
    return await parse(closedAt(part, end), { force: true, includeRawMessages: [] });
  } catch (error) {
    const faultAt = error instanceof Error && "byteOffset" in error ? Number(error.byteOffset) : end;
    return faultAt < end ? salvage(part, faultAt) : FIT_MESSAGES.parse({});
  }
}

async function parse(bytes: Uint8Array, options: FitParserOptions): Promise<FitMessages> {
  const { messages } = await new FitParser(options).parseAsync(new Uint8Array(bytes).buffer);
  return FIT_MESSAGES.parse(messages);
}
