import { addJournalEntryTool } from "./add-journal-entry.ts";
import { getGuideTool } from "./get-guide.ts";
import { importFilesTool } from "./import-files.ts";
import { listActivitiesTool } from "./list-activities.ts";
import { logActivityTool } from "./log-activity.ts";
import { setGoalTool } from "./set-goal.ts";
import type { Tool } from "./tool.ts";
import { updateAthleteTool } from "./update-athlete.ts";

/** Every tool, in the order that clients list them: look, record, decide. Both doors and docs/tools.md read this. */
export const tools: readonly Tool[] = [
  // Look
  getGuideTool,
  listActivitiesTool,
  // Record
  updateAthleteTool,
  setGoalTool,
  logActivityTool,
  importFilesTool,
  addJournalEntryTool,
  // Decide
];
