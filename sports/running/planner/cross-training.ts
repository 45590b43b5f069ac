import { availableS } from "../../../src/domain/athlete/availability.ts";
import { standInFor } from "../../../src/domain/athlete/health/cross-training.ts";
import { restrictionsOn } from "../../../src/domain/athlete/health/restriction.ts";
import type { DaySlot } from "../../../src/domain/ports/schedule.ts";
import { minutes } from "../workouts/settings.ts";
import type { Planner } from "./planner.ts";

const CROSS_TRAINING_MIN = { usual: 45, long: 75 };

/** While running is barred by an injury, its days go to the sport that the athlete can do. */
export function addCrossTraining(slots: readonly DaySlot[], planner: Planner): void {
  const { restrictions, situation } = planner;
  for (const { date, role, limits } of slots.filter(({ date }) => date >= planner.start)) {
    const sport = restrictionsOn(date, restrictions).find(({ crossTraining }) => crossTraining)?.crossTraining;
    if (!sport) continue;
    const wantedS = minutes(role === "long" ? CROSS_TRAINING_MIN.long : CROSS_TRAINING_MIN.usual);
    const durationS = Math.min(wantedS, availableS(date, situation.athlete, restrictions, sport));
    const kept = role === "quality" && !limits.allowsQuality ? "easy" : role;
    if (durationS > 0) planner.place(date, standInFor(sport, { date, durationS, role: kept }, restrictions), "normal");
  }
}
