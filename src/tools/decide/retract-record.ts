import { z } from "zod";
import { guardingHealth } from "../../coach/consent/health.ts";
import { retractRecord } from "../../coach/records/retract-record.ts";
import { words } from "../arguments/fields.ts";
import { importRetractionView } from "../results/import.ts";
import { retractionView } from "../results/retraction.ts";
import { defineTool } from "../tool.ts";

export const retractRecordTool = defineTool({
  name: "retract_record",
  title: "Retract a record",
  description:
    "Take back a mistaken activity, match, health issue, goal, journal entry, import or notebook edit by id, or wellness by date.",
  effect: "remove",
  idempotent: true,
  input: z.strictObject({
    id: words(20),
    part: words(60).optional().describe("Only debrief, join, a question number or a field"),
    restore: z.boolean().optional().describe("Bring an activity back"),
    why: words(500).optional(),
  }),
  run(request, { coach, ask }) {
    const { retraction, situation } = guardingHealth(coach, ask, () => retractRecord(coach, request));
    return retraction.kind === "import" ? importRetractionView(retraction) : retractionView(retraction, situation);
  },
});
