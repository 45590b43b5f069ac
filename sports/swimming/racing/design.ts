import type { Leg } from "../../../src/domain/athlete/goal.ts";
import type { LegPacer } from "../../../src/domain/ports/leg.ts";
import type { RaceDesign } from "../../../src/domain/racing/design.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { message } from "../../../src/text/message.ts";
import { assess } from "../fitness/assess.ts";
import { paceSwim } from "./leg.ts";
import { SWIM_EVENT_RULES } from "./rules.ts";

export const swimPacer: LegPacer = { assess, pace: paceSwim };

export function swimDesign(legs: readonly Leg[], { rules }: Situation): RaceDesign {
  const { feeds_from_m, least_g_per_h, most_g_per_h } = rules.numbers(SWIM_EVENT_RULES)["swim-forecast"];
  const fuel = { low: least_g_per_h, high: most_g_per_h };
  return {
    legs: legs.map((leg) => ({
      ...leg,
      name: message("stage.swim"),
      endWords: /^swim/,
      pacer: swimPacer,
      fuelGPerH: leg.distanceM >= feeds_from_m ? fuel : undefined,
    })),
    instead: message("swim.race.instead"),
    warmUp: message("swim.race.warmUp"),
    eve: message("swim.race.eve"),
    morning: message("swim.race.morning"),
  };
}
