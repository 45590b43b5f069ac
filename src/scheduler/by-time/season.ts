import type { Race } from "../../domain/athlete/goal.ts";
import type { Restriction } from "../../domain/athlete/health/restriction.ts";
import { restrictionsFor } from "../../domain/athlete/health/restriction.ts";
import type { Day, DayRange } from "../../domain/measures/calendar.ts";
import { addDays, daysBetween } from "../../domain/measures/calendar.ts";
import { range } from "../../domain/measures/numbers.ts";
import { racesToRecoverFrom } from "../../domain/plan/by-time/check-races.ts";
import { pastTraining, stillToDo } from "../../domain/plan/by-time/history.ts";
import type { TimedGoal } from "../../domain/plan/by-time/needs.ts";
import { sizesBySport, timedGoalOf, timedGoals } from "../../domain/plan/by-time/needs.ts";
import { TIME_RULES } from "../../domain/plan/by-time/rules.ts";
import { loggedAs } from "../../domain/plan/by-time/time-log.ts";
import type { Judge } from "../../domain/plan/edits/change.ts";
import { demandsOf, eventOf } from "../../domain/plan/events.ts";
import type { Plan, PlanDraft, PlanWeek } from "../../domain/plan/plan.ts";
import { ambitionOf } from "../../domain/plan/plan.ts";
import { CYCLE_DAYS } from "../../domain/plan/season-rules.ts";
import type { DatedDemands, ScheduledWeek } from "../../domain/ports/schedule.ts";
import { datedIn } from "../../domain/review/record.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import { limitsOn } from "../day-limits.ts";
import { dayNumber } from "../layout.ts";
import { weekScheduler } from "../phases.ts";
import type { Calendar, Recovering } from "../season.ts";
import type { BlockAims } from "./aims.ts";
import { aimsOf } from "./aims.ts";
import { SATURDAY } from "./days.ts";
import { withEdge } from "./edge.ts";
import { blockFiller } from "./fill-week.ts";
import { directionFrom, previewOf, TELLING_DAY } from "./preview.ts";
import type { TimePlanner } from "./state.ts";
import { upkeepIn } from "./upkeep.ts";
import { weekSizer } from "./week-size.ts";

/** The side of a season that is sized by time: the blocks that lead to a ride, a swim or a race in several sports. */
export interface TimedSeason {
  holds(weekStart: Day): boolean;
  /** Takes note of the races that other planners entered, and gives the legs of the rest. */
  enter(entered: readonly Workout[]): Workout[];
  racesIn(days: DayRange): DatedDemands[];
  /** Undefined for a week that is another planner's to fill. */
  week(start: Day): { scheduled: ScheduledWeek; workouts: Workout[] } | undefined;
  /** Takes note of a week that another planner filled, and gives what keeps the other sports up beside it. */
  beside(start: Day, placed: readonly Workout[]): Workout[];
  finish(draft: PlanDraft, weeks: readonly PlanWeek[]): PlanDraft;
  /** The repaired plan, with something brisk in each taper. */
  sharpened(plan: Plan): Plan;
}

/** The second week before any goal race is lighter, so its last long workout is already in the taper. */
const LEAST_TAPER_DAYS = 8;

function entriesOf(race: Race, plan: Plan, { request }: Calendar, { sports, situation }: Judge): Workout[] {
  const { id: raceId, name, date } = race;
  const entries = eventOf(race, sports).entries?.(race, plan.fitness, situation) ?? [];
  return entries.map((entry) => ({ ...entry, id: request.nextId(), date, priority: "key", name, raceId }));
}

function plannerOf(plan: Plan, calendar: Calendar, recovering: readonly Recovering[], judge: Judge): TimePlanner {
  const { sports, situation } = judge;
  const sizes = sizesBySport(judge);
  const log = pastTraining(plan, [...sizes.keys()], situation);
  for (const workout of stillToDo(plan, situation)) if (sizes.has(workout.sport)) log.add(loggedAs(workout));
  const fillers = new Map(sports.flatMap(({ name, slots }) => (slots ? [[name, slots(plan, calendar)] as const] : [])));
  const binding = new Map([...sizes.keys()].map((sport) => [sport, restrictionsFor(sport, calendar.restrictions)]));
  return {
    ...judge,
    calendar,
    plan,
    log,
    sizes,
    rules: situation.rules.numbers(TIME_RULES),
    ambition: ambitionOf(plan, situation.athlete),
    givenWay: [],
    restrictionsIn: (sport) => binding.get(sport) ?? [],
    fillerOf: (sport) => fillers.get(sport),
    limitsOn: (day) => limitsOn(day, recovering, calendar),
    record(workout) {
      if (sizes.has(workout.sport)) log.add(loggedAs(workout));
      fillers.get(workout.sport)?.placed(workout);
    },
  };
}

