import { cleanName } from "../../../text/clean-name.ts";
import { formatCount, formatDay } from "../../../text/format.ts";
import { type Race, upcomingRaces } from "../../athlete/goal.ts";
import { addDays, type Day, daysBetween, eachDay, isWithin, weekFrom } from "../../measures/calendar.ts";
import { highest, sum } from "../../measures/numbers.ts";
import { KM_M, MILE_M, MINUTE_S } from "../../measures/units.ts";
import type { PlanCell, PlanTable, TableText, TableWeek, UnreadCell } from "../../ports/plan-table.ts";
import type { ReadText } from "../../ports/sport.ts";
import { invalid, Refusal } from "../../refusal.ts";
import type { BareUnit } from "../../workout/notation/vocabulary.ts";
import type { Judge } from "../edits/change.ts";
import { refuseFarDay } from "../edits/places.ts";
import { attempt, type DatedText } from "../edits/written.ts";
import { LEAST_RACE_SHARE } from "../edits/written-plan.ts";
import type { Plan } from "../plan.ts";
import { isPast } from "../plan-history.ts";
import { CellReader, unitOf } from "./cells.ts";
import { datingOf, namesRace } from "./dating.ts";
import { easyRuns, openDays, placeKeyWorkouts } from "./key-weeks.ts";

/** A table's workouts from today on, and all that the athlete should hear about the reading of it. */
export interface TableWorkouts {
  workouts: DatedText[];
  assumptions: string[];
  unread: UnreadCell[];
  /** Weeks whose cells do not add up to the total beside them. */
  totals: string[];
}

