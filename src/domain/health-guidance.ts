import { type Day, daysBetween } from "./calendar.ts";
import { type HealthIssue, hasFlag, ILLNESS_FLAGS, urgencyOf, VISIT_FLAGS } from "./health.ts";
import { HEALTH_RULES, painStopsRunning } from "./restriction.ts";
import type { Situation } from "./situation.ts";

/** What one open issue means today. */
export interface HealthGuidance {
  rule: string;
  /** The most that it allows. */
  action: "proceed" | "easy" | "rest" | "seek_care";
  advice: string;
}

export const ENGLISH_ADVICE = {
  emergency:
    "Stop all training and racing. This needs urgent medical assessment today, even if it has passed; call the emergency number if it is happening now or comes back.",
  today: "Stop all training. This needs a doctor today.",
  before_running: "No training until a clinician has examined it. Book a visit now.",
  fever:
    "No training until a full day after it has cleared without medicine. Chest pain, breathlessness or palpitations need urgent care.",
  noRunning: "No running, as the clinician said.",
  stopForPain: "No running. Cross-train only if it is pain-free, and see a clinician if it does not ease within days.",
  withinLimits: "Easy running only, within the clinician's limits.",
  headCold: (minutes: number): string =>
    `At most ${minutes} easy minutes, and none with a fever or anything below the neck.`,
  easyForPain: "Easy and shorter, with no speed or hills. Stop if it builds or changes your stride.",
  noRedFlag: "No red flag is recorded. Stop and seek care if one appears.",
  carryOn: "Carry on, and stop if it builds, changes your stride or is worse next morning.",
  visit: (advice: string): string => `${advice} This deserves a visit to a clinician.`,
};

type Advice = typeof ENGLISH_ADVICE;

function verdictOn(issue: HealthIssue, situation: Situation, words: Advice): HealthGuidance {
  const rules = situation.rules.numbers(HEALTH_RULES);
  const { kind, level, clinician } = issue;
  const urgency = urgencyOf(issue);
  if (urgency) return { rule: "red-flag", action: "seek_care", advice: words[urgency] };
  if (hasFlag(issue, ILLNESS_FLAGS)) return { rule: "fever", action: "rest", advice: words.fever };
  const limits = clinician && (clinician.until ?? situation.today) >= situation.today ? clinician : undefined;
  if (limits?.running === "none") return { rule: "clinician-advice", action: "rest", advice: words.noRunning };
  if (painStopsRunning(issue, situation)) return { rule: "pain", action: "rest", advice: words.stopForPain };
  if (limits) return { rule: "clinician-advice", action: "easy", advice: words.withinLimits };
  if (kind === "illness")
    return { rule: "head-cold", action: "easy", advice: words.headCold(rules["head-cold"].most_min) };
  if (kind === "pain" && (level ?? 0) >= rules.pain.easy_from_level)
    return { rule: "pain", action: "easy", advice: words.easyForPain };
  if (kind === "symptom") return { rule: "red-flag", action: "proceed", advice: words.noRedFlag };
  return { rule: "pain", action: "proceed", advice: words.carryOn };
}

/** In English. `healthAdvice` in wording.ts is for what the athlete reads. */
export function guidanceOn(issue: HealthIssue, situation: Situation, words: Advice = ENGLISH_ADVICE): HealthGuidance {
  const verdict = verdictOn(issue, situation, words);
  const hasLingered =
    issue.kind === "pain" &&
    daysBetween(issue.since, situation.today) > situation.rules.numbers(HEALTH_RULES).pain.visit_after_days;
  const deservesVisit =
    verdict.action !== "seek_care" && !issue.clinician && (hasLingered || hasFlag(issue, VISIT_FLAGS));
  return deservesVisit ? { ...verdict, advice: words.visit(verdict.advice) } : verdict;
}

/** The issues that ruled out running on a day, whether or not they have cleared since. */
export function groundedBy(day: Day, situation: Situation): HealthIssue[] {
  return situation.health.filter(
    (issue) =>
      issue.since <= day &&
      (issue.resolvedOn === undefined || day < issue.resolvedOn) &&
      (day < (issue.easedOn ?? day) || ["rest", "seek_care"].includes(guidanceOn(issue, situation).action)),
  );
}

export function openIssues({ health }: Situation): HealthIssue[] {
  return health.filter(({ resolvedOn }) => resolvedOn === undefined);
}
