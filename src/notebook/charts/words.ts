import type { Catalogue } from "../../domain/language.ts";
import { type ChartWords, en } from "./words/en.ts";
import { fr } from "./words/fr.ts";
import { ja } from "./words/ja.ts";
import { ko } from "./words/ko.ts";
import { zhHans } from "./words/zh-hans.ts";
import { zhHant } from "./words/zh-hant.ts";

export const CHART_WORDS: Catalogue<ChartWords> = { en, fr, ko, ja, "zh-Hant": zhHant, "zh-Hans": zhHans };
