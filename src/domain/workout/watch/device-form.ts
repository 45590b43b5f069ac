import { capitalise, type Format, formatFor } from "../../../text/format.ts";
import { deviceStepCount, distinctSteps } from "./device-steps.ts";
import { hasRamp, RAMP_LOSS, withStairs } from "./ramps.ts";
import { printTargets, swumWords } from "./watch-text.ts";
import {
  isWatchRepeat,
  replaceSteps,
  swimUnit,
  type WatchBlock,
  type WatchStep,
  type WatchWorkout,
} from "./watch-workout.ts";

// A device's step holds two targets, one stroke and one piece of equipment. The rest goes into its words.

/** Where the device formats differ. */
export interface DeviceAbilities {
  /** It takes power as a share of the device's own FTP. */
  hasShares: boolean;
  /** It tells kick from pull, and keeps the stroke of a drill. */
  hasDrillKinds: boolean;
  /** It takes a range for a swim's pace. */
  hasSwimRanges: boolean;
}

const LOSSES = {
  share: "With no FTP known, a share of it is only in the step's words. Give an FTP, or test it, to get watts.",
  ownFtp: "With no FTP known, power goes as a share of the FTP that is set on the device. Check that one.",
  third: "A step holds two targets, so its third is only in its words.",
  cadence: "Cadence is the second target, and some devices show only the first.",
  swimPace: "A swim's pace is a second target, which a watch may not show, so it is in the step's words too.",
  onePace: "A swim's pace target is the middle of its range.",
  swimHr: "A heart rate in the water is only in the step's words.",
  drill: "Kick goes as a drill and pull as plain swimming. The step's words name them.",
  aids: "A step holds one piece of equipment, and its words name them all.",
  sendOff: "A send-off goes as a rest that ends on the interval. Check that the watch counts it down.",
};

interface Fitted {
  step: WatchStep;
  losses: (string | false | undefined)[];
}

/** `step`, whose words now also give these targets. */
function worded(step: WatchStep, targets: Partial<WatchStep>, format: Format, workout: WatchWorkout): WatchStep {
  const detail = [...printTargets(targets, format, workout), step.detail].filter(Boolean).join(", ");
  return { ...step, detail: detail || undefined };
}

/** `step`, whose cue now also names what `swum` says. A cue can hold it, since it has no digits. */
export function withSwumInCue(step: WatchStep, swum: Partial<WatchStep>, format: Format): WatchStep {
  const unsaid = swumWords(swum, format).filter((word) => !step.cue?.toLowerCase().includes(word));
  return unsaid.length > 0 ? { ...step, cue: capitalise([step.cue ?? [], unsaid].flat().join(" ")) } : step;
}

function fittedOnLand(step: WatchStep, can: DeviceAbilities, format: Format, workout: WatchWorkout): Fitted {
  const { powerW, powerShare, pace, hr, cadenceRpm } = step;
  const isShareOnly = powerShare && !powerW;
  // A ceiling is there for safety. With no watts known there may be no meter either, and heart rate then leads.
  const hrLeads = hr && (hr.low === undefined || !powerW);
  const wanted = [
    powerW && "powerW",
    pace && "pace",
    hrLeads && "hr",
    isShareOnly && can.hasShares && "powerShare",
    cadenceRpm && "cadenceRpm",
    hr && !hrLeads && "hr",
  ] as const;
  const keys = wanted.flatMap((key) => key || []);
  const inWords = [...keys.slice(2), ...(isShareOnly && !can.hasShares ? (["powerShare"] as const) : [])];
  const [kept, said] = [{ ...step }, {}];
  for (const key of inWords) {
    Object.assign(said, { [key]: step[key] });
    kept[key] = undefined;
  }
  return {
    step: worded(kept, said, format, workout),
    losses: [
      isShareOnly && (can.hasShares ? LOSSES.ownFtp : LOSSES.share),
      keys.length > 2 && LOSSES.third,
      keys[1] === "cadenceRpm" && LOSSES.cadence,
    ],
  };
}

