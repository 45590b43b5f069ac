import type { SportName } from "../domain/activity/sport-names.ts";
import type { Day, Weekday } from "../domain/measures/calendar.ts";
import type { en } from "./catalogues/en/index.ts";

export type MessageKey = keyof typeof en;

type After<Key, Prefix extends string> = Key extends `${Prefix}.${infer Name}` ? Name : never;

/** The rest of each key that starts with `Prefix`: `NameUnder<"phase">` is `"base" | "build" | …`. */
export type NameUnder<Prefix extends string> = After<MessageKey, Prefix>;

/** A quantity, which is printed in the reader's units and language. `src/store/message-format.ts` lists them too. */
export type Quantity =
  | { distanceM: number }
  | { raceM: number }
  | { heightM: number }
  | { durationS: number }
  | { clockS: number }
  | { sPerKm: number; slowSPerKm?: number }
  | { gapSPerKm: number }
  | { mPerS: number }
  | { weightKg: number }
  | { share: number }
  | { day: Day }
  | { weekdays: readonly Weekday[] }
  | { sport: SportName };

/** A list is worded as sentences, one after another. */
export type MessageValue = string | number | boolean | Quantity | Message | readonly Message[] | undefined;

/**
 * Text before the reader's language is known. It is plain data, so it can be stored and compared. A plug-in whose words
 * are in no catalogue gives an ICU `pattern` in place of a key.
 */
export type Message = ({ key: MessageKey } | { pattern: string }) & { values?: Record<string, MessageValue> };

export function message(key: MessageKey, values?: Message["values"]): Message {
  return values ? { key, values } : { key };
}

/** One or more messages in a row, with the reader's own punctuation between them. */
export function joined(by: "comma" | "semicolon" | "and", messages: readonly Message[]): Message {
  return messages.reduce((first, second) => message(`list.${by}`, { first, second }));
}

/** JSON drops a value that is undefined, and a pattern cannot be filled without it. It is kept as the word it reads as. */
export function storable(said: Message): Message {
  return JSON.parse(JSON.stringify(said, (_, value) => value ?? "none"));
}
