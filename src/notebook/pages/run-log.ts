import type { Activity } from "../../domain/activity/activity.ts";
import { pacedPart } from "../../domain/activity/corrections.ts";
import { isBelieved } from "../../domain/activity/doubt/activities.ts";
import { rideFigures } from "../../domain/activity/ride-figures.ts";
import type { SportName } from "../../domain/activity/sport-names.ts";
import { amountText, totalsOf } from "../../domain/activity/totals.ts";
import { isByTime } from "../../domain/athlete/trained-sports.ts";
import { groupBy, round } from "../../domain/measures/numbers.ts";
import { MINUTE_S, unitLengthM } from "../../domain/measures/units.ts";
import { figuresText } from "../../text/facts-text.ts";
import type { Format } from "../../text/format.ts";
import { capitalise } from "../../text/format.ts";
import { formatOfAll } from "../../text/swim-text.ts";
import { FILES, link, monthFile } from "../links.ts";
import { bullets, inline, type Part, plain, section } from "../markdown.ts";
import type { DeferredPage, Page } from "../notebook.ts";
import { notesSection } from "../own-words.ts";
import type { Voice } from "./page.ts";
import { page } from "./page.ts";
import { doubtMark } from "./workout-items.ts";

export interface LogMonth {
  /** `2027-01`. */
  month: string;
  /** Oldest first, in every sport, with their doubts. */
  activities: readonly Activity[];
}

export interface RunLog extends Voice {
  format: Format;
  /** The sports that get totals. */
  sports: readonly SportName[];
  /** Oldest first. */
  months: readonly LogMonth[];
  /** The file of an activity's own note, if it has one. */
  noteOf(activity: Activity): string | undefined;
}

/** Raise it when these pages change in form, so that they are written again. */
const DESIGN = 1;

const unitOf = ({ units }: Format): string => (units === "imperial" ? "mi" : "km");

const inUnits = (distanceM: number, { units }: Format): number => round(distanceM / unitLengthM(units), 2);

function countedRuns(activities: readonly Activity[]): Activity[] {
  return activities.filter((activity) => activity.sport === "running" && isBelieved(activity));
}

function logTitle({ sports, words }: RunLog): string {
  return words(sports.some(isByTime) ? "notebook.links.trainingLog" : "notebook.links.log");
}

function sportTotal(sport: SportName, activities: readonly Activity[], { format, words }: RunLog): Part {
  const own = activities.filter((activity) => activity.sport === sport && isBelieved(activity));
  const { count, distanceM, durationS } = totalsOf(own);
  const amounts = [
    distanceM > 0 && formatOfAll(own, format).distance(distanceM),
    durationS > 0 && format.duration(durationS),
  ];
  return (
    count > 0 && `${words(`sport.${sport}`)} ×${count}${words("notebook.colon")} ${amounts.filter(Boolean).join(", ")}`
  );
}

function totalsText(activities: readonly Activity[], log: RunLog): string {
  const { format, words, sports } = log;
  if (sports.some(isByTime))
    return inline(sports.map((sport) => sportTotal(sport, activities, log))) || format.duration(0);
  const totals = totalsOf(countedRuns(activities));
  return inline([
    words("notebook.log.runs", { count: totals.count }),
    totals.distanceM > 0 && amountText(totals, format),
    totals.durationS > 0 && totals.untimed === 0 && format.duration(totals.durationS),
  ]);
}

/** Dataview reads `[name:: value]` even in a comment, which no reader shows. The names are the same in every language. */
function queryFields(activity: Activity, format: Format): string {
  const { date, sport, distanceM, durationS, avgHr, ascentM, effort, shoes, race, paceIgnored } = activity;
  const paced = sport === "running" && durationS > 0 && !paceIgnored && isBelieved(activity) && pacedPart(activity);
  const fields = {
    date,
    sport,
    [unitOf(format)]: distanceM && inUnits(distanceM, format),
    minutes: round(durationS / MINUTE_S, 1),
    [`seconds_per_${unitOf(format)}`]:
      paced && Math.round((paced.durationS * unitLengthM(format.units)) / paced.distanceM),
    hr: avgHr && Math.round(avgHr),
    climb_m: ascentM && Math.round(ascentM),
    effort,
    // Nothing in a name may end the field or the comment.
    shoes: shoes && `"${shoes.replace(/(?:[^\p{L}\p{M}\p{N}.+'-]|--+)+/gu, " ").trim()}"`,
    race,
    doubted: !isBelieved(activity),
  };
  const filled = Object.entries(fields).flatMap(([name, value]) => (value ? `[${name}:: ${value}]` : []));
  return `<!-- ${filled.join(" ")} -->`;
}

