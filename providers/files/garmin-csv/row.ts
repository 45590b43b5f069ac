import type { SportName } from "../../../src/domain/activity.ts";
import { type DateOrder, parseWallClock } from "../csv/dates.ts";
import { type DecimalMark, isBlank, parseDurationS, parseNumber } from "../csv/numbers.ts";
import { measured, tidyName, unreadable } from "../reading.ts";
import { sportOf } from "./sports.ts";

export interface Layout {
  header: readonly string[];
  dateOrder: DateOrder;
  decimalMark: DecimalMark;
}

/** One row, read but not converted: the file does not say what unit `distance` and `ascent` are in. */
export interface Entry {
  type: string;
  sport: SportName;
  localStart: string;
  title?: string;
  durationS: number;
  elapsedS?: number;
  movingS?: number;
  distance?: number;
  /** Swims and track runs are in metres, in the same column as kilometres or miles. */
  inMetres: boolean;
  ascent?: number;
  avgHr?: number;
  maxHr?: number;
  cadenceSpm?: number;
  strideM?: number;
  avgPowerW?: number;
}

const FIX = "Correct the row or export the list again, then import the file once more.";
/** Kilometres a second that nobody swims or runs: a figure above this can only be metres. */
const FASTEST_SWIM = 0.003;
const FASTEST_RUN = 0.015;
/** Pace and timer time differ a little. Beyond this factor, a spreadsheet has rewritten a cell. */
const PACE_MISMATCH = 3;

/** Throws a `Refusal` that names the cell at fault. */
export function entryOf(cells: readonly string[], { header, dateOrder, decimalMark }: Layout): Entry {
  if (cells.length < header.length || cells.slice(header.length).some(Boolean)) {
    throw unreadable(`The row has ${cells.length} cells, but the header has ${header.length}.`, FIX);
  }
  const text = (column: string): string => cells[header.indexOf(column.toLowerCase())] ?? "";
  const refuse = (column: string, allowed: string): never => {
    throw unreadable(`${column} is "${tidyName(text(column)) ?? ""}", but must be ${allowed}.`, FIX);
  };
  const number = (column: string): number | undefined =>
    isBlank(text(column))
      ? undefined
      : measured(parseNumber(text(column), decimalMark) ?? refuse(column, "a number without a sign or unit"));
  const duration = (column: string): number | undefined =>
    isBlank(text(column))
      ? undefined
      : measured(parseDurationS(text(column)) ?? refuse(column, "a duration such as 00:45:04"));

  const type = tidyName(text("Activity Type").normalize("NFKC")) ?? refuse("Activity Type", "a sport such as Running");
  const sport = sportOf(type);
  const localStart =
    parseWallClock(text("Date"), dateOrder) ?? refuse("Date", "a real date and local time such as 2026-04-22 12:02:37");
  const durationS = duration("Time") ?? refuse("Time", "a duration above zero");
  const distance = number("Distance");
  const inMetres = isInMetres(type, (distance ?? 0) / durationS);
  // In a list of several sports, a run's pace and cadence stand under the cycling headers.
  const paceS = parseDurationS(/^\d+:\d\d$/.exec(text("Avg Pace") || text("Avg Speed"))?.[0] ?? "");
  if (sport === "running" && distance && paceS && !inMetres && differ(distance * paceS, durationS)) {
    throw unreadable(`Distance "${text("Distance")}" and Time "${text("Time")}" do not fit the row's pace.`, FIX);
  }
  const onFoot = sport === "running" || sport === "walking" || sport === "hiking";
  return {
    type,
    sport,
    localStart,
    title: isBlank(text("Title")) ? undefined : tidyName(text("Title")),
    durationS,
    elapsedS: duration("Elapsed Time"),
    movingS: duration("Moving Time"),
    distance,
    inMetres,
    ascent: number("Total Ascent") ?? number("Elev Gain"),
    avgHr: number("Avg HR"),
    maxHr: number("Max HR"),
    cadenceSpm: onFoot ? (number("Avg Run Cadence") ?? number("Avg Bike Cadence") ?? number("Avg Cadence")) : undefined,
    strideM: number("Avg Stride Length"),
    avgPowerW: number("Avg Power"),
  };
}

function isInMetres(type: string, unitsPerS: number): boolean {
  if (sportOf(type) === "swimming") return unitsPerS > FASTEST_SWIM;
  return sportOf(type) === "running" && /track/i.test(type) && unitsPerS > FASTEST_RUN;
}

function differ(a: number, b: number): boolean {
  return Math.max(a / b, b / a) > PACE_MISMATCH;
}
