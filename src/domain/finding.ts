import type { Day } from "./calendar.ts";
import type { Session } from "./workout.ts";

/** Past the aim; past a limit, which the athlete must accept; or impossible to apply. */
export type Severity = "note" | "limit" | "stop";

/** The smallest edit of one workout that answers a finding. */
export type Remedy =
  | { op: "shorten"; id: string; distanceM?: number; durationS?: number }
  | { op: "ease"; id: string }
  | { op: "replace"; id: string; session: Session }
  | { op: "move"; id: string; date: Day }
  | { op: "skip"; id: string };

/** A rule's verdict on one place in a plan. */
export interface Finding {
  rule: string;
  severity: Severity;
  date: Day;
  /** The workout id or week that it is about, so that it can be followed from one version to the next. */
  subject: string;
  /** How far past the line it is, in the rule's own unit. Only compared within one rule. */
  excess: number;
  /** What is wrong, in the athlete's numbers. */
  message: string;
  repair: string;
  remedies?: Remedy[];
}

const SEVERITY_ORDER: readonly Severity[] = ["note", "limit", "stop"];

export function severityRank({ severity }: Pick<Finding, "severity">): number {
  return SEVERITY_ORDER.indexOf(severity);
}

export function isBlocking(finding: Finding): boolean {
  return finding.severity !== "note";
}

/** Enough of a finding to know it again. */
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
 * The findings that a change adds or worsens. Only those can block it. Each old finding answers for one new one, so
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

/** What the athlete already lives with: a plan's findings, and limits once accepted, since an acceptance lasts. */
export function knownFindings(standing: readonly Finding[], accepted: readonly KnownFinding[] = []): KnownFinding[] {
  const limits = standing.filter(isBlocking);
  const latest = accepted.filter((one) => accepted.findLast((other) => isSamePlace(one, other)) === one);
  return [...standing, ...latest.filter((one) => !limits.some((finding) => isSamePlace(one, finding)))];
}
