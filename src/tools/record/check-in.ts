import { z } from "zod";
import { markAsked } from "../../coach/daily/ask-once.ts";
import { type CheckIn, checkIn } from "../../coach/daily/check-in.ts";
import { mentionOverduePeriod } from "../../coach/daily/cycle.ts";
import { morningDoubts } from "../../coach/records/doubts.ts";
import type { SyncProgress } from "../../coach/sync/provider-sync.ts";
import { isConnected } from "../../coach/sync/status.ts";
import { awaitsScreening } from "../../domain/athlete/health/health-guidance.ts";
import { isByTime } from "../../domain/athlete/trained-sports.ts";
import { addDays } from "../../domain/measures/calendar.ts";
import { MINUTE_S } from "../../domain/measures/units.ts";
import { message } from "../../text/message.ts";
import { isModel } from "../../text/reasons.ts";
import { inEnglish, say } from "../../text/say.ts";
import { conditionFields, conditionsOf } from "../arguments/condition-fields.ts";
import { durationS } from "../arguments/fields.ts";
import { morningFields, reportedWellnessOf } from "../arguments/wellness-fields.ts";
import { openingSteps } from "../first-plan.ts";
import { clipped } from "../result.ts";
import {
  dateView,
  loadView,
  nextView,
  planSteps,
  staleRows,
  staleSteps,
  todayView,
  weekSoFar,
} from "../results/brief.ts";
import { cycleOn } from "../results/cycle.ts";
import { healthRows, screeningSteps } from "../results/health.ts";
import { closeCallRow, weekRows } from "../results/matching.ts";
import { adviceView, morningQuestions, readinessView, weatherView } from "../results/morning.ts";
import { notebookSteps, notebookView } from "../results/notebook.ts";
import { droppedView } from "../results/plan/dropped.ts";
import { findingRows } from "../results/plan/findings.ts";
import { dueShoesLine } from "../results/shoes.ts";
import { calendarLines, incompleteLines, pressingNotes, syncLines } from "../results/sync.ts";
import { type Call, defineTool } from "../tool.ts";

const MOST_NOTES = 2;

const timeToday = durationS.refine(
  (seconds) => seconds >= 5 * MINUTE_S,
  'must be at least 5min ("1:30" is minutes and seconds; write "1h30")',
);

function stepsForModel({
  proposal,
  dropped,
  asks,
  problems,
  notebook,
  situation,
}: CheckIn): (string | false | undefined)[] {
  return [
    proposal && `Show the change. On a yes, apply_plan ${proposal.proposal.id}.`,
    proposal?.knockOn &&
      `Say why later workouts change too. With only today's change: ${say(proposal.knockOn.message, situation)} (${proposal.knockOn.rule})`,
    dropped?.changes[0] &&
      `Offer the other day${dropped.why === "advised" ? " in place of that change" : ""}. If wanted, pass dropped.changes to propose_change.`,
    asks.closeCall &&
      `Ask which workout this ${isByTime(asks.closeCall.taken.sport) ? "session" : "run"} was, since today's advice rests on it. Then match_activity.`,
    asks.silent &&
      problems.some(({ severity }) => severity === "limit") &&
      'First ask about every workout with "no evidence", and record each with match_activity. The limits count those as not done, so offer a refit only if they were missed.',
    ...notebookSteps(notebook),
    // The skill is read every morning, so it leaves these cases to a page of their own.
    (dropped ?? asks.closeCall ?? asks.silent?.[0] ?? asks.partial) &&
      "If unsure how to settle it, get_guide loose-ends.",
  ];
}

/** Counts the windows read. How far back a history goes is not known until it ends, so there is no total. */
function syncProgress(progress: Call["progress"]): (step: SyncProgress) => void {
  let windows = 0;
  return ({ label, stage, reached }) =>
    progress(++windows, undefined, inEnglish(message("sync.stage", { label, stage, reached })));
}

export const checkInTool = defineTool({
  name: "check_in",
  title: "Check in",
  description:
    "Start here. Syncs, then gives today's date, workouts, advice and the week so far. Pass what they said: sleep 7h30, weather 28C, 70%, 1600m, max_time 45min.",
  effect: "record",
  alwaysLoaded: true,
  // "This week" moves with the calendar, but a first look at an empty home should make no folder.
  refreshesNotebook: ({ store, notebook, providers, isNotebookRemote }) =>
    !isNotebookRemote && (notebook.isClaimed() || store.plans.current() !== undefined || providers.some(isConnected)),
  idempotent: true,
  usesNetwork: true,
  view: "today",
  input: z.strictObject({
    ...morningFields,
    hrv_sdnn: morningFields.hrv_sdnn.describe("Apple Watch"),
    feel: morningFields.feel.describe("Only if they say so; complaints only if marked"),
    ...conditionFields,
    max_time: timeToday.optional(),
  }),
  async run(args, { coach, signal, progress }) {
    const morning = await checkIn(
      coach,
      reportedWellnessOf(args),
      { conditions: conditionsOf(args), timeS: args.max_time },
      { cancelled: signal, onProgress: syncProgress(progress) },
    );
    const { situation, advice } = morning;
    const health = healthRows(situation);
    if (advice.action === "seek_care") {
      return {
        health,
        today: dateView(situation),
        advice: adviceView(morning, coach),
        notebook: notebookView(morning.notebook, coach, situation),
        next_steps: [
          "Open with this warning. Do not coach training or racing until a clinician has cleared it; then resolve it with log_health.",
        ],
      };
    }
    if (awaitsScreening(situation))
      return {
        health,
        today: dateView(situation),
        advice: adviceView(morning, coach),
        notebook: notebookView(morning.notebook, coach, situation),
        next_steps: screeningSteps(situation),
      };
    const unsettled = morning.asks.closeCall ? [closeCallRow(morning.asks.closeCall, situation)] : [];
    const fitness = (!morning.offersPaces && situation.plan?.fitness) || morning.fitness;
    const doubts = morningDoubts(coach, situation, reportedWellnessOf(args));
    markAsked(coach, [...doubts.reported, ...doubts.others], situation.today);
    return {
      health,
      today: todayView(morning, advice),
      advice: adviceView(morning, coach),
      notebook: notebookView(morning.notebook, coach, situation),
      sync: syncLines(morning.synced, situation, coach.now()),
      weather: weatherView(morning),
      readiness: readinessView(morning),
      cycle:
        [cycleOn(situation.today, situation), mentionOverduePeriod(coach, situation)].filter(Boolean).join(" ") ||
        undefined,
      lessons: morning.lessons.map(({ text }) => clipped(text, 240)),
      dropped: droppedView(morning.dropped, situation),
      next: nextView(morning),
      week: weekSoFar(morning),
      incomplete: incompleteLines(
        situation.unread.filter(({ to }) => to > addDays(situation.today, -7)),
        situation,
      ),
      so_far: weekRows(morning),
      unsettled,
      calendar: calendarLines(pressingNotes(morning.calendar, situation), situation, MOST_NOTES),
      load: loadView(morning),
      shoes: dueShoesLine(coach, situation),
      plan_problems: findingRows(morning.problems, situation),
      doubt: doubts.reported[0]?.text,
      questions: [...doubts.others.map(({ text }) => text), ...morningQuestions(morning), ...morning.trainingQuestions],
      stale_deliveries: staleRows(morning.stale),
      next_steps: [
        ...(isModel(situation) ? stepsForModel(morning) : []),
        ...(openingSteps(coach, situation) ?? planSteps({ ...morning, fitness, broken: morning.problems })),
        ...staleSteps(morning.stale, situation),
      ].filter(Boolean),
    };
  },
});
