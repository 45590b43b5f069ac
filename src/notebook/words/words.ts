import { type Catalogue, type Dates, datesIn, type Language } from "../../domain/language.ts";
import { en, type Words } from "./en.ts";
import { fr } from "./fr.ts";
import { ja } from "./ja.ts";
import { ko } from "./ko.ts";
import { zhHans } from "./zh-hans.ts";
import { zhHant } from "./zh-hant.ts";

export const WORDS: Catalogue<Words> = { en, fr, ko, ja, "zh-Hant": zhHant, "zh-Hans": zhHans };

/** A language's words and dates. Make one for a whole render, since dates are slow to set up. */
export interface Voice {
  language: Language;
  words: Words;
  dates: Dates;
}

export function voiceOf({ language = "en" }: { language?: Language }): Voice {
  return { language, words: WORDS[language], dates: datesIn(language) };
}

/** Each in its own language, so that someone who chose the wrong one can find their way back. */
export const LANGUAGE_NAMES: Catalogue<string> = {
  en: "English",
  fr: "Français",
  ko: "한국어",
  ja: "日本語",
  "zh-Hant": "繁體中文",
  "zh-Hans": "简体中文",
};
