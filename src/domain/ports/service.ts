import type { Language } from "../../text/language.ts";
import type { Message } from "../../text/message.ts";
import type { SourceRecord } from "../activity/activity.ts";
import type { ServicePair } from "../athlete/shoes/pairs.ts";
import type { Readings, Wellness } from "../athlete/wellness/wellness.ts";
import type { Day, DayRange } from "../measures/calendar.ts";
import type { ExplainedError } from "../refusal.ts";

// What a provider that is a remote service can offer. Every method that takes an `Ask` uses the network, gives up when
// its signal aborts, and fails only with a `ProviderFailure`.

export interface Ask {
  signal: AbortSignal;
  /** The athlete's zone, for data that names none. */
  timeZone: string;
}

/** One provider's secrets. It parses what it reads. */
export interface Credentials {
  read(): unknown;
  /** Runs under a lock that other processes honour, on what is held at that moment. Returning undefined removes them. */
  update(change: (held: unknown) => unknown): Promise<void>;
}

/** A conversation with the athlete outside the chat, so that no secret passes the model. */
export interface Dialog {
  language: Language;
  say(text: Message): void;
  ask(question: Message): Promise<string>;
  /** The answer is not shown. */
  askSecret(question: Message): Promise<string>;
  /** No is the default. */
  confirm(question: Message | string): Promise<boolean>;
  /** A string, such as a path, is shown as it is. */
  choose<Value extends string>(
    question: Message | string,
    choices: readonly { value: Value; label: Message | string; hint?: Message | string }[],
  ): Promise<Value>;
}

export interface Probe {
  capability: "activities" | "detail" | "wellness" | "profile" | "calendar";
  /** `not_offered` is a limit of the route, and no fault. */
  state: "ok" | "failed" | "not_offered";
  /** The cause, naming the missing permission, or something to know about a capability that works. */
  detail?: Message;
  fix?: Message;
}

export function failedProbe(capability: Probe["capability"], { cause, fix }: ExplainedError["said"]): Probe {
  return { capability, state: "failed", detail: cause, fix };
}

/** Signing in at the service's own page, which both names the athlete and connects them. */
export interface ServiceSignIn {
  address(redirectUri: string, state: string): string;
  exchange(code: string, ask: Ask): Promise<{ account: string; credentials: unknown }>;
}

export interface Connection {
  /** For a web page, which has no dialog. A service with no such key is not offered on a gateway. */
  personalKey?: {
    /** The service allows it for one's own data only, so a gateway takes it from nobody but its operator. */
    isForOwnUse?: boolean;
    place: string;
    connect(key: string, ask: Ask): Promise<void>;
  };
  signIn?: ServiceSignIn;
  /** How it is connected, in a few words, or undefined when it is not. It uses no network. */
  route(): Message | undefined;
  /** Stores credentials only once they are shown to work. False when the athlete declined. */
  connect(dialog: Dialog, ask: Ask): Promise<boolean>;
  /** Forgets the credentials, even when the service cannot be reached. Returns what the athlete must do themselves. */
  disconnect(ask: Ask): Promise<Message[]>;
  /** Tries each capability separately, writes nothing, and never rejects. */
  probe(ask: Ask): Promise<Probe[]>;
}

export interface ListedActivity extends SourceRecord {
  /** The calendar entry that the service paired it with, or that the watch was following: a `CalendarEntry.id`. */
  entryId?: string;
  /** The service's own id of the gear that it was done in. */
  gearId?: string;
}

/** An activity that the service lists but whose data it does not release. */
export interface Withheld {
  key: string;
  date: Day;
  /** Why, and how else to get it in. It is stored. A string is English, for the model. */
  advice: Message | string;
}

export type ActivityList = { records: ListedActivity[]; withheld: Withheld[] };

export interface ActivityFeed {
  /** The most days to ask for at once. */
  windowDays: number;
  /** Set when the service's terms limit how long its data may be held. */
  keptDays?: number;
  isOffered(): boolean;
  /** Everything on those local days, or a failure: a record that is left out is taken as deleted. `source` is the provider's label. */
  list(days: DayRange, ask: Ask): Promise<ActivityList>;
  /** A listed record with its laps, streams, bests and sets, under the same key. Undefined when there is no more to be had. */
  detail(record: SourceRecord, ask: Ask): Promise<SourceRecord | undefined>;
  shoes?: {
    /** True when its activities carry a `gearId`. It is then asked only once one has. */
    namesPairs: boolean;
    /** At least the pairs with these ids, where they still exist, with their totals as of now. */
    list(ids: readonly string[], ask: Ask): Promise<ServicePair[]>;
  };
}

export interface WellnessFeed {
  /** Readings that an answer can lack although the service still has them. Those already held are then kept. */
  mayOmit?: readonly (keyof Readings)[];
  windowDays: number;
  isOffered(): boolean;
  /** Only days with a real reading. */
  list(days: DayRange, ask: Ask): Promise<Wellness[]>;
}

/** The service's profile of the athlete. It is only suggested, and never overwrites what the athlete stated. */
export interface ServiceProfile {
  timezone?: string;
  maxHr?: number;
  restingHr?: number;
  thresholdHr?: number;
  thresholdMPerS?: number;
  ftpW?: number;
  /** The lower bound of each heart-rate zone, rising. */
  hrZoneFloors?: number[];
  weightKg?: number;
}

/** Something that the athlete put on their own calendar. */
export interface CalendarNote extends DayRange {
  kind: "race" | "holiday" | "sick" | "injured" | "workout";
  name: string;
  priority?: "A" | "B" | "C";
  distanceM?: number;
}

export interface Service {
  connection: Connection;
  activities: ActivityFeed;
  wellness: WellnessFeed;
  profile(ask: Ask): Promise<ServiceProfile>;
  /** Those that touch these days, also when they began earlier. Never our own entries. */
  calendarNotes(days: DayRange, ask: Ask): Promise<CalendarNote[]>;
}

/** Where an athlete connects a service: a gateway has an account page, and no terminal. */
export interface ConnectPlace {
  accountUrl?: string | undefined;
}
