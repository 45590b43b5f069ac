import type { Activity } from "../../domain/activity/activity.ts";
import { isBelieved } from "../../domain/activity/doubt/activities.ts";
import { amountText, totalsOf } from "../../domain/activity/totals.ts";
import { weekStartOf } from "../../domain/athlete/athlete.ts";
import { isByTime } from "../../domain/athlete/trained-sports.ts";
import type { WeekStart } from "../../domain/measures/calendar.ts";
import {
  addDays,
  type Day,
  eachDay,
  eachWeekStart,
  earlier,
  isWithin,
  later,
  startOfWeek,
  weekdayOf,
  weekFrom,
} from "../../domain/measures/calendar.ts";
import type { WeekView, WorkoutView } from "../../domain/plan/plan-view.ts";
import { doneText, plannedText, sportsText } from "../../domain/plan/week-text.ts";
import { datedIn } from "../../domain/review/record.ts";
import { HISTORY_DAYS } from "../../domain/situation.ts";
import { figuresText } from "../../text/facts-text.ts";
import { formatOf } from "../../text/swim-text.ts";
import type { Page } from "./dashboard.ts";
import { type Content, html, type Markup } from "./html.ts";
import { activityName, dotted, type State, sign, stateLabel } from "./parts.ts";
import { amountsOf, isTimeFirst, workoutSheet } from "./workout.ts";

const DAYS_WITH_NO_PLAN = 21;
const LEGEND: readonly State[] = ["done", "partial", "skipped", "no_evidence", "planned"];

export function phaseOf({ phase, cutback }: WeekView, { words }: Page): string {
  return dotted([words(`phase.${phase}`), cutback && words("dashboard.calendar.cutback")]);
}

/** A phone's cell is too narrow for `10.5km`, so the unit may drop to a line of its own. */
function entryBody(state: State, title: string, amount = ""): Markup {
  const [, figure = amount, unit] = /^([\d.,]+)(\D+)$/.exec(amount) ?? [];
  return html`${sign(state)}<span class="amount">${figure}<small>${unit}</small></span><span class="title">${title}</span>`;
}

function workoutEntry(view: WorkoutView, page: Page): Markup {
  const { workout, outcome, title } = view;
  const amount =
    outcome.activities.length > 0
      ? amountText(
          totalsOf(outcome.activities),
          formatOf(outcome.activities[0] ?? {}, page.format),
          ((page.weeks[0]?.byTime && !workout.pool) || isTimeFirst(workout, page.weeks)) && workout.kind !== "race",
        )
      : amountsOf(view, page)[0];
  const { words, dates } = page;
  const isKey = workout.priority === "key";
  const label = dotted([
    dates.full(workout.date),
    title,
    amount,
    isKey && words("dashboard.workout.key"),
    words(`dashboard.states.${outcome.state}`),
  ]);
  const weight = workout.kind === "race" ? "race" : isKey && "key";
  return html`<button class="entry ${outcome.state} ${weight}" popovertarget="${workout.id}" aria-label="${label}">${entryBody(outcome.state, title, amount)}</button>`;
}

function extraEntry(activity: Activity, page: Page): Markup {
  const { id, date, distanceM, durationS } = activity;
  const name = activityName(activity, page);
  const amount = (distanceM && figuresText(activity, page.format).distance) || page.format.duration(durationS);
  const isCounted = isBelieved(activity);
  const label = dotted([
    page.dates.full(date),
    name,
    amount,
    page.words(isCounted ? "dashboard.states.extra" : "notebook.log.doubted"),
  ]);
  const classes = isCounted ? "entry extra" : "entry extra doubted";
  const body = entryBody("extra", name, amount);
  return page.recent.some((one) => one.activity.id === id)
    ? html`<button class="${classes}" popovertarget="${id}" aria-label="${label}">${body}</button>`
    : html`<div class="${classes}" role="img" aria-label="${label}">${body}</div>`;
}

function dayCell(day: Day, week: WeekView | undefined, page: Page): Markup {
  const { today, plan } = page.situation;
  const absence = plan?.absences?.findLast((one) => isWithin(day, one));
  return html`<div class="day" aria-current="${day === today ? "date" : "false"}"><time datetime="${day}" aria-hidden="true">${Number(day.slice(8))}</time>
    ${week?.workouts.filter(({ workout }) => workout.date === day).map((view) => workoutEntry(view, page))}
    ${page.extras.filter(({ date }) => date === day).map((activity) => extraEntry(activity, page))}
    ${absence && html`<small class="muted">${page.words(`dashboard.calendar.absences.${absence.kind}`)}</small>`}</div>`;
}

