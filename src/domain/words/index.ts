import type { Catalogue } from "../language.ts";
import type { Situation } from "../situation.ts";
import { en, type SharedWords } from "./en.ts";
import { fr } from "./fr.ts";
import { ja } from "./ja.ts";
import { ko } from "./ko.ts";
import { zhHans } from "./zh-hans.ts";
import { zhHant } from "./zh-hant.ts";

export const SHARED_WORDS: Catalogue<SharedWords> = { en, fr, ko, ja, "zh-Hant": zhHant, "zh-Hans": zhHans };

export function sharedWords({ language = "en" }: Pick<Situation, "language">): SharedWords {
  return SHARED_WORDS[language];
}
