import type { Day } from "../domain/calendar.ts";
import type { Race } from "../domain/goal.ts";
import type { RacePlan, RaceRequest } from "../domain/racing.ts";
import type { Store } from "../store/store.ts";

/** What stays true of a race from one chat to the next. The weather does not. */
export type RaceFacts = Pick<RaceRequest, "course" | "carbsGPerH" | "gelG"> & { altitudeM?: number };

export interface KeptRacePlan {
  /** The race as it stood then. */
  race: Race;
  madeOn: Day;
  facts: RaceFacts;
  plan: RacePlan;
}

function keyOf({ id }: Race): string {
  return `race-plan:${id}`;
}

export function keepRacePlan({ meta }: Pick<Store, "meta">, kept: KeptRacePlan): void {
  meta.set(keyOf(kept.race), JSON.stringify(kept));
}

/** The latest plan for a race. Undefined when there is none, or the goal has since moved to another day or distance. */
export function keptRacePlan({ meta }: Pick<Store, "meta">, race: Race): KeptRacePlan | undefined {
  const json = meta.get(keyOf(race));
  const kept: KeptRacePlan | undefined = json === undefined ? undefined : JSON.parse(json);
  return kept?.race.date === race.date && kept.race.distanceM === race.distanceM ? kept : undefined;
}
