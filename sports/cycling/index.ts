import type { Sport } from "../../src/domain/ports/sport.ts";
import { RIDE_DEBRIEF_RULES } from "./analysis/rules.ts";
import { rideFitness } from "./fitness/capability.ts";
import { powerDoubts, seeminglyAssisted } from "./fitness/doubts.ts";
import { rideLoad } from "./fitness/load.ts";
import { whyImpossible } from "./fitness/plausibility.ts";
import { RIDE_FITNESS_RULES } from "./fitness/rules.ts";
import { RIDE_NEEDS_RULES } from "./needs.ts";
import { ridePacer } from "./racing/design.ts";
import { RIDE_EVENT_RULES } from "./racing/rules.ts";
import { rideReview } from "./review/capability.ts";
import { ride } from "./ride.ts";
import { RIDE_SIZE_RULES, rideSizes } from "./sizes.ts";
import { rideWording, rideWorkouts } from "./workouts/capability.ts";
import { RIDE_WORKOUT_RULES } from "./workouts/rules.ts";
import { rideSlots } from "./workouts/slots.ts";

export const cycling: Sport = {
  name: "cycling",
  ruleShape: {
    ...RIDE_SIZE_RULES,
    ...RIDE_NEEDS_RULES,
    ...RIDE_EVENT_RULES,
    ...RIDE_FITNESS_RULES,
    ...RIDE_WORKOUT_RULES,
    ...RIDE_DEBRIEF_RULES,
  },
  workouts: rideWorkouts,
  analysis: { analyze: async (...request) => (await import("./analysis/analyze.ts")).analyzeRide(...request) },
  wording: rideWording,
  sizes: rideSizes,
  slots: rideSlots,
  whyImpossible,
  doubts: { seemAssisted: seeminglyAssisted, ofMeasures: powerDoubts },
  fitness: rideFitness,
  ownLoad: rideLoad,
  review: rideReview,
  leg: ridePacer,
  events: [ride],
};
