import type { SyncProblem, SyncStatus } from "../../coach/sync/status.ts";
import { formatCount, formatDay, formatDuration } from "../../domain/format.ts";
import type { Provider } from "../../domain/provider.ts";
import type { Probe } from "../../domain/service.ts";
import { type Instant, wallClockAt } from "../../domain/time-zone.ts";
import { HOUR_S, MINUTE_S } from "../../domain/units.ts";

export const CAPABILITY_NAMES: Record<Probe["capability"], string> = {
  activities: "Activities",
  detail: "Laps and streams",
  wellness: "Wellness",
  profile: "Profile",
  calendar: "Calendar",
};

const PROBE_STATES: Record<Probe["state"], string> = { ok: "ok", failed: "failed", not_offered: "not offered" };

export function probeText({ state, detail, fix }: Probe): string {
  return detail || fix ? [`${PROBE_STATES[state]}.`, detail, fix].filter(Boolean).join(" ") : PROBE_STATES[state];
}

function clockText(instant: Instant, timeZone: string): string {
  const clock = wallClockAt(instant, timeZone);
  return `${formatDay(clock.slice(0, 10))} ${clock.slice(11, 16)}`;
}

export function ageText(syncedAt: Instant, now: Date, timeZone: string): string {
  const ageS = (now.getTime() - Date.parse(syncedAt)) / 1000;
  if (ageS < MINUTE_S) return "just now";
  const age = ageS < 48 * HOUR_S ? formatDuration(ageS) : formatCount(Math.floor(ageS / (24 * HOUR_S)), "day");
  return `${age} ago, ${clockText(syncedAt, timeZone)}`;
}

export function historyText(
  { historyFrom, isHistoryComplete }: SyncStatus,
  { activities }: Provider,
): string | undefined {
  if (historyFrom === undefined) return undefined;
  if (activities?.keptDays) return `Its terms allow only the last ${activities.keptDays} days to be kept.`;
  return isHistoryComplete ? "The whole history is read." : `Read back to ${historyFrom}, with more to come.`;
}

export function problemText({ capability, message, fix, retryAt }: SyncProblem, timeZone: string): string {
  const wait = retryAt === undefined ? "" : ` The next try is from ${clockText(retryAt, timeZone)}.`;
  return `${CAPABILITY_NAMES[capability]}: ${message} ${fix}${wait}`;
}
