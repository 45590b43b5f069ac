import { z } from "zod";
import type { Coach } from "../../coach/coach.ts";
import { briefOf } from "../../coach/daily/brief.ts";
import { openEdits } from "../../coach/notebook/waiting-edits.ts";
import { openReadings } from "../../coach/records/doubts.ts";
import { currentFitness, mainZones } from "../../coach/sports.ts";
import { syncStatus } from "../../coach/sync/status.ts";
import { isByTime, trainedSports } from "../../domain/athlete/trained-sports.ts";
import { addDays } from "../../domain/measures/calendar.ts";
import type { Situation } from "../../domain/situation.ts";
import { formatCount, formatDay } from "../../text/format.ts";
import { openingSteps } from "../first-plan.ts";
import { clipped } from "../result.ts";
import { athleteView } from "../results/athlete.ts";
import { loadView, planSteps, todayView, weekSoFar } from "../results/brief.ts";
import { cycleSummary } from "../results/cycle.ts";
import { goalRow } from "../results/goal.ts";
import { healthRows } from "../results/health.ts";
import { directionOn } from "../results/plan/plan.ts";
import { shoeList } from "../results/shoes.ts";
import { calendarLines, incompleteStored, statusLine } from "../results/sync.ts";
import { defineTool } from "../tool.ts";

const RECENT_ENTRIES = 5;
const LONGEST_ENTRY = 1000;
const MOST_NOTES = 8;
const RECENT_DAYS = 28;

function waitingDoubts(coach: Coach, situation: Situation): string | undefined {
  const { today, doubtedActivities } = situation;
  const readings = openReadings(coach, situation, { from: addDays(today, -RECENT_DAYS), to: today });
  const misdated = coach.history
    .all()
    .filter(({ doubt }) => doubt?.about === "date" && !doubtedActivities.some((one) => one.doubt === doubt));
  const count = doubtedActivities.length + misdated.length;
  const parts = [
    count > 0 && `${formatCount(count, "activity", "activities")} (see list_activities)`,
    readings.length > 0 && `${formatCount(readings.length, "reading")} of weight or sleep`,
  ].filter(Boolean);
  return parts.length > 0 ? `Left out until confirmed or corrected: ${parts.join(" and ")}.` : undefined;
}

/** A season of rides or swims is sized by time. */
function timeQuestions(situation: Situation): string[] {
  const { weeklyTimeS, availability } = situation.athlete;
  const sports = trainedSports(situation);
  if (!sports.some(isByTime)) return [];
  return [
    weeklyTimeS === undefined && "How many hours a week do they have, at most? (update_athlete: weekly_time)",
    sports.length > 1 &&
      !availability &&
      "Which sports are possible on which days? (update_athlete: availability, with sports)",
  ].filter((question) => question !== false);
}

export const getContextTool = defineTool({
  name: "get_context",
  title: "What is known",
  description: "In brief: profile, goals, fitness, training, plan, journal.",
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
      fitness: mainZones(coach, situation, brief).fitness,
      recent_training: brief.training.summary,
      other_sports: brief.otherSports.map(({ sport, training }) => ({
        sport,
        fitness: coach.sports
          .find(({ name }) => name === sport)
          ?.fitness?.zones(currentFitness(coach, situation, sport), situation).fitness,
        recent_training: training.summary,
      })),
      incomplete: incompleteStored(
        situation.unread.filter(({ to }) => to > addDays(today, -RECENT_DAYS)),
        situation,
      ),
      sync: syncStatus(coach).map((status) => statusLine(status, situation, coach.now())),
      calendar: calendarLines(brief.calendar, situation, MOST_NOTES),
      load: loadView(brief),
      plan: plan && {
        name: plan.name,
        version: plan.version,
        ends: formatDay(plan.endDate),
        week: weekSoFar(brief),
        direction: directionOn(today, plan, situation),
        notebook: coach.notebook.folder,
      },
      shoes: shoeList(coach, situation),
      cycle: cycleSummary(situation),
      lessons: brief.lessons.map(({ text }) => text),
      journal: entries.map(({ date, tag, text }) => `${date} ${tag}: ${clipped(text, LONGEST_ENTRY)}`),
      notebook_edits_for_check_in: openEdits(coach).length || undefined,
      doubts: waitingDoubts(coach, situation),
      questions: [...brief.training.questions, ...timeQuestions(situation)],
      next_steps: openingSteps(coach, situation) ?? planSteps(brief),
    };
  },
});
