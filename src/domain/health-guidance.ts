import { daysBetween } from "./calendar.ts";
import {
  type HealthIssue,
  hasFlag,
  ILLNESS_FLAGS,
  PAIN_FLAGS,
  type Urgency,
  urgencyOf,
  VISIT_FLAGS,
} from "./health.ts";
import { HEALTH_RULES } from "./restriction.ts";
import type { Situation } from "./situation.ts";

/** What one open issue means today. */
export interface HealthGuidance {
  rule: string;
  /** The most that it allows. */
  action: "proceed" | "easy" | "rest" | "seek_care";
  advice: string;
}

const CARE: Record<Urgency, string> = {
  emergency:
    "Stop all training and racing. This needs urgent medical assessment today, even if it has passed; call the emergency number if it is happening now or comes back.",
  today: "Stop all training. This needs a doctor today.",
  before_running: "No training until a clinician has examined it. Book a visit now.",
};

function verdictOn(issue: HealthIssue, situation: Situation): HealthGuidance {
  const rules = situation.rules.numbers(HEALTH_RULES);
  const { kind, level, clinician } = issue;
  const urgency = urgencyOf(issue);
  if (urgency) return { rule: "red-flag", action: "seek_care", advice: CARE[urgency] };
  if (hasFlag(issue, ILLNESS_FLAGS)) {
    const advice =
      "No training until a full day after it has cleared without medicine. Chest pain, breathlessness or palpitations need urgent care.";
    return { rule: "fever", action: "rest", advice };
  }
  const limits = clinician && (clinician.until ?? situation.today) >= situation.today ? clinician : undefined;
  if (limits?.running === "none")
    return { rule: "clinician-advice", action: "rest", advice: "No running, as the clinician said." };
  if (hasFlag(issue, PAIN_FLAGS) || (kind === "pain" && (level ?? 0) >= rules.pain.stop_from_level)) {
    return {
      rule: "pain",
      action: "rest",
      advice: "No running. Cross-train only if it is pain-free, and see a clinician if it does not ease within days.",
    };
  }
  if (limits)
    return { rule: "clinician-advice", action: "easy", advice: "Easy running only, within the clinician's limits." };
  if (kind === "illness") {
    return {
      rule: "head-cold",
      action: "easy",
      advice: `At most ${rules["head-cold"].most_min} easy minutes, and none with a fever or anything below the neck.`,
    };
  }
  if (kind === "pain" && (level ?? 0) >= rules.pain.easy_from_level) {
    return {
      rule: "pain",
      action: "easy",
      advice: "Easy and shorter, with no speed or hills. Stop if it builds or changes your stride.",
    };
  }
  if (kind === "symptom")
    return {
      rule: "red-flag",
      action: "proceed",
      advice: "No red flag is recorded. Stop and seek care if one appears.",
    };
  return {
    rule: "pain",
    action: "proceed",
    advice: "Carry on, and stop if it builds, changes your stride or is worse next morning.",
  };
}

export function guidanceOn(issue: HealthIssue, situation: Situation): HealthGuidance {
  const verdict = verdictOn(issue, situation);
  const hasLingered =
    issue.kind === "pain" &&
    daysBetween(issue.since, situation.today) > situation.rules.numbers(HEALTH_RULES).pain.visit_after_days;
  const deservesVisit =
    verdict.action !== "seek_care" && !issue.clinician && (hasLingered || hasFlag(issue, VISIT_FLAGS));
  return deservesVisit ? { ...verdict, advice: `${verdict.advice} This deserves a visit to a clinician.` } : verdict;
}

export function openIssues({ health }: Situation): HealthIssue[] {
  return health.filter(({ resolvedOn }) => resolvedOn === undefined);
}
