import type { Activity } from "../../domain/activity/activity.ts";
import { isBelieved } from "../../domain/activity/doubt/activities.ts";
import { amountText, climbText, totalsOf } from "../../domain/activity/totals.ts";
import { isByTime } from "../../domain/athlete/trained-sports.ts";
import type { Amount } from "../../domain/measures/amount.ts";
import { type Day, eachDay, isWithin } from "../../domain/measures/calendar.ts";
import type { Outcome } from "../../domain/plan/matching/match.ts";
import type { Plan } from "../../domain/plan/plan.ts";
import type { WeekView, WorkoutView } from "../../domain/plan/plan-view.ts";
import { sportLines, workoutDistance } from "../../domain/plan/week-text.ts";
import type { Situation } from "../../domain/situation.ts";
import { isRepeat } from "../../domain/workout/workout.ts";
import { capitalise, type Format } from "../../text/format.ts";
import { formatOf } from "../../text/swim-text.ts";
import type { Words } from "../../text/words.ts";
import { bullets, code, inline, lines, type Part, plain } from "../markdown.ts";
import type { Voice } from "./page.ts";

export function isNear({ horizon }: WeekView): boolean {
  return horizon === "firm" || horizon === "outlook";
}

/** Lines of a paragraph, since the page's list is that of its workouts. */
export function sportItems(week: WeekView, format: Format): string[] {
  return sportLines(week, format).map((parts) => inline(parts));
}

export function total(amount: Amount, distance: string | false | undefined, format: Format, { words }: Voice): string {
  const duration = format.duration(amount.durationS);
  const length = distance ? `${distance}, ${words("notebook.week.about", { duration })}` : duration;
  return [length, climbText(amount.ascentM, format)].filter(Boolean).join(", ");
}

/** A time that covers only some of the distance is left out. */
function figures(activities: readonly Activity[], format: Format): Part[] {
  const totals = totalsOf(activities);
  return [
    totals.distanceM > 0 && amountText(totals, formatOf(activities[0] ?? {}, format)),
    totals.durationS > 0 && totals.untimed === 0 && format.duration(totals.durationS),
    climbText(totals.ascentM, format),
  ];
}

export function doubtMark(activity: Activity, words: Words): Part {
  return !isBelieved(activity) && `*${words("notebook.log.doubted")}*`;
}

export function activityText(activity: Activity, format: Format, isUnplanned: boolean): string {
  const { words } = format;
  return inline([
    capitalise(words(`sport.${activity.sport}`)),
    ...figures([activity], format),
    doubtMark(activity, words) || (isUnplanned && `*${words("notebook.week.unplanned")}*`),
  ]);
}

function outcomeLine({ state, activities, note }: Outcome, format: Format, { words }: Voice): Part {
  if (state === "planned") return undefined;
  return inline([`*${words(`notebook.week.states.${state}`)}*`, ...figures(activities, format), note && plain(note)]);
}

/** The comment, which no reader shows, is how an edited item is known again: see `edits/workout-lines.ts`. */
function workoutItem(view: WorkoutView, { byTime, isTrail }: WeekView, format: Format, voice: Voice): string {
  const { workout, outcome } = view;
  const { words } = voice;
  const box = ["done", "partial", "reported"].includes(outcome.state) ? "[x]" : "[ ]";
  const heading = inline([
    `**${voice.dates.withWeekday(workout.date)} · ${plain(view.title)}**`,
    // With no pace known, the time that a race will take is a guess too.
    !(byTime && workout.kind === "race" && !isByTime(workout.sport)) &&
      // A trail workout is set by time, and its distance is a guess.
      total(
        workout,
        workoutDistance(
          workout,
          byTime || (isTrail && workout.steps.every((step) => isRepeat(step) || !step.distanceM)),
          format,
        ),
        format,
        voice,
      ),
    workout.priority !== "normal" && words(`notebook.week.priorities.${workout.priority}`),
  ]);
  return lines([
    `${box} ${heading} <!-- ${workout.id} ${workout.date} -->`,
    view.text && code(view.text),
    inline(view.targets.map(plain)),
    workout.note && `*${words("notebook.week.note")}:* ${plain(workout.note)}`,
    outcomeLine(outcome, format, voice),
  ]);
}

/** A week's days, which can be ticked and edited on any page. A list, because a table does not wrap on a phone. */
export function workoutItems(week: WeekView, plan: Plan, situation: Situation, voice: Voice): string {
  const { words } = voice;
  const isUnplanned = ({ id }: Activity): boolean => week.unplannedIds.includes(id);
  const dayItems = (day: Day): Part[] => {
    const workouts = week.workouts.filter(({ workout }) => workout.date === day);
    const shown = workouts.flatMap(({ outcome }) => outcome.activities.map(({ id }) => id));
    const items = [
      ...workouts.map((view) => workoutItem(view, week, situation.format, voice)),
      ...week.activities
        .filter(({ id, date }) => date === day && !shown.includes(id))
        .map((activity) =>
          inline([voice.dates.withWeekday(day), activityText(activity, situation.format, isUnplanned(activity))]),
        ),
    ];
    if (items.length > 0) return items;
    const absence = plan.absences?.findLast((one) => isWithin(day, one));
    const isShown =
      (isNear(week) || absence !== undefined) && isWithin(day, { from: plan.startDate, to: plan.endDate });
    return [
      isShown &&
        inline([
          voice.dates.withWeekday(day),
          absence ? words(`notebook.week.absences.${absence.kind}`) : words("notebook.week.rest"),
        ]),
    ];
  };
  return bullets(eachDay({ from: week.start, to: week.end }).flatMap(dayItems));
}

/** What to do if a workout goes badly, and how to fuel it. */
export function workoutRemarks({ fallback, fuelling }: WorkoutView, { words }: Voice): Part[] {
  const remark = (label: string, text: string | undefined): Part =>
    text && `*${label}${words("notebook.colon")}* ${plain(text)}`;
  return [remark(words("notebook.week.fallback"), fallback), remark(words("notebook.week.fuelling"), fuelling)];
}
