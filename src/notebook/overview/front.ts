import type { Activity } from "../../domain/activity/activity.ts";
import { amountText } from "../../domain/activity/totals.ts";
import { weekStartOf } from "../../domain/athlete/athlete.ts";
import { type Goal, type Race, upcomingRaces } from "../../domain/athlete/goal.ts";
import { guidanceOn, openIssues } from "../../domain/athlete/health/health-guidance.ts";
import { runsOnly } from "../../domain/athlete/trained-sports.ts";
import type { DayRange } from "../../domain/measures/calendar.ts";
import { byDate, daysBetween, isWithin, startOfWeek, weekFrom } from "../../domain/measures/calendar.ts";
import { clamp } from "../../domain/measures/numbers.ts";
import type { WeekView, WorkoutView } from "../../domain/plan/plan-view.ts";
import { doneText, plannedText, workoutDistance } from "../../domain/plan/week-text.ts";
import type { Forecast } from "../../domain/ports/racing.ts";
import { datedIn } from "../../domain/review/record.ts";
import { formatClock } from "../../text/format.ts";
import type { TrendChart } from "../../views/charts/data.ts";
import { SPORT_CHARTS } from "../../views/charts/data.ts";
import { FILES, link, weekFile } from "../links.ts";
import { blocks, bullets, callout, code, inline, lines, type Part, plain, section } from "../markdown.ts";
import type { Page } from "../notebook.ts";
import { page } from "../pages/page.ts";
import { activityText, sportItems, workoutItems, workoutRemarks } from "../pages/workout-items.ts";
import { chart, goalFacts, healthCallouts, phaseName, raceFile, type View } from "./view.ts";

const BAR_CELLS = 10;

function headline({ title, workout }: WorkoutView, { situation: { format }, weeks }: View): string {
  const distance = workoutDistance(workout, Boolean(weeks[0]?.byTime) && workout.kind !== "race", format);
  return inline([plain(title), distance ?? format.duration(workout.durationS)]);
}

function workoutCallout(one: WorkoutView, view: View): Part {
  const { words } = view;
  const { state } = one.outcome;
  if (state !== "planned") return callout("note", headline(one, view), [words(`notebook.week.states.${state}`)]);
  return callout("tip", headline(one, view), [
    lines([one.text && code(one.text), inline(one.targets.map(plain))]),
    one.purpose && plain(one.purpose),
    lines(workoutRemarks(one, view)),
  ]);
}

/** The activities on these days, doubted ones included. */
function recordedIn(days: DayRange, { situation }: View): Activity[] {
  return datedIn([...situation.activities, ...situation.doubtedActivities], days).toSorted(byDate);
}

/** What was done today and is none of today's workouts. It shows with no plan and under a health warning too. */
function alsoDone(view: View): Part {
  const { situation, weeks, words } = view;
  const { today, format } = situation;
  const week = weeks.find(({ horizon }) => horizon === "firm");
  const planned = week?.workouts
    .filter(({ workout }) => workout.date === today)
    .flatMap(({ outcome }) => outcome.activities);
  const done = recordedIn({ from: today, to: today }, view).filter(({ id }) => !planned?.some((one) => one.id === id));
  return callout("note", words("notebook.week.states.done"), [
    lines(done.map((one) => activityText(one, format, week?.unplannedIds.includes(one.id) ?? false))),
  ]);
}

function todayParts(view: View): Part[] {
  const { situation, weeks, words, dates } = view;
  const { plan, today } = situation;
  const done = alsoDone(view);
  if (!plan || today > plan.endDate)
    return [
      done,
      callout("tip", words(plan ? "notebook.today.planOver" : "notebook.noPlan.title"), [
        words("notebook.noPlan.text"),
      ]),
    ];
  const actions = openIssues(situation).map((issue) => guidanceOn(issue, situation).action);
  // Show no workout under a health warning that rules out running.
  if (actions.includes("seek_care") || actions.includes("rest")) return [words("notebook.today.onHold"), done];

  const all = weeks.flatMap(({ workouts }) => workouts);
  const todays = all.filter(({ workout }) => workout.date === today);
  const next = all.find(({ workout }) => workout.date > today);
  const absence = plan.absences?.findLast((one) => isWithin(today, one));
  const dayOff = absence ? words(`notebook.week.absences.${absence.kind}`) : words("notebook.week.rest");
  return [
    actions.includes("easy") && words("notebook.today.easyOnly"),
    ...todays.map((one) => workoutCallout(one, view)),
    done || (todays.length === 0 && callout("note", dayOff, [words("notebook.today.nothing")])),
    next &&
      `**${words("notebook.today.next")}${words("notebook.colon")}** ${inline([dates.withWeekday(next.workout.date), headline(next, view)])}`,
  ];
}

