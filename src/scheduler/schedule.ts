import type { SportName } from "../domain/activity/activity.ts";
import { ageOn, weekStartOf } from "../domain/athlete/athlete.ts";
import { goalRaces, type Race, upcomingRaces } from "../domain/athlete/goal.ts";
import { expecting } from "../domain/athlete/health/first-run.ts";
import { racesToTrainFor } from "../domain/athlete/health/maternity.ts";
import { restrictionsOf } from "../domain/athlete/health/restrictions-of.ts";
import {
  addDays,
  byDate,
  type Day,
  eachDay,
  eachWeekStart,
  isWithin,
  later,
  startOfWeek,
  weekFrom,
} from "../domain/measures/calendar.ts";
import { timedGoals } from "../domain/plan/by-time/needs.ts";
import { commitmentCautions, repairedCommitments } from "../domain/plan/commitments.ts";
import { withWholeBricks } from "../domain/plan/edits/bricks.ts";
import type { Judge } from "../domain/plan/edits/change.ts";
import { repairerFor } from "../domain/plan/edits/judge.ts";
import { inTheirSports } from "../domain/plan/edits/stand-ins.ts";
import { demandsOf } from "../domain/plan/events.ts";
import { footingOn } from "../domain/plan/footing.ts";
import type { Plan, PlanDraft, PlanWeek } from "../domain/plan/plan.ts";
import { nameAfter } from "../domain/plan/plan-name.ts";
import { applyRepairs } from "../domain/plan/repairer.ts";
import { SEASON_RULES } from "../domain/plan/season-rules.ts";
import type { RaceDemands } from "../domain/ports/event.ts";
import type { EndurancePlanning, OpenWeek, PlanRequest, SportPlanner } from "../domain/ports/schedule.ts";
import type { Workout } from "../domain/workout/workout.ts";
import type { TimedSeason } from "./by-time/season.ts";
import { timedSeason } from "./by-time/season.ts";
import { planWeekOf, weekScheduler } from "./phases.ts";
import { type Calendar, chooseRaces, lastDayOf } from "./season.ts";
import { weekFiller } from "./week.ts";

type OwnPlanning = ReturnType<EndurancePlanning["begin"]> & { sport: SportName };

/** The sport that sizes its own weeks, wherever a goal does not ask for them by time. */
function ownPlanningOf(plan: Plan, { sports, situation }: Judge): OwnPlanning {
  for (const { name, planning } of sports)
    if (planning?.role === "endurance") return { ...planning.begin(plan, situation), sport: name };
  throw new Error("One sport must plan its own weeks.");
}

/** Fills the season's weeks in order, each by time or by the sport's own planner. Each is told of the other's workouts. */
function layDown(
  starts: readonly Day[],
  own: OwnPlanning,
  timed: TimedSeason | undefined,
  calendar: Calendar,
): { weeks: PlanWeek[]; workouts: Workout[]; planner: SportPlanner | undefined } {
  const joined = starts.every((start) => timed?.holds(start)) ? undefined : own.join(calendar);
  const { planner, races = [] } = joined ?? {};
  const recovering = [planner, timed].filter((one) => one !== undefined);
  const [scheduleWeek, fill] = planner
    ? [weekScheduler(planner, recovering, calendar), weekFiller(planner, recovering, calendar)]
    : [];
  const told = (placed: Workout[]): Workout[] => {
    for (const workout of placed) if (workout.sport === own.sport) planner?.placed(workout);
    return placed;
  };
  const workouts = [...races, ...told(timed?.enter(races) ?? [])];
  const weeks = starts.flatMap((start) => {
    const byTime = timed?.week(start);
    const scheduled = byTime?.scheduled ?? scheduleWeek?.(start);
    if (!scheduled) return [];
    const placed = byTime ? told(byTime.workouts) : (fill?.(scheduled) ?? []);
    workouts.push(...placed, ...(byTime ? [] : (timed?.beside(start, placed) ?? [])));
    return planWeekOf(scheduled.week, calendar.races);
  });
  return { weeks, workouts, planner };
}

