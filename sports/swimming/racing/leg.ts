import type { Fitness } from "../../../src/domain/athlete/fitness.ts";
import { swimDistanceText } from "../../../src/domain/athlete/swim-speed.ts";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import { type Curve, interpolate, median } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S, YARD_M } from "../../../src/domain/measures/units.ts";
import type { LegContest, PacedLeg } from "../../../src/domain/ports/leg.ts";
import { around } from "../../../src/domain/racing/timetable.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { formatClock, formatCount } from "../../../src/text/format.ts";
import { type Message, message } from "../../../src/text/message.ts";
import { unitOf } from "../fitness/zones.ts";
import { abilityOf } from "../workouts/ability.ts";
import { SWIM_WORKOUT_RULES } from "../workouts/rules.ts";
import { SWIM_EVENT_RULES } from "./rules.ts";

const HUNDRED = 100;
/** A race of this length is swum at the critical speed. */
const THRESHOLD_M = 1500;

/** Seconds for 100 m of their recent swims, rests and all, which is about what they hold without a stop. */
function usualPacesS({ activities, today, rules }: Situation): number[] {
  const rule = rules.numbers(SWIM_EVENT_RULES)["swim-forecast"];
  const from = addDays(today, -rule.recent_days);
  return activities.flatMap(({ sport, date, distanceM = 0, durationS, paceIgnored }) =>
    sport === "swimming" && date >= from && distanceM >= rule.least_swim_m && durationS > 0 && !paceIgnored
      ? (HUNDRED * durationS) / distanceM
      : [],
  );
}

/** Rule swim-race-water. */
function onTheWater(waterC: number | undefined, { rules }: Situation): { text: Message; isWarning: boolean } {
  const { wetsuit_c: wetsuit, bare_c: bare } = rules.numbers(SWIM_WORKOUT_RULES)["swim-open-water"];
  const { most_wetsuit_c: most, too_warm_c } = rules.numbers(SWIM_EVENT_RULES)["swim-race-water"];
  const degrees = (celsius: number): Message =>
    message("swim.race.degrees", { c: celsius, f: Math.round(celsius * 1.8 + 32) });
  const values = { wetsuit: degrees(wetsuit), bare: degrees(bare), most: degrees(most) };
  if (waterC === undefined) return { text: message("swim.race.waterLimits", values), isWarning: false };
  if (waterC < wetsuit) return { text: message("swim.race.tooCold", values), isWarning: true };
  if (waterC < bare) return { text: message("swim.race.cold", values), isWarning: true };
  if (waterC <= most) return { text: message("swim.race.wetsuit"), isWarning: false };
  return waterC < too_warm_c
    ? { text: message("swim.race.noWetsuit", values), isWarning: false }
    : { text: message("swim.race.tooWarm"), isWarning: true };
}

/** Rule swim-forecast. Every race is taken to be in open water, which is the safe side. */
export function paceSwim(contest: LegContest, { score }: Fitness, situation: Situation): PacedLeg {
  const rule = situation.rules.numbers(SWIM_EVENT_RULES)["swim-forecast"];
  const { open_water_share } = situation.rules.numbers(SWIM_WORKOUT_RULES)["swim-timing"];
  const { distanceM, restraint, conditions, timeMultiple = 1 } = contest;
  const alone: Curve = [
    [THRESHOLD_M, 0],
    [5000, rule.at_5_km_s],
    [10_000, rule.at_10_km_s],
  ];
  const held = restraint?.offThresholdS;
  const offS = held ? (held.low + held.high) / 2 : interpolate(alone, distanceM);
  const paces = score ? [] : usualPacesS(situation);
  const cssS = score && (HUNDRED * MINUTE_S) / score;
  const baseS = cssS ?? (paces.length >= rule.least_swims ? median(paces) : undefined);
  const poolS = baseS && (baseS + offS) * timeMultiple;
  const openS = poolS && poolS * (1 + open_water_share);

  const unit = unitOf(situation);
  const inUnit = (hundredS: number): number => hundredS * (unit === "yd" ? YARD_M : 1);
  const paceText = (hundredS: number): string => `${formatClock(inUnit(hundredS))}/100${unit}`;
  const effort = restraint?.effort ?? (distanceM <= THRESHOLD_M ? 7 : 5);
  const water = onTheWater(conditions?.waterC, situation);
  const { standing, unbrokenM } = abilityOf(situation);
  const shown = { unbroken: swimDistanceText(unbrokenM, unit), isKnown: standing === "able" };
  // Whoever swims this far unbroken is limited by training, which readiness judges. A pool's yards count as metres.
  const isUnproven = standing !== "lessons" && unbrokenM < YARD_M * Math.min(distanceM, THRESHOLD_M);
  const unproven = { rule: "swim-lessons", text: message("swim.race.unproven", shown) };
  const spread = cssS ? rule.spread_share : rule.unsure_spread_share;
  return {
    time: openS ? around((openS * distanceM) / HUNDRED, spread, spread * rule.slow_side_multiple) : undefined,
    target: cssS ? { offThresholdS: Math.round(inUnit(offS)) } : { effort },
    setting: "open-water",
    aim:
      cssS && poolS && openS
        ? message("swim.race.pace", { pool: paceText(poolS), open: paceText(openS) })
        : message("stage.effort", { effort }),
    tactics: [message("swim.race.start"), ...(water.isWarning ? [] : [water.text])],
    warnings: [
      ...(isUnproven ? [unproven] : []),
      ...(water.isWarning ? [{ rule: "swim-race-water", text: water.text }] : []),
      { rule: "swim-open-water", text: message("swim.race.safety") },
    ],
    heeds: ["waterC"],
    bar: standing === "lessons" ? { rule: "swim-lessons", text: message("swim.race.lessons") } : undefined,
    proviso: standing === "unknown" ? unproven : undefined,
    restsOn: cssS
      ? `swim-forecast: a CSS of ${paceText(cssS)}, slowed for open water, with no current.`
      : baseS
        ? `swim-forecast: their pace in ${formatCount(paces.length, "swim")}, slowed for open water, with no current.`
        : "swim-forecast: no CSS, and too few swims.",
    missing:
      standing !== "able"
        ? ["Ask how far they can now swim without a stop (update_athlete training, longest)."]
        : cssS
          ? []
          : ["For the swim, ask for their CSS (update_athlete css), or plan its test."],
  };
}
