import { isBelieved } from "../../domain/activity/doubt/activities.ts";
import { type Goal, upcomingRaces } from "../../domain/athlete/goal.ts";
import type { HealthIssue } from "../../domain/athlete/health/health.ts";
import { awaitsScreening, guidanceOn, openIssues } from "../../domain/athlete/health/health-guidance.ts";
import { restrictionsOn } from "../../domain/athlete/health/restriction.ts";
import { restrictionsOf } from "../../domain/athlete/health/restrictions-of.ts";
import { byDate, daysBetween } from "../../domain/measures/calendar.ts";
import type { WeekView, WorkoutView } from "../../domain/plan/plan-view.ts";
import { sportLines } from "../../domain/plan/week-text.ts";
import { figuresText } from "../../text/facts-text.ts";
import { formatClock } from "../../text/format.ts";
import { courseFacts } from "../../text/race-text.ts";
import { ruleTitle, say } from "../../text/say.ts";
import { phaseOf, totalOf } from "./calendar.ts";
import type { Page } from "./dashboard.ts";
import { type Content, html, type Markup } from "./html.ts";
import { activityName, dotted, stateLabel } from "./parts.ts";
import { amountsOf, prescription } from "./workout.ts";

const MOST_OTHER_GOALS = 4;

function issueItem(issue: HealthIssue, { situation, words, dates }: Page): Markup {
  const { kind, area, level, note, since } = issue;
  const { advice, rule } = guidanceOn(issue, situation);
  const about = dotted([
    words(`dashboard.health.kinds.${kind}`),
    area,
    level !== undefined && `${level}/10`,
    words("dashboard.health.since", { day: dates.full(since) }),
  ]);
  return html`<li><strong>${advice}</strong> <span class="muted">(${say(ruleTitle(rule), situation)})</span><p>${about}</p><p class="muted">${note}</p></li>`;
}

export function healthCard(page: Page): Content {
  const items = openIssues(page.situation).map((issue) => issueItem(issue, page));
  if (items.length === 0) return undefined;
  return html`<section class="card health"><h2 class="eyebrow">${page.words("dashboard.health.title")}</h2><ul>${items}</ul></section>`;
}

function todaysWorkout(view: WorkoutView, page: Page): Markup {
  return html`<h3><button class="link" popovertarget="${view.workout.id}">${view.title}</button></h3>
    <p class="line"><span>${dotted(amountsOf(view, page))}</span>${stateLabel(view.outcome.state, page)}</p>
    ${prescription(view, page)}`;
}

/** What was done today and is none of today's workouts. */
export function alsoDone(todays: readonly WorkoutView[], page: Page): Markup[] {
  const { situation, format, words } = page;
  const planned = todays.flatMap(({ outcome }) => outcome.activities.map(({ id }) => id));
  return [...situation.activities, ...situation.doubtedActivities]
    .filter(({ id, date }) => date === situation.today && !planned.includes(id))
    .map((activity) => {
      const { distance, duration } = figuresText(activity, format);
      const isUnplanned = page.weeks.length > 0 && page.extras.includes(activity);
      const remark = isBelieved(activity)
        ? isUnplanned && words("notebook.week.unplanned")
        : words("notebook.log.doubted");
      return html`<h3 class="also">${activityName(activity, page)}</h3>
      <p class="line"><span>${dotted([distance, duration, remark])}</span>${isBelieved(activity) && stateLabel("done", page)}</p>`;
    });
}

