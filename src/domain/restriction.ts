import type { Absence } from "./absence.ts";
import type { SportName } from "./activity.ts";
import {
  addDays,
  type Day,
  type DayRange,
  daysBetween,
  earlier,
  isWithin,
  type Weekday,
  weekdayOf,
} from "./calendar.ts";
import { type HealthIssue, hasFlag, ILLNESS_FLAGS, PAIN_FLAGS, urgencyOf } from "./health.ts";
import type { Situation } from "./situation.ts";
import type { Session } from "./workout.ts";

export const HEALTH_RULES = {
  "red-flag": ["suspended_days"],
  fever: ["suspended_days", "clear_days"],
  "head-cold": ["days", "most_min"],
  pain: [
    "easy_from_level",
    "easy_days",
    "stop_from_level",
    "rest_days",
    "visit_after_days",
    "race_decided_days",
    "longest_run_share",
  ],
  "clinician-advice": ["days"],
} as const;

/** What an absence or a health issue means for training. */
export interface Restriction extends DayRange {
  rule: string;
  /** Completes "a run, but …". */
  why: string;
  severity: "limit" | "stop";
  /** 0 for no running. */
  maxTimeS?: number;
  days?: Weekday[];
  easyOnly?: boolean;
  noGrowth?: boolean;
  /** Nothing at all, in any sport. */
  allSports?: boolean;
  /** The way back is graded, however short the break. */
  isIllness?: boolean;
  crossTraining?: SportName;
  /** Someone who is away may well be away for the race. */
  sparesRaces?: boolean;
  /** Its end is a guess. */
  isOpenEnded?: boolean;
}

function ofAbsence(absence: Absence, { athlete }: Situation): Restriction {
  const { kind, from, to, days, maxTimeS, easyOnly } = absence;
  const base = {
    from,
    to,
    rule: "calendar",
    severity: "limit",
    why: `the athlete is ${kind} from ${from} to ${to}`,
  } as const;
  if (kind === "ill") return { ...base, maxTimeS: 0, allSports: true, isIllness: true };
  const mayRun = days !== undefined || maxTimeS !== undefined || easyOnly === true;
  if (kind === "away")
    return {
      ...base,
      sparesRaces: true,
      ...(mayRun ? { days, maxTimeS, easyOnly } : { maxTimeS: 0, allSports: true }),
    };
  return mayRun
    ? { ...base, days, maxTimeS, easyOnly: true }
    : { ...base, maxTimeS: 0, crossTraining: absence.crossTraining ?? athlete.crossTraining };
}

export function painStopsRunning(issue: HealthIssue, { rules }: Pick<Situation, "rules">): boolean {
  const { stop_from_level } = rules.numbers(HEALTH_RULES).pain;
  return hasFlag(issue, PAIN_FLAGS) || (issue.kind === "pain" && (issue.level ?? 0) >= stop_from_level);
}

/**
 * Nobody knows when an open issue will end, so it holds for some days ahead. They are renewed when half have gone, and
 * not daily, or every morning would ask for one more repair.
 */
function ofIssue(issue: HealthIssue, situation: Situation): Restriction[] {
  const { today, athlete } = situation;
  const rules = situation.rules.numbers(HEALTH_RULES);
  const { since, easedOn, resolvedOn, level = 0, clinician } = issue;
  const span = (openDays: number, clearDays = 0): DayRange & Pick<Restriction, "isOpenEnded"> => {
    if (resolvedOn) return { from: since, to: addDays(resolvedOn, clearDays - 1) };
    const sinceRenewal = Math.max(0, daysBetween(issue.updatedOn, today)) % Math.max(1, Math.ceil(openDays / 2));
    return { from: since, to: addDays(today, openDays - 1 - sinceRenewal), isOpenEnded: true };
  };
  const found: Restriction[] = [];

  const urgency = urgencyOf(issue);
  if (urgency) {
    const why = `a red flag (${issue.id}) is open`;
    found.push({
      ...span(rules["red-flag"].suspended_days),
      rule: "red-flag",
      severity: "stop",
      why,
      maxTimeS: 0,
      allSports: true,
    });
  }
  if (hasFlag(issue, ILLNESS_FLAGS)) {
    const why = resolvedOn ? `the illness (${issue.id}) has only just cleared` : `an illness (${issue.id}) is open`;
    const days = span(rules.fever.suspended_days, rules.fever.clear_days);
    found.push({
      ...days,
      rule: "fever",
      severity: resolvedOn ? "limit" : "stop",
      why,
      maxTimeS: 0,
      allSports: true,
      isIllness: true,
    });
  } else if (issue.kind === "illness") {
    const { days, most_min } = rules["head-cold"];
    found.push({
      ...span(days),
      rule: "head-cold",
      severity: "limit",
      why: `a cold (${issue.id}) is open`,
      maxTimeS: most_min * 60,
      easyOnly: true,
    });
  }

  const pain = { rule: "pain", severity: "limit", why: `pain (${issue.id}) is open` } as const;
  const stopsRunning = painStopsRunning(issue, situation);
  if (stopsRunning)
    found.push({ ...span(rules.pain.rest_days), ...pain, maxTimeS: 0, crossTraining: athlete.crossTraining });
  else if (easedOn)
    found.push({ from: since, to: addDays(earlier(easedOn, resolvedOn ?? easedOn), -1), ...pain, maxTimeS: 0 });
  if (stopsRunning || (issue.kind === "pain" && level >= rules.pain.easy_from_level)) {
    found.push({ ...span(rules.pain.easy_days), ...pain, easyOnly: true, noGrowth: true });
  }

  if (clinician) {
    const open = span(rules["clinician-advice"].days);
    const days = { from: issue.updatedOn, to: resolvedOn ? open.to : (clinician.until ?? open.to) };
    const limits = clinician.running === "none" ? { maxTimeS: 0 } : { maxTimeS: clinician.maxTimeS, easyOnly: true };
    found.push({
      ...days,
      ...limits,
      rule: "clinician-advice",
      severity: "limit",
      why: `a clinician has set limits (${issue.id})`,
    });
  }
  return found.filter(({ from, to }) => from <= to);
}

/** Past ones too, since the way back from them may still be under way. */
export function restrictionsOf(absences: readonly Absence[] | undefined, situation: Situation): Restriction[] {
  return [
    ...situation.health.flatMap((issue) => ofIssue(issue, situation)),
    ...(absences ?? []).map((absence) => ofAbsence(absence, situation)),
  ];
}

export function restrictionsOn(day: Day, restrictions: readonly Restriction[]): Restriction[] {
  return restrictions.filter((restriction) => isWithin(day, restriction));
}

/** The running time that one restriction leaves on a day. */
export function allowedS(day: Day, { days, maxTimeS = Infinity }: Restriction): number {
  return days && !days.includes(weekdayOf(day)) ? 0 : maxTimeS;
}

const CROSS_TRAINING_EFFORT = 4;
const LONGEST_CROSS_TRAINING_S = 90 * 60;

/** Easy time in another sport, in place of a run. */
export function crossTrainingSession(sport: SportName, runS: number): Session {
  const durationS = Math.min(LONGEST_CROSS_TRAINING_S, Math.max(1, Math.floor(runS / 300)) * 300);
  return {
    sport,
    kind: "cross-training",
    steps: [{ role: "work", durationS, target: { effort: CROSS_TRAINING_EFFORT } }],
    quality: false,
    durationS,
  };
}
