import Papa from "papaparse";
import type { Activity, LiftedSet } from "../../domain/activity/activity.ts";
import { isUntimed } from "../../domain/activity/untimed.ts";
import { round } from "../../domain/measures/numbers.ts";

type Cell = string | number | boolean | undefined;

/** Without it, Excel reads the file in the machine's legacy encoding. */
const BOM = "\uFEFF";
/** What a spreadsheet would run as a formula gets an apostrophe first (OWASP, "CSV Injection"). */
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

function setInWords({ exercise, reps, holdS, weightKg }: LiftedSet): string {
  const load = weightKg === undefined ? "" : ` at ${round(weightKg, 2)}kg`;
  return `${exercise} ${holdS === undefined ? `x${reps}` : `${holdS}s`}${load}`;
}

const COLUMNS: Readonly<Record<string, (activity: Activity) => Cell>> = {
  id: ({ id }) => id,
  date: ({ date }) => date,
  start: ({ start }) => start,
  sport: ({ sport }) => sport,
  name: ({ name }) => name,
  distance_m: ({ distanceM }) => distanceM,
  duration_s: (activity) => (isUntimed(activity) ? undefined : activity.durationS),
  elapsed_s: ({ elapsedS }) => elapsedS,
  moving_s: ({ movingS }) => movingS,
  avg_hr: ({ avgHr }) => avgHr,
  max_hr: ({ maxHr }) => maxHr,
  ascent_m: ({ ascentM }) => ascentM,
  avg_cadence_spm: ({ avgCadenceSpm }) => avgCadenceSpm,
  avg_power_w: ({ avgPowerW }) => avgPowerW,
  terrain: ({ terrain }) => terrain,
  race: ({ race }) => race,
  effort: ({ effort }) => effort,
  shoes: ({ shoes }) => shoes,
  sets: ({ sets }) => sets?.map(setInWords).join("; "),
  note: ({ note }) => note,
  sources: ({ sources }) => sources.join("; "),
  suspect: ({ suspect }) => suspect,
  doubt: ({ doubt }) => doubt?.about,
  normalized_power_w: ({ normalizedPowerW }) => normalizedPowerW,
  pool_length_m: ({ poolLengthM }) => poolLengthM,
};

function line(cells: readonly Cell[]): string {
  // Text is always quoted, so that a semicolon or a tab cannot start a new cell where that is the separator.
  const quotes = cells.map((cell) => typeof cell === "string");
  return `${Papa.unparse([[...cells]], { quotes, escapeFormulae: FORMULA })}\r\n`;
}

/** RFC 4180, a row for each activity. An empty cell is unknown. */
export function* activitiesCsv(activities: readonly Activity[], redact: (text: string) => string): Generator<string> {
  const tidy = (cell: Cell): Cell =>
    typeof cell === "string" ? redact(cell) : typeof cell === "number" ? round(cell, 2) : cell;
  yield `${BOM}${Object.keys(COLUMNS).join()}\r\n`;
  for (const activity of activities) yield line(Object.values(COLUMNS).map((cellOf) => tidy(cellOf(activity))));
}
