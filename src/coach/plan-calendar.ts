import { createHash } from "node:crypto";
import { isSetByTime } from "../domain/fitness.ts";
import type { Race } from "../domain/goal.ts";
import { speaksOfHealth } from "../domain/health-privacy.ts";
import { allDayCalendar, type DayEvent } from "../domain/ics.ts";
import { asTheAthleteReads } from "../domain/language.ts";
import type { Plan } from "../domain/plan.ts";
import type { Situation } from "../domain/situation.ts";
import { planAsRead } from "../domain/wording.ts";
import type { Workout } from "../domain/workout.ts";
import type { Coach } from "./coach.ts";
import { prepared } from "./delivery/watch-workouts.ts";
import { situationOf } from "./situation.ts";
import { cardOf } from "./week-views.ts";

const PRODUCT = "//Stridebook//Plan//EN";

function workoutEvent(coach: Coach, situation: Situation, plan: Plan, workout: Workout): DayEvent {
  const { format } = situation;
  const { name, text, note = "" } = prepared(coach, situation, plan, workout).workout;
  // A distance is a guess unless the athlete's paces are known.
  const isByDistance = workout.distanceM !== undefined && !isSetByTime(workout.fitness ?? plan.fitness);
  const distanceM = workout.kind === "race" || isByDistance ? workout.distanceM : undefined;
  const { targets } = cardOf(coach, situation, plan, workout);
  const remarks = [targets.join(" · "), ...note.split("\n")].filter((line) => !speaksOfHealth(line, situation));
  return {
    id: workout.id,
    date: workout.date,
    title: `${name} · ${distanceM ? format.distance(distanceM) : format.duration(workout.durationS)}`,
    description: [text, ...remarks].filter(Boolean).join("\n\n"),
  };
}

function raceEvent({ id, date, name, distanceM }: Race, situation: Situation): DayEvent {
  const distance = situation.format.raceDistance(distanceM);
  return { id, date, title: speaksOfHealth(name, situation) ? distance : `${name} · ${distance}`, description: "" };
}

/**
 * The whole current plan as all-day events, and an empty calendar when there is none. Others may see a calendar, so
 * it says nothing of health or absences. `known` saves reading the store again.
 */
export function planCalendar(coach: Coach, known: Situation = situationOf(coach)): string {
  const situation = asTheAthleteReads(known);
  if (!situation.plan) return allDayCalendar(PRODUCT, []);
  const plan = planAsRead(situation.plan, coach.sports, situation);
  // Keeps two athletes' events apart in one calendar, and survives a restore on another machine.
  const owner = createHash("sha256").update(`${coach.store.plans.history()[0]?.appliedAt}`).digest("hex").slice(0, 10);
  const unplanned = plan.races.filter(({ id }) => !plan.workouts.some(({ raceId }) => raceId === id));
  const events = [
    ...plan.workouts.map((workout) => workoutEvent(coach, situation, plan, workout)),
    ...unplanned.map((race) => raceEvent(race, situation)),
  ].map((event) => ({ ...event, id: `${event.id}-${owner}@stridebook` }));
  return allDayCalendar(PRODUCT, events, { sequence: plan.version, stamp: new Date(plan.appliedAt) });
}
