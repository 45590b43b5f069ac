import { weekStartOf } from "../../athlete/athlete.ts";
import { racesKey, upcomingRaces } from "../../athlete/goal.ts";
import { restrictionsOn } from "../../athlete/health/restriction.ts";
import { restrictionsOf } from "../../athlete/health/restrictions-of.ts";
import { addDays, type Day, isWithin, later, startOfWeek, weekFrom } from "../../measures/calendar.ts";
import { addedFindings, isBlocking, type KnownFinding } from "../finding.ts";
import { hasNews } from "../footing.ts";
import type { Direction, Focus, Plan, PlanWeek } from "../plan.ts";
import { isPast, pastWeeks, REPLANNING_RULES } from "../plan-history.ts";
import type { Edited, Editor, Judge } from "./change.ts";
import { differences } from "./difference.ts";
import { judgePlan } from "./judge.ts";
import { type Grip, merged } from "./merge.ts";
import { withWorkouts } from "./places.ts";
import { acceptedIn, repairAll, repairCautions, withCurrentLoads } from "./repairs.ts";
import { repairAgainstAllRules } from "./sound-repairs.ts";
import { onTreadmills } from "./trips.ts";

// Rebuilds the coming weeks of a generated plan from what was really done.

/** Why a plan can only be repaired. */
export type Obstacle = "written" | "over" | "outdated" | "health";

export function obstacleTo(plan: Plan, { situation }: Judge): Obstacle | undefined {
  const { today, goals, athlete } = situation;
  const lastRace = plan.races.at(-1);
  // A cycle may have been rolled on to a plan that the athlete wrote.
  if (plan.directions.every(({ from }) => from > addDays(later(today, plan.startDate), 1))) return "written";
  if (plan.endDate < today || (lastRace && lastRace.date <= today)) return "over";
  const isForOtherGoals = racesKey(goals, today) !== racesKey([...plan.races, ...(plan.racesLeftOut ?? [])], today);
  if (isForOtherGoals || plan.weeks.some(({ start }) => start !== startOfWeek(start, weekStartOf(athlete))))
    return "outdated";
  const health = situation.health.filter(({ resolvedOn }) => resolvedOn === undefined);
  return restrictionsOn(today, restrictionsOf(undefined, { ...situation, health })).length > 0 ? "health" : undefined;
}

const DRAFT_ID = "draft";

/** Lays down the days from `from` on. The plan's workouts before then are kept. */
function laidDown(plan: Plan, from: Day, focus: Focus | undefined, resumes: Plan | undefined, editor: Editor): Plan {
  const { situation, sports, nextId } = editor;
  const kept = plan.workouts.filter((workout) => workout.date < from || isPast(workout, situation));
  const blank: Plan = {
    ...plan,
    startDate: resumes ? plan.startDate : from,
    weeks: pastWeeks(plan, from, weekStartOf(situation.athlete)),
    directions: [],
    workouts: kept,
  };
  // A race that was left out stays out, even once the one that it clashed with is over.
  const goals = situation.goals.filter(({ id }) => !plan.racesLeftOut?.some((race) => race.id === id));
  const judge = { sports, situation: { ...situation, goals } };
  const draft = { plan: blank, assumptions: [], cautions: [], questions: [] };
  return editor.schedule(draft, judge, { nextId, focus, resumes }).plan;
}

/** The plan as the scheduler would lay it down today. With no race, each cycle keeps its days and its focus. */
export function freshPlan(plan: Plan, given: Editor): Plan {
  const { today } = given.situation;
  let count = 0;
  const editor = { ...given, nextId: () => `${DRAFT_ID}${++count}` };
  const isCycles = upcomingRaces(plan.races, today).length === 0;
  const ahead = isCycles ? plan.directions.slice(1).filter(({ from }) => from > addDays(today, 1)) : [];
  const focusOf = (direction: Direction | undefined): Focus | undefined => direction?.focus ?? plan.focus;
  const current = { ...plan, endDate: ahead[0] ? addDays(ahead[0].from, -1) : plan.endDate };
  const first = laidDown(
    plan,
    later(today, plan.startDate),
    focusOf(plan.directions.at(-1 - ahead.length)),
    current,
    editor,
  );
  const whole = ahead.reduce((soFar, cycle) => laidDown(soFar, cycle.from, focusOf(cycle), undefined, editor), first);
  return onTreadmills({ ...whole, footing: first.footing }, editor);
}

