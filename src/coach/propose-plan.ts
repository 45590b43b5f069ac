import { weekStartOf } from "../domain/athlete.ts";
import type { Finding } from "../domain/finding.ts";
import type { PlanDraft } from "../domain/plan.ts";
import { keepingIds, pastWeeks, pastWorkouts } from "../domain/plan-history.ts";
import type { Proposal } from "../domain/proposal.ts";
import type { Situation } from "../domain/situation.ts";
import type { Coach } from "./coach.ts";
import { storeProposal } from "./proposals.ts";
import { situationOf } from "./situation.ts";
import { currentFitness, findingsOn } from "./sports.ts";
import { draftIds, numbered } from "./workout-ids.ts";

export interface PlanPreview extends Omit<PlanDraft, "plan"> {
  proposal: Proposal;
  findings: Finding[];
  situation: Situation;
}

/** A new plan from today. The current plan's past comes along unchanged. */
function draftPlan(coach: Coach, situation: Situation): PlanDraft {
  const { today, plan: current } = situation;
  const fitness = currentFitness(coach, situation);
  const blank: PlanDraft = {
    plan: {
      name: "",
      startDate: today,
      endDate: today,
      fitness,
      races: [],
      absences: current?.absences,
      directions: [],
      weeks: current ? pastWeeks(current, today, weekStartOf(situation.athlete)) : [],
      workouts: current ? pastWorkouts(current, fitness, situation) : [],
    },
    assumptions: [],
    cautions: [],
    questions: [],
  };
  const request = { nextId: draftIds() };
  const draft = coach.sports.reduce((soFar, sport) => sport.plan?.(soFar, situation, request) ?? soFar, blank);
  const workouts = keepingIds(draft.plan.workouts, current?.workouts ?? []);
  return { ...draft, plan: numbered(coach, { ...draft.plan, workouts }) };
}

export function proposePlan(coach: Coach, reason: string | undefined): PlanPreview {
  return coach.store.transaction(() => {
    const situation = situationOf(coach);
    const { plan, ...words } = draftPlan(coach, situation);
    const proposal = storeProposal(
      coach,
      situation,
      plan,
      reason ?? `${situation.plan ? "New" : "First"} plan: ${plan.name}`,
    );
    return { ...words, proposal, findings: findingsOn(coach, plan, situation), situation };
  });
}
