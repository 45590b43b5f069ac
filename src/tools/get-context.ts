import { z } from "zod";
import { briefOf } from "../coach/brief.ts";
import { openEdits } from "../coach/notebook/waiting-edits.ts";
import { fitnessMethod } from "../coach/sports.ts";
import { syncStatus } from "../coach/sync/status.ts";
import { addDays } from "../domain/calendar.ts";
import { formatDay } from "../domain/format.ts";
import { defineTool } from "./tool.ts";
import { athleteView } from "./views/athlete.ts";
import { loadView, planSteps, todayView, weekSoFar } from "./views/brief.ts";
import { goalRow } from "./views/goal.ts";
import { healthRows } from "./views/health.ts";
import { directionOn } from "./views/plan.ts";
import { calendarLines, incompleteStored, statusLine } from "./views/sync.ts";
import { clipped } from "./views/text.ts";

const RECENT_ENTRIES = 5;
const LONGEST_ENTRY = 1000;
const MOST_NOTES = 8;
const RECENT_DAYS = 28;

export const getContextTool = defineTool({
  name: "get_context",
  title: "What is known",
  description:
    "Everything stored, in brief: profile, goals, fitness, recent training, plan, journal and open questions.",
  effect: "look",
  input: z.strictObject({}),
  run(_args, { coach }) {
    const brief = briefOf(coach);
    const { situation } = brief;
    const { plan, today, goals } = situation;
    const entries = coach.store.journal.recent(RECENT_ENTRIES).filter(({ tag }) => tag !== "lesson");
    return {
      health: healthRows(brief.situation),
      today: todayView(brief),
      athlete: athleteView(situation),
      goals: goals.filter(({ date }) => date === undefined || date >= today).map((goal) => goalRow(goal, situation)),
      fitness: fitnessMethod(coach).zones(brief.fitness, situation).fitness,
      recent_training: brief.training.summary,
      incomplete: incompleteStored(situation.unread.filter(({ to }) => to > addDays(today, -RECENT_DAYS))),
      sync: syncStatus(coach).map((status) => statusLine(status, situation, coach.now())),
      calendar: calendarLines(brief.calendar, situation, MOST_NOTES),
      load: loadView(brief),
      plan: plan && {
        name: plan.name,
        version: plan.version,
        ends: formatDay(plan.endDate),
        week: weekSoFar(brief),
        direction: directionOn(today, plan),
        notebook: coach.notebook.folder,
      },
      lessons: brief.lessons.map(({ text }) => text),
      journal: entries.map(({ date, tag, text }) => `${date} ${tag}: ${clipped(text, LONGEST_ENTRY)}`),
      notebook_edits_for_check_in: openEdits(coach).length || undefined,
      questions: brief.training.questions,
      next_steps: planSteps(brief),
    };
  },
});
