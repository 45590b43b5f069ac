import type { Multisport } from "../../src/domain/ports/sport.ts";

export const triathlon: Multisport = {
  ruleShape: {},
  events: () => [],
};
