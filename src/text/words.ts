import { IntlMessageFormat } from "intl-messageformat";
import { CATALOGUES } from "./catalogues.ts";
import type { Language } from "./language.ts";
import type { MessageKey, NameUnder } from "./message.ts";

type Values = Record<string, string | number>;

/** One language's catalogue, for values that are already printed. `say` takes quantities and nested messages. */
export type Words = (key: MessageKey, values?: Values) => string;

/** Parsing a pattern costs far more than using it. */
const compiled = new Map<string, IntlMessageFormat>();

export function fillPattern(pattern: string, language: Language, values?: Values): string {
  // Most patterns are plain text, and need no `Intl`, which is slow to start.
  if (!/[{}]|''/.test(pattern)) return pattern;
  const formatter =
    compiled.get(language + pattern) ?? new IntlMessageFormat(pattern, language, undefined, { ignoreTag: true });
  compiled.set(language + pattern, formatter);
  return String(formatter.format(values));
}

export function wordsIn(language: Language = "en"): Words {
  return (key, values) => fillPattern(CATALOGUES[language][key], language, values);
}

export function isMessageKey(key: string): key is MessageKey {
  return Object.hasOwn(CATALOGUES.en, key);
}

/** For a key that is made from stored data, which the catalogues may not have. */
export function wordIfAny(key: string, language: Language | undefined): string | undefined {
  return isMessageKey(key) ? wordsIn(language)(key) : undefined;
}

export function inEveryLanguage(key: MessageKey): string[] {
  return Object.values(CATALOGUES).map((catalogue) => catalogue[key]);
}

const namesByPrefix = new Map<string, Map<string, string>>();

/** By label in lower case. Where two share one, the first language and then the first key has it. */
function namesUnder(prefix: string): Map<string, string> {
  const keys = Object.keys(CATALOGUES.en).filter((key): key is MessageKey => key.startsWith(`${prefix}.`));
  const names = Object.values(CATALOGUES).flatMap((catalogue) =>
    keys.map((key) => [catalogue[key].toLowerCase(), key.slice(prefix.length + 1)] as const),
  );
  return new Map(names.toReversed());
}

/** Reads back a label that a person typed, in any language and any case. */
export function nameLabelled<Prefix extends string>(prefix: Prefix, label: string): NameUnder<Prefix> | undefined {
  const names = namesByPrefix.get(prefix) ?? namesUnder(prefix);
  namesByPrefix.set(prefix, names);
  return names.get(label.toLowerCase()) as NameUnder<Prefix> | undefined;
}
