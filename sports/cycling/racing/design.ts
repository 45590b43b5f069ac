import type { Leg } from "../../../src/domain/athlete/goal.ts";
import { HOUR_S, MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { LegPacer } from "../../../src/domain/ports/leg.ts";
import type { RaceDesign } from "../../../src/domain/racing/design.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { message } from "../../../src/text/message.ts";
import { rideFitness } from "../fitness/capability.ts";
import { paceRide } from "./leg.ts";
import { RIDE_EVENT_RULES } from "./rules.ts";

export const ridePacer: LegPacer = { assess: rideFitness.assess, pace: paceRide };

export function rideDesign(legs: readonly Leg[], { rules }: Situation): RaceDesign {
  const rule = rules.numbers(RIDE_EVENT_RULES)["ride-pacing"];
  const stopsS = (movingS: number): number =>
    Math.max(0, movingS / HOUR_S - rule.stops_from_h) * rule.stop_min_per_h * MINUTE_S;
  return {
    legs: legs.map((leg) => ({
      ...leg,
      name: message("stage.bike"),
      pacer: ridePacer,
      hasCourse: true,
      fuelGPerH: { low: rule.least_g_per_h, high: rule.most_g_per_h },
      pause: { name: message("ride.race.stops"), advice: message("ride.race.atStops"), timeS: stopsS },
    })),
    warmUp: message("ride.race.warmUp"),
    eve: message("ride.race.eve"),
    morning: message("ride.race.morning"),
  };
}
