import { type Curve, interpolate } from "../../../src/domain/measures/numbers.ts";
import { HOUR_S } from "../../../src/domain/measures/units.ts";
import type { RuleNumbers } from "../../../src/domain/rules.ts";
import type { RIDE_EVENT_RULES } from "./rules.ts";

const INTENSITY_HOURS = [1, 3, 5, 8, 14] as const;

/** The share of FTP that a race of this length allows, with no run to follow. Training rehearses the same. */
export function raceShareAlone(timeS: number, rules: RuleNumbers<typeof RIDE_EVENT_RULES>): number {
  const curve: Curve = INTENSITY_HOURS.map((hours) => [hours, rules["ride-pacing"][`at_${hours}_h_share`]]);
  return interpolate(curve, timeS / HOUR_S);
}
