import { formatClock } from "../../text/format.ts";
import { ruleFirst } from "../../text/reasons.ts";
import type { TimeRange } from "../ports/leg.ts";
import type { Forecast } from "../ports/racing.ts";
import type { Situation } from "../situation.ts";
import { STAGE_RULES } from "./rules.ts";
import { stagesOf, type Timetable } from "./timetable.ts";

export type Realism = "well within reach" | "realistic" | "a stretch" | "unrealistic";

export function realismOf(targetS: number, { timeS, lowS, highS }: TimeRange, { rules }: Situation): Realism {
  if (targetS < lowS) return "unrealistic";
  if (targetS > highS) return "well within reach";
  return targetS < timeS * (1 - rules.numbers(STAGE_RULES)["finish-range"].stretch_share) ? "a stretch" : "realistic";
}

export function isAmbitious(realism: Realism): boolean {
  return realism === "a stretch" || realism === "unrealistic";
}

/** For the model: the target against the forecast. */
export function targetVerdict(targetS: number, forecastS: number, realism: Realism): string {
  const gapS = targetS - forecastS;
  const gap = gapS === 0 ? "" : `, ${formatClock(Math.abs(gapS))} ${gapS < 0 ? "faster" : "slower"} than the forecast`;
  const instead = isAmbitious(realism) ? ` Aim near ${formatClock(forecastS)} until a race shows more.` : "";
  return `goal-realism: ${formatClock(targetS)} is ${realism}${gap}.${instead}`;
}

export function missingFrom({ legs }: Timetable): string[] {
  return [...new Set(legs.flatMap(({ paced }) => paced.missing))];
}

export function forecastFrom(timetable: Timetable, targetS: number | undefined, situation: Situation): Forecast {
  const { finish, legs, bars } = timetable;
  return {
    isByEffort: true,
    estimate: finish,
    stages: stagesOf(timetable),
    onTarget:
      finish && targetS ? targetVerdict(targetS, finish.timeS, realismOf(targetS, finish, situation)) : undefined,
    restsOn: [
      ...bars.map((bar) => ruleFirst(bar, situation)),
      ...new Set(legs.map(({ paced }) => paced.restsOn)),
      finish
        ? "finish-range: fair weather and no mishap. The range is a convention, not validated on real results."
        : "finish-range: too much of the race has no evidence for a finish time.",
    ],
    missing: missingFrom(timetable),
  };
}
