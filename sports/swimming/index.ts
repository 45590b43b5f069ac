import type { Sport } from "../../src/domain/ports/sport.ts";

export const swimming: Sport = {
  name: "swimming",
  ruleShape: {},
};
