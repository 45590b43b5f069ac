import type { SportName } from "../../activity/activity.ts";
import type { Day } from "../../measures/calendar.ts";
import { isBoneSite, isHeadKnock, mayBeBone } from "./body-sites.ts";

/** Signs that stop training, by how soon they need a clinician. */
export const RED_FLAGS = {
  emergency: ["chest_pain", "breathlessness", "palpitations", "fainting", "confusion", "stroke_signs"],
  maternity: ["maternal_bleeding", "contractions", "fluid_leak", "baby_moving_less", "severe_headache"],
  today: ["swollen_calf", "dark_urine", "tendon_pop", "cannot_bear_weight", "saddle_numbness"],
  before_running: ["bone_tenderness", "night_pain", "groin_pain", "pain_walking", "pelvic_floor"],
} as const;

/** Worth a visit, but no bar to training. */
export const VISIT_FLAGS = ["swollen_joint", "lasting_fatigue", "missed_periods", "weight_loss"] as const;
/** Signs of eating too little for the training, which weakens bone. */
export const LOW_ENERGY_FLAGS = ["missed_periods", "weight_loss"] as const;
/** More than a head cold: no training. */
export const ILLNESS_FLAGS = ["fever", "chest_cough", "body_aches", "vomiting"] as const;
/** Pain that stops running at any level. These are the only flags that can be cleared while the issue is open. */
export const PAIN_FLAGS = ["limp", "worsening"] as const;

export const HEALTH_FLAGS = [
  ...ILLNESS_FLAGS,
  ...PAIN_FLAGS,
  ...RED_FLAGS.emergency,
  ...RED_FLAGS.today,
  ...RED_FLAGS.before_running,
  ...VISIT_FLAGS,
  ...RED_FLAGS.maternity,
] as const;
export type HealthFlag = (typeof HEALTH_FLAGS)[number];
export type PainFlag = (typeof PAIN_FLAGS)[number];
export type Urgency = keyof typeof RED_FLAGS;

/** What a clinician has allowed. With no `until`, it holds for as long as its issue is open. */
export interface ClinicianAdvice {
  running: "none" | "easy" | "run_walk";
  maxTimeS?: number;
  alternateDays?: boolean;
  noHills?: boolean;
  until?: Day;
}

/** What was said about an issue on one day. */
export interface HealthUpdate extends Partial<Pick<HealthIssue, "note" | "level" | "nextMorningLevel" | "clinician">> {
  date: Day;
}

export const ISSUE_KINDS = ["pain", "illness", "symptom", "pregnancy", "postpartum"] as const;

/** Pain, illness, a symptom, a pregnancy or the time after one, as last reported. It lasts until the athlete resolves it. */
export interface HealthIssue {
  id: string;
  kind: (typeof ISSUE_KINDS)[number];
  note: string;
  area?: string;
  /** The sports in which it hurts, or that a clinician has ruled out. Absent means that its area decides. */
  sports?: SportName[];
  /** 0 to 10, while running. */
  level?: number;
  /** 0 to 10, on the morning after a run. */
  nextMorningLevel?: number;
  flags: HealthFlag[];
  /** True until the screening questions are answered, and then false. Read it through `isUnscreened`. */
  unscreened?: boolean;
  /** True when it was opened by an alarm word in a note, and not reported directly. */
  fromWords?: boolean;
  /** Oldest first. Read it through `historyOf`. */
  history?: HealthUpdate[];
  since: Day;
  updatedOn: Day;
  /** The day that its pain last ceased to stop running. The days before it remain a break to return from. */
  easedOn?: Day;
  /** The first day free of it. */
  resolvedOn?: Day;
  clinician?: ClinicianAdvice;
  /** A pregnancy's due date. */
  dueOn?: Day;
}

export function hasFlag({ flags }: HealthIssue, among: readonly HealthFlag[]): boolean {
  return flags.some((flag) => among.includes(flag));
}

/** Needs its own field, because an empty list of flags could also mean that nobody asked. */
export function isUnscreened({ unscreened, kind, flags, resolvedOn }: HealthIssue): boolean {
  return resolvedOn === undefined && (unscreened ?? (kind !== "pain" && flags.length === 0));
}

/** An issue that was stored with no history has only its last report. */
export function historyOf({ history, updatedOn, note, level, clinician }: HealthIssue): HealthUpdate[] {
  return history ?? [{ date: updatedOn, note, level, clinician }];
}

/** Pain at a bone site together with a sign of low energy availability, on this or a concurrent issue. */
export function risksBone(issue: HealthIssue, all: readonly HealthIssue[]): boolean {
  const { kind, area = "", resolvedOn } = issue;
  const isAlongside = (other: HealthIssue): boolean =>
    resolvedOn ? other.since < resolvedOn && (other.resolvedOn ?? resolvedOn) >= resolvedOn : !other.resolvedOn;
  return (
    [issue, ...all.filter(isAlongside)].some((one) => hasFlag(one, LOW_ENERGY_FLAGS)) &&
    (kind === "pain" ? mayBeBone(area) : isBoneSite(area))
  );
}

/** Undefined when the issue is no red flag, by itself or beside the others. */
export function urgencyOf(issue: HealthIssue, all: readonly HealthIssue[] = []): Urgency | undefined {
  const flagged = (["emergency", "maternity", "today", "before_running"] as const).find((one) =>
    hasFlag(issue, RED_FLAGS[one]),
  );
  const isKnock =
    (issue.kind === "pain" || issue.kind === "symptom") &&
    historyOf(issue).some(({ note = "" }) => isHeadKnock(issue.area, note));
  if (isKnock && (flagged === undefined || flagged === "before_running")) return "today";
  return flagged ?? (risksBone(issue, all) ? "before_running" : undefined);
}
