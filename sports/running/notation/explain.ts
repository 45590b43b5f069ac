import type { Fitness } from "../../../src/domain/athlete/fitness.ts";
import type { Conditions } from "../../../src/domain/measures/conditions.ts";
import { sum } from "../../../src/domain/measures/numbers.ts";
import { KM_M } from "../../../src/domain/measures/units.ts";
import type { Explanation, StepDetail } from "../../../src/domain/ports/sport.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { type Block, isRepeat, type Step, unroll } from "../../../src/domain/workout/workout.ts";
import { type Format, formatClock } from "../../../src/text/format.ts";
import { ruleFirst } from "../../../src/text/reasons.ts";
import { wordsIn } from "../../../src/text/words.ts";
import { allowanceFor } from "../fitness/conditions.ts";
import { type Pacing, pacingFor } from "../fitness/pacing.ts";
import { feelText, goesByFeel, isHilly } from "../workouts/hills.ts";
import { type Leg, legOf } from "../workouts/profile.ts";
import { type PaceRange, paceAndSpeed, steadyAt } from "./pace-table.ts";
import { prescriptionRead, readRun } from "./read.ts";
import { warningsOn } from "./warnings.ts";

function isGiven({ target }: Step): boolean {
  return target?.pace !== undefined || target?.speedMPerS !== undefined;
}

/** Undefined for a step that goes by feel or by heart rate: its speed is only an estimate for the totals. */
function paceRangeOf({ step, zone, distanceM, durationS }: Leg, pacing: Pacing): PaceRange | undefined {
  const { pace, zone: word, racePaceM, hr, effort, inclinePercent = 0 } = step.target ?? {};
  if (isGiven(step)) return pace ?? steadyAt(distanceM / durationS);
  if (goesByFeel(step)) return undefined;
  const isNamed = word !== undefined || racePaceM !== undefined;
  const isRecovery = step.role === "jog" || step.role === "walk" || step.role === "stand";
  if (!pacing.measured || (isRecovery && zone === "E") || (!isNamed && (hr || effort || step.role === "work"))) {
    return undefined;
  }
  return zone === "E" && word !== "LT1" && inclinePercent <= 1 ? pacing.easyRange : steadyAt(distanceM / durationS);
}

function effortOf({ step, zone }: Leg): string | undefined {
  if (step.role === "stand" || step.role === "walk" || step.target?.effort || step.target?.hr) return undefined;
  if (step.target?.racePaceM) return "the effort that you could hold for that race";
  return step.role === "work" && !step.target?.zone ? undefined : wordsIn()(`running.efforts.${zone}`);
}

/** A stated length stays, and so does a pace that the athlete gave. */
function slowed(leg: Leg, factor: number): Leg {
  if (isGiven(leg.step)) return leg;
  return leg.step.distanceM === undefined
    ? { ...leg, distanceM: leg.distanceM / factor }
    : { ...leg, durationS: leg.durationS * factor };
}

function detailOf(leg: Leg, factor: number, pacing: Pacing, format: Format): StepDetail {
  const { step, distanceM, durationS } = slowed(leg, factor);
  const range = paceRangeOf(leg, pacing);
  if (!range) return { effort: effortOf(leg) };
  const distance = distanceM < KM_M ? `${Math.round(distanceM / 10) * 10}m` : format.distance(distanceM);
  return {
    ...paceAndSpeed(range, isGiven(step) ? 1 : factor, format),
    sameEffortPace: isGiven(step) && factor > 1 ? paceAndSpeed(range, factor, format).pace : undefined,
    time: step.distanceM === undefined ? undefined : formatClock(durationS),
    distance: step.durationS === undefined ? undefined : distance,
  };
}

/** The steps of sets that have a recovery, where the body sheds some heat. */
export function stepsWithRests(blocks: readonly Block[]): Step[] {
  return blocks
    .filter(isRepeat)
    .map((set) => unroll(set.steps))
    .filter((steps) => steps.some(({ role }) => role === "jog" || role === "walk" || role === "stand"))
    .flat();
}

export function explainRun(text: string, fitness: Fitness, situation: Situation, conditions: Conditions): Explanation {
  const { format } = situation;
  const pacing = pacingFor(fitness, situation);
  const reading = readRun(text, pacing, situation);
  const { steps, assumptions } = reading;
  const { factor, tooHotForHardRunning, notes } = allowanceFor(conditions, fitness, situation);
  const rested = new Set(stepsWithRests(steps));
  const resolved = unroll(steps).map((step) => {
    const leg = legOf(step, pacing);
    return { leg, by: factor(leg.zone, rested.has(step)) };
  });
  const total = (key: "distanceM" | "durationS"): number =>
    Math.round(sum(resolved, ({ leg, by }) => slowed(leg, by)[key]));
  const prescription = {
    ...prescriptionRead(reading, pacing),
    distanceM: total("distanceM"),
    durationS: total("durationS"),
  };
  const hasHills = isHilly(steps);
  const detail = ({ leg, by }: (typeof resolved)[number]): StepDetail => {
    if (tooHotForHardRunning && leg.zone !== "E") return { effort: "not in this heat" };
    if (hasHills && goesByFeel(leg.step)) return { effort: feelText(leg, pacing, wordsIn()) };
    return detailOf(leg, by, pacing, format);
  };
  return {
    prescription,
    details: new Map(resolved.map((one) => [one.leg.step, detail(one)])),
    assumptions,
    warnings: [
      ...(tooHotForHardRunning && prescription.quality
        ? ["heat-pace: It is too hot for this workout. Move it, or run easy."]
        : []),
      ...warningsOn(steps, pacing, situation),
    ],
    notes: [
      ...notes.map((note) => ruleFirst(note, situation)),
      ...(pacing.measured ? [] : ["No race or timed runs on record, so zones go by effort and the totals are rough."]),
      ...(!pacing.measured && resolved.some(({ leg }) => isGiven(leg.step) && leg.zone !== "E")
        ? ["Its pace counts as hard until their fitness is known. If it is easy for them, write @E."]
        : []),
    ],
  };
}
