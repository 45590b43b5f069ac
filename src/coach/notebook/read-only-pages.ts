import { byDate } from "../../domain/calendar.ts";
import { type Race, upcomingRaces } from "../../domain/goal.ts";
import { asTheAthleteReads } from "../../domain/language.ts";
import { archivedPlans } from "../../domain/plan-history.ts";
import type { WeekView } from "../../domain/plan-view.ts";
import { stopsRaceTalk } from "../../domain/race-talk.ts";
import type { Situation } from "../../domain/situation.ts";
import { directionText } from "../../domain/wording.ts";
import type { Page } from "../../notebook/notebook.ts";
import { archivePage } from "../../notebook/views/archive.ts";
import { frontPage } from "../../notebook/views/front.ts";
import { racePage } from "../../notebook/views/race.ts";
import { seasonPage } from "../../notebook/views/season.ts";
import { CALENDAR_FILE, viewOf } from "../../notebook/views/view.ts";
import type { Coach } from "../coach.ts";
import { keptRacePlan } from "../kept-race-plan.ts";
import { planCalendar } from "../plan-calendar.ts";
import { fitnessMethod } from "../sports.ts";
import { trendsShown } from "./chart-data.ts";
import { currentPage, SEAL, sealedPage } from "./sealed-pages.ts";

function calendarPage(coach: Coach, situation: Situation): Page {
  const { plan, athlete, health } = situation;
  const source = [plan?.version, plan?.appliedAt, athlete, health.map(({ note, area }) => [note, area])];
  const held = currentPage(coach, CALENDAR_FILE, source);
  if (held) return held;
  const text = planCalendar(coach, situation).replace(/^X-WR-CALNAME/m, `${SEAL}\r\n$&`);
  return sealedPage(CALENDAR_FILE, text, source);
}

/** The front page, the season, race plans, finished plans and the calendar. `weeks` are in the athlete's language. */
export function readOnlyPages(coach: Coach, known: Situation, weeks: readonly WeekView[]): Page[] {
  const situation = asTheAthleteReads(known);
  const { plan, goals, today } = situation;
  const { store, sports } = coach;
  const racePlans = goals
    .filter((goal): goal is Race => goal.date !== undefined)
    .toSorted(byDate)
    .flatMap((race) => {
      const kept = keptRacePlan(store, race);
      return kept ? { ...kept, race } : [];
    });
  const archived = archivedPlans(store.plans.history()).flatMap(({ version, on, result }) => {
    const ended = store.plans.version(version);
    return ended ? { plan: ended, on, result } : [];
  });
  const view = viewOf({
    situation,
    weeks,
    racePlans,
    archived,
    primarySport: sports[0]?.name,
    trends: trendsShown(situation),
    stopsRaceTalk: stopsRaceTalk(situation),
  });

  const races = upcomingRaces(goals, today);
  const goal = races.find(({ priority }) => priority === "A") ?? races[0];
  const estimate = goal && !view.stopsRaceTalk ? sports[0]?.racing?.forecast(goal, situation).estimate : undefined;
  const zones = plan && fitnessMethod(coach).zones(plan.fitness, situation);
  const directions = (plan?.directions ?? []).map((one) => directionText(one, sports, situation));
  return [
    frontPage(view, goal, estimate),
    seasonPage(view, directions, zones),
    ...racePlans.map((kept) => racePage(view, kept)),
    ...archived.map((ended) => archivePage(view, ended)),
    // Once there has been a plan, an empty calendar is what clears its events.
    ...(plan || archived.length > 0 ? [calendarPage(coach, situation)] : []),
  ];
}
