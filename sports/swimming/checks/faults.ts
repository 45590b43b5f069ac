import { poolText } from "../../../src/domain/athlete/swim-speed.ts";
import { highest, maxBy } from "../../../src/domain/measures/numbers.ts";
import type { Finding } from "../../../src/domain/plan/finding.ts";
import type { Prescription, Step } from "../../../src/domain/workout/workout.ts";
import { type Message, message } from "../../../src/text/message.ts";
import { printDistance } from "../notation/print.ts";
import { inThePool } from "../workouts/adapt.ts";
import { isWholeLengths, nearestLengthsM } from "../workouts/lengths.ts";
import type { Swimmer } from "../workouts/swimmer.ts";
import { isTrial, mapSteps, prescriptionOf, sendOffFor, stepsIn, swimS } from "../workouts/timing.ts";

/** What is wrong with one swim, whatever its day. */
export interface Fault extends Pick<Finding, "rule" | "severity" | "excess" | "repair"> {
  said: Message;
  /** Absent where only the athlete can decide. */
  mended?: Prescription;
}

function beyondThem(swim: Prescription, swimmer: Swimmer): Fault | undefined {
  const { standing, isOpenWater, unbrokenM, rules } = swimmer;
  if (standing === "able") return undefined;
  const { least_unbroken_m: least } = rules["swim-lessons"];
  const isTest = swim.kind === "test" || swim.steps.some((block) => isTrial(block, swimmer));
  const what = swim.kind === "race" ? "race" : isOpenWater ? "open" : isTest ? "test" : undefined;
  const isUnable = standing === "lessons";
  const said = message(isUnable ? "swimming.check.unable" : "swimming.check.unknown", { what: what ?? "set", least });
  const fault = { rule: "swim-lessons", excess: 1, said };
  // A race stays in the plan, since there may be months in which to learn.
  if (what === "race")
    return { ...fault, severity: "note", repair: message(isUnable ? "swimming.repair.learn" : "swimming.repair.say") };
  const isTooFar =
    isUnable && highest(stepsIn(swim.steps), ({ distanceM = 0 }) => distanceM) >= Math.max(least, unbrokenM);
  if (!what && !isTooFar) return undefined;
  return {
    ...fault,
    severity: isUnable && what ? "stop" : "limit",
    repair: message(isUnable ? "swimming.repair.lesson" : "swimming.repair.sayOrPool"),
    mended: inThePool(swim.durationS, swimmer),
  };
}

function partLengths(swim: Prescription, swimmer: Swimmer): Fault | undefined {
  const { pool, isOpenWater } = swimmer;
  const isOff = ({ distanceM }: Step): boolean => distanceM !== undefined && !isWholeLengths(distanceM, pool);
  const off = isOpenWater || swim.kind === "race" ? [] : stepsIn(swim.steps).filter(isOff);
  const firstM = off[0]?.distanceM;
  if (!firstM) return undefined;
  const steps = mapSteps(swim.steps, (step) => {
    if (!step.distanceM || !isOff(step)) return step;
    const distanceM = nearestLengthsM(step.distanceM, pool);
    const scale = distanceM / step.distanceM;
    return {
      ...step,
      distanceM,
      ...(step.sendOffS && { sendOffS: Math.ceil((step.sendOffS * scale) / 5) * 5 }),
      ...(step.parts && { parts: step.parts.map((part) => ({ ...part, distanceM: (part.distanceM ?? 0) * scale })) }),
    };
  });
  const distances = [...new Set(off.map(({ distanceM = 0 }) => printDistance(distanceM, swimmer)))];
  return {
    rule: "swim-whole-lengths",
    severity: "note",
    excess: distances.length,
    said: message("swimming.check.lengths", { distances: distances.join(", "), pool: poolText(pool) }),
    repair: message("swimming.repair.lengths", { distance: printDistance(nearestLengthsM(firstM, pool), swimmer) }),
    mended: prescriptionOf(steps, swimmer, swim),
  };
}

/** With no pace set, they may swim as fast as the send-off needs: at CSS in a set, and faster only once or over a length or two. */
function atBest(step: Step, swimmer: Swimmer): Step {
  if (step.target) return step;
  return { ...step, target: { zone: (step.distanceM ?? 0) < swimmer.hundredM ? "vo2" : "threshold" } };
}

function tightSendOff(swim: Prescription, swimmer: Swimmer): Fault | undefined {
  const { least_spare_s } = swimmer.rules["swim-send-off"];
  const shortByS = (step: Step): number =>
    step.sendOffS && (swimmer.hasCss || step.target?.pace)
      ? Math.round(swimS(atBest(step, swimmer), swimmer)) + least_spare_s - step.sendOffS
      : 0;
  const worst = maxBy(stepsIn(swim.steps), shortByS);
  if (!worst?.sendOffS || shortByS(worst) <= 0) return undefined;
  const possibleS = (step: Step): number =>
    sendOffFor(step.target ? step : { ...step, target: { zone: "threshold" } }, swimmer);
  const steps = mapSteps(swim.steps, (step) => (shortByS(step) > 0 ? { ...step, sendOffS: possibleS(step) } : step));
  return {
    rule: "swim-send-off",
    severity: shortByS(worst) > least_spare_s && !swimmer.isEstimated ? "limit" : "note",
    excess: shortByS(worst),
    said: message("swimming.check.sendOff", {
      distance: printDistance(worst.distanceM ?? 0, swimmer),
      time: { clockS: swimS(atBest(worst, swimmer), swimmer) },
      sendOff: { clockS: worst.sendOffS },
    }),
    repair: message("swimming.repair.sendOff", { sendOff: { clockS: possibleS(worst) } }),
    mended: prescriptionOf(steps, swimmer, swim),
  };
}

export function faultsOf(swim: Prescription, swimmer: Swimmer): Fault[] {
  return [beyondThem, partLengths, tightSendOff].flatMap((find) => find(swim, swimmer) ?? []);
}
