import { type Message, message } from "../../../text/message.ts";
import type { Activity } from "../../activity/activity.ts";
import {
  addDays,
  type Day,
  type DayRange,
  daysBetween,
  eachDay,
  earlier,
  isWithin,
  weekFrom,
} from "../../measures/calendar.ts";
import { maxBy, median, range, sum } from "../../measures/numbers.ts";
import { KM_M, MINUTE_S } from "../../measures/units.ts";
import type { Situation } from "../../situation.ts";
import { everyActivityIn } from "../../situation.ts";
import { clausesOf, DENIAL } from "./body-sites.ts";
import { firstPlannedRun, nextRunDay } from "./first-run.ts";
import { type HealthIssue, hasFlag, historyOf, risksBone } from "./health.ts";

/** The values, reasons and evidence are in .agents/skills/coaching-rules/references/health.md. */
export const BONE_RULES = {
  "bone-return": [
    "least_days_off",
    "full_days_off",
    "walk_run_days",
    "first_bout_min",
    "last_bout_min",
    "most_outing_min",
    "alternate_days",
    "paired_days",
    "flat_days",
    "capped_days",
    "first_week_min",
    "growth_share",
    "least_week_km",
    "late_start_days",
  ],
} as const;

/** The way back after a bone injury. Each stage runs from `from` to its own last day. */
export interface BoneReturn {
  issue: HealthIssue;
  daysOff: number;
  /** How much of the full course it is: 1, or less after a short lay-off. */
  share: number;
  /** The first run, done or planned. */
  from: Day;
  /** False while no run has followed the lay-off. */
  hasBegun: boolean;
  walkRunTo: Day;
  alternateTo: Day;
  /** Until then the planner puts at most two running days in a row. */
  pairedTo: Day;
  flatTo: Day;
  cappedTo: Day;
  /** Undefined when neither the record nor the athlete gives it. */
  earlierWeeklyM?: number;
  earlierMPerS: number;
}

const STRESS_INJURY =
  /stress[ -](fracture|reaction|injury)|fracture de (fatigue|stress)|疲労骨折|피로 ?골절|(疲[劳勞]|[应應]力)性?骨折/;

function namesStressInjury(issue: HealthIssue): boolean {
  return [issue.area, issue.note, ...historyOf(issue).map(({ note }) => note)]
    .flatMap(clausesOf)
    .some((clause) => STRESS_INJURY.test(clause) && !DENIAL.test(clause));
}

export function isBoneInjury(issue: HealthIssue, all: readonly HealthIssue[]): boolean {
  return hasFlag(issue, ["bone_tenderness"]) || risksBone(issue, all) || namesStressInjury(issue);
}

/** The days with a run, and those outside the injury on which there may have been one. Oldest first. */
function runDaysAround(since: Day, resolvedOn: Day, runs: readonly Activity[], situation: Situation): Day[] {
  const { today, gapAnswers, unread, matches, plan } = situation;
  const reported = matches.filter(
    ({ said, workoutId }) =>
      said !== "skipped" && plan?.workouts.some(({ id, sport }) => id === workoutId && sport === "running"),
  );
  const unknown = [...gapAnswers.filter(({ was }) => was === "missing_data"), ...unread].flatMap(eachDay);
  // Someone who records nothing is taken to have run up to the injury, and again from its end, or as planned then.
  const edges = runs.some(({ date }) => date < since) ? [] : [addDays(since, -1)];
  const planned =
    plan && plan.startDate <= resolvedOn ? firstPlannedRun(plan.workouts, resolvedOn, situation) : undefined;
  const resumed = runs.length === 0 ? [planned ?? resolvedOn].filter((day) => day < today) : [];
  const unseen = unknown.filter((day) => day < since || day >= resolvedOn);
  return [...[...runs, ...reported].map(({ date }) => date), ...unseen, ...edges, ...resumed].toSorted();
}

const WEEKS_BEFORE = 4;
/** About 6:30 a kilometre, for an athlete with no timed runs. */
const UNKNOWN_M_PER_S = 2.55;

const PATCHY_WEEKS_BEFORE = 12;

/** Where the last weeks are patchy, the middle one of those that had running. */
function usualWeekM(day: Day, runs: readonly Activity[]): number | undefined {
  const weeksM = range(PATCHY_WEEKS_BEFORE).map((back) =>
    sum(runs, ({ date, distanceM = 0 }) => (isWithin(date, weekFrom(addDays(day, -7 * (back + 1)))) ? distanceM : 0)),
  );
  return median(weeksM.filter((weekM) => weekM > 0));
}

function runningBefore(
  day: Day,
  runs: readonly Activity[],
  { athlete }: Situation,
): Pick<BoneReturn, "earlierWeeklyM" | "earlierMPerS"> {
  const weeks = { from: addDays(day, -7 * WEEKS_BEFORE), to: addDays(day, -1) };
  const before = runs.filter(({ date, distanceM, durationS }) => isWithin(date, weeks) && distanceM && durationS);
  const totalM = sum(before, ({ distanceM = 0 }) => distanceM);
  const isWhole = before.length >= WEEKS_BEFORE && runs.some(({ date }) => date < addDays(weeks.from, 7));
  return {
    earlierWeeklyM: isWhole ? totalM / WEEKS_BEFORE : athlete.statedRunning?.weeklyM || usualWeekM(day, runs),
    earlierMPerS: totalM / sum(before, ({ durationS }) => durationS) || UNKNOWN_M_PER_S,
  };
}

