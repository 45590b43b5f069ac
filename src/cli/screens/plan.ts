import { z } from "zod";
import type { PlanReading } from "../../coach/planning/read-plan.ts";
import type { WeekView } from "../../domain/plan/plan-view.ts";
import { doneText, hardTitles, longestText, plannedText, sportsText } from "../../domain/plan/week-text.ts";
import { message } from "../../text/message.ts";
import { type Reader, say } from "../../text/say.ts";
import { absenceLine, phaseText } from "../../tools/results/plan/plan.ts";
import { blocks, lines, paragraph, table } from "../layout.ts";
import { fieldRows, labelOf, sentences, workoutDetail, workoutShape, workoutTitle } from "./parts.ts";

const planShape = z.object({
  name: z.string(),
  version: z.number(),
  direction: z.string().optional(),
  absences: sentences,
  cut: z.string().optional(),
  week: z.object({
    title: z.string(),
    horizon: z.string(),
    total: z.string(),
    longest: z.string().optional(),
    done: z.string().optional(),
    workouts: z.array(workoutShape).default([]),
  }),
});

const noPlanShape = z.object({ summary: z.string(), week: z.never().optional() });

/** The result of get_plan, for a person. */
export function weekScreen(result: unknown, reader: Reader): string {
  const none = noPlanShape.safeParse(result);
  if (none.success) return paragraph(say(message("screen.askForPlan", { summary: none.data.summary }), reader));
  const { name, version, week, direction, absences, cut } = planShape.parse(result);
  const header = ["day", "id", "workout", "total"].map((field) => labelOf(field, reader));
  const rows = week.workouts.map((workout) => [
    workout.day.replace(/\d{4}-/, ""),
    workout.id,
    lines(workoutTitle(workout, reader), workoutDetail(workout, reader)),
    workout.total ?? "",
  ]);
  const horizon = message("screen.horizon", { week: week.title, horizon: week.horizon });
  return blocks(
    paragraph(lines(say(message("screen.planVersion", { name, version }), reader), say(horizon, reader))),
    rows.length > 0 ? table([header, ...rows], { alignRight: [3] }) : say(message("screen.nothingPlanned"), reader),
    table(
      fieldRows(
        { planned: week.total, longest: week.longest, done: week.done, away: absences, direction, cut },
        reader,
      ),
    ),
  );
}

/** Every week, past ones too: a screen has room for what a tool's result must leave out. */
export function seasonScreen({ plan, weeks, situation }: PlanReading): string {
  const { format, today } = situation;
  const perLine = (sports: string | undefined): string[] => sports?.split(", ") ?? [];
  const row = (week: WeekView): string[] => [
    `${week.start <= today && today <= week.end ? "> " : ""}${week.number}`,
    week.start,
    phaseText(week, situation) + (week.cutback ? "*" : ""),
    lines(plannedText(week, format), ...perLine(sportsText(week, "planned", format))),
    week.done.count > 0 ? lines(doneText(week.done, week, format), ...perLine(sportsText(week, "done", format))) : "",
    lines(...perLine(longestText([week], format))),
    lines(...hardTitles(week, ({ quality, raceId }) => quality || raceId, format)),
  ];
  const header = ["week", "from", "phase", "planned", "done", "longest", "hard_days"].map((field) =>
    labelOf(field, situation),
  );
  return blocks(
    paragraph(say(message("screen.planVersion", { name: plan.name, version: plan.version }), situation)),
    table([header, ...weeks.map(row)], { alignRight: [0, 3, 4, 5] }),
    weeks.some(({ cutback }) => cutback) && say(message("screen.cutbackKey"), situation),
    table(fieldRows({ away: plan.absences?.map((absence) => absenceLine(absence, situation)) }, situation)),
  );
}
