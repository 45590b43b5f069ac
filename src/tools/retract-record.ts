import { z } from "zod";
import { retractRecord } from "../coach/retract-record.ts";
import { words } from "./fields.ts";
import { defineTool } from "./tool.ts";
import { importRetractionView } from "./views/import.ts";
import { retractionView } from "./views/retraction.ts";

export const retractRecordTool = defineTool({
  name: "retract_record",
  title: "Retract a record",
  description:
    "Take back something recorded by mistake: an activity, match, health issue, goal, journal entry, import or notebook edit by id, or a day's wellness by date.",
  effect: "remove",
  idempotent: true,
  input: z.strictObject({
    id: words(20),
    part: words(60)
      .optional()
      .describe('Only this: "debrief", "join", a question number, or a field such as "distance"'),
    restore: z.boolean().optional().describe("Bring an activity back"),
    why: words(500).optional(),
  }),
  async run(request, { coach }) {
    const { retraction, situation, notebookWarning } = await retractRecord(coach, request);
    const view =
      retraction.kind === "import" ? importRetractionView(retraction) : retractionView(retraction, situation);
    return { ...view, notebook_warning: notebookWarning };
  },
});
