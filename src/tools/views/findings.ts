import { type Finding, severityRank } from "../../domain/finding.ts";
import { maxBy } from "../../domain/numbers.ts";
import type { Situation } from "../../domain/situation.ts";

/** Past this many under one rule, more say nothing new. */
const MOST_LIMITS_A_RULE = 3;

/**
 * The gravest first. Notes under one rule are folded into their worst case, since they ask nothing of the athlete, and
 * a long run of limits into its first few. `more` adds fields to a row.
 */
export function findingRows(
  findings: readonly Finding[],
  { rules }: Situation,
  more: (finding: Finding) => object = () => ({}),
): object[] {
  const rowsOf = (alike: readonly Finding[]): object[] => {
    const isNote = alike[0]?.severity === "note";
    const shown = isNote ? [maxBy(alike, ({ excess }) => excess) ?? []].flat() : alike.slice(0, MOST_LIMITS_A_RULE);
    return shown.map((finding, index) => ({
      rule: finding.rule,
      severity: finding.severity,
      message: finding.message,
      repair: finding.repair,
      times: index === 0 && alike.length > shown.length ? alike.length : undefined,
      own_numbers: rules.overridesOf(finding.rule),
      ...more(finding),
    }));
  };
  const sorted = findings.toSorted((a, b) => severityRank(b) - severityRank(a));
  const kindOf = ({ rule, severity }: Finding): string => `${rule} ${severity}`;
  return [...new Set(sorted.map(kindOf))].flatMap((kind) => rowsOf(sorted.filter((one) => kindOf(one) === kind)));
}