function scheduleEndurance(draft: PlanDraft, judge: Judge, request: PlanRequest): PlanDraft {
  const { sports, situation } = judge;
  const { today, athlete, goals } = situation;
  const upcoming = upcomingRaces(goals, today);
  const demands = new Map(upcoming.map((race) => [race, demandsOf(race, sports, situation)]));
  const demandsFor = (race: Race): RaceDemands => demands.get(race) ?? demandsOf(race, sports, situation);
  const { races, cautions } = chooseRaces(racesToTrainFor(situation), demandsFor);
  const own = ownPlanningOf(draft.plan, judge);
  // In a week of several sports, a run this morning leaves the day open for a swim.
  const isDayTaken = own.hasTrainedToday && !timedGoals(races, judge)(today);
  const start = later(draft.plan.startDate, isDayTaken ? addDays(today, 1) : today);
  const lastDay = request.resumes?.endDate ?? lastDayOf(races, start, demandsFor);
  const end = addDays(startOfWeek(lastDay, weekStartOf(athlete)), 6);
  const [age, spacing] = [ageOn(athlete, today) ?? 0, situation.rules.numbers(SEASON_RULES)["quality-spacing"]];
  const calendar: Calendar = {
    situation,
    request,
    start,
    end,
    races,
    restrictions: restrictionsOf(draft.plan.absences, situation),
    isMaster: age >= spacing.masters_from_age,
    isSenior: age >= spacing.senior_from_age,
    demandsOf: demandsFor,
  };
  const timed = timedSeason(draft.plan, calendar, judge);
  const starts = eachWeekStart({ from: later(draft.plan.startDate, today), to: end }, weekStartOf(athlete));
  const { weeks, workouts, planner } = layDown(starts, own, timed, calendar);
  const plan = {
    ...draft.plan,
    ...nameAfter(goalRaces(races), { kind: "cycleFrom", day: start }),
    endDate: end,
    footing: footingOn(start, draft.plan, situation),
    races,
    racesLeftOut: upcoming.filter((race) => !races.includes(race)),
    weeks: [...draft.plan.weeks, ...weeks],
    workouts: [...draft.plan.workouts, ...workouts].toSorted(byDate),
  };
  const laidDown: PlanDraft = { ...draft, plan, cautions: [...draft.cautions, ...cautions] };
  const byOwn = planner?.finish(laidDown, weeks) ?? laidDown;
  const written = { ...byOwn, plan: inTheirSports(byOwn.plan, judge) };
  const finished = timed?.finish(written, weeks) ?? written;
  const isMixed = new Set(finished.plan.workouts.map(({ sport }) => sport)).size > 1;
  if (!isMixed && !timed) return finished;
  // Each sport has kept its own limits. Together they can still pass one.
  const repairer = repairerFor(judge);
  const repaired = withWholeBricks(finished.plan, applyRepairs(finished.plan, repairer), judge).plan;
  const changes = repairedCommitments(finished.plan, repaired, () => repairer.findings(finished.plan));
  return {
    ...finished,
    plan: timed?.sharpened(repaired) ?? repaired,
    cautions: [...finished.cautions, ...commitmentCautions(changes)],
  };
}

/** New dates can move the first run again, though seldom twice. */
const MOST_REDRAFTS = 3;

/** The stages of a way back count from its first run, whose day is known only once there is a draft. */
function scheduleFromFirstRun(draft: PlanDraft, judge: Judge, request: PlanRequest, redrafts = 0): PlanDraft {
  const drafted = scheduleEndurance(draft, judge, request);
  const situation = expecting(drafted.plan.workouts, judge.situation);
  const [assumed, found] = [judge.situation, situation].map((one) => restrictionsOf([], one).map(({ to }) => to));
  return String(assumed) === String(found) || redrafts === MOST_REDRAFTS
    ? drafted
    : scheduleFromFirstRun(draft, { ...judge, situation }, request, redrafts + 1);
}

function openDays({ weeks, startDate, endDate }: Plan, today: Day): OpenWeek[] {
  const open = { from: later(startDate, today), to: endDate };
  return weeks.map((week) => ({ week, days: eachDay(weekFrom(week.start)).filter((day) => isWithin(day, open)) }));
}

/** Adds every sport's workouts to a draft, from `draft.plan.startDate` on. */
export function schedule(draft: PlanDraft, judge: Judge, request: PlanRequest): PlanDraft {
  const { sports, situation } = judge;
  return sports.reduce(
    (soFar, { planning }) =>
      planning?.role === "support"
        ? planning.fill(soFar, openDays(soFar.plan, situation.today), situation, request)
        : soFar,
    scheduleFromFirstRun(draft, judge, request),
  );
}
