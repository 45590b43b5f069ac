import type { JournalEntry } from "../../domain/journal.ts";
import type { WeekView } from "../../domain/plan-view.ts";
import type { Situation } from "../../domain/situation.ts";
import type { ZoneSheet } from "../../domain/sport.ts";
import type { Page } from "../notebook.ts";
import { athletePage } from "./athlete.ts";
import { journalPage, type VersionNote } from "./journal.ts";
import { planPage } from "./plan.ts";

interface Contents {
  situation: Situation;
  weeks: readonly WeekView[];
  zones: ZoneSheet | undefined;
  journal: readonly JournalEntry[];
  versions: readonly VersionNote[];
}

/** A page with nothing to say yet is left out, so its placeholder stays. */
export function renderPages({ situation, weeks, zones, journal, versions }: Contents): Page[] {
  return [
    ...(situation.plan === undefined ? [] : [planPage(situation.plan, weeks, zones, situation)]),
    athletePage(situation, zones, journal),
    ...(journal.length + versions.length === 0 ? [] : [journalPage(journal, versions, situation.timeZone)]),
  ];
}
