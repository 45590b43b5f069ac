import type { Message } from "../../../text/message.ts";
import type { Performance, SportName } from "../../activity/activity.ts";
import type { Day } from "../../measures/calendar.ts";
import type { PlanRequest } from "../../ports/schedule.ts";
import type { Sport } from "../../ports/sport.ts";
import type { Situation } from "../../situation.ts";
import type { Prescription } from "../../workout/workout.ts";
import type { Absence, Focus, Plan, PlanDraft, PlanVersion } from "../plan.ts";

/** A workout as someone wrote it. With no sport, it is read as the first one whose notation understands it. */
export interface WrittenWorkout {
  date: Day;
  text: string;
  sport?: SportName;
  name?: string;
}

/** One edit of a plan. An `id` may also be a date that has one workout. `publish` lets its text reach a calendar or watch. */
export type Change =
  | { op: "move"; id: string; date: Day }
  | { op: "swap"; id: string; with: string }
  | { op: "replace"; id: string; text: string; sport?: SportName; publish?: boolean }
  /** The morning's advice gives a workout as it is, since its text would lose its title and purpose. */
  | { op: "prescribe"; id: string; prescription: Prescription }
  | ({ op: "add"; publish?: boolean } & WrittenWorkout)
  | { op: "skip"; id: string }
  | { op: "shorten"; id: string; to: Partial<Performance> }
  | { op: "annotate"; id: string; text: string; publish?: boolean }
  | { op: "absence"; absence: Absence }
  | { op: "refit" }
  | { op: "repair" }
  | { op: "harder" }
  | { op: "speed" }
  | { op: "easier"; to?: Day }
  | { op: "roll"; focus?: Focus }
  | { op: "fitness" }
  | { op: "undo" }
  | { op: "rename"; name: string; id?: string; publish?: boolean }
  | { op: "archive"; text: string };

export type ChangeOf<Op extends Change["op"]> = Extract<Change, { op: Op }>;

/** What is needed to check a plan. */
export interface Judge {
  sports: readonly Sport[];
  situation: Situation;
}

export interface Editor extends Judge {
  /** Gives each new workout its id. */
  nextId(): string;
  /** The scheduler, for the edit that adds a cycle. It is passed in, because the domain does not import it. */
  schedule(draft: PlanDraft, judge: Judge, request: PlanRequest): PlanDraft;
  /** The version before the one being edited, which `undo` goes back to. */
  previous?: PlanVersion;
  /** True when the changes are the morning's advice, and not the athlete's own. */
  isAdvice?: boolean;
}

export interface Edited {
  plan: Plan;
  /** What the athlete should hear before confirming it. */
  cautions?: Message[];
}
