import type { Day } from "../../domain/calendar.ts";
import type { FailureKind } from "../../domain/provider-failure.ts";
import type { Instant } from "../../domain/time-zone.ts";
import type { Coach } from "../coach.ts";

export interface SyncProblem {
  capability: "activities" | "wellness" | "calendar";
  kind: FailureKind;
  message: string;
  fix: string;
  /** Nothing is asked of the service before this. */
  retryAt?: Instant;
}

export interface SyncStatus {
  /** The provider's name. */
  provider: string;
  label: string;
  /** When its recent days were last read. Absent when they never were. */
  syncedAt?: Instant;
  /** The oldest day that has been read. */
  historyFrom?: Day;
  isHistoryComplete: boolean;
  /** Those that still stand, activities first. */
  problems: SyncProblem[];
}

/** One for each connected provider, from stored state alone. */
export function syncStatus(coach: Coach): SyncStatus[] {
  return coach.providers
    .filter(({ connection }) => connection?.route() !== undefined)
    .map(({ name, label }) => ({ provider: name, label, isHistoryComplete: false, problems: [] }));
}
