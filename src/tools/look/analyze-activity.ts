import { z } from "zod";
import { numberedQuestions } from "../../coach/records/find-activity.ts";
import { fetchAndAnalyze } from "../../coach/review/analyze-activity.ts";
import { doubtText } from "../../domain/activity/doubt/questions.ts";
import { conditionFields, conditionsOf } from "../arguments/condition-fields.ts";
import { words } from "../arguments/fields.ts";
import { analysisView } from "../results/analysis.ts";
import { causeText, incompleteStored } from "../results/sync.ts";
import { defineTool } from "../tool.ts";

const { altitude, ...weatherFields } = conditionFields;

export const analyzeActivityTool = defineTool({
  name: "analyze_activity",
  title: "Analyze an activity",
  description: "One activity (default: latest) against its workout, with questions to ask first. Weather: 28C, 70%.",
  effect: "look",
  usesNetwork: true,
  view: "activity",
  input: z.strictObject({
    id: words(20).optional(),
    full: z.boolean().optional(),
    ...weatherFields,
  }),
  async run({ id, full = false, ...weather }, { coach, signal }) {
    const analyzed = await fetchAndAnalyze(coach, id, conditionsOf(weather), signal);
    const { activity, analysis, situation, detailProblem } = analyzed;
    const newer = situation.unread.filter(({ cause, to }) => cause !== "not_held" && to >= activity.date);
    return {
      ...analysisView(analyzed, numberedQuestions(coach, activity.id, analysis.questions), full),
      doubt: doubtText(coach.history.judged(activity), situation),
      not_fetched:
        detailProblem &&
        `The recording could not be fetched, so this rests on what is stored. ${causeText(detailProblem, situation)}`,
      may_not_be_latest: id === undefined ? incompleteStored(newer, situation) : undefined,
    };
  },
});
