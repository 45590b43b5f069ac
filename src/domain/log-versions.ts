import type { ActivityFacts, SourceRecord } from "./activity.ts";
import { misfit } from "./merge-match.ts";
import { groupBy, maxBy } from "./numbers.ts";
import type { FileRecord } from "./provider.ts";
import { KM_M, MILE_M, YARD_M } from "./units.ts";

// A hand-kept log has no ids, so whether a table is a held log again, or another one, is told from its rows.

/** The source of the first log. Each further one has a number, so that logs merge as any two sources do. */
export const LOG_SOURCE = "Training log";

type Row = Pick<SourceRecord, "source" | "key" | "facts">;

export interface LogFile {
  /** A pasted table has no name to know it by. */
  isPasted: boolean;
  /** True when a file of this one's name gave the held row. */
  gave(held: Row): boolean;
}

/** A row's key is its slot (day, half of the day and sport) and a number. */
const slotOf = ({ key }: Row): string => key.slice(0, key.lastIndexOf("/"));
const figuresOf = ({ facts }: Row): string => [facts.date, facts.sport, facts.distanceM, facts.durationS].join();

const UNIT_RATIOS = [MILE_M / KM_M, YARD_M].flatMap((ratio) => [ratio, 1 / ratio]);
const SAME_RATIO_SHARE = 0.002;

/** The same row, read again with another answer about its unit. */
function isInOtherUnit(row: ActivityFacts, held: ActivityFacts): boolean {
  const ratio = (row.distanceM ?? 0) / (held.distanceM ?? Infinity);
  return row.durationS === held.durationS && UNIT_RATIOS.some((unit) => Math.abs(ratio / unit - 1) < SAME_RATIO_SHARE);
}

function couldCorrect(row: ActivityFacts, held: ActivityFacts): boolean {
  const isKept = (field: "distanceM" | "durationS"): boolean => Boolean(row[field]) && row[field] === held[field];
  return isKept("distanceM") || isKept("durationS") || misfit(row, held) !== undefined;
}

/** How strongly the table is a version of the log. Zero when it is another log. */
function likeness(table: readonly Row[], log: readonly Row[], file: LogFile): number {
  const [figures, slots] = [new Set(table.map(figuresOf)), groupBy(table, slotOf)];
  const dates = table.map(({ facts }) => facts.date).toSorted();
  const spanned = log.filter(({ facts: { date } }) => date >= (dates[0] ?? "") && date <= (dates.at(-1) ?? ""));
  const meets = (test: (row: ActivityFacts, held: ActivityFacts) => boolean) => (held: Row) =>
    slots.get(slotOf(held))?.some(({ facts }) => test(facts, held.facts));
  const kept = spanned.filter((held) => figures.has(figuresOf(held)) || meets(isInOtherUnit)(held));
  const met = spanned.filter((held) => slots.has(slotOf(held)));
  const isNamesake = met.some(file.gave);
  if (kept.length > 0 && kept.length * 2 >= spanned.length) return kept.length + (isNamesake ? 1.5 : 1);
  if (!isNamesake) return 0;
  // A name can be used twice, so the figures must bear it out.
  if (file.isPasted) return Number(met.every(meets((row, held) => misfit(row, held) !== undefined)));
  return Number(log.length === 1 || met.some(meets(couldCorrect)));
}

function firstFree(nameOf: (count: number) => string, taken: Set<string>): string {
  let count = 1;
  while (taken.has(nameOf(count))) count += 1;
  taken.add(nameOf(count));
  return nameOf(count);
}

/**
 * Gives each row of a log the name of the held row that it repeats or corrects, or else a name that is free.
 * `held` is every log's rows. Other records pass as they are.
 */
export function placeLogRows(records: readonly FileRecord[], held: readonly Row[], file: LogFile): FileRecord[] {
  const logs = groupBy(held, ({ source }) => source);
  const sources = new Set(logs.keys());
  const logRows = records.filter(({ source }) => source === LOG_SOURCE);
  const tables = [...groupBy(logRows, ({ sheet }) => sheet).values()].map((rows) => {
    const versions = [...logs]
      .map(([source, log]) => ({ source, log, likeness: likeness(rows, log, file) }))
      .filter((version) => version.likeness > 0)
      .toSorted((a, b) => b.likeness - a.likeness);
    const source =
      versions[0]?.source ?? firstFree((count) => (count > 1 ? `${LOG_SOURCE} ${count}` : LOG_SOURCE), sources);
    const earlier = versions.flatMap(({ log }) => log);
    return { rows, source, byDay: groupBy(earlier, ({ facts }) => facts.date) };
  });

  const places = new Map<Row, Row>();
  const claimed = new Set<Row>();
  function pair(fits: (row: Row, held: Row) => boolean): void {
    for (const { rows, byDay } of tables) {
      for (const row of rows.filter((one) => !places.has(one))) {
        const open = (byDay.get(row.facts.date) ?? []).filter((one) => !claimed.has(one) && fits(row, one));
        const place = maxBy(open, (one) => Number(one.source === open[0]?.source && one.key === row.key));
        if (!place) continue;
        places.set(row, place);
        claimed.add(place);
      }
    }
  }
  // The surest pairs go first, so that a new row never takes the place of one that is still in the table.
  pair((row, one) => figuresOf(row) === figuresOf(one) && row.facts.localStart === one.facts.localStart);
  pair((row, one) => figuresOf(row) === figuresOf(one) && slotOf(row) === slotOf(one));
  pair((row, one) => slotOf(row) === slotOf(one) && isInOtherUnit(row.facts, one.facts));
  pair((row, one) => slotOf(row) === slotOf(one) && couldCorrect(row.facts, one.facts));
  // A pasted table is often only a part of its log, so a row that it lacks was not necessarily corrected.
  if (!file.isPasted) pair((row, one) => slotOf(row) === slotOf(one));

  const keys = new Map([...logs].map(([source, log]) => [source, new Set(log.map(({ key }) => key))]));
  for (const { rows, source } of tables) {
    const taken = keys.get(source) ?? new Set();
    keys.set(source, taken);
    for (const row of rows.filter((one) => !places.has(one)))
      places.set(row, { ...row, source, key: firstFree((count) => `${slotOf(row)}/${count}`, taken) });
  }
  return records.map((record) => {
    const { source, key } = places.get(record) ?? record;
    return { ...record, source, key };
  });
}
