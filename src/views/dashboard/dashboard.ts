import type { Activity, Lap, SportName } from "../../domain/activity/activity.ts";
import type { Debrief } from "../../domain/activity/debrief/debrief.ts";
import type { PoolUnit } from "../../domain/athlete/swim-speed.ts";
import type { WeekView } from "../../domain/plan/plan-view.ts";
import type { Analysis } from "../../domain/ports/analysis.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Format } from "../../text/format.ts";
import type { Dates } from "../../text/language.ts";
import type { NameUnder } from "../../text/message.ts";
import type { Words } from "../../text/words.ts";

export interface RecentActivity {
  activity: Activity;
  laps: Lap[];
  /** For a swim. */
  pool?: PoolUnit;
  analysis?: Pick<Analysis, "repetitions" | "splits">;
  debrief?: Debrief;
  /** SVG. */
  chart?: string;
}

export type TrendName = NameUnder<"dashboard.trends.titles">;

/** Everything that the page shows. */
export interface Dashboard {
  situation: Situation;
  /** The whole plan's. Empty with no plan. */
  weeks: WeekView[];
  /** Activities that no workout of `weeks` shows, doubted ones included. */
  extras: Activity[];
  /** SVG, for each trend that has the data. */
  trends: Partial<Record<TrendName, string>>;
  /** What each trend rests on and why it may be off, in sentences. */
  caveats: Partial<Record<TrendName, string[]>>;
  /** The sports that a week's total is of. */
  sports: SportName[];
  /** Newest first. */
  recent: RecentActivity[];
}

export interface Page extends Dashboard {
  words: Words;
  dates: Dates;
  format: Format;
}
