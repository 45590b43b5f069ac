import { type Race, upcomingRaces } from "../../domain/athlete/goal.ts";
import { stopsRaceTalk } from "../../domain/athlete/health/health-guidance.ts";
import { byDate } from "../../domain/measures/calendar.ts";
import { eventOf } from "../../domain/plan/events.ts";
import { archivedPlans } from "../../domain/plan/plan-history.ts";
import type { WeekView } from "../../domain/plan/plan-view.ts";
import type { Situation } from "../../domain/situation.ts";
import { mainSport } from "../../domain/sports.ts";
import type { Page } from "../../notebook/notebook.ts";
import { archivePage } from "../../notebook/overview/archive.ts";
import { frontPage } from "../../notebook/overview/front.ts";
import { racePage } from "../../notebook/overview/race.ts";
import { crewSheetFile, crewSheetPage } from "../../notebook/overview/race-legs.ts";
import { seasonPage } from "../../notebook/overview/season.ts";
import { CALENDAR_FILE, type View } from "../../notebook/overview/view.ts";
import { voiceOf } from "../../notebook/pages/page.ts";
import { directionText } from "../../text/wording.ts";
import type { Coach } from "../coach.ts";
import { planCalendar } from "../delivery/plan-calendar.ts";
import { avoidsFoodFigures } from "../planning/food-figures.ts";
import { keptRacePlan } from "../planning/kept-race-plan.ts";
import { timedSports } from "../planning/week-views.ts";
import { mainFitness, trainedZones } from "../sports.ts";
import { trendsShown } from "./chart-data.ts";
import { currentPage, SEAL, sealedPage } from "./sealed-pages.ts";

function calendarPage(coach: Coach, situation: Situation): Page {
  const { plan, athlete, goals } = situation;
  const source = [plan?.version, plan?.appliedAt, athlete, goals.map(({ name }) => name)];
  const held = currentPage(coach, CALENDAR_FILE, source);
  if (held) return held;
  const text = planCalendar(coach, situation).replace(/^X-WR-CALNAME/m, `${SEAL}\r\n$&`);
  return sealedPage(CALENDAR_FILE, text, source);
}

/** The front page, the season, race plans, finished plans and the calendar. All are in the athlete's language. */
export function readOnlyPages(
  coach: Coach,
  situation: Situation,
  weeks: readonly WeekView[],
): (Page | { retired: string[] })[] {
  const { plan, goals, today } = situation;
  const { store, sports } = coach;
  const racePlans = goals
    .filter((goal): goal is Race => goal.date !== undefined)
    .toSorted(byDate)
    .flatMap((race) => {
      const kept = keptRacePlan(store, race);
      const isOutdated = kept?.race.event !== race.event || kept?.race.ascentM !== race.ascentM;
      return kept ? { ...kept, race, isOutdated, withoutFoodFigures: avoidsFoodFigures(coach, situation) } : [];
    });
  const archived = archivedPlans(store.plans.history()).flatMap(({ version, on, result }) => {
    const ended = store.plans.version(version);
    return ended ? { plan: ended, on, result, timedSportsOn: timedSports(coach, situation, ended) } : [];
  });
  const view: View = {
    ...voiceOf(situation),
    situation,
    weeks,
    racePlans,
    archived,
    primarySport: mainSport(sports, situation).name,
    hasActivities: coach.history.all().length > 0,
    trends: trendsShown(coach, situation),
    stopsRaceTalk: stopsRaceTalk(situation),
  };

  const races = upcomingRaces(goals, today);
  const goal = races.find(({ priority }) => priority === "A") ?? races[0];
  const forecast = goal && !view.stopsRaceTalk ? eventOf(goal, sports).racing?.forecast(goal, situation) : undefined;
  const zones = plan ? trainedZones(coach, situation, plan) : [];
  const directions = (plan?.directions ?? []).map((one) => directionText(one, sports, situation));
  return [
    frontPage(view, goal, forecast, mainFitness(coach, situation).history(situation).record),
    seasonPage(view, directions, zones),
    ...racePlans.map((kept) => racePage(view, kept)),
    ...racePlans.map((kept) => crewSheetPage(view, kept) ?? { retired: [crewSheetFile(kept)] }),
    ...archived.map((ended) => archivePage(view, ended)),
    // Once there has been a plan, an empty calendar is what clears its events.
    ...(plan || archived.length > 0 ? [calendarPage(coach, situation)] : []),
  ];
}
