import { type Day, eachDay, isWithin } from "../../domain/calendar.ts";
import { type Format, formatDuration } from "../../domain/format.ts";
import type { Plan } from "../../domain/plan.ts";
import type { WeekView, WorkoutView } from "../../domain/plan-view.ts";
import { bullets, code, inline, lines, type Part, plain, section } from "../markdown.ts";
import { STRINGS } from "../strings.ts";

const WORDS = STRINGS.plan;

export function phaseOf({ phase, cutback }: WeekView): string {
  return cutback ? WORDS.cutback(WORDS.phases[phase]) : WORDS.phases[phase];
}

/** Days are a list, not a table, because a list wraps on a phone. */
export function weekSection(week: WeekView, plan: Plan, format: Format): Part {
  const days = eachDay({ from: week.start, to: week.end });
  const dayItems = (day: Day): Part[] => {
    const workouts = week.workouts.filter(({ workout }) => workout.date === day);
    if (workouts.length > 0) return workouts.map((view) => workoutItem(view, week, format));
    const absence = plan.absences?.findLast((one) => isWithin(day, one));
    const isShown = isNear(week) && isWithin(day, { from: plan.startDate, to: plan.endDate });
    return [isShown && inline([STRINGS.dates.withWeekday(day), WORDS.rest, absence && WORDS.absences[absence.kind]])];
  };
  return section(3, inline([WORDS.week(week.number), STRINGS.dates.span(week.start, week.end)]), [
    inline([
      `**${phaseOf(week)}**`,
      week.durationS > 0 && total(week, week.byTime, format),
      !week.byTime && week.doneM > 0 && WORDS.done(format.distance(week.doneM)),
    ]),
    bullets(days.flatMap(dayItems)),
  ]);
}

function isNear({ horizon }: WeekView): boolean {
  return horizon === "firm" || horizon === "outlook";
}

function total(amount: { distanceM?: number; durationS: number }, byTime: boolean, format: Format): string {
  const duration = formatDuration(amount.durationS);
  return byTime || !amount.distanceM ? duration : `${format.distance(amount.distanceM)}, ${WORDS.about(duration)}`;
}

function workoutItem(view: WorkoutView, week: WeekView, format: Format): string {
  const { workout } = view;
  const explained = isNear(week) && workout.priority === "key";
  const remark = (label: string, text: string | undefined): Part => text && `*${label}:* ${plain(text)}`;
  return lines([
    inline([
      `**${STRINGS.dates.withWeekday(workout.date)} · ${plain(view.title)}**`,
      // With no pace known, the time that a race will take is a guess too.
      !(week.byTime && workout.kind === "race") && total(workout, week.byTime, format),
      WORDS.priorities[workout.priority],
    ]),
    view.text && code(view.text),
    inline(view.targets.map(plain)),
    explained && remark(WORDS.purpose, view.purpose),
    explained && remark(WORDS.fallback, view.fallback),
    explained && remark(WORDS.fuelling, view.fuelling),
    remark(WORDS.note, workout.note),
  ]);
}
