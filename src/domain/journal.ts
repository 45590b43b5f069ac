import type { Day } from "./calendar.ts";
import type { Instant } from "./time-zone.ts";

export const JOURNAL_TAGS = ["decision", "lesson", "preference", "health", "note"] as const;
export type JournalTag = (typeof JOURNAL_TAGS)[number];

/** The journal is append-only. A `lesson` is the athlete's own rule, and ranks above the general ones. */
export interface JournalEntry {
  id: string;
  date: Day;
  writtenAt: Instant;
  tag: JournalTag;
  text: string;
  why?: string;
}
