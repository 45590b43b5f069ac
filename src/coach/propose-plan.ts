import { weekStartOf } from "../domain/athlete.ts";
import type { WrittenWorkout } from "../domain/edits/change.ts";
import { invalid } from "../domain/edits/places.ts";
import { repair } from "../domain/edits/repairs.ts";
import { writtenPlan } from "../domain/edits/written-plan.ts";
import type { Finding } from "../domain/finding.ts";
import { upcomingRaces } from "../domain/goal.ts";
import type { Focus, Plan, PlanDraft } from "../domain/plan.ts";
import { keepingIds, pastWeeks, pastWorkouts } from "../domain/plan-history.ts";
import type { Proposal } from "../domain/proposal.ts";
import type { Situation } from "../domain/situation.ts";
import type { Coach } from "./coach.ts";
import { storeProposal } from "./proposals.ts";
import { situationOf } from "./situation.ts";
import { currentFitness, findingsOn } from "./sports.ts";
import { supposing, type WhatIfRace } from "./what-if.ts";
import { draftIds, numbered } from "./workout-ids.ts";

interface PlanWish {
  reason?: string;
  focus?: Focus;
  races?: WhatIfRace[];
  /** A plan that someone wrote, to be checked in place of a generated one. */
  workouts?: WrittenWorkout[];
  repair?: boolean;
}

export interface PlanPreview extends Omit<PlanDraft, "plan"> {
  proposal: Proposal;
  findings: Finding[];
  situation: Situation;
  /** A written plan before it was mended. */
  asWritten?: Plan;
}

function refuseIdleWishes({ focus, workouts, repair }: PlanWish, { goals, today }: Situation): void {
  if (repair && !workouts)
    throw invalid("repair is for a written plan.", "Add workouts, or mend the current plan with propose_change refit.");
  if (focus && (workouts || upcomingRaces(goals, today).length > 0))
    throw invalid("focus is for a generated cycle with no race.", "Leave out focus.");
}

/** A plan with nothing in it from today. The current plan's past comes along unchanged. */
function blankDraft(coach: Coach, situation: Situation): PlanDraft {
  const { today, plan: current } = situation;
  const fitness = currentFitness(coach, situation);
  return {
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
}

function draftPlan(coach: Coach, { workouts: written, focus }: PlanWish, situation: Situation): PlanDraft {
  const { sports } = coach;
  const blank = blankDraft(coach, situation);
  const nextId = draftIds();
  const draft = written
    ? writtenPlan(blank, written, { sports, situation, nextId })
    : sports.reduce((soFar, sport) => sport.plan?.(soFar, situation, { nextId, focus }) ?? soFar, blank);
  const workouts = keepingIds(draft.plan.workouts, situation.plan?.workouts ?? []);
  return { ...draft, plan: numbered(coach, { ...draft.plan, workouts }) };
}

export function proposePlan(coach: Coach, wish: PlanWish): PlanPreview {
  return coach.store.transaction(() => {
    const real = situationOf(coach);
    const situation = wish.races ? supposing(wish.races, real) : real;
    refuseIdleWishes(wish, situation);
    const draft = draftPlan(coach, wish, situation);
    const mended = wish.repair ? repair(draft.plan, [], { sports: coach.sports, situation }) : undefined;
    const plan = mended?.plan ?? draft.plan;
    const reason = wish.reason ?? `${situation.plan ? "New" : "First"} plan: ${plan.name}`;
    return {
      ...draft,
      cautions: [...draft.cautions, ...(mended?.cautions ?? [])],
      proposal: storeProposal(coach, real, { plan, reason, kind: wish.races && "what-if" }),
      findings: findingsOn(coach, plan, situation),
      situation,
      asWritten: mended && draft.plan,
    };
  });
}
