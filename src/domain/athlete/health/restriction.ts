import { type Message, message } from "../../../text/message.ts";
import { SPORT_NAMES, type SportName } from "../../activity/activity.ts";
import {
  addDays,
  type Day,
  type DayRange,
  daysBetween,
  earlier,
  isWithin,
  type Weekday,
  weekdayOf,
} from "../../measures/calendar.ts";
import { maxBy } from "../../measures/numbers.ts";
import { type Absence, allowsRunning, TRIP_RULES } from "../../plan/plan.ts";
import type { Situation } from "../../situation.ts";
import { DEFAULT_SPORT, ENDURANCE_SPORTS, sportsInPlay } from "../trained-sports.ts";
import { boneRestrictions, isBoneInjury } from "./bone-return.ts";
import { type HealthIssue, hasFlag, ILLNESS_FLAGS, isUnscreened, PAIN_FLAGS, urgencyOf } from "./health.ts";
import { type Injury, strainOn } from "./injury-sites.ts";
import { isMaternity, type Maternity, maternityRestrictions } from "./maternity.ts";

export const HEALTH_RULES = {
  "red-flag": ["suspended_days"],
  screening: ["suspended_days", "recent_days"],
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
  "clinician-advice": ["days", "longest_bout_min", "run_min", "walk_min", "run_walk_min"],
  "avoided-hills": ["flat_percent"],
} as const;

/** What an absence or a health issue means for training. Its limits are on running; `restrictionsFor` gives another sport's. */
export interface Restriction extends DayRange {
  rule: string;
  /** The reason, worded to follow "a run, but …". */
  why: Message;
  severity: "limit" | "stop";
  /** 0 for no running. */
  maxTimeS?: number;
  days?: Weekday[];
  easyOnly?: boolean;
  noGrowth?: boolean;
  runWalkOnly?: boolean;
  /** With `runWalkOnly`, the longest stretch without a walk, when it is not the usual one. */
  longestBoutS?: number;
  /** No run on the day after a run. */
  alternateDays?: boolean;
  noHills?: boolean;
  /** No work faster than threshold, and no test. Strides are allowed. */
  noIntervals?: boolean;
  /** The most running in any week that it touches, without races. Read it through `weekCapIn`. */
  mostWeekM?: number;
  /** Nothing at all, in any sport. */
  allSports?: boolean;
  /** In pregnancy and after it: no race is trained for, no lifting is planned, and other sports stay easy. */
  isMaternity?: boolean;
  /** After an illness the return is gradual, however short the break. */
  isIllness?: boolean;
  /** The athlete is well, so the way back is no longer than the break. */
  isTrip?: boolean;
  crossTraining?: SportName;
  /** Races stay in the plan, since the athlete may be travelling to one. */
  sparesRaces?: boolean;
  /** Its end is a guess. */
  isOpenEnded?: boolean;
  /** Where a fall or deep water is the danger: only a trainer or a pool. */
  indoorsOnly?: boolean;
  /** Each sport that it binds, and how. Absent means running alone, unless `allSports` is set. */
  bySport?: Partial<Record<SportName, SportLimits>>;
}

type SportLimits = Pick<Restriction, "maxTimeS" | "days" | "easyOnly" | "noGrowth" | "noHills" | "indoorsOnly">;
type Binding = SportLimits & Pick<Restriction, "bySport">;

function inEach(sports: readonly SportName[], limitsOf: (sport: SportName) => SportLimits | undefined): Binding {
  const entries = sports.flatMap((sport) => {
    const limits = limitsOf(sport);
    return limits ? [[sport, limits] as const] : [];
  });
  const bySport: Restriction["bySport"] = Object.fromEntries(entries);
  return { ...bySport[DEFAULT_SPORT], bySport };
}

const KEPT_EASY = { easyOnly: true, noGrowth: true } as const;

