import { addJournalEntryTool } from "./add-journal-entry.ts";
import { analyzeActivityTool } from "./analyze-activity.ts";
import { applyDeliveryTool } from "./apply-delivery.ts";
import { applyPlanTool } from "./apply-plan.ts";
import { checkConnectionsTool } from "./check-connections.ts";
import { checkInTool } from "./check-in.ts";
import { checkWorkoutTool } from "./check-workout.ts";
import { debriefActivityTool } from "./debrief-activity.ts";
import { eraseDataTool } from "./erase-data.ts";
import { exportDataTool } from "./export-data.ts";
import { getContextTool } from "./get-context.ts";
import { getGuideTool } from "./get-guide.ts";
import { getPlanTool } from "./get-plan.ts";
import { getZonesTool } from "./get-zones.ts";
import { importFilesTool } from "./import-files.ts";
import { listActivitiesTool } from "./list-activities.ts";
import { logActivityTool } from "./log-activity.ts";
import { logHealthTool } from "./log-health.ts";
import { logStrengthTool } from "./log-strength.ts";
import { logWellnessTool } from "./log-wellness.ts";
import { matchActivityTool } from "./match-activity.ts";
import { planRaceDayTool } from "./plan-race-day.ts";
import { predictRaceTool } from "./predict-race.ts";
import { proposeChangeTool } from "./propose-change.ts";
import { proposeDeliveryTool } from "./propose-delivery.ts";
import { proposePlanTool } from "./propose-plan.ts";
import { retractRecordTool } from "./retract-record.ts";
import { reviewTrainingTool } from "./review-training.ts";
import { searchJournalTool } from "./search-journal.ts";
import { setGoalTool } from "./set-goal.ts";
import type { Tool } from "./tool.ts";
import { updateAthleteTool } from "./update-athlete.ts";

/** Every tool, in the order that clients list them: look, record, decide. Both doors and docs/tools.md read this. */
export const tools: readonly Tool[] = [
  // Look
  getContextTool,
  getGuideTool,
  getPlanTool,
  getZonesTool,
  listActivitiesTool,
  analyzeActivityTool,
  reviewTrainingTool,
  searchJournalTool,
  predictRaceTool,
  planRaceDayTool,
  checkWorkoutTool,
  checkConnectionsTool,
  // Record
  checkInTool,
  updateAthleteTool,
  setGoalTool,
  logActivityTool,
  logStrengthTool,
  logWellnessTool,
  logHealthTool,
  debriefActivityTool,
  matchActivityTool,
  importFilesTool,
  addJournalEntryTool,
  retractRecordTool,
  // Decide
  proposePlanTool,
  proposeChangeTool,
  applyPlanTool,
  proposeDeliveryTool,
  applyDeliveryTool,
  exportDataTool,
  eraseDataTool,
];
