import { addDays, type Day, earlier } from "../../domain/calendar.ts";
import { type Format, formatDuration } from "../../domain/format.ts";
import type { PlanVersion, VersionSummary } from "../../domain/plan.ts";
import { archivedPlans } from "../../domain/plan-history.ts";
import type { Horizon, WeekView } from "../../domain/plan-view.ts";
import type { Situation } from "../../domain/situation.ts";
import type { ZoneSheet } from "../../domain/sport.ts";
import { bullets, inline, labelled, type Part, plain, section, table } from "../markdown.ts";
import type { Page } from "../notebook.ts";
import { STRINGS } from "../strings.ts";
import { goalsSection } from "./goals.ts";
import { page } from "./page.ts";
import { phaseOf, weekSection } from "./week.ts";
import { pacesSection } from "./zones.ts";

const WORDS = STRINGS.plan;
const DIRECTION_DAYS = 28;

/** This week comes before the tables and the past comes last, so that a phone opens on what to run all season. */
const OTHER_HORIZONS: readonly Horizon[] = ["outlook", "outline", "past"];

export function planPage(
  plan: PlanVersion,
  weeks: readonly WeekView[],
  zones: ZoneSheet | undefined,
  versions: readonly VersionSummary[],
  { today, format }: Situation,
): Page {
  const race = plan.races.find(({ priority }) => priority === "A") ?? plan.races[0];
  const properties = {
    version: plan.version,
    start: plan.startDate,
    end: plan.endDate,
    race_date: race?.date,
    weeks: weeks.length,
    units: format.units,
  };
  const horizonSection = (horizon: Horizon): Part => {
    const shown = weeks.filter((week) => week.horizon === horizon).map((week) => weekSection(week, plan, format));
    return shown.length > 0 && section(2, WORDS.horizons[horizon], [WORDS.horizonNotes[horizon], ...shown]);
  };
  return page("plan", plain(plan.name), properties, [
    inline([STRINGS.dates.span(plan.startDate, plan.endDate), WORDS.length(weeks.length), WORDS.version(plan.version)]),
    goalsSection(plan.races, format),
    horizonSection("firm"),
    section(2, WORDS.legend, [bullets(WORDS.legendLines)]),
    zones && pacesSection(zones),
    directionSection(plan, today),
    seasonSection(weeks, format),
    ...OTHER_HORIZONS.map(horizonSection),
    archiveSection(versions),
  ]);
}

/** The page between an archived plan and the next. */
export function betweenPlansPage(versions: readonly VersionSummary[]): Page {
  return page("plan", WORDS.none, {}, [WORDS.noneNote, archiveSection(versions)]);
}

function archiveSection(versions: readonly VersionSummary[]): Part {
  const items = archivedPlans(versions).map(({ name, on, result, version }) =>
    inline([`**${plain(name)}**`, STRINGS.dates.full(on), WORDS.version(version), plain(result)]),
  );
  return items.length > 0 && section(2, WORDS.archive, [bullets(items)]);
}

function directionSection({ directions, endDate }: PlanVersion, today: Day): Part {
  const direction = directions.findLast(({ from }) => from <= today) ?? directions[0];
  if (direction === undefined) return undefined;
  const lastDay = addDays(direction.from, DIRECTION_DAYS - 1);
  return section(2, WORDS.direction, [
    STRINGS.dates.span(direction.from, earlier(lastDay, endDate)),
    bullets([
      labelled(WORDS.improve, plain(direction.improve)),
      labelled(WORDS.maintain, plain(direction.maintain)),
      labelled(WORDS.measure, plain(direction.measure)),
    ]),
  ]);
}

function seasonSection(weeks: readonly WeekView[], format: Format): Part {
  const row = (week: WeekView): Part[] =>
    [
      String(week.number),
      STRINGS.dates.short(week.start),
      phaseOf(week),
      week.byTime ? formatDuration(week.durationS) : format.distance(week.distanceM),
      !week.byTime && week.longestM > 0 && format.distance(week.longestM),
    ].map((cell) => (cell && week.horizon === "firm" ? `**${cell}**` : cell));
  return section(2, WORDS.season, [table(WORDS.seasonColumns, weeks.map(row))]);
}
