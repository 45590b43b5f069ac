import { TRAIT_NUMBERS } from "../../src/domain/activity/sport-traits.ts";
import { SIZE_NUMBERS, sizesFrom } from "../../src/domain/plan/by-time/sizes.ts";
import type { WorkoutSizes } from "../../src/domain/ports/needs.ts";
import type { Situation } from "../../src/domain/situation.ts";

/** The values, reasons and evidence are in .agents/skills/coaching-rules-running/references/planning.md. */
export const RUN_SIZE_RULES = { "run-sizes": SIZE_NUMBERS, "running-traits": TRAIT_NUMBERS } as const;

export function runSizes({ rules }: Situation): WorkoutSizes {
  const rule = rules.numbers(RUN_SIZE_RULES)["run-sizes"];
  return { ...sizesFrom(rule), tiresLegs: true };
}
