import type { Sport } from "../../src/domain/ports/sport.ts";
import { RIDE_FITNESS_RULES } from "./fitness/rules.ts";

export const cycling: Sport = {
  name: "cycling",
  ruleShape: { ...RIDE_FITNESS_RULES },
};
