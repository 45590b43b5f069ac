import { joined, type Message, message } from "../../text/message.ts";
import type { SportName } from "../activity/activity.ts";
import { addDays, type Day } from "../measures/calendar.ts";
import { CLUB_TEMPLATE } from "../plan/commitments.ts";
import type { Plan } from "../plan/plan.ts";
import type { Situation } from "../situation.ts";
import type { Goal } from "./goal.ts";

/** What a tool means when it is given no sport. */
export const DEFAULT_SPORT = "running" satisfies SportName;

/** The sports that a season can be built on. */
export const ENDURANCE_SPORTS = [DEFAULT_SPORT, "cycling", "swimming"] as const satisfies SportName[];
export type EnduranceSport = (typeof ENDURANCE_SPORTS)[number];

export const LATELY_DAYS = 42;

function among(names: readonly SportName[]): EnduranceSport[] {
  return ENDURANCE_SPORTS.filter((sport) => names.includes(sport));
}

function sportsOfGoal({ legs, distanceM, event }: Goal): SportName[] {
  if (legs) return legs.map(({ sport }) => sport);
  return distanceM === undefined && event === undefined ? [] : [DEFAULT_SPORT];
}

/** With nothing else to go by: running, unless they never run and do ride or swim. */
function sportsByHabit({ athlete, activities, plan }: Situation): EnduranceSport[] {
  const { statedRunning, statedTraining, statedFitness } = athlete;
  const isRun = ({ sport }: { sport: SportName }): boolean => sport === DEFAULT_SPORT;
  const saysSo = statedRunning && (statedRunning.weeklyM !== 0 || statedRunning.unbrokenS !== undefined);
  if (saysSo || activities.some(isRun) || plan?.workouts.some(isRun)) return [DEFAULT_SPORT];
  const others = ENDURANCE_SPORTS.filter(
    (name) => statedTraining?.[name] || statedFitness?.[name] || activities.some(({ sport }) => sport === name),
  );
  return others.length > 0 ? others : [DEFAULT_SPORT];
}

/** The sports that an athlete's plans are built on, running first. It is never empty. */
export function trainedSports(situation: Situation): EnduranceSport[] {
  const { goals, today, athlete } = situation;
  const ofGoalsFrom = (day: Day): EnduranceSport[] =>
    among(goals.filter(({ date = today }) => date >= day).flatMap(sportsOfGoal));
  const aimedAt = ofGoalsFrom(today);
  if (aimedAt.length > 0) return aimedAt;
  const days = athlete.availability ?? [];
  const named = among(days.flatMap(({ sports = [] }) => sports));
  if (named.length > 0 && days.every(({ sports }) => sports)) return named;
  // A day that names no sport is open to what they do anyway, and a triathlete is still one after the race.
  const raced = ofGoalsFrom(addDays(today, -LATELY_DAYS));
  return among([...named, ...(raced.length > 0 ? raced : sportsByHabit(situation))]);
}

/** The trained sports, and those that a plan of their own holds other than as a commitment or in place of a run. */
export function sportsInPlay(situation: Situation, plan: Plan | undefined = situation.plan): EnduranceSport[] {
  const { athlete } = situation;
  const own = (plan?.isWritten ? plan.workouts : []).filter(
    ({ sport, kind, template }) =>
      kind !== "cross-training" && template !== CLUB_TEMPLATE && sport !== athlete.crossTraining,
  );
  return among([...trainedSports(situation), ...own.map(({ sport }) => sport)]);
}

/** A ride or a swim. Such sports are planned by time, and their speed says little about the effort. */
export function isByTime(sport: SportName): boolean {
  return sport !== DEFAULT_SPORT && among([sport]).length > 0;
}

export function runsOnly(situation: Situation, plan?: Plan): boolean {
  return sportsInPlay(situation, plan).every((sport) => sport === DEFAULT_SPORT);
}

/** "running, cycling and swimming". It must be given a sport. */
export function sportList(sports: readonly SportName[]): Message {
  const names = sports.map((sport) => message("list.item", { item: { sport } }));
  return joined("and", names.length > 2 ? [joined("comma", names.slice(0, -1)), ...names.slice(-1)] : names);
}
