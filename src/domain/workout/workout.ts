import type { SportName } from "../activity/activity.ts";
import type { Fitness } from "../athlete/fitness.ts";
import type { Amount } from "../measures/amount.ts";
import type { Day } from "../measures/calendar.ts";
import type { Lift } from "./lift.ts";

export interface Band {
  low: number;
  high: number;
}

/** What to hold during a step. The fields mix freely; only a pace or speed that the athlete gave is absolute. */
export interface Target {
  /** One of the sport's zone words. */
  zone?: string;
  /** The pace of a race over this distance, at the pinned fitness. */
  racePaceM?: number;
  pace?: { fastSPerKm: number; slowSPerKm: number };
  /** With no `low`, a ceiling. */
  hr?: { low?: number; high: number };
  /** Perceived effort, 1 to 10. */
  effort?: number;
  speedMPerS?: number;
  inclinePercent?: number;
  /** A share of threshold power, or watts that the athlete gave. One figure is a band of no width. */
  powerShare?: Band;
  powerW?: Band;
  /** The power moves through its band over the step. */
  ramp?: "up" | "down";
  cadenceRpm?: Band;
  /** Slower than the threshold pace by this much, for each hundred of the pool's unit. Negative is faster. */
  offThresholdS?: number;
}

export const STROKES = ["free", "back", "breast", "fly", "medley", "choice"] as const;
export const SWIM_AIDS = ["fins", "board", "paddles", "buoy", "snorkel"] as const;

/** How a step in the water is swum. With none of these it is plain freestyle. */
export interface Swum {
  stroke?: (typeof STROKES)[number];
  drill?: "kick" | "pull" | "drill";
  aids?: (typeof SWIM_AIDS)[number][];
  /** The next repetition starts this long after this one did, so the rest is what is left. */
  sendOffS?: number;
}

export interface Pool {
  lengthM: number;
  /** What its swimmers count in. */
  unit: "m" | "yd";
}

/** Where a workout is done, when that is not the sport's usual place. */
export type Setting = "indoor" | "open-water";

/** `jog`, `walk`, `stand` and `spin` are recoveries. A `transition` is the change to or from the other leg of a brick. */
export const STEP_ROLES = ["work", "warmup", "cooldown", "jog", "walk", "stand", "spin", "transition"] as const;
export type StepRole = (typeof STEP_ROLES)[number];

/** It lasts a distance or a time. With `untilLap` it ends on the lap button, and a length is only its estimate. */
export interface Step extends Swum {
  role: StepRole;
  distanceM?: number;
  durationS?: number;
  untilLap?: true;
  /** The climb to look for in this step, and the descent of one that only goes down. */
  ascentM?: number;
  descentM?: number;
  target?: Target;
  /** The sport's own words for how it is done, such as a drill's name. Never free text. */
  cues?: string[];
  /** The stretches of one unbroken repetition, which add up to it. */
  parts?: Step[];
}

export const CLIMB_KEYS = ["ascentM", "descentM"] as const;
export type Climb = Pick<Step, (typeof CLIMB_KEYS)[number]>;

export function hasClimb({ ascentM, descentM }: Climb): boolean {
  return Boolean(ascentM || descentM);
}

export interface Repeat {
  repeat: number;
  steps: Block[];
}

export type Block = Step | Repeat;

/** What a workout is, apart from when it is. The totals are estimates for the whole of it, at the pinned fitness. */
export interface Prescription extends Amount {
  sport: SportName;
  /** The sport's word for its type, such as `easy`, `long` or `threshold`. A race is `race`. */
  kind: string;
  /** Its entry in the sport's library, which holds the title, purpose and fallback. */
  template?: string;
  steps: Block[];
  /** A strength prescription has these in place of steps. */
  lifts?: Lift[];
  quality: boolean;
  setting?: Setting;
  /** The pool that its lengths were counted for. */
  pool?: Pool;
  /** On cross-training that its sport has yet to write: what the workout that it replaces was for. It is never stored. */
  standsFor?: "easy" | "long" | "quality";
}

/** The exact texts that may leave the home: those that the athlete chose to publish, and the planner's own note. */
export interface Published {
  name?: string;
  note?: string;
  exercises?: string[];
}

export interface Workout extends Prescription {
  /** Short, and the same in every version of the plan. */
  id: string;
  date: Day;
  /** What to keep in a crowded week. */
  priority: "key" | "normal" | "optional";
  /** The athlete's own name for it, or the race's. */
  name?: string;
  note?: string;
  /** Set while the note is the planner's own, asking for this much of the sets that are written. */
  setsPercent?: number;
  published?: Published;
  raceId?: string;
  /** The same on workouts that are done back to back, in the order that the plan lists them. */
  brick?: string;
  /** Set once the plan has moved on to newer fitness, so that a past workout keeps its paces. */
  fitness?: Fitness;
}

/** A workout as the athlete reads it. */
export interface WorkoutCard {
  title: string;
  /** The canonical notation. */
  text: string;
  /** What the symbols in `text` mean for this athlete: `T 4:15/km`, or an effort. */
  targets: string[];
  purpose?: string;
  /** What to do instead on a bad day. */
  fallback?: string;
  fuelling?: string;
}

export function isRepeat(block: Block): block is Repeat {
  return "repeat" in block;
}

/** Every step in the order it is done, with repeats unrolled. */
export function unroll(blocks: readonly Block[]): Step[] {
  const steps: Step[] = [];
  for (const block of blocks) {
    const [once, times] = isRepeat(block) ? [unroll(block.steps), block.repeat] : [[block], 1];
    for (let time = 0; time < times; time += 1) steps.push(...once);
  }
  return steps;
}
