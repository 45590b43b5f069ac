import { saysAnything } from "../../domain/activity/debrief/debrief.ts";
import { ENDURANCE_SPORTS } from "../../domain/athlete/trained-sports.ts";
import type { Page } from "../../notebook/notebook.ts";
import { type ChartOptions, chartFileName, fitnessChartOf } from "../../views/charts/data.ts";
import type { Coach } from "../coach.ts";
import { isJoined } from "../records/join-activities.ts";
import { analyzeActivity } from "../review/analyze-activity.ts";
import { situationOf } from "../situation.ts";
import { activityData, hasChartStreams } from "./activity-chart.ts";
import { courseData, fitnessData, hrvData, loadData, powerCurveData, volumeData } from "./chart-data.ts";
import { currentPage, SEAL, sealedPage } from "./sealed-pages.ts";

type Charts = typeof import("../../views/charts/index.ts");

/** After a change of units or language, older charts follow a few at a time. */
const MOST_DRAWN_AT_ONCE = 12;
const RECENT_REVISIONS = 40;

async function drawn(name: string, source: unknown, draw: (charts: Charts) => string): Promise<Page> {
  const svg = draw(await import("../../views/charts/index.ts"));
  return sealedPage(chartFileName(name), `${svg}\n<!--\ngenerator: stridebook\n${SEAL}\n-->\n`, source);
}

async function activityPages(coach: Coach, options: ChartOptions): Promise<Page[]> {
  const { activities, debriefs } = coach.store;
  function stateOf(id: string): "none" | "current" | { source: unknown } {
    const [activity, debrief] = [activities.get(id), debriefs.get(id)];
    if (!activity || !debrief || !(saysAnything(debrief) || isJoined(coach, id))) return "none";
    const source = [activity, debrief, options];
    if (currentPage(coach, chartFileName(id), source)) return "current";
    return hasChartStreams(activities.detail(id)) ? { source } : "none";
  }
  const newestFirst = (revision: number): string[] =>
    debriefs.changedSince(revision).toSorted((a, b) => Number(b.slice(1)) - Number(a.slice(1)));

  /** The oldest is drawn last, so if it is up to date the newer ones need no check. */
  function backlog(recent: readonly string[]): string[] {
    const older = newestFirst(0).filter((id) => !recent.includes(id));
    for (const id of older.toReversed()) {
      const state = stateOf(id);
      if (state !== "none") return state === "current" ? [] : older;
    }
    return [];
  }

  const recent = newestFirst(debriefs.revision() - RECENT_REVISIONS);
  const pages: Page[] = [];
  for (const id of [...recent, ...backlog(recent)]) {
    if (pages.length === MOST_DRAWN_AT_ONCE) break;
    const state = stateOf(id);
    if (typeof state === "string") continue;
    const data = activityData(await analyzeActivity(coach, id), options.units);
    if (data) pages.push(await drawn(id, state.source, (charts) => charts.activityChart(data, options)));
  }
  return pages;
}

/** Every trend's chart, and the charts of debriefed activities that are missing or out of date. */
export async function chartPages(coach: Coach): Promise<Page[]> {
  const situation = situationOf(coach);
  const options = { language: situation.athlete.language ?? "en", units: situation.format.units };
  async function trend<Data>(
    name: string,
    data: Data | undefined,
    chartOf: (charts: Charts) => (data: Data, options: ChartOptions) => string,
  ): Promise<Page[]> {
    if (!data) return [];
    const held = currentPage(coach, chartFileName(name), [data, options]);
    return [held ?? (await drawn(name, [data, options], (charts) => chartOf(charts)(data, options)))];
  }
  const courses: Page[] = [];
  for (const goal of situation.goals)
    courses.push(...(await trend(`course-${goal.id}`, courseData(coach, goal), (charts) => charts.courseChart)));
  const fitness: Page[] = [];
  for (const sport of ENDURANCE_SPORTS)
    fitness.push(
      ...(await trend(fitnessChartOf(sport), fitnessData(coach, situation, sport), (charts) => charts.fitnessChart)),
    );
  return [
    ...courses,
    ...(await trend("volume", volumeData(coach, situation), (charts) => charts.volumeChart)),
    ...fitness,
    ...(await trend("power", powerCurveData(situation), (charts) => charts.powerCurveChart)),
    ...(await trend("load", loadData(coach, situation), (charts) => charts.loadChart)),
    ...(await trend("hrv", hrvData(coach, situation), (charts) => charts.hrvChart)),
    ...(await activityPages(coach, options)),
  ];
}
