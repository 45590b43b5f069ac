import { createHash } from "node:crypto";
import { isSetByTime } from "../../domain/athlete/fitness.ts";
import type { Race } from "../../domain/athlete/goal.ts";
import type { Plan } from "../../domain/plan/plan.ts";
import { asTheAthleteReads, type Situation } from "../../domain/situation.ts";
import { printStepDistance } from "../../domain/workout/watch/watch-text.ts";
import { swimUnit } from "../../domain/workout/watch/watch-workout.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import { allDayCalendar, type DayEvent } from "../../text/ics.ts";
import { goalDistance } from "../../text/race-text.ts";
import type { Coach } from "../coach.ts";
import { situationOf } from "../situation.ts";
import { prepared } from "./watch-workouts.ts";

const PRODUCT = "//Stridebook//Plan//EN";

function workoutEvent(coach: Coach, situation: Situation, plan: Plan, workout: Workout): DayEvent {
  const { format } = situation;
  const { workout: shown, targets } = prepared(coach, situation, plan, workout);
  const { name, text, note = "" } = shown;
  // A distance is a guess unless the athlete's paces are known.
  const isByDistance = workout.distanceM !== undefined && !isSetByTime(workout.fitness ?? plan.fitness[workout.sport]);
  const distanceM = workout.kind === "race" || isByDistance ? workout.distanceM : undefined;
  const distance = (lengthM: number): string =>
    swimUnit(shown) ? printStepDistance(lengthM, format.units, shown) : format.distance(lengthM);
  const remarks = [targets.join(" · "), ...note.split("\n")];
  return {
    id: workout.id,
    date: workout.date,
    title: `${name} · ${distanceM ? distance(distanceM) : format.duration(workout.durationS)}`,
    description: [text, ...remarks].filter(Boolean).join("\n\n"),
  };
}

function raceEvent(race: Race, situation: Situation): DayEvent {
  const { id, date, name } = race;
  const distance = goalDistance(race, situation.format);
  return { id, date, title: `${name} · ${distance}`, description: "" };
}

/**
 * The whole current plan as all-day events, and an empty calendar when there is none. Others may see a calendar, so
 * it holds only generated text, race names and what was published. `known` saves reading the store again.
 */
export function planCalendar(coach: Coach, known: Situation = situationOf(coach)): string {
  const situation = asTheAthleteReads(known);
  const { plan } = situation;
  if (!plan) return allDayCalendar(PRODUCT, []);
  // Keeps two athletes' events apart in one calendar, and survives a restore on another machine.
  const owner = createHash("sha256").update(`${coach.store.plans.history()[0]?.appliedAt}`).digest("hex").slice(0, 10);
  const unplanned = plan.races.filter(({ id }) => !plan.workouts.some(({ raceId }) => raceId === id));
  const events = [
    ...plan.workouts.map((workout) => workoutEvent(coach, situation, plan, workout)),
    ...unplanned.map((race) => raceEvent(race, situation)),
  ].map((event) => ({ ...event, id: `${event.id}-${owner}@stridebook` }));
  return allDayCalendar(PRODUCT, events, { sequence: plan.version, stamp: new Date(plan.appliedAt) });
}
