import type { Sport } from "../../src/domain/ports/sport.ts";
import { RIDE_FITNESS_RULES } from "./fitness/rules.ts";
import { RIDE_EVENT_RULES } from "./racing/rules.ts";
import { ride } from "./ride.ts";

export const cycling: Sport = {
  name: "cycling",
  ruleShape: { ...RIDE_EVENT_RULES, ...RIDE_FITNESS_RULES },
  events: [ride],
};
