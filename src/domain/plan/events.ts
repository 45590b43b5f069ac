import { formatClock } from "../../text/format.ts";
import { inEnglish } from "../../text/say.ts";
import type { Performance } from "../activity/activity.ts";
import { legsOf, type Race, ROAD_RACE } from "../athlete/goal.ts";
import { highest } from "../measures/numbers.ts";
import type { EventKind, RaceDemands } from "../ports/event.ts";
import type { Multisport, Sport } from "../ports/sport.ts";
import { invalid, Refusal } from "../refusal.ts";
import type { RuleBook } from "../rules.ts";
import type { Situation } from "../situation.ts";

export function eventsOf(sports: readonly Sport[]): EventKind[] {
  return sports.flatMap(({ events = [] }) => events);
}

/** The sports, with each multisport event listed under the sport that it starts with. */
export function withMultisport(sports: readonly Sport[], multisport: Multisport): Sport[] {
  const events = multisport.events(sports);
  return sports.map((sport) => {
    const started = events.filter((event) => event.legsOf(event.distances.leastM)[0]?.sport === sport.name);
    if (started.length === 0) return sport;
    return {
      ...sport,
      events: [...(sport.events ?? []), ...started],
      ruleShape: { ...sport.ruleShape, ...(started[0] === events[0] && multisport.ruleShape) },
    };
  });
}

/** The kind of event that a goal is. Throws a `Refusal` when no sport registers it. */
export function eventOf({ event = ROAD_RACE }: Pick<Race, "event">, sports: readonly Sport[]): EventKind {
  const events = eventsOf(sports);
  const found = events.find(({ name }) => name === event.toLowerCase());
  if (found) return found;
  throw invalid(
    `Stridebook does not plan for the event ${JSON.stringify(event)}.`,
    `Give one of: ${events.map(({ name }) => name).join(", ")}. Otherwise say so plainly.`,
  );
}

export function demandsOf(race: Race, sports: readonly Sport[], situation: Situation): RaceDemands {
  return eventOf(race, sports).demands(race.distanceM, situation, race.ascentM);
}

/** `argument` names the distance as the caller gave it. */
export function refuseUnplannable(
  distanceM: number,
  { distances }: EventKind,
  argument: string,
  { format }: Situation,
): void {
  if (distanceM >= distances.leastM && distanceM <= distances.mostM) return;
  const given = distanceM < distances.leastM ? `${Math.round(distanceM)}m` : format.distance(distanceM);
  throw invalid(
    `${argument} must be ${distances.text}, and ${given} is outside that.`,
    'Check the unit ("m" is metres, "mi" miles). Otherwise say plainly that Stridebook does not plan for that race, nor for any over several days; without a date, set_goal keeps it as a long-term aim.',
  );
}

/** Why nobody could finish in this time. */
export function whyImpossibleTime(
  event: EventKind,
  { legs, ...performance }: Performance & Pick<Race, "legs">,
  sports: readonly Sport[],
  rules: RuleBook,
): string | undefined {
  const possible = event.possibleTimes?.(legs ?? event.legsOf(performance.distanceM), rules);
  const time = formatClock(performance.durationS);
  if (possible && performance.durationS < possible.fastestS) return `${time} is faster than any record for this race`;
  if (possible && performance.durationS > possible.slowestS) return `${time} is far slower than any last finisher`;
  const [leg, ...others] = event.legsOf(performance.distanceM);
  const why = sports.find(({ name }) => name === leg?.sport)?.whyImpossible?.(performance);
  return why && others.length === 0 ? inEnglish(why) : undefined;
}

/** The steepest mountain races climb about 110 m a kilometre. */
const STEEPEST_RACE_GRADE = 0.125;

export function isTooSteep(ascentM: number, distanceM: number): boolean {
  return ascentM > STEEPEST_RACE_GRADE * distanceM;
}

/** Refuses a climb that this race cannot have. Its longest leg is where the climb lies. */
export function refuseClimb(
  { ascentM, ...race }: Pick<Race, "ascentM" | "distanceM" | "legs">,
  { isLevel, name }: EventKind,
  situation: Situation,
): void {
  if (!ascentM) return;
  if (isLevel) throw invalid(`A ${name} has no climb.`, "Leave climb out.");
  refuseSteepClimb(
    ascentM,
    highest(legsOf(race), (leg) => leg.distanceM),
    situation,
  );
}

function refuseSteepClimb(ascentM: number, distanceM: number, { format }: Situation): void {
  if (!isTooSteep(ascentM, distanceM)) return;
  throw new Refusal(
    "needs_answer",
    `A climb of ${Math.round(ascentM)}m in ${format.distance(distanceM)} is steeper than any such race. Is it in feet?`,
    `If so, give climb: "${Math.round(ascentM)}ft". Otherwise check the climb and the distance.`,
  );
}
