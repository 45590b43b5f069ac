import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import { type Loading, RACE_EATING_RULES } from "../../../src/domain/racing/eating.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { isHalfOrLonger } from "../allowances.ts";
import { isMarathonLength } from "../fitness/pacing.ts";

/** With no time to go by, the distance decides. */
export function loadingFor(distanceM: number, timeS: number | undefined, { rules }: Situation): Loading {
  if (isMarathonLength(distanceM)) return "marathon";
  const { from_min } = rules.numbers(RACE_EATING_RULES)["race-eating"];
  return (timeS === undefined ? isHalfOrLonger(distanceM) : timeS > from_min * MINUTE_S) ? "other" : "none";
}
