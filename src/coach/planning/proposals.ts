import { racesKey } from "../../domain/athlete/goal.ts";
import { toInstant } from "../../domain/measures/time-zone.ts";
import type { Proposal } from "../../domain/plan/proposal.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Coach } from "../coach.ts";

const DAY_MS = 86_400_000;
/** Expired proposals are kept for a while, so that applying one says "expired" and not "unknown". */
const KEPT_DAYS = 14;

export function storeProposal(
  coach: Coach,
  situation: Situation,
  content: Pick<Proposal, "plan" | "reason" | "kind" | "cautions">,
): Proposal {
  const now = coach.now();
  coach.store.proposals.removeUnappliedBefore(toInstant(new Date(now.getTime() - KEPT_DAYS * DAY_MS)));
  return coach.store.proposals.add({
    createdAt: toInstant(now),
    baseVersion: coach.store.plans.latest()?.version ?? 0,
    racesKey: racesKey(situation.goals, situation.today),
    ...content,
  });
}

export function findProposal(coach: Coach, id: string): Proposal {
  const proposal = coach.store.proposals.get(id);
  if (proposal) return proposal;
  throw new Refusal(
    "not_found",
    `proposal_id: there is no proposal ${JSON.stringify(id)}.`,
    "Use the proposal_id from the latest preview, or propose again.",
  );
}

export function hasExpired(coach: Coach, { createdAt }: Pick<Proposal, "createdAt">): boolean {
  return coach.now().getTime() - Date.parse(createdAt) > DAY_MS;
}
