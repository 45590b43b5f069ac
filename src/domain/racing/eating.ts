import { type Message, message } from "../../text/message.ts";
import { wellnessByDay } from "../athlete/wellness/wellness.ts";
import { roundTo } from "../measures/numbers.ts";
import type { Situation } from "../situation.ts";

export const RACE_EATING_RULES = {
  "race-eating": [
    "from_min",
    "marathon_days",
    "marathon_g_per_kg",
    "marathon_most_g_per_kg",
    "other_days",
    "other_g_per_kg",
    "other_most_g_per_kg",
    "breakfast_g_per_kg",
    "breakfast_most_g_per_kg",
    "short_breakfast_g_per_kg",
    "short_breakfast_most_g_per_kg",
    "most_kg",
  ],
} as const;

/** How much extra carbohydrate a race asks for beforehand. `marathon` is for any race that is as long. */
export type Loading = "none" | "other" | "marathon";

export function loadingDays(loading: Loading, { rules }: Situation): number {
  return loading === "none" ? 0 : rules.numbers(RACE_EATING_RULES)["race-eating"][`${loading}_days`];
}

export function latestWeightKg({ wellness }: Situation): number | undefined {
  return wellnessByDay(wellness).findLast((day) => day.weightKg)?.weightKg;
}

/** Rule race-eating: the days before, then breakfast. */
export function eatingFor(loading: Loading, withoutFoodFigures: boolean | undefined, situation: Situation): Message[] {
  if (withoutFoodFigures) return [message("race.eat.plainly")];
  const rule = situation.rules.numbers(RACE_EATING_RULES)["race-eating"];
  const weightKg = latestWeightKg(situation);
  const amount = (lowGPerKg: number, highGPerKg: number): Message => {
    if (!weightKg) return message("race.eat.perKg", { low: lowGPerKg, high: highGPerKg });
    const [low, high] = [lowGPerKg, highGPerKg].map((gPerKg) => roundTo(gPerKg * Math.min(weightKg, rule.most_kg), 10));
    return message("race.eat.grams", { low, high });
  };
  const days = loadingDays(loading, situation);
  const breakfast = (low: number, high: number): Message =>
    message("race.eat.breakfast", { amount: amount(low, high) });
  if (loading === "none" || days === 0)
    return [message("race.eat.asUsual"), breakfast(rule.short_breakfast_g_per_kg, rule.short_breakfast_most_g_per_kg)];
  return [
    message("race.eat.load", { days, amount: amount(rule[`${loading}_g_per_kg`], rule[`${loading}_most_g_per_kg`]) }),
    breakfast(rule.breakfast_g_per_kg, rule.breakfast_most_g_per_kg),
  ];
}

/** What each of the last days is for, by the days to go. */
export const LAST_DAYS = ["race.day.morning", "race.day.eve", "race.day.twoToGo", "race.day.threeToGo"] as const;
