import { type Message, message } from "../../../text/message.ts";
import type { Words } from "../../../text/words.ts";
import { addDays, type Day, type DayRange, later } from "../../measures/calendar.ts";
import { range } from "../../measures/numbers.ts";
import { MINUTE_S } from "../../measures/units.ts";
import type { Situation } from "../../situation.ts";
import { type Race, upcomingRaces } from "../goal.ts";
import { nextRunDay } from "./first-run.ts";
import { type HealthIssue, historyOf, isUnscreened, urgencyOf } from "./health.ts";

// Pregnancy and the months after it. Each is a health issue that lasts, and in which the clinician decides.

export const MATERNITY_RULES = {
  pregnancy: ["most_min", "early_end_weeks"],
  postpartum: ["most_min", "run_walk_weeks", "run_walk_min", "least_days"],
} as const;

export type Maternity = HealthIssue & { kind: "pregnancy" | "postpartum" };

export function isMaternity<Issue extends Partial<Pick<HealthIssue, "kind">>>(
  issue: Issue,
): issue is Issue & Pick<Maternity, "kind"> {
  return issue.kind === "pregnancy" || issue.kind === "postpartum";
}

/** At most one is open. */
export function openMaternity(issues: readonly HealthIssue[]): Maternity | undefined {
  return issues.filter(isMaternity).find(({ resolvedOn }) => resolvedOn === undefined);
}

/** Nobody knows when such a state will end, so no race is trained for while it lasts. */
export function racesToTrainFor({ goals, today, health }: Situation): Race[] {
  return openMaternity(health) ? [] : upcomingRaces(goals, today);
}

/** Why there is no running on a day. Undefined when a clinician allows some. */
export function barToRunning({ clinician, dueOn }: Maternity, day: Day): "due" | "uncleared" | "none" | undefined {
  if (dueOn !== undefined && day >= dueOn) return "due";
  if (!clinician || day > (clinician.until ?? day)) return "uncleared";
  return clinician.running === "none" ? "none" : undefined;
}

/** The day from which a clinician has allowed running without a break. */
function clearedOn(issue: Maternity): Day | undefined {
  const said = historyOf(issue).filter(({ clinician }) => clinician);
  return said[said.findLastIndex(({ clinician }) => clinician?.running === "none") + 1]?.date;
}

/** The run/walk weeks count from the first run, done or planned. */
function runWalkFrom(cleared: Day, situation: Situation): Day {
  const { earlierActivities, activities } = situation;
  const first = [...earlierActivities, ...activities].find(({ sport, date }) => sport === "running" && date >= cleared);
  return first?.date ?? later(cleared, nextRunDay(situation));
}

/** The first day on which the time after a birth can be over. Undefined until running is allowed. */
export function earliestEnd(issue: Maternity, { rules }: Situation): Day | undefined {
  const { least_days, run_walk_weeks } = rules.numbers(MATERNITY_RULES).postpartum;
  const cleared = clearedOn(issue);
  return cleared && later(addDays(issue.since, least_days), addDays(cleared, 7 * run_walk_weeks));
}

interface Cause {
  rule: string;
  why: Message;
  severity: "limit" | "stop";
}

type Term = "allSports" | "easyOnly" | "noGrowth" | "runWalkOnly" | "alternateDays" | "noHills" | "isMaternity";

/** The part of a `Restriction` that is used here. */
type Limit = Cause & DayRange & Partial<Record<Term, boolean>> & { maxTimeS: number; longestBoutS?: number };

/** Each week's running bouts are a minute longer. */
function runWalkWeeks(issue: Maternity, cause: Cause, situation: Situation): Limit[] {
  const { run_walk_weeks, run_walk_min } = situation.rules.numbers(MATERNITY_RULES).postpartum;
  const cleared = issue.kind === "postpartum" && clearedOn(issue);
  if (!cleared) return [];
  const start = runWalkFrom(cleared, situation);
  return range(run_walk_weeks).map((week) => ({
    ...cause,
    from: week === 0 ? cleared : addDays(start, 7 * week),
    to: addDays(start, 7 * week + 6),
    maxTimeS: run_walk_min * MINUTE_S,
    runWalkOnly: true,
    longestBoutS: (week + 1) * MINUTE_S,
    alternateDays: true,
    isMaternity: true,
  }));
}

