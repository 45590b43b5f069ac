import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { saysAnything } from "../../domain/debrief.ts";
import { type ChartOptions, chartFileName } from "../../notebook/charts/data.ts";
import { digest } from "../../notebook/files.ts";
import type { Page } from "../../notebook/notebook.ts";
import { analyzeActivity } from "../analyze-activity.ts";
import type { Coach } from "../coach.ts";
import { isJoined } from "../join-activities.ts";
import { situationOf } from "../situation.ts";
import { activityData, hasChartStreams, hrvData, loadData, volumeData } from "./chart-data.ts";

type Charts = typeof import("../../notebook/charts/index.ts");

/** Raise it when the drawing changes, so that the charts on disk are drawn again. */
const DESIGN = 1;
/** After a change of units or language, older charts follow a few at a time. */
const MOST_DRAWN_AT_ONCE = 12;
const RECENT_REVISIONS = 40;

/** A chart ends with a digest of what it was drawn from, so the file itself says whether it is up to date. */
function stampOf(source: unknown, options: ChartOptions): string {
  return `\n<!--\ngenerator: stridebook\n${digest(JSON.stringify([DESIGN, source, options])).slice(0, 16)} -->\n`;
}

async function pageOnDisk({ notebook }: Coach, name: string, stamp: string): Promise<Page | undefined> {
  const fileName = chartFileName(name);
  const text = await readFile(join(notebook.folder, fileName), "utf8").catch(() => "");
  return text.endsWith(stamp) ? { fileName, text } : undefined;
}

async function drawn(name: string, stamp: string, draw: (charts: Charts) => string): Promise<Page> {
  return { fileName: chartFileName(name), text: draw(await import("../../notebook/charts/index.ts")) + stamp };
}

async function activityPages(coach: Coach, options: ChartOptions): Promise<Page[]> {
  const { activities, debriefs } = coach.store;
  async function stateOf(id: string): Promise<"none" | "current" | { stamp: string }> {
    const [activity, debrief] = [activities.get(id), debriefs.get(id)];
    if (!activity || !debrief || !(saysAnything(debrief) || isJoined(coach, id))) return "none";
    const stamp = stampOf([activity, debrief], options);
    if (await pageOnDisk(coach, id, stamp)) return "current";
    return hasChartStreams(activities.detail(id)) ? { stamp } : "none";
  }
  const newestFirst = (revision: number): string[] =>
    debriefs.changedSince(revision).toSorted((a, b) => Number(b.slice(1)) - Number(a.slice(1)));

  /** The oldest is drawn last, so when it is up to date the thousands after it need no look. */
  async function backlog(recent: readonly string[]): Promise<string[]> {
    const older = newestFirst(0).filter((id) => !recent.includes(id));
    for (const id of older.toReversed()) {
      const state = await stateOf(id);
      if (state !== "none") return state === "current" ? [] : older;
    }
    return [];
  }

  const recent = newestFirst(debriefs.revision() - RECENT_REVISIONS);
  const pages: Page[] = [];
  for (const id of [...recent, ...(await backlog(recent))]) {
    if (pages.length === MOST_DRAWN_AT_ONCE) break;
    const state = await stateOf(id);
    if (typeof state === "string") continue;
    const data = activityData(await analyzeActivity(coach, id));
    if (data) pages.push(await drawn(id, state.stamp, (charts) => charts.activityChart(data, options)));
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
    const stamp = stampOf(data, options);
    const held = await pageOnDisk(coach, name, stamp);
    return [held ?? (await drawn(name, stamp, (charts) => chartOf(charts)(data, options)))];
  }
  return [
    ...(await trend("volume", volumeData(coach, situation), (charts) => charts.volumeChart)),
    ...(await trend("load", loadData(coach, situation), (charts) => charts.loadChart)),
    ...(await trend("hrv", hrvData(situation), (charts) => charts.hrvChart)),
    ...(await activityPages(coach, options)),
  ];
}
