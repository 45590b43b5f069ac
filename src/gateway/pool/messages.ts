import type { Refusal } from "../../domain/refusal.ts";
import type { GatewayConfig } from "../config.ts";
import type { Member } from "../registry.ts";

// What passes between the gateway and a worker. All of it is JSON.

export interface Setup {
  config: GatewayConfig;
  origin: string;
}

export interface Start {
  act: "start";
  id: number;
  member: Member;
  /** A name in `ERRANDS`. */
  errand: string;
  input: unknown;
}

export type Order = Start | { act: "abort"; id: number } | { act: "release"; member: Member };

/** An error loses its class on the way. Of a defect only the place is sent, since its words can quote the athlete. */
export type Outcome =
  { result?: unknown } | { refusal: Pick<Refusal, "code" | "message" | "fix"> } | { defect: string };

/** What an errand has sent of an HTTP response since the last report. */
export interface Part {
  head?: { status: number; headers: [string, string][] };
  text: string;
}

export interface Report {
  news: { id: number; part?: Part; outcome?: Outcome }[];
  /** The members whose import goes on here, with or without a call. */
  importing: string[];
  /** The members for whom an ended import's report is kept here. */
  keeping: string[];
  /** The members whose home it has closed to make room. */
  closed: string[];
  /** Those whose home may have changed. */
  wrote: Member[];
  log: string[];
  /** True when the turn was spent waiting, as for a service, and not computing. */
  isWaiting: boolean;
}
