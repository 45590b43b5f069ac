import type { LiftingSport } from "../../src/domain/lift.ts";
import { checkStrength } from "./check.ts";
import { exerciseNamed } from "./exercises.ts";
import { planStrength } from "./plan.ts";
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
  plan: planStrength,
  check: checkStrength,
  review: { lifts: liftTrends },
  lifting: { nameOf: (exercise) => exerciseNamed(exercise).name, read: readReport, review: reviewSets },
};
