import type { SportName } from "../../activity/activity.ts";
import { isOnFoot } from "../../activity/sport-names.ts";
import type { Day } from "../../measures/calendar.ts";
import { fold, placeOf, termsOf } from "../text-search.ts";

/** What the athlete said of a pair. An absent field is left to a service, or to the rule. */
export interface Pair {
  name: string;
  /** Run in them before the activities on record. */
  startM?: number;
  replaceAtM?: number;
  isRetired?: boolean;
}

export interface Shoes {
  pairs: Pair[];
  /** Oldest first. From its day on, a run that names no pair goes to `name`, or to none. */
  defaults: { from: Day; name?: string }[];
}

/** A pair on a service's own list. */
export interface ServicePair {
  id: string;
  name: string;
  /** Absent when the service did not give it. */
  totalM?: number | undefined;
  replaceAtM?: number | undefined;
  isRetired: boolean;
}

/** A service's pairs as they were last read. An id here starts with the service's label. */
export interface ServiceShoes {
  readOn: Day;
  /** From this day on, it is known which activities the service holds. Any earlier one is taken to be in its totals. */
  since: Day;
  pairs: (ServicePair & { otherNames?: string[] | undefined })[];
}

/** Services have one field for gear, which in other sports holds a bike or a wetsuit. */
export function isInShoes(sport: SportName): boolean {
  return isOnFoot(sport);
}

/** The same for any case, accent or spacing. */
export function pairKey(name: string): string {
  return fold(name).replace(/\s+/g, "");
}

export function defaultOn(day: Day, shoes: Shoes | undefined): string | undefined {
  return shoes?.defaults.findLast(({ from }) => from <= day)?.name;
}

/** The pairs whose names hold every word of what was said. */
export function pairsLike<Named extends { name: string }>(said: string, pairs: readonly Named[]): Named[] {
  const terms = termsOf(said);
  return pairs.filter(({ name }) => terms.length > 0 && terms.every((term) => placeOf(term, fold(name)) >= 0));
}
