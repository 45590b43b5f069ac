import type { RacePacing, RacePlan } from "../../../domain/ports/racing.ts";
import { formatClock } from "../../../text/format.ts";
import { goalLine, racePace, splitPlace, timeAndPace } from "../../../text/race-text.ts";
import { ruleFirst } from "../../../text/reasons.ts";
import { type Reader, say } from "../../../text/say.ts";
import { legPlanView } from "./leg-plan.ts";
import { stagePlanView } from "./stages.ts";

function splitRows(pacing: RacePacing, reader: Reader): object[] {
  const { format } = reader;
  return pacing.splits.map((split, index) => {
    const { sPerKm, elapsedS, isEasyStart, upM, downM } = split;
    const notes = [
      isEasyStart && "easy start",
      upM && `up ${format.height(upM)}`,
      downM && `down ${format.height(downM)}`,
    ];
    return {
      to: splitPlace(split, pacing, reader),
      pace: format.pace(sPerKm),
      time: formatClock(elapsedS - (pacing.splits[index - 1]?.elapsedS ?? 0)),
      elapsed: formatClock(elapsedS),
      note: notes.filter(Boolean).join(", ") || undefined,
    };
  });
}

function pacingView(pacing: RacePacing, distanceM: number, reader: Reader): object {
  const { finishS, basis, unadjustedS, adjustments } = pacing;
  return {
    finish_time: formatClock(finishS),
    average_pace: racePace(finishS, distanceM, reader),
    basis: ruleFirst(basis, reader),
    unadjusted: unadjustedS && timeAndPace(unadjustedS, distanceM, reader),
    adjustments: adjustments.map(
      ({ addedS, ...reason }) =>
        `${addedS < 0 ? "-" : "+"}${formatClock(Math.abs(addedS))} ${ruleFirst(reason, reader)}`,
    ),
    splits: splitRows(pacing, reader),
  };
}

export function racePlanView(plan: RacePlan, distanceM: number, reader: Reader): object {
  const { readiness, cautions, forecast, pacing, fuelling, goals, warmUp, decision, runWalk, eating } = plan;
  const { format } = reader;
  return {
    readiness: {
      verdict: readiness.verdict,
      evidence: readiness.evidence.map((line) => say(line, reader)),
      advice: readiness.advice.map((reason) => ruleFirst(reason, reader)),
    },
    cautions: [...(plan.byStages?.warnings ?? []), ...cautions].map((reason) => ruleFirst(reason, reader)),
    forecast: forecast && say(forecast, reader),
    goals: goals?.map((goal) => goalLine(goal, reader)),
    warm_up: warmUp && say(warmUp, reader),
    ...(pacing && pacingView(pacing, distanceM, reader)),
    ...(plan.byStages && stagePlanView(plan.byStages, reader)),
    run_walk: runWalk && say(runWalk, reader),
    decision_point: decision && say(decision, reader),
    eating: eating?.map((line) => say(line, reader)),
    fuelling: {
      advice: ruleFirst(fuelling.advice, reader),
      gels: fuelling.gels.map(({ atS, atM }) => `${format.duration(atS)} at ${format.distance(atM)}`),
    },
    ...(plan.byLegs && legPlanView(plan.byLegs, reader)),
  };
}
