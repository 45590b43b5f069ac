import { type Finding, severityRank } from "../../domain/finding.ts";
import { maxBy } from "../../domain/numbers.ts";
import type { Situation } from "../../domain/situation.ts";

/** The gravest first. Notes under one rule are folded into their worst case, since they ask nothing of the athlete. */
export function findingRows(findings: readonly Finding[], { rules }: Situation): object[] {
  const notesUnder = (rule: string): Finding[] =>
    findings.filter((other) => other.rule === rule && other.severity === "note");
  return findings
    .filter(
      (finding) => finding.severity !== "note" || maxBy(notesUnder(finding.rule), ({ excess }) => excess) === finding,
    )
    .toSorted((a, b) => severityRank(b) - severityRank(a))
    .map(({ rule, severity, message, repair }) => ({
      rule,
      severity,
      message,
      repair,
      times: severity === "note" && notesUnder(rule).length > 1 ? notesUnder(rule).length : undefined,
      own_numbers: rules.overridesOf(rule),
    }));
}