/** A direction is measured by the test or race that its days now hold. */
function directionsFor({ directions, workouts }: Plan, fresh: Plan, today: Day): Direction[] {
  const isPlanned = ({ test }: Direction): boolean =>
    !test ||
    test.date < today ||
    workouts.some(({ date, kind }) => date === test.date && ["test", "race"].includes(kind));
  return directions.map((direction, at) => {
    if (isPlanned(direction)) return direction;
    const days = { from: direction.from, to: addDays(directions[at + 1]?.from ?? addDays(fresh.endDate, 1), -1) };
    const heir = fresh.directions.find((one) => one.test && isPlanned(one) && isWithin(one.test.date, days));
    const plain = fresh.directions.find(({ aim, test }) => aim === direction.aim && !test);
    return { ...direction, test: heir?.test, measure: (heir ?? plain ?? direction).measure };
  });
}

const MOST_SETTLING_ROUNDS = 10;

/** Changing a workout can change which run it is matched with, so the plan is judged again as it will be once applied. */
function settled(plan: Plan, accepted: readonly KnownFinding[], judge: Judge): Plan {
  const { sports, situation } = judge;
  let current = plan;
  for (let round = 0; round < MOST_SETTLING_ROUNDS; round++) {
    const applied = { sports, situation: { ...situation, plan: situation.plan && { ...situation.plan, ...current } } };
    const repaired = repairAgainstAllRules(current, current, accepted, applied);
    if (repaired === current) break;
    current = repairAgainstAllRules(repaired, repaired, accepted, judge);
  }
  return current;
}

/** Merges the fresh plan in and repairs the result. The plan comes back untouched when no workout would change. */
export function rebuilt(plan: Plan, fresh: Plan, gripOn: (week: PlanWeek) => Grip, editor: Editor): Required<Edited> {
  const accepted = acceptedIn(plan, editor);
  const loose = merged(plan, fresh, gripOn, editor);
  // Where keeping the old workouts would break a limit, the week as it was rebuilt is better than a trimmed one.
  const broken = addedFindings(accepted, judgePlan(loose, editor)).filter(isBlocking);
  const isBroken = ({ start }: PlanWeek): boolean => broken.some(({ date }) => isWithin(date, weekFrom(start)));
  const tightened = (week: PlanWeek): Grip => (isBroken(week) ? "exact" : gripOn(week));
  const start = broken.length > 0 ? merged(plan, fresh, tightened, editor) : loose;
  const mended = settled(repairAgainstAllRules(start, start, accepted, editor), accepted, editor);
  const cautions = repairCautions(plan, mended, accepted, editor);
  if (differences(plan, mended).length === 0) return { plan, cautions };
  const workouts = mended.workouts.map((one) => (one.id.startsWith(DRAFT_ID) ? { ...one, id: editor.nextId() } : one));
  const directions = directionsFor(mended, fresh, editor.situation.today);
  return { plan: withWorkouts({ ...mended, directions, footing: fresh.footing }, workouts), cautions };
}

/** Fits the rest of the plan to what was really done: a rebuild on news or in place of a large repair, or else a repair. */
export function refit(given: Plan, editor: Editor): Edited {
  const plan = withCurrentLoads(given, editor);
  const { situation } = editor;
  const rebuild = (): Edited => rebuilt(plan, freshPlan(plan, editor), () => "loose", editor);
  const mayRebuild = obstacleTo(plan, editor) === undefined;
  if (mayRebuild && hasNews(plan, editor)) return rebuild();
  const repaired = repairAll(plan, editor);
  const { large_repair_workouts } = situation.rules.numbers(REPLANNING_RULES).replanning;
  return mayRebuild && differences(plan, repaired.plan).length > large_repair_workouts ? rebuild() : repaired;
}
