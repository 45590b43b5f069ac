import { type Day, daysBetween } from "../../../src/domain/measures/calendar.ts";
import { matchingOf } from "../../../src/domain/plan/matching/matching.ts";
import type { Season } from "../../../src/domain/ports/schedule.ts";
import type { Workout } from "../../../src/domain/workout/workout.ts";
import type { Rider } from "./intensity.ts";
import { isLadder, rungAt } from "./ladders.ts";
import { hardTimeOf } from "./profile.ts";

/** A library ride that was planned. One still to come is taken as done. */
interface Ridden {
  date: Day;
  template: string;
  rung: number;
  isDone: boolean;
  isLight: boolean;
}

/** The library rides of the plan before and of the one being made, oldest first. */
export interface RideLog {
  ridden: readonly Ridden[];
  /** The day of the latest hard or long ride. */
  lastTiring(): Day | undefined;
  note(workout: Workout, isDone: boolean, isLight: boolean): void;
  /** True while a ride still counts towards the next step. */
  isFresh(one: Ridden, date: Day): boolean;
  /** The fresh rides of one template, without those of light weeks. */
  recent(template: string, date: Day): Ridden[];
}

export function rideLog({ situation, request, start }: Season, rider: Rider): RideLog {
  const { today } = situation;
  const rule = rider.rules["ride-progression"];
  const ridden: Ridden[] = [];
  let lastTiring: Day | undefined;
  function note(workout: Workout, isDone: boolean, isLight: boolean): void {
    const { date, template, steps } = workout;
    if (workout.quality || workout.kind === "long") lastTiring = date;
    if (!template) return;
    const rung = isLadder(template) ? rungAt(template, hardTimeOf(steps, rider)) : 0;
    ridden.push({ date, template, rung, isDone, isLight });
  }
  const before = request.resumes ?? situation.plan;
  for (const workout of before?.workouts ?? []) {
    const { sport, date } = workout;
    // A new plan replaces what the old one still had to come.
    if (sport !== "cycling" || date >= start || (!request.resumes && date > today)) continue;
    const { state } = matchingOf(situation).outcomeOf(workout);
    const week = before?.weeks.findLast((one) => one.start <= date);
    const isLight = week !== undefined && (week.cutback || week.phase === "taper" || week.phase === "race");
    note(
      workout,
      date >= today ? state !== "skipped" && state !== "partial" : state === "done" || state === "reported",
      isLight,
    );
  }

  const isFresh = (one: Ridden, date: Day): boolean => daysBetween(one.date, date) <= rule.kept_days;
  const recent = (template: string, date: Day): Ridden[] =>
    ridden.filter((one) => one.template === template && !one.isLight && isFresh(one, date));

  return { ridden, lastTiring: () => lastTiring, note, isFresh, recent };
}
