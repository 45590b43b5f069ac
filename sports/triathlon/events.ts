import { type Leg, legsOf } from "../../src/domain/athlete/goal.ts";
import type { EventKind, RaceDemands } from "../../src/domain/ports/event.ts";
import { demandsFor } from "../../src/domain/racing/demands.ts";
import { entryFor } from "../../src/domain/racing/entries.ts";
import type { Situation } from "../../src/domain/situation.ts";
import { DUATHLONS, formatOf, scaledTo, TRIATHLONS } from "./formats.ts";
import { TRIATHLON_EVENT_RULES } from "./racing/rules.ts";

function demandsOf(legs: readonly Leg[], { rules }: Situation): RaceDemands {
  const { "triathlon-taper": taper, "triathlon-recovery": recovery } = rules.numbers(TRIATHLON_EVENT_RULES);
  const format = formatOf(legs);
  return demandsFor(
    {
      isLong: format !== "sprint",
      taperDays: taper[`${format}_days`],
      secondWeekShare: taper[`${format}_second_week_share`],
      thirdWeekShare: taper.third_week_share,
      quietDays: taper.quiet_days,
      restDays: recovery[`${format}_rest_days`],
      easyDays: recovery[`${format}_easy_days`],
    },
    { ...taper, ...recovery },
  );
}

function eventWith(name: string, usual: readonly Leg[][], distances: EventKind["distances"]): EventKind {
  return {
    name,
    distances,
    legsOf: (distanceM) => scaledTo(distanceM, usual),
    demands: (distanceM, situation) => demandsOf(scaledTo(distanceM, usual), situation),
    entries: (race) => legsOf(race).map(entryFor),
  };
}

export function multisportEvents(): EventKind[] {
  return [
    eventWith("triathlon", Object.values(TRIATHLONS), {
      leastM: 7000,
      mostM: 235_000,
      text: "from a super sprint to the full distance",
    }),
    eventWith("duathlon", Object.values(DUATHLONS), { leastM: 7000, mostM: 200_000, text: "from 7km to 200km in all" }),
  ];
}
