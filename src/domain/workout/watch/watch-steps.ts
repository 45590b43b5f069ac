import { wordIfAny } from "../../../text/words.ts";
import { round } from "../../measures/numbers.ts";
import { KM_M, unitLengthM } from "../../measures/units.ts";
import type { Situation } from "../../situation.ts";
import { printHeight } from "../notation/height.ts";
import {
  type Band,
  type Block,
  isRepeat,
  type Setting,
  type Step,
  type StepRole,
  type Target,
  unroll,
} from "../workout.ts";
import { replaceSteps, type WatchBlock, type WatchStep } from "./watch-workout.ts";

export const DELIVERY_RULES = {
  "watch-steps": [
    "window_s_per_km",
    "longest_warm_up_min",
    "outdoor_power_percent",
    "indoor_power_percent",
    "window_rpm",
  ],
  delivery: ["default_weeks"],
} as const;

const ROLES: Record<StepRole, WatchStep["role"]> = {
  work: "work",
  warmup: "warmup",
  cooldown: "cooldown",
  jog: "recovery",
  walk: "recovery",
  stand: "rest",
  spin: "recovery",
  transition: "rest",
};

export function paceWindow(
  { fastSPerKm, slowSPerKm }: NonNullable<WatchStep["pace"]>,
  { rules, format }: Situation,
): WatchStep["pace"] {
  const half = rules.numbers(DELIVERY_RULES)["watch-steps"].window_s_per_km;
  const middle = (fastSPerKm + slowSPerKm) / 2;
  const perUnit = unitLengthM(format.units) / KM_M;
  const whole = (sPerKm: number): number => Math.round(sPerKm * perUnit) / perUnit;
  return {
    fastSPerKm: whole(Math.min(fastSPerKm, middle - half)),
    slowSPerKm: whole(Math.max(slowSPerKm, middle + half)),
  };
}

/** A single power or cadence becomes a window about it. A trainer holds the middle, so it is asked for the same. */
export function withPowerWindows(
  blocks: WatchBlock[],
  setting: Setting | undefined,
  { rules }: Situation,
): WatchBlock[] {
  const rule = rules.numbers(DELIVERY_RULES)["watch-steps"];
  const share = (setting === "indoor" ? rule.indoor_power_percent : rule.outdoor_power_percent) / 100;
  const window = (band: Band | undefined, half: (value: number) => number): Band | undefined =>
    band && band.low === band.high
      ? { low: round(band.low - half(band.low), 3), high: round(band.high + half(band.low), 3) }
      : band;
  return replaceSteps(blocks, (step) => [
    {
      ...step,
      powerShare: window(step.powerShare, (value) => round(value * share, 2)),
      powerW: window(step.powerW, (value) => Math.round(value * share)),
      cadenceRpm: window(step.cadenceRpm, () => rule.window_rpm),
    },
  ]);
}

/** Watts are never made up: with no threshold, a share stays a share. */
function powerOf({ powerShare, powerW }: Target, thresholdW?: number): Pick<WatchStep, "powerShare" | "powerW"> {
  if (!thresholdW) return { powerShare, powerW };
  const scaled = ({ low, high }: Band, by: number, decimals: number): Band => ({
    low: round(low * by, decimals),
    high: round(high * by, decimals),
  });
  return {
    powerShare: powerShare ?? (powerW && scaled(powerW, 1 / thresholdW, 3)),
    powerW: powerW ?? (powerShare && scaled(powerShare, thresholdW, 0)),
  };
}

/** All of a step that needs no knowledge of the sport. A zone is the sport's to turn into a share or a pace. */
export function plainWatchStep(step: Step, { format, language }: Situation, thresholdW?: number): WatchStep {
  const { role, distanceM, durationS, untilLap, ascentM, descentM, stroke, drill, aids, sendOffS, target = {} } = step;
  const { hr, effort, speedMPerS, inclinePercent, ramp, cadenceRpm } = target;
  const detail = [
    effort && `RPE ${effort}`,
    speedMPerS && format.speed(speedMPerS),
    inclinePercent && format.words("step.incline", { percent: format.number(inclinePercent, 2) }),
    ascentM && format.words("step.ascent", { height: printHeight(ascentM, format.units) }),
    descentM && format.words("step.descent", { height: printHeight(descentM, format.units) }),
  ]
    .filter(Boolean)
    .join(", ");
  return {
    role: ROLES[role],
    distanceM,
    durationS,
    // A ramp needs its length.
    untilLap: (role === "warmup" && !ramp) || untilLap || undefined,
    hr,
    ...powerOf(target, thresholdW),
    ramp,
    cadenceRpm,
    stroke,
    drill,
    aids,
    sendOffS,
    cue: wordIfAny(`cue.${role}`, language),
    detail: detail || undefined,
  };
}

/** A repeat that holds another is written out as its rounds, so that nothing nests. */
export function watchBlocks(blocks: readonly Block[], resolve: (step: Step) => WatchStep): WatchBlock[] {
  return blocks.flatMap((block): WatchBlock[] => {
    if (!isRepeat(block)) return [resolve(block)];
    if (!block.steps.some(isRepeat)) return [{ repeat: block.repeat, steps: unroll(block.steps).map(resolve) }];
    return Array.from({ length: block.repeat }, () => watchBlocks(block.steps, resolve)).flat();
  });
}

export function withOpenEnd(blocks: readonly WatchBlock[]): WatchBlock[] {
  const last = blocks.at(-1);
  const isCoolDown = last && "role" in last && !last.ramp && (last.role === "cooldown" || last.untilLap);
  return isCoolDown
    ? [...blocks.slice(0, -1), { ...last, untilLap: true }]
    : [...blocks, { role: "cooldown", untilLap: true }];
}
