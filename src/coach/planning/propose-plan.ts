import { weekStartOf } from "../../domain/athlete/athlete.ts";
import { upcomingRaces } from "../../domain/athlete/goal.ts";
import { boneCautions } from "../../domain/athlete/health/bone-return.ts";
import { expecting } from "../../domain/athlete/health/first-run.ts";
import { barToRunning, openMaternity } from "../../domain/athlete/health/maternity.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import type { WrittenWorkout } from "../../domain/plan/edits/change.ts";
import { pinned, repair } from "../../domain/plan/edits/repairs.ts";
import { withSoundRepairs } from "../../domain/plan/edits/sound-repairs.ts";
import { writtenPlan } from "../../domain/plan/edits/written-plan.ts";
import { type Finding, isBlocking } from "../../domain/plan/finding.ts";
import type { Focus, Plan, PlanDraft } from "../../domain/plan/plan.ts";
import { isPast, keepingIds, pastWeeks } from "../../domain/plan/plan-history.ts";
import { planName } from "../../domain/plan/plan-name.ts";
import type { Proposal } from "../../domain/plan/proposal.ts";
import { type TableWorkouts, tableWorkouts } from "../../domain/plan/table/table-workouts.ts";
import type { PlanTable } from "../../domain/ports/plan-table.ts";
import { invalid, Refusal } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import { assessFitness, fitnessHeldBy } from "../../domain/sports.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import { schedule } from "../../scheduler/schedule.ts";
import { formatDay } from "../../text/format.ts";
import { type Message, message } from "../../text/message.ts";
import { inEnglish } from "../../text/say.ts";
import { wordsIn } from "../../text/words.ts";
import type { Coach } from "../coach.ts";
import { situationOf } from "../situation.ts";
import { findingsOn } from "../sports.ts";
import { startOf, stillToCome } from "./plan-start.ts";
import { storeProposal } from "./proposals.ts";
import { supposing, type WhatIfRace } from "./what-if.ts";
import { draftIds, numbered } from "./workout-ids.ts";

interface PlanWish {
  reason?: string;
  focus?: Focus;
  races?: WhatIfRace[];
  /** A plan that someone wrote, to be checked in place of a generated one. */
  workouts?: WrittenWorkout[];
  /** The same, from a file. `start` is then the first day of its week 1. */
  table?: PlanTable;
  repair?: boolean;
  start?: Day;
}

export interface PlanPreview extends Omit<PlanDraft, "plan"> {
  proposal: Proposal;
  findings: Finding[];
  situation: Situation;
  /** A written plan before it was repaired. */
  asWritten?: Plan;
  ofTable?: Pick<TableWorkouts, "unread" | "totals">;
}

function isWritten({ workouts, table }: PlanWish): boolean {
  return workouts !== undefined || table !== undefined;
}

function refuseIdleWishes(wish: PlanWish, { goals, today }: Situation): void {
  const { focus, workouts, table, repair } = wish;
  if (workouts && table) throw invalid("file and workouts each give a whole plan.", "Give one of them.");
  if (repair && !isWritten(wish))
    throw invalid(
      "repair is for a written plan.",
      "Add workouts or file, or repair the current plan with propose_change refit.",
    );
  if (focus && (isWritten(wish) || upcomingRaces(goals, today).length > 0))
    throw invalid("focus is for a generated cycle with no race.", "Leave out focus.");
}

/** With no running allowed there is nothing to generate. Otherwise the preview says why the plan only maintains. */
function maternityCautions(wish: PlanWish, situation: Situation): Message[] {
  const { health, goals, today } = situation;
  const state = openMaternity(health);
  if (!state || isWritten(wish)) return [];
  const { id, kind } = state;
  const bar = barToRunning(state, today);
  if (bar)
    throw new Refusal(
      "needs_answer",
      `No plan is made, because ${inEnglish(message("why.maternityBar", { kind, bar, id }))}.`,
      bar === "due"
        ? `Log the birth with log_health kind "postpartum" and its date, or correct due_date on ${id}.`
        : `Once a clinician allows running, give their limits as log_health clinician on ${id}. Until then propose_change refit clears a current plan.`,
    );
  const races = upcomingRaces(goals, today).map(({ name }) => name);
  return [message("caution.maternity", { kind, count: races.length, races: races.join(", ") })];
}

