import { upcomingRaces } from "../../../src/domain/athlete/goal.ts";
import { addDays, type Day, daysBetween } from "../../../src/domain/measures/calendar.ts";
import { highest, sum } from "../../../src/domain/measures/numbers.ts";
import { KM_M, MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { isMarathonLength } from "../fitness/pacing.ts";
import { raceDayRules } from "./rules.ts";

const LOOK_BACK_WEEKS = 8;

/** How many steps past the ordinary amounts a high-volume marathoner's long run is, on that day. */
function racersSteps(date: Day, situation: Situation): number {
  const { goals, activities, athlete, today } = situation;
  const rule = raceDayRules(situation)["fuel-rehearsal"];
  const race = upcomingRaces(goals, date).find(
    ({ distanceM, legs = [] }) => legs.every(({ sport }) => sport === "running") && isMarathonLength(distanceM),
  );
  if (!race) return 0;
  const from = addDays(today, -7 * LOOK_BACK_WEEKS);
  const runs = activities.filter((one) => one.sport === "running" && one.date >= from);
  const recordedM = sum(runs, ({ distanceM = 0 }) => distanceM) / LOOK_BACK_WEEKS;
  if (Math.max(recordedM, athlete.statedRunning?.weeklyM ?? 0) < rule.racer_week_km * KM_M) return 0;
  const weeksToGo = daysBetween(date, race.date) / 7;
  return [rule.higher_from_weeks, rule.highest_from_weeks].filter((weeks) => weeksToGo <= weeks).length;
}

/** Rule fuel-rehearsal: the grams of carbohydrate an hour to practise on a run. Undefined when it is too short. */
export function rehearsalGPerH(
  { date, durationS }: { date?: Day; durationS: number },
  situation: Situation,
): { low: number; high: number } | undefined {
  const { "fuel-rehearsal": rule, "race-fuel": fuel } = raceDayRules(situation);
  if (durationS < rule.from_min * MINUTE_S) return undefined;
  const isLong = durationS >= rule.long_from_min * MINUTE_S;
  const steps = Number(isLong) + racersSteps(date ?? situation.today, situation);
  const takenGPerH = highest(situation.activities, (one) => (one.sport === "running" ? (one.carbsGPerH ?? 0) : 0));
  // Where intake is recorded, the next step starts from what the gut has really taken.
  const mostLow = Math.min(fuel.long_most_g_per_h - rule.step_g_per_h, Math.round(takenGPerH) || Infinity);
  const low = Math.max(fuel.least_g_per_h, Math.min(fuel.least_g_per_h + steps * rule.step_g_per_h, mostLow));
  return { low, high: low + rule.step_g_per_h };
}
