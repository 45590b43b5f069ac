import type { SourceRecord } from "../../src/domain/activity.ts";
import type { DecodedFile, FileProblem } from "../../src/domain/provider.ts";
import { Refusal } from "../../src/domain/refusal.ts";

export interface Content {
  name: string;
  bytes: Uint8Array;
}

/** What a reader made of one file. A reader throws a `Refusal` when it can use none of it. */
export interface Reading {
  records: SourceRecord[];
  problems: Omit<FileProblem, "file">[];
  notices: string[];
  distanceUnit?: DecodedFile["distanceUnit"];
}

/** Only the athlete can say which unit the file's distances are in. */
export class UnknownDistanceUnit extends Refusal {
  constructor(cause: string, fix: string) {
    super("needs_answer", cause, fix);
  }
}

export function unreadable(cause: string, fix: string): Refusal {
  return new Refusal("unreadable_file", cause, fix);
}

/** Devices and exports write 0 for what they did not measure. */
export function measured(value: number | undefined): number | undefined {
  return value !== undefined && value > 0 ? value : undefined;
}

/** The same object without its undefined fields, so that an unknown never hides a known value in a merge. */
export function withoutUnknowns<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

const LONGEST_NAME = 120;

/** A name from a file, on one line and of bounded length. */
export function tidyName(text: string | undefined): string | undefined {
  const oneLine = text?.replace(/[\p{Cc}\s]+/gu, " ").trim();
  return oneLine ? [...oneLine].slice(0, LONGEST_NAME).join("") : undefined;
}
