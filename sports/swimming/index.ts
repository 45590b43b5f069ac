import type { Sport } from "../../src/domain/ports/sport.ts";
import { SWIM_ZONE_RULES } from "./fitness/zones.ts";
import { SWIM_EVENT_RULES } from "./racing/rules.ts";
import { swim } from "./swim.ts";

export const swimming: Sport = {
  name: "swimming",
  ruleShape: { ...SWIM_ZONE_RULES, ...SWIM_EVENT_RULES },
  events: [swim],
};
