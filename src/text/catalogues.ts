// scripts/build.mjs replaces this module with one that reads each language from a file of its own on first use.
import { en } from "./catalogues/en/index.ts";
import { fr } from "./catalogues/fr/index.ts";
import { ja } from "./catalogues/ja/index.ts";
import { ko } from "./catalogues/ko/index.ts";
import { zhHans } from "./catalogues/zh-hans/index.ts";
import { zhHant } from "./catalogues/zh-hant/index.ts";
import type { Language } from "./language.ts";
import type { MessageKey } from "./message.ts";

/** A language that lacks a key does not compile. */
export const CATALOGUES: Record<Language, Record<MessageKey, string>> = {
  en,
  fr,
  ja,
  ko,
  "zh-Hans": zhHans,
  "zh-Hant": zhHant,
};