function returnFrom(issue: HealthIssue, resolvedOn: Day, situation: Situation): BoneReturn | undefined {
  const { today } = situation;
  const rule = situation.rules.numbers(BONE_RULES)["bone-return"];
  const runs = everyActivityIn("running", situation);
  const days = runDaysAround(issue.since, resolvedOn, runs, situation);
  const stretches = days.map((last, at) => ({ last, next: days[at + 1] }));
  const layOff = maxBy(
    stretches.filter(({ last, next = today }) => last < resolvedOn && next >= issue.since),
    ({ last, next = today }) => daysBetween(last, next),
  );
  if (!layOff) return undefined;
  const from = layOff.next ?? nextRunDay(situation);
  const daysOff = daysBetween(layOff.last, from) - 1;
  if (daysOff < rule.least_days_off) return undefined;
  const share = Math.min(1, daysOff / rule.full_days_off);
  const lastOf = (fullDays: number): Day => addDays(from, Math.round(fullDays * share) - 1);
  return {
    issue,
    daysOff,
    share,
    from,
    hasBegun: layOff.next !== undefined,
    walkRunTo: lastOf(rule.walk_run_days),
    alternateTo: lastOf(rule.alternate_days),
    pairedTo: lastOf(rule.paired_days),
    flatTo: lastOf(rule.flat_days),
    cappedTo: lastOf(rule.capped_days),
    ...runningBefore(earlier(issue.since, addDays(layOff.last, 1)), runs, situation),
  };
}

/** Those that reach today. */
export function boneReturnsOf(situation: Situation): BoneReturn[] {
  return situation.health
    .flatMap((issue) =>
      issue.resolvedOn && isBoneInjury(issue, situation.health)
        ? (returnFrom(issue, issue.resolvedOn, situation) ?? [])
        : [],
    )
    .filter(({ cappedTo }) => cappedTo >= situation.today);
}

function siteOf({ issue: { area, id } }: BoneReturn): string {
  return area ? `${area}, ${id}` : id;
}

/** From the end of the alternate days, a week's cap climbs to the earlier volume and stays there. */
function weekCaps(back: BoneReturn, situation: Situation): (DayRange & { mostWeekM: number })[] {
  const rule = situation.rules.numbers(BONE_RULES)["bone-return"];
  const { from, alternateTo, cappedTo, share, earlierWeeklyM, earlierMPerS } = back;
  if (earlierWeeklyM === undefined) return [];
  const topM = Math.max(earlierWeeklyM, rule.least_week_km * KM_M);
  const climb = range(Math.floor(daysBetween(alternateTo, cappedTo) / 7)).map((week) => ({
    from: addDays(alternateTo, 7 * week + 1),
    to: addDays(alternateTo, 7 * week + 7),
    mostWeekM: (rule.first_week_min * MINUTE_S * earlierMPerS * (1 + rule.growth_share) ** week) / share,
  }));
  return [
    ...climb.filter(({ mostWeekM }) => mostWeekM < topM),
    { from: earlier(from, situation.today), to: cappedTo, mostWeekM: topM },
  ];
}

/** A `Restriction`, whose file imports this one. */
interface BoneRestriction extends DayRange {
  rule: string;
  severity: "limit";
  why: Message;
  maxTimeS?: number;
  runWalkOnly?: true;
  longestBoutS?: number;
  alternateDays?: true;
  easyOnly?: true;
  noHills?: true;
  noIntervals?: true;
  mostWeekM?: number;
  sparesRaces?: true;
}

export function boneRestrictions(situation: Situation): BoneRestriction[] {
  return boneReturnsOf(situation).flatMap((back): BoneRestriction[] => {
    const rule = situation.rules.numbers(BONE_RULES)["bone-return"];
    const { from, walkRunTo, alternateTo, flatTo } = back;
    const base = {
      rule: "bone-return",
      severity: "limit",
      why: message("why.boneReturn", { site: siteOf(back) }),
      // A run before the planned one would be the first.
      from: earlier(from, situation.today),
    } as const;
    const walkRun = { ...base, runWalkOnly: true, maxTimeS: rule.most_outing_min * MINUTE_S } as const;
    const halfway = addDays(from, Math.floor(daysBetween(from, walkRunTo) / 2));
    return [
      { ...walkRun, to: halfway, longestBoutS: rule.first_bout_min * MINUTE_S },
      { ...walkRun, to: walkRunTo, longestBoutS: rule.last_bout_min * MINUTE_S },
      { ...base, to: alternateTo, alternateDays: true, easyOnly: true },
      { ...base, to: flatTo, noHills: true, noIntervals: true },
      ...weekCaps(back, situation).map((cap) => ({ ...base, ...cap, sparesRaces: true as const })),
    ];
  });
}

/** What a preview says of each return: the stages that are left, and the signs to stop at. */
export function boneCautions(situation: Situation): Message[] {
  return boneReturnsOf(situation).map((back) => {
    const volume = weekCaps(back, situation).at(-1)?.mostWeekM;
    const stages = [
      { stage: "walkRun", day: back.walkRunTo },
      { stage: "alternate", day: back.alternateTo },
      { stage: "flat", day: back.flatTo },
      ...(volume ? [{ stage: "capped", day: back.cappedTo }] : []),
    ]
      .filter(({ day }) => day >= situation.today)
      .map(({ stage, day }) =>
        message("caution.bone-stage", { stage, day: { day }, volume: { distanceM: volume ?? 0 } }),
      );
    return message("caution.bone-return", { site: siteOf(back), days: back.daysOff, stages });
  });
}
