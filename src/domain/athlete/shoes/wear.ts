import type { Activity } from "../../activity/activity.ts";
import { type Day, daysBetween } from "../../measures/calendar.ts";
import { groupBy, highest, sum } from "../../measures/numbers.ts";
import { KM_M } from "../../measures/units.ts";
import { reviewRules } from "../../review/rules.ts";
import type { Situation } from "../../situation.ts";
import { defaultOn, type Pair, pairKey, type ServiceShoes } from "./pairs.ts";

export interface HeldShoes extends ServiceShoes {
  /** The provider's label. */
  source: string;
  /** False when its activities do not say which pair they were run in. */
  namesPairs: boolean;
  /** On these days it has an activity that it does not release, and that may be held from another source. */
  withheldDays: readonly Day[];
}

export interface WornPair {
  name: string;
  totalM: number;
  replaceAtM: number;
  isDefault: boolean;
  /** Also a pair that only activities name, and that has not been worn for long. */
  isRetired: boolean;
  isDue: boolean;
  /** On the athlete's list or a service's, and not only named by activities. */
  isListed: boolean;
  lastWornOn?: Day | undefined;
  startM?: number | undefined;
  /** The service whose total this rests on. */
  from?: { source: string; readOn: Day } | undefined;
  /** Oldest first. */
  activities: readonly Activity[];
}

interface Listed {
  service: HeldShoes;
  pair: ServiceShoes["pairs"][number];
}

function distanceOf(activities: readonly Activity[]): number {
  return sum(activities, ({ distanceM = 0 }) => distanceM);
}

/** The service's total, with the activities that it lacks, and without those that the athlete gave to another pair. */
function totalBy({ service, pair }: Listed, own: readonly Activity[], all: readonly Activity[]): number {
  const { source, since, readOn, namesPairs, withheldDays } = service;
  const isHeld = ({ sources, date }: Activity): boolean => date <= readOn && sources.includes(source);
  const isInTotal = (activity: Activity): boolean => {
    const { date, gearId } = activity;
    if (date < since || withheldDays.includes(date)) return true;
    // Another service's id says nothing of this one's, and both mostly mirror one watch.
    const isThisPair = gearId === pair.id || (gearId !== undefined && !gearId.startsWith(source));
    return isHeld(activity) && (isThisPair || !namesPairs);
  };
  const worn = new Set(own);
  const moved = all.filter((one) => one.date >= since && one.gearId === pair.id && isHeld(one) && !worn.has(one));
  return (pair.totalM ?? 0) + distanceOf(own.filter((activity) => !isInTotal(activity))) - distanceOf(moved);
}

/** The whole record by pair. A check-in asks twice, and a situation's lists last until the record changes. */
const sorted = new WeakMap<
  readonly Activity[],
  { earlierActivities: readonly Activity[]; naming: string; all: Activity[]; worn: Map<string, readonly Activity[]> }
>();

/** Every pair, those in use first and then the latest worn. Doubted and suspect activities add nothing. */
export function wornPairs(situation: Situation, services: readonly HeldShoes[]): WornPair[] {
  const { athlete, today } = situation;
  const { check_km, unworn_days } = reviewRules(situation)["shoe-distance"];
  const listed = services.flatMap((service) => service.pairs.map((pair): Listed => ({ service, pair })));
  const byId = new Map(listed.map(({ pair }) => [pair.id, pair]));

  function nameOf({ shoes, gearId = "", sport, date }: Activity): string | undefined {
    const pair = byId.get(gearId);
    // The service may have renamed the pair since.
    if (pair && (shoes === undefined || pair.otherNames?.includes(shoes))) return pair.name;
    return shoes ?? (sport === "running" ? defaultOn(date, athlete.shoes) : undefined);
  }
  const keys = new Map<string, string>();
  const keyOf = (name: string): string => keys.get(name) ?? keys.set(name, pairKey(name)).get(name) ?? name;
  const { earlierActivities, activities: recent } = situation;
  const naming = JSON.stringify([athlete.shoes, [...byId.values()]]);
  let held = sorted.get(recent);
  if (held?.earlierActivities !== earlierActivities || held.naming !== naming) {
    const all = [...earlierActivities, ...recent];
    held = { earlierActivities, naming, all, worn: groupBy(all, (activity) => keyOf(nameOf(activity) ?? "")) };
    sorted.set(recent, held);
  }
  const { all, worn } = held;
  const stated = new Map<string, Pair>(athlete.shoes?.pairs.map((pair) => [keyOf(pair.name), pair]));
  const onServices = groupBy(listed, ({ pair }) => keyOf(pair.name));
  const current = athlete.shoes?.defaults.at(-1)?.name;

  function pairOf(key: string): WornPair {
    const [own, theirs = [], activities = []] = [stated.get(key), onServices.get(key), worn.get(key)];
    const latest = activities.at(-1);
    const totals = theirs.map((one) => ({ ...one, totalM: totalBy(one, activities, all) }));
    const best = totals.filter(({ pair }) => pair.totalM !== undefined).sort((a, b) => b.totalM - a.totalM)[0];
    // Where a service has had two pairs of one name, the activities that give only the name may be of either.
    const isShared = best && theirs.some(({ pair }) => pair.otherNames?.includes(pair.name));
    const recordedM =
      (own?.startM ?? 0) + distanceOf(activities.filter(({ date }) => !isShared || date >= best.service.since));
    const totalM = Math.max(recordedM, best?.totalM ?? 0);
    const replaceAtM = own?.replaceAtM ?? (highest(theirs, ({ pair }) => pair.replaceAtM ?? 0) || check_km * KM_M);
    const isListed = own !== undefined || theirs.length > 0;
    const isUnworn = !isListed && daysBetween(latest?.date ?? today, today) > unworn_days;
    const isRetired = own?.isRetired ?? (isUnworn || theirs.some(({ pair }) => pair.isRetired));
    return {
      name: own?.name ?? theirs[0]?.pair.name ?? latest?.shoes ?? key,
      totalM,
      replaceAtM,
      isDefault: current !== undefined && keyOf(current) === key,
      isRetired,
      isDue: !isRetired && totalM >= replaceAtM,
      isListed,
      lastWornOn: latest?.date,
      startM: own?.startM,
      from: best && best.totalM > recordedM ? { source: best.service.source, readOn: best.service.readOn } : undefined,
      activities,
    };
  }
  const named = new Set([...stated.keys(), ...onServices.keys(), ...worn.keys()]);
  const wornOn = ({ lastWornOn, isRetired }: WornPair): Day => lastWornOn ?? (isRetired ? "" : today);
  return [...named]
    .filter(Boolean)
    .map(pairOf)
    .sort((a, b) => Number(a.isRetired) - Number(b.isRetired) || wornOn(b).localeCompare(wornOn(a)));
}
