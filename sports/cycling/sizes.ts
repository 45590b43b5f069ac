import { TRAIT_NUMBERS } from "../../src/domain/activity/sport-traits.ts";
import { SIZE_NUMBERS, STEP_NUMBERS, sizesFrom, stepFrom } from "../../src/domain/plan/by-time/sizes.ts";
import type { WorkoutSizes } from "../../src/domain/ports/needs.ts";
import type { Situation } from "../../src/domain/situation.ts";

/** The values, reasons and evidence are in .agents/skills/coaching-rules-cycling/references/ride-planning.md. */
export const RIDE_SIZE_RULES = {
  "ride-sizes": [...SIZE_NUMBERS, ...STEP_NUMBERS],
  "cycling-traits": TRAIT_NUMBERS,
} as const;

export function rideSizes({ rules }: Situation): WorkoutSizes {
  const rule = rules.numbers(RIDE_SIZE_RULES)["ride-sizes"];
  return { ...sizesFrom(rule), tiresLegs: true, step: stepFrom(rule) };
}
