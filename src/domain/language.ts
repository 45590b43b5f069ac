import type { Day, Weekday } from "./calendar.ts";
import { addDays, WEEKDAYS } from "./calendar.ts";
import { formatFor } from "./format.ts";
import type { Situation } from "./situation.ts";

export const LANGUAGES = ["en", "fr", "ko", "ja", "zh-Hant", "zh-Hans"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The same words in every language. A missing language or key does not compile. */
export type Catalogue<Words> = Readonly<Record<Language, Words>>;

/** For what the athlete reads. Tool results stay in English, and the model speaks their language. */
export function asTheAthleteReads(situation: Situation): Situation {
  const { language = "en" } = situation.athlete;
  return { ...situation, language, format: formatFor(situation.format.units, language) };
}

export interface Dates {
  /** `4 Jan`. */
  short(day: Day): string;
  /** `Mon 4 Jan`. */
  withWeekday(day: Day): string;
  /** `Mon 4 Jan 2027`. */
  full(day: Day): string;
  /** `January 2027`. */
  month(day: Day): string;
  /** `4–10 Jan`. */
  span(from: Day, to: Day): string;
  weekday(weekday: Weekday, width?: "long" | "short"): string;
}

const A_MONDAY = "2024-01-01";

/** Making a formatter is slow, so make this once for a render. */
export function datesIn(language: Language): Dates {
  function formatter(options: Intl.DateTimeFormatOptions): () => Intl.DateTimeFormat {
    let made: Intl.DateTimeFormat | undefined;
    return () => {
      // British order, since day before month cannot be misread once the month is a word.
      made ??= new Intl.DateTimeFormat(language === "en" ? "en-GB" : language, { ...options, timeZone: "UTC" });
      return made;
    };
  }
  function as(options: Intl.DateTimeFormatOptions): (day: Day) => string {
    const format = formatter(options);
    return (day) => format().format(new Date(day));
  }
  const dayAndMonth = { day: "numeric", month: "short" } as const;
  const spans = formatter(dayAndMonth);
  const weekdays = { long: as({ weekday: "long" }), short: as({ weekday: "short" }) };
  return {
    short: as(dayAndMonth),
    withWeekday: as({ ...dayAndMonth, weekday: "short" }),
    full: as({ ...dayAndMonth, weekday: "short", year: "numeric" }),
    month: as({ month: "long", year: "numeric" }),
    span: (from, to) => spans().formatRange(new Date(from), new Date(to)),
    weekday: (weekday, width = "long") => weekdays[width](addDays(A_MONDAY, WEEKDAYS.indexOf(weekday))),
  };
}

/** A catalogue's entry for a key that was stored, and that it may not have. */
export function entryFor<Entry>(entries: Readonly<Record<string, Entry>>, key = ""): Entry | undefined {
  return Object.hasOwn(entries, key) ? entries[key] : undefined;
}
