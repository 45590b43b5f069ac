import { z } from "zod";
import type { Coach } from "../../coach/coach.ts";
import { readPlanFile } from "../../coach/planning/plan-file.ts";
import { type PlanPreview, proposePlan } from "../../coach/planning/propose-plan.ts";
import { weekViews } from "../../coach/planning/week-views.ts";
import { trainedZones } from "../../coach/sports.ts";
import { SPORT_NAMES } from "../../domain/activity/activity.ts";
import { climbText } from "../../domain/activity/totals.ts";
import { addDays, dayCount, later } from "../../domain/measures/calendar.ts";
import { highest, maxBy } from "../../domain/measures/numbers.ts";
import { isBlocking, isShortfall } from "../../domain/plan/finding.ts";
import { FOCUSES, type Plan } from "../../domain/plan/plan.ts";
import type { WeekView } from "../../domain/plan/plan-view.ts";
import { unreadLine } from "../../domain/plan/table/table-workouts.ts";
import { longestText } from "../../domain/plan/week-text.ts";
import type { Situation } from "../../domain/situation.ts";
import { capitalise, formatDay, formatDuration, formatWeeks } from "../../text/format.ts";
import { say, sayAll } from "../../text/say.ts";
import { climbM, day, raceDistance, words } from "../arguments/fields.ts";
import { awaitsFirstPlan, firstPreviewSteps } from "../first-plan.ts";
import { healthRows } from "../results/health.ts";
import { changeLines, comingWeekLine } from "../results/plan/changes.ts";
import { findingRows } from "../results/plan/findings.ts";
import { directionOn, weekLines, weekTotal, workoutRow } from "../results/plan/plan.ts";
import { defineTool } from "../tool.ts";

function summaryOf(plan: Plan, weeks: readonly WeekView[], situation: Situation): string {
  const { format, plan: current, today } = situation;
  const training = weeks.filter((week) => week.workouts.every(({ workout }) => workout.kind !== "race"));
  const climb = climbText(
    highest(training, (week) => week.ascentM),
    format,
  );
  const onTrails = `${[formatDuration(highest(training, (week) => week.durationS)), climb].filter(Boolean).join(" and ")} a week, with a longest run of ${longestText(weeks, format)}`;
  const timed = training.filter(({ bySport }) => bySport);
  const biggest = maxBy(timed, (week) => week.durationS);
  const longest = longestText(weeks, format);
  const peak = biggest
    ? `${weekTotal(biggest, situation)} a week${longest ? `; longest ${longest}` : ""}`
    : weeks[0]?.isTrail
      ? onTrails
      : weeks[0]?.byTime
        ? `${formatDuration(highest(training, (week) => week.durationS))} a week`
        : `${format.distance(highest(training, (week) => week.distanceM))} a week, with a longest run of ${format.distance(highest(weeks, (week) => week.longestM))}`;
  const from = plan.startDate > today ? formatDay(plan.startDate) : undefined;
  const replaces = current ? ` From ${from ?? "today"} it would replace version ${current.version}.` : "";
  const lastDay = plan.races.at(-1)?.date ?? plan.endDate;
  const span = `${formatWeeks(dayCount({ from: later(plan.startDate, today), to: lastDay }))}${from ? ` from ${from}` : ""} to ${formatDay(lastDay)}`;
  return `${plan.name}: ${span}${plan.endDate > lastDay ? ", then recovery" : ""}. It reaches ${peak}.${replaces}`;
}

const DAYS_SHOWN = 7;
const MOST_UNREAD = 12;
const MOST_TOTALS = 4;

function firstOf(lines: readonly string[] | undefined, most: number): readonly string[] | undefined {
  return lines && lines.length > most ? [...lines.slice(0, most), `And ${lines.length - most} more.`] : lines;
}

const writtenWorkout = z.strictObject({
  date: day,
  text: words(2000),
  sport: z.enum(SPORT_NAMES).optional(),
  name: words(100).optional(),
});

const whatIfRace = z
  .strictObject({
    name: words(100),
    date: day,
    distance: raceDistance,
    event: words(30).optional(),
    climb: climbM.optional(),
    priority: z.enum(["A", "B", "C"]).optional(),
  })
  .transform(({ climb, priority = "A", ...race }) => ({
    ...race,
    ascentM: climb,
    priority,
  }));

