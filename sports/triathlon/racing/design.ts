import type { SportName } from "../../../src/domain/activity/activity.ts";
import type { Leg } from "../../../src/domain/athlete/goal.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Restraint } from "../../../src/domain/ports/leg.ts";
import type { Sport } from "../../../src/domain/ports/sport.ts";
import type { DesignedLeg, RaceDesign } from "../../../src/domain/racing/design.ts";
import type { RuleNumbers } from "../../../src/domain/rules.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { type Message, message } from "../../../src/text/message.ts";
import { formatOf, type RaceFormat, TRIATHLONS } from "../formats.ts";
import { TRIATHLON_EVENT_RULES } from "./rules.ts";

type Rules = RuleNumbers<typeof TRIATHLON_EVENT_RULES>;

/** A course is seldom exact. */
const USUAL_LEG_SHARE = 0.05;

function restraintIn(format: RaceFormat, rules: Rules): Restraint {
  const rule = rules[`${format}-pacing`];
  return {
    effort: rule.effort,
    offThresholdS: { low: rule.swim_least_s, high: rule.swim_most_s },
    powerShare: { low: rule.bike_least_share, high: rule.bike_most_share },
    mostLoad: rule.bike_most_load,
    slowerShare: { low: rule.run_least_share, high: rule.run_most_share },
  };
}

/** Only the half and the full have cut-offs that most races share. */
function usualCutoffsS(legs: readonly Leg[], format: RaceFormat, rules: Rules): number[] {
  const isUsual = TRIATHLONS[format].every(
    ({ sport, distanceM }, at) =>
      legs[at]?.sport === sport && Math.abs(legs[at].distanceM / distanceM - 1) <= USUAL_LEG_SHARE,
  );
  if (!isUsual || format === "sprint" || format === "olympic") return [];
  return (["swim", "bike", "finish"] as const).map(
    (end) => rules["triathlon-cut-offs"][`${format}_${end}_min`] * MINUTE_S,
  );
}

function nameOf(sport: SportName, at: number, isDuathlon: boolean): Pick<DesignedLeg, "name" | "endWords"> {
  if (sport === "swimming") return { name: message("stage.swim"), endWords: /^swim/ };
  if (sport === "cycling") return { name: message("stage.bike"), endWords: /^(bike|ride|cycl)/ };
  if (at === 0) return { name: message("stage.firstRun"), endWords: /^(first run|run ?1)/ };
  return { name: message(isDuathlon ? "stage.secondRun" : "stage.run"), endWords: /^(second run|run( ?2)?)$/ };
}

export function multisportDesign(legs: readonly Leg[], sports: readonly Sport[], situation: Situation): RaceDesign {
  const rules = situation.rules.numbers(TRIATHLON_EVENT_RULES);
  const format = formatOf(legs, situation.rules);
  const rule = rules[`${format}-pacing`];
  const { first_share } = rules.transitions;
  const isDuathlon = legs[0]?.sport !== "swimming";
  const cutoffsS = usualCutoffsS(legs, format, rules);
  const transition = (name: Message, advice: Message, share: number): DesignedLeg["pause"] => ({
    name,
    advice,
    timeS: () => rule.transitions_min * MINUTE_S * share,
  });
  // With no wetsuit to take off, the first is as quick as the second.
  const pauses = [
    transition(
      message("stage.t1"),
      message(isDuathlon ? "triathlon.race.t1Dry" : "triathlon.race.t1"),
      isDuathlon ? 1 - first_share : first_share,
    ),
    transition(message("stage.t2"), message("triathlon.race.t2"), 1 - first_share),
  ];
  const fuels = [
    undefined,
    { low: rule.bike_g_per_h, high: rule.bike_most_g_per_h },
    { low: rule.run_g_per_h, high: rule.run_most_g_per_h },
  ];
  return {
    legs: legs.map((leg, at): DesignedLeg => {
      const pacer = sports.find(({ name }) => name === leg.sport)?.leg;
      if (!pacer) throw new Error(`The sport ${leg.sport} must be registered, and must offer leg.`);
      return {
        ...leg,
        ...nameOf(leg.sport, at, isDuathlon),
        pacer,
        restraint: restraintIn(format, rules),
        hasCourse: leg.sport === "cycling",
        fuelGPerH: fuels[at],
        cutoffS: cutoffsS[at],
        pause: pauses[at],
      };
    }),
    instead: isDuathlon ? undefined : message("triathlon.race.instead"),
    warmUp: message(isDuathlon ? "triathlon.race.warmUpDry" : "triathlon.race.warmUp"),
    eve: message("triathlon.race.eve"),
    morning: message(isDuathlon ? "ride.race.morning" : "triathlon.race.morning"),
  };
}
