import type { Sport } from "../../src/domain/ports/sport.ts";

export const cycling: Sport = {
  name: "cycling",
  ruleShape: {},
};
