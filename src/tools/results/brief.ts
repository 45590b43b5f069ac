import type { Brief } from "../../coach/daily/brief.ts";
import type { StaleDeliveries } from "../../coach/delivery/stale.ts";
import { hasAnyMoved, isSetByTime } from "../../domain/athlete/fitness.ts";
import { awaitsScreening } from "../../domain/athlete/health/health-guidance.ts";
import { racesToTrainFor } from "../../domain/athlete/health/maternity.ts";
import { runsOnly } from "../../domain/athlete/trained-sports.ts";
import type { Action, Advice } from "../../domain/plan/advice.ts";
import { reasonOf } from "../../domain/plan/finding.ts";
import type { WorkoutView } from "../../domain/plan/plan-view.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import { formatDay } from "../../text/format.ts";
import { type Message, message } from "../../text/message.ts";
import { isModel, ruleLast, withNextStep } from "../../text/reasons.ts";
import { say } from "../../text/say.ts";
import { screeningSteps } from "./health.ts";
import { weekDone, weekTitle, weekTotal, workoutInFull, workoutRow } from "./plan/plan.ts";

function byTime({ situation: { plan }, mainSport }: Brief): boolean {
  return isSetByTime(plan?.fitness[mainSport]);
}

export function dateView({ today, athlete, timeZone }: Situation): object {
  return {
    date: today,
    weekday: formatDay(today).slice(0, 3),
    timezone: athlete.timezone ? undefined : `${timeZone}, the machine's: the athlete's own is not known yet`,
  };
}

export function actionOn({ id }: Workout, advice: Advice | undefined): Action | undefined {
  return advice?.each?.get(id) ?? advice?.action;
}

export function isSetAside(workout: Workout, advice: Advice | undefined): boolean {
  const action = actionOn(workout, advice);
  const isChanged = advice?.remedies.some((remedy) => remedy.id === workout.id) === true;
  return action === "rest" || (action === "easy" && (workout.quality || workout.kind === "long" || isChanged));
}

/** A workout that the advice sets aside says so first, and comes without the coaching for running it. */
export function todayView(brief: Brief, advice?: Advice): object {
  const { situation } = brief;
  const row = (view: WorkoutView): object => {
    const { workout, outcome } = view;
    if (outcome.state !== "planned") return workoutRow(view, byTime(brief), situation);
    const own = { action: actionOn(workout, advice) === advice?.action ? undefined : actionOn(workout, advice) };
    return isSetAside(workout, advice)
      ? {
          not_advised: "Not as written today: follow the advice.",
          ...own,
          ...workoutRow(view, byTime(brief), situation),
        }
      : { ...own, ...workoutInFull(view, byTime(brief), situation) };
  };
  return { ...dateView(situation), workouts: awaitsScreening(situation) ? [] : brief.today.map(row) };
}

export function nextView(brief: Brief): object | undefined {
  return brief.next && workoutRow(brief.next, byTime(brief), brief.situation);
}

export function weekSoFar({ week, situation }: Brief): string | undefined {
  if (!week) return undefined;
  const done = weekDone(week, situation, week.reported.count > 0 ? "soFar" : "onRecord");
  return say(
    message("screen.weekSoFar", { title: weekTitle(week, situation), total: weekTotal(week, situation), done }),
    situation,
  );
}

export function loadView({ load }: Brief): object | undefined {
  return load && { fitness: load.fitness, fatigue: load.fatigue, form: load.form, caveats: load.caveats };
}

/** A model is told what to offer. The athlete is told only the fact. */
export function planSteps(brief: Brief): string[] {
  const { situation, cutBack } = brief;
  const { plan, today, goals, activities } = situation;
  if (awaitsScreening(situation)) return screeningSteps(situation);
  if (!plan) {
    const isNew = goals.length === 0 && activities.length === 0;
    if (!isModel(situation)) return [say(message(isNew ? "screen.newAthlete" : "screen.noPlanYet"), situation)];
    return ["There is no plan: follow get_guide plan-training."];
  }
  const offer = (fact: Message, what: string): string => withNextStep(fact, `Offer ${what}.`, situation);
  const afterTheEnd =
    racesToTrainFor(situation).length > 0
      ? "a new one with propose_plan"
      : "propose_change with roll for the next cycle, or with archive";
  return [
    plan.endDate < today && offer(message("screen.planEnded"), afterTheEnd),
    brief.goalsChanged && offer(message("screen.goalsChanged"), "propose_plan"),
    cutBack !== undefined && offer(cutBack, "propose_plan, which builds back safely"),
    ...brief.shortfalls.map(
      (finding) => `${isModel(situation) ? "Tell the athlete: " : ""}${ruleLast(reasonOf(finding), situation)}`,
    ),
    brief.broken.length > 0 &&
      offer(message(runsOnly(situation) ? "screen.planBroken" : "screen.planBrokenAny"), "propose_change with refit"),
    hasAnyMoved(plan, brief.fitness) && offer(message("screen.fitnessMoved"), "propose_change with fitness"),
  ].filter((step) => step !== false);
}

export function staleRows(stale: readonly StaleDeliveries[]): string[] {
  return stale.map(({ label, workoutIds }) => `${label}: ${workoutIds.join(", ")}`);
}

export function staleSteps(stale: readonly StaleDeliveries[], situation: Situation): string[] {
  return stale.length > 0 ? [withNextStep(message("screen.calendarStale"), "Offer propose_delivery.", situation)] : [];
}
