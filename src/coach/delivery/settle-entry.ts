import { toInstant } from "../../domain/measures/time-zone.ts";
import type { CalendarEntry, TargetSettings } from "../../domain/ports/calendar-target.ts";
import type { Ask } from "../../domain/ports/service.ts";
import type { Situation } from "../../domain/situation.ts";
import {
  conflictIn,
  type Delivery,
  dropsPaces,
  holds,
  mustRecreate,
  type Parcel,
} from "../../domain/workout/watch/delivery.ts";
import { distinctSteps } from "../../domain/workout/watch/device-steps.ts";
import { isSamePool, stepDifferences } from "../../domain/workout/watch/watch-compare.ts";
import type { Coach } from "../coach.ts";
import type { Target } from "./targets.ts";

/** One visit to one target. */
export interface Errand {
  coach: Coach;
  target: Target;
  settings: TargetSettings;
  ask: Ask;
  situation: Situation;
}

function mismatchIn(entry: CalendarEntry, { workout, shows }: Parcel): string {
  const places = [
    entry.date !== workout.date && `its day is ${entry.date ?? "none"}`,
    !isSamePool(shows, entry.shows) && "its pool",
    shows.filedAs !== entry.shows.filedAs && "its sport",
    ...stepDifferences(shows.steps, entry.shows.steps).slice(0, 3),
  ].filter(Boolean);
  return `It was read back differently (${places.join("; ") || "its name or note"}). Do not follow that entry.`;
}

/**
 * Updates one entry to its approved state. Every step is idempotent, so a retry after any failure starts again from
 * what the target holds.
 */
export async function settleEntry(intent: Delivery, found: readonly CalendarEntry[], errand: Errand): Promise<void> {
  const { coach, situation, target, settings, ask } = errand;
  const { calendar } = target;
  const { parcel } = intent;
  let delivery = intent;
  function save(changes: Partial<Delivery>): void {
    delivery = { ...delivery, ...changes };
    coach.store.deliveries.put(delivery);
  }

  const isOver = found.some(({ date }) => date !== undefined && date < situation.today);
  const conflict = isOver ? "is now in the past" : found.length > 0 && conflictIn(delivery, found);
  if (conflict)
    return save({
      state: "mismatch",
      problem: `The entry ${conflict} since the preview, and was left as it is. Call propose_delivery again.`,
    });

  const existing =
    parcel && !mustRecreate(delivery, settings) ? (found.find((entry) => holds(entry, parcel)) ?? found[0]) : undefined;
  for (const entry of found) if (entry !== existing) await calendar.remove(entry, ask);
  if (!parcel) return save({ state: "withdrawn", wasSeen: false, problem: undefined });

  const lacksPace = dropsPaces(settings, delivery.sport) && distinctSteps(parcel.shows.steps).some(({ pace }) => pace);
  save({ needsRecreating: lacksPace || undefined, entryIds: existing ? [existing.id] : [] });
  const remember = (id: string): void => save({ entryIds: [...new Set([...delivery.entryIds, id])] });
  function beginBooking(): (id?: string) => void {
    const { unansweredAt, bookingIds = [] } = delivery;
    save({ unansweredAt: toInstant(coach.now()) });
    return (id) => save({ unansweredAt, bookingIds: bookingIds.concat(id ?? []) });
  }
  const entry = await calendar.write(
    { workout: parcel.workout, payload: parcel.payload, settings, existing, remember, beginBooking },
    ask,
  );
  delivery = { ...delivery, unansweredAt: undefined };
  const form = { date: entry.date, shows: entry.shows };
  if (holds(entry, parcel))
    save({ state: "accepted", wasSeen: true, entryIds: [entry.id], ourForms: [form], problem: entry.warning });
  else save({ state: "mismatch", ourForms: [...delivery.ourForms, form], problem: mismatchIn(entry, parcel) });
}
