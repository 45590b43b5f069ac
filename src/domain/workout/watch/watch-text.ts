import { type Format, formatClock } from "../../../text/format.ts";
import { KM_M } from "../../measures/units.ts";
import { printDistance, printDuration } from "../notation/print.ts";
import type { Band } from "../workout.ts";
import { type Counting, isWatchRepeat, swimUnit, type WatchBlock, type WatchStep } from "./watch-workout.ts";

function printBand({ low, high }: Band, unit: string, scale = 1): string {
  return `${[...new Set([low, high].map((value) => Math.round(value * scale)))].join("-")}${unit}`;
}

function printPower({ powerW, powerShare, ramp }: Partial<WatchStep>, { words }: Format): string | undefined {
  const band = powerW ?? powerShare;
  if (!band) return undefined;
  const inOrder = ramp === "down" ? { low: band.high, high: band.low } : band;
  const power = powerW ? printBand(inOrder, "W") : printBand(inOrder, "% FTP", 100);
  return ramp ? words("step.ramp", { power }) : power;
}

function printPace(
  { fastSPerKm, slowSPerKm }: NonNullable<WatchStep["pace"]>,
  format: Format,
  counting: Counting,
): string {
  const unit = swimUnit(counting);
  if (!unit) return format.pace(fastSPerKm, slowSPerKm);
  const clocks = [fastSPerKm, slowSPerKm].map((sPerKm) => formatClock((sPerKm * 100 * unit.lengthM) / KM_M));
  return `${[...new Set(clocks)].join("-")}/100${unit.name}`;
}

export function printStepDistance(distanceM: number, units: Format["units"], counting: Counting): string {
  const unit = swimUnit(counting);
  return unit ? `${Math.round(distanceM / unit.lengthM)}${unit.name}` : printDistance(distanceM, units);
}

/** `back`, `kick`, `fins`. Freestyle goes without saying. */
export function swumWords({ stroke, drill, aids = [] }: Partial<WatchStep>, { words }: Format): string[] {
  return [stroke === "free" ? undefined : stroke, drill, ...aids].flatMap((word) =>
    word ? words(`step.${word}`) : [],
  );
}

export function printTargets(step: Partial<WatchStep>, format: Format, counting: Counting = {}): string[] {
  const { pace, sendOffS, cadenceRpm, hr } = step;
  const { words } = format;
  return [
    pace && printPace(pace, format, counting),
    sendOffS && words("step.sendOff", { time: formatClock(sendOffS) }),
    printPower(step, format),
    cadenceRpm && printBand(cadenceRpm, "rpm"),
    hr &&
      (hr.low === undefined
        ? words("step.hrUnder", { bpm: hr.high })
        : words("step.hrRange", { range: `${hr.low}-${hr.high}` })),
  ].flatMap((part) => part || []);
}

function printStep(step: WatchStep, format: Format, counting: Counting): string {
  const { role, distanceM, durationS, reps, untilLap, cue, detail, exercise } = step;
  const { words } = format;
  const length = distanceM
    ? printStepDistance(distanceM, format.units, counting)
    : durationS
      ? printDuration(durationS)
      : reps && words("step.reps", { count: reps });
  const isNamedByCue = cue !== undefined && (role === "recovery" || role === "rest");
  const label =
    exercise?.label ?? exercise?.name ?? (isNamedByCue || role === "work" ? cue?.toLowerCase() : words(`step.${role}`));
  return [
    label,
    untilLap ? words("step.untilLap") : length,
    ...swumWords(step, format).filter((word) => !label?.includes(word)),
    ...printTargets(step, format, counting).filter((target) => !detail?.includes(target)),
    exercise?.weightKg && format.weight(exercise.weightKg),
    detail && `(${detail})`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The steps as a watch will call them, on one line. */
export function printWatchSteps(blocks: readonly WatchBlock[], format: Format, counting: Counting = {}): string {
  return blocks
    .map((block) =>
      isWatchRepeat(block)
        ? `${block.repeat}x(${printWatchSteps(block.steps, format, counting)})`
        : printStep(block, format, counting),
    )
    .join(", ");
}
