import { TRAIT_NUMBERS } from "../../src/domain/activity/sport-traits.ts";
import { SIZE_NUMBERS, STEP_NUMBERS, sizesFrom, stepFrom } from "../../src/domain/plan/by-time/sizes.ts";
import type { WorkoutSizes } from "../../src/domain/ports/needs.ts";
import type { Situation } from "../../src/domain/situation.ts";

/** The values, reasons and evidence are in .agents/skills/coaching-rules-swimming/references/swim-planning.md. */
export const SWIM_SIZE_RULES = {
  "swim-sizes": [...SIZE_NUMBERS, ...STEP_NUMBERS],
  "swimming-traits": TRAIT_NUMBERS,
} as const;

export function swimSizes({ rules }: Situation): WorkoutSizes {
  const rule = rules.numbers(SWIM_SIZE_RULES)["swim-sizes"];
  return { ...sizesFrom(rule), tiresLegs: false, step: stepFrom(rule) };
}