/** `limits` bind the sports that load an injury. While they stop those, the sports near it stay easy. */
function byStrain(injury: Injury | readonly Injury[], limits: SportLimits, situation: Situation): Binding {
  const ofStrain = { loaded: limits, near: limits.maxTimeS === 0 ? KEPT_EASY : undefined, spared: undefined };
  return inEach(SPORT_NAMES, (sport) => {
    const own = ENDURANCE_SPORTS.find((name) => name === sport);
    const strains = [injury]
      .flat()
      .map((one) => (own ? strainOn(own, one, situation) : one.sports?.includes(sport) && "loaded"));
    return ofStrain[strains.includes("loaded") ? "loaded" : strains.includes("near") ? "near" : "spared"];
  });
}

/** The stand-in for running, where running is stopped and that sport is not. */
function withStandIn(binding: Binding, sport: SportName | undefined): Binding & Pick<Restriction, "crossTraining"> {
  const isPossible = sport && binding.maxTimeS === 0 && binding.bySport?.[sport]?.maxTimeS !== 0;
  return isPossible ? { ...binding, crossTraining: sport } : binding;
}

function injuryOf(issue: HealthIssue, { athlete, health }: Situation): Injury {
  const { area, sports } = issue;
  return { area, sports, crossTraining: athlete.crossTraining, isBone: isBoneInjury(issue, health) };
}

/** An edit that names no sport means the pains on record. One that began later does not change what it meant. */
function injuriesBehind({ from, to, sports, crossTraining }: Absence, situation: Situation): Injury[] {
  const during = situation.health.filter(
    (issue) => issue.kind === "pain" && issue.since <= to && (issue.resolvedOn ?? to) >= from,
  );
  const atFirst = during.filter(({ since }) => since <= from);
  const known = (atFirst.length > 0 ? atFirst : during).map((pain) => injuryOf(pain, situation));
  // A stand-in for the runs says that running is what hurts.
  const meant: SportName[] = crossTraining ? [DEFAULT_SPORT] : sportsInPlay(situation);
  const explains = ENDURANCE_SPORTS.some(
    (sport) => meant.includes(sport) && known.some((one) => strainOn(sport, one, situation) === "loaded"),
  );
  return explains && !sports ? known : [{ sports }];
}

function ofAbsence(absence: Absence, situation: Situation): Restriction {
  const { athlete, rules } = situation;
  const { kind, from, to, days, maxTimeS, easyOnly, sports } = absence;
  const base = {
    from,
    to,
    rule: "calendar",
    severity: "limit",
    why: message("why.absent", { kind, from, to }),
  } as const;
  if (kind === "ill") return { ...base, maxTimeS: 0, allSports: true, isIllness: true };
  const mayRun = allowsRunning(absence);
  if (kind === "away") {
    const trip = { ...base, sparesRaces: true, isTrip: true };
    if (!mayRun && !sports?.length) return { ...trip, maxTimeS: 0, allSports: true };
    const beltS = absence.treadmillOnly ? rules.numbers(TRIP_RULES).trip.treadmill_min * 60 : undefined;
    const limitsOf = (sport: SportName): SportLimits =>
      (sports ?? [DEFAULT_SPORT]).includes(sport)
        ? { days, maxTimeS: maxTimeS ?? (sport === DEFAULT_SPORT ? beltS : undefined), easyOnly }
        : { maxTimeS: 0 };
    return { ...trip, ...inEach(ENDURANCE_SPORTS, limitsOf) };
  }
  const crossTraining = absence.crossTraining ?? athlete.crossTraining;
  const injury = injuriesBehind(absence, situation).map((one) => ({ ...one, crossTraining }));
  if (mayRun) return { ...base, ...byStrain(injury, { days, maxTimeS, easyOnly: true }, situation) };
  return { ...base, ...withStandIn(byStrain(injury, { maxTimeS: 0 }, situation), crossTraining) };
}

