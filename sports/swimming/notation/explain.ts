import type { Fitness } from "../../../src/domain/athlete/fitness.ts";
import type { Conditions } from "../../../src/domain/measures/conditions.ts";
import type { Explanation, StepDetail } from "../../../src/domain/ports/sport.ts";
import { invalid } from "../../../src/domain/refusal.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { Step } from "../../../src/domain/workout/workout.ts";
import { formatClock } from "../../../src/text/format.ts";
import { say } from "../../../src/text/say.ts";
import { faultsOf } from "../checks/faults.ts";
import { zoneEffortText } from "../fitness/zones.ts";
import { cardOf } from "../workouts/card.ts";
import { type Swimmer, swimmerOf } from "../workouts/swimmer.ts";
import { paceText } from "../workouts/targets.ts";
import { isRest, partsOf, stepsIn, swimS, totalOf, zoneOf } from "../workouts/timing.ts";
import { printStep } from "./print.ts";
import { readSwim } from "./read.ts";
import { BREATH_HOLDING } from "./words.ts";

function detailOf(step: Step, swimmer: Swimmer): StepDetail {
  const pace = paceText(step, swimmer);
  const { target, distanceM } = step;
  const isByFeel = !pace && target && !target.effort && !target.hr;
  return {
    text: printStep(step, swimmer),
    pace,
    time: pace && distanceM ? formatClock(swimS(step, swimmer)) : undefined,
    effort: isByFeel ? zoneEffortText(zoneOf(step, swimmer), swimmer.situation) : undefined,
  };
}

export function explainSwim(text: string, fitness: Fitness, situation: Situation, conditions: Conditions): Explanation {
  if (Object.values(conditions).some((value) => value !== undefined)) {
    throw invalid("A swim's paces are not adjusted for heat or altitude.", "Leave the conditions out.");
  }
  const { prescription, assumptions } = readSwim(text, fitness, situation);
  const swimmer = swimmerOf(fitness, situation, prescription);
  const steps = stepsIn(prescription.steps);
  const cues = steps.flatMap((step) => [step, ...(partsOf(step) ?? [])]).flatMap((step) => step.cues ?? []);
  const restS = totalOf(prescription.steps, (step) => (isRest(step) ? (step.durationS ?? 0) : 0));
  const { distanceM } = prescription;
  const isExact = steps.every((step) => isRest(step) || step.distanceM);
  return {
    prescription,
    details: new Map(steps.map((step) => [step, detailOf(step, swimmer)])),
    total: {
      distance: distanceM
        ? `${isExact ? "" : "about "}${Math.round((100 * distanceM) / swimmer.hundredM)}${swimmer.pool.unit}`
        : undefined,
      rest: restS ? formatClock(restS) : undefined,
    },
    assumptions,
    warnings: [
      ...faultsOf(prescription, swimmer).map(
        ({ rule, said, repair }) => `${rule}: ${say(said, situation)} ${say(repair, situation)}`,
      ),
      ...(swimmer.isOpenWater ? [`swim-open-water: ${cardOf(prescription, swimmer).purpose}`] : []),
      ...(cues.some((cue) => BREATH_HOLDING.includes(cue))
        ? [
            "Holding the breath can cause a blackout with no warning. Do it only with a coach watching, never after fast deep breaths, and breathe when you need to.",
          ]
        : []),
    ],
    notes: swimmer.hasCss ? [] : ["No critical swim speed is known, so zones go by effort and the time is rough."],
  };
}
