import type { Day } from "../../domain/calendar.ts";
import type { Dates } from "../../domain/language.ts";
import type { NotebookEdit } from "../../domain/notebook-records.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Coach } from "../coach.ts";
import type { AthleteChange } from "../update-athlete.ts";

/** update_athlete's own reading of its arguments, which lies above the coach. It throws a `Refusal`. */
export type AthleteReader = (args: Record<string, unknown>) => AthleteChange;

/** What is at hand while one edited page is taken in. */
export interface Intake {
  coach: Coach;
  situation: Situation;
  fileName: string;
  /** The athlete's language, then English. */
  calendars: readonly Dates[];
  /** Of the week that the page lists, if it lists one. */
  weekStart: Day | undefined;
  /** False for an edit that an earlier save of the same render already brought. */
  isNew(edit: unknown): boolean;
  /** For the next check-in. */
  report(kind: NotebookEdit["kind"], text: string): void;
  /** Says what was not understood, and has the athlete's version of the file kept. */
  fault(text: string): void;
}
