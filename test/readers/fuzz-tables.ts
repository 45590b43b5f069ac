import Papa from "papaparse";
import { readPlanTable } from "../../providers/files/plans/read.ts";
import type { Coach } from "../../src/coach/coach.ts";
import { situationOf } from "../../src/coach/situation.ts";
import { addDays } from "../../src/domain/measures/calendar.ts";
import { range } from "../../src/domain/measures/numbers.ts";
import { tableWorkouts } from "../../src/domain/plan/table/table-workouts.ts";
import type { PlanTable } from "../../src/domain/ports/plan-table.ts";
import { assessFitness } from "../../src/domain/sports.ts";
import { workbook } from "../fixtures/workbook.ts";
import { type Dice, diceFrom, mutated, pumped } from "./dice.ts";
import { Trial } from "./trial.ts";
import { NOTATIONS } from "./workout-texts.ts";

type Grid = string[][];

const DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const COLUMNS = "ABCDEFGHIJK";
const MARK = /\b1\d\dmin\b/;

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const sheetRow = (cells: string[]) =>
  `<row>${cells.map((text) => `<c t="inlineStr"><is><t>${escaped(text)}</t></is></c>`).join("")}</row>`;

/** A row of the grid is the same row of the file, so that a report of "row 3" can be checked. */
export const SAVED_AS = {
  CSV: (grid: Grid) => Papa.unparse(grid),
  Markdown: (grid: Grid) => grid.map((cells) => `| ${cells.join(" | ").replaceAll("\n", "<br>")} |`).join("\n"),
  XLSX: (grid: Grid) => workbook({ Plan: grid.map(sheetRow).join("") }),
};

function gridOf(dice: Dice, monday: string, workout: () => string): Grid {
  const weeks = range(dice.between(2, 3));
  const days = weeks.flatMap((week) => [1, 3, 5].map((day) => ({ week, day, date: addDays(monday, 7 * week + day) })));
  const day = () => dice.oneOf(workout, workout, () => dice.pick(["Rest", ""]));
  return dice.oneOf(
    () => [["Week", ...DAYS], ...weeks.map((week) => [`${week + 1}`, ...DAYS.map(day)])],
    () => [["Week of", ...DAYS], ...weeks.map((week) => [addDays(monday, 7 * week), ...DAYS.map(day)])],
    () => [["Day", ...weeks.map((week) => `Week ${week + 1}`)], ...DAYS.map((name) => [name, ...weeks.map(day)])],
    () => [["Date", "Workout", "Notes"], ...days.map(({ date }) => [date, workout(), dice.maybe(0.3, workout)])],
    () => [["Date", "Swim", "Bike", "Run"], ...days.map(({ date }) => [date, workout(), workout(), day()])],
    () => [["Date", "Type", "Distance", "Duration"], ...days.map(({ date }) => [date, "Easy", day(), day()])],
    () => [["Week", "Day", "Workout"], ...days.map(({ week, day }) => [`${week + 1}`, DAYS[day], workout()])],
    () => [["Week", "Long run", "Workout"], ...weeks.map((week) => [`${week + 1}`, workout(), workout()])],
  );
}

/** What happens to a table that is kept by hand. The header stays. */
function disturb(grid: Grid, dice: Dice, workout: () => string): void {
  const at = dice.between(1, grid.length - 1);
  const row = grid[at];
  const label = () => dice.pick(["", "", "Extra", "Cutback", "?", "PM", "0", "99", "2027-13-45", "Phase 2"]);
  dice.oneOf(
    () => row.push(workout()),
    () => row.splice(dice.between(1, row.length - 1), 1),
    () => row.splice(dice.between(1, row.length - 1), 0, workout()),
    () => row.splice(0, 1, label()),
    () => grid.splice(at, 0, [label(), ...row.slice(1).map(() => dice.maybe(0.4, workout))]),
    () => grid.splice(at, 0, [row[0], ...row.slice(1).map(() => dice.maybe(0.6, workout))]),
    () => grid.splice(at, 0, ...grid.splice(dice.between(1, grid.length - 1), 1)),
  );
}

/** Workouts that are neither in the table as read, nor in a row or column that it reports. */
function unheard(grid: Grid, table: PlanTable): string[] {
  const said = JSON.stringify(table);
  const unused = table.notices.find((notice) => notice.startsWith("Columns not used")) ?? "";
  const isReported = (row: number, column: number): boolean =>
    table.unread.some(
      ({ place, why }) =>
        why.includes("its row") &&
        (place.includes(`row ${row + 1},`) || place.endsWith(`row 1, column ${COLUMNS[column]}`)),
    ) ||
    [grid[0][column], grid[row][0], `(row ${row + 1},`, `, row ${row + 1},`, `column ${COLUMNS[column]})`].some(
      (name) => name && unused.includes(name),
    );
  return grid.flatMap((cells, row) =>
    cells.flatMap((text, column) => {
      const [mark] = MARK.exec(text) ?? [];
      return mark && !said.includes(mark) && !isReported(row, column) ? mark : [];
    }),
  );
}

/** Each workout has a length of its own, by which it is looked for in what was read. */
export async function fuzzTables(coach: Coach, format: keyof typeof SAVED_AS, seeds: readonly number[]) {
  const judge = { sports: coach.sports, situation: situationOf(coach) };
  const { today } = judge.situation;
  const plan = { fitness: assessFitness(coach.sports, judge.situation) };
  const trial = new Trial();
  const tableIn = (content: string | Buffer) =>
    readPlanTable({ name: "plan", read: async () => Buffer.from(content) }, today);
  const planned = async (content: string | Buffer) => tableWorkouts(await tableIn(content), undefined, plan, judge);

  for (const seed of seeds) {
    const dice = diceFrom(seed);
    let minutes = 100;
    const marked = () => `${minutes++}min easy`;
    const grid = gridOf(dice, today, marked);
    for (const _ of range(dice.between(0, 2))) disturb(grid, dice, marked);
    const shown = SAVED_AS.CSV(grid).replaceAll("min easy", "").replaceAll("\r", "");
    const result = await trial.read(shown, () => tableIn(SAVED_AS[format](grid)));
    for (const mark of result ? unheard(grid, JSON.parse(result)) : []) trial.dropped(shown, mark);

    const wild = gridOf(dice, today, () => dice.pick(Object.values(NOTATIONS)).write(dice));
    const spoilt = (spoil: (text: string) => string): string | Buffer => {
      if (format !== "XLSX") return spoil(SAVED_AS[format](wild));
      return workbook({ Plan: spoil(wild.map(sheetRow).join("")) });
    };
    for (const content of [
      SAVED_AS[format](wild.map((cells) => cells.map((text) => dice.maybe(0.15, () => mutated(text, dice)) || text))),
      spoilt((text) => mutated(text, dice)),
      spoilt((text) => pumped(text, 20_000, dice)),
    ])
      await trial.read(`seed ${seed}`, () => planned(content));
  }
  return trial;
}
