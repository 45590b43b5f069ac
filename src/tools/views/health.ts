import { formatDay } from "../../domain/format.ts";
import { type HealthIssue, PAIN_FLAGS } from "../../domain/health.ts";
import { guidanceOn, openIssues } from "../../domain/health-guidance.ts";
import type { Situation } from "../../domain/situation.ts";

/** A lower level leaves these flags standing, so the coach is told how they end. */
function howFlagsEnd({ flags }: HealthIssue): string | undefined {
  const passing = PAIN_FLAGS.filter((flag) => flags.includes(flag));
  if (passing.length === 0) return undefined;
  return `No running while flagged ${passing.join(" or ")}, at any level. Once they say that has stopped, give it in log_health ended_flags.`;
}

export function issueRow(issue: HealthIssue, situation: Situation): object {
  const { id, kind, area, level, flags, note, since, resolvedOn } = issue;
  const { advice, rule } = guidanceOn(issue, situation);
  const state = resolvedOn
    ? { resolved: formatDay(resolvedOn) }
    : { advice, rule, to_lift: rule === "pain" ? howFlagsEnd(issue) : undefined };
  return { id, ...state, kind, area, level, flags, note, since: formatDay(since) };
}

/** For the head of any result that coaches: open issues come before everything else. */
export function healthRows(situation: Situation): object[] {
  return openIssues(situation).map((issue) => issueRow(issue, situation));
}
