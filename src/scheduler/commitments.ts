import type { Day } from "../domain/measures/calendar.ts";
import { weekdayOf } from "../domain/measures/calendar.ts";
import { CLUB_TEMPLATE, isAbsentOn } from "../domain/plan/commitments.ts";
import { committedTo } from "../domain/plan/edits/timed-workouts.ts";
import { isPast } from "../domain/plan/plan-history.ts";
import type { Workout } from "../domain/workout/workout.ts";
import type { Calendar } from "./season.ts";

/** The week's fixed commitments in sports that no planner fills. They are placed before anything else. */
export function commitmentsIn(
  days: readonly Day[],
  { situation, request, start, end, restrictions }: Calendar,
): Workout[] {
  const { clubWorkouts = [] } = situation.athlete;
  return days
    .filter((date) => date >= start && date <= end && !isAbsentOn(date, restrictions))
    .flatMap((date) =>
      clubWorkouts.flatMap((club): Workout[] => {
        const { day, name, sport } = club;
        if (day !== weekdayOf(date) || sport === undefined || isPast({ date, sport }, situation)) return [];
        const prescription = committedTo(sport, club, situation);
        return [{ ...prescription, template: CLUB_TEMPLATE, id: request.nextId(), date, name, priority: "normal" }];
      }),
    );
}
