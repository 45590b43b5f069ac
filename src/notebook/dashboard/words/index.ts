import type { Catalogue } from "../../../domain/language.ts";
import { en, type Words } from "./en.ts";
import { fr } from "./fr.ts";
import { ja } from "./ja.ts";
import { ko } from "./ko.ts";
import { zhHans } from "./zh-hans.ts";
import { zhHant } from "./zh-hant.ts";

export const WORDS: Catalogue<Words> = { en, fr, ko, ja, "zh-Hant": zhHant, "zh-Hans": zhHans };