export function totalOf(week: WeekView, { format }: Page): string {
  const [{ horizon, done }, planned] = [week, plannedText(week, format)];
  return horizon === "past" || horizon === "firm" ? `${doneText(done, week, format)} / ${planned}` : planned;
}

function weekRow(start: Day, page: Page): Markup {
  const week = page.weeks.find((one) => one.start === start);
  const days = weekFrom(start);
  const span = page.dates.fullSpan(days.from, days.to);
  const done = totalsOf(datedIn(page.situation.activities, days).filter(({ sport }) => page.sports.includes(sport)));
  const byTime = page.sports.some(isByTime);
  const heading = week
    ? html`<h3>${page.words("dashboard.calendar.week", { week: week.number })}</h3><span>${span}</span><span>${phaseOf(week, page)}</span><b>${totalOf(week, page)}</b>${sportsText(
        week,
        "planned",
        page.format,
      )
        ?.split(", ")
        .map((sport) => html`<span>${sport}</span>`)}`
    : html`<h3>${span}</h3>${done.count > 0 && html`<b>${byTime ? page.format.duration(done.durationS) : amountText(done, page.format)}</b>`}`;
  return html`<div class="week ${week?.horizon}"><header>${heading}</header>${eachDay(days).map((day) => dayCell(day, week, page))}</div>`;
}

function grid(starts: readonly Day[], page: Page): Content {
  if (starts[0] === undefined) return undefined;
  const names = eachDay(weekFrom(starts[0])).map(
    (day) => html`<span>${page.dates.weekday(weekdayOf(day), "short")}</span>`,
  );
  const rows = starts.map((start) => weekRow(start, page));
  return html`<div class="week names" aria-hidden="true"><header></header>${names}</div>${rows}`;
}

function folded(label: string, starts: readonly Day[], page: Page): Content {
  return (
    starts.length > 0 && html`<details><summary>${label} (${starts.length})</summary>${grid(starts, page)}</details>`
  );
}

/**
 * Every week from the first activity or workout to the last, inside a plan or not. Last week to the end of the outlook is
 * in view, or the latest weeks when no plan is under way. The rest unfolds.
 */
export function calendar(page: Page): Content {
  const { situation, words, extras } = page;
  const { today, athlete } = situation;
  // What became of older workouts is no longer worked out, and a week that is partly older would be short.
  const since = addDays(today, -HISTORY_DAYS);
  const weeks = page.weeks.filter(({ start }) => start >= since);
  const days = [...weeks.map(({ start }) => start), ...extras.map(({ date }) => date)].toSorted();
  if (days[0] === undefined) return undefined;
  const all = { from: earlier(days[0], today), to: later(days.at(-1) ?? today, today) };
  // A plan keeps its own weeks if the athlete has since changed the day that a week starts on.
  const weekStart = weeks[0] ? (weekdayOf(weeks[0].start) as WeekStart) : weekStartOf(athlete);
  const isUnplanned = (start: Day): boolean =>
    start >= since && !weeks.some((week) => isWithin(start, weekFrom(week.start)));
  const starts = [...eachWeekStart(all, weekStart).filter(isUnplanned), ...weeks.map(({ start }) => start)].toSorted();
  const isUnderWay = weeks.some(({ horizon }) => horizon === "firm");
  const nearFrom = startOfWeek(addDays(today, isUnderWay ? -7 : -DAYS_WITH_NO_PLAN), weekStart);
  const outlineFrom = weeks.find(({ horizon }) => horizon === "outline")?.start;
  const isLater = (start: Day): boolean => outlineFrom !== undefined && start >= outlineFrom;
  const near = starts.filter((start) => start >= nearFrom && !isLater(start));
  const views = weeks.flatMap(({ workouts }) => workouts);
  const states = new Set<State>([
    ...(views.length > 0 ? LEGEND : []),
    ...views.map(({ outcome }) => outcome.state),
    "extra",
  ]);
  return html`<section id="calendar"><h2>${words("dashboard.calendar.title")}</h2><div class="card calendar">
    ${folded(
      words("dashboard.calendar.earlier"),
      starts.filter((start) => start < nearFrom),
      page,
    )}${grid(near, page)}${folded(words("dashboard.calendar.later"), starts.filter(isLater), page)}
    <p class="legend">${[...states].map((state) => stateLabel(state, page))}</p></div>
    ${views.map((view) => workoutSheet(view, page))}</section>`;
}
