import type { SourceRecord } from "./activity.ts";
import type { CalendarTarget } from "./calendar-target.ts";
import type { CourseProfile } from "./racing.ts";
import type { Credentials, Service, ServiceProfile } from "./service.ts";
import type { Wellness } from "./wellness.ts";

/** A file as a door hands it in. Its name is only for messages: a file is known by its content. */
export interface InputFile {
  name: string;
  /** Rejects with a `Refusal` when the file cannot be read. */
  read(): Promise<Uint8Array>;
}

export interface DecodeOptions {
  /** The athlete's zone, for sources that give no offset. */
  timeZone: string;
  /** The athlete's answer, for files that do not state their unit. */
  distanceUnit?: "km" | "mi";
  weightUnit?: "kg" | "lb";
  dateOrder?: "day-first" | "month-first";
}

/** What only the athlete can say about a file. */
export type FileQuestion = Exclude<keyof DecodeOptions, "timeZone">;

export interface FileProblem {
  file: string;
  row?: number;
  cause: string;
  fix: string;
}

export interface DecodedFile {
  records: SourceRecord[];
  wellness?: Wellness[];
  /** What the file says of the athlete. It is offered, and never applied. */
  profile?: ServiceProfile;
  /** What could not be read. */
  problems: FileProblem[];
  /** What was worked out or repaired, and that the athlete should know. */
  notices: string[];
  /** The unit that distances were read in, for a format that does not fix one. */
  distanceUnit?: DecodeOptions["distanceUnit"];
  /** True when the file could be read if `DecodeOptions.distanceUnit` were given. */
  needsDistanceUnit?: boolean;
}

/** What a provider is given from outside. Making one from it touches neither the disk nor the network. */
export interface ProviderHost {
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
  /** Never rejects because of a file's content: that is a problem in the result. */
  decodeFile?(file: InputFile, options: DecodeOptions): Promise<DecodedFile>;
  /** Rejects with a `Refusal` when the file is not a course with heights. */
  decodeCourse?(file: InputFile): Promise<CourseProfile>;
}
