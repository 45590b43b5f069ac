import { type Goal, isSameRace, ROAD_RACE, TRAIL_RACE, upcomingRaces } from "../../domain/athlete/goal.ts";
import { stopsRaceTalk } from "../../domain/athlete/health/health-guidance.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { eventOf, eventsOf, refuseClimb, refuseUnplannable } from "../../domain/plan/events.ts";
import type { Contest, Forecast, RacingCapability, Supposition } from "../../domain/ports/racing.ts";
import { distanceFor, type RaceDistance, readDistance } from "../../domain/racing/distance.ts";
import { invalid } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Coach } from "../coach.ts";
import { situationOf } from "../situation.ts";

/** How a goal's event is forecast and paced. With no goal, it is a road race. */
export function racingMethod({ sports }: Coach, goal: Pick<Goal, "event"> = {}): RacingCapability {
  const { name, racing } = eventOf(goal, sports);
  if (racing) return racing;
  throw invalid(`Stridebook has no forecast or race plan for the event ${name}.`, "Say so plainly.");
}

/** A race that a tool names by its distance. */
export interface NamedRace extends RaceDistance {
  /** Absent for a race on foot, whose climb and terrain say which kind it is. */
  event?: string | undefined;
}

function isOnFoot({ event }: Pick<Goal, "event">): boolean {
  return event === undefined || event === TRAIL_RACE;
}

export function isOver({ distanceM, event }: NamedRace, goal: Goal): boolean {
  const isSameEvent = event === undefined ? isOnFoot(goal) : event === (goal.event ?? ROAD_RACE);
  return isSameEvent && goal.distanceM !== undefined && isSameRace(goal.distanceM, distanceM);
}

/**
 * What a distance means. With no event it is that of the first of these goals whose own event reads it as its distance,
 * so "half" is a triathlete's half unless they have a half marathon too. Otherwise it is a race on foot.
 */
export function raceNamed(
  { sports }: Coach,
  text: string,
  event: string | undefined,
  goals: readonly Goal[],
): NamedRace {
  const events = eventsOf(sports);
  if (event !== undefined) {
    const kind = eventOf({ event }, sports);
    return { ...readDistance(kind, text, events), event: kind.name };
  }
  const [meant] = goals
    .toSorted((a, b) => Number(isOnFoot(b)) - Number(isOnFoot(a)))
    .flatMap((goal) => {
      const distance = distanceFor(eventOf(goal, sports), text);
      const named = distance && { ...distance, event: isOnFoot(goal) ? undefined : goal.event };
      return named && isOver(named, goal) ? named : [];
    });
  return meant?.event ? meant : readDistance(eventOf({}, sports), text, events);
}

/** Few road races climb more than 10 m a kilometre. */
const TRAIL_FROM_GRADE = 0.01;

/** The event of a race that is no goal. */
export function supposedEvent({ distanceM, ascentM = 0, surface, event }: Contest & NamedRace): Pick<Goal, "event"> {
  if (event !== undefined) return { event };
  return surface || ascentM > distanceM * TRAIL_FROM_GRADE ? { event: TRAIL_RACE } : {};
}

/** Allows for a climb in round figures, or in the other unit. */
export function hasClimbOf(ascentM: number | undefined, goal: Goal): boolean {
  return ascentM === undefined || Math.abs(ascentM - (goal.ascentM ?? 0)) <= ascentM * 0.05;
}

export interface RacePrediction {
  situation: Situation;
  race: NamedRace;
  ascentM?: number | undefined;
  /** The next race over this distance, or else a long-term aim at it. */
  goal?: Goal;
  /** Absent while a health issue rules out race advice. */
  forecast?: Forecast;
}

/** A forecast from the record or from a what-if. Nothing is saved. */
export function predictRace(
  coach: Coach,
  asked: { distance: string; event?: string; ascentM?: number },
  supposing: Supposition,
): RacePrediction {
  const situation = situationOf(coach);
  const { goals, today } = situation;
  const ahead = [...upcomingRaces(goals, today), ...goals.filter(({ date }) => date === undefined)];
  const isRunSupposed = supposing.results !== undefined || supposing.weeklyM !== undefined;
  const race = raceNamed(coach, asked.distance, asked.event, isRunSupposed ? [] : ahead);
  const kind = eventOf(race, coach.sports);
  refuseUnplannable(race.distanceM, kind, "distance", situation);
  refuseClimb({ ...race, ascentM: asked.ascentM }, kind, situation);
  if (!supposing.results && stopsRaceTalk(situation)) return { situation, race };

  const goal = ahead.find(
    (held) =>
      isOver(race, held) &&
      (hasClimbOf(asked.ascentM, held) || (held.event && held.ascentM === undefined && asked.ascentM !== 0)),
  );
  const ascentM = asked.ascentM ?? goal?.ascentM;
  const contest = { ...race, ascentM, date: goal?.date, targetTimeS: goal?.targetTimeS };
  return {
    situation,
    race,
    goal,
    ascentM,
    forecast: racingMethod(coach, goal ?? supposedEvent(contest)).forecast(contest, situation, supposing),
  };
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
  const forecast = goal && eventOf(goal, coach.sports).racing?.forecast;
  if (!goal || !forecast || stopsRaceTalk(situation)) return undefined;
  const then = {
    ...situation,
    today: since,
    activities: situation.activities.filter(({ date }) => date < since),
    health: situation.health.filter((issue) => issue.since < since),
  };
  return { goal, before: forecast(goal, then), now: forecast(goal, situation) };
}
