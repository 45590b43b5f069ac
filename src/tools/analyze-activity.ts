import { z } from "zod";
import { analyzeActivity } from "../coach/analyze-activity.ts";
import { numberedQuestions } from "../coach/confirmed.ts";
import { conditionFields, conditionsOf } from "./condition-fields.ts";
import { words } from "./fields.ts";
import { defineTool } from "./tool.ts";
import { analysisView } from "./views/analysis.ts";

const { altitude, ...weatherFields } = conditionFields;

export const analyzeActivityTool = defineTool({
  name: "analyze_activity",
  title: "Analyze an activity",
  description:
    "One activity: type, planned against done, repetitions, splits, warnings, sensor faults, and questions to ask before judging.",
  effect: "look",
  input: z.strictObject({
    id: words(20).optional().describe("Default: the latest"),
    full: z.boolean().optional().describe("Splits and measures even for a clean run"),
    ...weatherFields,
  }),
  async run({ id, full = false, ...weather }, { coach }) {
    const analyzed = await analyzeActivity(coach, id, conditionsOf(weather));
    return analysisView(analyzed, numberedQuestions(coach, analyzed.activity.id, analyzed.analysis.questions), full);
  },
});
