import type { Absence } from "../absence.ts";
import type { Performance, SportName } from "../activity.ts";
import type { Day } from "../calendar.ts";
import type { Focus, Plan, PlanVersion } from "../plan.ts";
import type { Situation } from "../situation.ts";
import type { Sport } from "../sport.ts";

/** A workout as someone wrote it. With no sport, it is read as the first one whose notation understands it. */
export interface WrittenWorkout {
  date: Day;
  text: string;
  sport?: SportName;
  name?: string;
}

/** One edit of a plan. An `id` may also be a date that has one workout. */
export type Change =
  | { op: "move"; id: string; date: Day }
  | { op: "swap"; id: string; with: string }
  | { op: "replace"; id: string; text: string; sport?: SportName }
  | ({ op: "add" } & WrittenWorkout)
  | { op: "skip"; id: string }
  | { op: "shorten"; id: string; to: Partial<Performance> }
  | { op: "annotate"; id: string; text: string }
  | { op: "absence"; absence: Absence }
  | { op: "refit" }
  | { op: "roll"; focus?: Focus }
  | { op: "fitness" }
  | { op: "undo" }
  | { op: "rename"; name: string; id?: string }
  | { op: "archive"; text: string };

export type ChangeOf<Op extends Change["op"]> = Extract<Change, { op: Op }>;

/** What it takes to judge a plan. The first sport is the primary one. */
export interface Judge {
  sports: readonly Sport[];
  situation: Situation;
}

export interface Editor extends Judge {
  /** Gives each new workout its id. */
  nextId(): string;
  /** The version before the one being edited, which `undo` goes back to. */
  previous?: PlanVersion;
}

export interface Edited {
  plan: Plan;
  /** What the athlete should hear before confirming it. */
  cautions?: string[];
}
