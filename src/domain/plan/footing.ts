import { weekStartOf } from "../athlete/athlete.ts";
import { addDays, type Day, type DayRange, eachWeekStart, earlier, isWithin, later } from "../measures/calendar.ts";
import { highest, sum } from "../measures/numbers.ts";
import type { Situation } from "../situation.ts";
import type { Workout } from "../workout/workout.ts";
import type { Judge } from "./edits/change.ts";
import { type Matching, matchingOf } from "./matching/matching.ts";
import { type Footing, isTaperWeek, type Plan } from "./plan.ts";
import { fingerprint, REPLANNING_RULES } from "./plan-history.ts";
import { CYCLE_DAYS } from "./season-rules.ts";

// A plan is rebuilt only on news, so that one that is being followed stays still.

/** What the record says of the time before the first day that is planned. A late import or a correction changes it. */
export function footingOn(on: Day, { absences = [], fitness }: Plan, situation: Situation): Footing {
  const { activities, health, gapAnswers } = situation;
  const month = { from: addDays(on, -CYCLE_DAYS), to: addDays(on, -1) };
  return {
    on,
    trainedS: sum(activities, ({ date, durationS }) => (isWithin(date, month) ? durationS : 0)),
    setbacks:
      health.filter(({ resolvedOn }) => resolvedOn !== undefined && resolvedOn >= month.from).length +
      absences.filter(({ kind }) => kind !== "away").length +
      gapAnswers.length,
    testedOn: Object.values(fitness)
      .flatMap(({ evidence }) => evidence?.date ?? [])
      .toSorted()
      .at(-1),
  };
}

function wasAsWritten(
  days: DayRange,
  due: readonly Workout[],
  matching: Matching,
  { sports, situation }: Judge,
): boolean {
  const { near_share } = situation.rules.numbers(REPLANNING_RULES).replanning;
  const planned = due.filter(({ date }) => isWithin(date, days));
  const isKept = (workout: Workout): boolean => {
    if (workout.priority !== "key") return true;
    const outcome = matching.outcomeOf(workout);
    const { planning } = sports.find(({ name }) => name === workout.sport) ?? {};
    const holdsBack = planning?.role === "endurance" && planning.holdsBack?.(outcome, situation);
    return (outcome.state === "done" || outcome.state === "reported") && !outcome.daysLate && !holdsBack;
  };
  const done = [
    ...situation.activities.filter(({ date, sport }) => isWithin(date, days) && due.some((one) => one.sport === sport)),
    ...planned.filter((workout) => matching.outcomeOf(workout).state === "reported"),
  ];
  // By distance where it is known, since a slow runner's extra minutes are not extra work.
  const measure = [...done, ...planned].every(({ distanceM, sport }) => distanceM && sport === planned[0]?.sport)
    ? "distanceM"
    : "durationS";
  return (
    planned.every(isKept) &&
    [sum, highest].every((total) => {
      const [doneSize, plannedSize] = [
        total(done, (one) => one[measure] ?? 0),
        total(planned, (one) => one[measure] ?? 0),
      ];
      return Math.abs(doneSize - plannedSize) <= near_share * plannedSize;
    })
  );
}

/** True when training has departed from the plan since it was last built, or the record that it was built on has changed. */
export function hasNews(plan: Plan, judge: Judge): boolean {
  const { situation } = judge;
  const { today, athlete, rules, activities } = situation;
  const { footing } = plan;
  if (footing && fingerprint(footing) !== fingerprint(footingOn(footing.on, plan, situation))) return true;
  const { level_weeks } = rules.numbers(REPLANNING_RULES).replanning;
  const endurance = plan.workouts.filter(({ lifts, kind }) => !lifts && kind !== "cross-training");
  const from = later(footing?.on ?? plan.startDate, addDays(today, -7 * level_weeks));
  const hasTrained = activities.some(
    ({ date, sport }) => date === today && endurance.some((one) => one.sport === sport),
  );
  const to = hasTrained ? today : addDays(today, -1);
  if (from > to) return false;
  const matching = matchingOf({ ...situation, plan });
  return !eachWeekStart({ from, to }, weekStartOf(athlete)).every(
    (start) =>
      isTaperWeek(start, plan) ||
      wasAsWritten({ from: later(start, from), to: earlier(addDays(start, 6), to) }, endurance, matching, judge),
  );
}
