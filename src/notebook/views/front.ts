import { daysBetween, isWithin } from "../../domain/calendar.ts";
import { formatClock } from "../../domain/format.ts";
import { type Goal, type Race, upcomingRaces } from "../../domain/goal.ts";
import { guidanceOn, openIssues } from "../../domain/health-guidance.ts";
import { clamp } from "../../domain/numbers.ts";
import type { WeekView, WorkoutView } from "../../domain/plan-view.ts";
import type { Forecast } from "../../domain/racing.ts";
import { CHART_WORDS } from "../charts/words.ts";
import { FILES, link, weekFile } from "../links.ts";
import { blocks, bullets, callout, code, inline, lines, type Part, plain, section } from "../markdown.ts";
import type { Page } from "../notebook.ts";
import { page } from "../pages/page.ts";
import { workoutItems } from "../pages/workout-items.ts";
import { chart, goalFacts, healthCallouts, phaseName } from "./parts.ts";
import { raceFile, type View } from "./view.ts";

const BAR_CELLS = 10;

function headline({ title, workout }: WorkoutView, { situation: { format }, weeks }: View): string {
  const distanceM = weeks[0]?.byTime && workout.kind !== "race" ? undefined : workout.distanceM;
  return inline([plain(title), distanceM ? format.distance(distanceM) : format.duration(workout.durationS)]);
}

function workoutCallout(one: WorkoutView, view: View): Part {
  const { week } = view.words;
  const { state } = one.outcome;
  if (state !== "planned") return callout("note", headline(one, view), [week.states[state]]);
  const remark = (label: string, text: string | undefined): Part =>
    text && `*${label}${view.say.colon}* ${plain(text)}`;
  return callout("tip", headline(one, view), [
    lines([one.text && code(one.text), inline(one.targets.map(plain))]),
    one.purpose && plain(one.purpose),
    lines([remark(week.fallback, one.fallback), remark(week.fuelling, one.fuelling)]),
  ]);
}

function todayParts(view: View): Part[] {
  const { situation, weeks, say, dates, words } = view;
  const { plan, today } = situation;
  if (!plan) return [callout("tip", say.noPlan.title, [say.noPlan.text])];
  if (today > plan.endDate) return [callout("tip", say.today.planOver, [say.noPlan.text])];
  const actions = openIssues(situation).map((issue) => guidanceOn(issue, situation).action);
  // The warning above must not be followed by an invitation to run.
  if (actions.includes("seek_care") || actions.includes("rest")) return [say.today.onHold];

  const all = weeks.flatMap(({ workouts }) => workouts);
  const todays = all.filter(({ workout }) => workout.date === today);
  const next = all.find(({ workout }) => workout.date > today);
  const absence = plan.absences?.findLast((one) => isWithin(today, one));
  const dayOff = absence ? words.week.absences[absence.kind] : words.week.rest;
  return [
    actions.includes("easy") && say.today.easyOnly,
    ...todays.map((one) => workoutCallout(one, view)),
    todays.length === 0 && callout("note", dayOff, [say.today.nothing]),
    next && `**${say.today.next}${say.colon}** ${inline([dates.withWeekday(next.workout.date), headline(next, view)])}`,
  ];
}

function progress({ doneM, distanceM, durationS, byTime }: WeekView, { situation: { format } }: View): Part {
  if (byTime || distanceM === 0) return durationS > 0 && format.duration(durationS);
  const filled = clamp(Math.round((BAR_CELLS * doneM) / distanceM), 0, BAR_CELLS);
  const bar = "●".repeat(filled) + "○".repeat(BAR_CELLS - filled);
  return `${bar} **${format.distance(doneM)}** / ${format.distance(distanceM)}`;
}

function weekSection(week: WeekView | undefined, view: View): Part {
  const { situation, say, dates, weeks } = view;
  if (!week || !situation.plan) return undefined;
  const note = link(say.weekOf(week.number, weeks.length), FILES.front, weekFile(week.start));
  return section(2, say.thisWeek, [
    lines([inline([note, dates.span(week.start, week.end), phaseName(week, view)]), progress(week, view)]),
    workoutItems(week, situation.plan, situation, view),
  ]);
}

function goalSection(main: Race | undefined, estimate: Forecast["estimate"], view: View): Part {
  const { situation, say, racePlans, stopsRaceTalk } = view;
  const { goals, today } = situation;
  const countdown = ({ date }: Goal): Part => date && !stopsRaceTalk && say.goal.countdown(daysBetween(today, date));
  const racePlan = ({ id }: Goal): Part => {
    const kept = racePlans.find(({ race }) => race.id === id);
    return kept && !stopsRaceTalk && link(say.race.title, FILES.front, raceFile(kept.race));
  };
  const forecast = estimate
    ? lines([
        `${say.goal.forecast}${say.colon} **${formatClock(estimate.timeS)}**`,
        `*${say.goal.range(formatClock(estimate.lowS), formatClock(estimate.highS))}*`,
      ])
    : !stopsRaceTalk && say.goal.noForecast;
  const others = [...upcomingRaces(goals, today), ...goals.filter(({ date }) => !date)].filter((one) => one !== main);
  return section(2, say.goal.heading, [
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
export function frontPage(view: View, goal: Race | undefined, estimate: Forecast["estimate"]): Page {
  const { situation, weeks, dates, say } = view;
  const { today, language } = situation;
  const week = weeks.find(({ horizon }) => horizon === "firm");
  const { titles } = CHART_WORDS[language ?? "en"];
  const trend = (name: "load" | "hrv"): Part => {
    const shown = chart(name, FILES.front, view);
    return shown && section(2, titles[name], [shown, `*${say.captions[name]}*`]);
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
      goalSection(goal, estimate, view),
      trend("load"),
      trend("hrv"),
    ],
  });
}
