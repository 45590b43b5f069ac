import type { ActivityFacts } from "./activity.ts";
import type { Day, DayRange } from "./calendar.ts";
import type { FailureKind } from "./provider-failure.ts";
import type { CalendarNote } from "./service.ts";
import type { Instant } from "./time-zone.ts";

export const CAPABILITIES = ["activities", "wellness", "calendar"] as const;
export type Capability = (typeof CAPABILITIES)[number];

export interface SyncProblem {
  capability: Capability;
  kind: FailureKind;
  message: string;
  fix: string;
  /** Nothing is asked of the service before this. */
  retryAt?: Instant;
}

/** How far one feed has been read. */
export interface Cursor {
  /** When its recent days were last read. */
  syncedAt: Instant;
  /** Days between an earlier sync and those recent days that are still to be read, oldest first. */
  holes: DayRange[];
  /** The oldest day read. */
  historyFrom: Day;
  /** The first day of the oldest window that held anything. */
  foundFrom: Day;
  isHistoryComplete?: boolean;
  /** The last day of the old window that is next to be read again. */
  recheckTo?: Day;
  recheckedAt: Instant;
}

/** A service is left alone until one of two clocks has passed this, since the coach's may be frozen. */
export interface Pause {
  until: Instant;
  untilMachineMs: number;
  problem: SyncProblem;
  /** For a refused sign-in, the process that met it. */
  pid?: number;
}

/** What is remembered of one provider between syncs. */
export interface SyncState {
  activities?: Cursor;
  wellness?: Cursor;
  calendar?: { syncedAt: Instant; notes: CalendarNote[] };
  problems?: Partial<Record<Capability, SyncProblem>>;
  pause?: Pause;
}

/** A record as its service last listed it, which is how an edit is told from what its detail added. */
export interface Listing {
  source: string;
  key: string;
  facts: ActivityFacts;
  /** `outdated` when the figures were edited after it was fetched. */
  detail?: "fetched" | "outdated";
}

/** Days on which a service may have training that the store does not. */
export interface Unread extends DayRange {
  /** `stale`: not read since. `not_held`: not yet back-filled, or past what the service's terms let us keep. */
  cause: "stale" | "withheld" | "not_held";
  /** The provider's label. */
  source: string;
  advice?: string;
}
