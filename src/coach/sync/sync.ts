import type { Day } from "../../domain/calendar.ts";
import type { Coach } from "../coach.ts";
import { type SyncStatus, syncStatus } from "./status.ts";

export interface SyncProgress {
  /** The provider's label. */
  label: string;
  stage: "recent" | "calendar" | "history" | "recheck";
  /** The oldest day read so far. */
  reached: Day;
  /** Activities that this call has added so far. */
  added: number;
  /** From 0 to 1. It jumps to 1 when the history runs out early. */
  share: number;
}

export interface SyncOptions {
  /** The whole call ends within this time. What is left over is resumed by the next. */
  withinMs: number;
  /** The athlete asked for it: read everything that is due, with all the time, and try a refused sign-in again. A Retry-After still holds. */
  force?: boolean;
  /** A provider's name. */
  only?: string;
  onProgress?(progress: SyncProgress): void;
}

/** Where a provider stands after the call, and what the call changed. */
export interface SyncReport extends SyncStatus {
  /** `waiting`: an earlier failure says not to ask yet. `busy`: another process is syncing it. */
  outcome: "synced" | "failed" | "waiting" | "busy";
  counts: { added: number; merged: number; updated: number; removed: number; wellnessDays: number };
}

/** One report for each connected provider. It never rejects for a provider's fault. */
export async function syncProviders(coach: Coach, _options: SyncOptions): Promise<SyncReport[]> {
  const counts = { added: 0, merged: 0, updated: 0, removed: 0, wellnessDays: 0 };
  return syncStatus(coach).map((status) => ({ ...status, outcome: "waiting", counts }));
}
