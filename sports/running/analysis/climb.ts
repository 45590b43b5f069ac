import { type Message, message } from "../../../src/text/message.ts";
import type { Reading } from "./reading.ts";

/** A run's climb, where it is well away from its workout's (rule climb-off-plan). */
export interface ClimbOffPlan {
  side: "more" | "less";
  text: Message;
}

/** Only a plan that sets climb is judged by it, and a race's course is nobody's choice. */
export function climbOffPlan({ workout, activity, rules, situation }: Reading): ClimbOffPlan | undefined {
  const { ascentM: doneM } = activity;
  if (!workout || workout.kind === "race" || !doneM) return undefined;
  const { times, least_m, unplanned_m } = rules["climb-off-plan"];
  const { ascentM: plannedM = 0 } = workout;
  const setsClimb = plannedM > 0 || situation.plan?.workouts.some(({ ascentM, raceId }) => ascentM && !raceId);
  const isOff =
    Math.max(doneM, plannedM) > times * Math.min(doneM, plannedM) &&
    Math.abs(doneM - plannedM) >= (plannedM > 0 ? least_m : unplanned_m);
  if (!setsClimb || !isOff) return undefined;
  const planned = plannedM > 0 ? { heightM: plannedM } : undefined;
  return {
    side: doneM > plannedM ? "more" : "less",
    text: message("analysis.climb-against", { done: { heightM: doneM }, planned }),
  };
}
