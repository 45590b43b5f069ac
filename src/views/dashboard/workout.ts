import { climbText } from "../../domain/activity/totals.ts";
import { isByTime } from "../../domain/athlete/trained-sports.ts";
import type { WeekView, WorkoutView } from "../../domain/plan/plan-view.ts";
import { workoutDistance } from "../../domain/plan/week-text.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import { figuresText } from "../../text/facts-text.ts";
import { wordIfAny } from "../../text/words.ts";
import type { Page } from "./dashboard.ts";
import type { Content } from "./html.ts";
import { html, type Markup } from "./html.ts";
import { activityName, dotted, facts, sheet, stateLabel } from "./parts.ts";

/** On trails, and in a week that is sized by time. Swimmers count distance even there. */
export function isTimeFirst({ date, pool }: Workout, weeks: readonly WeekView[]): boolean {
  const week = weeks.find(({ end }) => date <= end);
  return Boolean(week?.isTrail || week?.bySport) && !pool;
}

/** The distance, then the time. With no pace known, a distance is a guess, and so is a race's time. */
export function amountsOf({ workout }: WorkoutView, { weeks, format }: Page): string[] {
  const duration = format.duration(workout.durationS);
  const distance = workoutDistance(workout, false, format);
  if (!distance) return [duration];
  if (weeks[0]?.byTime && !isByTime(workout.sport)) return [workout.kind === "race" ? distance : duration];
  const climb = climbText(workout.ascentM, format);
  const leadsWithTime = workout.kind !== "race" && isTimeFirst(workout, weeks);
  return [...(leadsWithTime ? [duration, distance] : [distance, duration]), ...(climb ? [climb] : [])];
}

/** Only the letters that this workout uses. */
function zoneKey(text: string, { situation: { language }, words }: Page): Content {
  const used = new Set(text.match(/(?<=@)[A-Z]+/g));
  const items = [...used].flatMap((letters) => {
    const meaning =
      letters === "RPE"
        ? words("dashboard.workout.rpe")
        : dotted([wordIfAny(`running.zones.${letters}`, language), wordIfAny(`running.efforts.${letters}`, language)]);
    return meaning ? html`<li><b>${letters}</b> ${meaning}</li>` : [];
  });
  return items.length > 0 && html`<ul class="zones">${items}</ul>`;
}

export function prescription({ text, targets, workout }: WorkoutView, page: Page): Markup {
  return html`${text && html`<p class="notation">${text}</p>`}
    ${targets.length > 0 && html`<ul class="targets">${targets.map((target) => html`<li>${target}</li>`)}</ul>`}${!isByTime(workout.sport) && zoneKey(text, page)}`;
}

export function workoutSheet(view: WorkoutView, page: Page): Markup {
  const { workout, outcome } = view;
  const { words, dates, format } = page;
  const recorded = outcome.activities.map((activity) => {
    const { distance, duration, pace, avg_hr } = figuresText(activity, format);
    const label = dotted([activityName(activity, page), distance, duration, pace, avg_hr]);
    const isShown = page.recent.some((one) => one.activity.id === activity.id);
    return isShown
      ? html`<button class="link" popovertarget="${activity.id}">${label}</button>`
      : html`<p>${label}</p>`;
  });
  const priority = workout.priority !== "normal" && words(`dashboard.workout.${workout.priority}`);
  const body = html`<p class="line"><span>${dotted([...amountsOf(view, page), priority])}</span>${stateLabel(outcome.state, page)}</p>
    ${prescription(view, page)}
    ${facts("remarks", [
      [words("dashboard.workout.recorded"), recorded.length > 0 && recorded],
      [words("dashboard.activity.said"), outcome.note],
      [words("dashboard.workout.purpose"), view.purpose],
      [words("dashboard.workout.fallback"), view.fallback],
      [words("notebook.week.fuelling"), view.fuelling],
      [words("notebook.week.note"), workout.note],
    ])}`;
  return sheet(workout.id, dates.full(workout.date), view.title, body, page);
}
