import type { Absence } from "../../domain/absence.ts";
import type { Day } from "../../domain/calendar.ts";
import { formatDay, formatDuration } from "../../domain/format.ts";
import type { Plan } from "../../domain/plan.ts";
import type { WeekView, WorkoutView } from "../../domain/plan-view.ts";
import type { Situation } from "../../domain/situation.ts";
import { outcomeLine } from "./matching.ts";

function totalOf(distanceM: number | undefined, durationS: number, byTime: boolean, { format }: Situation): string {
  return byTime || !distanceM
    ? formatDuration(durationS)
    : `${format.distance(distanceM)}, ${formatDuration(durationS)}`;
}

export function workoutRow(
  { workout, title, text, targets, outcome }: WorkoutView,
  byTime: boolean,
  situation: Situation,
): object {
  return {
    id: workout.id,
    day: formatDay(workout.date),
    title,
    text,
    targets: targets.join("; "),
    total: totalOf(workout.distanceM, workout.durationS, byTime, situation),
    priority: workout.priority === "normal" ? undefined : workout.priority,
    note: workout.note,
    outcome: outcomeLine(outcome, situation),
  };
}

/** With the coaching that goes with it. */
export function workoutInFull(view: WorkoutView, byTime: boolean, situation: Situation): object {
  const { purpose, fallback, fuelling } = view;
  return { ...workoutRow(view, byTime, situation), purpose, fallback, fuelling };
}

function weekLabel({ phase, cutback }: WeekView): string {
  return cutback ? `${phase}, cutback` : phase;
}

export function weekTitle(week: WeekView): string {
  return `Week ${week.number} (${weekLabel(week)}), ${formatDay(week.start)} to ${formatDay(week.end)}`;
}

export function weekTotal(week: WeekView, situation: Situation): string {
  return totalOf(week.distanceM, week.durationS, week.byTime, situation);
}

/** What has been run, and how much of that is only their word. It goes by time where distances are unknown. */
export function weekDone(week: WeekView, { format }: Situation, as = ""): string | undefined {
  if (week.doneS === 0) return undefined;
  const size = (distanceM: number, durationS: number): string =>
    week.byTime || week.doneM === 0 ? formatDuration(durationS) : format.distance(distanceM);
  const done = `${size(week.doneM, week.doneS)} ${as}`.trim();
  if (week.reportedS === 0) return done;
  const part = week.reportedS < week.doneS ? `${size(week.reportedM, week.reportedS)} of it ` : "";
  return `${done}, ${part}by the athlete's word`;
}

export function weekDetail(week: WeekView, situation: Situation): object {
  const row = (view: WorkoutView): object =>
    (view.workout.priority === "key" ? workoutInFull : workoutRow)(view, week.byTime, situation);
  return {
    title: weekTitle(week),
    horizon: week.horizon,
    total: weekTotal(week, situation),
    done: weekDone(week, situation),
    workouts: week.workouts.map(row),
  };
}

/** One line a week: its number, start, phase, volume, longest run and hard days. A brief one names only races. */
function weekLine(week: WeekView, situation: Situation, isBrief: boolean): string {
  const { format } = situation;
  const size = week.byTime ? formatDuration(week.durationS) : format.distance(week.distanceM);
  const done = week.doneS > 0 && week.horizon === "firm" ? ` (${weekDone(week, situation, "already run")})` : "";
  const longest = week.byTime || week.longestM === 0 ? "" : `, longest ${format.distance(week.longestM)}`;
  const hard = week.workouts
    .filter(({ workout }) => (isBrief ? workout.raceId : workout.quality))
    .map(({ title }) => title);
  return `${week.number}. ${week.start} ${weekLabel(week)}: ${size}${done}${longest}${hard.length > 0 ? `; ${hard.join(" + ")}` : ""}`;
}

const LONG_SEASON_WEEKS = 30;
const NEAR_WEEKS = 12;

/** The far end of a long season is told briefly, so that a year fits in one result. */
export function weekLines(weeks: readonly WeekView[], situation: Situation): string[] {
  const inDetail = weeks.length > LONG_SEASON_WEEKS ? NEAR_WEEKS : weeks.length;
  return weeks.map((week, index) => weekLine(week, situation, index >= inDetail));
}

export function absenceLine({ kind, from, to, days, maxTimeS, easyOnly, timezone, crossTraining }: Absence): string {
  const limits = [
    days && `runs on ${days.join(", ")}`,
    maxTimeS !== undefined && `at most ${formatDuration(maxTimeS)}`,
    easyOnly && "easy only",
  ].filter(Boolean);
  const terms = [
    ...(limits.length > 0 ? limits : [kind === "hurt" ? "no running" : "no training"]),
    crossTraining,
    timezone,
  ].filter(Boolean);
  return `${kind} ${formatDay(from)} to ${formatDay(to)}: ${terms.join("; ")}`;
}

export function directionOn(day: Day, { directions }: Plan): string | undefined {
  const direction = directions.findLast(({ from }) => from <= day) ?? directions[0];
  return direction && `Improve ${direction.improve}, maintain ${direction.maintain}. Measure: ${direction.measure}.`;
}
