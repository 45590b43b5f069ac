import { z } from "zod";
import { applyPlan } from "../coach/apply-plan.ts";
import { words } from "./fields.ts";
import { defineTool } from "./tool.ts";
import { staleRows, staleSteps } from "./views/deliveries.ts";

const SUMMARIES = {
  planned: "Applied.",
  edited: "Applied.",
  repeated: "It was already applied. Nothing changed.",
  empty: "There was nothing to change.",
};

export const applyPlanTool = defineTool({
  name: "apply_plan",
  title: "Apply a proposal",
  description: "Make a previewed proposal the plan. Call it only after the athlete has said yes to that preview.",
  effect: "apply",
  idempotent: true,
  input: z.strictObject({
    proposal_id: words(20),
    accept: z
      .array(z.strictObject({ rule: words(60), reason: words(500) }))
      .optional()
      .describe("Each limit that the athlete knowingly goes past, with their reason"),
  }),
  async run({ proposal_id, accept = [] }, { coach }) {
    const { version, outcome, stale, notebookWarning } = await applyPlan(coach, proposal_id, accept);
    return {
      version,
      summary: SUMMARIES[outcome],
      notebook: outcome === "planned" && !notebookWarning ? coach.notebook.folder : undefined,
      stale_deliveries: staleRows(stale),
      notebook_warning: notebookWarning,
      next_steps: staleSteps(stale),
    };
  },
});
