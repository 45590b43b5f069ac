import type { ActivityFacts } from "../../../src/domain/activity/activity.ts";
import { isOnFoot } from "../../../src/domain/activity/sport-names.ts";
import { round } from "../../../src/domain/measures/numbers.ts";
import { FOOT_M, KM_M, MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { DecodeOptions, FileRecord } from "../../../src/domain/ports/provider.ts";
import { type Message, message } from "../../../src/text/message.ts";
import { rideFacts } from "../../recording.ts";
import { parseDurationS } from "../csv/numbers.ts";
import { badRow } from "../csv/rows.ts";
import { timingOf } from "../logs/timing.ts";
import {
  DISTANCE_UNIT_M,
  OpenQuestion,
  type Reader,
  type Reading,
  settleSwimUnit,
  unreadable,
  withoutUnknowns,
} from "../reading.ts";
import { type Cells, type Export, readExport } from "../vendors/rows.ts";
import { isShownInMetres, type Kind, otherSportNotices } from "../vendors/sports.ts";
import { type Field, findGarminTable, NEEDED } from "./columns.ts";

/** Garmin Connect loads its list this many rows at a time, and exports only what is loaded. */
const PAGE_ROWS = 20;

export function garminCsvReader(text: string): Reader | undefined {
  const found = findGarminTable(text);
  // Only the needed columns must be unique: two of the later ones can share a translation.
  const layout = { vendor: "Garmin", needed: NEEDED, onlyOnce: NEEDED, dateField: "Date" } as const;
  return found && ((options) => readList({ ...found, ...layout }, options));
}

function readList(file: Export<Field>, options: DecodeOptions): Reading {
  const { items: entries, problems } = readExport(file, options, (cells) => entryOf(cells, options.timeZone));
  const { unit, notice } = settleUnit(entries, options.distanceUnit);
  const swims = entries.some(isSwimCount) ? settleSwimUnit(unit === "km", options) : undefined;
  const records = entries.map((entry): FileRecord => {
    const { row, facts, distance, ascent, descent } = entry;
    const unitM = isSwimCount(entry) ? swims?.unitM : entry.inMetres ? 1 : unit && DISTANCE_UNIT_M[unit];
    const distanceM = distance && unitM && round(distance * unitM, 2);
    const [ascentM, descentM] = [ascent, descent].map(
      (height) => height && unit && round(unit === "mi" ? height * FOOT_M : height, 1),
    );
    return {
      source: "Garmin Activities.csv",
      key: `${facts.localStart}/${facts.sport}`,
      origin: "summary",
      facts: withoutUnknowns({ ...facts, distanceM, ascentM, descentM }),
      row,
    };
  });
  const page = file.table.rows.length === PAGE_ROWS && message("import.garmin.one-page", { count: PAGE_ROWS });
  const notices = [notice, swims?.notice, ...otherSportNotices(entries), page];
  return { records, problems, notices, distanceUnit: unit };
}

function isSwimCount({ kind, inMetres }: Entry): boolean {
  return kind.sport === "swimming" && inMetres;
}

type DistanceUnit = NonNullable<DecodeOptions["distanceUnit"]>;

/** Single rows stray this far from the true unit. The two bands still do not meet. */
const STRAY = 0.2;
/** The share of measurable rows that must point to one unit. */
const AGREEMENT = 0.75;

/** The unit of the Distance column, or undefined when no row needs one. Refuses when that would be a guess. */
function settleUnit(entries: readonly Entry[], stated?: DistanceUnit): { unit?: DistanceUnit; notice?: Message } {
  const lengthsM = entries.flatMap((entry) => unitLengthShownM(entry) ?? []);
  const votes = (unit: DistanceUnit): number =>
    lengthsM.filter((lengthM) => Math.abs(lengthM / DISTANCE_UNIT_M[unit] - 1) <= STRAY).length;
  const shown = (["km", "mi"] as const).find((unit) => votes(unit) > 0 && votes(unit) >= AGREEMENT * lengthsM.length);
  if (shown) {
    const values = { shown, unit: message(`import.unit.${shown}`), count: votes(shown), all: lengthsM.length };
    if (stated === shown) return { unit: shown };
    if (!stated) return { unit: shown, notice: message("import.garmin.unit", values) };
    const said = message(`import.unit.${stated}`);
    throw unreadable("import.garmin.other-unit", "import.fix.other-unit", { ...values, said });
  }
  if (Math.min(votes("km"), votes("mi")) > Math.max(1, (1 - AGREEMENT) * lengthsM.length)) {
    throw unreadable("import.garmin.mixed-units", "import.fix.mixed-units", { km: votes("km"), mi: votes("mi") });
  }
  if (stated || entries.every((entry) => entry.distance === undefined || entry.inMetres)) return { unit: stated };
  throw new OpenQuestion("distanceUnit", message("import.ask.distance-unit"));
}

/** Stride length stays in metres whatever the account's units, so the steps taken measure the distance a second time. */
function unitLengthShownM({ strideM, facts, distance, inMetres }: Entry): number | undefined {
  const { avgCadenceSpm: cadenceSpm, durationS } = facts;
  if (!strideM || !cadenceSpm || !distance || inMetres) return undefined;
  return (strideM * cadenceSpm * (durationS / MINUTE_S)) / distance;
}

/** One row. The file does not say what unit `distance` and `ascent` are in, so they are not yet among its facts. */
export interface Entry {
  kind: Kind;
  facts: ActivityFacts;
  distance?: number;
  /** Swims, rowing and track runs are in metres (a swim may be in yards), in the same column as kilometres or miles. */
  inMetres: boolean;
  ascent?: number;
  descent?: number;
  strideM?: number;
}

/** Kilometres a second that nobody runs: a figure above this can only be metres. */
const FASTEST_RUN = 0.015;
/** Pace and timer time differ a little. Beyond this factor, a spreadsheet has rewritten a cell. */
const PACE_MISMATCH = 3;

/** Throws a `Refusal` that names the cell at fault. */
function entryOf(cells: Cells<Field>, timeZone: string): Entry {
  const kind = cells.kind("Activity Type");
  const [day = "", time] = cells.wallClock("Date").split("T");
  const durationS = cells.durationS("Time") ?? cells.refuse("Time", "above-zero");
  const distance = cells.number("Distance");
  const inMetres = distance !== undefined && isInMetres(cells, kind, distance, durationS);
  const cadenceSpm = cells.number("Avg Run Cadence") ?? cells.number("Avg Bike Cadence");
  const strideM = cells.number("Avg Stride Length");
  const facts = {
    sport: kind.sport,
    ...timingOf({ day, time }, timeZone),
    name: cells.name("Title"),
    durationS,
    elapsedS: cells.durationS("Elapsed Time"),
    movingS: cells.durationS("Moving Time"),
    avgHr: cells.number("Avg HR"),
    maxHr: cells.number("Max HR"),
    // A stride length shows steps, even where the sport's name is unknown.
    avgCadenceSpm: isOnFoot(kind.sport) || (strideM && !kind.isKnown) ? cadenceSpm : undefined,
    avgPowerW: cells.number("Avg Power"),
    ...rideFacts(kind.sport, {
      type: kind.type,
      normalizedW: cells.number("Normalized Power"),
      cadence: cells.number("Avg Bike Cadence") ?? cadenceSpm,
    }),
    terrain: kind.terrain,
    strokeCount: kind.sport === "swimming" ? cells.number("Total Strokes") : undefined,
  };
  return {
    kind,
    facts,
    distance,
    inMetres,
    ascent: cells.number("Total Ascent"),
    descent: cells.number("Total Descent"),
    strideM,
  };
}

/** Also refuses a run whose distance fits its pace in no unit. */
function isInMetres(cells: Cells<Field>, { sport, terrain }: Kind, distance: number, durationS: number): boolean {
  if (sport !== "running") return isShownInMetres(sport, distance / durationS);
  const paceS = parseDurationS(/^\d+:\d\d$/.exec(cells.text("Avg Pace"))?.[0] ?? "");
  const fitsPace = (units: number): boolean =>
    paceS !== undefined && Math.max((units * paceS) / durationS, durationS / (units * paceS)) <= PACE_MISMATCH;
  if (distance / durationS > FASTEST_RUN && (terrain === "track" || fitsPace(distance / KM_M))) return true;
  if (!paceS || fitsPace(distance)) return false;
  throw badRow("import.row.pace", { distance: cells.text("Distance"), time: cells.text("Time") });
}
