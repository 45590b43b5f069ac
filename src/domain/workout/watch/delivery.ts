import type { SportName } from "../../activity/activity.ts";
import type { Day } from "../../measures/calendar.ts";
import type { Instant } from "../../measures/time-zone.ts";
import { fingerprint } from "../../plan/plan-history.ts";
import type { CalendarEntry, Encoded, TargetSettings, WantedEntry } from "../../ports/calendar-target.ts";
import { isSamePool, stepDifferences } from "./watch-compare.ts";
import type { WatchContent, WatchWorkout } from "./watch-workout.ts";

export type DeliveryState = "accepted" | "mismatch" | "failed" | "pending" | "withdrawn";
export type Include = "all" | "structured";

/** A workout as the athlete approved it for one target. */
export interface Parcel extends Omit<Encoded, "losses"> {
  workout: WatchWorkout;
}

/** An entry's day and content at one moment. */
export interface Sighting {
  date?: Day;
  shows: WatchContent;
}

/** Our record of one entry on one target. It is written before the target is, so that nothing is ever there unknown to us. */
export interface Delivery {
  target: string;
  key: string;
  workoutId: string;
  sport: SportName;
  /** The day that it is, or was last, meant for. */
  date: Day;
  state: DeliveryState;
  /** Absent when it is to be withdrawn. */
  parcel?: Parcel;
  entryIds: string[];
  bookingIds?: string[];
  /** When a booking was asked for, for as long as it is not known whether it was made. */
  unansweredAt?: Instant;
  /** Every state in which we may have left the entry. Any other state means that the athlete edited it. */
  ourForms: Sighting[];
  /** True once it has been seen on the target, and until we remove it. If it is then missing, the athlete removed it. */
  wasSeen?: boolean;
  /** It was made while the target had no threshold pace. A new one reaches only entries that are made after it. */
  needsRecreating?: true;
  problem?: string;
}

export interface DeliveryAction {
  act: "create" | "replace" | "keep" | "withdraw";
  key: string;
  workoutId: string;
  sport: SportName;
  date: Day;
  title: string;
  parcel?: Parcel;
  losses: string[];
  /** The athlete's own version, which they chose to overwrite. */
  overwrites?: Sighting[];
}

export interface TargetProposal {
  target: string;
  include: Include;
  actions: DeliveryAction[];
  /** Offered when the target has none, and set only with consent. */
  thresholdMPerS?: number;
}

/** A delivery that has been previewed. It can be applied again and again, until it is complete. */
export interface DeliveryProposal {
  id: string;
  createdAt: Instant;
  planVersion: number;
  targets: TargetProposal[];
  isStarted?: boolean;
}

/** The longest that a target's listing is assumed to lag behind a write. */
const LONGEST_LAG_MS = 3_600_000;

export function wantedEntry({ key, entryIds, bookingIds = [], unansweredAt }: Delivery, now: Date): WantedEntry {
  const hasUnanswered = unansweredAt !== undefined && now.getTime() - Date.parse(unansweredAt) < LONGEST_LAG_MS;
  return { key, ids: entryIds, bookings: { ids: bookingIds, hasUnanswered } };
}

function isSameContent(a: WatchContent, b: WatchContent): boolean {
  const words = ({ name, note }: WatchContent): string => fingerprint([name, note?.trim() || undefined]);
  const isSameSport = a.filedAs === undefined || a.filedAs === b.filedAs;
  return words(a) === words(b) && isSameSport && isSamePool(a, b) && stepDifferences(a.steps, b.steps).length === 0;
}

export function holds(entry: Sighting, { workout, shows }: Parcel): boolean {
  const hasCompanions = fingerprint(shows.companions ?? {}) === fingerprint(entry.shows.companions ?? {});
  return entry.date === workout.date && hasCompanions && isSameContent(shows, entry.shows);
}

/** True when this sport's paces wait for the one threshold that a delivery can set. */
export function awaitsThresholdPace({ needsThresholdPace, lacksOwnPace }: TargetSettings, sport: SportName): boolean {
  return Boolean(needsThresholdPace) && lacksOwnPace?.[sport] === undefined;
}

export function dropsPaces(settings: TargetSettings, sport: SportName): boolean {
  return settings.lacksOwnPace?.[sport] ?? awaitsThresholdPace(settings, sport);
}

export function mustRecreate({ needsRecreating, sport }: Delivery, settings: TargetSettings): boolean {
  return Boolean(needsRecreating && !dropsPaces(settings, sport));
}

export function formOf({ workout, shows }: Parcel): Sighting {
  return { date: workout.date, shows };
}

/** A write that was cut short can leave new content on the old day, or on none, so the two are judged apart. So is each
 * companion, and one that is missing is simply written again. */
function isAsWeLeftIt(entry: CalendarEntry, { ourForms }: Delivery, mayLackDay: boolean): boolean {
  const isOurDay = entry.date === undefined ? mayLackDay : ourForms.some(({ date }) => date === entry.date);
  const areOurCompanions = Object.entries(entry.shows.companions ?? {}).every(([form, digest]) =>
    ourForms.some(({ shows }) => shows.companions?.[form] === digest),
  );
  return isOurDay && areOurCompanions && ourForms.some(({ shows }) => isSameContent(shows, entry.shows));
}

/** What the athlete did to a delivered entry, or undefined when they left it alone. */
export function conflictIn(delivery: Delivery, entries: readonly CalendarEntry[]): string | undefined {
  if (entries.length === 0) return delivery.wasSeen && delivery.state === "accepted" ? "was removed" : undefined;
  const mayLackDay = delivery.state !== "accepted" || entries.some(({ date }) => date !== undefined);
  const edited = entries.find((entry) => !isAsWeLeftIt(entry, delivery, mayLackDay));
  if (!edited) return undefined;
  if (edited.companionIds?.includes(edited.id)) return "was partly removed";
  if (edited.date === undefined) return "was taken off its day";
  return delivery.ourForms.some(({ date }) => date === edited.date) ? "was edited" : `was moved to ${edited.date}`;
}
