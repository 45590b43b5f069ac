import type { Coach } from "../coach/coach.ts";
import { type SyncOptions, type SyncReport, syncProviders } from "../coach/sync/sync.ts";

const ROUND_MS = 60_000;

function withEarlier(before: SyncReport, report: SyncReport): SyncReport {
  const counts = { ...report.counts };
  for (const name of Object.keys(counts) as (keyof typeof counts)[]) counts[name] += before.counts[name];
  return { ...report, counts };
}

/** Resumes each back-fill until it is done, fails, or gets no further. The counts are those of all its rounds. */
export async function syncToEnd(
  coach: Coach,
  { only, onProgress, withinMs = ROUND_MS }: Partial<Omit<SyncOptions, "force">>,
): Promise<SyncReport[]> {
  const round = (name: string | undefined): Promise<SyncReport[]> =>
    syncProviders(coach, { withinMs, force: true, only: name, onProgress });
  const reports: SyncReport[] = [];
  for (let report of await round(only)) {
    for (let hasMoved = true; hasMoved && report.outcome === "synced" && !report.isHistoryComplete; ) {
      const [next] = await round(report.provider);
      hasMoved = next !== undefined && next.historyFrom !== report.historyFrom;
      if (next) report = withEarlier(report, next);
    }
    reports.push(report);
  }
  return reports;
}
