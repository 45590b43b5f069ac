import { getGuideTool } from "./get-guide.ts";
import type { Tool } from "./tool.ts";

/** Every tool, in the order that clients list them: look, record, decide. Both doors and docs/tools.md read this. */
export const tools: readonly Tool[] = [
  // Look
  getGuideTool,
  // Record
  // Decide
];
