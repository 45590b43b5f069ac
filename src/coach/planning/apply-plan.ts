import { racesKey } from "../../domain/athlete/goal.ts";
import { toInstant } from "../../domain/measures/time-zone.ts";
import { alreadyKnown } from "../../domain/plan/edits/judge.ts";
import { withSoundRepairs } from "../../domain/plan/edits/sound-repairs.ts";
import { addedFindings, type Finding, isBlocking } from "../../domain/plan/finding.ts";
import { contentOf, type PlanVersion } from "../../domain/plan/plan.ts";
import { fingerprint, rewrittenDay } from "../../domain/plan/plan-history.ts";
import type { Proposal } from "../../domain/plan/proposal.ts";
import { Refusal } from "../../domain/refusal.ts";
import { asTheAthleteReads, type Situation } from "../../domain/situation.ts";
import { message } from "../../text/message.ts";
import { ruleTitle, say } from "../../text/say.ts";
import type { Coach } from "../coach.ts";
import { type AskAthlete, requireConsent } from "../consent/consent.ts";
import { limitsRequest } from "../consent/limits.ts";
import { writeJournal } from "../daily/journal.ts";
import { type StaleDeliveries, staleDeliveries } from "../delivery/stale.ts";
import { athleteDayAt, situationOf } from "../situation.ts";
import { findingsOn } from "../sports.ts";
import { findProposal, hasExpired } from "./proposals.ts";
import { retireIds } from "./workout-ids.ts";

export interface Acceptance {
  rule: string;
  reason: string;
}

export interface Applied {
  version: number;
  /** `repeated` and `empty` change nothing: the proposal had been applied before, or it is the plan as it stands. */
  outcome: "planned" | "edited" | "repeated" | "empty";
  stale: StaleDeliveries[];
}

export function whyStale(coach: Coach, proposal: Proposal, situation: Situation): string | undefined {
  const { plan: current, timeZone, goals } = situation;
  const latest = coach.store.plans.latest();
  if ((latest?.version ?? 0) !== proposal.baseVersion)
    return `the plan has since moved on to version ${latest?.version}`;
  if (hasExpired(coach, proposal)) return "it is more than a day old";
  if (current && rewrittenDay(current, proposal.plan, situation))
    return "it would change a day that is now over (rule replanning)";
  const isSame = racesKey(goals, athleteDayAt(proposal.createdAt, timeZone, current)) === proposal.racesKey;
  return isSame ? undefined : "a goal has changed since";
}

function refuseUnusable(coach: Coach, proposal: Proposal, situation: Situation): void {
  if (proposal.kind === "what-if") {
    throw new Refusal(
      "invalid_argument",
      `proposal_id: ${proposal.id} is a what-if, with races that are not goals.`,
      "If the athlete wants it, add the races with set_goal and call propose_plan again.",
    );
  }
  const stale = whyStale(coach, proposal, situation);
  if (!stale) return;
  throw new Refusal(
    "stale_proposal",
    `proposal_id: ${proposal.id} is stale, because ${stale}.`,
    "Propose again, and show the athlete the new preview.",
  );
}

function refuseBlocked(blocking: readonly Finding[], accepted: readonly Acceptance[], situation: Situation): void {
  const described = (findings: readonly Finding[]): string =>
    findings
      .slice(0, 5)
      .map((finding) => `${finding.rule}: ${say(finding.message, situation)}`)
      .join(" ");
  const stops = blocking.filter(({ severity }) => severity === "stop");
  if (stops[0])
    throw new Refusal("unsafe_plan", `This cannot be applied. ${described(stops)}`, say(stops[0].repair, situation));

  const open = blocking.filter(({ rule }) => !accepted.some((acceptance) => acceptance.rule === rule));
  if (open.length === 0) return;
  const rules = [...new Set(open.map(({ rule }) => rule))].join(", ");
  throw new Refusal(
    "needs_acceptance",
    `This goes past a limit. ${described(open)}`,
    `Propose again with the repair, or, if the athlete chooses it knowingly, repeat with accept: [{rule, reason}] for ${rules}.`,
  );
}

