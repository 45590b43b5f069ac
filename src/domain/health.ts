import type { Day } from "./calendar.ts";

/** Signs that stop training, by how soon they need a clinician. */
export const RED_FLAGS = {
  emergency: ["chest_pain", "breathlessness", "palpitations", "fainting", "confusion", "stroke_signs"],
  today: ["swollen_calf", "dark_urine", "tendon_pop", "cannot_bear_weight", "saddle_numbness"],
  before_running: ["bone_tenderness", "night_pain", "groin_pain"],
} as const;

/** Worth a visit, but no bar to training. */
export const VISIT_FLAGS = ["swollen_joint", "lasting_fatigue", "missed_periods", "weight_loss"] as const;
/** More than a head cold: no training. */
export const ILLNESS_FLAGS = ["fever", "chest_cough", "body_aches", "vomiting"] as const;
/** Pain that stops running, whatever its level. They are passing states, and the only flags that can end before their issue. */
export const PAIN_FLAGS = ["limp", "worsening"] as const;

export const HEALTH_FLAGS = [
  ...ILLNESS_FLAGS,
  ...PAIN_FLAGS,
  ...RED_FLAGS.emergency,
  ...RED_FLAGS.today,
  ...RED_FLAGS.before_running,
  ...VISIT_FLAGS,
] as const;
export type HealthFlag = (typeof HEALTH_FLAGS)[number];
export type PainFlag = (typeof PAIN_FLAGS)[number];
export type Urgency = keyof typeof RED_FLAGS;

/** What a clinician has allowed. With no `until`, it holds for as long as its issue is open. */
export interface ClinicianAdvice {
  running: "none" | "easy";
  maxTimeS?: number;
  until?: Day;
}

/** Pain, illness or a symptom, as last reported. It lasts until the athlete resolves it. */
export interface HealthIssue {
  id: string;
  kind: "pain" | "illness" | "symptom";
  note: string;
  area?: string;
  /** 0 to 10. */
  level?: number;
  flags: HealthFlag[];
  since: Day;
  updatedOn: Day;
  /** The day that its pain last ceased to stop running. The days before it remain a break to return from. */
  easedOn?: Day;
  /** The first day free of it. */
  resolvedOn?: Day;
  clinician?: ClinicianAdvice;
}

export function hasFlag({ flags }: HealthIssue, among: readonly HealthFlag[]): boolean {
  return flags.some((flag) => among.includes(flag));
}

/** Undefined when the issue carries no red flag. */
export function urgencyOf(issue: HealthIssue): Urgency | undefined {
  return (["emergency", "today", "before_running"] as const).find((urgency) => hasFlag(issue, RED_FLAGS[urgency]));
}