/** Other sports stay as easy and as short as running, and in pregnancy off the road and out of open water. */
function ofMaternity(issue: Maternity, situation: Situation): Restriction[] {
  return maternityRestrictions(issue, situation).map((limit) => {
    const { easyOnly, maxTimeS, noGrowth, noHills } = limit;
    const limitsOf = (sport: SportName): SportLimits =>
      sport === DEFAULT_SPORT
        ? { easyOnly, maxTimeS, noGrowth, noHills }
        : { easyOnly, maxTimeS, noGrowth, indoorsOnly: issue.kind === "pregnancy" };
    return easyOnly ? { ...limit, ...inEach(SPORT_NAMES, limitsOf) } : limit;
  });
}

export function painStopsRunning(issue: HealthIssue, { rules }: Pick<Situation, "rules">): boolean {
  const { stop_from_level, easy_from_level } = rules.numbers(HEALTH_RULES).pain;
  const { kind, level, nextMorningLevel = 0 } = issue;
  const isWorseNextMorning = level !== undefined && nextMorningLevel > level && nextMorningLevel >= easy_from_level;
  return (
    hasFlag(issue, PAIN_FLAGS) || (kind === "pain" && (worstLevel(issue) >= stop_from_level || isWorseNextMorning))
  );
}

function worstLevel({ level = 0, nextMorningLevel = 0 }: HealthIssue): number {
  return Math.max(level, nextMorningLevel);
}

/** Pain of unknown level is not assumed to be mild. */
export function painKeepsEasy(issue: HealthIssue, { rules }: Pick<Situation, "rules">): boolean {
  const { easy_from_level } = rules.numbers(HEALTH_RULES).pain;
  return issue.kind === "pain" && (issue.level === undefined || worstLevel(issue) >= easy_from_level);
}

/**
 * An open issue has no known end, so it restricts some days ahead. The window is extended only when half has passed, or
 * every morning would need another plan repair.
 */
export function restrictionsOfIssue(issue: HealthIssue, situation: Situation): Restriction[] {
  if (isMaternity(issue)) return ofMaternity(issue, situation);
  const { today, athlete } = situation;
  const rules = situation.rules.numbers(HEALTH_RULES);
  const { since, easedOn, resolvedOn, clinician } = issue;
  const span = (openDays: number, clearDays = 0): DayRange & Pick<Restriction, "isOpenEnded"> => {
    if (resolvedOn) return { from: since, to: addDays(resolvedOn, clearDays - 1) };
    const sinceRenewal = Math.max(0, daysBetween(issue.updatedOn, today)) % Math.max(1, Math.ceil(openDays / 2));
    return { from: since, to: addDays(today, openDays - 1 - sinceRenewal), isOpenEnded: true };
  };
  const found: Restriction[] = [];

  if (isUnscreened(issue)) {
    // Starts today and vanishes once answered, so that an answer of "none" leaves no training break on record.
    const why = message("why.unscreened", { id: issue.id });
    const days = { ...span(rules.screening.suspended_days), from: today };
    found.push({ ...days, rule: "screening", severity: "stop", why, maxTimeS: 0, allSports: true });
  }
  const urgency = urgencyOf(issue, situation.health);
  if (urgency) {
    const why = message("why.redFlag", { id: issue.id });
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
    const why = resolvedOn ? message("why.justRecovered", { id: issue.id }) : message("why.illness", { id: issue.id });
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
      why: message("why.cold", { id: issue.id }),
      ...inEach(SPORT_NAMES, () => ({ maxTimeS: most_min * 60, easyOnly: true })),
    });
  }

  const pain = { rule: "pain", severity: "limit", why: message("why.pain", { id: issue.id }) } as const;
  const stopsRunning = painStopsRunning(issue, situation);
  const injury = injuryOf(issue, situation);
  const stopped = (): Binding => byStrain(injury, { maxTimeS: 0 }, situation);
  if (stopsRunning)
    found.push({ ...span(rules.pain.rest_days), ...pain, ...withStandIn(stopped(), athlete.crossTraining) });
  else if (easedOn)
    found.push({ from: since, to: addDays(earlier(easedOn, resolvedOn ?? easedOn), -1), ...pain, ...stopped() });
  if (stopsRunning || painKeepsEasy(issue, situation)) {
    found.push({
      ...span(rules.pain.easy_days),
      ...pain,
      ...byStrain(injury, { ...KEPT_EASY, noHills: true }, situation),
    });
  }
  if (clinician) {
    const open = span(rules["clinician-advice"].days);
    const days = { from: issue.updatedOn, to: resolvedOn ? open.to : (clinician.until ?? open.to) };
    const { running, maxTimeS, alternateDays, noHills } = clinician;
    const limits =
      running === "none"
        ? { maxTimeS: 0 }
        : { maxTimeS, easyOnly: true, runWalkOnly: running === "run_walk", alternateDays, noHills };
    const shared = running === "none" ? { maxTimeS: 0 } : { maxTimeS, easyOnly: true, noHills };
    // Their word on running holds wherever the injury is. With no injury, the cause may be the heart, so it holds for every sport.
    const { bySport } =
      issue.kind === "pain" ? byStrain(injury, shared, situation) : inEach(ENDURANCE_SPORTS, () => shared);
    found.push({
      ...days,
      ...limits,
      bySport: { ...bySport, [DEFAULT_SPORT]: shared },
      rule: "clinician-advice",
      severity: "limit",
      why: message("why.clinician", { id: issue.id }),
    });
  }
  return found.filter(({ from, to }) => from <= to);
}

