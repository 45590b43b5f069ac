import type { Catalogue } from "../../../src/domain/language.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { en, type RunningWords } from "./en.ts";
import { fr } from "./fr.ts";
import { ja } from "./ja.ts";
import { ko } from "./ko.ts";
import { zhHans } from "./zh-hans.ts";
import { zhHant } from "./zh-hant.ts";

const WORDS: Catalogue<RunningWords> = { en, fr, ko, ja, "zh-Hant": zhHant, "zh-Hans": zhHans };

export function runningWords({ language = "en" }: Pick<Situation, "language">): RunningWords {
  return WORDS[language];
}
