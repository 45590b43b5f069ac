import type { SportName } from "../../domain/activity/activity.ts";
import { known } from "../../domain/activity/merging/merge-facts.ts";
import type { StatedTraining } from "../../domain/athlete/athlete.ts";
import { type Athlete, ageOn, type StatedRunning, statementsOf } from "../../domain/athlete/athlete.ts";
import { checkedFtp } from "../../domain/athlete/ftp.ts";
import { poolOf, readCss } from "../../domain/athlete/swim-speed.ts";
import { type Day, daysBetween } from "../../domain/measures/calendar.ts";
import { roundTo } from "../../domain/measures/numbers.ts";
import { MINUTE_S } from "../../domain/measures/units.ts";
import { usualMPerS } from "../../domain/plan/across-sports/usual-speed.ts";
import { invalid, Refusal } from "../../domain/refusal.ts";
import { createRuleBook, type RuleOverride, type RuleValues } from "../../domain/rules.ts";
import type { GapAnswer, Situation } from "../../domain/situation.ts";
import { DEFAULT_SPORT } from "../../domain/sports.ts";
import { message } from "../../text/message.ts";
import type { Coach } from "../coach.ts";
import { type AskAthlete, requireConsent } from "../consent/consent.ts";
import { overrideRequest } from "../consent/limits.ts";
import { followTimeZone } from "../records/record-activity.ts";
import { changedShoes, type PairChange } from "../shoes/change-shoes.ts";
import { situationOf } from "../situation.ts";
import type { StrengthInput } from "./athlete-training.ts";
import { checkMethod, strengthFrom } from "./athlete-training.ts";
import type { ClubWorkoutInput } from "./club-workouts.ts";
import { checkClubWorkouts, clubWorkoutsFrom } from "./club-workouts.ts";

/** A new statement keeps the other values of the last one only while they are this fresh. */
const STATEMENT_LIFE_DAYS = 28;
/** A threshold that is given again this soon corrects the last one, which leaves the trend. */
const CORRECTION_DAYS = 7;
const AGE = { low: 5, high: 110 };

type Profile = Omit<Athlete, "statedRunning" | "ruleOverrides">;
type Statement = Omit<StatedRunning, "statedOn">;
type TrainingInput = Omit<StatedTraining, "statedOn"> & {
  sport: SportName;
  /** Distances that stand for the two times, at their usual speed. */
  weeklyM?: number;
  longestM?: number;
};
export type AthleteField = keyof Profile | keyof Statement | "css" | "ftp";

export interface AthleteChange {
  profile: Profile;
  stated: Statement;
  clubWorkouts?: ClubWorkoutInput[] | undefined;
  /** Merged by sport, after `clear`. */
  training?: TrainingInput[] | undefined;
  strength?: StrengthInput | undefined;
  shoes?: PairChange[] | undefined;
  /** A pace or a test, whose bare figures are in the unit of their pool. Null forgets it. */
  css?: string | null | undefined;
  /** Null forgets it. */
  ftpW?: number | null | undefined;
  clear: readonly AthleteField[];
  gap?: GapAnswer | undefined;
  /** With no value, the packaged number applies again. */
  ruleOverride?: { rule: string; number: string; value?: number | undefined } | undefined;
}

interface AthleteUpdate {
  situation: Situation;
  /** True when there is a plan, and it was built on something that has now changed. */
  planIsStale: boolean;
}

function without<Fields extends object>(fields: Fields, names: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name))) as Fields;
}

function restated(held: StatedRunning | undefined, change: AthleteChange, today: Day): StatedRunning | undefined {
  const fresh = held && daysBetween(held.statedOn, today) <= STATEMENT_LIFE_DAYS ? held : undefined;
  const stated = Object.keys(change.stated).length > 0 ? { ...fresh, ...change.stated, statedOn: today } : held;
  const left = stated && without(stated, change.clear);
  return left && Object.keys(left).length > 1 ? left : undefined;
}

