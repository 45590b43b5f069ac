import { findTable, type Table } from "../csv/table.ts";

const FEWEST_COLUMNS = 7;
/** Enough for the header and some rows, so that another kind of table is not parsed to its end. */
const SAMPLED_CHARACTERS = 16_000;

/** A table whose header is in a language that we do not know, recognised by what most of its first rows look like. */
export function findByShape(text: string, isRow: (cells: readonly string[]) => boolean): Table | undefined {
  const rows = findTable(text.slice(0, SAMPLED_CHARACTERS), isWordsOnly)?.rows ?? [];
  const fitting = rows.filter(({ cells }) => isRow(cells)).length;
  return fitting > 0 && fitting >= rows.length / 3 ? findTable(text, isWordsOnly) : undefined;
}

function isWordsOnly(names: readonly string[]): boolean {
  const leading = names.slice(0, FEWEST_COLUMNS);
  return leading.length === FEWEST_COLUMNS && leading.every((name) => /^\D+$/.test(name));
}
