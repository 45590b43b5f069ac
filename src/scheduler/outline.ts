import type { Race } from "../domain/athlete/goal.ts";
import { addDays, type Day, daysBetween, isWithin, weekFrom } from "../domain/measures/calendar.ts";
import { range } from "../domain/measures/numbers.ts";
import { blockStartOf, isTrainingPhase, type Phase, type PlanWeek } from "../domain/plan/plan.ts";
import { SEASON_RULES } from "../domain/plan/season-rules.ts";
import type { OutlineWeek, SportPlanner } from "../domain/ports/schedule.ts";
import type { Calendar } from "./season.ts";

/** What the sport that leads a block says of its weeks. */
export type Lead = Pick<SportPlanner, "cyclePhase" | "longDayIn" | "holdIn">;

/** The base gives way when time is short, and takes the surplus when it is long. */
function phaseOf(index: number, count: number, { situation }: Calendar): Phase {
  const rule = situation.rules.numbers(SEASON_RULES).phases;
  const peak = Math.min(rule.most_peak_weeks, Math.max(Math.round(rule.peak_share * count), rule.least_weeks));
  const build = Math.min(rule.most_build_weeks, Math.max(Math.round(rule.build_share * count), rule.least_weeks));
  if (index >= count - peak) return "peak";
  return index >= count - peak - build ? "build" : "base";
}

/** A long tune-up takes the long workout's place, and the recovery from it is a cutback in itself. */
function isEasedByRace(start: Day, target: Race | undefined, { races, demandsOf }: Calendar): boolean {
  const days = { from: addDays(start, -4), to: addDays(start, 6) };
  return races.some((race) => race !== target && demandsOf(race).isLong && isWithin(race.date, days));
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

/** Counting back can leave three or four full weeks at the start. For an older athlete the second of them is light too. */
function neverThreeFull(cutbacks: readonly (boolean | undefined)[], eased: readonly boolean[]): boolean[] {
  const light = cutbacks.map(Boolean);
  const isFull = (index: number): boolean => light[index] === false && !eased[index];
  for (const index of light.keys()) if (isFull(index - 1) && isFull(index) && isFull(index + 1)) light[index] = true;
  return light;
}

/** The weeks of full training, or cutbacks, that the plan under way has in this block. */
function resumedWeeks(start: Day, { request: { resumes } }: Calendar): PlanWeek[] {
  const from = resumes ? addDays(blockStartOf(resumes, addDays(start, 3)), -6) : start;
  return resumes?.weeks.filter((week) => week.start >= from && isTrainingPhase(week.phase)) ?? [];
}

/** The weeks from `start` to the race's week, or to the end of the cycle, whose last week is light and holds its test. */
export function outlineTo(race: Race | undefined, start: Day, lead: Lead, calendar: Calendar): OutlineWeek[] {
  const { cutback } = calendar.situation.rules.numbers(SEASON_RULES);
  const starts = range(Math.floor(daysBetween(start, race?.date ?? calendar.end) / 7) + 1).map((week) =>
    addDays(start, 7 * week),
  );
  const isTaper = (weekStart: Day): boolean =>
    race !== undefined &&
    (race.date <= addDays(weekStart, 6) ||
      daysBetween(lead.longDayIn(weekStart), race.date) <= calendar.demandsOf(race).taperDays);
  const training = starts.filter((weekStart) => !isTaper(weekStart));
  const eased = training.map((weekStart) => isEasedByRace(weekStart, race, calendar));
  const planned = race
    ? cutbacksAmong(eased, calendar.isMaster ? cutback.masters_every_weeks : cutback.every_weeks)
    : training.map((_, index) => index === training.length - 1 && index > 0);
  // A plan under way keeps its phases and cutbacks, except for a cutback that would come straight after a break.
  const resumed = resumedWeeks(start, calendar);
  const isPutOff = start > calendar.start;
  const usual = training.map((weekStart, index) =>
    race && isPutOff && index < 2
      ? false
      : (resumed.find((week) => week.start === weekStart)?.cutback ?? planned[index]),
  );
  const cutbacks =
    calendar.isSenior && resumed.length === 0 && usual.length > 0
      ? neverThreeFull(usual, eased.with(0, eased[0] || start < calendar.start))
      : usual;
  const loadedBefore = resumed.filter(
    (week) => !week.cutback && addDays(week.start, 6) < calendar.situation.today,
  ).length;
  const loading = training.map((_, index) => !cutbacks[index] && !eased[index]);
  const loadingFrom = (index: number): number => loading.slice(index).filter(Boolean).length;

  return starts.map((weekStart, index) => {
    const keptPhase = resumed.findLast((week) => week.start <= weekStart)?.phase;
    const trainingPhase = race ? (keptPhase ?? phaseOf(index, training.length, calendar)) : lead.cyclePhase;
    const taperPhase = race && isWithin(race.date, weekFrom(weekStart)) ? "race" : "taper";
    return {
      start: weekStart,
      phase: index < training.length ? trainingPhase : taperPhase,
      cutback: cutbacks[index] ?? false,
      isLoading: loading[index] ?? false,
      loadingLeft: loadingFrom(index),
      loadingTotal: loadedBefore + loadingFrom(0),
    };
  });
}
