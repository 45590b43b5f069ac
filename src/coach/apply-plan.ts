import { type Finding, isBlocking } from "../domain/finding.ts";
import { racesKey } from "../domain/goal.ts";
import type { Plan, PlanVersion } from "../domain/plan.ts";
import type { Proposal } from "../domain/proposal.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Situation } from "../domain/situation.ts";
import { dayAt, toInstant } from "../domain/time-zone.ts";
import type { Coach } from "./coach.ts";
import { writeJournal } from "./journal.ts";
import { findProposal, hasExpired, newFindings } from "./proposals.ts";
import { refreshNotebook } from "./refresh-notebook.ts";
import { situationOf } from "./situation.ts";
import { retireIds } from "./workout-ids.ts";

export interface Acceptance {
  rule: string;
  reason: string;
}

export interface Applied {
  version: number;
  /** True when this proposal had been applied before, and nothing changed now. */
  repeated: boolean;
  situation: Situation;
  notebookWarning?: string;
}

/** What a plan says about days that are over, apart from the fitness that they are pinned to. */
function history(plan: Plan, situation: Situation): string {
  const past = plan.workouts.filter(({ date }) => date < situation.today);
  return JSON.stringify(past.map(({ id, date, steps }) => [id, date, steps]));
}

function whyStale(coach: Coach, proposal: Proposal, situation: Situation): string | undefined {
  const { plan: current, today, timeZone, goals } = situation;
  if ((current?.version ?? 0) !== proposal.baseVersion)
    return `the plan has since moved on to version ${current?.version}`;
  if (hasExpired(coach, proposal)) return "it is more than a day old";

  const crossedMidnight = dayAt(proposal.createdAt, timeZone) < today;
  if (current && crossedMidnight && history(current, situation) !== history(proposal.plan, situation))
    return "it would change a day that is now over";
  const isSame = racesKey(goals, dayAt(proposal.createdAt, timeZone)) === proposal.racesKey;
  return isSame ? undefined : "a goal has changed since";
}

function refuseBlocked(blocking: readonly Finding[], accepted: readonly Acceptance[]): void {
  const described = (findings: readonly Finding[]): string =>
    findings
      .slice(0, 5)
      .map(({ rule, message }) => `${rule}: ${message}`)
      .join(" ");
  const stops = blocking.filter(({ severity }) => severity === "stop");
  if (stops[0]) throw new Refusal("unsafe_plan", `This cannot be applied. ${described(stops)}`, stops[0].repair);

  const open = blocking.filter(({ rule }) => !accepted.some((acceptance) => acceptance.rule === rule));
  if (open.length === 0) return;
  const rules = [...new Set(open.map(({ rule }) => rule))].join(", ");
  throw new Refusal(
    "needs_acceptance",
    `This goes past a limit. ${described(open)}`,
    `Propose again with the repair, or, if the athlete chooses it knowingly, repeat with accept: [{rule, reason}] for ${rules}.`,
  );
}

function commit(coach: Coach, proposal: Proposal, accepted: readonly Acceptance[], situation: Situation): PlanVersion {
  const stale = whyStale(coach, proposal, situation);
  if (stale)
    throw new Refusal(
      "stale_proposal",
      `proposal_id: ${proposal.id} is stale, because ${stale}.`,
      "Propose again, and show the athlete the new preview.",
    );
  const blocking = newFindings(coach, proposal.plan, situation).filter(isBlocking);
  refuseBlocked(blocking, accepted);

  const version: PlanVersion = {
    ...proposal.plan,
    version: proposal.baseVersion + 1,
    reason: proposal.reason,
    appliedAt: toInstant(coach.now()),
    accepted: [...(situation.plan?.accepted ?? []), ...blocking.map(({ rule, subject }) => ({ rule, subject }))],
  };
  coach.store.plans.add(version);
  coach.store.proposals.markApplied(proposal.id, version.version);
  retireIds(coach, version);
  for (const { rule, reason } of accepted) {
    const finding = blocking.find((found) => found.rule === rule);
    if (finding)
      writeJournal(coach, situation, {
        tag: "decision",
        text: `Went past the limit of ${rule}. ${finding.message}`,
        why: reason,
      });
  }
  return version;
}

/** Re-checks a proposal against today's state and makes it the plan. */
export async function applyPlan(coach: Coach, proposalId: string, accepted: readonly Acceptance[]): Promise<Applied> {
  const applied = coach.store.transaction((): Applied => {
    const situation = situationOf(coach);
    const proposal = findProposal(coach, proposalId);
    if (proposal.appliedVersion !== undefined) return { version: proposal.appliedVersion, repeated: true, situation };
    const plan = commit(coach, proposal, accepted, situation);
    return { version: plan.version, repeated: false, situation: { ...situation, plan } };
  });
  return { ...applied, notebookWarning: await refreshNotebook(coach) };
}
