import { addDays, type Day, daysBetween, isWithin, weekFrom } from "../../../src/domain/calendar.ts";
import type { Race } from "../../../src/domain/goal.ts";
import { range } from "../../../src/domain/numbers.ts";
import type { PlanWeek } from "../../../src/domain/plan.ts";
import { isHalfOrLonger } from "../allowances.ts";
import { taperDays } from "../race-calendar.ts";
import type { Planner } from "./planner.ts";
import type { Routine } from "./routine.ts";

/** A week's place in the build-up to one race. */
export interface OutlineWeek extends PlanWeek {
  /** A week of full training, in which volume may rise. */
  isLoading: boolean;
  /** Weeks of full training from this one to the taper, this one included if it is one. */
  loadingLeft: number;
  loadingTotal: number;
}

const MOST_PEAK_WEEKS = 6;
const MOST_BUILD_WEEKS = 8;
const LEAST_PHASE_WEEKS = 3;

/** About 35% base, 35% build and 30% peak. The base gives way when time is short, and takes the surplus when it is long. */
function phaseOf(index: number, count: number): PlanWeek["phase"] {
  const peak = Math.min(MOST_PEAK_WEEKS, Math.max(Math.round(0.3 * count), LEAST_PHASE_WEEKS));
  const build = Math.min(MOST_BUILD_WEEKS, Math.max(Math.round(0.35 * count), LEAST_PHASE_WEEKS));
  if (index >= count - peak) return "peak";
  return index >= count - peak - build ? "build" : "base";
}

/** A long tune-up takes the long run's place, and the recovery from it is a cutback in itself. */
function isEasedByRace(start: Day, target: Race | undefined, races: readonly Race[]): boolean {
  const days = { from: addDays(start, -4), to: addDays(start, 6) };
  return races.some((race) => race !== target && isHalfOrLonger(race.distanceM) && isWithin(race.date, days));
}

/** Counted back from the taper, so that it follows full weeks, and never straight after another light week. */
function cutbacksAmong(eased: readonly boolean[], everyWeeks: number): boolean[] {
  const cutbacks = eased.map(() => false);
  let sinceRelief = 0;
  for (let index = eased.length - 1; index >= 0; index--) {
    const tooEarly = index < 2 || eased[index - 1] || eased[index - 2];
    const isDue = !eased[index] && sinceRelief >= everyWeeks - 1 && !tooEarly;
    cutbacks[index] = isDue;
    sinceRelief = isDue || eased[index] ? 0 : sinceRelief + 1;
  }
  return cutbacks;
}

/** The weeks from `start` to the race's week, or to the end of the cycle, whose last week is light and holds its test. */
export function outlineTo(race: Race | undefined, start: Day, routine: Routine, planner: Planner): OutlineWeek[] {
  const { cutback } = planner.kit.rules;
  const starts = range(Math.floor(daysBetween(start, race?.date ?? planner.end) / 7) + 1).map((week) =>
    addDays(start, 7 * week),
  );
  const isTaper = (weekStart: Day): boolean =>
    race !== undefined &&
    (race.date <= addDays(weekStart, 6) ||
      daysBetween(routine.longDayIn(weekStart), race.date) <= taperDays(race.distanceM));
  const training = starts.filter((weekStart) => !isTaper(weekStart));
  const eased = training.map((weekStart) => isEasedByRace(weekStart, race, planner.races));
  const cutbacks = race
    ? cutbacksAmong(eased, planner.isMaster ? cutback.masters_every_weeks : cutback.every_weeks)
    : training.map((_, index) => index === training.length - 1 && index > 0);
  const loading = training.map((_, index) => !cutbacks[index] && !eased[index]);
  const loadingFrom = (index: number): number => loading.slice(index).filter(Boolean).length;

  return starts.map((weekStart, index) => {
    const trainingPhase = race ? phaseOf(index, training.length) : planner.focus === "endurance" ? "base" : "build";
    const taperPhase = race && isWithin(race.date, weekFrom(weekStart)) ? "race" : "taper";
    return {
      start: weekStart,
      phase: index < training.length ? trainingPhase : taperPhase,
      cutback: cutbacks[index] ?? false,
      isLoading: loading[index] ?? false,
      loadingLeft: loadingFrom(index),
      loadingTotal: loadingFrom(0),
    };
  });
}
