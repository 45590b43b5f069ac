// Running's planner cannot call another plug-in, so it marks its cross-training, and that sport writes it here.
import { fitnessIn } from "../../athlete/fitness.ts";
import { isByTime } from "../../athlete/trained-sports.ts";
import { addDays, type Day } from "../../measures/calendar.ts";
import { highest } from "../../measures/numbers.ts";
import { MINUTE_S } from "../../measures/units.ts";
import type { Season } from "../../ports/schedule.ts";
import type { Prescription, Workout } from "../../workout/workout.ts";
import { CLUB_TEMPLATE } from "../commitments.ts";
import type { Plan } from "../plan.ts";
import { isPast } from "../plan-history.ts";
import { withPrescription } from "../repairer.ts";
import type { Judge } from "./change.ts";

/** Shoulders that are new to it take less than legs do. A convention. */
const USUAL_POOL_S = 45 * MINUTE_S;
const LATELY_DAYS = 28;

/** The sport's own workout for the same purpose. It keeps its kind, by which it is known as a stand-in. */
export function writtenOut(marked: Prescription, date: Day, plan: Plan, { sports, situation }: Judge): Prescription {
  const { standsFor: purpose, ...plain } = marked;
  const slots = sports.find(({ name }) => name === plain.sport)?.slots;
  if (!purpose || !slots) return plain;
  const season: Season = {
    situation,
    request: { nextId: () => "", resumes: plan },
    start: date,
    end: date,
    races: [],
    restrictions: [],
    isMaster: false,
    isSenior: false,
  };
  const filler = slots(plan, season);
  const within = (durationS: number): Prescription | undefined =>
    filler.workoutFor({ date, purpose, durationS, phase: "base", isLight: false });
  const longestS = highest(situation.activities, (one) =>
    one.sport === plain.sport && one.date >= addDays(situation.today, -LATELY_DAYS) ? one.durationS : 0,
  );
  const whole = within(plain.durationS);
  const own = whole?.pool ? within(Math.min(plain.durationS, Math.max(USUAL_POOL_S, longestS))) : whole;
  return own ? { ...own, kind: plain.kind } : plain;
}

/** The plan with its cross-training written out, and its commitments at its own fitness. */
export function inTheirSports(plan: Plan, judge: Judge): Plan {
  const { sports, situation } = judge;
  function own(workout: Workout): Workout {
    const { sport, date, template, quality, standsFor } = workout;
    if (standsFor) return withPrescription(workout, writtenOut(workout, date, plan, judge));
    if (template !== CLUB_TEMPLATE || !isByTime(sport) || isPast(workout, situation)) return workout;
    const estimate = sports
      .find(({ name }) => name === sport)
      ?.workouts?.reestimate(workout, fitnessIn(plan, sport), situation);
    return { ...workout, ...estimate, template, quality };
  }
  return { ...plan, workouts: plan.workouts.map(own) };
}
