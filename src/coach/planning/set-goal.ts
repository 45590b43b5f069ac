import { known } from "../../domain/activity/merging/merge-facts.ts";
import { type Goal, isSameRace, type Leg, legsOf, type Priority, ROAD_RACE } from "../../domain/athlete/goal.ts";
import { type Day, daysBetween } from "../../domain/measures/calendar.ts";
import { MINUTE_S } from "../../domain/measures/units.ts";
import { eventOf, eventsOf, refuseClimb, refuseUnplannable, whyImpossibleTime } from "../../domain/plan/events.ts";
import type { EventKind } from "../../domain/ports/event.ts";
import { distanceFor, plainDistance, type RaceDistance, readDistance } from "../../domain/racing/distance.ts";
import { invalid, Refusal } from "../../domain/refusal.ts";
import type { RuleBook } from "../../domain/rules.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Unsaved } from "../../store/rows.ts";
import { message } from "../../text/message.ts";
import type { Coach } from "../coach.ts";
import { situationOf } from "../situation.ts";

export const FURTHEST_RACE_DAYS = 731;

export interface GoalChange {
  id?: string;
  name?: string;
  date?: Day;
  /** As it was given, since the event decides what "half" means. */
  distance?: string;
  event?: string;
  ascentM?: number;
  priority?: Priority;
  targetTimeS?: number;
  remove?: boolean;
}

type Wanted = Omit<GoalChange, "distance"> & Partial<RaceDistance>;

interface GoalResult {
  goal: Goal;
  outcome: "added" | "updated" | "removed";
  situation: Situation;
}

function isNamed(goal: Goal, name: string | undefined): boolean {
  return goal.name.toLowerCase() === name?.toLowerCase();
}

function goalMeant({ goals }: Situation, { id, name, remove }: GoalChange): Goal | undefined {
  const goal = goals.find((held) => (id === undefined ? isNamed(held, name) : held.id === id));
  if (goal || (id === undefined && !remove)) return goal;
  const held = goals.map((other) => `${other.id} (${other.name})`).join(", ");
  throw new Refusal(
    "not_found",
    `There is no goal ${JSON.stringify(id ?? name ?? "")}.`,
    held ? `Give the id of one of these: ${held}.` : "No goal is set. To add one, give its name and no id.",
  );
}

function checkRaceDay(date: Day, { today }: Situation): void {
  if (date < today) {
    throw invalid(
      message("profile.race-past", { day: { day: date }, today: { day: today } }),
      "Check the year. A race already run goes to log_activity with race: true.",
    );
  }
  if (daysBetween(today, date) > FURTHEST_RACE_DAYS) {
    throw invalid(
      message("profile.race-far", { date }),
      "Check the year, or leave date out to keep it as a long-term aim.",
    );
  }
}

/** The last finishers of a mountain race average about 3 km/h. */
const STROLL_M_PER_S = 0.7;
/** No race shorter than this takes hours. */
const HOURS_FROM_M = 1500;

/** Runners say "3:30" for a marathon. Read as minutes that is impossible, so hours are the only reading left. */
export function targetMeant(
  targetTimeS: number,
  { distanceM = 0, legs }: Partial<RaceDistance>,
  event: EventKind,
  rules: RuleBook,
): number {
  const asHoursS = targetTimeS * MINUTE_S;
  const possible = legs && event.possibleTimes?.(legs, rules);
  if (possible) return asHoursS <= possible.slowestS ? asHoursS : targetTimeS;
  return distanceM >= HOURS_FROM_M && distanceM / asHoursS >= STROLL_M_PER_S ? asHoursS : targetTimeS;
}

function checkTarget(
  coach: Coach,
  event: EventKind,
  { distanceM, legs }: Wanted,
  durationS: number,
  rules: RuleBook,
): void {
  if (distanceM === undefined)
    throw invalid(message("profile.target-no-distance"), 'Add distance, such as "10km" or "half".');
  const why =
    durationS > 0 ? whyImpossibleTime(event, { distanceM, legs, durationS }, coach.sports, rules) : "It is zero";
  if (why === undefined) return;
  throw invalid(
    message("profile.target-impossible", { why: why.replace(/\.?$/, ".") }),
    'Give a target_time for this distance. "1:38" is minutes and seconds; hours are "1:38:00".',
  );
}

