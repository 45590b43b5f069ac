import { addDays, type Day, daysBetween, isWithin } from "../../../src/domain/calendar.ts";
import { formatDay } from "../../../src/domain/format.ts";
import { range } from "../../../src/domain/numbers.ts";
import type { Direction, Phase, PlanWeek } from "../../../src/domain/plan.ts";
import type { Workout } from "../../../src/domain/workout.ts";
import { CYCLE_DAYS } from "./blocks.ts";
import type { Planner } from "./planner.ts";

type Aims = Omit<Direction, "from">;

const EASY_MEASURE = "pace and heart rate, or how you feel, on the same easy route each week";
const FRESHNESS: Aims = {
  improve: "freshness",
  maintain: "race rhythm",
  measure: "easy runs that feel easier as the race nears",
};

const AIMS: Record<Phase, Aims> = {
  "run-walk": {
    improve: "minutes of running",
    maintain: "pain-free legs",
    measure: "each outing finished at talking effort, with no pain next morning",
  },
  return: {
    improve: "tolerance for running",
    maintain: "pain-free legs",
    measure: "no pain during a run or the next morning",
  },
  break: { improve: "healing and rest", maintain: "patience", measure: "everyday life free of symptoms" },
  base: { improve: "aerobic endurance", maintain: "leg speed", measure: EASY_MEASURE },
  build: {
    improve: "threshold",
    maintain: "endurance",
    measure: "more minutes at threshold, with the last repetition as even as the first",
  },
  peak: {
    improve: "endurance at race pace",
    maintain: "threshold",
    measure: "race-pace work finished on pace, with something in hand",
  },
  taper: FRESHNESS,
  race: FRESHNESS,
  recovery: { improve: "recovery", maintain: "the habit of running", measure: "legs and sleep back to normal" },
};

/** One direction for each 28 days. A test or race inside them is the measurement. */
export function directionsOf(weeks: readonly PlanWeek[], workouts: readonly Workout[], planner: Planner): Direction[] {
  const count = Math.max(1, Math.round((daysBetween(planner.start, planner.end) + 1) / CYCLE_DAYS));
  return range(count).map((cycle) => {
    const from: Day = addDays(planner.start, cycle * CYCLE_DAYS);
    const to = cycle === count - 1 ? planner.end : addDays(from, CYCLE_DAYS - 1);
    const phase = weeks.findLast(({ start }) => start <= addDays(from, 10))?.phase ?? "base";
    const isSpeedCycle = planner.races.length === 0 && planner.focus === "speed" && phase === "build";
    const aims = isSpeedCycle ? { ...AIMS.build, improve: "speed" } : AIMS[phase];
    const test = workouts.find(
      ({ kind, date }) => (kind === "test" || kind === "race") && isWithin(date, { from, to }),
    );
    return { from, ...aims, measure: test ? `${test.name ?? "the 5K test"} on ${formatDay(test.date)}` : aims.measure };
  });
}
