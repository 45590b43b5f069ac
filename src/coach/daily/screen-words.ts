import { createHash } from "node:crypto";
import { type Alarm, alarmsIn } from "../../domain/athlete/health/alarm-words/index.ts";
import { type HealthIssue, historyOf, isUnscreened } from "../../domain/athlete/health/health.ts";
import { openMaternity } from "../../domain/athlete/health/maternity.ts";
import { HEALTH_RULES } from "../../domain/athlete/health/rules.ts";
import { addDays, type Day } from "../../domain/measures/calendar.ts";
import { toInstant } from "../../domain/measures/time-zone.ts";
import { createRuleBook } from "../../domain/rules.ts";
import type { Coach } from "../coach.ts";
import { athleteDayAt } from "../situation.ts";

/** Free text, and the day that it is about. */
interface Said {
  date: Day;
  text: string | undefined;
  /** Text from a service or a file must go when its source is erased, so only the matched words are kept. */
  isBorrowed?: boolean;
}

const HEARD_KEY = "alarm-words-heard";
const QUOTED_AROUND = 80;
const RECENT_ENTRIES = 100;
/** A workout can be reported on before its day. */
const MATCHED_AHEAD_DAYS = 7;

function recentDays({ store, now, machineTimeZone, packagedRules }: Coach): { from: Day; to: Day } {
  const { timezone = machineTimeZone, ruleOverrides } = store.athlete.read();
  const today = athleteDayAt(toInstant(now()), timezone, store.plans.current());
  const { recent_days } = createRuleBook(packagedRules, ruleOverrides).numbers(HEALTH_RULES).screening;
  return { from: addDays(today, -recent_days), to: today };
}

function keyOf(date: Day, { words }: Alarm): string {
  return `${date} ${createHash("sha256").update(words).digest("hex").slice(0, 12)}`;
}

function heardKeys({ store }: Coach): string[] {
  return store.meta.get(HEARD_KEY)?.split(",") ?? [];
}

function markHeard(coach: Coach, keys: readonly string[], from: Day): void {
  const kept = [...new Set([...heardKeys(coach), ...keys])].filter((key) => key >= from);
  coach.store.meta.set(HEARD_KEY, kept.join(","));
}

/** Records that the screening was answered today, so that the same words do not reopen it today. */
export function markAnswered(coach: Coach, texts: readonly (string | undefined)[]): void {
  const alarms = texts.flatMap((text = "") => alarmsIn(text, { inMaternity: true }));
  if (alarms.length === 0) return;
  const { from, to } = recentDays(coach);
  markHeard(
    coach,
    alarms.map((alarm) => keyOf(to, alarm)),
    from,
  );
}

function quoted({ text = "", isBorrowed }: Said, { at, words }: Alarm): string {
  const around = isBorrowed ? 0 : QUOTED_AROUND;
  return text
    .normalize("NFKC")
    .slice(Math.max(0, at - around), at + words.length + around)
    .replace(/\s+/g, " ")
    .trim();
}

function isOnRecord({ sign }: Alarm, date: Day, issues: readonly HealthIssue[]): boolean {
  return issues.some(
    ({ flags, resolvedOn }) => flags.includes(sign) && (!resolvedOn || (sign === "fever" && resolvedOn >= date)),
  );
}

function screen(coach: Coach, said: readonly Said[], { from, to: today }: { from: Day; to: Day }): void {
  const { health } = coach.store;
  const inMaternity = openMaternity(health.all()) !== undefined;
  const found = said
    .filter(({ date }) => date >= from)
    .flatMap((one) =>
      alarmsIn(one.text ?? "", { inMaternity }).map((alarm) => ({ one, alarm, key: keyOf(one.date, alarm) })),
    );
  if (found.length === 0) return;
  coach.store.transaction(() => {
    const heard = heardKeys(coach);
    const fresh = found.filter(({ key }) => !heard.includes(key));
    if (fresh.length === 0) return;
    markHeard(
      coach,
      fresh.map(({ key }) => key),
      from,
    );
    const issues = health.all();
    const unexplained = fresh.filter(({ one, alarm }) => !isOnRecord(alarm, one.date, issues));
    const notes = [...new Set(unexplained.map(({ one, alarm }) => quoted(one, alarm)))];
    const [note] = notes;
    if (note === undefined) return;
    const updates = notes.map((text) => ({ date: today, note: text }));
    const open = issues.find(isUnscreened);
    if (open) health.replace({ ...open, history: [...historyOf(open), ...updates] });
    else
      health.add({
        kind: "symptom",
        note,
        flags: [],
        unscreened: true,
        fromWords: true,
        history: updates,
        since: today,
        updatedOn: today,
      });
  });
}

/** Screens today's text that is not stored where `screenRecentWords` looks. */
export function screenWords(coach: Coach, ...texts: (string | undefined)[]): void {
  const days = recentDays(coach);
  screen(
    coach,
    texts.map((text) => ({ date: days.to, text })),
    days,
  );
}

/**
 * Opens one screening when recent free text has alarm words for an emergency or a fever. It reads the store, so it
 * covers text from tools, files, services and the notebook alike.
 */
export function screenRecentWords(coach: Coach): void {
  const { wellness, activities, debriefs, matches, journal } = coach.store;
  const days = recentDays(coach);
  const ofActivities = activities.between(days).flatMap(({ id, date, name, note, origin }): Said[] => {
    const { answers = [], feedback = {} } = debriefs.get(id) ?? {};
    return [
      ...[name, note].map((text) => ({ date, text, isBorrowed: origin !== "athlete" })),
      ...[...answers.map(({ words }) => words), ...Object.values(feedback)].map((text) => ({ date, text })),
    ];
  });
  const mornings = wellness.between(days);
  const ofCycle = mornings.map(({ date, cycleSymptoms: text }) => ({ date, text }));
  const noted = [...mornings, ...matches.between({ ...days, to: addDays(days.to, MATCHED_AHEAD_DAYS) })];
  const entries = journal.recent(RECENT_ENTRIES).filter(({ issueId, retracts }) => !issueId && !retracts);
  const ofEntries = entries.flatMap(({ date, text, why }) => [
    { date, text },
    { date, text: why },
  ]);
  screen(
    coach,
    [...noted.map(({ date, note }) => ({ date, text: note })), ...ofCycle, ...ofActivities, ...ofEntries],
    days,
  );
}
