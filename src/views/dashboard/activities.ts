import type { Activity } from "../../domain/activity/activity.ts";
import { isBelieved } from "../../domain/activity/doubt/activities.ts";
import { rideFigures } from "../../domain/activity/ride-figures.ts";
import type { PoolUnit } from "../../domain/athlete/swim-speed.ts";
import { POOL_UNIT_M } from "../../domain/athlete/swim-speed.ts";
import { round } from "../../domain/measures/numbers.ts";
import { unitLengthM } from "../../domain/measures/units.ts";
import type { Stretch } from "../../domain/ports/analysis.ts";
import { figuresText } from "../../text/facts-text.ts";
import { formatClock } from "../../text/format.ts";
import type { Page, RecentActivity } from "./dashboard.ts";
import { type Content, html, type Markup } from "./html.ts";
import { activityName, chartImage, dotted, facts, sheet } from "./parts.ts";

const MOST_ROWS = 110;

type Row = readonly (string | number | undefined)[];

/** Numbers its rows, and leaves out a column that nothing was measured for. */
function table(caption: string, headings: readonly string[], rows: readonly Row[], { words }: Page): Content {
  if (rows.length === 0) return undefined;
  const filled = <Cell>(cells: readonly Cell[]): Cell[] =>
    cells.filter((_, column) => rows.some((row) => row[column] !== undefined));
  const body = rows
    .slice(0, MOST_ROWS)
    .map(
      (row, index) =>
        html`<tr><th scope="row">${index + 1}</th>${filled(row).map((cell) => html`<td>${cell ?? "–"}</td>`)}</tr>`,
    );
  return html`<table><caption>${caption}</caption>
    <thead><tr><td></td>${filled(headings).map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead><tbody>${body}</tbody></table>
    ${rows.length > MOST_ROWS && html`<p class="muted">${words("dashboard.activity.more", { rows: rows.length - MOST_ROWS })}</p>`}`;
}

type Part = Pick<Stretch, "durationS" | "distanceM" | "avgHr" | "avgPowerW">;

function partsTable(
  caption: string,
  parts: readonly Part[],
  { sport }: Activity,
  page: Page,
  pool?: PoolUnit,
): Content {
  const { format, words } = page;
  // A 400 m lap is 0.25 miles.
  const twoDecimals = new Intl.NumberFormat(page.situation.language, {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
  const lengthOf = (distanceM: number): string | number =>
    pool ? Math.round(distanceM / POOL_UNIT_M[pool]) : twoDecimals.format(distanceM / unitLengthM(format.units));
  const rows = parts.map(({ distanceM, durationS, avgHr, avgPowerW }) => [
    distanceM === undefined ? undefined : lengthOf(distanceM),
    formatClock(durationS),
    figuresText({ sport, distanceM, durationS }, format, pool).pace,
    avgPowerW && `${round(avgPowerW)}W`,
    avgHr && round(avgHr),
  ]);
  const unit = pool ?? (format.units === "imperial" ? "mi" : "km");
  return table(
    caption,
    [
      unit,
      words("dashboard.activity.time"),
      words("notebook.zones.pace"),
      words("notebook.zones.power"),
      words("chart.heartRate"),
    ],
    rows,
    page,
  );
}

/** Its laps, or its splits where it has none. */
export function lapsTable({ activity, laps, analysis, pool }: RecentActivity, page: Page): Content {
  const { words } = page;
  return laps.length > 1
    ? partsTable(words("dashboard.activity.laps"), laps, activity, page, pool)
    : partsTable(words("dashboard.activity.splits"), analysis?.splits ?? [], activity, page, pool);
}

function tables(recent: RecentActivity, page: Page): Content {
  const { activity, analysis, pool } = recent;
  const { format, words } = page;
  const sets = (activity.sets ?? []).map(({ exercise, reps, holdS, weightKg }) => [
    exercise,
    holdS ? formatClock(holdS) : reps,
    weightKg === undefined ? undefined : format.weight(weightKg),
  ]);
  return [
    partsTable(words("chart.repetitions"), analysis?.repetitions ?? [], activity, page, pool),
    lapsTable(recent, page),
    table(
      words("dashboard.activity.sets"),
      [words("dashboard.activity.exercise"), words("dashboard.activity.reps"), words("dashboard.activity.weight")],
      sets,
      page,
    ),
  ];
}

export function activityDetails(recent: RecentActivity, page: Page): Content {
  const { activity, debrief, chart } = recent;
  const { format, words } = page;
  const figures = figuresText(activity, format, recent.pool);
  const [speed, power] = page.sports.includes(activity.sport) ? rideFigures(activity, format) : [];
  const { wentWell, toImprove, nextTwoDays, insight } = debrief?.feedback ?? {};
  const said = [activity.note, ...(debrief?.answers ?? []).map((answer) => answer.words)].filter(Boolean).join("\n");
  return [
    !isBelieved(activity) && html`<p class="caution">${words("dashboard.activity.suspect")}</p>`,
    facts("figures", [
      [words("notebook.zones.distance"), figures.distance],
      [words("dashboard.activity.time"), figures.duration],
      [words("notebook.zones.pace"), figures.pace],
      [words("chart.speed"), speed],
      [words("notebook.zones.power"), power],
      [words("chart.heartRate"), figures.avg_hr],
      [words("dashboard.activity.climb"), activity.ascentM ? format.height(activity.ascentM) : undefined],
      [words("dashboard.activity.effort"), figures.effort],
    ]),
    chart && chartImage(chart, words("dashboard.activity.chart")),
    facts("remarks", [
      [words("dashboard.activity.wentWell"), wentWell],
      [words("notebook.activity.toImprove"), toImprove],
      [words("dashboard.activity.nextTwoDays"), nextTwoDays],
      [words("dashboard.activity.insight"), insight],
      [words("dashboard.activity.said"), said],
    ]),
    tables(recent, page),
  ];
}

function activitySheet(recent: RecentActivity, page: Page): Markup {
  const { activity } = recent;
  const { format, dates } = page;
  return sheet(
    activity.id,
    dotted([dates.full(activity.date), format.words(`sport.${activity.sport}`)]),
    activityName(activity, page),
    activityDetails(recent, page),
    page,
  );
}

function activityRow({ activity, debrief, pool }: RecentActivity, page: Page): Markup {
  const { distance, duration, pace, avg_hr } = figuresText(activity, page.format, pool);
  return html`<li><button popovertarget="${activity.id}">
    <time datetime="${activity.date}">${page.dates.full(activity.date)}</time>
    <span class="name"><b>${activityName(activity, page)}</b> ${debrief?.feedback && html`<span class="tag">${page.words("dashboard.activity.feedback")}</span>`}</span>
    <span class="muted">${dotted([distance, duration, pace, ...(page.sports.includes(activity.sport) ? rideFigures(activity, page.format) : []), avg_hr, !isBelieved(activity) && page.words("notebook.log.doubted")])}</span></button></li>`;
}

export function activities(page: Page): Markup {
  const { recent, words } = page;
  const list =
    recent.length > 0
      ? html`<ul class="card activities">${recent.map((one) => activityRow(one, page))}</ul>`
      : html`<p class="card muted">${words("dashboard.activity.none")}</p>`;
  return html`<section id="activities"><h2>${words("dashboard.activity.title")}</h2>${list}${recent.map((one) => activitySheet(one, page))}</section>`;
}
