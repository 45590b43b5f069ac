import { type Message, message } from "../../text/message.ts";
import type { Reason } from "../../text/reasons.ts";
import type { Day } from "../measures/calendar.ts";
import { groupBy, maxBy } from "../measures/numbers.ts";
import type { Prescription, Workout } from "../workout/workout.ts";

/** `note`: past the aim. `limit`: the athlete must accept the risk. `stop`: the plan cannot be applied. */
export type Severity = "note" | "limit" | "stop";

/** The smallest edit of one workout that fixes a finding. */
export type Remedy =
  | { op: "shorten"; id: string; distanceM?: number; durationS?: number }
  | { op: "ease"; id: string }
  | { op: "replace"; id: string; prescription: Prescription }
  | { op: "move"; id: string; date: Day }
  | { op: "skip"; id: string };

/** A rule broken at one place in a plan. */
export interface Finding {
  rule: string;
  severity: Severity;
  date: Day;
  /** The workout id or week that it is about, so that it can be followed from one version to the next. */
  subject: string;
  /** How far past the line it is, in the rule's own unit. Only compared within one rule. */
  excess: number;
  /** What is wrong, in the athlete's numbers. */
  message: Message;
  repair: Message;
  remedies?: Remedy[];
}

/** Leads with the workout's day and id. */
export function onWorkout({ id, date }: Pick<Workout, "id" | "date">, fault: Message): Message {
  return message("finding.onWorkout", { day: { day: date }, id, fault });
}

export function inWeekOf(start: Day, fault: Message): Message {
  return message("finding.inWeek", { start, fault });
}

/** What is wrong, and then its repair. */
export function reasonOf({ rule, message: fault, repair }: Finding): Reason {
  return { rule, text: message("list.item", { item: [fault, repair] }) };
}

const SEVERITY_ORDER: readonly Severity[] = ["note", "limit", "stop"];

export function severityRank({ severity }: Pick<Finding, "severity">): number {
  return SEVERITY_ORDER.indexOf(severity);
}

export function isBlocking(finding: Finding): boolean {
  return finding.severity !== "note";
}

/** True when it says that a race is under-prepared. */
export function isShortfall({ rule }: Pick<Finding, "rule">): boolean {
  return rule === "enough-preparation" || rule === "trail-needs" || rule === "goal-needs";
}

/** The fields that identify a finding across plan versions. */
export type KnownFinding = Pick<Finding, "rule" | "subject" | "severity" | "excess">;

export function isSamePlace(a: KnownFinding, b: KnownFinding): boolean {
  return a.rule === b.rule && a.subject === b.subject;
}

function covers(old: KnownFinding, found: Finding): boolean {
  return (
    isSamePlace(old, found) &&
    (severityRank(old) > severityRank(found) || (old.severity === found.severity && found.excess <= old.excess + 1e-6))
  );
}

/**
 * The findings that a change adds or worsens. Only those can block it. Each old finding cancels at most one new one, so
 * that a second fault in the same place is not hidden by the first.
 */
export function addedFindings(before: readonly KnownFinding[], after: readonly Finding[]): Finding[] {
  const bySize = (a: KnownFinding, b: KnownFinding): number => severityRank(a) - severityRank(b) || a.excess - b.excess;
  const unused = before.toSorted(bySize);
  const covered = after.toSorted(bySize).filter((found) => {
    const at = unused.findIndex((old) => covers(old, found));
    return at >= 0 && unused.splice(at, 1);
  });
  return after.filter((found) => !covered.includes(found));
}

/** A plan's existing findings, plus the limits that the athlete has ever accepted. */
export function knownFindings(standing: readonly Finding[], accepted: readonly KnownFinding[] = []): KnownFinding[] {
  const limits = standing.filter(isBlocking);
  const latest = accepted.filter((one) => accepted.findLast((other) => isSamePlace(one, other)) === one);
  return [...standing, ...latest.filter((one) => !limits.some((finding) => isSamePlace(one, finding)))];
}

/** Grouped by rule and severity, the gravest first. */
export function alikeFindings(findings: readonly Finding[]): Finding[][] {
  const sorted = findings.toSorted((a, b) => severityRank(b) - severityRank(a));
  return [...groupBy(sorted, ({ rule, severity }) => `${rule} ${severity}`).values()];
}

/** The most limit findings shown for one rule. */
const MOST_LIMITS_A_RULE = 3;

/** Those of one group that are shown: the worst of its notes, or the first few of its limits. */
export function foremost(alike: readonly Finding[]): Finding[] {
  const isNote = alike[0]?.severity === "note";
  return isNote ? [maxBy(alike, ({ excess }) => excess) ?? []].flat() : alike.slice(0, MOST_LIMITS_A_RULE);
}

export type Verdict = Pick<Finding, "severity" | "excess">;
export type FindingWords = Pick<Finding, "message" | "repair" | "remedies">;

export function aboutWorkout(
  rule: string,
  workout: Pick<Workout, "id" | "date">,
  { severity, excess }: Verdict,
  words: FindingWords,
): Finding {
  const { id, date } = workout;
  return { rule, severity, excess, date, subject: id, ...words, message: onWorkout(workout, words.message) };
}

export function aboutWeek(rule: string, start: Day, { severity, excess }: Verdict, words: FindingWords): Finding {
  return { rule, severity, excess, date: start, subject: start, ...words, message: inWeekOf(start, words.message) };
}
