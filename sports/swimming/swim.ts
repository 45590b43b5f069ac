import { MILE_M } from "../../src/domain/measures/units.ts";
import type { EventKind } from "../../src/domain/ports/event.ts";
import { racedByStages } from "../../src/domain/racing/by-stages.ts";
import { demandsFor } from "../../src/domain/racing/demands.ts";
import { figureM } from "../../src/domain/racing/distance.ts";
import { possibleTimes } from "../../src/domain/racing/legs.ts";
import { swimNeeds } from "./needs.ts";
import { swimDesign } from "./racing/design.ts";
import { SWIM_EVENT_RULES } from "./racing/rules.ts";

export const swim: EventKind = racedByStages(
  {
    name: "swim",
    distances: { leastM: 360, mostM: 10_000, text: "from 400m to 10km" },
    wording: {
      allowed: 'a swim\'s distance, such as "1500m", "1650yd", "5km" or "mile"',
      read(text) {
        const distanceM = text === "mile" ? MILE_M : figureM(text);
        return distanceM === undefined ? undefined : { legs: [{ sport: "swimming", distanceM }] };
      },
    },
    possibleTimes,
    isLevel: true,
    legsOf: (distanceM) => [{ sport: "swimming", distanceM }],
    demands(distanceM, { rules }) {
      const { "swim-taper": taper, "swim-recovery": recovery } = rules.numbers(SWIM_EVENT_RULES);
      const size = distanceM >= taper.long_from_m ? "long" : "short";
      return demandsFor(
        {
          isLong: size === "long",
          taperDays: taper[`${size}_days`],
          secondWeekShare: taper[`${size}_second_week_share`],
          quietDays: taper.quiet_days,
          restDays: recovery[`${size}_rest_days`],
          easyDays: recovery[`${size}_easy_days`],
        },
        { ...taper, ...recovery },
      );
    },
    needs: swimNeeds,
  },
  swimDesign,
);
