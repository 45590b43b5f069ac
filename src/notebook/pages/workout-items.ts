import { type Day, eachDay, isWithin } from "../../domain/calendar.ts";
import type { Format } from "../../domain/format.ts";
import type { Outcome } from "../../domain/match.ts";
import { sum } from "../../domain/numbers.ts";
import type { Plan } from "../../domain/plan.ts";
import type { WeekView, WorkoutView } from "../../domain/plan-view.ts";
import type { Situation } from "../../domain/situation.ts";
import { bullets, code, inline, lines, type Part, plain } from "../markdown.ts";
import { type Voice, voiceOf } from "../words/words.ts";

export function isNear({ horizon }: WeekView): boolean {
  return horizon === "firm" || horizon === "outlook";
}

export function total(
  amount: { distanceM?: number; durationS: number },
  byTime: boolean,
  format: Format,
  { words }: Voice,
): string {
  const duration = format.duration(amount.durationS);
  return byTime || !amount.distanceM ? duration : `${format.distance(amount.distanceM)}, ${words.week.about(duration)}`;
}

function outcomeLine({ state, activities, note }: Outcome, format: Format, { words }: Voice): Part {
  if (state === "planned") return undefined;
  const distanceM = sum(activities, (activity) => activity.distanceM ?? 0);
  const durationS = sum(activities, (activity) => activity.durationS);
  const isMeasured = activities.length > 0 && state !== "unsettled";
  return inline([
    `*${words.week.states[state]}*`,
    isMeasured && distanceM > 0 && format.distance(distanceM),
    isMeasured && durationS > 0 && format.duration(durationS),
    note && plain(note),
  ]);
}

/** The comment, which no reader shows, is how an edited item is known again: see `edits/workout-lines.ts`. */
function workoutItem(view: WorkoutView, { byTime }: WeekView, format: Format, voice: Voice): string {
  const { workout, outcome } = view;
  const words = voice.words.week;
  const box = ["done", "partial", "reported"].includes(outcome.state) ? "[x]" : "[ ]";
  const heading = inline([
    `**${voice.dates.withWeekday(workout.date)} · ${plain(view.title)}**`,
    // With no pace known, the time that a race will take is a guess too.
    !(byTime && workout.kind === "race") && total(workout, byTime, format, voice),
    workout.priority !== "normal" && words.priorities[workout.priority],
  ]);
  return lines([
    `${box} ${heading} <!-- ${workout.id} ${workout.date} -->`,
    view.text && code(view.text),
    inline(view.targets.map(plain)),
    workout.note && `*${words.note}:* ${plain(workout.note)}`,
    outcomeLine(outcome, format, voice),
  ]);
}

/** A week's days, which can be ticked and edited on any page. A list, because a table does not wrap on a phone. */
export function workoutItems(
  week: WeekView,
  plan: Plan,
  situation: Situation,
  voice: Voice = voiceOf(situation),
): string {
  const { rest, absences } = voice.words.week;
  const dayItems = (day: Day): Part[] => {
    const workouts = week.workouts.filter(({ workout }) => workout.date === day);
    if (workouts.length > 0) return workouts.map((view) => workoutItem(view, week, situation.format, voice));
    const absence = plan.absences?.findLast((one) => isWithin(day, one));
    const isShown =
      (isNear(week) || absence !== undefined) && isWithin(day, { from: plan.startDate, to: plan.endDate });
    return [isShown && inline([voice.dates.withWeekday(day), absence ? absences[absence.kind] : rest])];
  };
  return bullets(eachDay({ from: week.start, to: week.end }).flatMap(dayItems));
}
