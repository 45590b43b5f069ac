import type { Stage, StagePlan } from "../../../domain/ports/leg.ts";
import { formatClock } from "../../../text/format.ts";
import { finishClock, legLength, rangeText } from "../../../text/race-text.ts";
import { ruleFirst } from "../../../text/reasons.ts";
import { type Reader, say, sayAll } from "../../../text/say.ts";

/** What a forecast says of a leg, a transition or the stops. */
export function stageRow({ name, leg, time, aim }: Stage, reader: Reader): object {
  return {
    leg: say(name, reader),
    distance: leg && legLength(leg, reader.format),
    time: time && formatClock(time.timeS),
    range: leg && time && rangeText(time),
    target: aim && say(aim, reader),
  };
}

export function stagePlanView(plan: StagePlan, reader: Reader): object {
  const { stages, finish, cutoffs } = plan;
  return {
    finish_time: finish && formatClock(finish.timeS),
    finish_range: finish && rangeText(finish),
    finish_clock: finishClock(plan),
    basis: finish && ruleFirst(finish.basis, reader),
    legs: stages.map((stage) => ({
      ...stageRow(stage, reader),
      fuel: stage.fuel && say(stage.fuel, reader),
      advice: sayAll(stage.notes, reader),
    })),
    cutoffs: cutoffs.map((line) => say(line, reader)),
  };
}
