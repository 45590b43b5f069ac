import { type Day, weekdayOf } from "../domain/measures/calendar.ts";
import { KM_M, unitLengthM } from "../domain/measures/units.ts";
import { boundApart } from "./apart.ts";
import { CATALOGUES } from "./catalogues.ts";
import { type Format, formatClock, formatDay, formatFor, formatPercent } from "./format.ts";
import { datesIn, type Language } from "./language.ts";
import { type Message, type MessageValue, message, type Quantity } from "./message.ts";
import { fillPattern, isMessageKey } from "./words.ts";

/** Whom a message is worded for. A situation is one. */
export interface Reader {
  format: Format;
  /** Absent means English. */
  language?: Language | undefined;
}

/** For text that is worded without an athlete at hand, so its quantities come ready printed or in metric units. */
export function readerIn(language: Language): Reader {
  return { format: formatFor("metric", language), language };
}

export function printed(quantity: Quantity, { format, language = "en" }: Reader): string {
  if ("distanceM" in quantity) return format.distance(quantity.distanceM);
  if ("raceM" in quantity) return format.raceDistance(quantity.raceM);
  if ("heightM" in quantity) return format.height(quantity.heightM);
  if ("durationS" in quantity) return format.duration(quantity.durationS);
  if ("clockS" in quantity) return formatClock(quantity.clockS);
  if ("sPerKm" in quantity) return format.pace(quantity.sPerKm, quantity.slowSPerKm);
  if ("gapSPerKm" in quantity) {
    const seconds = Math.round((Math.abs(quantity.gapSPerKm) * unitLengthM(format.units)) / KM_M);
    return say(message("analysis.pace-gap", { seconds, unit: format.units === "imperial" ? "mi" : "km" }), {
      format,
      language,
    });
  }
  if ("mPerS" in quantity) return format.speed(quantity.mPerS);
  if ("weightKg" in quantity) return format.weight(quantity.weightKg);
  if ("share" in quantity) return formatPercent(quantity.share);
  if ("sport" in quantity)
    return language === "en" ? quantity.sport : format.words(`sport.${quantity.sport}`).toLowerCase();
  if ("weekdays" in quantity)
    return quantity.weekdays.map((day) => (language === "en" ? day : datesIn(language).weekday(day))).join(", ");
  return language === "en" ? formatDay(quantity.day) : datesIn(language).withWeekday(quantity.day);
}

function isList(value: MessageValue): value is readonly Message[] {
  return Array.isArray(value);
}

function worded(value: MessageValue, reader: Reader): string | number {
  // An ICU `select` reads an absent value as "none".
  if (value === undefined) return "none";
  if (typeof value !== "object") return typeof value === "boolean" ? String(value) : value;
  if (isList(value)) return sayAll(value, reader);
  return "key" in value || "pattern" in value ? say(value, reader) : printed(value, reader);
}

/** The message in the reader's language and units. */
export function say(said: Message, reader: Reader): string {
  const { language = "en" } = reader;
  const pattern = "key" in said ? CATALOGUES[language][said.key] : said.pattern;
  const values = Object.entries(said.values ?? {}).map(([name, value]) => [name, worded(value, reader)]);
  return fillPattern(pattern, language, { ...Object.fromEntries(values), ...boundApart(said, reader.format) });
}

/** For a model, or a page that has one language. */
export function inEnglish(said: Message | string): string {
  return typeof said === "string" ? said : say(said, readerIn("en"));
}

/** What a person reads in place of a rule's id. A plug-in's rule that no catalogue names keeps the words of its id. */
export function ruleTitle(rule: string): Message {
  const key = `rule.${rule}`;
  return isMessageKey(key) ? { key } : { pattern: "{rule}", values: { rule: rule.replaceAll("-", " ") } };
}

/** Sentences, one after another. Japanese and Chinese put no space between them. */
export function sayAll(sentences: readonly Message[], reader: Reader): string {
  return sentences.map((one) => say(one, reader)).join(/^(ja|zh)/.test(reader.language ?? "") ? "" : " ");
}

/** `Tue`. */
export function weekdayText(day: Day, { language = "en" }: Reader): string {
  return language === "en" ? formatDay(day).slice(0, 3) : datesIn(language).weekday(weekdayOf(day), "short");
}
