import { isWithin, weekFrom } from "../domain/calendar.ts";
import { type Finding, isBlocking } from "../domain/finding.ts";
import type { Fitness } from "../domain/fitness.ts";
import { racesKey } from "../domain/goal.ts";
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
  matching: Matching;
  lessons: JournalEntry[];
  calendar: NoteInContext[];
}

function goalsChanged({ plan, goals, today }: Situation): boolean {
  return (
    plan !== undefined && racesKey(goals, today) !== racesKey([...plan.races, ...(plan.racesLeftOut ?? [])], today)
  );
}

export function briefOf(coach: Coach, situation: Situation = situationOf(coach), isHot = false): Brief {
  const { plan, today } = situation;
  const matching = matchingOf(situation);
  const thisWeek = plan?.weeks.find(({ start }) => isWithin(today, weekFrom(start)));
  const week = plan && thisWeek && weekView(coach, situation, plan, thisWeek, matching);
  const next = plan?.workouts.find(({ date }) => date > today);
  const accepted = plan?.accepted ?? [];
  const findings = plan ? findingsOn(coach, plan, situation).filter(isBlocking) : [];
  return {
    situation,
    fitness: currentFitness(coach, situation),
    training: fitnessMethod(coach).recentTraining(situation),
    load: trainingLoad(coach, situation),
    week,
    today: week?.workouts.filter(({ workout }) => workout.date === today) ?? [],
    next: plan && next && workoutView(coach, situation, plan, next, matching),
    broken: findings.filter(
      ({ rule, subject }) => !accepted.some((one) => one.rule === rule && one.subject === subject),
    ),
    goalsChanged: goalsChanged(situation),
    matching,
    lessons: lessonsFor(occasionsToday(situation, isHot), coach.store.journal.standingLessons()),
    calendar: calendarNotes(coach, situation),
  };
}
