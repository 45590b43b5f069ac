import type { Sport } from "../../src/domain/ports/sport.ts";
import { SWIM_ZONE_RULES } from "./fitness/zones.ts";

export const swimming: Sport = {
  name: "swimming",
  ruleShape: { ...SWIM_ZONE_RULES },
};
