import { ENGLISH_ADVICE } from "../health-guidance.ts";
import { ENGLISH_STEP_WORDS } from "../watch-text.ts";

export const en = {
  health: ENGLISH_ADVICE,
  step: ENGLISH_STEP_WORDS,
  /** What a device's step carries. It is read back, so these are fixed beginnings and ends. */
  device: { exercise: "Exercise: ", beforeLap: "About ", afterLap: ", then press lap" },
  steps: (steps: string): string => `Steps: ${steps}`,
  cycleFrom: (day: string): string => `28-day cycle from ${day}`,
  ownPlanFrom: (day: string): string => `Own plan from ${day}`,
};

export type SharedWords = typeof en;
