import type { Race } from "../athlete/goal.ts";
import { groupBy, maxBy } from "../measures/numbers.ts";
import { MINUTE_S } from "../measures/units.ts";
import { roughTotalS } from "../racing/legs.ts";
import type { RuleBook } from "../rules.ts";
import type { Activity, SportName } from "./activity.ts";
import { Reuse } from "./reuse.ts";
import { IN_RACE_ORDER } from "./sport-names.ts";

// A watch or a service gives a brick or a triathlon as one activity a leg, often with its transitions and a row for the whole.

const LEG_SPORTS: readonly SportName[] = IN_RACE_ORDER;
/** From the end of one leg to the start of the next. A summary's start may be rounded, and so overlap. */
const GAP_S = { least: -2 * MINUTE_S, most: 20 * MINUTE_S };
/** Of a leg's distance: less is a warm-up, and more is something else. */
const LEG_SHARES = { least: 0.6, most: 1.5 };
/** Of a middle finisher's time. No single leg takes so long on foot, and few finish sooner. */
const WHOLE_FROM_SHARE = 0.6;

/** In seconds since 1970. Both are NaN for an activity with no clock. */
export function spanOf({ start, elapsedS, durationS }: Activity): { fromS: number; toS: number } {
  const fromS = Date.parse(start ?? "") / 1000;
  return { fromS, toS: fromS + (elapsedS ?? durationS) };
}

export function isMultisport({ legs = [] }: Pick<Race, "legs">): boolean {
  return legs.length > 1;
}

export function couldBeWhole(durationS: number, { legs = [] }: Race, rules: RuleBook): boolean {
  return durationS >= WHOLE_FROM_SHARE * roughTotalS(legs, rules);
}

/** Runs of two or more legs in different sports, each straight after the last. */
function chainsOf(timed: readonly Activity[]): Activity[][] {
  const chains: Activity[][] = [];
  for (const leg of timed.toSorted((a, b) => spanOf(a).fromS - spanOf(b).fromS)) {
    const chain = chains.at(-1);
    const last = chain?.at(-1);
    const gapS = last && last.sport !== leg.sport ? spanOf(leg).fromS - spanOf(last).toS : Infinity;
    if (chain && gapS >= GAP_S.least && gapS <= GAP_S.most) chain.push(leg);
    else chains.push([leg]);
  }
  return chains.filter((chain) => chain.length > 1);
}

/** For each of the race's legs, the activity that was it. Of two alike, the earlier comes first. */
export function legsDone({ legs = [] }: Pick<Race, "legs">, day: readonly Activity[]): (Activity | undefined)[] {
  const left = day
    .filter(({ race, suspect }) => race !== false && !suspect)
    .toSorted((a, b) => spanOf(a).fromS - spanOf(b).fromS || 0);
  const chained = chainsOf(left.filter(({ sport, start }) => start && LEG_SPORTS.includes(sport)));
  const whole = chained.find(
    (chain) => chain.map(({ sport }) => sport).join() === legs.map(({ sport }) => sport).join(),
  );
  // A wrist misreads a swim, so the order of the sports outranks the distances.
  if (whole) return whole;
  return legs.map(({ sport, distanceM }) => {
    const shareOf = (one: Activity): number => (one.distanceM ?? (one.race ? distanceM : 0)) / distanceM;
    const fitting = left.filter(
      (one) => one.sport === sport && shareOf(one) >= LEG_SHARES.least && shareOf(one) <= LEG_SHARES.most,
    );
    const best = maxBy(fitting, (one) => Number(one.race ?? 0) - Math.abs(Math.log(shareOf(one))));
    if (best) left.splice(left.indexOf(best), 1);
    return best;
  });
}

function partOf(other: Activity, chains: readonly Activity[][]): Activity["part"] {
  const { fromS, toS } = spanOf(other);
  const holds = (leg: Activity): boolean =>
    fromS <= spanOf(leg).fromS - GAP_S.least && toS >= spanOf(leg).toS + GAP_S.least;
  if (chains.some((chain) => chain.filter(holds).length > 1)) return "repeat";
  const middleS = (fromS + toS) / 2;
  const isBetween = (chain: readonly Activity[]): boolean =>
    chain.slice(1).some((leg, at) => middleS >= spanOf(chain[at] ?? leg).toS && middleS <= spanOf(leg).fromS);
  const isNamed = /^(transition|t[12])\b/i.test(other.name ?? "");
  return other.durationS <= GAP_S.most && (isNamed || chains.some(isBetween)) ? "transition" : undefined;
}

function marksOn(day: readonly Activity[], race: Race | undefined, rules: RuleBook): [Activity, Partial<Activity>][] {
  const sound = day.filter(({ suspect }) => !suspect);
  const inSports = sound.filter(({ sport }) => LEG_SPORTS.includes(sport));
  const chains = chainsOf(inSports.filter(({ start }) => start));
  const others = sound.filter(({ sport }) => sport === "other");
  // A ride to a parkrun and back is no triathlon, so with no goal it takes more than one race in a chain.
  const flagged = inSports.filter((one) => one.race);
  const hasTransitions = others.some((one) => partOf(one, chains) === "transition");
  const isRaced = (chain: readonly Activity[]): boolean =>
    chain.some((one) => one.race) &&
    (hasTransitions || new Set(chain.map(({ sport }) => sport)).size === LEG_SPORTS.length);
  const raced = race
    ? legsDone(race, sound).filter((one) => one !== undefined)
    : [...chains.filter(isRaced).flat(), ...(new Set(flagged.map(({ sport }) => sport)).size > 1 ? flagged : [])];
  const legs = inSports.flatMap((one): [Activity, Partial<Activity>][] => {
    const at = chains.find((chain) => chain.includes(one))?.indexOf(one);
    const follows = at !== undefined && at > 0;
    if (raced.includes(one)) return [[one, { race: true, leg: { follows, isRace: true } }]];
    return at === undefined ? [] : [[one, { leg: { follows, isRace: false } }]];
  });
  const parts = others.flatMap((one): [Activity, Partial<Activity>][] => {
    const isWhole = race && one.race !== false && (one.race || couldBeWhole(one.durationS, race, rules));
    const part = partOf(one, chains) ?? (isWhole ? (raced.length > 1 ? "repeat" : "whole") : undefined);
    return part ? [[one, { part }]] : [];
  });
  return [...legs, ...parts];
}

/** The record, with the legs, transitions and wholes of its bricks and multisport races marked. */
export function withLegs(
  all: readonly Activity[],
  races: readonly Race[],
  rules: RuleBook,
  reuse = new Reuse(),
): Activity[] {
  const marked = new Map<Activity, Activity>();
  for (const [date, day] of groupBy(all, ({ date }) => date)) {
    const race = races.find((one) => one.date === date && isMultisport(one));
    if (day.length === 1 && !race) continue;
    const copies = reuse.of(date, day, () =>
      marksOn(day, race, rules).map(([one, marks]) => [one, { ...one, ...marks }] as const),
    );
    for (const [one, copy] of copies) marked.set(one, copy);
  }
  return all.map((activity) => marked.get(activity) ?? activity);
}

/** False for a transition, and for a row that repeats the legs. */
export function isTraining({ part }: Activity): boolean {
  return part !== "transition" && part !== "repeat";
}
