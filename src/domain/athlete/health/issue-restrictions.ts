import { message } from "../../../text/message.ts";
import { SPORT_NAMES, type SportName } from "../../activity/activity.ts";
import { addDays, type Day, type DayRange, daysBetween, earlier, weekFrom } from "../../measures/calendar.ts";
import { MINUTE_S } from "../../measures/units.ts";
import type { Situation } from "../../situation.ts";
import { DEFAULT_SPORT, ENDURANCE_SPORTS } from "../trained-sports.ts";
import { type Binding, byStrain, inEach, injuryOf, KEPT_EASY, withStandIn } from "./binding.ts";
import { type HealthIssue, hasFlag, ILLNESS_FLAGS, isUnscreened, PAIN_FLAGS, urgencyOf } from "./health.ts";
import { isMaternity, type Maternity, maternityRestrictions } from "./maternity.ts";
import type { Restriction, SportLimits } from "./restriction.ts";
import { HEALTH_RULES } from "./rules.ts";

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
function spanOf(
  issue: HealthIssue,
  today: Day,
  openDays: number,
  clearDays = 0,
): DayRange & Pick<Restriction, "isOpenEnded"> {
  const { since, resolvedOn } = issue;
  if (resolvedOn) return { from: since, to: addDays(resolvedOn, clearDays - 1) };
  const sinceRenewal = Math.max(0, daysBetween(issue.updatedOn, today)) % Math.max(1, Math.ceil(openDays / 2));
  return { from: since, to: addDays(today, openDays - 1 - sinceRenewal), isOpenEnded: true };
}

/** What binds every sport alike: open questions, red flags and illness. */
function ofSigns(issue: HealthIssue, situation: Situation): Restriction[] {
  const { today } = situation;
  const { resolvedOn } = issue;
  const rules = situation.rules.numbers(HEALTH_RULES);
  const found: Restriction[] = [];
  if (isUnscreened(issue)) {
    // Starts today and vanishes once answered, so that an answer of "none" leaves no training break on record.
    const why = message("why.unscreened", { id: issue.id });
    const days = { ...spanOf(issue, today, rules.screening.suspended_days), from: today };
    found.push({ ...days, rule: "screening", severity: "stop", why, maxTimeS: 0, allSports: true });
  }
  const urgency = urgencyOf(issue, situation.health);
  if (urgency) {
    const why = message("why.redFlag", { id: issue.id });
    found.push({
      ...spanOf(issue, today, rules["red-flag"].suspended_days),
      rule: "red-flag",
      severity: "stop",
      why,
      maxTimeS: 0,
      allSports: true,
    });
  }
  if (hasFlag(issue, ILLNESS_FLAGS)) {
    const why = resolvedOn ? message("why.justRecovered", { id: issue.id }) : message("why.illness", { id: issue.id });
    const days = spanOf(issue, today, rules.fever.suspended_days, rules.fever.clear_days);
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
      ...spanOf(issue, today, days),
      rule: "head-cold",
      severity: "limit",
      why: message("why.cold", { id: issue.id }),
      ...inEach(SPORT_NAMES, () => ({ maxTimeS: most_min * 60, easyOnly: true })),
    });
  }
  return found;
}

function ofPain(issue: HealthIssue, situation: Situation): Restriction[] {
  const { today, athlete } = situation;
  const { since, easedOn, resolvedOn } = issue;
  const rules = situation.rules.numbers(HEALTH_RULES);
  const found: Restriction[] = [];
  const pain = { rule: "pain", severity: "limit", why: message("why.pain", { id: issue.id }) } as const;
  const stopsRunning = painStopsRunning(issue, situation);
  const injury = injuryOf(issue, situation);
  const stopped = (): Binding => byStrain(injury, { maxTimeS: 0 }, situation);
  if (stopsRunning) {
    const rest = spanOf(issue, today, rules.pain.rest_days);
    found.push({ ...rest, ...pain, ...withStandIn(stopped(), athlete.crossTraining) });
    // The rest may be too short to count as a break, and the plan must not resume with a long run.
    const short = byStrain(injury, { maxTimeS: rules.pain.first_back_min * MINUTE_S }, situation);
    if (rest.isOpenEnded) found.push({ ...weekFrom(addDays(rest.to, 1)), ...pain, ...short, isOpenEnded: true });
  } else if (easedOn)
    found.push({ from: since, to: addDays(earlier(easedOn, resolvedOn ?? easedOn), -1), ...pain, ...stopped() });
  if (stopsRunning || painKeepsEasy(issue, situation)) {
    found.push({
      ...spanOf(issue, today, rules.pain.easy_days),
      ...pain,
      ...byStrain(injury, { ...KEPT_EASY, noHills: true }, situation),
    });
  }
  return found;
}

function ofClinician(issue: HealthIssue, situation: Situation): Restriction[] {
  const { today } = situation;
  const { resolvedOn, clinician } = issue;
  if (!clinician) return [];
  const rules = situation.rules.numbers(HEALTH_RULES);
  const open = spanOf(issue, today, rules["clinician-advice"].days);
  const days = { from: issue.updatedOn, to: resolvedOn ? open.to : (clinician.until ?? open.to) };
  const { running, maxTimeS, alternateDays, noHills } = clinician;
  const limits =
    running === "none"
      ? { maxTimeS: 0 }
      : { maxTimeS, easyOnly: true, runWalkOnly: running === "run_walk", alternateDays, noHills };
  const shared = running === "none" ? { maxTimeS: 0 } : { maxTimeS, easyOnly: true, noHills };
  // Their word on running holds wherever the injury is. With no injury, the cause may be the heart, so it holds for every sport.
  const { bySport } =
    issue.kind === "pain"
      ? byStrain(injuryOf(issue, situation), shared, situation)
      : inEach(ENDURANCE_SPORTS, () => shared);
  return [
    {
      ...days,
      ...limits,
      bySport: { ...bySport, [DEFAULT_SPORT]: shared },
      rule: "clinician-advice",
      severity: "limit",
      why: message("why.clinician", { id: issue.id }),
    },
  ];
}

export function restrictionsOfIssue(issue: HealthIssue, situation: Situation): Restriction[] {
  if (isMaternity(issue)) return ofMaternity(issue, situation);
  const found = [ofSigns, ofPain, ofClinician].flatMap((of) => of(issue, situation));
  return found.filter(({ from, to }) => from <= to);
}