function nextSteps(coach: Coach, preview: PlanPreview, isUnrepaired: boolean): string[] {
  const { proposal, findings, questions, ofTable, situation } = preview;
  if (proposal.kind === "what-if")
    return [
      "This is a what-if: no race is saved and it cannot be applied. To go ahead, call set_goal and propose again.",
    ];
  return [
    (ofTable?.unread.length ?? 0) > 0 &&
      "Tell the athlete which cells were not read. Reword them in a copy of the file and propose again, or add them later with propose_change.",
    ...(awaitsFirstPlan(coach, situation)
      ? firstPreviewSteps(coach, situation, questions.length > 0)
      : [
          questions.length > 0 &&
            "Ask the questions. If an answer differs from what was assumed, store it and propose again.",
        ]),
    isUnrepaired &&
      findings.some(isBlocking) &&
      "It is as written, and goes past limits. The same call with repair: true previews it repaired.",
    "Show this to the athlete. On their yes, call apply_plan.",
  ].filter((step) => step !== false);
}

export const proposePlanTool = defineTool({
  name: "propose_plan",
  title: "Preview a plan",
  description: "Preview a plan through all goals, or a 28-day cycle with none.",
  effect: "propose",
  pathArgument: "file",
  view: "proposal",
  input: z.strictObject({
    reason: words(300).optional(),
    start: day.optional(),
    focus: z.enum(FOCUSES).optional().describe("For a cycle"),
    races: z.array(whatIfRace).min(1).max(10).optional().describe("What-ifs, as in set_goal"),
    workouts: z.array(writtenWorkout).min(1).max(800).optional().describe("Check this written plan instead"),
    file: words(4096).optional().describe("Or this CSV, XLSX or Markdown plan; start is its week 1"),
    repair: z.boolean().optional(),
  }),
  async run({ file, ...wish }, { coach, files }) {
    const table = file === undefined ? undefined : await readPlanFile(coach, files.open([file]));
    const preview = proposePlan(coach, { ...wish, table });
    const isWritten = table !== undefined || wish.workouts !== undefined;
    const { proposal, findings, situation, assumptions, cautions, questions, asWritten } = preview;
    const { plan } = proposal;
    const weeks = weekViews(coach, situation, plan).filter(({ horizon }) => horizon !== "past");
    const zones = trainedZones(coach, situation, plan);
    const coming = weeks
      .flatMap(({ workouts }) => workouts)
      .filter(({ workout, outcome }) => workout.date >= plan.startDate && outcome.state !== "done");
    const shortfalls = findings.filter(isShortfall);
    return {
      health: healthRows(situation),
      proposal_id: proposal.id,
      summary: summaryOf(
        plan,
        weeks.filter(({ start }) => addDays(start, 6) >= plan.startDate),
        situation,
      ),
      fitness: zones
        .map(({ sport, fitness }) => (zones.length > 1 ? `${capitalise(sport)}: ${fitness}` : fitness))
        .join(" "),
      unread: firstOf(preview.ofTable?.unread.map(unreadLine), MOST_UNREAD),
      assumptions,
      totals_differ: firstOf(preview.ofTable?.totals, MOST_TOTALS),
      cautions: [
        ...shortfalls.map(({ message, repair }) => sayAll([message, repair], situation)),
        ...cautions.map((caution) => say(caution, situation)),
      ],
      questions,
      // The planner already accepted its own notes, so no repair is offered for them.
      findings: findingRows(findings, situation, (one) => (isWritten || isBlocking(one) ? {} : { repair: undefined })),
      repairs: asWritten && changeLines({ coach, situation, before: asWritten, after: plan }),
      coming_week: situation.plan && comingWeekLine({ coach, situation, before: situation.plan, after: plan }),
      direction: directionOn(plan.startDate, plan, situation),
      first_workouts: coming.slice(0, DAYS_SHOWN).map((view) => workoutRow(view, weeks[0]?.byTime ?? false, situation)),
      weeks: weekLines(weeks, situation),
      next_steps: nextSteps(coach, preview, isWritten && !wish.repair),
    };
  },
});
