import type { Message } from "../../text/message.ts";
import type { SportName } from "../activity/activity.ts";
import type { Day, DayRange } from "../measures/calendar.ts";
import type { WatchContent, WatchWorkout } from "../workout/watch/watch-workout.ts";
import type { Ask } from "./service.ts";

/** What an account holds for one type of workout. */
export interface TypeThresholds {
  thresholdHr?: number;
  thresholdW?: number;
  indoorThresholdW?: number;
  thresholdMPerS?: number;
}

/** What the target's own account settings mean for a delivery. */
export interface TargetSettings {
  /** True when pace targets will not reach the watch until `setThresholdPace` is called. */
  needsThresholdPace?: boolean;
  /** For a target that states heart rates as a share of it. */
  thresholdHr?: number;
  /** For the sports whose thresholds are kept apart from those above, by the target's own name for a type of workout. */
  byType?: Record<string, TypeThresholds>;
  /** For each of those sports, whether its paces will not reach the watch until the athlete sets its threshold. */
  lacksOwnPace?: Partial<Record<SportName, boolean>>;
  /** An app to which the target passes power on as shares of its own threshold. */
  sharesGoTo?: string;
  cautions: Message[];
  /** Shown only when a workout of one of those sports is to be sent. */
  sportCautions?: { sports: readonly SportName[]; text: Message }[];
}

export interface Encoded {
  /** Plain JSON: it is stored with the proposal, and is exactly what `write` sends. */
  payload: unknown;
  /** The payload decoded again: what `read` must give once it is written. */
  shows: WatchContent;
  /** Why `shows` is less than the workout, where it is. */
  losses: string[];
}

/** For a target on which an entry's place on a day is a record of its own, which a listing can be slow to show. */
export interface Bookings {
  /** Those that were made for it, oldest first. Only the target reads them. */
  ids: readonly string[];
  /** True when one was asked for lately and no answer came, so it may exist under an unknown id. */
  hasUnanswered: boolean;
}

/** One of our entries, as the target holds it now. */
export interface CalendarEntry {
  id: string;
  key: string;
  /** Absent when it exists but is on no day, as after a write that was cut short. */
  date?: Day;
  /** Decoded from the target's own reading of it, never from an echo of our text. */
  shows: WatchContent;
  /** Trouble that the target reports in passing it on to a watch. */
  warning?: string;
  /** The ids of the companions in `shows`. */
  companionIds?: string[];
  /** As given to `find`, for `write` and `remove`. */
  bookings?: Bookings;
}

/** `ids` are those that it has been seen under, because a listing can lag and an entry can be moved out of range. */
export interface WantedEntry {
  key: string;
  ids: readonly string[];
  bookings?: Bookings;
}

/** Somewhere that workouts can be sent. The coach decides what to write, and a target only carries it out. */
export interface CalendarTarget {
  /** `structured` leaves off the easy runs, which are run by feel. */
  defaultInclude: "all" | "structured";
  /** What an accepted entry still needs in order to reach a watch. */
  afterAccepting: string;
  /** Said as well, when a workout of that sport was accepted. */
  afterAcceptingSport?: Partial<Record<SportName, string>>;
  /** It uses no network. */
  isOffered(): boolean;
  settings(ask: Ask): Promise<TargetSettings>;
  /** Fills an empty threshold pace, reads it back, and never overwrites one. */
  setThresholdPace?(mPerS: number, ask: Ask): Promise<void>;
  /** It uses no network. What cannot be carried is refused with the reason, and never approximated. */
  encode(workout: WatchWorkout, settings: TargetSettings): Promise<Encoded | { refusal: string }>;
  /** Every entry that carries one of these keys, duplicates and half-written ones too. `days` is where to look. */
  find(wanted: readonly WantedEntry[], days: DayRange, settings: TargetSettings, ask: Ask): Promise<CalendarEntry[]>;
  /**
   * Makes `existing`, or a new entry, hold exactly this, on its day and no other. It passes each id to `remember` the
   * moment it has one, and never repeats a request that could create a second copy. Returns the entry as read afresh.
   */
  write(order: WriteOrder, ask: Ask): Promise<CalendarEntry>;
  /** Checks the key first, and resolves only once the entry is seen to be gone. */
  remove(entry: CalendarEntry, ask: Ask): Promise<void>;
  /** After a delivery, with every workout that the target now holds. Returns where the athlete finds them. */
  publish?(workouts: readonly WatchWorkout[]): Promise<string[]>;
}

export interface WriteOrder {
  workout: WatchWorkout;
  payload: unknown;
  settings: TargetSettings;
  existing?: CalendarEntry;
  remember(id: string): void;
  /** Called before a booking is asked for. Its result is called with the answer: the id, or none for a refusal. */
  beginBooking?(): (id?: string) => void;
}