/** A table's race is the goal race when it falls this near to it. */
const NEAR_RACE_DAYS = 3;
/** Totals are rounded, and those of timed runs are estimates. */
const SAME_TOTAL_SHARE = { stated: 0.02, estimated: 0.1 };
const UNIT_SIZE = { km: KM_M, mi: MILE_M, min: MINUTE_S };
const TOTAL =
  /^[~≈]? ?(\d+(?:[.,]\d+)?)(?: ?(?:[-–]|to) ?(\d+(?:[.,]\d+)?))? ?(km|k|mi|miles|m|min|mins)?\+?(?: ?[(/].*)?$/i;

interface Total {
  low: number;
  high: number;
  unit: BareUnit;
}

function totalOf({ text, unit: ofHeader }: TableText, ofTable: BareUnit): Total | undefined {
  const [, low, high = low, word = ""] = TOTAL.exec(text) ?? [];
  const own = /^k/i.test(word) ? "km" : /^min/i.test(word) ? "min" : /^mi/i.test(word) ? "mi" : undefined;
  const unit = own ?? ofHeader ?? ofTable;
  const sized = (figure = ""): number => Number(figure.replace(",", ".")) * UNIT_SIZE[unit];
  return low === undefined ? undefined : { low: sized(low), high: sized(high), unit };
}

function amountOf(workouts: readonly ReadText[], unit: BareUnit): number {
  const runs = workouts.map(({ prescription }) => prescription).filter(({ sport }) => sport === "running");
  return sum(runs, ({ distanceM = 0, durationS }) => (unit === "min" ? durationS : distanceM));
}

/** Of two that are about as long, the first column's is the long run. */
function firstOfTheLongest(workouts: readonly ReadText[]): ReadText | undefined {
  const longestS = highest(workouts, ({ prescription }) => prescription.durationS);
  return workouts.find(({ prescription }) => prescription.durationS >= longestS * 0.85);
}

/** A goal race takes its own day, and the later days of its week that the table did not mean to follow a race. */
function isDisplaced(
  { date, prescription }: DatedText,
  race: Race | undefined,
  isInTable: boolean,
  meant: Day | undefined,
): boolean {
  if (!race || prescription.sport !== "running" || date < race.date) return false;
  if (isInTable) return meant !== undefined && (date < meant || (date === race.date && date !== meant));
  const isTheRace = date === race.date && (prescription.distanceM ?? 0) >= race.distanceM * LEAST_RACE_SHARE;
  return race.priority === "A" && !isTheRace;
}

/** Gathers the workouts of a table, a week at a time. */
class Gatherer {
  readonly workouts: DatedText[] = [];
  readonly unread: UnreadCell[] = [];
  readonly totals: string[] = [];
  readonly said = new Set<string>();
  readonly unsized: string[] = [];
  readonly #reader: CellReader;
  readonly #judge: Judge;
  readonly #unit: BareUnit;
  readonly #races: Race[];

  constructor(reader: CellReader, unit: BareUnit, judge: Judge) {
    this.#reader = reader;
    this.#unit = unit;
    this.#judge = judge;
    this.#races = upcomingRaces(judge.situation.goals, judge.situation.today);
  }

  week(week: TableWeek, start: Day): void {
    const isOver = addDays(start, 6) < this.#judge.situation.today;
    const race = this.#races.find(({ date }) => isWithin(date, weekFrom(start)));
    const unreadBefore = this.unread.length;
    const read = week.cells.map((cell) => this.#cell(cell, start, race));
    const isWhole = this.unread.length === unreadBefore;
    const ownRace = read.find((one) => one.race)?.race;
    const dated = read.flatMap(({ date, workouts }) => (date ? workouts.map((workout) => ({ ...workout, date })) : []));
    const keys = read.filter(({ date }) => !date);
    const total = week.total && totalOf(week.total, this.#unit);
    const hasDays = week.cells.some(({ offset }) => offset !== undefined);
    if (week.total && !total && !hasDays && !isOver)
      this.unread.push({ ...week.total, why: "It is no distance, so no easy runs are added." });
    const all =
      hasDays && keys.length === 0
        ? dated
        : [...dated, ...this.#keyWeek(keys, start, race, isWhole ? total : undefined)];
    if (total && !isWhole && !hasDays)
      this.said.add("A week with an unread cell gets no easy runs, as its remainder is unknown.");
    if (total && isWhole && !isOver) this.#compare(all, total, ownRace ?? race, week, start);
    const meant = read.find((one) => one.race)?.date;
    const displaced = all.filter((workout) => isDisplaced(workout, race, ownRace !== undefined, meant));
    for (const { date } of displaced) this.said.add(`The run on ${formatDay(date)} is left out, because of the race.`);
    this.workouts.push(...all.filter((workout) => !displaced.includes(workout)));
  }

  #cell(
    cell: PlanCell,
    start: Day,
    ofWeek: Race | undefined,
  ): { cell: PlanCell; date?: Day; race?: Race; workouts: ReadText[] } {
    const date = cell.offset === undefined ? undefined : addDays(start, cell.offset);
    const near = date
      ? this.#races.filter((race) => Math.abs(daysBetween(date, race.date)) <= NEAR_RACE_DAYS)
      : ofWeek
        ? [ofWeek]
        : [];
    const race = near.find((one) => namesRace(cell, one));
    if (race) {
      if (date && date !== race.date)
        this.said.add(`The table's race is taken as ${race.name}, on ${formatDay(race.date)}.`);
      return { cell, date, race, workouts: [] };
    }
    const isWholeRace = /^(full |half[ -])?marathon!?$/i.test(cell.text) && !cell.label;
    const text = isWholeRace ? `${/^half/i.test(cell.text) ? "21.1km" : "42.2km"} race` : cell.text;
    const { workouts, fault, unsized } = this.#reader.cell({ ...cell, text });
    if ((date ?? addDays(start, 6)) >= this.#judge.situation.today) {
      if (fault) this.unread.push({ ...cell, why: fault });
      this.unsized.push(...unsized);
    }
    return { cell, date, workouts };
  }

  #keyWeek(
    keys: readonly { cell: PlanCell; race?: Race; workouts: ReadText[] }[],
    start: Day,
    race: Race | undefined,
    total: Total | undefined,
  ): DatedText[] {
    const { athlete } = this.#judge.situation;
    const days = eachDay(weekFrom(start)).filter(
      (day) => !race || (race.priority === "A" ? day < addDays(race.date, -1) : day !== race.date),
    );
    const open = openDays(days, athlete);
    const all = keys.flatMap(({ cell, workouts }) => workouts.map((workout) => ({ cell, workout })));
    const workouts = all.map(({ workout }) => ({ ...workout }));
    const named = all.findIndex(({ cell }) => cell.label === "Long run");
    const isRaceWeek = keys.some((key) => key.race) || race?.priority === "A";
    const long = isRaceWeek ? undefined : (workouts[named] ?? firstOfTheLongest(workouts));
    const leading = workouts.filter(({ follows }) => !follows);
    const ofLeading = placeKeyWorkouts(leading, long?.follows ? undefined : long, open, race?.date, athlete);
    // A brick's later legs share the day of its first.
    const dates = workouts.map(
      (_, at) => ofLeading[workouts.slice(0, at + 1).filter(({ follows }) => !follows).length - 1],
    );
    const placed = all.flatMap(({ cell, workout }, at): DatedText[] => {
      const date = dates[at];
      if (!date) this.unread.push({ ...cell, why: "The athlete has no day left for it in that week." });
      return date ? [{ ...workout, date }] : [];
    });
    this.said.add(
      `The table gives no days, so its workouts are placed on ${athlete.availability ? "the athlete's days" : "days of our choosing"}, with the hard ones apart.`,
    );
    if (!total || total.unit === "min") return placed;
    const middleM = (total.low + total.high) / 2;
    const leftM = middleM - amountOf(placed, total.unit);
    const raceM = race && leftM >= race.distanceM ? race.distanceM : 0;
    const easy = easyRuns(
      leftM - raceM,
      UNIT_SIZE[total.unit],
      placed,
      open,
      placed.map(({ date }) => date),
      athlete,
    ).flatMap(({ date, amount }) => {
      const read = this.#reader.text(`${amount}${total.unit} easy`);
      return read instanceof Refusal ? [] : { ...read, date };
    });
    if (easy.length > 0)
      this.said.add(
        "The rest of each week's total is spread over the other days as easy runs, which the table does not list.",
      );
    return [...placed, ...easy];
  }

  #compare(
    workouts: readonly ReadText[],
    { low, high, unit }: Total,
    race: Race | undefined,
    week: TableWeek,
    start: Day,
  ): void {
    const amount = amountOf(workouts, unit);
    const isEstimate = workouts.some(
      ({ prescription }) =>
        prescription.steps.length > 1 ||
        prescription.steps.some((step) => !(unit === "min" ? "durationS" in step : "distanceM" in step)),
    );
    const slack = Math.max(high * SAME_TOTAL_SHARE[isEstimate ? "estimated" : "stated"], 0.55 * UNIT_SIZE[unit]);
    const agrees = (value: number): boolean => value >= low - slack && value <= high + slack;
    if (agrees(amount) || (race && (unit === "min" || agrees(amount + race.distanceM)))) return;
    const figure = Number((amount / UNIT_SIZE[unit]).toFixed(1));
    this.totals.push(
      `Week of ${start}: its runs come to ${figure}${unit}, and its total says ${cleanName(week.total?.text, 20)} (${week.total?.place}).`,
    );
  }
}

export function tableWorkouts(
  table: PlanTable,
  start: Day | undefined,
  plan: Pick<Plan, "fitness">,
  judge: Judge,
): TableWorkouts {
  const { situation } = judge;
  const unit = unitOf(table, situation);
  const { first, said } = datingOf(table, start, situation);
  const gatherer = new Gatherer(new CellReader(plan, judge, unit.known), unit.known.unit, judge);
  for (const week of table.weeks) gatherer.week(week, addDays(first, 7 * week.index));

  const from = start && start > situation.today ? start : situation.today;
  const open = gatherer.workouts.filter(
    ({ date, prescription }) => date >= from && !isPast({ date, sport: prescription.sport }, situation),
  );
  const workouts = open.filter(({ date }) => !(attempt(() => refuseFarDay(date, situation)) instanceof Refusal));
  const [past, far] = [gatherer.workouts.length - open.length, open.length - workouts.length];
  const unread = [...table.unread, ...gatherer.unread];
  if (workouts.length === 0) throw nothingToPlan(unread, past, far, situation.today);
  const unsized = cleanName([...new Set(gatherer.unsized)].join(", "), 120);
  const assumptions = [
    said,
    unit.said,
    past > 0 &&
      `${formatCount(past, "workout")} ${from > situation.today ? `before ${formatDay(from)}` : "on days already past or run"} left out. None is recorded as done.`,
    far > 0 && `${formatCount(far, "workout")} more than a year ahead left out.`,
    ...gatherer.said,
    unsized &&
      `Other training with no length or exercises is left out, on ${formatCount(gatherer.unsized.length, "day")}: ${unsized}.`,
    table.weeks.some(({ cells }) => cells.some(({ text }) => /^(rest|off) ?(\/|or )/i.test(text))) &&
      "A choice that starts with rest is taken as rest.",
    ...table.notices,
  ].filter((line) => typeof line === "string");
  return { workouts, assumptions, unread, totals: gatherer.totals };
}

export function unreadLine({ place, text, why }: UnreadCell): string {
  return `${place}, ${JSON.stringify(cleanName(text, 60) ?? "")}: ${why}`;
}

function nothingToPlan(unread: readonly UnreadCell[], past: number, far: number, today: Day): Refusal {
  if (past + far > 0 && unread.length === 0) {
    const cause = `Every workout in the table is ${past > 0 ? "past" : "more than a year ahead"}: today is ${formatDay(today)}.`;
    return invalid(cause, "Give start, the day on which week 1 should begin.");
  }
  const cells = unread.slice(0, 5).map(unreadLine).join(" ");
  return invalid(
    `No workout in the table could be read. ${cells}`.trim(),
    "Reword the cells as the guide notation shows, or give workouts.",
  );
}
