import FitParser, { type FitParserOptions } from "fit-file-parser";
import { checksumOf } from "./checksum.ts";
import { type Definition, definitionAt, isDefinition, LOCAL_TYPE } from "./definition.ts";
import { closedAt, dataOf, isWhole } from "./header.ts";
import { FIT_MESSAGES, type FitMessages } from "./messages.ts";
import { type FitRecord, recordReader } from "./records.ts";

const RECORD = 20;
/** The FIT profile's numbers for the other names in messages.ts. The decoder is spared the rest. */
const MESSAGES_PARSED = new Set([0, 12, 18, 19, 21, 26, 27, 34, 101, 132, 225]);

/**
 * A sound part's records, and a part without a checksum that holds the other messages that are read. Undefined for one
 * that is damaged or in any way unusual, such as with compressed timestamps, which count from messages that would be cut.
 */
function split(part: Uint8Array): { record: FitRecord[]; rest: Uint8Array } | undefined {
  // Over a part and the checksum that ends it, the checksum is zero.
  if (checksumOf(part) !== 0) return undefined;
  const data = dataOf(part);
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const [rest, record]: [Uint8Array, FitRecord[]] = [new Uint8Array(part), []];
  const locals: ({ definition: Definition; read: ReturnType<typeof recordReader> | undefined } | undefined)[] = [];
  let [at, end] = [0, data.byteOffset - part.byteOffset];
  function keep(bytes: ArrayLike<number>): void {
    rest.set(bytes, end);
    end += bytes.length;
  }
  while (at < data.length) {
    const header = data[at] ?? 0;
    if (isDefinition(header)) {
      const definition = definitionAt(data, at);
      const { message, fields, isLittleEndian, plain, ownBytes } = definition;
      locals[header & LOCAL_TYPE] = {
        definition,
        read: message === RECORD ? recordReader(view, fields, isLittleEndian) : undefined,
      };
      if (MESSAGES_PARSED.has(message)) keep(plain.definition);
      at += ownBytes;
      continue;
    }
    const local = locals[header];
    if (!local || at + local.definition.messageBytes > data.length) return undefined;
    const { message, plain, messageBytes } = local.definition;
    const one = local.read?.(at);
    if (one) record.push(one);
    else if (MESSAGES_PARSED.has(message)) keep(data.subarray(at, at + plain.messageBytes));
    at += messageBytes;
  }
  return at === data.length ? { record, rest: closedAt(rest, end) } : undefined;
}

export interface FitPart {
  messages: FitMessages;
  /** `checksum`: all of it was read, but some bytes have changed. `incomplete`: only its beginning was read. */
  damage?: "checksum" | "incomplete";
}

export async function parsePart(part: Uint8Array): Promise<FitPart> {
  if (isWhole(part)) {
    const halves = split(part);
    const sound = await parse(halves?.rest ?? part, { force: halves !== undefined }).catch(() => undefined);
    if (sound) return { messages: halves ? { ...sound, record: halves.record } : sound };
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