function fittedInWater(step: WatchStep, can: DeviceAbilities, format: Format, workout: WatchWorkout): Fitted {
  const { pace, hr, stroke, drill, aids = [], sendOffS } = step;
  // A watch counts the lengths of a pull, as it cannot those of a drill.
  const losesDrill = drill && !can.hasDrillKinds;
  const middle = pace && (pace.fastSPerKm + pace.slowSPerKm) / 2;
  const kept: WatchStep = {
    ...step,
    hr: undefined,
    pace: middle && !can.hasSwimRanges ? { fastSPerKm: middle, slowSPerKm: middle } : pace,
    aids: step.aids?.slice(0, 1),
    ...(losesDrill && (drill === "pull" ? { drill: undefined } : { stroke: undefined, drill: "drill" })),
  };
  const unheld = {
    aids: aids.length > 1 ? aids : [],
    ...(losesDrill && { stroke, drill: drill === "drill" ? undefined : drill }),
  };
  return {
    step: withCue(worded(withSwumInCue(kept, unheld, format), { pace, hr }, format, workout)),
    losses: [
      pace && LOSSES.swimPace,
      pace && !can.hasSwimRanges && LOSSES.onePace,
      hr && LOSSES.swimHr,
      losesDrill && drill !== "drill" && LOSSES.drill,
      aids.length > 1 && LOSSES.aids,
      sendOffS !== undefined && LOSSES.sendOff,
    ],
  };
}

/** On a device a send-off is a rest of its own, which here is a rest with `sendOffS` and no length. */
function withSendOffRests(blocks: readonly WatchBlock[]): WatchBlock[] {
  return replaceSteps(blocks, ({ sendOffS, ...step }) => (sendOffS ? [step, { role: "rest", sendOffS }] : [step]));
}

/** The reverse, for steps that were read from a device's format. */
export function withSendOffsJoined(blocks: readonly WatchBlock[]): WatchBlock[] {
  const sendOffOf = (block?: WatchBlock): number | undefined =>
    block && !isWatchRepeat(block) && block.role === "rest" ? block.sendOffS : undefined;
  const isSwum = (block?: WatchBlock): boolean => block !== undefined && !isWatchRepeat(block) && !sendOffOf(block);
  return blocks.flatMap((block, at): WatchBlock[] => {
    if (isWatchRepeat(block)) return [{ ...block, steps: distinctSteps(withSendOffsJoined(block.steps)) }];
    if (sendOffOf(block)) return isSwum(blocks[at - 1]) ? [] : [block];
    const sendOffS = sendOffOf(blocks[at + 1]);
    return [sendOffS ? { ...block, sendOffS } : block];
  });
}

/** Words with no digit are read back as a cue, so they are sent as one. */
function withCue(step: WatchStep): WatchStep {
  const { cue, detail } = step;
  return cue || !detail || /\d/.test(detail) ? step : { ...step, cue: capitalise(detail), detail: undefined };
}

export interface DeviceForm {
  /** What to write, step for step. */
  written: WatchBlock[];
  /** What should be read back. */
  meant: WatchBlock[];
  stepCount: number;
  losses: string[];
}

export function deviceFormOf(workout: WatchWorkout, can: DeviceAbilities): DeviceForm {
  const format = formatFor(workout.units, workout.language);
  const fitting = swimUnit(workout) ? fittedInWater : fittedOnLand;
  const losses = new Set(hasRamp(workout.steps) ? [RAMP_LOSS] : []);
  const meant = replaceSteps(withStairs(workout.steps), (step) => {
    const fitted = fitting(step, can, format, workout);
    for (const loss of fitted.losses) if (loss) losses.add(loss);
    return [fitted.step];
  });
  const written = withSendOffRests(meant);
  return { written, meant, stepCount: deviceStepCount(written), losses: [...losses] };
}