function mostTimeS({ kind, clinician }: Maternity, { rules }: Situation): number {
  return clinician?.maxTimeS ?? rules.numbers(MATERNITY_RULES)[kind].most_min * MINUTE_S;
}

/** Past the end of any plan. */
const OPEN_DAYS = 3 * 365;

export function maternityRestrictions(issue: Maternity, situation: Situation): Limit[] {
  const { today } = situation;
  const { id, kind, clinician, dueOn, since } = issue;
  const to = addDays(today, OPEN_DAYS);
  const cause: Cause = { rule: kind, severity: "limit", why: message("why.maternity", { kind, id }) };
  // The wait for clearance stays a break to return from, even when the record does not show it.
  const cleared = kind === "postpartum" && clearedOn(issue);
  const waited = cleared && since < cleared ? [{ ...cause, from: since, to: addDays(cleared, -1), maxTimeS: 0 }] : [];
  if (issue.resolvedOn) return waited;
  const barFrom = (from: Day): Limit[] => {
    const bar = barToRunning(issue, from);
    if (!bar) return [];
    // A healthy pregnancy often allows running, so she may go on knowingly until she has asked.
    const severity = kind === "pregnancy" && bar === "uncleared" ? "limit" : "stop";
    const why = message("why.maternityBar", { kind, bar, id });
    return [{ rule: kind, severity, why, from, to, maxTimeS: 0, allSports: bar !== "none", isMaternity: true }];
  };
  const changes = [dueOn, clinician?.until && addDays(clinician.until, 1)].flatMap((day) => day ?? []);
  return [
    ...waited,
    ...[today, ...changes.filter((day) => day > today)].flatMap(barFrom),
    ...runWalkWeeks(issue, cause, situation),
    {
      ...cause,
      // Volume is held at what it was when the pregnancy was reported, which can be months after it began.
      from: historyOf(issue)[0]?.date ?? today,
      to,
      maxTimeS: mostTimeS(issue, situation),
      easyOnly: true,
      noGrowth: kind === "pregnancy",
      runWalkOnly: clinician?.running === "run_walk",
      alternateDays: clinician?.alternateDays,
      noHills: clinician?.noHills,
      isMaternity: true,
    },
  ];
}

export function maternityGuidance(
  issue: Maternity,
  situation: Situation,
  words: Words,
): { rule: string; action: "rest" | "easy"; advice: string } {
  const { today, health } = situation;
  const { kind } = issue;
  const signs = words(`health.signs.${kind}`);
  // What she may run would read as permission beside a warning.
  if (health.some((one) => !one.resolvedOn && (isUnscreened(one) || urgencyOf(one, health))))
    return { rule: kind, action: "rest", advice: signs };
  const bar = barToRunning(issue, today);
  const limits = maternityRestrictions(issue, situation).filter(({ from, to }) => from <= today && today <= to);
  const minutes = Math.floor(Math.min(...limits.map(({ maxTimeS }) => maxTimeS)) / MINUTE_S);
  const has = (limit: Term): boolean => limits.some((one) => one[limit]);
  const terms = bar
    ? [bar === "none" ? words("health.noRunning") : words(`health.${bar}`, { kind })]
    : [
        limits.length > 0 && words("health.maintain", { minutes }),
        has("runWalkOnly") && words("health.runWalkOnly"),
        has("alternateDays") && words("health.alternateDays"),
        has("noHills") && words("health.noHills"),
      ];
  const advice = [...terms, signs].filter(Boolean).join(" ");
  return { rule: kind, action: bar ? "rest" : "easy", advice };
}
