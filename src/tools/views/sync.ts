import type { NoteInContext } from "../../coach/sync/calendar-notes.ts";
import type { SyncStatus } from "../../coach/sync/status.ts";
import type { SyncReport } from "../../coach/sync/sync.ts";
import { addDays, type DayRange, later } from "../../domain/calendar.ts";
import { formatCount, formatDay, formatDuration } from "../../domain/format.ts";
import { sum } from "../../domain/numbers.ts";
import type { Situation } from "../../domain/situation.ts";
import type { SyncProblem, Unread } from "../../domain/sync.ts";
import { type Instant, wallClockAt } from "../../domain/time-zone.ts";
import { HOUR_S, MINUTE_S } from "../../domain/units.ts";
import { clipped } from "./text.ts";

const LONGEST_CAUSE = 240;
const LONGEST_NAME = 50;
const MOST_DATES = 4;

function span({ from, to }: DayRange): string {
  return from === to ? formatDay(from) : `${formatDay(from)} to ${formatDay(to)}`;
}

function lastSync({ syncedAt }: SyncStatus, now: Date): string {
  if (!syncedAt) return "never synced";
  const agoS = (now.getTime() - Date.parse(syncedAt)) / 1000;
  if (agoS < MINUTE_S) return "last synced just now";
  return `last synced ${agoS < 36 * HOUR_S ? formatDuration(agoS) : formatCount(Math.round(agoS / (24 * HOUR_S)), "day")} ago`;
}

function clockAt(instant: Instant, { timeZone, today }: Situation): string {
  const [day = "", time = ""] = wallClockAt(instant, timeZone).split("T");
  return `${day === today ? "" : `${formatDay(day)} `}${time.slice(0, 5)}`;
}

export function causeText({ message, fix, retryAt }: SyncProblem, situation: Situation): string {
  const next = retryAt ? `It will not be asked before ${clockAt(retryAt, situation)}.` : clipped(fix, LONGEST_CAUSE);
  return `${clipped(message, LONGEST_CAUSE)} ${next}`;
}

/** The data's age, and the first cause. The others are mostly the same one. */
export function statusLine(status: SyncStatus, situation: Situation, now: Date): string {
  const { label, problems } = status;
  const [first] = problems;
  if (!first) return `${label}: ${lastSync(status, now)}.`;
  const failed = problems.map(({ capability }) => capability);
  const what = failed.includes("activities") ? "; using stored data" : `, without ${failed.join(" or ")}`;
  return `${label}: ${lastSync(status, now)}${what}. ${causeText(first, situation)}`;
}

/** A healthy sync that brought nothing says nothing. */
export function syncLines(reports: readonly SyncReport[], situation: Situation, now: Date): string[] {
  const total = (name: keyof SyncReport["counts"]): number => sum(reports, ({ counts }) => counts[name]);
  const changes = [
    total("added") > 0 && formatCount(total("added"), "new activity", "new activities"),
    total("updated") > 0 && `${total("updated")} edited`,
    total("removed") > 0 && `${total("removed")} deleted at the source`,
  ].filter(Boolean);
  const notes = reports.flatMap((report) => {
    const { label, outcome, problems, historyFrom } = report;
    if (problems.length > 0) return statusLine(report, situation, now);
    if (outcome === "busy") return `${statusLine(report, situation, now)} Another sync is under way.`;
    const isShort = situation.unread.some(({ cause, source }) => cause === "not_held" && source === label);
    return isShort && !report.isHistoryComplete && historyFrom
      ? `${label}: read back to ${historyFrom} so far. The next check_in reads on.`
      : [];
  });
  return [...notes, ...(changes.length > 0 ? [`${changes.join(", ")}.`] : [])];
}

/** Why these days' totals may be short. A line for each service that withholds, and for each stretch not synced. */
export function incompleteLines(unread: readonly Unread[], staleFix = ""): string[] {
  const withheld = unread.filter(({ cause }) => cause === "withheld");
  const kinds = new Map(withheld.map((one) => [one.source, one.advice ?? ""]));
  const withheldLines = [...kinds].map(([source, advice]) => {
    const own = withheld.filter((one) => one.source === source);
    const dates = [...new Set(own.map(({ from }) => from))];
    const named = `${dates.length > MOST_DATES ? "the latest on " : ""}${dates.slice(-MOST_DATES).map(formatDay).join(", ")}`;
    return `${source} withholds ${formatCount(own.length, "activity", "activities")} (${named}): missing data, not rest. ${clipped(advice, 2 * LONGEST_CAUSE)}`;
  });
  const staleLines = unread
    .filter(({ cause }) => cause === "stale")
    .slice(-2)
    .map((days) => `${span(days)} not synced from ${days.source}: missing data, not rest.${staleFix}`);
  return [...withheldLines, ...staleLines];
}

/** As `incompleteLines`, for a tool that does not sync. */
export function incompleteStored(unread: readonly Unread[]): string[] {
  const notHeld = unread.filter(({ cause }) => cause === "not_held");
  return [
    ...incompleteLines(unread, " check_in fetches it."),
    ...notHeld.map(({ source, to, advice }) => `${source}'s activities up to ${to} are not held. ${advice}`),
  ];
}

const OPS = { holiday: "away", sick: "ill", injured: "hurt" } as const;

function offer({ kind, from, to, workoutIds }: NoteInContext, today: string): string {
  if (kind === "race" || kind === "workout") return "It is not a goal: offer set_goal.";
  const change = `${OPS[kind]} from ${later(from, today)} to ${to}`;
  const health = kind === "holiday" ? "" : "ask how they are (log_health), and ";
  return `The plan has ${formatCount(workoutIds.length, "workout")} then: ${health}offer propose_change with ${change}.`;
}

function noteLine(note: NoteInContext, { format, today }: Situation): string {
  const { source, kind, name, distanceM, priority, isUnheeded } = note;
  const facts = [span(note), distanceM && format.raceDistance(distanceM), priority && `priority ${priority}`];
  const line = `${source}: ${kind} ${JSON.stringify(clipped(name, LONGEST_NAME))}, ${facts.filter(Boolean).join(", ")}.`;
  return isUnheeded ? `${line} ${offer(note, today)}` : line;
}

/** Those that call for something go first. */
export function calendarLines(notes: readonly NoteInContext[], situation: Situation, most: number): string[] {
  const ranked = notes.toSorted((a, b) => Number(b.isUnheeded) - Number(a.isUnheeded));
  const cut = notes.length > most ? [`and ${notes.length - most} more`] : [];
  return [...ranked.slice(0, most).map((note) => noteLine(note, situation)), ...cut];
}

const NEAR_DAYS = 28;

/** Those that bear on today, or on the plan: days off within four weeks, and a race at any time in it. */
export function pressingNotes(notes: readonly NoteInContext[], { today, plan }: Situation): NoteInContext[] {
  const near = addDays(today, NEAR_DAYS);
  return notes.filter(({ kind, from, isUnheeded }) =>
    isUnheeded
      ? from <= (kind === "race" ? later(near, plan?.endDate ?? near) : near)
      : from <= today && kind !== "race" && kind !== "holiday",
  );
}