function withTraining(
  athlete: Athlete,
  { sport, weeklyM, longestM, ...given }: TrainingInput,
  situation: Situation,
): Athlete {
  const { today } = situation;
  const timeOf = (distanceM: number | undefined): number | undefined =>
    distanceM && Math.max(5 * MINUTE_S, roundTo(distanceM / usualMPerS(sport, situation), 5 * MINUTE_S));
  const said = {
    ...given,
    ...known({ weeklyS: timeOf(weeklyM) ?? given.weeklyS, longestS: timeOf(longestM) ?? given.longestS }),
  };
  const held = athlete.statedTraining?.[sport];
  const fresh = held && daysBetween(held.statedOn, today) <= STATEMENT_LIFE_DAYS ? held : undefined;
  const stated = Object.keys(said).length > 0 ? { ...fresh, ...said, statedOn: today } : undefined;
  const { weeklyS, longestS = 0 } = stated ?? {};
  // Both are about the last four weeks, which may have held just the one workout.
  if (weeklyS && longestS > 4 * weeklyS)
    throw invalid(
      message("profile.longest-workout", {
        sport: { sport },
        longest: { durationS: longestS },
        weekly: { durationS: weeklyS },
      }),
      "Both are about the last four weeks. Check them with the athlete and send them together.",
    );
  const all = known({ ...athlete.statedTraining, [sport]: stated });
  return known({ ...athlete, statedTraining: Object.keys(all).length > 0 ? all : undefined });
}

function overridden(
  held: readonly RuleOverride[],
  { rule, number, value }: NonNullable<AthleteChange["ruleOverride"]>,
  packaged: RuleValues,
): RuleOverride[] {
  const others = held.filter((override) => override.rule !== rule || override.number !== number);
  // An override can always be removed, even of a number that is no longer packaged.
  if (value === undefined && others.length < held.length) return others;

  if (!Object.hasOwn(packaged, rule)) {
    throw invalid(`rule_override: there is no rule "${rule}".`, `Use one of: ${Object.keys(packaged).join(", ")}.`);
  }
  const names = Object.keys(packaged[rule] ?? {});
  if (!names.includes(number)) {
    const fix = names.length > 0 ? `Use one of: ${names.join(", ")}.` : "That rule has no numbers to change.";
    throw invalid(`rule_override: rule ${rule} has no number "${number}".`, fix);
  }
  if (value === undefined) return others;

  const overrides = [...others, { rule, number, value }];
  try {
    createRuleBook(packaged, overrides).numbers({ [rule]: names });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw invalid(`rule_override: ${error.message}`, "Give a value of 0 or more. A share is from 0 to 1: 10% is 0.1.");
  }
  return overrides;
}

/** A null score forgets all that they said of the sport. */
function withThreshold(athlete: Athlete, sport: SportName, score: number | null, today: Day): Athlete {
  const earlier = statementsOf(athlete.statedFitness?.[sport]).filter(
    ({ statedOn }) => daysBetween(statedOn, today) > CORRECTION_DAYS,
  );
  const latest = score === null ? undefined : { statedOn: today, score, ...(earlier.length > 0 && { earlier }) };
  const stated = known({ ...athlete.statedFitness, [sport]: latest });
  return known({ ...athlete, statedFitness: Object.keys(stated).length > 0 ? stated : undefined });
}

function withCss(athlete: Athlete, css: AthleteChange["css"], { today, format }: Situation): Athlete {
  if (css === undefined) return athlete;
  const score = css === null ? null : readCss(css, poolOf(athlete, format.units).unit);
  return withThreshold(athlete, "swimming", score, today);
}

function withFtp(athlete: Athlete, ftpW: AthleteChange["ftpW"], { today }: Situation): Athlete {
  return ftpW === undefined
    ? athlete
    : withThreshold(athlete, "cycling", ftpW === null ? null : checkedFtp(ftpW), today);
}

function checkHeartRates({ restingHr, aerobicThresholdHr, thresholdHr, maxHr }: Athlete): void {
  const rates = Object.entries(
    known({
      resting_hr: restingHr,
      aerobic_threshold_hr: aerobicThresholdHr,
      threshold_hr: thresholdHr,
      max_hr: maxHr,
    }),
  );
  for (const [index, [name, bpm]] of rates.entries()) {
    const higher = rates[index + 1];
    if (!higher || bpm < higher[1]) continue;
    throw invalid(
      message("profile.heart-rate-order", { lower: name, lowerBpm: bpm, higher: higher[0], higherBpm: higher[1] }),
      "Check both with the athlete and send them together, or name the wrong one in clear.",
    );
  }
}

function checkDays({ availability, longRunDay }: Athlete): void {
  const days = availability?.map(({ day }) => day);
  const twice = days?.find((day, index) => days.indexOf(day) !== index);
  if (twice) throw invalid(message("profile.day-twice", { day: { weekdays: [twice] } }), "List each day once.");
  const runDays = availability?.filter(({ sports }) => sports?.includes(DEFAULT_SPORT) ?? true).map(({ day }) => day);
  if (runDays && longRunDay && !runDays.includes(longRunDay)) {
    throw invalid(
      message("profile.long-run-day", { day: { weekdays: [longRunDay] }, days: { weekdays: runDays } }),
      "Send a long_run_day from those days, or an availability that includes it.",
    );
  }
}

