import { z } from "zod";
import { known } from "../../../src/domain/activity/merging/merge-facts.ts";
import { HOUR_S, KM_M, MILE_M, MINUTE_S, YARD_M } from "../../../src/domain/measures/units.ts";
import type { WatchBlock, WatchStep } from "../../../src/domain/workout/watch/watch-workout.ts";
import type { Pool } from "../../../src/domain/workout/workout.ts";
import { flag, maybe, reading, text } from "../../fields.ts";

/** A ceiling has to be written as a range. This is the lower end, in percent of threshold heart rate. */
export const OPEN_FLOOR_PERCENT = 50;
/** A step that ends on the button still needs a measure, which counts towards the totals. */
export const NOMINAL_S = 1;

const target = maybe(z.object({ value: reading, start: reading, end: reading, units: text }));
const plainStep = z.object({
  text: text,
  distance: reading,
  duration: reading,
  intensity: text,
  warmup: flag,
  cooldown: flag,
  until_lap_press: flag,
  ramp: flag,
  freeride: flag,
  maxeffort: flag,
  pace: target,
  hr: target,
  power: target,
  cadence: target,
  reps: reading,
});
/** The steps of a `workout_doc`. */
export const docSteps = z.array(plainStep.extend({ steps: maybe(z.array(plainStep)) }));

export type DocStep = Partial<z.infer<typeof plainStep>> & { steps?: DocStep[] };
type Target = NonNullable<DocStep["pace"]>;

const PACE_LENGTHS_M = new Map<string | undefined, number>([
  ["secs/km", KM_M],
  ["secs/mi", MILE_M],
  ["secs/100m", 100],
  ["secs/100y", 100 * YARD_M],
]);

function boundsOf({ value = 0, start = value, end = value }: Target): [low: number, high: number] {
  return [Math.min(start, end), Math.max(start, end)];
}

function paceOf(pace: Target): WatchStep["pace"] {
  const lengthM = PACE_LENGTHS_M.get(pace.units);
  const [fast, slow] = boundsOf(pace);
  return lengthM ? { fastSPerKm: fast * (KM_M / lengthM), slowSPerKm: slow * (KM_M / lengthM) } : undefined;
}

function heartRateOf(hr: Target, thresholdHr: number | undefined): WatchStep["hr"] {
  if (hr.units !== "%lthr" || !thresholdHr) return undefined;
  // The service rounds down on the way to a watch.
  const bpm = (percent: number): number => Math.floor((percent * thresholdHr) / 100);
  const [low, high] = boundsOf(hr);
  return { ...(low !== OPEN_FLOOR_PERCENT && { low: bpm(low) }), high: bpm(high) };
}

/** A ramp's ends come back in the order that they were written. */
function powerOf(power: Target, isRamp: boolean | undefined): Partial<WatchStep> | undefined {
  const [low, high] = boundsOf(power);
  const ramp = isRamp ? (power.start === low ? "up" : "down") : undefined;
  if (power.units === "w") return { powerW: { low, high }, ramp };
  return power.units === "%ftp" ? { powerShare: { low: low / 100, high: high / 100 }, ramp } : undefined;
}

function cadenceOf(cadence: Target): WatchStep["cadenceRpm"] {
  const [low, high] = boundsOf(cadence);
  return cadence.units === "rpm" ? { low, high } : undefined;
}

function roleOf({ intensity, warmup, cooldown }: DocStep): WatchStep["role"] {
  const stated = (["warmup", "cooldown", "recovery", "rest"] as const).find((role) => role === intensity);
  return stated ?? (warmup ? "warmup" : cooldown ? "cooldown" : "work");
}

function decodeStep(step: DocStep, thresholdHr: number | undefined): WatchStep {
  const { distance, duration, until_lap_press: untilLap } = step;
  const read = {
    pace: step.pace && paceOf(step.pace),
    hr: step.hr && heartRateOf(step.hr, thresholdHr),
    power: step.power && powerOf(step.power, step.ramp),
    cadence: step.cadence && cadenceOf(step.cadence),
  };
  // Whatever we never write is kept as words, so that it shows as a difference.
  const foreign = [
    ...(["pace", "hr", "power", "cadence"] as const).flatMap((kind) => {
      const other = read[kind] ? undefined : step[kind];
      return other ? `${kind} ${[...new Set(boundsOf(other))].join("-")} ${other.units}` : [];
    }),
    ...(["ramp", "freeride", "maxeffort", "reps"] as const).filter(
      (name) => step[name] && !(name === "ramp" && read.power),
    ),
  ];
  return {
    role: roleOf(step),
    ...known({
      distanceM: distance,
      // Beside a distance, the duration is the service's own estimate.
      durationS: distance || (untilLap && duration === NOMINAL_S) ? undefined : duration,
      untilLap: untilLap || undefined,
      pace: read.pace,
      hr: read.hr,
      ...read.power,
      cadenceRpm: read.cadence,
      cue: step.text?.replace(/,? *press lap/i, "").trim() || undefined,
      detail: foreign.join(", ") || undefined,
    }),
  };
}

