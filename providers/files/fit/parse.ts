import FitParser, { type FitParserOptions } from "fit-file-parser";
import { chainedParts, closedAt, isWhole } from "./header.ts";
import { FIT_MESSAGES, type FitMessages } from "./messages.ts";
import { slimmed } from "./slim.ts";

export interface FitPart {
  messages: FitMessages;
  /** `checksum`: all of it was read, but some bytes have changed. `incomplete`: only its beginning was read. */
  damage?: "checksum" | "incomplete";
}

export function parseFit(bytes: Uint8Array): Promise<FitPart[]> {
  return Promise.all(chainedParts(bytes).map(parsePart));
}

async function parsePart(part: Uint8Array): Promise<FitPart> {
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
