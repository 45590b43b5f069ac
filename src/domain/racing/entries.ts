import type { Leg } from "../athlete/goal.ts";
import type { Prescription } from "../workout/workout.ts";
import { roughTimeS } from "./legs.ts";

/** A leg as the workout of race day. */
export function entryFor(leg: Leg): Prescription {
  const { sport, distanceM } = leg;
  const steps = [{ role: "work" as const, distanceM }];
  return { sport, kind: "race", quality: true, steps, distanceM, durationS: Math.round(roughTimeS(leg)) };
}