function untilStart(start: Day, kept: readonly Workout[], today: Day): string {
  const stays = kept.some(({ date }) => date >= today) ? "the current plan's workouts stay, and on other days " : "";
  return `Until ${formatDay(start)}, ${stays}training is presumed to go on as it is now. If it does not, propose again then.`;
}

/** A plan with nothing in it from `start`. The current plan's past comes along unchanged, and so do its days until then. */
function blankDraft(coach: Coach, start: Day, situation: Situation): PlanDraft {
  const { today, plan: current } = situation;
  const fitness = assessFitness(coach.sports, situation);
  const kept = (current ? pinned(current, fitness, { sports: coach.sports, situation }).workouts : []).filter(
    (workout) => workout.date < start || isPast(workout, situation),
  );
  return {
    plan: {
      name: "",
      startDate: start,
      endDate: start,
      fitness,
      races: [],
      absences: current?.absences,
      wishes: current?.wishes,
      directions: [],
      weeks: current ? pastWeeks(current, start, weekStartOf(situation.athlete)) : [],
      workouts: kept,
    },
    assumptions: start > today ? [untilStart(start, kept, today)] : [],
    cautions: [],
    questions: [],
  };
}

function draftPlan(coach: Coach, wish: PlanWish, situation: Situation): PlanDraft & Pick<PlanPreview, "ofTable"> {
  const { sports } = coach;
  const { focus, start } = wish;
  const ofTable =
    wish.table &&
    tableWorkouts(wish.table, start, { fitness: assessFitness(sports, situation) }, { sports, situation });
  const blank = blankDraft(coach, startOf(start, ofTable?.workouts ?? wish.workouts, situation), situation);
  const written = ofTable?.workouts ?? (wish.workouts && stillToCome(wish.workouts, start, situation.today));
  const nextId = draftIds();
  const draft = written
    ? writtenPlan(blank, written, { sports, situation, schedule, nextId })
    : schedule(blank, { sports, situation }, { nextId, focus });
  const workouts = keepingIds(draft.plan.workouts, situation.plan?.workouts ?? []);
  const assumptions = [...(ofTable?.assumptions ?? []), ...draft.assumptions];
  const fitness = fitnessHeldBy(draft.plan, draft.plan.fitness, situation);
  return { ...draft, assumptions, ofTable, plan: numbered(coach, { ...draft.plan, fitness, workouts }) };
}

export function proposePlan(coach: Coach, wish: PlanWish): PlanPreview {
  return coach.store.transaction(() => {
    const real = situationOf(coach);
    const situation = wish.races ? supposing(wish.races, { sports: coach.sports, situation: real }) : real;
    refuseIdleWishes(wish, situation);
    const held = maternityCautions(wish, situation);
    const draft = draftPlan(coach, wish, situation);
    const repaired = wish.repair ? repair(draft.plan, [], { sports: coach.sports, situation }) : undefined;
    const plan = repaired?.plan ?? draft.plan;
    const findings = findingsOn(coach, plan, situation);
    // The planner's own notes are shown with no repair.
    const showsRepairs = findings.some(isBlocking) || isWritten(wish);
    const name = planName(plan, situation.athlete);
    const reason =
      wish.reason ??
      wordsIn(situation.athlete.language)(situation.plan ? "journal.newPlan" : "journal.firstPlan", { name });
    const cautions = [
      ...held,
      ...boneCautions(expecting(plan.workouts, situation)),
      ...draft.cautions,
      ...(repaired?.cautions ?? []),
    ];
    return {
      ...draft,
      cautions,
      proposal: storeProposal(coach, real, { plan, reason, kind: wish.races && "what-if", cautions }),
      findings: showsRepairs ? withSoundRepairs(findings, plan, { sports: coach.sports, situation }) : findings,
      situation,
      asWritten: repaired && draft.plan,
    };
  });
}
