import type { Brief } from "../../coach/brief.ts";
import { hasMoved } from "../../coach/read-zones.ts";
import { isSetByTime } from "../../domain/fitness.ts";
import { formatDay } from "../../domain/format.ts";
import { upcomingRaces } from "../../domain/goal.ts";
import type { WorkoutView } from "../../domain/plan-view.ts";
import type { Situation } from "../../domain/situation.ts";
import { weekDone, weekTitle, weekTotal, workoutInFull, workoutRow } from "./plan.ts";

function byTime({ situation: { plan } }: Brief): boolean {
  return plan !== undefined && isSetByTime(plan.fitness);
}

export function dateView({ today, athlete, timeZone }: Situation): object {
  return {
    date: today,
    weekday: formatDay(today).slice(0, 3),
    timezone: athlete.timezone ? undefined : `${timeZone}, the machine's: the athlete's own is not known yet`,
  };
}

export function todayView(brief: Brief): object {
  const { situation } = brief;
  const row = (view: WorkoutView): object =>
    (view.outcome.state === "planned" ? workoutInFull : workoutRow)(view, byTime(brief), situation);
  return { ...dateView(situation), workouts: brief.today.map(row) };
}

export function nextView(brief: Brief): object | undefined {
  return brief.next && workoutRow(brief.next, byTime(brief), brief.situation);
}

export function weekSoFar({ week, situation }: Brief): string | undefined {
  if (!week) return undefined;
  const done = weekDone(week, situation, week.reportedS > 0 ? "so far" : "on record so far");
  return `${weekTitle(week)}: ${weekTotal(week, situation)} planned${done ? `; ${done}` : ""}`;
}

export function loadView({ load }: Brief): object | undefined {
  return load && { fitness: load.fitness, fatigue: load.fatigue, form: load.form, caveats: load.caveats };
}

export function planSteps(brief: Brief): string[] {
  const { plan, today, goals, activities } = brief.situation;
  if (!plan) {
    const isNew = goals.length === 0 && activities.length === 0;
    return [
      isNew ? "A new athlete: follow get_guide onboard." : "There is no plan yet: follow get_guide plan-training.",
    ];
  }
  return [
    plan.endDate < today &&
      (upcomingRaces(goals, today).length > 0
        ? "The plan has ended. Offer a new one with propose_plan."
        : "The plan has ended. Offer propose_change with roll for the next cycle, or with archive."),
    brief.goalsChanged && "The goals have changed since this plan was made. Offer propose_plan.",
    brief.cutBack !== undefined && `${brief.cutBack}. Offer propose_plan, which builds back safely.`,
    ...brief.shortfalls.map(({ message, repair, rule }) => `Tell the athlete: ${message} ${repair} (${rule})`),
    brief.broken.length > 0 &&
      "Against what was really run, the plan now breaks a limit. Offer propose_change with refit.",
    hasMoved(plan.fitness, brief.fitness) &&
      "Fitness has moved since the plan's paces were set. Offer propose_change with fitness.",
  ].filter((step) => step !== false);
}