/** An edit carries on from the latest version, even an archived one that it brings back. A new plan does not. */
function baseOf(coach: Coach, proposal: Proposal, situation: Situation): PlanVersion | undefined {
  return proposal.kind === "edit" ? coach.store.plans.latest() : situation.plan;
}

/** What a proposal adds or worsens, as things stand. */
export function findingsAddedBy(coach: Coach, proposal: Proposal, situation: Situation): Finding[] {
  const base = baseOf(coach, proposal, situation);
  const known = alreadyKnown({ sports: coach.sports, situation: { ...situation, plan: base } }).filter(
    // A `stop` blocks a new plan even if the old plan had the same one on the same workout id.
    ({ severity }) => proposal.kind === "edit" || severity !== "stop",
  );
  return addedFindings(known, findingsOn(coach, proposal.plan, situation));
}

export function changesNothing({ kind, plan }: Proposal, { plan: current }: Situation): boolean {
  return kind === "edit" && current !== undefined && fingerprint(contentOf(current)) === fingerprint(plan);
}

function commit(
  coach: Coach,
  proposal: Proposal,
  accepted: readonly Acceptance[],
  situation: Situation,
  ask?: AskAthlete,
): PlanVersion {
  const base = baseOf(coach, proposal, situation);
  const blocking = findingsAddedBy(coach, proposal, situation).filter(isBlocking);
  refuseBlocked(withSoundRepairs(blocking, proposal.plan, { sports: coach.sports, situation }), accepted, situation);
  if (ask && blocking.length > 0) requireConsent(coach, ask, limitsRequest(proposal.id, blocking, accepted));

  const version: PlanVersion = {
    ...proposal.plan,
    version: proposal.baseVersion + 1,
    reason: proposal.reason,
    appliedAt: toInstant(coach.now()),
    isEdit: proposal.kind === "edit" || undefined,
    accepted: [
      ...(base?.accepted ?? []),
      ...blocking.map(({ rule, subject, severity, excess }) => ({ rule, subject, severity, excess })),
    ],
  };
  coach.store.plans.add(version);
  coach.store.proposals.markApplied(proposal.id, version.version);
  retireIds(coach, version);
  for (const { rule, reason } of accepted) {
    const finding = blocking.find((found) => found.rule === rule);
    if (finding)
      writeJournal(coach, situation, {
        tag: "decision",
        text: say(
          message("finding.accepted", { rule: ruleTitle(rule), finding: finding.message }),
          asTheAthleteReads(situation),
        ),
        why: reason,
      });
  }
  return version;
}

/** Re-checks a proposal against today's state and makes it the plan. */
export function applyPlan(
  coach: Coach,
  proposalId: string,
  accepted: readonly Acceptance[],
  ask?: AskAthlete,
): Applied {
  const applied = coach.store.transaction((): Pick<Applied, "version" | "outcome"> => {
    const situation = situationOf(coach);
    const proposal = findProposal(coach, proposalId);
    if (proposal.appliedVersion !== undefined) return { version: proposal.appliedVersion, outcome: "repeated" };
    refuseUnusable(coach, proposal, situation);
    const isEdit = proposal.kind === "edit";
    // Store no version for an edit that changes nothing, or the next undo would appear to do nothing.
    if (situation.plan && changesNothing(proposal, situation))
      return { version: situation.plan.version, outcome: "empty" };
    return {
      version: commit(coach, proposal, accepted, situation, ask).version,
      outcome: isEdit ? "edited" : "planned",
    };
  });
  const situation = situationOf(coach);
  const before = coach.store.plans.version(applied.version - 1)?.workouts ?? [];
  const added = situation.plan?.workouts.filter(
    ({ id, date }) => !before.some((old) => old.id === id && old.date === date),
  );
  return { ...applied, stale: staleDeliveries(coach, situation, added) };
}
