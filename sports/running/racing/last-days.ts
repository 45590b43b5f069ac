import type { Race } from "../../../src/domain/athlete/goal.ts";
import { daysBetween } from "../../../src/domain/measures/calendar.ts";
import { LAST_DAYS, loadingDays } from "../../../src/domain/racing/eating.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { message } from "../../../src/text/message.ts";
import type { Reason } from "../../../src/text/reasons.ts";
import { aimOf } from "./aim.ts";
import { loadingFor } from "./eating.ts";
import { estimateOf } from "./estimate.ts";
import { groundsOf } from "./grounds.ts";

/** It names no amounts of food, so it suits every athlete. */
export function purposeOfToday(race: Race, situation: Situation): Reason | undefined {
  const { today, activities } = situation;
  const daysToGo = daysBetween(today, race.date);
  const key = LAST_DAYS[daysToGo];
  if (!key || (daysToGo === 0 && activities.some((one) => one.race && one.date === today))) return undefined;
  const timeS = aimOf(race, estimateOf(race, groundsOf(situation), situation), situation)?.timeS;
  const isLoading = daysToGo <= loadingDays(loadingFor(race.distanceM, timeS, situation), situation);
  return { rule: "last-days", text: message(key, { race: race.name, isLoading }) };
}