function checkAge(athlete: Athlete, today: Day): void {
  const age = ageOn(athlete, today);
  if (age === undefined || (age >= AGE.low && age <= AGE.high)) return;
  throw invalid(message("profile.age", { year: athlete.birthYear, age }), "Give the year of birth, such as 1985.");
}

function checkStatement({ weeklyM, longestM }: Statement, { format }: Situation): void {
  // A long run every other week can exceed the weekly average, but not by this much.
  if (!weeklyM || !longestM || longestM <= 2 * weeklyM) return;
  throw invalid(
    message("profile.longest-run", { longest: format.distance(longestM), weekly: format.distance(weeklyM) }),
    "Both are about the last four weeks. Check them with the athlete and send them together.",
  );
}

function answerGap(coach: Coach, gap: GapAnswer, { today, gapAnswers }: Situation): void {
  if (gap.from > gap.to || gap.to > today) {
    throw invalid(
      `gap runs from ${gap.from} to ${gap.to}, which is ${gap.from > gap.to ? "backwards" : "into the future"}.`,
      `Give its first day as from and its last, no later than ${today}, as to.`,
    );
  }
  const last = gapAnswers.at(-1);
  if (last?.from !== gap.from || last.to !== gap.to || last.was !== gap.was) coach.store.gapAnswers.add(gap);
}

/** What a plan is built from, as text that can be compared. */
export function planInputs({ athlete, gapAnswers }: Situation): string {
  const { availability, longRunDay, weekStart, birthYear, maxWeeklyM, statedRunning, ruleOverrides } = athlete;
  const { method, aerobicThresholdHr, maxHardRuns, clubWorkouts, equipment, avoid, crossTraining, strength } = athlete;
  const stated = { ...statedRunning, statedOn: undefined };
  return JSON.stringify([
    availability,
    longRunDay,
    weekStart,
    birthYear,
    maxWeeklyM,
    stated,
    ruleOverrides,
    gapAnswers,
    [method, aerobicThresholdHr, maxHardRuns, clubWorkouts, equipment, avoid, crossTraining, strength],
    [athlete.wantedRunsPerWeek, athlete.ambition, athlete.hasHills],
    athlete.pool,
    athlete.weeklyTimeS,
    Object.entries(athlete.statedTraining ?? {}).map(([sport, { statedOn, ...said }]) => [sport, said]),
  ]);
}

export function changeAthlete(coach: Coach, change: AthleteChange, ask?: AskAthlete): AthleteUpdate {
  return coach.store.transaction(() => {
    const before = situationOf(coach);
    const { statedRunning, ruleOverrides = [], ...held } = before.athlete;
    const profile = without({ ...held, ...change.profile }, change.clear);
    const overrides = change.ruleOverride
      ? overridden(ruleOverrides, change.ruleOverride, coach.packagedRules)
      : ruleOverrides;
    checkHeartRates(profile);
    checkHeartRates({
      restingHr: profile.restingHr,
      thresholdHr: profile.sportThresholdHr?.cycling,
      maxHr: profile.maxHr,
    });
    checkDays(profile);
    checkMethod(coach, change.profile.method);

    // The profile goes in first, because its zone decides which day today is.
    coach.store.athlete.write(profile);
    const zoned = situationOf(coach);
    const stated = restated(statedRunning, change, zoned.today);
    checkAge(change.profile, zoned.today);
    checkStatement(stated ?? {}, zoned);
    const athlete = {
      ...(change.training ?? []).reduce((soFar, said) => withTraining(soFar, said, zoned), profile),
      ...known({
        statedRunning: stated,
        ruleOverrides: overrides.length > 0 ? overrides : undefined,
        clubWorkouts: change.clubWorkouts && clubWorkoutsFrom(coach, change.clubWorkouts, zoned),
        strength: change.strength && strengthFrom(coach, change.strength, zoned),
        shoes: change.shoes && changedShoes(coach, change.shoes, zoned),
      }),
    };
    coach.store.athlete.write(withFtp(withCss(athlete, change.css, zoned), change.ftpW, zoned));
    if (change.clubWorkouts || change.profile.availability) checkClubWorkouts(coach, situationOf(coach));
    if (change.gap) answerGap(coach, change.gap, zoned);
    if (profile.timezone !== held.timezone) followTimeZone(coach, zoned);
    // Last, so that nobody agrees to a change that is then refused.
    const request = change.ruleOverride && overrideRequest(change.ruleOverride, ruleOverrides, coach.packagedRules);
    if (ask && request) requireConsent(coach, ask, request);

    const situation = situationOf(coach);
    return { situation, planIsStale: situation.plan !== undefined && planInputs(situation) !== planInputs(before) };
  });
}
