import { z } from "zod";
import { checkIn } from "../coach/check-in.ts";
import { defineTool } from "./tool.ts";
import { loadView, nextView, planSteps, todayView, weekSoFar } from "./views/brief.ts";
import { findingRows } from "./views/findings.ts";
import { healthRows } from "./views/health.ts";

const MOST_FINDINGS = 2;

export const checkInTool = defineTool({
  name: "check_in",
  title: "Check in",
  description: "Start here. Today's date, workout and advice, the week so far, and anything that needs attention.",
  effect: "record",
  idempotent: true,
  input: z.strictObject({}),
  async run(_args, { coach }) {
    const brief = await checkIn(coach);
    return {
      health: healthRows(brief.situation),
      today: todayView(brief),
      advice: brief.advice,
      next: nextView(brief),
      week: weekSoFar(brief),
      load: loadView(brief),
      plan_problems: findingRows(brief.broken.slice(0, MOST_FINDINGS), brief.situation),
      lessons: brief.lessons.map(({ text }) => text),
      questions: brief.training.questions,
      notebook_warning: brief.notebookWarning,
      next_steps: planSteps(brief),
    };
  },
});
