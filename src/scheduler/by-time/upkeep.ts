import { DEFAULT_SPORT } from "../../domain/athlete/trained-sports.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { addDays, daysBetween, eachDay, weekFrom } from "../../domain/measures/calendar.ts";
import { floorTo, maxBy, sum } from "../../domain/measures/numbers.ts";
import { stepAllowance } from "../../domain/plan/by-time/allowances.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import type { BlockAims } from "./aims.ts";
import type { TimePlanner } from "./state.ts";
import { MOST_A_DAY, NOTCH_S, timeOn } from "./state.ts";

// While a running race is the goal, a later race's other sports are kept up with a little easy training.

/** A race further off than this asks for nothing yet. One nearer than the second gets two workouts a week. */
const DAYS_AHEAD = { once: 182, twice: 56 };
/** Once the race is near, the week's first workout takes this share of the leg's time. */
const LEG_SHARE = 0.9;
const RACE_WEEK_SHARE = 0.5;

/** The easy workouts to add to a week that another sport's planner has filled. */
export function upkeepIn(
  start: Day,
  placed: readonly Workout[],
  goals: readonly BlockAims[],
  planner: TimePlanner,
): Workout[] {
  const { calendar, log, rules } = planner;
  const next = goals.find(({ race }) => race && race.date > start && daysBetween(start, race.date) <= DAYS_AHEAD.once);
  if (!next?.race) return [];
  const isNear = daysBetween(start, next.race.date) <= DAYS_AHEAD.twice;
  const week = [...placed];
  const days = eachDay(weekFrom(start)).filter((day) => day >= calendar.start && day <= calendar.end);
  const on = (day: Day): Workout[] => week.filter(({ date }) => date === day);
  const restDay =
    days.findLast((day) => on(day).length === 0 && on(addDays(day, -1)).some(({ kind }) => kind === "long")) ??
    days.find((day) => on(day).length === 0);
  for (const { sport, sizes, leg } of next.sports.filter(
    ({ sport, isKeptUp }) => sport !== DEFAULT_SPORT && !isKeptUp,
  )) {
    for (let count = week.filter((one) => one.sport === sport).length; count < (isNear ? 2 : 1); count++) {
      const leftS = (day: Day): number => timeOn(day, sport, planner) - sum(on(day), ({ durationS }) => durationS);
      const open = days.filter((day) => {
        const { share, isQuiet } = planner.limitsOn(day);
        const isFree =
          on(day).length < MOST_A_DAY && on(day).every((one) => one.sport !== sport && one.kind !== "long");
        return day !== restDay && share > 0 && !isQuiet && isFree && leftS(day) >= sizes.leastS;
      });
      const date = maxBy(open, (day) => -on(day).length - 2 * on(day).filter(({ quality }) => quality).length);
      if (!date) break;
      const { share, raceWeekOf } = planner.limitsOn(date);
      const wantedS = isNear && count === 0 ? Math.max(sizes.firstS, (leg?.durationS ?? 0) * LEG_SHARE) : sizes.firstS;
      const stepS = stepAllowance(log, { date, sport }, sizes, rules)?.aimS ?? Infinity;
      const weekLeftS = (planner.situation.athlete.weeklyTimeS ?? Infinity) - sum(week, ({ durationS }) => durationS);
      const durationS = floorTo(
        Math.min(Math.min(wantedS, stepS) * (raceWeekOf ? RACE_WEEK_SHARE : share), leftS(date), weekLeftS),
        NOTCH_S,
      );
      const slot = { date, purpose: "easy", durationS, phase: "base", isLight: share < 1, goal: leg } as const;
      const prescription = durationS >= sizes.leastS ? planner.fillerOf(sport)?.workoutFor(slot) : undefined;
      if (!prescription) break;
      const workout: Workout = { ...prescription, id: calendar.request.nextId(), date, priority: "optional" };
      week.push(workout);
      planner.record(workout);
    }
  }
  return week.slice(placed.length);
}
