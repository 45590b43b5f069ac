import { z } from "zod";
import { fetchAndAnalyze } from "../coach/analyze-activity.ts";
import { numberedQuestions } from "../coach/confirmed.ts";
import { conditionFields, conditionsOf } from "./condition-fields.ts";
import { words } from "./fields.ts";
import { defineTool } from "./tool.ts";
import { analysisView } from "./views/analysis.ts";
import { causeText, incompleteStored } from "./views/sync.ts";

const { altitude, ...weatherFields } = conditionFields;

export const analyzeActivityTool = defineTool({
  name: "analyze_activity",
  title: "Analyze an activity",
  description:
    "One activity: type, planned against done, repetitions, splits, warnings, sensor faults, and questions to ask before judging.",
  effect: "look",
  usesNetwork: true,
  input: z.strictObject({
    id: words(20).optional().describe("Default: the latest"),
    full: z.boolean().optional().describe("Splits and measures even for a clean run"),
    ...weatherFields,
  }),
  async run({ id, full = false, ...weather }, { coach }) {
    const analyzed = await fetchAndAnalyze(coach, id, conditionsOf(weather));
    const { activity, analysis, situation, detailProblem } = analyzed;
    const newer = situation.unread.filter(({ cause, to }) => cause !== "not_held" && to >= activity.date);
    return {
      ...analysisView(analyzed, numberedQuestions(coach, activity.id, analysis.questions), full),
      not_fetched:
        detailProblem &&
        `The recording could not be fetched, so this rests on what is stored. ${causeText(detailProblem, situation)}`,
      may_not_be_latest: id === undefined ? incompleteStored(newer) : undefined,
    };
  },
});
