import type { LiftingSport } from "../../src/domain/ports/lifting.ts";
import { checkStrength } from "./check.ts";
import { exerciseNamed, isInLibrary } from "./exercises.ts";
import { liftingWeekS, planStrength } from "./plan.ts";
import { readReport } from "./report.ts";
import { reviewSets } from "./review.ts";
import { STRENGTH_RULES } from "./rules.ts";
import { liftTrends } from "./trends.ts";
import { strengthWording } from "./wording.ts";
import { strengthWorkouts } from "./workouts.ts";

export const strength: LiftingSport = {
  name: "strength",
  ruleShape: STRENGTH_RULES,
  workouts: strengthWorkouts,
  wording: strengthWording,
  planning: { role: "support", fill: planStrength, weeklyS: liftingWeekS },
  check: checkStrength,
  review: { lifts: liftTrends },
  lifting: { nameOf: (exercise) => exerciseNamed(exercise).name, isInLibrary, read: readReport, review: reviewSets },
};
