import type { Activity } from "../../domain/activity/activity.ts";
import { isBelieved } from "../../domain/activity/doubt/activities.ts";
import { rideFigures } from "../../domain/activity/ride-figures.ts";
import { type Day, eachDay, isWithin, weekdayOf, weekFrom } from "../../domain/measures/calendar.ts";
import type { Plan } from "../../domain/plan/plan.ts";
import type { WeekView, WorkoutView } from "../../domain/plan/plan-view.ts";
import { sportsText } from "../../domain/plan/week-text.ts";
import { figuresText } from "../../text/facts-text.ts";
import { phaseOf, totalOf } from "../dashboard/calendar.ts";
import type { Page } from "../dashboard/dashboard.ts";
import { type Content, html, type Markup } from "../dashboard/html.ts";
import { activityName, chartImage, dotted, facts, sign } from "../dashboard/parts.ts";
import { healthCard, weekProgress } from "../dashboard/today.ts";
import { amountsOf, prescription } from "../dashboard/workout.ts";
import { card, folded } from "./parts.ts";

export function coaching({ purpose, fallback, fuelling }: WorkoutView, { words }: Page): Content {
  return facts("remarks", [
    [words("dashboard.workout.purpose"), purpose],
    [words("dashboard.workout.fallback"), fallback],
    [words("notebook.week.fuelling"), fuelling],
  ]);
}

export function doneLine(activity: Activity, { format }: Page): string {
  const { distance, duration, pace, avg_hr } = figuresText(activity, format);
  return dotted([distance, duration, pace, ...rideFigures(activity, format), avg_hr]);
}

function workoutRow(view: WorkoutView, isInFull: boolean, page: Page): Markup {
  const { workout, outcome, title } = view;
  const { words } = page;
  const about = dotted([
    page.sports.some((sport) => sport !== workout.sport) && words(`sport.${workout.sport}`),
    ...amountsOf(view, page),
    workout.priority !== "normal" && words(`dashboard.workout.${workout.priority}`),
    outcome.state !== "planned" && words(`dashboard.states.${outcome.state}`),
  ]);
  const line = html`${sign(outcome.state)}<span><b>${title}</b><small>${about}</small></span>`;
  if (!isInFull) return html`<p class="row">${line}</p>`;
  const remarks = facts("remarks", [
    [words("dashboard.workout.recorded"), outcome.activities.map((one) => doneLine(one, page)).join("\n")],
    [words("dashboard.activity.said"), outcome.note],
    [words("notebook.week.note"), workout.note],
  ]);
  return html`<details><summary class="row">${line}</summary><div class="stack">${prescription(view, page)}${remarks}${coaching(view, page)}</div></details>`;
}

function dayRow(day: Day, week: WeekView, plan: Plan, isInFull: boolean, page: Page): Markup {
  const { words, dates, situation } = page;
  const absence = plan.absences?.findLast((one) => isWithin(day, one));
  const extras = week.activities.filter(({ id, date }) => date === day && week.unplannedIds.includes(id));
  const rows = [
    ...week.workouts.filter(({ workout }) => workout.date === day).map((view) => workoutRow(view, isInFull, page)),
    ...extras.map(
      (one) =>
        html`<p class="row">${sign("extra")}<span>${activityName(one, page)}<small>${dotted([doneLine(one, page), !isBelieved(one) && words("notebook.log.doubted")])}</small></span></p>`,
    ),
  ];
  const off = absence
    ? words(`dashboard.calendar.absences.${absence.kind}`)
    : day >= plan.startDate && words("dashboard.today.rest");
  return html`<li aria-current="${day === situation.today ? "date" : "false"}"><time datetime="${day}">${dates.weekday(weekdayOf(day), "short")} <b>${Number(day.slice(8))}</b></time>
    <div>${rows.length > 0 ? rows : html`<p class="row"><small>${off}</small></p>`}</div></li>`;
}

/** A row for each day. In full, a workout unfolds to its steps and targets. */
export function weekDays(week: WeekView, plan: Plan, isInFull: boolean, page: Page): Markup {
  const days = eachDay(weekFrom(week.start)).filter(
    (day) =>
      day >= plan.startDate ||
      week.workouts.some(({ workout }) => workout.date <= day) ||
      week.activities.some(({ date }) => date === day),
  );
  return html`<ul class="days">${days.map((day) => dayRow(day, week, plan, isInFull, page))}</ul>`;
}

/** Each week unfolds to its days. */
export function seasonWeeks(weeks: readonly WeekView[], plan: Plan, page: Page): Content {
  const { words, dates, format } = page;
  const rows = weeks.map((week) => {
    const title = dotted([words("dashboard.calendar.week", { week: week.number }), phaseOf(week, page)]);
    const about = [dates.fullSpan(week.start, week.end), sportsText(week, "planned", format)];
    const isInFull = week.horizon === "firm" || week.horizon === "outlook";
    return html`<li><details><summary class="row"><span>${title}${about.map((line) => line && html`<small>${line}</small>`)}</span><b>${totalOf(week, page)}</b></summary>${weekDays(week, plan, isInFull, page)}</details></li>`;
  });
  return (
    rows.length > 0 &&
    folded(words("chat.plan.everyWeek", { weeks: rows.length }), html`<ul class="weeks">${rows}</ul>`)
  );
}

export interface PlanCard {
  plan: Plan;
  week: WeekView;
  /** Says that this is not the plan in force. */
  label?: string;
  /** SVG. */
  chart?: string;
}

export function planView({ plan, week, label, chart }: PlanCard, page: Page): Content {
  const { words, dates, weeks } = page;
  return [
    healthCard(page),
    card(dotted([label, plan.name]), dates.fullSpan(week.start, week.end), [
      weekProgress(week, page),
      weekDays(week, plan, true, page),
    ]),
    html`<section class="card stack"><h2>${words("chat.plan.season")}</h2>${chart && chartImage(chart, words("chart.titles.volume"))}${seasonWeeks(weeks, plan, page)}</section>`,
  ];
}
