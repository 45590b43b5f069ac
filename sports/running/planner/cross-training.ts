import { type Day, eachDay, weekdayOf, weekFrom } from "../../../src/domain/calendar.ts";
import { crossTrainingSession, restrictionsOn } from "../../../src/domain/restriction.ts";
import { calendarS } from "../availability.ts";
import { minutes } from "../workouts/kit.ts";
import type { Layout } from "./layout.ts";
import type { Planner } from "./planner.ts";

const CROSS_TRAINING_MIN = { usual: 45, long: 75 };

/** While running is barred by an injury, its days go to the sport that the athlete can do. */
export function addCrossTraining(weekStart: Day, layout: Layout, planner: Planner): void {
  for (const day of eachDay(weekFrom(weekStart)).filter(
    (date) => date >= planner.start && layout.has(weekdayOf(date)),
  )) {
    const today = restrictionsOn(day, planner.restrictions);
    const sport = today.some(({ allSports }) => allSports)
      ? undefined
      : today.find(({ crossTraining }) => crossTraining)?.crossTraining;
    const wantedS = minutes(layout.get(weekdayOf(day)) === "long" ? CROSS_TRAINING_MIN.long : CROSS_TRAINING_MIN.usual);
    if (sport)
      planner.place(
        day,
        crossTrainingSession(sport, Math.min(wantedS, calendarS(day, planner.situation.athlete, planner.restrictions))),
        "normal",
      );
  }
}
