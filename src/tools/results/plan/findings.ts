import { alikeFindings, type Finding, foremost } from "../../../domain/plan/finding.ts";
import type { Situation } from "../../../domain/situation.ts";
import { ruleName } from "../../../text/reasons.ts";
import { say } from "../../../text/say.ts";

/**
 * The gravest first. Notes under one rule are folded into their worst case, since they ask nothing of the athlete, and
 * a long run of limits into its first few. `more` adds fields to a row.
 */
export function findingRows(
  findings: readonly Finding[],
  situation: Situation,
  more: (finding: Finding) => object = () => ({}),
): object[] {
  const rowsOf = (alike: readonly Finding[]): object[] => {
    const shown = foremost(alike);
    return shown.map((finding, index) => ({
      rule: ruleName(finding.rule, situation),
      severity: finding.severity,
      message: say(finding.message, situation),
      repair: say(finding.repair, situation),
      times: index === 0 && alike.length > shown.length ? alike.length : undefined,
      own_numbers: situation.rules.overridesOf(finding.rule),
      ...more(finding),
    }));
  };
  return alikeFindings(findings).flatMap(rowsOf);
}