function todayCard(page: Page): Markup {
  const { situation, weeks, words, dates } = page;
  const { today, plan } = situation;
  const views = weeks.flatMap(({ workouts }) => workouts).toSorted((a, b) => byDate(a.workout, b.workout));
  const todays = views.filter(({ workout }) => workout.date === today);
  const next = views.find(({ workout }) => workout.date > today);
  const hasPlan = plan !== undefined && today <= plan.endDate;
  const isRestricted =
    todays.some(({ outcome }) => outcome.state === "planned") &&
    restrictionsOn(today, restrictionsOf(undefined, situation)).length > 0;
  if (awaitsScreening(situation))
    return html`<section class="card today"><h2 class="eyebrow">${dotted([words("notebook.links.front"), dates.full(today)])}</h2>
    <p class="caution">${words("dashboard.today.healthFirst")}</p></section>`;
  const done = alsoDone(todays, page);
  const dayOff = done.length === 0 && html`<h3>${words("dashboard.today.rest")}</h3>`;
  const nothing = hasPlan
    ? dayOff
    : html`<h3>${words("dashboard.today.noPlan")}</h3><p class="muted">${words("dashboard.today.askForPlan")}</p>`;
  const nextLabel = next && dotted([dates.full(next.workout.date), next.title, amountsOf(next, page)[0]]);
  return html`<section class="card today"><h2 class="eyebrow">${dotted([words("notebook.links.front"), dates.full(today)])}</h2>
    ${isRestricted && html`<p class="caution">${words("dashboard.today.healthFirst")}</p>`}
    ${todays.length > 0 ? todays.map((view) => todaysWorkout(view, page)) : nothing}${done}
    ${next && html`<p class="foot">${words("dashboard.today.next")} <button class="link" popovertarget="${next.workout.id}">${nextLabel}</button></p>`}
    </section>`;
}

function goalFacts(goal: Goal, { words, dates, format }: Page): string {
  const { date, targetTimeS } = goal;
  return dotted([
    date && dates.full(date),
    ...courseFacts(goal, format),
    targetTimeS !== undefined &&
      words("notebook.goals.target", { time: formatClock(targetTimeS) }).replaceAll(" ", "\u00a0"),
  ]);
}

export function weekProgress(week: WeekView, page: Page): Markup {
  const { words } = page;
  const label = dotted([
    words("dashboard.calendar.weekOf", { week: week.number, weeks: page.weeks.length }),
    phaseOf(week, page),
  ]);
  const isInHours = week.isTrail || week.bySport !== undefined;
  const measure = isInHours ? "durationS" : "distanceM";
  const hasBar = (isInHours || !week.byTime) && week[measure] > 0;
  return html`<div class="foot"><p class="line"><span>${label}</span><b>${totalOf(week, page)}</b></p>
    ${hasBar && html`<progress max="${Math.round(week[measure])}" value="${Math.round(week.done[measure])}" aria-label="${words("notebook.thisWeek")}"></progress>`}${sportLines(week, page.format).map(([sport, ...figures]) => html`<p class="line muted"><span>${sport}</span><span>${dotted(figures)}</span></p>`)}</div>`;
}

function goalCard(page: Page): Markup {
  const { situation, words } = page;
  const races = upcomingRaces(situation.goals, situation.today);
  const goals = [...races, ...situation.goals.filter(({ date }) => date === undefined)];
  const main = races.find(({ priority }) => priority === "A") ?? goals[0];
  const others = goals.filter((goal) => goal !== main).slice(0, MOST_OTHER_GOALS);
  const daysLeft = main?.date === undefined ? undefined : daysBetween(situation.today, main.date);
  const week = page.weeks.find(({ horizon }) => horizon === "firm");
  return html`<section class="card goal"><h2 class="eyebrow">${words("dashboard.goal.title")}</h2>
    ${main ? html`<h3>${main.name}</h3><p class="muted">${goalFacts(main, page)}</p>` : html`<p class="muted">${words("dashboard.goal.none")}</p>`}
    ${daysLeft !== undefined && html`<p class="countdown">${daysLeft === 0 ? words("dashboard.goal.raceDay") : words("dashboard.goal.daysLeft", { days: daysLeft })}</p>`}
    ${others.map((goal) => html`<p class="muted"><b>${goal.name}</b> ${goalFacts(goal, page)}</p>`)}
    ${week && weekProgress(week, page)}</section>`;
}

export function todayAndGoal(page: Page): Markup {
  return html`<div class="lead">${todayCard(page)}${goalCard(page)}</div>`;
}
