import type { Sport } from "../../src/domain/ports/sport.ts";
import { SWIM_ZONE_RULES } from "./fitness/zones.ts";
import { SWIM_EVENT_RULES } from "./racing/rules.ts";
import { swim } from "./swim.ts";
import { swimWorkouts } from "./workouts/capability.ts";
import { SWIM_WORKOUT_RULES } from "./workouts/rules.ts";
import { swimSlots } from "./workouts/slots.ts";

export const swimming: Sport = {
  name: "swimming",
  ruleShape: { ...SWIM_ZONE_RULES, ...SWIM_EVENT_RULES, ...SWIM_WORKOUT_RULES },
  events: [swim],
  workouts: swimWorkouts,
  slots: swimSlots,
};
