import { daysBetween, isWithin, weekFrom } from "../domain/calendar.ts";
import { type Finding, isBlocking } from "../domain/finding.ts";
import type { Fitness } from "../domain/fitness.ts";
import { racesKey, upcomingRaces } from "../domain/goal.ts";
import { guidanceOn, openIssues } from "../domain/health-guidance.ts";
import type { JournalEntry } from "../domain/journal.ts";
import { lessonsFor, occasionsToday } from "../domain/lessons.ts";
import { type Matching, matchingOf } from "../domain/matching.ts";
import type { WeekView, WorkoutView } from "../domain/plan-view.ts";
import type { Situation } from "../domain/situation.ts";
import type { TrainingSummary } from "../domain/sport.ts";
import type { Coach } from "./coach.ts";
import { situationOf } from "./situation.ts";
import { currentFitness, findingsOn, fitnessMethod } from "./sports.ts";
import { calendarNotes, type NoteInContext } from "./sync/calendar-notes.ts";
import { type TrainingLoad, trainingLoad } from "./training-load.ts";
import { weekView, workoutView } from "./week-views.ts";

/** Where the athlete stands today, from stored state alone. */
export interface Brief {
  situation: Situation;
  fitness: Fitness;
  training: TrainingSummary;
  load?: TrainingLoad;
  week?: WeekView;
  today: WorkoutView[];
  next?: WorkoutView;
  /** Limits that the rest of the plan breaks, given what was really run. */
  broken: Finding[];
  /** True when the upcoming races are no longer the ones that the plan was built for. */
  goalsChanged: boolean;
  /** Why the plan holds less than it now could. A repair only takes away, and a new plan builds back. */
  cutBack?: string;
  /** Races that the plan no longer prepares for. Told on the first day of each week, so that it does not nag. */
  shortfalls: Finding[];
  matching: Matching;
  lessons: JournalEntry[];
  calendar: NoteInContext[];
}

function goalsChanged({ plan, goals, today }: Situation): boolean {
  return (
    plan !== undefined && racesKey(goals, today) !== racesKey([...plan.races, ...(plan.racesLeftOut ?? [])], today)
  );
}

/** Offered for this long after the pain has gone, and then let go. */
const BUILD_BACK_DAYS = 3;

function whyCutBack(situation: Situation): string | undefined {
  const { plan, today, health } = situation;
  if (!plan?.isEdit || openIssues(situation).length > 0) return undefined;
  const lost = upcomingRaces(plan.races, today).find(({ id }) => !plan.workouts.some(({ raceId }) => raceId === id));
  if (lost) return `${lost.name} is still a goal, but was taken out of the plan`;
  const repairedOn = plan.appliedAt.slice(0, 10);
  const past = health.find(
    (issue) =>
      issue.kind !== "illness" &&
      daysBetween(issue.resolvedOn ?? today, today) < BUILD_BACK_DAYS &&
      repairedOn >= issue.since &&
      repairedOn < (issue.resolvedOn ?? today) &&
      guidanceOn(issue, situation).action !== "proceed",
  );
  return past && `The plan was cut back for ${past.id}, which is resolved`;
}

export function briefOf(coach: Coach, situation: Situation = situationOf(coach), isHot = false): Brief {
  const { plan, today } = situation;
  const matching = matchingOf(situation);
  const thisWeek = plan?.weeks.find(({ start }) => isWithin(today, weekFrom(start)));
  const week = plan && thisWeek && weekView(coach, situation, plan, thisWeek, matching);
  const next = plan?.workouts.find(({ date }) => date > today);
  const accepted = plan?.accepted ?? [];
  const findings = plan ? findingsOn(coach, plan, situation) : [];
  return {
    situation,
    fitness: currentFitness(coach, situation),
    training: fitnessMethod(coach).recentTraining(situation),
    load: trainingLoad(coach, situation),
    week,
    today: week?.workouts.filter(({ workout }) => workout.date === today) ?? [],
    next: plan && next && workoutView(coach, situation, plan, next, matching),
    shortfalls: findings.filter(({ rule }) => rule === "enough-preparation" && week?.start === today),
    broken: findings
      .filter(isBlocking)
      .filter(({ rule, subject }) => !accepted.some((one) => one.rule === rule && one.subject === subject)),
    goalsChanged: goalsChanged(situation),
    cutBack: whyCutBack(situation),
    matching,
    lessons: lessonsFor(occasionsToday(situation, isHot), coach.store.journal.standingLessons()),
    calendar: calendarNotes(coach, situation),
  };
}
