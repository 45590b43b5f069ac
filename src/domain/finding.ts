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

/** The findings that a change adds or worsens. Only those can block it, which is also why an acceptance lasts. */
export function addedFindings(before: readonly Finding[], after: readonly Finding[]): Finding[] {
  const covers = (old: Finding, found: Finding): boolean =>
    old.rule === found.rule &&
    old.subject === found.subject &&
    (severityRank(old) > severityRank(found) || (old.severity === found.severity && found.excess <= old.excess + 1e-6));
  return after.filter((found) => !before.some((old) => covers(old, found)));
}
