import type { JournalEntry } from "../../domain/journal.ts";
import type { VersionSummary } from "../../domain/plan.ts";
import type { WeekView } from "../../domain/plan-view.ts";
import type { Situation } from "../../domain/situation.ts";
import type { ZoneSheet } from "../../domain/sport.ts";
import type { Page } from "../notebook.ts";
import { athletePage } from "./athlete.ts";
import { journalPage } from "./journal.ts";
import { betweenPlansPage, planPage } from "./plan.ts";

interface Contents {
  situation: Situation;
  weeks: readonly WeekView[];
  zones: ZoneSheet | undefined;
  journal: readonly JournalEntry[];
  versions: readonly VersionSummary[];
}

/** A page with nothing to say yet is left out, so its placeholder stays. */
export function renderPages({ situation, weeks, zones, journal, versions }: Contents): Page[] {
  return [
    ...(situation.plan ? [planPage(situation.plan, weeks, zones, versions, situation)] : []),
    ...(versions.at(-1)?.archived ? [betweenPlansPage(versions)] : []),
    athletePage(situation, zones, journal),
    ...(journal.length + versions.length === 0 ? [] : [journalPage(journal, versions, situation.timeZone)]),
  ];
}
