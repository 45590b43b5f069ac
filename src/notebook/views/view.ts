import type { SportName } from "../../domain/activity.ts";
import type { Day } from "../../domain/calendar.ts";
import type { Race } from "../../domain/goal.ts";
import type { Catalogue } from "../../domain/language.ts";
import type { PlanVersion } from "../../domain/plan.ts";
import type { WeekView } from "../../domain/plan-view.ts";
import type { RacePlan } from "../../domain/racing.ts";
import type { Situation } from "../../domain/situation.ts";
import type { TrendChart } from "../charts/data.ts";
import { type Voice, voiceOf } from "../words/words.ts";
import { en, type ViewWords } from "./words/en.ts";
import { fr } from "./words/fr.ts";
import { ja } from "./words/ja.ts";
import { ko } from "./words/ko.ts";
import { zhHans } from "./words/zh-hans.ts";
import { zhHant } from "./words/zh-hant.ts";

const VIEW_WORDS: Catalogue<ViewWords> = { en, fr, ko, ja, "zh-Hant": zhHant, "zh-Hans": zhHans };

export const CALENDAR_FILE = "calendar.ics";

export interface PlannedRace {
  race: Race;
  madeOn: Day;
  plan: RacePlan;
}

export interface EndedPlan {
  plan: PlanVersion;
  on: Day;
  result: string;
}

interface Contents {
  situation: Situation;
  weeks: readonly WeekView[];
  racePlans: readonly PlannedRace[];
  /** Newest first. */
  archived: readonly EndedPlan[];
  primarySport: SportName | undefined;
  trends: Record<TrendChart, boolean>;
  /** True under a red flag or a fever. */
  stopsRaceTalk: boolean;
}

/** What the read-only pages are rendered from. `words` are the whole notebook's, and `say` their own. */
export interface View extends Contents, Voice {
  say: ViewWords;
}

export function viewOf(contents: Contents): View {
  return { ...contents, ...voiceOf(contents.situation), say: VIEW_WORDS[contents.situation.language ?? "en"] };
}

// Names are left out of these, so that renaming a race or a plan breaks no link.

export function raceFile({ date, id }: Race): string {
  return `races/${date}-${id}.md`;
}

export function archiveFile({ on, plan }: EndedPlan): string {
  return `archive/${on}-v${plan.version}.md`;
}
