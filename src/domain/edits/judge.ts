import type { SportName } from "../activity.ts";
import { byDate } from "../calendar.ts";
import { addedFindings, type Finding, type KnownFinding, knownFindings, severityRank } from "../finding.ts";
import { formatDay } from "../format.ts";
import type { Mender } from "../mend.ts";
import { maxBy } from "../numbers.ts";
import type { Plan } from "../plan.ts";
import { isPast } from "../plan-history.ts";
import { restrictionsOf, restrictionsOn } from "../restriction.ts";
import type { Sport, WorkoutCapability } from "../sport.ts";
import type { Judge } from "./change.ts";
import { timedWorkouts } from "./timed-workouts.ts";

export function workoutsIn(sport: SportName, sports: readonly Sport[]): WorkoutCapability {
  return sports.find(({ name }) => name === sport)?.workouts ?? timedWorkouts(sport);
}

/** A sport with no checker of its own still stops for whatever stops all training. */
function checkOtherSports(plan: Plan, { sports, situation }: Judge): Finding[] {
  const unchecked = plan.workouts.filter(
    (workout) => !sports.some(({ name, check }) => check && name === workout.sport) && !isPast(workout, situation),
  );
  if (unchecked.length === 0) return [];
  const bans = restrictionsOf(plan.absences, situation).filter(({ allSports }) => allSports);
  return unchecked.flatMap(({ id, date, sport }): Finding[] => {
    const ban = maxBy(restrictionsOn(date, bans), severityRank);
    if (!ban) return [];
    return [
      {
        rule: ban.rule,
        severity: ban.severity,
        date,
        subject: id,
        excess: 1,
        message: `${formatDay(date)} (${id}): ${sport}, but ${ban.why}.`,
        repair: "Drop it, and do not make it up.",
        remedies: [{ op: "skip", id }],
      },
    ];
  });
}

/** Every sport's verdict on a plan, from today on. An archived plan asks for nothing more, so it has none. */
export function judgePlan(plan: Plan, judge: Judge): Finding[] {
  if (plan.archived) return [];
  const bySport = judge.sports.flatMap((sport) => sport.check?.(plan, judge.situation) ?? []);
  return [...bySport, ...checkOtherSports(plan, judge)].toSorted(byDate);
}

/** What cannot be held against a change to the current plan. */
export function alreadyKnown(judge: Judge): KnownFinding[] {
  const { plan } = judge.situation;
  return plan ? knownFindings(judgePlan(plan, judge), plan.accepted) : [];
}

/** Mends whatever is new or worse than the `tolerated` findings. */
export function menderFor(judge: Judge, tolerated: readonly KnownFinding[] = []): Mender {
  return {
    situation: judge.situation,
    workoutsOf: ({ sport }) => workoutsIn(sport, judge.sports),
    findings: (plan) => addedFindings(tolerated, judgePlan(plan, judge)),
  };
}
