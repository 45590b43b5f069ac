import { daysBetween } from "../domain/calendar.ts";
import { invalid } from "../domain/edits/places.ts";
import { formatDay } from "../domain/format.ts";
import type { Goal, Race } from "../domain/goal.ts";
import type { Situation } from "../domain/situation.ts";
import { FURTHEST_RACE_DAYS, LONGEST_RACE_M, SHORTEST_RACE_M } from "./set-goal.ts";

export type WhatIfRace = Omit<Race, "id">;

function refuseUnplannable({ date, distanceM }: WhatIfRace, index: number, { today }: Situation): void {
  if (date < today || daysBetween(today, date) > FURTHEST_RACE_DAYS)
    throw invalid(`races[${index}].date must be within two years from today, ${formatDay(today)}.`, "Check the year.");
  if (distanceM < SHORTEST_RACE_M || distanceM > LONGEST_RACE_M) {
    throw invalid(
      `races[${index}].distance must be from ${SHORTEST_RACE_M}m to the marathon.`,
      "Check the unit. Otherwise say plainly that Stridebook does not plan for it.",
    );
  }
}

/** The situation as if these races were goals. Each takes the place of a goal with its name or date. */
export function supposing(races: readonly WhatIfRace[], situation: Situation): Situation {
  const goals = races.reduce((soFar: Goal[], race, index) => {
    refuseUnplannable(race, index, situation);
    const others = soFar.filter(
      ({ name, date }) => name.toLowerCase() !== race.name.toLowerCase() && date !== race.date,
    );
    return [...others, { ...race, id: `what-if-${index + 1}` }];
  }, situation.goals);
  return { ...situation, goals };
}
