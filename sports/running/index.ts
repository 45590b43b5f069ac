import type { Sport } from "../../src/domain/ports/sport.ts";
import { checkPlan } from "./checks/check-plan.ts";
import { runEntries } from "./entries.ts";
import { assessFitness, fitnessFromResult } from "./fitness/assess.ts";
import { fitnessHistory } from "./fitness/history.ts";
import { paceLoad } from "./fitness/pace-load.ts";
import { whyImpossible } from "./fitness/plausibility.ts";
import { zoneSheet } from "./fitness/zone-sheet.ts";
import { recentTraining } from "./history/summary.ts";
import { METHODS } from "./method.ts";
import { runningPlanning } from "./planner/plan-season.ts";
import { runningSlots } from "./planner/slot-filler.ts";
import { runPacer } from "./racing/leg.ts";
import { runningReview } from "./review/capability.ts";
import { roadRace } from "./road-race.ts";
import { RUNNING_RULES } from "./rules.ts";
import { RUN_SIZE_RULES, runSizes } from "./sizes.ts";
import { trailRace } from "./trail/trail-race.ts";
import { runningWording } from "./wording.ts";
import { runningWorkouts } from "./workouts/capability.ts";

export const running: Sport = {
  name: "running",
  ruleShape: { ...RUNNING_RULES, ...RUN_SIZE_RULES },
  methods: METHODS,
  whyImpossible,
  fitness: {
    assess: assessFitness,
    fromResult: fitnessFromResult,
    zones: zoneSheet,
    recentTraining,
    history: fitnessHistory,
  },
  ownLoad: paceLoad,
  workouts: runningWorkouts,
  analysis: { analyze: async (...request) => (await import("./analysis/analyze.ts")).analyzeRun(...request) },
  events: [roadRace, trailRace].map((event) => ({ ...event, entries: runEntries })),
  review: runningReview,
  wording: runningWording,
  planning: runningPlanning,
  slots: runningSlots,
  sizes: runSizes,
  check: checkPlan,
  leg: runPacer,
};
