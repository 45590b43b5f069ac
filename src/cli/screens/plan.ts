import { z } from "zod";
import type { PlanReading } from "../../coach/read-plan.ts";
import { formatDuration } from "../../domain/format.ts";
import type { WeekView } from "../../domain/plan-view.ts";
import { absenceLine } from "../../tools/views/plan.ts";
import { paragraph, table } from "../layout.ts";
import { blocks, fieldRows, lines, sentences, workoutDetail, workoutShape, workoutTitle } from "./parts.ts";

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
    done: z.string().optional(),
    workouts: z.array(workoutShape).default([]),
  }),
});

const noPlanShape = z.object({ summary: z.string(), week: z.never().optional() });

/** The result of get_plan, for a person. */
export function weekScreen(result: unknown): string {
  const none = noPlanShape.safeParse(result);
  if (none.success) return paragraph(`${none.data.summary} Ask the coach for one, in your agent.`);
  const { name, version, week, direction, absences, cut } = planShape.parse(result);
  const rows = week.workouts.map((workout) => [
    workout.day.replace(/\d{4}-/, ""),
    workout.id,
    lines(workoutTitle(workout), workoutDetail(workout)),
    workout.total ?? "",
  ]);
  return blocks(
    paragraph(`${name}, version ${version}\n${week.title}: ${week.horizon}`),
    rows.length > 0 ? table([["Day", "Id", "Workout", "Total"], ...rows], { alignRight: [3] }) : "Nothing is planned.",
    table(fieldRows({ planned: week.total, done: week.done, away: absences, direction, cut })),
  );
}

/** Every week, past ones too: a screen has room for what a tool's result must leave out. */
export function seasonScreen({ plan, weeks, situation: { format, today } }: PlanReading): string {
  const distance = (metres: number): string => (metres > 0 ? format.distance(metres) : "");
  const row = (week: WeekView): string[] => [
    `${week.start <= today && today <= week.end ? "> " : ""}${week.number}`,
    week.start,
    week.cutback ? `${week.phase}*` : week.phase,
    week.byTime ? formatDuration(week.durationS) : format.distance(week.distanceM),
    distance(week.doneM),
    week.byTime ? "" : distance(week.longestM),
    lines(...week.workouts.filter(({ workout }) => workout.quality || workout.raceId).map(({ title }) => title)),
  ];
  const header = ["Week", "From", "Phase", "Planned", "Done", "Longest", "Hard days"];
  return blocks(
    paragraph(`${plan.name}, version ${plan.version}`),
    table([header, ...weeks.map(row)], { alignRight: [0, 3, 4, 5] }),
    weeks.some(({ cutback }) => cutback) && "* a cutback week",
    table(fieldRows({ away: plan.absences?.map(absenceLine) })),
  );
}
