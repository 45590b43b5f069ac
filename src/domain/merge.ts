import type { ActivityFacts, SourceRecord } from "./activity.ts";
import { byDate, daysBetween } from "./calendar.ts";
import { inOrderOfTrust, mergeFacts } from "./merge-facts.ts";
import { misfit, overlapInTime, zoneShiftS } from "./merge-match.ts";
import { dayAt, instantAt } from "./time-zone.ts";

/** Records of one outing can be dated this far apart: a wrong zone, and a night in between. */
export const MERGE_REACH_DAYS = 2;

/** Every pair of records whose dates are within reach of each other. */
function* nearPairs<Item extends SourceRecord>(records: readonly Item[]): Generator<[Item, Item]> {
  let recent: Item[] = [];
  for (const record of records.toSorted((a, b) => byDate(a.facts, b.facts))) {
    recent = recent.filter(({ facts }) => daysBetween(facts.date, record.facts.date) <= MERGE_REACH_DAYS);
    for (const earlier of recent) yield [earlier, record];
    recent.push(record);
  }
}

function isTimed({ origin, facts }: SourceRecord): boolean {
  return origin !== "athlete" && facts.start !== undefined;
}

/** Sorts records into outings. The result depends on the records alone, never on the order in which they came. */
export function groupByOuting<Item extends SourceRecord>(records: readonly Item[]): Item[][] {
  const ranked = inOrderOfTrust(records);
  const pairs = [...nearPairs(ranked)];
  const outings = new Map(ranked.map((record) => [record, [record]]));
  const outingOf = (record: Item): Item[] => outings.get(record) ?? [];

  function join(a: Item, b: Item): void {
    const joined = [...new Set([...outingOf(a), ...outingOf(b)])];
    for (const record of joined) outings.set(record, joined);
  }

  /** Without a shared clock, the closest pairs go first, and what one source lists twice stays two outings. */
  function joinClosest(distance: (a: Item, b: Item) => number | undefined): void {
    const candidates = pairs.flatMap(([a, b]) => {
      const apart = a.source === b.source ? undefined : distance(a, b);
      return apart === undefined ? [] : [{ a, b, apart }];
    });
    for (const { a, b } of candidates.toSorted((one, other) => one.apart - other.apart)) {
      const [ours, theirs] = [outingOf(a), outingOf(b)];
      if (!ours.some(({ source }) => theirs.some((record) => record.source === source))) join(a, b);
    }
  }

  const outingFacts = (record: Item): ActivityFacts => mergeFacts(outingOf(record));
  const overlapping = pairs.filter(([a, b]) => isTimed(a) && isTimed(b) && overlapInTime(a.facts, b.facts));
  const apartS = ([a, b]: [Item, Item]): number => Math.abs(a.facts.durationS - b.facts.durationS);
  for (const [a, b] of overlapping.toSorted((one, other) => apartS(one) - apartS(other))) {
    // A triathlon's one row overlaps all its legs, and must not make them one.
    const named = [...outingOf(a), ...outingOf(b)].filter(
      ({ facts }) => facts.sport !== "other" && !facts.sportGuessed,
    );
    if (new Set(named.map(({ facts }) => facts.sport)).size <= 1) join(a, b);
  }
  joinClosest((a, b) => (isTimed(a) && isTimed(b) ? zoneShiftS(a.facts, b.facts) : undefined));
  joinClosest((a, b) => {
    if (isTimed(a) && isTimed(b)) return undefined;
    const [told, other] = isTimed(a) || b.origin === "athlete" ? [b, a] : [a, b];
    return misfit(told.facts, outingFacts(other));
  });
  return [...new Set(outings.values())]
    .map((outing) => ({ outing: inOrderOfTrust(outing), facts: mergeFacts(outing) }))
    .toSorted((a, b) => byDate(a.facts, b.facts) || (a.facts.start ?? "").localeCompare(b.facts.start ?? ""))
    .map(({ outing }) => outing);
}

/** The same facts, with whatever rested on the athlete's zone worked out again. */
export function inTimeZone(facts: ActivityFacts, timeZone: string): ActivityFacts {
  if (facts.localStart === undefined) return facts.start ? { ...facts, date: dayAt(facts.start, timeZone) } : facts;
  return facts.zoneAssumed ? { ...facts, start: instantAt(facts.localStart, timeZone) } : facts;
}
