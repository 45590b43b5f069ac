import { KM_M, MILE_M } from "../../src/domain/measures/units.ts";
import type { EventKind } from "../../src/domain/ports/event.ts";
import { racedByStages } from "../../src/domain/racing/by-stages.ts";
import { demandsFor } from "../../src/domain/racing/demands.ts";
import { figureM } from "../../src/domain/racing/distance.ts";
import { possibleTimes } from "../../src/domain/racing/legs.ts";
import { rideNeeds } from "./needs.ts";
import { rideDesign } from "./racing/design.ts";
import { RIDE_EVENT_RULES } from "./racing/rules.ts";

const LEAST_CENTURY_M = 99 * KM_M;
const MOST_CENTURY_M = 250 * KM_M;

const NAMED_RIDES_M = new Map([
  ["half century", 50 * MILE_M],
  ["metric century", 100 * KM_M],
  ["century", 100 * MILE_M],
  ["imperial century", 100 * MILE_M],
  ["double metric century", 200 * KM_M],
  ["double century", 200 * MILE_M],
]);

function sizeOf(levelM: number): "short" | "century" | "longer" {
  if (levelM < LEAST_CENTURY_M) return "short";
  return levelM <= MOST_CENTURY_M ? "century" : "longer";
}

export const ride: EventKind = racedByStages(
  {
    name: "ride",
    distances: { leastM: 39 * KM_M, mostM: 400 * KM_M, text: "from 40km to 400km" },
    wording: {
      allowed:
        'a ride\'s distance, such as "120km", "75mi", "century" or "metric century" (a gran fondo has no set length)',
      read(text) {
        const distanceM = NAMED_RIDES_M.get(text) ?? figureM(text);
        return distanceM === undefined ? undefined : { legs: [{ sport: "cycling", distanceM }] };
      },
    },
    possibleTimes,
    legsOf: (distanceM) => [{ sport: "cycling", distanceM }],
    demands(distanceM, { rules }, ascentM = 0) {
      const { "ride-taper": taper, "ride-recovery": recovery } = rules.numbers(RIDE_EVENT_RULES);
      const size = sizeOf(distanceM + (ascentM / taper.climb_m_per_km) * KM_M);
      return demandsFor(
        {
          isLong: size !== "short",
          taperDays: taper[`${size}_days`],
          secondWeekShare: size === "short" ? taper.short_second_week_share : taper.second_week_share,
          thirdWeekShare: taper.short_second_week_share,
          quietDays: taper.quiet_days,
          restDays: recovery[`${size}_rest_days`],
          easyDays: recovery[`${size}_easy_days`],
        },
        { ...taper, ...recovery },
      );
    },
    needs: rideNeeds,
  },
  rideDesign,
);