function progress(week: WeekView, { situation: { format } }: View): Part {
  const { done, distanceM, durationS, byTime } = week;
  const barOf = (share: number): string => {
    const filled = clamp(Math.round(BAR_CELLS * share), 0, BAR_CELLS);
    return "●".repeat(filled) + "○".repeat(BAR_CELLS - filled);
  };
  const against = `**${doneText(done, week, format)}** / ${plannedText(week, format)}`;
  if ((week.isTrail || week.bySport) && durationS > 0) return `${barOf(done.durationS / durationS)} ${against}`;
  if (byTime || distanceM === 0) {
    const amounts = [
      done.count > 0 && `**${amountText(done, format, true)}**`,
      durationS > 0 && format.duration(durationS),
    ];
    return amounts.filter(Boolean).join(" / ");
  }
  return `${barOf(done.distanceM / distanceM)} ${against}`;
}

function weekWithNoPlan(view: View): Part {
  const { situation, words, dates } = view;
  const done = recordedIn(weekFrom(startOfWeek(situation.today, weekStartOf(situation.athlete))), view);
  return section(2, words("notebook.thisWeek"), [
    bullets(done.map((one) => inline([dates.withWeekday(one.date), activityText(one, situation.format, false)]))),
  ]);
}

function weekSection(week: WeekView | undefined, view: View): Part {
  const { situation, words, dates, weeks } = view;
  if (!week || !situation.plan) return weekWithNoPlan(view);
  const note = link(
    words("notebook.weekOf", { week: week.number, of: weeks.length }),
    FILES.front,
    weekFile(week.start),
  );
  return section(2, words("notebook.thisWeek"), [
    lines([
      inline([note, dates.span(week.start, week.end), phaseName(week, view)]),
      progress(week, view),
      ...sportItems(week, situation.format),
    ]),
    workoutItems(week, situation.plan, situation, view),
  ]);
}

function goalSection(main: Race | undefined, expected: Forecast | undefined, view: View): Part {
  const estimate = expected?.estimate;
  const { situation, words, racePlans, stopsRaceTalk } = view;
  const { goals, today } = situation;
  const countdown = ({ date }: Goal): Part =>
    date && !stopsRaceTalk && words("notebook.goal.countdown", { days: daysBetween(today, date) });
  const racePlan = ({ id }: Goal): Part => {
    const kept = racePlans.find(({ race }) => race.id === id);
    return kept && !stopsRaceTalk && link(words("notebook.race.title"), FILES.front, raceFile(kept.race));
  };
  const forecast = estimate
    ? lines([
        `${words("notebook.goal.forecast")}${words("notebook.colon")} **${formatClock(estimate.timeS)}**`,
        `*${words(expected.stages ? "stage.range" : expected.isByEffort ? "course.range" : "notebook.goal.range", { low: formatClock(estimate.lowS), high: formatClock(estimate.highS) })}*`,
      ])
    : !stopsRaceTalk && words(expected?.stages ? "stage.noForecast" : "notebook.goal.noForecast");
  const others = [...upcomingRaces(goals, today), ...goals.filter(({ date }) => !date)].filter((one) => one !== main);
  return section(2, words("notebook.goal.heading"), [
    main && lines([`**${inline([plain(main.name), countdown(main)])}**`, goalFacts(main, view), racePlan(main)]),
    main && forecast,
    bullets(
      others.map((goal) =>
        lines([inline([`**${plain(goal.name)}**`, countdown(goal)]), goalFacts(goal, view), racePlan(goal)]),
      ),
    ),
  ]);
}

/** The date is the title, because the page is only as fresh as the last talk with the coach. */
export function frontPage(
  view: View,
  goal: Race | undefined,
  forecast: Forecast | undefined,
  forecastRecord: string | undefined,
): Page {
  const { situation, weeks, dates, words } = view;
  const { today, language } = situation;
  const week = weeks.find(({ horizon }) => horizon === "firm");
  const trend = (name: Exclude<TrendChart, "volume">, more?: string): Part => {
    const shown = chart(name, FILES.front, view);
    return (
      shown &&
      section(2, words(`chart.titles.${name}`), [shown, `*${words(`notebook.captions.${name}`)}*`, more && plain(more)])
    );
  };
  return page({
    fileName: FILES.front,
    kind: "today",
    title: dates.full(today),
    language,
    properties: { date: today, race_date: goal?.date },
    parts: [
      healthCallouts(view),
      blocks(todayParts(view)),
      weekSection(week, view),
      view.hasActivities &&
        inline([
          link(
            words(runsOnly(situation) ? "notebook.links.log" : "notebook.links.trainingLog"),
            FILES.front,
            FILES.log,
          ),
          link(words("notebook.links.records"), FILES.front, FILES.records),
        ]),
      goalSection(goal, forecast, view),
      ...SPORT_CHARTS.map((name) => trend(name, name === "fitness" ? forecastRecord : undefined)),
      trend("load"),
      trend("hrv"),
    ],
  });
}
