import type { ActivityFacts } from "../../../src/domain/activity/activity.ts";
import { swimFacts } from "../../../src/domain/activity/swim-facts.ts";
import { isInShoes } from "../../../src/domain/athlete/shoes/pairs.ts";
import { groupBy, median, round } from "../../../src/domain/measures/numbers.ts";
import { dayAt } from "../../../src/domain/measures/time-zone.ts";
import { KM_M } from "../../../src/domain/measures/units.ts";
import type { DecodeOptions, FileRecord } from "../../../src/domain/ports/provider.ts";
import { decodeText } from "../../../src/text/decode.ts";
import { rideFacts, stepsPerMinute } from "../../recording.ts";
import { type DecimalMark, decimalMarkOf } from "../csv/numbers.ts";
import { badRow } from "../csv/rows.ts";
import { type EntryHint, type Reader, type Reading, withoutUnknowns } from "../reading.ts";
import { type Cells, cellsIn, readExport } from "./rows.ts";
import { isShownInMetres, type Kind, METRES_FROM, otherSportNotices } from "./sports.ts";
import { type Field, findStravaTable } from "./strava-columns.ts";

export interface StravaRow {
  kind: Kind;
  filename: string;
  /** The Distance for display, where the row has none in metres. */
  shownDistance?: number;
  facts: Omit<ActivityFacts, "date"> & { start: string };
}

/** The two distances of a row differ by rounding. Beyond this factor, a spreadsheet has rewritten one. */
const DISTANCE_MISMATCH = 3;
const FEWEST_SHOWN_METRES = 200;
/** Moving time can pass elapsed time a little, but only a lost thousands mark makes it this many times as long. */
const TIME_MISMATCH = 100;

export function stravaReader(text: string): Reader | undefined {
  const read = stravaRowReader(text);
  if (!read) return undefined;
  return (options) => {
    const { items, problems } = read(options);
    return { records: recordsOf(items, options.timeZone), problems, notices: otherSportNotices(items) };
  };
}

type RowReader = (options: Pick<DecodeOptions, "dateOrder">) => { items: StravaRow[]; problems: Reading["problems"] };

function stravaRowReader(text: string): RowReader | undefined {
  const found = findStravaTable(text);
  if (!found) return undefined;
  const { table, columns } = found;
  // The Distance for display follows the account's language, while the other figures keep their decimal point.
  const shownMark = decimalMarkOf(cellsIn(table, columns.Distance));
  const needed: Field[] = ["Activity Date", "Activity Type", "Elapsed Time"];
  if (columns["Distance in metres"] === undefined) needed.push("Distance");
  const inSmallUnits: Field[] = ["Elapsed Time", "Moving Time", "Distance in metres"];
  const file = {
    vendor: "Strava",
    table,
    columns,
    needed,
    dateField: "Activity Date",
    onlyOnce: [],
    inSmallUnits,
  } as const;
  return (options) => readExport(file, options, (cells) => rowOf(cells, shownMark));
}

function rowOf(cells: Cells<Field>, shownMark: DecimalMark): StravaRow {
  const kind = cells.kind("Activity Type");
  const { sport } = kind;
  const start = cells.instant("Activity Date");
  const elapsedS = cells.number("Elapsed Time") ?? cells.refuse("Elapsed Time", "above-zero");
  const movingS = cells.number("Moving Time");
  if (movingS && movingS > TIME_MISMATCH * elapsedS) cells.refuse("Elapsed Time", "whole-time");
  const race = (sport === "running" && cells.isTrue("Competition")) || undefined;
  const avgHr = cells.number("Average Heart Rate");
  const [ascentM, descentM] = [cells.number("Elevation Gain"), cells.number("Elevation Loss")];
  const { distanceM, shownDistance } = distanceOf(cells, kind, shownMark);
  const facts = withoutUnknowns({
    sport,
    start,
    name: cells.name("Activity Name"),
    // Strava has no timer time. A race's clock does not stop, and rests are part of lifting.
    durationS: race || sport === "strength" ? elapsedS : (movingS ?? elapsedS),
    elapsedS,
    movingS,
    distanceM,
    avgHr: avgHr && round(avgHr, 1),
    maxHr: cells.number("Max Heart Rate"),
    ascentM: ascentM && round(ascentM, 1),
    descentM: descentM && round(descentM, 1),
    avgCadenceSpm: stepsPerMinute(sport, cells.number("Average Cadence")),
    // With no samples from a meter, the watts are Strava's estimate.
    avgPowerW: cells.number("Power Count") && cells.number("Average Watts"),
    ...rideFacts(sport, {
      type: kind.type,
      normalizedW: cells.number("Power Count") && cells.number("Weighted Average Power"),
      cadence: cells.number("Average Cadence"),
    }),
    terrain: kind.terrain,
    ...(sport === "swimming" && swimFacts(kind, cells.number("Pool Length"), cells.number("Total Cycles"))),
    race,
    effort: cells.effort("Perceived Exertion"),
    shoes: isInShoes(sport) ? cells.name("Activity Gear") : undefined,
  });
  return { kind, filename: cells.text("Filename"), shownDistance, facts };
}

