import type { SportName } from "../../activity/activity.ts";
import type { Day } from "../../measures/calendar.ts";
import type { Prescription } from "../../workout/workout.ts";
import { isByTime } from "../trained-sports.ts";
import { type Restriction, restrictionsFor, restrictionsOn } from "./restriction.ts";

const CROSS_TRAINING_EFFORT = 4;
export const LONGEST_CROSS_TRAINING_S = 90 * 60;

/** Easy time in another sport, in place of a run. */
export function crossTrainingSession(sport: SportName, runS: number): Prescription {
  const durationS = Math.min(LONGEST_CROSS_TRAINING_S, Math.max(1, Math.floor(runS / 300)) * 300);
  return {
    sport,
    kind: "cross-training",
    steps: [{ role: "work", durationS, target: { effort: CROSS_TRAINING_EFFORT } }],
    quality: false,
    durationS,
  };
}

/** As `crossTrainingSession`, marked for the sport's own plug-in to write. Hard work is kept only where nothing binds that sport. */
export function standInFor(
  sport: SportName,
  { date, durationS, role }: { date: Day; durationS: number; role: NonNullable<Prescription["standsFor"]> },
  restrictions: readonly Restriction[],
): Prescription {
  const session = crossTrainingSession(sport, durationS);
  if (!isByTime(sport)) return session;
  const isBound = restrictionsFor(sport, restrictionsOn(date, restrictions)).length > 0;
  return { ...session, standsFor: role === "quality" && isBound ? "easy" : role };
}
