import { HOUR_S, KM_M, MINUTE_S } from "../measures/units.ts";
import { ACROSS_SPORTS_RULES } from "../plan/across-sports/rules.ts";
import type { RuleBook } from "../rules.ts";
import { isOnFoot, type SportName } from "./sport-names.ts";

/** Each endurance sport gives these in a rule of its own, `NAME-traits`. */
export const TRAIT_NUMBERS = ["usual_km_per_h", "fastest_km_per_h", "long_multiple", "transport_stop_min"] as const;

/** What shared code needs to know of a sport before it knows the athlete. */
export interface SportTraits {
  /** A middling amateur's, and the only fallback speed there is. */
  usualMPerS: number;
  /** A little beyond the records of its shortest races. */
  fastestMPerS: number;
  /** How many times as long as a run it must last to tire as much. */
  longMultiple: number;
  /** True when people also use it to get somewhere. */
  isTransport: boolean;
  /** The longest stop within one outing that was saved in parts. */
  mostStopS: number;
}

/** The rule book keeps what it has validated by the shape's identity. */
const shapes = new Map<SportName, Record<string, typeof TRAIT_NUMBERS>>();

function ownTraits(sport: SportName, rules: RuleBook): SportTraits {
  const id = `${sport}-traits`;
  const shape = shapes.get(sport) ?? { [id]: TRAIT_NUMBERS };
  shapes.set(sport, shape);
  const rule = rules.numbers(shape)[id];
  if (!rule) throw new Error(`The sport ${sport} must have the rule ${id}.`);
  return {
    usualMPerS: (rule.usual_km_per_h * KM_M) / HOUR_S,
    fastestMPerS: (rule.fastest_km_per_h * KM_M) / HOUR_S,
    longMultiple: rule.long_multiple,
    isTransport: rule.transport_stop_min > 0,
    mostStopS: rule.transport_stop_min * MINUTE_S,
  };
}

/** Matching asks once for every session. */
const known = new WeakMap<RuleBook, Partial<Record<SportName, SportTraits>>>();

/** A sport with no rule of its own is taken to be like running, but for a walker's speed. */
export function traitsOf(sport: SportName, rules: RuleBook): SportTraits {
  const held = known.get(rules) ?? {};
  if (held[sport]) return held[sport];
  const hasOwn = rules.has(`${sport}-traits`);
  const traits = ownTraits(hasOwn ? sport : "running", rules);
  if (!hasOwn && isOnFoot(sport))
    traits.usualMPerS = (rules.numbers(ACROSS_SPORTS_RULES)["other-sports"].on_foot_km_per_h * KM_M) / HOUR_S;
  known.set(rules, { ...held, [sport]: traits });
  return traits;
}
