import { sum } from "../../../domain/measures/numbers.ts";
import type { CourseLeg, LegPlan } from "../../../domain/ports/course.ts";
import { formatHours } from "../../../text/format.ts";
import {
  carryText,
  hikesText,
  marginsText,
  momentText,
  placeName,
  stretchText,
  supportText,
} from "../../../text/leg-text.ts";
import { ruleFirst } from "../../../text/reasons.ts";
import { type Reader, say } from "../../../text/say.ts";

/** With more legs than this, where to hike is left to the notebook, so that the result is never cut. */
const MOST_FULL_LEGS = 22;

function legRow(leg: CourseLeg, plan: LegPlan, reader: Reader): object {
  const { format } = reader;
  const { timing, cutoffS } = leg;
  const at = (elapsedS: number): string => momentText(elapsedS, plan, reader);
  return {
    to: [placeName(leg, plan, reader), format.distance(leg.toM), supportText(leg, reader)].filter(Boolean).join(", "),
    leg: stretchText(leg, plan, reader),
    hike: (plan.legs.length <= MOST_FULL_LEGS && hikesText(leg, reader)) || undefined,
    time: timing && format.duration(timing.movingS),
    stop: timing?.stopS ? format.duration(timing.stopS) : undefined,
    arrive: timing && at(timing.arriveS),
    slow: timing && at(timing.lateS),
    cutoff: cutoffS && at(cutoffS),
    margin: marginsText(leg, reader),
    carry: carryText(leg, plan, reader),
  };
}

export function legPlanView(plan: LegPlan, reader: Reader): object {
  const { format } = reader;
  const { legs, finish, ascentM, startS } = plan;
  const last = legs.at(-1)?.timing;
  const stoppedS = sum(legs, ({ timing }) => timing?.stopS ?? 0);
  const key = [
    last && (startS === undefined ? "Times are since the start." : "Times of day; +1 is the next day."),
    last && "margin: on leaving, as planned / on a slow day. carry: carbohydrate and fluid for that leg on a slow day.",
    legs.length > MOST_FULL_LEGS && "A goal's page in the notebook says where to hike.",
  ];
  return {
    climb: ascentM && format.height(ascentM),
    finish_time: last && formatHours(last.arriveS),
    basis: finish && ruleFirst(finish.basis, reader),
    unadjusted: finish?.unadjustedS && formatHours(finish.unadjustedS),
    adjustments: finish?.adjustments.map(({ addedS, text }) => `+${format.duration(addedS)} ${say(text, reader)}`),
    stopped: stoppedS > 0 ? format.duration(stoppedS) : undefined,
    tactics: plan.tactics.map((line) => say(line, reader)),
    warning_signs: plan.warningSigns.map((line) => say(line, reader)),
    legs_key: key.filter(Boolean).join(" ") || undefined,
    legs: legs.map((leg) => legRow(leg, plan, reader)),
  };
}