function checkedGoal(coach: Coach, situation: Situation, wanted: Wanted): Unsaved<Goal> {
  const { name, date, distanceM, priority, targetTimeS, ascentM, legs, size } = wanted;
  if (name === undefined) throw invalid("A new goal needs a name.", "Add name, or give the id of a goal to change.");
  const event = eventOf(wanted, coach.sports);
  const named = known({ event: event.name === ROAD_RACE ? undefined : event.name, legs, size, ascentM });
  if (distanceM) refuseClimb({ ascentM, distanceM, legs }, event, situation);
  if (distanceM === 0) throw invalid("distance is zero.", 'Give a distance such as "10km" or "half".');
  if (targetTimeS !== undefined) checkTarget(coach, event, wanted, targetTimeS, situation.rules);
  if (date === undefined) return { name, ...named, ...known({ distanceM, targetTimeS }) };

  if (distanceM === undefined) {
    throw invalid(
      message("profile.race-no-distance"),
      'Add distance, such as "10km" or "half". A long-term aim has no date.',
    );
  }
  refuseUnplannable(distanceM, event, "distance", situation);
  return { name, date, distanceM, priority: priority ?? "A", ...named, ...known({ targetTimeS }) };
}

function refuseTwin({ goals }: Situation, goal: Unsaved<Goal>, id: string | undefined): void {
  const twin = goals.find(
    (other) => other.id !== id && (isNamed(other, goal.name) || (goal.date !== undefined && other.date === goal.date)),
  );
  if (!twin) return;
  throw invalid(
    message("profile.goal-twin", { id: twin.id, name: twin.name, what: isNamed(twin, goal.name) ? "name" : "date" }),
    `To change that goal, give id: "${twin.id}". To drop it, add remove: true.`,
  );
}

const NO_DISTANCE = { distanceM: undefined, legs: undefined, size: undefined };

/** The distance that was given, or else the held one as the event now reads it. */
function distanceMeant(
  { sports }: Coach,
  change: GoalChange,
  held: Goal | undefined,
  event: EventKind,
): Partial<RaceDistance> {
  if (change.distance !== undefined) return readDistance(event, change.distance, eventsOf(sports));
  if ("distance" in change || held?.distanceM === undefined) return NO_DISTANCE;
  const { distanceM, legs, size } = held;
  const plain = plainDistance(event, distanceM);
  if (eventOf(held, sports) === event) return { distanceM, legs: legs ?? plain.legs, size };
  if (!legs?.[1] && !plain.legs?.[1]) return plain;
  // A sprint triathlon can become a sprint duathlon, but a half is no half marathon.
  const alike = size && plain.legs?.[1] && distanceFor(event, size);
  if (alike) return alike;
  throw invalid(
    `The distance of goal ${held.id} does not carry over to the event ${event.name}.`,
    `Give distance too: ${event.wording?.allowed ?? 'such as "10km" or "half"'}.`,
  );
}

function isOtherRace(held: Goal | undefined, { distanceM, legs }: Partial<RaceDistance>): boolean {
  if (!held?.distanceM || !distanceM) return false;
  const sportsOf = (own: Leg[] | undefined): string =>
    legsOf({ legs: own, distanceM })
      .map(({ sport }) => sport)
      .join();
  return !isSameRace(held.distanceM, distanceM) || sportsOf(held.legs) !== sportsOf(legs);
}

/** Adds a goal, or changes or removes the one with this id or name. Fields that are not given stay. */
export function setGoal(coach: Coach, change: GoalChange): GoalResult {
  const { goals } = coach.store;
  return coach.store.transaction((): GoalResult => {
    const situation = situationOf(coach);
    const held = goalMeant(situation, change);
    if (held && change.remove) {
      goals.remove(held.id);
      return { goal: held, outcome: "removed", situation };
    }
    if (change.date !== undefined) checkRaceDay(change.date, situation);
    const asked = { ...(held && known(held)), ...change };
    const event = eventOf(asked, coach.sports);
    const wanted: Wanted = { ...asked, ...distanceMeant(coach, change, held, event) };
    // A target and a climb belong to their distance.
    if (isOtherRace(held, wanted)) [wanted.targetTimeS, wanted.ascentM] = [change.targetTimeS, change.ascentM];
    if (change.targetTimeS) wanted.targetTimeS = targetMeant(change.targetTimeS, wanted, event, situation.rules);
    const goal = checkedGoal(coach, situation, wanted);
    refuseTwin(situation, goal, held?.id);
    if (!held) return { goal: goals.add(goal), outcome: "added", situation };
    goals.replace({ ...goal, id: held.id });
    return { goal: { ...goal, id: held.id }, outcome: "updated", situation };
  });
}
