import { z } from "zod";
import { applyPlan } from "../../coach/planning/apply-plan.ts";
import { situationOf } from "../../coach/situation.ts";
import { words } from "../arguments/fields.ts";
import { staleRows, staleSteps } from "../results/brief.ts";
import { defineTool } from "../tool.ts";

const SUMMARIES = {
  planned: "Applied.",
  edited: "Applied.",
  repeated: "It was already applied. Nothing changed.",
  empty: "There was nothing to change.",
};

export const applyPlanTool = defineTool({
  name: "apply_plan",
  title: "Apply a proposal",
  description: "Make a previewed proposal the plan, only on the athlete's yes.",
  effect: "apply",
  alwaysLoaded: true,
  notebookField: "notebook",
  idempotent: true,
  input: z.strictObject({
    proposal_id: words(20),
    accept: z
      .array(z.strictObject({ rule: words(60), reason: words(500) }))
      .optional()
      .describe("Limits that they knowingly go past"),
  }),
  run({ proposal_id, accept = [] }, { coach, ask }) {
    const { version, outcome, stale } = applyPlan(coach, proposal_id, accept, ask);
    return {
      version,
      summary: SUMMARIES[outcome],
      notebook: outcome === "planned" ? coach.notebook.folder : undefined,
      stale_deliveries: staleRows(stale),
      next_steps: staleSteps(stale, situationOf(coach)),
    };
  },
});
