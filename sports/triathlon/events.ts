import type { Leg } from "../../src/domain/athlete/goal.ts";
import type { EventKind, RaceDemands } from "../../src/domain/ports/event.ts";
import type { Sport } from "../../src/domain/ports/sport.ts";
import { racedByStages } from "../../src/domain/racing/by-stages.ts";
import { demandsFor } from "../../src/domain/racing/demands.ts";
import { possibleTimes } from "../../src/domain/racing/legs.ts";
import type { Situation } from "../../src/domain/situation.ts";
import { duathlonWording, triathlonWording } from "./distance-words.ts";
import { DUATHLONS, formatOf, scaledTo, TRIATHLONS } from "./formats.ts";
import { multisportNeeds } from "./needs.ts";
import { multisportDesign } from "./racing/design.ts";
import { TRIATHLON_EVENT_RULES } from "./racing/rules.ts";

function demandsOf(legs: readonly Leg[], { rules }: Situation): RaceDemands {
  const { "triathlon-taper": taper, "triathlon-recovery": recovery } = rules.numbers(TRIATHLON_EVENT_RULES);
  const format = formatOf(legs, rules);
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

function eventWith(
  name: string,
  usual: readonly Leg[][],
  own: Pick<EventKind, "distances" | "wording">,
  sports: readonly Sport[],
): EventKind {
  return racedByStages(
    {
      name,
      ...own,
      possibleTimes,
      legsOf: (distanceM) => scaledTo(distanceM, usual),
      demands: (distanceM, situation) => demandsOf(scaledTo(distanceM, usual), situation),
      needs: ({ legs, distanceM }, situation) => multisportNeeds(legs ?? scaledTo(distanceM, usual), situation),
    },
    (legs, situation) => multisportDesign(legs, sports, situation),
  );
}

export function multisportEvents(sports: readonly Sport[]): EventKind[] {
  const distances = { leastM: 4000, mostM: 250_000, text: "from 4km to 250km in all" };
  return [
    eventWith("triathlon", Object.values(TRIATHLONS), { distances, wording: triathlonWording }, sports),
    eventWith("duathlon", Object.values(DUATHLONS), { distances, wording: duathlonWording }, sports),
  ];
}