export function decodeSteps(steps: readonly DocStep[], thresholdHr: number | undefined): WatchBlock[] {
  return steps.map((step) =>
    step.steps
      ? { repeat: step.reps ?? 1, steps: step.steps.map((inner) => decodeStep(inner, thresholdHr)) }
      : decodeStep(step, thresholdHr),
  );
}

const STEP = new RegExp(
  [
    String.raw`^- (?:(?<text>\D+) )?`,
    String.raw`(?:(?<length>[\d.]+)(?<unit>km|mi|mtr|yrd)|(?=\d)(?:(?<h>\d+)h)?(?:(?<m>\d+)m)?(?:(?<s>\d+)s)?)`,
    String.raw`(?: (?<slow>\d+:\d\d)-(?<fast>\d+:\d\d)/(?<per>km|mi|100m|100y) Pace| (?<low>\d+)-(?<high>\d+)% LTHR(?: hr=1s)?)?`,
    String.raw`(?:(?<ramp> ramp)? (?<from>\d+)(?:-(?<to>\d+))?(?<of>w|%)|(?<freeride> freeride))?`,
    String.raw`(?: (?<slowRpm>\d+)(?:-(?<fastRpm>\d+))?rpm)?(?: power=3s)?`,
    String.raw`(?: intensity=(?<intensity>\w+))?$`,
  ].join(""),
);
const UNIT_M: Record<string, number> = { km: KM_M, mi: MILE_M, mtr: 1, yrd: YARD_M };
const POOL = /^Pool length: (?<length>[\d.]+)(?<unit>m|y)$/;

function secondsOf(clock = ""): number {
  return clock.split(":").reduce((total, part) => total * MINUTE_S + Number(part), 0);
}

function stepOf(parts: Partial<Record<string, string>>): DocStep {
  const { text, length, unit = "", h = 0, m = 0, s = 0, slow, fast, per, low, high, intensity } = parts;
  const { ramp, from, to = from, of, freeride, slowRpm, fastRpm = slowRpm } = parts;
  return {
    text,
    intensity,
    until_lap_press: /press lap/i.test(text ?? ""),
    distance: length ? Number(length) * (UNIT_M[unit] ?? 1) : undefined,
    duration: Number(h) * HOUR_S + Number(m) * MINUTE_S + Number(s),
    pace: per ? { start: secondsOf(slow), end: secondsOf(fast), units: `secs/${per}` } : undefined,
    hr: high ? { start: Number(low), end: Number(high), units: "%lthr" } : undefined,
    power: of ? { start: Number(from), end: Number(to), units: of === "w" ? "w" : "%ftp" } : undefined,
    cadence: slowRpm ? { start: Number(slowRpm), end: Number(fastRpm), units: "rpm" } : undefined,
    ramp: ramp !== undefined,
    freeride: freeride !== undefined,
  };
}

export function poolIn(line: string): Pool | undefined {
  const { length, unit } = POOL.exec(line)?.groups ?? {};
  if (!length) return undefined;
  return unit === "y" ? { lengthM: Number(length) * YARD_M, unit: "yd" } : { lengthM: Number(length), unit: "m" };
}

/** Reads the part of the workout language that we write. Every other line is the note, so that no edit goes unseen. */
export function readText(description: string): { steps: DocStep[]; note?: string; pool?: Pool } {
  const steps: DocStep[] = [];
  const prose: string[] = [];
  let block = steps;
  const lines = description.split("\n").map((raw) => raw.trim());
  const pool = poolIn(lines[0] ?? "");
  for (const line of lines.slice(pool ? 1 : 0)) {
    const parts = STEP.exec(line)?.groups;
    if (parts) block.push(stepOf(parts));
    else if (line === "") block = steps;
    else if (/^\d+x$/.test(line)) {
      block = [];
      steps.push({ reps: Number.parseInt(line, 10), steps: block });
    } else if (line !== "Warmup" && line !== "Cooldown") prose.push(line);
  }
  return { steps, pool, note: prose.join("\n") || undefined };
}
