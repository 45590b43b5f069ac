import type { Activity } from "../../../src/domain/activity/activity.ts";
import { highest } from "../../../src/domain/measures/numbers.ts";
import { YARD_M } from "../../../src/domain/measures/units.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { SWIM_WORKOUT_RULES } from "./rules.ts";

/** The longer swim of the CSS test, in the pool's unit. */
export const TEST_FIGURE = 400;

export interface Ability {
  /** `unknown` is treated as unable for open water and tests, and is asked about. */
  standing: "able" | "lessons" | "unknown";
  /** The furthest that they are known to swim without a stop. */
  unbrokenM: number;
}

/** A total says little about its longest piece, and nothing against the athlete's word. */
function shownM({ swim, distanceM = 0, race, terrain }: Activity, totalShare: number): number {
  const stretchM = swim?.longestM;
  return race || terrain === "open-water" ? distanceM : stretchM || totalShare * distanceM;
}

/** Rule swim-lessons. */
export function abilityOf({ athlete, activities, rules }: Situation): Ability {
  const { least_unbroken_m, recorded_share } = rules.numbers(SWIM_WORKOUT_RULES)["swim-lessons"];
  const stated = athlete.statedTraining?.swimming;
  const swims = activities.filter(({ sport }) => sport === "swimming");
  // Eight lengths count in a yard pool too.
  const isEnough = (distanceM: number): boolean =>
    distanceM >= least_unbroken_m || Math.abs(distanceM - least_unbroken_m * YARD_M) < 0.5;
  if (stated?.unbrokenM !== undefined) {
    const sinceM = highest(swims, (swim) => (swim.date > stated.statedOn ? shownM(swim, 0) : 0));
    const unbrokenM = Math.max(stated.unbrokenM, sinceM);
    return { standing: isEnough(unbrokenM) ? "able" : "lessons", unbrokenM };
  }
  const testedM = athlete.statedFitness?.swimming ? TEST_FIGURE : 0;
  const unbrokenM = Math.max(
    testedM,
    highest(swims, (swim) => shownM(swim, recorded_share)),
  );
  return { standing: isEnough(unbrokenM) ? "able" : "unknown", unbrokenM };
}
