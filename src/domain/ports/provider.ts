import type { Message } from "../../text/message.ts";
import type { SourceRecord } from "../activity/activity.ts";
import type { Wellness } from "../athlete/wellness/wellness.ts";
import type { Day } from "../measures/calendar.ts";
import type { CalendarTarget } from "./calendar-target.ts";
import type { PlanTable } from "./plan-table.ts";
import type { CourseProfile, HeightUnit } from "./racing.ts";
import type { ConnectPlace, Credentials, Service, ServiceProfile } from "./service.ts";

/** A file as a frontend hands it in. Its name is only for messages: a file is known by its content. */
export interface InputFile {
  name: string;
  /** Set for a file on this machine, which can then be read in place, whatever its size. */
  onDisk?: { path: string; sizeBytes: number };
  /** A fingerprint that changes whenever the file does. Absent where that cannot be guaranteed. */
  stamp?: string | undefined;
  /** Set when it was found in a folder that was asked for. `path` has `/` between folders. */
  within?: { folder: string; path: string };
  /** Rejects with a `Refusal` when the file cannot be read. */
  read(): Promise<Uint8Array>;
}

export interface DecodeOptions {
  /** The athlete's zone, for sources that give no offset. */
  timeZone: string;
  /** The athlete's day. A table with rows after it may be a plan. */
  today?: Day;
  /** The athlete's answer, for files that do not state their unit. */
  distanceUnit?: "km" | "mi";
  swimUnit?: "m" | "yd";
  weightUnit?: "kg" | "lb";
  dateOrder?: "day-first" | "month-first";
  /** For a table that may be a plan or daily totals. */
  tableIs?: "log" | "other";
}

/** A question that the athlete must answer before a file can be read. */
export type FileQuestion = Exclude<keyof DecodeOptions, "timeZone" | "today">;

/** The argument that answers each question, and what it takes. */
export const ANSWERS = {
  distanceUnit: { argument: "distance_unit", choices: ["km", "mi"] },
  swimUnit: { argument: "swim_unit", choices: ["m", "yd"] },
  weightUnit: { argument: "weight_unit", choices: ["kg", "lb"] },
  dateOrder: { argument: "date_order", choices: ["day-first", "month-first"] },
  tableIs: { argument: "table_is", choices: ["log", "other"] },
} as const satisfies Record<FileQuestion, unknown>;

export interface FileProblem {
  file: string;
  row?: number;
  cause: Message;
  fix: Message;
}

export interface FileRecord extends SourceRecord {
  /** Where a table has it. */
  row?: number;
  /** The sheet, in a workbook. */
  sheet?: string;
  /** In place of `detail`: `packDetail` of it, deflated, which is how it is stored. */
  packedDetail?: Uint8Array;
}

export interface DecodedFile {
  records: FileRecord[];
  wellness?: Wellness[];
  /** What the file says of the athlete. It is offered, and never applied. */
  profile?: ServiceProfile;
  /** What could not be read. */
  problems: FileProblem[];
  /** What was worked out or repaired, and that the athlete should know. */
  notices: Message[];
  /** The unit that distances were read in, for a format that does not fix one. */
  distanceUnit?: DecodeOptions["distanceUnit"];
  /** The kind of file, once it is recognised. */
  format?: string;
  /** True for a format that needs no answers about units or dates. */
  isSelfDescribing?: boolean;
  /** The file can be read once this is answered. The question is its last problem. */
  question?: FileQuestion;
  /** True for a valid file with no training in it. Its problem says what it holds. */
  holdsNoActivity?: boolean;
  /** True for an unreadable file of a kind that account exports hold by the hundred, such as a picture. */
  isStray?: boolean;
}

/** One file of an import, out of whatever archives it was in. */
export interface FoundFile {
  name: string;
  /** False when it was asked for by name. */
  isOneOfMany: boolean;
  /** The same for the same content. Absent when it could not be read. */
  digest?: string;
  /** Its input's stamp, when that alone decides what it holds. */
  stamp?: string | undefined;
  /** Set on the old recordings that come last: how many they are. */
  oneOfOlder?: number;
  /** What it takes in memory until it is decoded. */
  heldBytes: number;
  /** Its part of the whole import, from 0 to 1. */
  share: { from: number; to: number };
  /** Never rejects. Records come with their best efforts, and their detail packed. */
  decode(options: DecodeOptions, onProgress?: (share: number) => void): Promise<DecodedFile>;
}

export interface FileImport {
  files: AsyncIterable<FoundFile>;
  /** Ends any decoding that is under way. */
  close(): Promise<void>;
}

/** What a provider is given from outside. Making one from it touches neither the disk nor the network. */
export interface ProviderHost extends ConnectPlace {
  env: Readonly<Record<string, string | undefined>>;
  credentials: Credentials;
  fetch: typeof globalThis.fetch;
  /** `stridebook/1.2.3`. */
  userAgent: string;
  now(): Date;
  /** For the original recordings that a service hands out. */
  decodeFile(file: InputFile, options: DecodeOptions): Promise<DecodedFile>;
  /** A folder in the athlete's notebook, for files that they take to a watch or a calendar. It need not exist yet. */
  outbox(): Promise<string>;
}

/** A source of training data. It offers any of these capabilities. */
export interface Provider extends Partial<Service> {
  /** As it is typed on the command line. */
  name: string;
  /** As the athlete reads it, and the `source` of its records. */
  label: string;
  calendar?: CalendarTarget;
  /**
   * Never fails because of a file's content: that is a problem of the file. One with a `held` stamp is not read.
   * Recordings from before `recentFrom` come last.
   */
  openImport?(files: readonly InputFile[], held?: ReadonlySet<string>, recentFrom?: Day): Promise<FileImport>;
  /** Rejects with a `Refusal` when the file is not a course with heights. */
  decodeCourse?(file: InputFile, unit?: HeightUnit): Promise<CourseProfile>;
  /** Rejects with a `Refusal` when the file holds no plan. `today` gives a year to dates that have none. */
  decodePlan?(file: InputFile, today: Day): Promise<PlanTable>;
}
