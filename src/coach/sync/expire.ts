import { addDays, type Day, type DayRange } from "../../domain/calendar.ts";
import { everUpTo } from "../../domain/review/record.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Coach } from "../coach.ts";
import { removeRecords } from "../record-activity.ts";

/** Counted from the activity's own day, before which it cannot have been fetched. */
export function keptFrom(today: Day, keptDays: number): Day {
  return addDays(today, 1 - keptDays);
}

/** Removes all that came from a service on those days, and returns how many records that was. */
export function purge(coach: Coach, situation: Situation, source: string, days: DayRange): number {
  const { sync, transaction } = coach.store;
  return transaction(() => {
    const listings = sync.listings(source, days);
    removeRecords(coach, situation, listings);
    sync.replaceWithheld(source, days, []);
    return listings.length;
  });
}

/** Removes what a service's terms no longer let us hold, connected or not. True when there was any. */
export function purgeExpired(coach: Coach, situation: Situation): boolean {
  const due = coach.providers.flatMap(({ label, activities }) => {
    if (activities?.keptDays === undefined) return [];
    const days = everUpTo(addDays(keptFrom(situation.today, activities.keptDays), -1));
    return coach.store.sync.hasListings(label, days) ? [{ label, days }] : [];
  });
  for (const { label, days } of due) purge(coach, situation, label, days);
  return due.length > 0;
}
