import type { Message } from "../../text/message.ts";
import type { Reason } from "../../text/reasons.ts";
import type { Activity, ActivityDetail } from "../activity/activity.ts";
import type { Fitness } from "../athlete/fitness.ts";
import type { Conditions } from "../measures/conditions.ts";
import type { Situation } from "../situation.ts";
import type { Workout } from "../workout/workout.ts";

/** Elapsed seconds from the start of the activity, as in its streams. */
export interface Span {
  startS: number;
  endS: number;
}

/** What an answer does to the record. */
export type Correction =
  /** Excludes the span from pace statistics, as for a toilet stop. */
  | { kind: "leave_out"; span: Span; laterSpans?: Span[] }
  /** With no span, the whole recording. */
  | { kind: "bad_heart_rate"; span?: Span }
  | { kind: "heat" }
  /** Joins the later piece of the same activity. Spans then count from the start of the earlier piece. */
  | { kind: "join"; activityId: string }
  /** The answer is only complete with this figure from the athlete. */
  | { kind: "needs_figure"; figure: Figure };

export type Figure = "distance" | "belt_speed" | "incline";

export interface Choice {
  /** `a`, `b`, … */
  letter: string;
  text: Message;
  /** Asks for the figure that completes the answer, as in "A climb (what %?)". */
  prompt?: Message;
  effect?: Correction;
  /** What the coach should say to this answer. */
  advice?: Reason;
}

export interface Question {
  /** The same for the same activity and cause. */
  id: string;
  /** Quotes the figure. */
  text: Message;
  /** The last is always "other". */
  choices: Choice[];
}

export interface Answer {
  questionId: string;
  /** The choice taken, if any. */
  letter?: string;
  choice?: Message;
  /** The athlete's free text. It is stored, and changes no figure. */
  words?: string;
}

/** The belt's speed in a repetition. With `endMPerS`, it was changed on the way. */
export interface BeltSpeed {
  mPerS: number;
  endMPerS?: number;
}

/** What the athlete has already said about one activity. */
export interface Confirmed {
  /** These questions are never asked again. */
  answers: Answer[];
  leftOut: Span[];
  /** A span from 0 to the end, or past it, covers the whole recording. */
  badHeartRate: Span[];
  /** One for each repetition in order, or a single one that stands for them all. */
  beltSpeeds: BeltSpeed[];
}

export interface SensorFault extends Span {
  kind: "cadence_lock" | "false_start" | "spike" | "dropout" | "position_jump";
  /** The false reading, for a fault of heart rate. */
  bpm?: number;
  /** The distance that a jump added. In a pool a jump is a miscounted length, and a missed one is negative. */
  extraM?: number;
}

/** What the device measured over a span. Stops and faulty readings are left out. */
export interface Stretch extends Span {
  durationS: number;
  distanceM?: number;
  paceSPerKm?: number;
  /** Grade-adjusted. Present only where the ground makes a difference. */
  flatPaceSPerKm?: number;
  /** Net: negative downhill. */
  climbM?: number;
  avgHr?: number;
  maxHr?: number;
  avgPowerW?: number;
  /** The sport's own line for it, where a pace on foot would mean nothing. */
  text?: Message;
}

export interface Repetition extends Stretch {
  /** Absent when it is too short, or its pace too rough, to tell. */
  pattern?: "steady" | "fading" | "building";
  /** Until the next repetition. */
  recoveryS?: number;
  /** The planned step, as text. */
  planned?: string;
  /** How it compares with that step. */
  againstPlan?: Message;
  /** Self-reported, never from the device. */
  belt?: BeltSpeed;
}

/** A sentence, and the rule behind it. */
export interface Remark {
  rule: string;
  text: Message;
}

export interface Measure extends Remark {
  /** Such as `drift`. */
  name: string;
  /** A judgment, so it is absent while questions are open. */
  rating?: Message;
  /** True when the rating is good or excellent. */
  isGood?: boolean;
}

export interface Analysis {
  /** The sport's word for what was done, such as `easy` or `threshold intervals`. */
  type: string;
  /** The facts in one sentence, with no judgment. */
  summary: Message;
  /** Empty while questions are open, as are `warnings`. */
  verdict: Remark[];
  warnings: Remark[];
  /** The workout, and how the whole of it compares. */
  plan?: { planned: string; done: Message[] };
  /** Everything that was done, in order, for a sport that is trained in sets. */
  sets?: Message[];
  repetitions: Repetition[];
  repetitionsFrom?: "workout steps" | "lengths" | "laps" | "pace" | "power" | "heart rate" | "cadence" | "the plan";
  /** One for each kilometre or mile. Empty where they mean nothing. */
  splits: Stretch[];
  measures: Measure[];
  /** A fault of the power meter is of the whole ride, and its span is empty. */
  faults: ((SensorFault | (Span & { kind: "power" })) & Remark)[];
  /** Only the unanswered ones, the most important first. */
  questions: Question[];
  /** What the record lacks, and so what could not be judged. */
  missing: Message[];
  /** True when there is no question, warning or sensor fault, so the summary and verdict are enough. */
  clean: boolean;
}

export interface Recording {
  activity: Activity;
  detail?: ActivityDetail;
  confirmed: Confirmed;
  /** True when `activity.distanceM` is the athlete's figure, and the streams still hold the device's. */
  distanceIsReported: boolean;
}

export interface AnalysisRequest extends Recording {
  workout?: Workout;
  /** The workout's own where there is one, else the fitness of the activity's day. */
  fitness: Fitness;
  conditions?: Conditions;
  /** Set while a join is only proposed: `activity` and `detail` are then these two as one. */
  pieces?: readonly [earlier: Activity, later: Activity];
  /** Reads another activity, for comparisons. Streams are costly, so it is called sparingly. */
  recordingOf(activity: Activity): Recording;
}

export interface AnalysisCapability {
  /** `situation` is as of the activity's day. Asynchronous only so that the code can load on first use. */
  analyze(request: AnalysisRequest, situation: Situation): Promise<Analysis>;
}