/** What the athlete said about an activity stays on its own note. */
function activityItem(activity: Activity, fileName: string, log: RunLog): string {
  const { format, words, dates } = log;
  const { distance, duration, pace, avg_hr } = figuresText(activity, format);
  const sport = words(`sport.${activity.sport}`);
  const name = plain(activity.name ?? "");
  const note = log.noteOf(activity);
  const shown = inline([
    `**${dates.withWeekday(activity.date)}**`,
    note ? link(name || sport, fileName, note) : name || sport,
    name && name !== sport && activity.sport !== "running" && sport,
    activity.race && `**${words("notebook.log.race")}**`,
    Boolean(activity.distanceM) && distance,
    duration,
    activity.paceIgnored ? `*${words("notebook.log.paceIgnored")}*` : pace,
    ...(log.sports.includes(activity.sport) ? rideFigures(activity, format) : []),
    avg_hr,
    doubtMark(activity, words),
  ]);
  return `${shown} ${queryFields(activity, format)}`;
}

function monthText({ month, activities }: LogMonth, [previous, next]: (string | undefined)[], log: RunLog): string {
  const { format, words, dates, language } = log;
  const fileName = monthFile(month);
  const runs = countedRuns(activities);
  const totals = totalsOf(runs);
  const nameOf = (one: string): string => capitalise(dates.month(`${one}-01`));
  return page({
    fileName,
    kind: "month",
    title: nameOf(month),
    language,
    properties: {
      start: `${month}-01`,
      year: Number(month.slice(0, 4)),
      runs: totals.count,
      [`run_${unitOf(format)}`]: inUnits(totals.distanceM, format),
      run_minutes: Math.round(totals.durationS / MINUTE_S),
      [`longest_${unitOf(format)}`]: inUnits(totals.longestM, format),
      run_climb_m: Math.round(totals.ascentM),
      races: runs.filter(({ race }) => race).length,
    },
    parts: [
      inline([
        previous && link(`← ${nameOf(previous)}`, fileName, monthFile(previous)),
        link(logTitle(log), fileName, FILES.log),
        next && link(`${nameOf(next)} →`, fileName, monthFile(next)),
      ]),
      `**${totalsText(activities, log)}**`,
      bullets(activities.map((activity) => activityItem(activity, fileName, log))),
      notesSection(words),
    ],
  }).text;
}

function indexPage(log: RunLog): Page {
  const { months, words, dates, language } = log;
  const years = [...groupBy(months.toReversed(), ({ month }) => month.slice(0, 4))];
  const item = ({ month, activities }: LogMonth): string =>
    inline([link(capitalise(dates.month(`${month}-01`)), FILES.log, monthFile(month)), totalsText(activities, log)]);
  const yearSection = ([year, own]: [string, LogMonth[]]): Part =>
    section(2, year, [
      `**${totalsText(
        own.flatMap(({ activities }) => activities),
        log,
      )}**`,
      bullets(own.map(item)),
    ]);
  return page({
    fileName: FILES.log,
    kind: "log",
    title: logTitle(log),
    language,
    parts: [
      words(log.sports.some(isByTime) ? "notebook.log.introBySport" : "notebook.log.intro"),
      ...years.map(yearSection),
    ],
  });
}

/** The index, and a page for each month that is worded only if the month has changed. */
export function runLogPages(log: RunLog): (Page | DeferredPage)[] {
  const { months, format, language, noteOf } = log;
  if (months.length === 0) return [];
  const deferred = months.map((one, at): DeferredPage => {
    const neighbours = [months[at - 1]?.month, months[at + 1]?.month];
    return {
      fileName: monthFile(one.month),
      source: JSON.stringify([
        DESIGN,
        language,
        format.units,
        neighbours,
        one.activities,
        one.activities.map(noteOf),
        ...log.sports.filter(isByTime),
      ]),
      render: () => monthText(one, neighbours, log),
    };
  });
  return [indexPage(log), ...deferred];
}
