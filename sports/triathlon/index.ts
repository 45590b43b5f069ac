import type { Multisport } from "../../src/domain/ports/sport.ts";
import { STAGE_RULES } from "../../src/domain/racing/rules.ts";
import { multisportEvents } from "./events.ts";
import { TRIATHLON_NEEDS_RULES } from "./needs.ts";
import { TRIATHLON_EVENT_RULES } from "./racing/rules.ts";

export const triathlon: Multisport = {
  ruleShape: { ...TRIATHLON_NEEDS_RULES, ...TRIATHLON_EVENT_RULES, ...STAGE_RULES },
  events: multisportEvents,
};