function distanceOf(
  cells: Cells<Field>,
  kind: Kind,
  mark: DecimalMark,
): { distanceM?: number; shownDistance?: number } {
  const metres = cells.number("Distance in metres");
  // A swim is shown in whole metres, so a mark before three digits sets off thousands.
  const thousands = kind.sport === "swimming" ? /^[1-9]\d?([.,])\d{3}$/.exec(cells.text("Distance"))?.[1] : undefined;
  const shown = cells.number("Distance", thousands ? (thousands === "," ? "." : ",") : mark);
  if (!metres) return { shownDistance: shown };
  const fits = (shownM: number): boolean => Math.max(shownM / metres, metres / shownM) <= DISTANCE_MISMATCH;
  // Two equal figures are both metres, unless the second has lost its thousands.
  const canBeMetres = metres >= FEWEST_SHOWN_METRES || kind.sport === "swimming" || kind.sport === "other";
  if (shown && !fits(shown * KM_M) && !(canBeMetres && fits(shown))) {
    throw badRow("import.row.distances", { first: cells.text("Distance"), second: cells.text("Distance in metres") });
  }
  return { distanceM: round(metres, 2) };
}

function recordsOf(rows: readonly (StravaRow & { row?: number })[], timeZone: string): FileRecord[] {
  const speedOf = ({ shownDistance = 0, facts }: StravaRow): number => shownDistance / facts.durationS;
  // A trimmed copy may have kept either of the two Distance columns.
  const onLand = rows.filter(({ shownDistance, kind }) => shownDistance && kind.sport !== "swimming");
  const allInMetres = (median(onLand.filter(({ kind }) => kind.isKnown).map(speedOf)) ?? 0) > METRES_FROM;
  return rows.map((row) => {
    const { facts, shownDistance, kind } = row;
    const unitM = allInMetres || isShownInMetres(kind.sport, speedOf(row)) ? 1 : KM_M;
    return {
      row: row.row,
      source: "Strava export",
      // Not the id, which a spreadsheet rounds.
      key: `${facts.start}/${facts.elapsedS}`,
      origin: "summary",
      facts: {
        ...facts,
        date: dayAt(facts.start, timeZone),
        ...(shownDistance && { distanceM: round(shownDistance * unitM, 2) }),
      },
    };
  });
}

/** What each row says about its recording. The athlete may have changed the sport since the upload. */
export async function stravaHints(
  files: ReadonlyMap<string, () => Promise<Uint8Array>>,
  listName: RegExp,
): Promise<Map<string, EntryHint>> {
  const nameOf = new Map([...files.keys()].map((name) => [stemOf(name), name]));
  const hints = new Map<string, EntryHint>();
  for (const [list, read] of [...files].filter(([name]) => listName.test(name))) {
    const folder = list.slice(0, list.lastIndexOf("/") + 1);
    // The list is also imported as a file, which reports what is wrong with it.
    const rows = await rowsIn(read).catch(() => []);
    for (const [name, [row, another]] of groupBy(rows, ({ filename }) => nameOf.get(stemOf(folder + filename)))) {
      // Several rows share a triathlon's file, and none of them speaks for all of it.
      if (!name || !row || another) continue;
      const { sport, name: title, terrain, race } = row.facts;
      hints.set(name, withoutUnknowns({ sport: row.kind.isKnown ? sport : undefined, name: title, terrain, race }));
    }
  }
  return hints;
}

/** The athlete may have unpacked the recordings. */
function stemOf(name: string): string {
  return name.toLowerCase().replace(/\.gz$/, "");
}

async function rowsIn(read: () => Promise<Uint8Array>): Promise<StravaRow[]> {
  // A hint holds no date, so either order will do.
  return stravaRowReader((await decodeText(await read())) ?? "")?.({ dateOrder: "day-first" }).items ?? [];
}
