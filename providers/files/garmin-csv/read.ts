import type { SourceRecord } from "../../../src/domain/activity.ts";
import { round } from "../../../src/domain/numbers.ts";
import type { DecodeOptions } from "../../../src/domain/provider.ts";
import { Refusal } from "../../../src/domain/refusal.ts";
import { instantAt } from "../../../src/domain/time-zone.ts";
import { FOOT_M } from "../../../src/domain/units.ts";
import { dateOrderOf } from "../csv/dates.ts";
import { decimalMarkOf } from "../csv/numbers.ts";
import { findTable, type Table } from "../csv/table.ts";
import { type Reading, tidyName, unreadable, withoutUnknowns } from "../reading.ts";
import { type Entry, entryOf, type Layout } from "./row.ts";
import { terrainOf } from "./sports.ts";
import { type DistanceUnit, settleUnit, UNIT_M } from "./unit.ts";

const NEEDED_COLUMNS = ["Activity Type", "Date", "Distance", "Time"];
const EXPORT_AGAIN = "Export the list from Garmin Connect again, and import it without saving it in a spreadsheet.";
/** Garmin Connect loads its list this many rows at a time, and exports only what is loaded. */
const PAGE_ROWS = 20;

/** One missing column still leaves the file recognisable, so that the message can name it. */
export function findGarminTable(text: string): Table | undefined {
  return findTable(text, (names) => {
    const missing = missingColumns(names).length;
    return missing === 0 || (missing === 1 && names.includes("favorite"));
  });
}

export function readGarminCsv(table: Table, options: DecodeOptions): Reading {
  const layout = layoutOf(table);
  const entries: Entry[] = [];
  const problems: Reading["problems"] = [];
  for (const { number, cells } of table.rows) {
    try {
      entries.push(entryOf(cells, layout));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push({ row: number, cause: error.message, fix: error.fix });
    }
  }
  const { unit, notice } = settleUnit(entries, options.distanceUnit);
  const notices = notice ? [notice] : [];
  if (unit === "mi" && entries.some((entry) => entry.sport === "swimming" && entry.inMetres)) {
    notices.push("Swim distances were read as metres. If they are yards, they are 9% too long.");
  }
  const otherTypes = new Set(entries.filter((entry) => entry.sport === "other").map((entry) => entry.type));
  if (otherTypes.size > 0) notices.push(`Counted as the sport "other": ${tidyName([...otherTypes].join(", "))}.`);
  if (table.rows.length === PAGE_ROWS) {
    notices.push(
      `The file has exactly ${PAGE_ROWS} activities, so older ones are probably missing: Garmin Connect exports only ` +
        "the rows on the page. Scroll further down the list and export it again.",
    );
  }
  const records = entries.map((entry) => recordOf(entry, unit, options.timeZone));
  return { records, problems, notices, distanceUnit: unit };
}

function missingColumns(names: readonly string[]): string[] {
  return NEEDED_COLUMNS.filter((column) => !names.includes(column.toLowerCase()));
}

function layoutOf({ header, rows }: Table): Layout {
  const [missing] = missingColumns(header);
  if (missing) throw unreadable(`This Garmin activity list has no "${missing}" column.`, EXPORT_AGAIN);
  const repeated = NEEDED_COLUMNS.find((column) => header.filter((name) => name === column.toLowerCase()).length > 1);
  if (repeated) throw unreadable(`This Garmin activity list has more than one "${repeated}" column.`, EXPORT_AGAIN);
  if (rows.length === 0) throw unreadable("This Garmin activity list has a header but no activities.", EXPORT_AGAIN);
  const dateOrder = dateOrderOf(rows.map(({ cells }) => cells[header.indexOf("date")] ?? ""));
  if (!dateOrder) {
    throw unreadable(
      "The Date column does not show whether the day or the month comes first.",
      `${EXPORT_AGAIN} Or write the dates as 2026-04-22 12:02:37.`,
    );
  }
  return { header, dateOrder, decimalMark: decimalMarkOf(rows.flatMap((row) => row.cells)) };
}

function recordOf(entry: Entry, unit: DistanceUnit | undefined, timeZone: string): SourceRecord {
  const { sport, localStart, distance, ascent } = entry;
  const unitM = entry.inMetres ? 1 : unit && UNIT_M[unit];
  return {
    source: "Garmin Activities.csv",
    key: `${localStart}/${sport}`,
    origin: "summary",
    facts: withoutUnknowns({
      sport,
      date: localStart.slice(0, 10),
      start: instantAt(localStart, timeZone),
      localStart,
      zoneAssumed: true,
      name: entry.title,
      durationS: entry.durationS,
      elapsedS: entry.elapsedS,
      movingS: entry.movingS,
      distanceM: distance && unitM && round(distance * unitM, 2),
      avgHr: entry.avgHr,
      maxHr: entry.maxHr,
      ascentM: ascent && unit && round(unit === "mi" ? ascent * FOOT_M : ascent, 1),
      avgCadenceSpm: entry.cadenceSpm,
      avgPowerW: entry.avgPowerW,
      terrain: terrainOf(entry.type),
    }),
  };
}
