import type { SourceRecord } from "../../../src/domain/activity/activity.ts";
import { lagS } from "../../../src/domain/activity/merging/merge-match.ts";
import { isInShoes } from "../../../src/domain/athlete/shoes/pairs.ts";
import { POSSIBLE_READINGS, type Wellness } from "../../../src/domain/athlete/wellness/wellness.ts";
import type { Day } from "../../../src/domain/measures/calendar.ts";
import { round } from "../../../src/domain/measures/numbers.ts";
import { instantAt } from "../../../src/domain/measures/time-zone.ts";
import { HOUR_S } from "../../../src/domain/measures/units.ts";
import { INTERVALS_WELLNESS, intervalsDay } from "../../accounts.ts";
import { rideFacts, stepsPerMinute } from "../../recording.ts";
import { badRow } from "../csv/rows.ts";
import { findTable } from "../csv/table.ts";
import { type Reader, unreadable, withoutUnknowns } from "../reading.ts";
import { type Cells, columnsNamed, readExport } from "./rows.ts";
import { type Kind, otherSportNotices } from "./sports.ts";

const NEEDED = ["start_date_local", "type", "distance"] as const;
/** Only Intervals.icu's own columns start with `icu_`. */
const SIGNS = ["icu_recording_time", "icu_training_load", "icu_fitness", "icu_rpe"] as const;
const FIELDS = [
  ...NEEDED,
  "start_date",
  "name",
  "sub_type",
  "icu_recording_time",
  "moving_time",
  "elapsed_time",
  "total_elevation_gain",
  "average_heartrate",
  "max_heartrate",
  "icu_ignore_hr",
  "average_cadence",
  "icu_average_watts",
  "icu_normalized_watts",
  "icu_ignore_power",
  "device_watts",
  "icu_rpe",
  "gear",
  "trainer",
  "race",
] as const;
type Field = (typeof FIELDS)[number];

const WIDEST_OFFSET_S = 14 * HOUR_S;

export function intervalsActivitiesReader(text: string): Reader | undefined {
  const table = findTable(text, isHeader);
  if (!table) return undefined;
  const columns = columnsNamed(table.header, FIELDS);
  const inSmallUnits: Field[] = ["distance", "icu_recording_time", "moving_time", "elapsed_time"];
  const file = {
    vendor: "Intervals.icu",
    table,
    columns,
    needed: NEEDED,
    dateField: NEEDED[0],
    onlyOnce: FIELDS,
    inSmallUnits,
  };
  return (options) => {
    const { items, problems } = readExport<Field, Row>(file, options, (cells) => rowOf(cells, options.timeZone));
    return { records: items.map(({ kind, ...record }) => record), problems, notices: otherSportNotices(items) };
  };
}

function isHeader(names: readonly string[]): boolean {
  const count = (fields: readonly string[]): number => Object.keys(columnsNamed(names, fields)).length;
  return count(SIGNS) > 1 || count(["start_date_local", "type", "moving_time"]) === 3;
}

type Row = SourceRecord & { kind: Kind };

function rowOf(cells: Cells<Field>, timeZone: string): Row {
  const localStart = cells.wallClock("start_date_local");
  const [movingS, elapsedS] = [cells.number("moving_time"), cells.number("elapsed_time")];
  const durationS = cells.number("icu_recording_time") ?? movingS ?? elapsedS;
  if (!durationS) throw unreadable("import.intervals.no-duration", "import.fix.strava-export");
  const kind = cells.kind("type");
  const start = cells.isBlank("start_date") ? undefined : cells.instant("start_date");
  if (Math.abs(lagS(start, localStart) ?? 0) > WIDEST_OFFSET_S) {
    cells.refuse("start_date", "same-moment");
  }
  const ascentM = cells.number("total_elevation_gain");
  const hasPulse = !cells.isTrue("icu_ignore_hr");
  const powerIgnored = cells.isTrue("icu_ignore_power") || undefined;
  const isMetered = !powerIgnored && (cells.isBlank("device_watts") || cells.isTrue("device_watts"));
  const facts = withoutUnknowns({
    sport: kind.sport,
    date: localStart.slice(0, 10),
    start: start ?? instantAt(localStart, timeZone),
    localStart,
    zoneAssumed: start ? undefined : true,
    name: cells.name("name"),
    durationS,
    elapsedS,
    movingS,
    distanceM: cells.number("distance"),
    avgHr: hasPulse ? cells.number("average_heartrate") : undefined,
    maxHr: hasPulse ? cells.number("max_heartrate") : undefined,
    ascentM: ascentM && round(ascentM),
    avgCadenceSpm: stepsPerMinute(kind.sport, cells.number("average_cadence")),
    avgPowerW: isMetered ? cells.number("icu_average_watts") : undefined,
    powerIgnored,
    ...rideFacts(kind.sport, {
      type: kind.type,
      normalizedW: isMetered ? cells.number("icu_normalized_watts") : undefined,
      cadence: cells.number("average_cadence"),
    }),
    terrain: cells.isTrue("trainer") ? "indoor" : kind.terrain,
    race: cells.isTrue("race") || /^race$/i.test(cells.text("sub_type")) || undefined,
    effort: cells.effort("icu_rpe"),
    shoes: isInShoes(kind.sport) ? cells.name("gear") : undefined,
  });
  // Not the live connection's label: a sync removes records of its own source that the service no longer lists.
  return { kind, source: "Intervals.icu export", key: `${localStart}/${durationS}`, origin: "summary", facts };
}

/** Names that a hand-kept diary would not have. */
const WELLNESS_SIGNS = ["hrvSDNN", "sleepSecs", "avgSleepingHR", "ctlLoad", "atlLoad", "rampRate"];

export function intervalsWellnessReader(text: string): Reader | undefined {
  const table = findTable(text, (names) => Object.keys(columnsNamed(names, WELLNESS_SIGNS)).length > 0);
  if (!table) return undefined;
  const fields = ["date", ...INTERVALS_WELLNESS];
  const columns = columnsNamed(table.header, fields);
  const file = {
    vendor: "Intervals.icu",
    table,
    columns,
    needed: ["date"],
    dateField: "date",
    inSmallUnits: ["sleepSecs"],
  } as const;
  return (options) => {
    const days = new Map<Day, Wellness>();
    const { problems } = readExport<string, void>({ ...file, onlyOnce: fields }, options, (cells) => {
      const day = intervalsDay(cells.day("date"), (field) => cells.number(field));
      const { low, high } = POSSIBLE_READINGS.sleepS;
      // Hours in the place of seconds would be dropped from every day without a word.
      if ((cells.number("sleepSecs") ?? low) < low) cells.refuse("sleepSecs", "sleep-seconds", { low, high });
      if (!day) return;
      if (JSON.stringify(days.get(day.date) ?? day) !== JSON.stringify(day)) {
        throw badRow("import.row.other-readings", { date: day.date });
      }
      days.set(day.date, day);
    });
    if (days.size + problems.length === 0) throw unreadable("import.intervals.no-readings", "import.fix.wellness-days");
    return { records: [], wellness: [...days.values()], problems, notices: [] };
  };
}
