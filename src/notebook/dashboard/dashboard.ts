import type { Activity, Lap } from "../../domain/activity.ts";
import type { Analysis } from "../../domain/analysis.ts";
import type { Debrief } from "../../domain/debrief.ts";
import type { Format } from "../../domain/format.ts";
import type { Dates } from "../../domain/language.ts";
import type { WeekView } from "../../domain/plan-view.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Words } from "./words/en.ts";

export interface RecentActivity {
  activity: Activity;
  laps: Lap[];
  analysis?: Pick<Analysis, "repetitions" | "splits">;
  debrief?: Debrief;
  /** SVG. */
  chart?: string;
}

export type TrendName = keyof Words["trends"]["titles"];

/** Everything that the page shows. */
export interface Dashboard {
  situation: Situation;
  /** The whole plan's. Empty with no plan. */
  weeks: WeekView[];
  /** Activities that belong to no workout. */
  extras: Activity[];
  /** SVG, for each trend that has the data. */
  trends: Partial<Record<TrendName, string>>;
  /** Newest first. */
  recent: RecentActivity[];
}

export interface Page extends Dashboard {
  words: Words;
  dates: Dates;
  format: Format;
}