/** Only what stops every sport puts a block off. */
function bindingAll({ sports }: TimedGoal, planner: TimePlanner): Restriction[] {
  const [first = [], ...others] = sports.map(({ sport }) => planner.restrictionsIn(sport));
  const isSame = (a: Restriction, b: Restriction): boolean =>
    a.from === b.from && a.rule === b.rule && (a.maxTimeS === 0) === (b.maxTimeS === 0) && a.noGrowth === b.noGrowth;
  return first.filter((one) => others.every((own) => own.some((other) => isSame(one, other))));
}

interface Block {
  aims: BlockAims;
  fill: ReturnType<typeof blockFiller>;
  schedule(start: Day): ScheduledWeek;
}

function blockOf(goal: TimedGoal, aims: BlockAims, recovering: Recovering, planner: TimePlanner): Block {
  const given = planner.calendar;
  const calendar: Calendar = {
    ...given,
    restrictions: bindingAll(goal, planner),
    demandsOf: (race) => ({
      ...given.demandsOf(race),
      taperDays: Math.max(LEAST_TAPER_DAYS, given.demandsOf(race).taperDays),
    }),
  };
  const cyclePhase = given.request.focus === "threshold" || given.request.focus === "speed" ? "build" : "base";
  const saturdayOf = (start: Day): Day => addDays(start, (SATURDAY - dayNumber(start) + 7) % 7);
  const lead = { cyclePhase, holdIn: () => undefined, longDayIn: saturdayOf } as const;
  return { aims, fill: blockFiller(aims, planner), schedule: weekScheduler(lead, [recovering], calendar) };
}

/** Undefined for a season with no such block or race. `plan` holds the workouts that are kept. */
export function timedSeason(plan: Plan, given: Calendar, judge: Judge): TimedSeason | undefined {
  const { sports, situation } = judge;
  const goalOn = timedGoals(given.races, judge);
  const raceGoals = given.races.flatMap((race) => timedGoalOf(race, judge) ?? []);
  if (raceGoals.length === 0 && !goalOn(given.start)) return undefined;
  const demanding = racesToRecoverFrom(given.races, situation).map((race) => ({
    date: race.date,
    demands: demandsOf(race, sports, situation),
  }));
  const recovering: Recovering = { racesIn: (days) => datedIn(demanding, days) };
  const planner = plannerOf(plan, given, [recovering], judge);
  const races = raceGoals.flatMap(({ race }) =>
    race && race.date >= given.start ? entriesOf(race, plan, given, judge) : [],
  );
  for (const entry of races) planner.record(entry);
  const raceAims = raceGoals.map((goal) => aimsOf(goal, races, planner));
  const sizeWeek = weekSizer(planner);
  const blocks = new Map<TimedGoal, Block>();
  const aimsFor = (goal: TimedGoal): BlockAims =>
    raceAims.find(({ race }) => race === goal.race) ?? aimsOf(goal, races, planner);

  return {
    holds: (start) => goalOn(start) !== undefined,
    enter(entered) {
      const left = given.races.filter(
        ({ id, date }) => date >= given.start && ![...races, ...entered].some(({ raceId }) => raceId === id),
      );
      const others = left.flatMap((race) => entriesOf(race, plan, given, judge));
      for (const entry of [...entered, ...others]) planner.record(entry);
      return [...races, ...others];
    },
    racesIn: recovering.racesIn,
    week(start) {
      const goal = goalOn(start);
      if (!goal) return undefined;
      const block = blocks.get(goal) ?? blockOf(goal, aimsFor(goal), recovering, planner);
      blocks.set(goal, block);
      const scheduled = block.schedule(start);
      return { scheduled, workouts: block.fill(scheduled, sizeWeek(scheduled, block.aims)) };
    },
    beside(start, placed) {
      for (const workout of placed) planner.record(workout);
      return upkeepIn(start, placed, raceAims, planner);
    },
    sharpened: (repaired) => [...blocks.values()].reduce((soFar, { aims }) => withEdge(soFar, aims, planner), repaired),
    finish(draft, weeks) {
      const said = previewOf(
        [...blocks.values()].map(({ aims }) => aims),
        planner,
      );
      const count = Math.max(1, Math.round((daysBetween(given.start, given.end) + 1) / CYCLE_DAYS));
      const directions = range(count).flatMap((cycle) => {
        const from = addDays(given.start, cycle * CYCLE_DAYS);
        return goalOn(addDays(from, TELLING_DAY))
          ? directionFrom(from, weeks)
          : (draft.plan.directions[cycle] ?? directionFrom(from, weeks));
      });
      return {
        plan: { ...draft.plan, directions },
        assumptions: [...new Set([...draft.assumptions, ...said.assumptions])],
        cautions: [...draft.cautions, ...said.cautions],
        questions: [...new Set([...draft.questions, ...said.questions])],
      };
    },
  };
}
