import type { Goal } from "../../domain/athlete/goal.ts";
import { daysBetween } from "../../domain/measures/calendar.ts";
import { KM_M, MARATHON_M } from "../../domain/measures/units.ts";
import type { Situation } from "../../domain/situation.ts";
import { formatClock, formatDay, formatWeeks } from "../../text/format.ts";
import { goalDistance, legsText } from "../../text/race-text.ts";

/** A trail race or an ultra is run by effort. The margin is for a marathon written as 26.3mi. */
function hasOnePace({ event, distanceM = 0 }: Goal): boolean {
  return event === undefined && distanceM <= MARATHON_M * 1.01;
}

export function goalRow(goal: Goal, { today, format }: Situation): object {
  const { id, name, distanceM, targetTimeS } = goal;
  return {
    id,
    name,
    ...(goal.date !== undefined && {
      date: formatDay(goal.date),
      time_to_go: goal.date < today ? undefined : formatWeeks(daysBetween(today, goal.date)),
      priority: goal.priority,
    }),
    distance: distanceM && goalDistance({ ...goal, distanceM }, format),
    event: goal.event,
    legs: goal.size && goal.legs && legsText(goal.legs, format),
    climb: goal.ascentM && format.height(goal.ascentM),
    target_time: targetTimeS && formatClock(targetTimeS),
    target_pace: hasOnePace(goal)
      ? targetTimeS && distanceM && format.pace((targetTimeS * KM_M) / distanceM)
      : undefined,
  };
}
