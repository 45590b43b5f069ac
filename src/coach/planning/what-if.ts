import type { Goal, Race } from "../../domain/athlete/goal.ts";
import { ROAD_RACE } from "../../domain/athlete/goal.ts";
import { daysBetween } from "../../domain/measures/calendar.ts";
import type { Judge } from "../../domain/plan/edits/change.ts";
import { eventOf, eventsOf, refuseClimb, refuseUnplannable } from "../../domain/plan/events.ts";
import { type RaceDistance, readDistance } from "../../domain/racing/distance.ts";
import { invalid } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import { formatDay } from "../../text/format.ts";
import { FURTHEST_RACE_DAYS } from "./set-goal.ts";

export type WhatIfRace = Omit<Race, "id" | keyof RaceDistance> & { distance: string };

function refuseFarOff({ date }: WhatIfRace, index: number, { today }: Situation): void {
  if (date < today || daysBetween(today, date) > FURTHEST_RACE_DAYS)
    throw invalid(`races[${index}].date must be within two years from today, ${formatDay(today)}.`, "Check the year.");
}

/** The situation as if these races were goals. Each takes the place of a goal with its name or date. */
export function supposing(races: readonly WhatIfRace[], { sports, situation }: Judge): Situation {
  const goals = races.reduce((soFar: Goal[], asked, index) => {
    refuseFarOff(asked, index, situation);
    const kind = eventOf(asked, sports);
    const { distance, ...facts } = asked;
    const race = { ...facts, ...readDistance(kind, distance, eventsOf(sports), `races[${index}].distance`) };
    refuseUnplannable(race.distanceM, kind, `races[${index}].distance`, situation);
    refuseClimb(race, kind, situation);
    const others = soFar.filter(
      ({ name, date }) => name.toLowerCase() !== race.name.toLowerCase() && date !== race.date,
    );
    return [...others, { ...race, event: kind.name === ROAD_RACE ? undefined : kind.name, id: `what-if-${index + 1}` }];
  }, situation.goals);
  return { ...situation, goals };
}
