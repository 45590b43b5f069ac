import { type Catalogue, type Dates, datesIn, type Language } from "../../domain/language.ts";
import { en, type Words } from "./en.ts";

export const WORDS: Catalogue<Words> = { en, fr: en, ko: en, ja: en, "zh-Hant": en, "zh-Hans": en };

/** A language's words and dates. Make one for a whole render, since dates are slow to set up. */
export interface Voice {
  language: Language;
  words: Words;
  dates: Dates;
}

export function voiceOf({ language = "en" }: { language?: Language }): Voice {
  return { language, words: WORDS[language], dates: datesIn(language) };
}
