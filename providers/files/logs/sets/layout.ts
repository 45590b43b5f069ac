import { parseDay } from "../../csv/dates.ts";
import { findTable, type Table } from "../../csv/table.ts";
import { anyOf, fold } from "../../csv/words.ts";
import { statedDurationS } from "../cells.ts";

const NAMES = {
  start: "date|start time|datum|fecha|data",
  end: "end time",
  title: "workout name|title|nom de l'entraînement|workout-name|nombre del entrenamiento",
  duration: "duration|workout duration|durée|dauer|duración",
  exercise: "exercise name|exercise title|nom de l'exercice|name der übung|nombre del ejercicio",
  order: "set order|set index|ordre de la série|reihenfolge festlegen|orden de las series",
  kind: "set type",
  weight: "weight( kgs?| lbs?)?|poids|gewicht|peso",
  weightUnit: "weight unit",
  reps: "reps|réps|wiederh.?|repeticiones",
  rpe: "rpe",
  distance: "distance( km| miles| meters)?|entfernung|distancia",
  distanceUnit: "distance unit",
  seconds: "seconds|duration seconds|secondes|sekunden|segundos",
  note: "workout notes|description|notes d'entraînement",
};
export type Field = keyof typeof NAMES;
type Columns = Partial<Record<Field, number>>;

export interface SetLog {
  app: "Strong" | "Hevy";
  table: Table;
  columns: Columns;
}

const PATTERNS = Object.entries(NAMES).map(([field, words]) => ({
  field,
  pattern: anyOf(`^(${words})( ?[(].*[)])?$`),
}));
export const NEEDED: readonly Field[] = ["start", "exercise", "weight", "reps"];
/** Strong translates the names of these columns, and keeps their order. The tenth holds an exercise's notes. */
const STRONG_ORDER: Columns = {
  start: 0,
  title: 1,
  duration: 2,
  exercise: 3,
  order: 4,
  weight: 5,
  reps: 6,
  distance: 7,
  seconds: 8,
  note: 10,
  rpe: 11,
};

function columnsOf(names: readonly string[]): Columns {
  const folded = names.map((name) => fold(name.slice(0, 80)).replaceAll("’", "'"));
  return Object.fromEntries(
    PATTERNS.map(({ field, pattern }) => [field, folded.findIndex((name) => pattern.test(name))]).filter(
      ([, at]) => at !== -1,
    ),
  );
}

/** One missing column still leaves the file recognisable, so that the message can name it. */
function isHeaderOf(app: SetLog["app"], names: readonly string[]): boolean {
  if (names.some((name) => /^\d/.test(name))) return false;
  const columns = columnsOf(names);
  const isHevy = names.includes("exercise title") || names.includes("set index");
  return (
    isHevy === (app === "Hevy") &&
    [...NEEDED, "order" as const].filter((field) => columns[field] === undefined).length <= 1
  );
}

/** In a language that we have no names for, the first layout is known by the shape of its rows. */
function findTranslated(text: string): Table | undefined {
  const table = findTable(text, (names) => [11, 12].includes(names.filter(Boolean).length) && !/\d/.test(names.join()));
  const fits = ([start = "", , duration = "", exercise = "", order = "", ...figures]: readonly string[]): boolean =>
    parseDay(start, "day-first") !== undefined &&
    /^\d.*\p{L}/u.test(duration) &&
    statedDurationS(fold(duration)) !== undefined &&
    /\p{L}/u.test(exercise) &&
    order === "1" &&
    figures.slice(0, 4).every((figure) => /^[\d.,]*$/.test(figure));
  return table?.rows.slice(0, 10).some(({ cells }) => fits(cells)) ? table : undefined;
}

export function findSetLog(text: string, app: SetLog["app"]): SetLog | undefined {
  const named = findTable(text, (names) => isHeaderOf(app, names));
  const columns = named && columnsOf(named.header);
  const isWhole = columns && [...NEEDED, "order" as const, "seconds" as const].every((field) => field in columns);
  const translated = app === "Strong" && !isWhole ? findTranslated(text) : undefined;
  if (translated) return { app, table: translated, columns: STRONG_ORDER };
  return named && columns && { app, table: named, columns };
}
