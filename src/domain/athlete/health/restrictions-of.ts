import { message } from "../../../text/message.ts";
import type { SportName } from "../../activity/activity.ts";
import { type Absence, allowsRunning, TRIP_RULES } from "../../plan/plan.ts";
import type { Situation } from "../../situation.ts";
import { DEFAULT_SPORT, ENDURANCE_SPORTS, sportsInPlay } from "../trained-sports.ts";
import { byStrain, inEach, injuryOf, withStandIn } from "./binding.ts";
import { boneRestrictions } from "./bone-return.ts";
import { type Injury, strainOn } from "./injury-sites.ts";
import { restrictionsOfIssue } from "./issue-restrictions.ts";
import { type Restriction, restrictionsFor, type SportLimits } from "./restriction.ts";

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

/** Includes past restrictions, since the gradual return from them may still be under way. */
export function restrictionsOf(absences: readonly Absence[] | undefined, situation: Situation): Restriction[] {
  return [
    ...situation.health.flatMap((issue) => restrictionsOfIssue(issue, situation)),
    ...boneRestrictions(situation),
    ...(absences ?? []).map((absence) => ofAbsence(absence, situation)),
  ];
}

/** The athlete's sports that an absence rules out. */
export function stoppedBy(absence: Absence, situation: Situation): SportName[] {
  const own = [ofAbsence(absence, situation)];
  return sportsInPlay(situation).filter((sport) => restrictionsFor(sport, own).some(({ maxTimeS }) => maxTimeS === 0));
}