/** Includes past restrictions, since the gradual return from them may still be under way. */
export function restrictionsOf(absences: readonly Absence[] | undefined, situation: Situation): Restriction[] {
  return [
    ...situation.health.flatMap((issue) => restrictionsOfIssue(issue, situation)),
    ...boneRestrictions(situation),
    ...(absences ?? []).map((absence) => ofAbsence(absence, situation)),
  ];
}

/** Those that bind a sport, each with that sport's limits in place of running's. */
export function restrictionsFor(sport: SportName, restrictions: readonly Restriction[]): Restriction[] {
  return restrictions.flatMap((restriction) => {
    const { bySport, allSports } = restriction;
    if (allSports) return restriction;
    if (sport === DEFAULT_SPORT) return !bySport || bySport[sport] ? restriction : [];
    const { from, to, rule, why, severity, isMaternity, isIllness, isTrip, sparesRaces, isOpenEnded } = restriction;
    const cause = { from, to, rule, why, severity, isMaternity, isIllness, isTrip, sparesRaces, isOpenEnded };
    const limits = bySport?.[sport];
    return limits ? { ...cause, ...limits, bySport: { [sport]: limits } } : [];
  });
}

/** The athlete's sports that an absence rules out. */
export function stoppedBy(absence: Absence, situation: Situation): SportName[] {
  const own = [ofAbsence(absence, situation)];
  return sportsInPlay(situation).filter((sport) => restrictionsFor(sport, own).some(({ maxTimeS }) => maxTimeS === 0));
}

export function restrictionsOn(day: Day, restrictions: readonly Restriction[]): Restriction[] {
  return restrictions.filter((restriction) => isWithin(day, restriction));
}

/** The restriction with the lowest `mostWeekM` among those that touch a week. */
export function weekCapIn(
  week: DayRange,
  restrictions: readonly Restriction[],
): (Restriction & { mostWeekM: number }) | undefined {
  const caps = restrictions.flatMap(({ mostWeekM, ...rest }) =>
    mostWeekM !== undefined && rest.from <= week.to && rest.to >= week.from ? { ...rest, mostWeekM } : [],
  );
  return maxBy(caps, ({ mostWeekM }) => -mostWeekM);
}

/** The running time that one restriction leaves on a day. */
export function allowedS(day: Day, { days, maxTimeS = Infinity }: Restriction): number {
  return days && !days.includes(weekdayOf(day)) ? 0 : maxTimeS;
}
