import type { Activity, ActivityFacts, Origin, SourceRecord } from "../activity.ts";

const ORIGINS_BY_TRUST: readonly Origin[] = ["device", "summary", "athlete"];

/** What a watch calls an activity when nobody has named it. */
const STOCK_NAME =
  /^(untitled|(trail |track |treadmill |indoor )?(run|running|walk|walking|hike|hiking|bike|cycling|swim|swimming)|treadmill|strength|workout|activity)$/i;

export function trustRank({ origin }: Pick<SourceRecord, "origin">): number {
  return ORIGINS_BY_TRUST.indexOf(origin);
}

function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** Most trusted first. Of two intact recordings, the more complete one leads. Import order does not matter. */
export function inOrderOfTrust<Item extends SourceRecord>(records: readonly Item[]): Item[] {
  return records.toSorted(
    (a, b) =>
      trustRank(a) - trustRank(b) ||
      Number(a.damaged ?? false) - Number(b.damaged ?? false) ||
      Number(a.facts.totalsDerived ?? false) - Number(b.facts.totalsDerived ?? false) ||
      Number(!a.facts.swim?.lengths) - Number(!b.facts.swim?.lengths) ||
      b.facts.durationS - a.facts.durationS ||
      compareText(a.source, b.source) ||
      compareText(a.key, b.key),
  );
}

/** Drops undefined fields, so that spreading the result overwrites nothing. */
export function known<Fields extends object>(fields: Fields): { [Key in keyof Fields]?: NonNullable<Fields[Key]> } {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as {
    [Key in keyof Fields]?: NonNullable<Fields[Key]>;
  };
}

/** The instant comes from a source that knows the zone, and the day from one that saw the local clock. */
function timingOf(ranked: readonly SourceRecord[]): Partial<ActivityFacts> {
  const measured = ranked.filter(({ origin, facts }) => origin !== "athlete" && facts.start !== undefined);
  const facts = (measured.length > 0 ? measured : ranked).map((record) => record.facts);
  const exact = facts.find(({ start, zoneAssumed }) => start !== undefined && !zoneAssumed);
  const local = facts.find(({ localStart }) => localStart !== undefined);
  const { start, zoneAssumed } = exact ?? local ?? {};
  return known({ date: local?.date, localStart: local?.localStart, start, zoneAssumed });
}

const SAME_LENGTH_SHARE = 0.15;

/** A triathlon's own row overlaps a leg and so joins it, and brings its transitions along. Their figures are not the leg's. */
function isAroundLeg({ origin, facts }: SourceRecord, records: readonly SourceRecord[]): boolean {
  if (facts.sport !== "other" || origin !== "summary") return false;
  return records.some(
    (leg) =>
      leg.origin === origin &&
      leg.facts.sport !== "other" &&
      Math.abs(facts.durationS / leg.facts.durationS - 1) > SAME_LENGTH_SHARE,
  );
}

/** Merges the records of one activity: each field from the best source that has it, then the corrections. */
export function mergeFacts(
  records: readonly SourceRecord[],
  corrections: Partial<ActivityFacts> = {},
): Omit<Activity, "id"> {
  const ranked = inOrderOfTrust(records.filter((record) => !isAroundLeg(record, records)));
  const [best] = ranked;
  if (!best) throw new RangeError("An activity needs at least one record.");

  const facts = ranked.map((record) => record.facts);
  const { start, localStart, zoneAssumed, sportGuessed, totalsDerived, untimed, summedClimb, ...figures } =
    facts.reduce((better, worse) => ({
      ...worse,
      ...known(better),
    }));
  const named = facts.find((one) => one.sport !== "other" && !one.sportGuessed);
  const said = ranked.find(({ origin }) => origin === "athlete")?.facts;
  return {
    ...figures,
    ...(figures.ascentM === undefined && summedClimb),
    ...timingOf(ranked),
    ...known({
      sport: (named ?? facts.find(({ sport }) => sport !== "other"))?.sport,
      untimed: best.facts.untimed,
      sportGuessed: named ? undefined : sportGuessed,
      name: said?.name ?? facts.find(({ name }) => name && !STOCK_NAME.test(name))?.name,
      // A watch guesses at exercises and weights, and a log is written by the lifter.
      sets: facts.findLast(({ sets }) => sets?.length)?.sets,
      // Only the athlete knows these.
      race: said?.race,
      effort: said?.effort,
      note: said?.note,
      shoes: said?.shoes,
    }),
    ...corrections,
    origin: best.origin,
    sources: [...new Set(ranked.map(({ source }) => source))],
  };
}
