// What health, absences and the athlete's week forbid, in the sports that have no planner to check it for them.

import { message } from "../../../text/message.ts";
import { isPedalled } from "../../activity/recording/ride-measures.ts";
import { standingS } from "../../athlete/availability.ts";
import { fitnessIn } from "../../athlete/fitness.ts";
import { standInFor } from "../../athlete/health/cross-training.ts";
import { allowedS, type Restriction, restrictionsFor, restrictionsOn } from "../../athlete/health/restriction.ts";
import { restrictionsOf } from "../../athlete/health/restrictions-of.ts";
import { HEALTH_RULES } from "../../athlete/health/rules.ts";
import { isByTime, sportsInPlay } from "../../athlete/trained-sports.ts";
import { addDays, weekdayOf } from "../../measures/calendar.ts";
import { highest, maxBy } from "../../measures/numbers.ts";
import type { Situation } from "../../situation.ts";
import type { Workout } from "../../workout/workout.ts";
import { CLUB_TEMPLATE } from "../commitments.ts";
import type { Judge } from "../edits/change.ts";
import { type Finding, onWorkout, severityRank } from "../finding.ts";
import type { Plan } from "../plan.ts";
import { isPast } from "../plan-history.ts";

type Answer = Pick<Finding, "repair" | "remedies"> & Partial<Pick<Finding, "severity">>;

const MONTH_DAYS = 30;

/** The longest in the month before it began. Cross-training is sized to the run that it replaces. */
function grownCapS({ noGrowth, from }: Restriction, { sport, kind }: Workout, { activities }: Situation): number {
  if (!noGrowth || kind === "cross-training") return Infinity;
  const before = activities.filter(({ date }) => date < from && date >= addDays(from, -MONTH_DAYS));
  return highest(before, (one) => (one.sport === sport ? one.durationS : 0)) || Infinity;
}

function againstRace(restriction: Restriction, { id, date }: Workout, situation: Situation): Answer | undefined {
  const { sparesRaces, isOpenEnded, severity } = restriction;
  if (sparesRaces) return undefined;
  const decidedOn = addDays(date, -situation.rules.numbers(HEALTH_RULES).pain.race_decided_days);
  if (isOpenEnded && severity === "limit" && situation.today < decidedOn)
    return { severity: "note", repair: message("repair.decideOn", { day: { day: decidedOn } }) };
  return { repair: message("repair.dropForGood"), remedies: [{ op: "skip", id }] };
}

/** What a restriction makes of a workout: none at all, or only a short and easy one. */
function against(
  restriction: Restriction,
  workout: Workout,
  plan: Plan,
  { sports, situation }: Judge,
): Answer | undefined {
  const { id, date, sport, quality, durationS, setting } = workout;
  if (workout.raceId) return againstRace(restriction, workout, situation);
  const mostS = Math.min(allowedS(date, restriction), grownCapS(restriction, workout, situation));
  if (mostS === 0) return { repair: message("repair.dropForGood"), remedies: [{ op: "skip", id }] };
  if (restriction.indoorsOnly && setting === "open-water") {
    const prescription = standInFor(sport, { date, durationS, role: "easy" }, []);
    return { repair: message("repair.inPool"), remedies: [{ op: "replace", id, prescription }] };
  }
  if (quality && restriction.easyOnly) return { repair: message("repair.ease"), remedies: [{ op: "ease", id }] };
  if (durationS > mostS) {
    const repair = message("repair.shortenTo", { most: { durationS: mostS } });
    return { repair, remedies: [{ op: "shorten", id, durationS: mostS }] };
  }
  if (!restriction.indoorsOnly || !isPedalled(sport) || setting === "indoor") return undefined;
  const { workouts } = sports.find(({ name }) => name === sport) ?? {};
  const prescription = workouts?.forTreadmill?.(workout, fitnessIn(plan, sport), situation);
  return prescription && { repair: message("repair.onTrainer"), remedies: [{ op: "replace", id, prescription }] };
}

/** A runner's days are those for running, and a commitment makes its own day. */
function isOffItsDay(
  { date, sport, template, raceId }: Workout,
  binding: readonly Restriction[],
  situation: Situation,
): boolean {
  const { athlete } = situation;
  if (!isByTime(sport) || raceId || template === CLUB_TEMPLATE || binding.some(({ days }) => days)) return false;
  if (standingS(date, athlete, sport) > 0) return false;
  const isListed = athlete.availability?.some(({ day }) => day === weekdayOf(date));
  return isListed || sportsInPlay(situation).some((name) => name === sport);
}

export function checkRestrictions(plan: Plan, { sports, situation }: Judge): Finding[] {
  const checked = sports.flatMap(({ name, check, planning }) => (check && planning ? name : []));
  const unchecked = plan.workouts.filter((workout) => !checked.includes(workout.sport) && !isPast(workout, situation));
  if (unchecked.length === 0) return [];
  const restrictions = restrictionsOf(plan.absences, situation);

  return unchecked.flatMap((workout): Finding[] => {
    const { id, date, sport } = workout;
    const about = { date, subject: id, excess: 1 };
    const binding = restrictionsFor(sport, restrictionsOn(date, restrictions));
    const found = binding.flatMap((restriction): Finding[] => {
      const { rule, severity, why } = restriction;
      const answer = against(restriction, workout, plan, { sports, situation });
      const said = onWorkout(workout, message("finding.sportBarred", { sport: { sport }, why }));
      return answer ? [{ rule, severity, ...about, message: said, ...answer }] : [];
    });
    if (isOffItsDay(workout, binding, situation)) {
      found.push({
        rule: "calendar",
        severity: "limit",
        ...about,
        message: onWorkout(workout, message("finding.sportOffDay", { sport: { sport } })),
        repair: message("repair.moveOrDrop"),
        remedies: [{ op: "skip", id }],
      });
    }
    const strictest = maxBy(found, (one) => severityRank(one) + (one.remedies?.[0]?.op === "skip" ? 0.5 : 0));
    return strictest ? [strictest] : [];
  });
}
