import { z } from "zod";
import { checkIn } from "../coach/check-in.ts";
import { addDays } from "../domain/calendar.ts";
import { groundedBy } from "../domain/health-guidance.ts";
import { conditionFields, conditionsOf } from "./condition-fields.ts";
import { defineTool } from "./tool.ts";
import { dateView, loadView, nextView, planSteps, todayView, weekSoFar } from "./views/brief.ts";
import { staleRows, staleSteps } from "./views/deliveries.ts";
import { findingRows } from "./views/findings.ts";
import { healthRows } from "./views/health.ts";
import { unsettledRows, weekRows } from "./views/matching.ts";
import { adviceView, morningQuestions, readinessView, weatherView } from "./views/morning.ts";
import { notebookSteps, notebookView } from "./views/notebook.ts";
import { calendarLines, incompleteLines, pressingNotes, syncLines } from "./views/sync.ts";
import { clipped } from "./views/text.ts";
import { morningFields, toldWellnessOf } from "./wellness-fields.ts";

const MOST_FINDINGS = 2;
const MOST_NOTES = 2;

export const checkInTool = defineTool({
  name: "check_in",
  title: "Check in",
  description:
    "Start here. Syncs, then gives today's date, workout and advice, the week so far, and open questions. Pass any readings, feelings and weather that you were told.",
  effect: "record",
  idempotent: true,
  usesNetwork: true,
  input: z.strictObject({ ...morningFields, ...conditionFields }),
  async run(args, { coach }) {
    const morning = await checkIn(coach, toldWellnessOf(args), conditionsOf(args));
    const { situation, advice, proposal } = morning;
    const health = healthRows(situation);
    if (advice.action === "seek_care") {
      return {
        health,
        today: dateView(situation),
        advice: adviceView(morning, coach),
        notebook: notebookView(morning.notebook, coach),
        next_steps: [
          "Open with this warning. Do not coach training or racing until a clinician has cleared it; then resolve it with log_health.",
        ],
      };
    }
    const unsettled = unsettledRows(morning.matching.unsettled, situation);
    // While they may not run, the days off need no explaining and new paces can wait.
    const isGrounded = groundedBy(situation.today, situation).length > 0;
    const fitness = (isGrounded && situation.plan?.fitness) || morning.fitness;
    const later = morning.broken.filter(({ date }) => !proposal || date !== situation.today);
    return {
      health,
      today: todayView(morning),
      advice: adviceView(morning, coach),
      notebook: notebookView(morning.notebook, coach),
      sync: syncLines(morning.synced, situation, coach.now()),
      weather: weatherView(morning),
      readiness: readinessView(morning),
      lessons: morning.lessons.map(({ text }) => clipped(text, 240)),
      next: nextView(morning),
      week: weekSoFar(morning),
      incomplete: incompleteLines(situation.unread.filter(({ to }) => to > addDays(situation.today, -7))),
      so_far: weekRows(morning),
      unsettled,
      calendar: calendarLines(pressingNotes(morning.calendar, situation), situation, MOST_NOTES),
      load: loadView(morning),
      plan_problems: findingRows(later.slice(0, MOST_FINDINGS), situation),
      questions: [...morningQuestions(morning), ...(isGrounded ? [] : morning.training.questions)],
      stale_deliveries: staleRows(morning.stale),
      notebook_warning: morning.notebookWarning,
      next_steps: [
        proposal && `Show the change. On a yes, apply_plan ${proposal.proposal.id}.`,
        proposal?.knockOn &&
          `Say why later workouts change too. With only today's change: ${proposal.knockOn.message} (${proposal.knockOn.rule})`,
        unsettled.length > 0 && "Ask which activity was which workout, then call match_activity.",
        ...notebookSteps(morning.notebook),
        ...planSteps({ ...morning, fitness, broken: later }),
        ...staleSteps(morning.stale),
      ].filter(Boolean),
    };
  },
});
