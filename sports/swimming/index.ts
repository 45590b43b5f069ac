import type { Sport } from "../../src/domain/ports/sport.ts";
import { wordIfAny } from "../../src/text/words.ts";
import { SWIM_DEBRIEF_RULES } from "./analysis/rules.ts";
import { checkSwims } from "./checks/check-plan.ts";
import { assess, fromResult, history, swimLoad } from "./fitness/assess.ts";
import { swimDoubts } from "./fitness/doubts.ts";
import { whyImpossible } from "./fitness/plausibility.ts";
import { SWIM_FITNESS_RULES } from "./fitness/rules.ts";
import { recentTraining, zoneSheet } from "./fitness/sheet.ts";
import { SWIM_ZONE_RULES } from "./fitness/zones.ts";
import { SWIM_NEEDS_RULES } from "./needs.ts";
import { swimPacer } from "./racing/design.ts";
import { SWIM_EVENT_RULES } from "./racing/rules.ts";
import { swimRecordings } from "./recordings/capability.ts";
import { swimReview } from "./review/capability.ts";
import { SWIM_SIZE_RULES, swimSizes } from "./sizes.ts";
import { swim } from "./swim.ts";
import { swimWorkouts } from "./workouts/capability.ts";
import { SWIM_WORKOUT_RULES } from "./workouts/rules.ts";
import { swimSlots } from "./workouts/slots.ts";

export const swimming: Sport = {
  name: "swimming",
  ruleShape: {
    ...SWIM_SIZE_RULES,
    ...SWIM_NEEDS_RULES,
    ...SWIM_ZONE_RULES,
    ...SWIM_FITNESS_RULES,
    ...SWIM_DEBRIEF_RULES,
    ...SWIM_EVENT_RULES,
    ...SWIM_WORKOUT_RULES,
  },
  whyImpossible,
  doubts: { ofRecording: swimDoubts },
  recordings: swimRecordings,
  fitness: { assess, fromResult, zones: zoneSheet, recentTraining, history },
  ownLoad: swimLoad,
  analysis: { analyze: async (...request) => (await import("./analysis/analyze.ts")).analyzeSwim(...request) },
  wording: { activityType: (type, { language }) => wordIfAny(`swimming.types.${type}`, language) },
  review: swimReview,
  leg: swimPacer,
  events: [swim],
  workouts: swimWorkouts,
  sizes: swimSizes,
  slots: swimSlots,
  check: checkSwims,
};
