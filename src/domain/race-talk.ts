import { guidanceOn, openIssues } from "./health-guidance.ts";
import type { Situation } from "./situation.ts";

/** An open red flag or fever. */
export function stopsRaceTalk(situation: Situation): boolean {
  return openIssues(situation).some((issue) => {
    const { action, rule } = guidanceOn(issue, situation);
    return action === "seek_care" || rule === "fever";
  });
}
