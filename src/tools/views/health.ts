import { formatDay } from "../../domain/format.ts";
import type { HealthIssue } from "../../domain/health.ts";
import { guidanceOn, openIssues } from "../../domain/health-guidance.ts";
import type { Situation } from "../../domain/situation.ts";

export function issueRow(issue: HealthIssue, situation: Situation): object {
  const { id, kind, area, level, flags, note, since, resolvedOn } = issue;
  const { advice, rule } = guidanceOn(issue, situation);
  const state = resolvedOn ? { resolved: formatDay(resolvedOn) } : { advice, rule };
  return { id, ...state, kind, area, level, flags, note, since: formatDay(since) };
}

/** For the head of any result that coaches: open issues come before everything else. */
export function healthRows(situation: Situation): object[] {
  return openIssues(situation).map((issue) => issueRow(issue, situation));
}
