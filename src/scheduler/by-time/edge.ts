import { weekStartOf } from "../../domain/athlete/athlete.ts";
import { daysBefore, daysBetween, startOfWeek } from "../../domain/measures/calendar.ts";
import { stillToDo } from "../../domain/plan/by-time/history.ts";
import { CLUB_TEMPLATE } from "../../domain/plan/commitments.ts";
import { judgePlan } from "../../domain/plan/edits/judge.ts";
import { isBlocking } from "../../domain/plan/finding.ts";
import type { Plan } from "../../domain/plan/plan.ts";
import { datedIn } from "../../domain/review/record.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import type { BlockAims, SportAim } from "./aims.ts";
import { isOpenToHard } from "./hard-days.ts";
import { roomOf } from "./room.ts";
import type { TimePlanner } from "./state.ts";
import { NOTCH_S } from "./state.ts";

// Keeps something brisk in the taper. It looks at the repaired plan, since repairs can ease what was meant to give it.

/** A workout may grow by this much to hold its brisk minutes, where the limits allow. */
const MOST_ADDED_S = 3 * NOTCH_S;
/** The brisk workout is best about this many days out. */
const BEST_DAYS_OUT = 5;

/** What could stand in an easy workout's place, the least change first. */
function* briskFor(workout: Workout, aim: SportAim, planner: TimePlanner): Generator<Workout> {
  const { id, date, brick, durationS } = workout;
  const room = roomOf(aim, startOfWeek(date, weekStartOf(planner.situation.athlete)), planner);
  if (!isOpenToHard({ date, aim, limits: planner.limitsOn(date) }, "quality", room, planner)) return;
  for (const addedS of [0, MOST_ADDED_S]) {
    for (const purpose of ["quality", "sharpener"] as const) {
      const slot = {
        date,
        purpose,
        durationS: durationS + addedS,
        phase: "taper",
        isLight: true,
        goal: aim.leg,
      } as const;
      const brisk = planner.fillerOf(aim.sport)?.workoutFor(slot);
      if (brisk?.quality) yield { ...brisk, id, date, priority: "key", ...(brick && { brick }) };
    }
  }
}

/** A plan that has had hard workouts gets one in the days before its race, if one breaks no limit. */
export function withEdge(plan: Plan, { race, sports }: BlockAims, planner: TimePlanner): Plan {
  if (!race) return plan;
  const { edge_to_days, edge_from_days } = planner.rules["time-taper"];
  const { today } = planner.situation;
  const days = daysBefore(race.date, edge_to_days, edge_from_days);
  const coming = stillToDo(plan, planner.situation).filter(({ raceId }) => !raceId);
  const hard = [
    ...planner.log.between({ from: plan.startDate, to: today }).filter(({ date, isRace }) => date < today && !isRace),
    ...coming,
  ].filter(({ quality }) => quality);
  if (datedIn(hard, days).length > 0 || hard.every(({ date }) => date > days.from)) return plan;

  const limitCount = (one: Plan): number => judgePlan(one, planner).filter(isBlocking).length;
  const allowed = limitCount(plan);
  // A long workout, open water and a brick's second leg have their own job, and come last.
  const costOf = ({ date, kind, template }: Workout): number =>
    Math.abs(daysBetween(date, race.date) - BEST_DAYS_OUT) +
    (kind === "easy" && template !== "brick" ? 0 : edge_to_days);
  const easy = datedIn(coming, days).filter(
    ({ date, template }) => date >= planner.calendar.start && template !== CLUB_TEMPLATE,
  );
  for (const workout of easy.toSorted((a, b) => costOf(a) - costOf(b))) {
    const aim = sports.find(({ sport }) => sport === workout.sport);
    for (const brisk of aim ? briskFor(workout, aim, planner) : []) {
      const sharpened = { ...plan, workouts: plan.workouts.map((one) => (one === workout ? brisk : one)) };
      if (limitCount(sharpened) <= allowed) return sharpened;
    }
  }
  return plan;
}
