import type { Day } from "../domain/calendar.ts";
import { invalid } from "../domain/edits/places.ts";
import { type Goal, upcomingRaces } from "../domain/goal.ts";
import { stopsRaceTalk } from "../domain/race-talk.ts";
import type { Forecast, RacingCapability, Supposition } from "../domain/racing.ts";
import type { Situation } from "../domain/situation.ts";
import type { Coach } from "./coach.ts";
import { LONGEST_RACE_M, SHORTEST_RACE_M } from "./set-goal.ts";
import { situationOf } from "./situation.ts";

export function racingMethod(coach: Coach): RacingCapability {
  const method = coach.sports[0]?.racing;
  if (!method) throw new Error("The primary sport must offer racing.");
  return method;
}

export function refuseUnraceable(distanceM: number): void {
  if (distanceM >= SHORTEST_RACE_M && distanceM <= LONGEST_RACE_M) return;
  throw invalid(
    `distance must be from ${SHORTEST_RACE_M}m to the marathon.`,
    'Check the unit ("m" is metres, "mi" miles). Otherwise say plainly that Stridebook does not cover that race.',
  );
}

/** Allows for a marathon written as 42km. */
export function isOver(distanceM: number, goal: Goal): boolean {
  return goal.distanceM !== undefined && Math.abs(goal.distanceM / distanceM - 1) < 0.01;
}

export interface RacePrediction {
  situation: Situation;
  /** The next race over this distance, or else a long-term aim at it. */
  goal?: Goal;
  /** Absent while the athlete's health rules out race talk. */
  forecast?: Forecast;
}

/** A forecast from the record or from a what-if. Nothing is saved. */
export function predictRace(coach: Coach, distanceM: number, supposing: Supposition): RacePrediction {
  refuseUnraceable(distanceM);
  const situation = situationOf(coach);
  if (!supposing.results && stopsRaceTalk(situation)) return { situation };
  const { goals, today } = situation;
  const aims = goals.filter(({ date }) => date === undefined);
  const goal = [...upcomingRaces(goals, today), ...aims].find((held) => isOver(distanceM, held));
  const contest = { distanceM, date: goal?.date, targetTimeS: goal?.targetTimeS };
  return { situation, goal, forecast: racingMethod(coach).forecast(contest, situation, supposing) };
}

export interface Setback {
  goal: ReturnType<typeof upcomingRaces>[number];
  /** The forecast on the day that it began. */
  before: Forecast;
  now: Forecast;
}

/** What the days lost since `since` have done to the next main race. */
export function setbackSince(coach: Coach, situation: Situation, since: Day): Setback | undefined {
  const races = upcomingRaces(situation.goals, situation.today);
  const goal = races.find(({ priority }) => priority === "A") ?? races[0];
  if (!goal || stopsRaceTalk(situation)) return undefined;
  const { forecast } = racingMethod(coach);
  const contest = { distanceM: goal.distanceM, date: goal.date, targetTimeS: goal.targetTimeS };
  const then = {
    ...situation,
    today: since,
    activities: situation.activities.filter(({ date }) => date < since),
    health: situation.health.filter((issue) => issue.since < since),
  };
  return { goal, before: forecast(contest, then), now: forecast(contest, situation) };
}
