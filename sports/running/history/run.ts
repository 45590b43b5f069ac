import type { Activity } from "../../../src/domain/activity.ts";
import type { Day } from "../../../src/domain/calendar.ts";
import { sum } from "../../../src/domain/numbers.ts";
import { MINUTE_S } from "../../../src/domain/units.ts";
import { isUntimed } from "../../../src/domain/untimed.ts";
import type { Workout } from "../../../src/domain/workout.ts";
import type { Pacing } from "../fitness/pacing.ts";
import { type Profile, profileOf } from "../workouts/profile.ts";

/** One run as the rules see it, whether it was done or is still to do. */
export interface Run {
  date: Day;
  distanceM: number;
  durationS: number;
  race: boolean;
  quality: boolean;
  /** Time at marathon pace or faster. */
  hardS: number;
  /** Time spent running, and its longest stretch without a walk. */
  runningS: number;
  unbrokenS: number;
}

export interface PlannedRun extends Run {
  workout: Workout;
  profile: Profile;
}

export function isPlanned(run: Run): run is PlannedRun {
  return "workout" in run;
}

const WARM_UP_WALK_S = 5 * MINUTE_S;

/** Walking before or after a run, beyond a warm-up, is a walk and no part of the run's distance. */
function walkAroundM({ legs }: Profile): number {
  return sum(legs.length > 1 ? [legs[0], legs.at(-1)] : [], (leg) =>
    leg?.step.role === "walk" ? leg.distanceM * Math.max(0, 1 - WARM_UP_WALK_S / leg.durationS) : 0,
  );
}

function runFrom(workout: Workout, profile: Profile): Run {
  const { hardS, runningS, unbrokenS } = profile;
  const { date, durationS, quality, kind } = workout;
  const distanceM = Math.max(0, (workout.distanceM ?? 0) - walkAroundM(profile));
  return { date, distanceM, durationS, race: kind === "race", quality, hardS, runningS, unbrokenS };
}

export function plannedRun(workout: Workout, pacing: Pacing): PlannedRun {
  const profile = profileOf(workout.steps, pacing);
  return { ...runFrom(workout, profile), workout, profile };
}

/** A past workout on a day with no record, taken as done. */
export function presumedRun(workout: Workout, pacing: Pacing): Run {
  return runFrom(workout, profileOf(workout.steps, pacing));
}

const SHORTEST_HARD_RUN_S = 15 * MINUTE_S;

/** A summary cannot show repetitions or walk breaks, so those are read from the workout that was planned for it. */
export function doneRun(activity: Activity, planned: Workout | undefined, pacing: Pacing): Run {
  const { date } = activity;
  const asPlanned = planned && presumedRun(planned, pacing);
  const guessedMPerS = asPlanned ? asPlanned.distanceM / asPlanned.durationS : pacing.mPerS.E;
  const distanceM = activity.distanceM ?? activity.durationS * guessedMPerS;
  const isTimed = !isUntimed(activity);
  const durationS = isTimed ? activity.durationS : distanceM / guessedMPerS;
  const race = activity.race === true;
  // Halfway to threshold, because many athletes' ordinary runs reach a volume-corrected marathon pace.
  const hardMPerS = (pacing.mPerS.M + pacing.mPerS.T) / 2;
  const ranHard =
    race || (isTimed && pacing.measured && durationS >= SHORTEST_HARD_RUN_S && distanceM / durationS >= hardMPerS);
  const walked = asPlanned && planned.kind === "run-walk";
  return {
    date,
    distanceM,
    durationS,
    race,
    quality: ranHard || (asPlanned?.quality ?? false),
    hardS: ranHard ? durationS : Math.min(durationS, asPlanned?.hardS ?? 0),
    runningS: walked ? Math.min(durationS, asPlanned.runningS) : durationS,
    unbrokenS: walked ? Math.min(durationS, asPlanned.unbrokenS) : durationS,
  };
}
