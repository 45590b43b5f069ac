import type { Performance } from "../../../src/domain/activity/activity.ts";
import { swimDistanceText, swimPaceText } from "../../../src/domain/athlete/swim-speed.ts";
import { round } from "../../../src/domain/measures/numbers.ts";
import { type Message, message } from "../../../src/text/message.ts";
import { asMessage, series } from "../../../src/text/phrases.ts";
import { paceOfSwim } from "../../../src/text/swim-text.ts";
import { type Bout, restWithin, strokesPerLength } from "../recordings/bouts.ts";
import type { PlannedSet } from "./against-plan.ts";
import { type Study, totalOf, zoneSwum } from "./study.ts";

export function pace(swum: Performance, { unit }: Study): string {
  return paceOfSwim(swum, unit);
}

/** `8x100m`, or `400m` for one. */
function setName(count: number, distanceM: number, { unit }: Pick<Study, "unit">): string {
  return `${count > 1 ? `${count}x` : ""}${swimDistanceText(distanceM, unit)}`;
}

/** `8x100m freestyle, 1:45/100m, threshold, 0:15 rest, 11 strokes a length`. One bout has its time, and the rest after it. */
export function setText(set: readonly Bout[], study: Study): Message {
  const [first] = set;
  const isSound = set.every((bout) => bout.isSound);
  const zone = isSound && zoneSwum(set, study);
  const strokes = strokesPerLength(set.flatMap(({ lengths }) => lengths.filter((length) => length.isSound)));
  const restS = set.length > 1 ? restWithin(set) : first?.restS;
  return asMessage(
    series("comma", [
      message("swimming.debrief.set", {
        set: setName(set.length, first?.distanceM ?? 0, study),
        stroke: first?.stroke,
      }),
      set.length === 1 && first && { clockS: first.durationS },
      isSound ? pace(totalOf(set), study) : message("swimming.debrief.miscounted"),
      zone && message(`swimming.zone.${zone}`),
      restS && message("swimming.debrief.rest", { time: { clockS: restS } }),
      strokes && message("swimming.debrief.strokes", { count: round(strokes) }),
    ]),
  );
}

export function plannedName({ count, step }: PlannedSet, { swimmer }: Study): string {
  return setName(count, step.distanceM ?? 0, swimmer.pool);
}

function targetText({ band }: PlannedSet, { swimmer }: Study): string | undefined {
  return band && swimPaceText(swimmer.pool.unit, band.low, band.high);
}

/** `on target`, or how far off it. */
export function offText(offS: number, { rule }: Study): Message {
  const side = Math.abs(offS) <= rule.on_pace_s ? "on" : offS > 0 ? "slower" : "faster";
  return message("swimming.debrief.off", { side, seconds: Math.round(Math.abs(offS)) });
}

export function againstPlanText(set: PlannedSet, study: Study): Message {
  const { count, bouts, offS, step } = set;
  const { sendOffS } = step;
  const lateS = study.rule.late_send_off_s;
  const late = bouts
    .slice(0, -1)
    .filter(({ durationS, restS = 0 }) => sendOffS && durationS + restS > sendOffS + lateS);
  const swum = { distanceM: bouts.length * (step.distanceM ?? 0), durationS: totalOf(bouts).durationS };
  return message("swimming.debrief.planned", {
    set: plannedName(set, study),
    target: targetText(set, study),
    done: series("comma", [
      message("analysis.repetitions-done", { done: bouts.length, planned: count }),
      bouts.length > 0 && paceOfSwim(swum, study.swimmer.pool.unit),
      offS !== undefined && offText(offS, study),
      sendOffS &&
        bouts.length > 1 &&
        message("swimming.debrief.send-offs", { time: { clockS: sendOffS }, late: late.length }),
    ]),
  });
}
