import type { SportName } from "../../domain/activity/activity.ts";
import type { FitnessBySport } from "../../domain/athlete/fitness.ts";
import { racesKey, upcomingRaces } from "../../domain/athlete/goal.ts";
import { guidanceOn, openIssues } from "../../domain/athlete/health/health-guidance.ts";
import type { JournalEntry } from "../../domain/athlete/journal.ts";
import { lessonsFor, occasionsToday } from "../../domain/athlete/lessons.ts";
import { sportsInPlay } from "../../domain/athlete/trained-sports.ts";
import { daysBetween, isWithin, weekFrom } from "../../domain/measures/calendar.ts";
import { type Finding, isBlocking, isShortfall } from "../../domain/plan/finding.ts";
import { type Matching, matchingOf } from "../../domain/plan/matching/matching.ts";
import type { WeekView, WorkoutView } from "../../domain/plan/plan-view.ts";
import type { TrainingSummary } from "../../domain/ports/sport.ts";
import type { Situation } from "../../domain/situation.ts";
import { assessFitness, fitnessHeldBy, mainSport } from "../../domain/sports.ts";
import { type Message, message } from "../../text/message.ts";
import type { Coach } from "../coach.ts";
import { weekView, workoutView } from "../planning/week-views.ts";
import { situationOf } from "../situation.ts";
import { findingsOn, mainFitness } from "../sports.ts";
import { calendarNotes, type NoteInContext } from "../sync/calendar-notes.ts";
import { type TrainingLoad, trainingLoad } from "./training-load.ts";

/** Where the athlete stands today, from stored state alone. */
export interface Brief {
  situation: Situation;
  mainSport: SportName;
  fitness: FitnessBySport;
  /** In the main sport, with the questions of every sport that they train. */
  training: TrainingSummary;
  /** The others that they train. */
  otherSports: { sport: SportName; training: TrainingSummary }[];
  load?: TrainingLoad;
  week?: WeekView;
  today: WorkoutView[];
  next?: WorkoutView;
  /** Limits that the rest of the plan breaks, given what was really run. */
  broken: Finding[];
  /** True when the upcoming races are no longer the ones that the plan was built for. */
  goalsChanged: boolean;
  /** Why the plan is lighter than it now needs to be. A repair only takes away. */
  cutBack?: Message;
  /** Races that the plan no longer prepares for. Shown only on the first day of each week. */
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

/** How long after the pain has gone a new plan is still offered. */
const BUILD_BACK_DAYS = 3;

function whyCutBack(situation: Situation): Message | undefined {
  const { plan, today, health } = situation;
  if (!plan?.isEdit || openIssues(situation).length > 0) return undefined;
  const lost = upcomingRaces(plan.races, today).find(({ id }) => !plan.workouts.some(({ raceId }) => raceId === id));
  if (lost) return message("screen.raceTakenOut", { race: lost.name });
  const repairedOn = plan.appliedAt.slice(0, 10);
  const past = health.find(
    (issue) =>
      issue.kind !== "illness" &&
      daysBetween(issue.resolvedOn ?? today, today) < BUILD_BACK_DAYS &&
      repairedOn >= issue.since &&
      repairedOn < (issue.resolvedOn ?? today) &&
      guidanceOn(issue, situation).action !== "proceed",
  );
  return past && message("screen.cutBack", { id: past.id });
}

export function briefOf(coach: Coach, situation: Situation = situationOf(coach), isHot = false): Brief {
  const { plan, today } = situation;
  const matching = matchingOf(situation);
  const thisWeek = plan?.weeks.find(({ start }) => isWithin(today, weekFrom(start)));
  const week = plan && thisWeek && weekView(coach, situation, plan, thisWeek, matching);
  const next = plan?.workouts.find(
    (workout) => workout.date > today && matching.outcomeOf(workout).state === "planned",
  );
  const accepted = plan?.accepted ?? [];
  const findings = plan ? findingsOn(coach, plan, situation) : [];
  const main = mainSport(coach.sports, situation).name;
  const trained: SportName[] = sportsInPlay(situation);
  const otherSports = coach.sports.flatMap(({ name: sport, fitness }) =>
    fitness && sport !== main && trained.includes(sport) ? { sport, training: fitness.recentTraining(situation) } : [],
  );
  const training = mainFitness(coach, situation).recentTraining(situation);
  const all = [training, ...otherSports.map((other) => other.training)];
  return {
    situation,
    mainSport: main,
    fitness: fitnessHeldBy(plan, assessFitness(coach.sports, situation), situation),
    training: {
      ...training,
      questions: [...new Set(all.flatMap(({ questions }) => questions))],
      gapQuestions: all.flatMap(({ gapQuestions }) => gapQuestions),
    },
    otherSports,
    load: trainingLoad(coach, situation),
    week,
    today: week?.workouts.filter(({ workout }) => workout.date === today) ?? [],
    next: plan && next && workoutView(coach, situation, plan, next, matching),
    shortfalls: week?.start === today ? findings.filter(isShortfall) : [],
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
