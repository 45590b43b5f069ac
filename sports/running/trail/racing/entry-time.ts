import { TRAIL_RACE, upcomingRaces } from "../../../../src/domain/athlete/goal.ts";
import type { Situation } from "../../../../src/domain/situation.ts";
import type { Prescription } from "../../../../src/domain/workout/workout.ts";
import { isByEffort } from "../races.ts";
import { finishTimeOf } from "./finish-time.ts";

/** A plan's entry for a trail race or an ultra lasts as long as its forecast, which no pace gives. Others stay as estimated. */
export function timedByForecast(
  estimated: Prescription,
  { raceId, durationS }: Prescription & { raceId?: string },
  situation: Situation,
): Prescription {
  // In a preview, the race is not yet in the athlete's plan.
  const race = [...(situation.plan?.races ?? []), ...upcomingRaces(situation.goals, situation.today)].find(
    ({ id }) => id === raceId,
  );
  if (!race || race.legs?.[1] || !isByEffort(race)) return estimated;
  return { ...estimated, durationS: finishTimeOf(race, race.event === TRAIL_RACE, situation)?.timeS ?? durationS };
}
