import type { SportName } from "../domain/activity/activity.ts";
import { ageOn, weekStartOf } from "../domain/athlete/athlete.ts";
import { goalRaces, legsOf, type Race, upcomingRaces } from "../domain/athlete/goal.ts";
import { expecting } from "../domain/athlete/health/first-run.ts";
import { racesToTrainFor } from "../domain/athlete/health/maternity.ts";
import { restrictionsOf } from "../domain/athlete/health/restriction.ts";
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
import type { Plan, PlanDraft } from "../domain/plan/plan.ts";
import { nameAfter } from "../domain/plan/plan-name.ts";
import { applyRepairs } from "../domain/plan/repairer.ts";
import { SEASON_RULES } from "../domain/plan/season-rules.ts";
import type { RaceDemands } from "../domain/ports/event.ts";
import type { EndurancePlanning, OpenWeek, PlanRequest } from "../domain/ports/schedule.ts";
import type { Workout } from "../domain/workout/workout.ts";
import { timedSeason } from "./by-time/season.ts";
import { planWeekOf, weekScheduler } from "./phases.ts";
import { type Calendar, chooseRaces, lastDayOf } from "./season.ts";
import { weekFiller } from "./week.ts";

/** The sports that plan their own weeks. The sport of the goal race's first leg leads. */
function inTraining(
  plan: Plan,
  races: readonly Race[],
  { sports, situation }: Judge,
): (NonNullable<ReturnType<EndurancePlanning["begin"]>> & { sport: SportName })[] {
  const [goal] = goalRaces(races);
  const lead = goal && legsOf(goal)[0]?.sport;
  return sports
    .toSorted((a, b) => Number(b.name === lead) - Number(a.name === lead))
    .flatMap(({ name, planning }) => {
      const begun = planning?.role === "endurance" ? planning.begin(plan, situation) : undefined;
      return begun ? { ...begun, sport: name } : [];
    });
}

function scheduleEndurance(draft: PlanDraft, judge: Judge, request: PlanRequest): PlanDraft {
  const { sports, situation } = judge;
  const { today, athlete, goals } = situation;
  const upcoming = upcomingRaces(goals, today);
  const demands = new Map(upcoming.map((race) => [race, demandsOf(race, sports, situation)]));
  const demandsFor = (race: Race): RaceDemands => demands.get(race) ?? demandsOf(race, sports, situation);
  const { races, cautions } = chooseRaces(racesToTrainFor(situation), demandsFor);
  const trained = inTraining(draft.plan, races, judge);
  // In a week of several sports, a run this morning leaves the day open for a swim.
  const isDayTaken = trained.some((one) => one.hasTrainedToday) && !timedGoals(races, judge)(today);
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
  const ownPlanners = starts.every((weekStart) => timed?.holds(weekStart)) ? [] : trained;
  const joined = ownPlanners.map(({ sport, join }) => ({ sport, ...join(calendar) }));
  const planners = joined.map(({ planner }) => planner);
  const [lead] = planners;
  if (!lead && !timed) return draft;
  const recovering = timed ? [...planners, timed] : planners;
  const scheduleWeek = lead && weekScheduler(lead, recovering, calendar);
  const fill = weekFiller(planners, recovering, calendar);
  const workouts: Workout[] = [];
  function takeTimed(placed: readonly Workout[]): void {
    workouts.push(...placed);
    for (const { sport, planner } of joined) for (const one of placed) if (one.sport === sport) planner.placed(one);
  }
  const ownRaces = joined.flatMap((sport) => sport.races);
  workouts.push(...ownRaces);
  takeTimed(timed?.enter(ownRaces) ?? []);
  const weeks = starts.flatMap((weekStart) => {
    const byTime = timed?.week(weekStart);
    const scheduled = byTime?.scheduled ?? scheduleWeek?.(weekStart);
    if (!scheduled) return [];
    if (byTime) takeTimed(byTime.workouts);
    else {
      const placed = fill(scheduled);
      workouts.push(...placed, ...(timed?.beside(weekStart, placed) ?? []));
    }
    return planWeekOf(scheduled.week, races);
  });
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
  const byOwn = planners.reduce((soFar, planner) => planner.finish(soFar, weeks), laidDown);
  const written = { ...byOwn, plan: inTheirSports(byOwn.plan, judge) };
  const finished = timed?.finish(written, weeks) ?? written;
  const isMixed = new Set(finished.plan.workouts.map(({ sport }) => sport)).size > 1;
  if (!isMixed && !timed) return finished;
  // Each sport has kept its own limits. Together they can still pass one.
  const repairer = repairerFor(judge);
  const repaired = withWholeBricks(finished.plan, applyRepairs(finished.plan, repairer), judge).plan;
  const changes = repairedCommitments(finished.plan, repaired, () => repairer.findings(finished.plan));
  return { ...finished, plan: repaired, cautions: [...finished.cautions, ...commitmentCautions(changes)] };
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
