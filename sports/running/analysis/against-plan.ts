import { isRunOn } from "../../../src/domain/measures/grade.ts";
import { maxBy, range, sum } from "../../../src/domain/measures/numbers.ts";
import { KM_M } from "../../../src/domain/measures/units.ts";
import type { Repetition } from "../../../src/domain/ports/analysis.ts";
import { printWorkout } from "../../../src/domain/workout/notation/print.ts";
import { type Message, message } from "../../../src/text/message.ts";
import { goesByFeel } from "../workouts/hills.ts";
import type { Leg } from "../workouts/profile.ts";
import { type ClimbOffPlan, climbOffPlan } from "./climb.ts";
import { heatFactor } from "./heat.ts";
import { settledHr, trueMPerS } from "./intensity.ts";
import type { Reading } from "./reading.ts";
import { slowerBy } from "./words.ts";

/** One repetition against its step. `slow for the heat` is slower than written, and right for the day. */
export interface Comparison {
  planned: string;
  intensity?: "on target" | "too hard" | "too easy" | "slow for the heat";
  isShort: boolean;
  /** What was found on pace, heart rate and length, in that order. */
  parts: Message[];
}

export interface PlanResult {
  plannedCount: number;
  /** One for each repetition; undefined for one that the plan did not have. */
  comparisons: (Comparison | undefined)[];
  /** Of the whole workout: by distance where it was set by distance, else by time. */
  doneShare: number;
  climb: ClimbOffPlan | undefined;
  lines: Message[];
}

type Judged = Pick<Comparison, "intensity" | "parts">;

function byPace(repetition: Repetition, leg: Leg, reading: Reading): Judged | undefined {
  const { pace, speedMPerS, zone, racePaceM } = leg.step.target ?? {};
  const mPerS = trueMPerS(repetition, reading);
  const hasPace = pace || speedMPerS || (reading.pacing.measured && (zone || racePaceM) && leg.zone !== "E");
  if (!mPerS || !hasPace || goesByFeel(leg.step)) return undefined;
  const slack = reading.rules["on-target"].pace_share;
  const aimSPerKm = (leg.durationS / leg.distanceM) * KM_M;
  const { fastSPerKm, slowSPerKm } = pace ?? { fastSPerKm: aimSPerKm, slowSPerKm: aimSPerKm };
  const [doneSPerKm, aim] = [KM_M / mPerS, { sPerKm: fastSPerKm, slowSPerKm }];
  if (doneSPerKm < fastSPerKm * (1 - slack)) {
    return {
      intensity: "too hard",
      parts: [message("analysis.step.off", { gap: slowerBy(doneSPerKm - fastSPerKm), aim })],
    };
  }
  if (doneSPerKm <= slowSPerKm * (1 + slack))
    return { intensity: "on target", parts: [message("analysis.step.on", { aim })] };
  const text = message("analysis.step.off", { gap: slowerBy(doneSPerKm - slowSPerKm), aim });
  const hotSPerKm = slowSPerKm * heatFactor(leg.zone, reading.repetitions.length > 1, reading);
  return doneSPerKm <= hotSPerKm * (1 + slack)
    ? {
        intensity: "slow for the heat",
        parts: [text, message("analysis.step.in-heat", { pace: { sPerKm: hotSPerKm } })],
      }
    : { intensity: "too easy", parts: [text] };
}

function byHeart(repetition: Repetition, leg: Leg, reading: Reading): Judged | undefined {
  const { zones, doubtBpm } = reading;
  const bpm = settledHr(repetition, reading);
  const ofZone = zones && doubtBpm === 0 && (leg.zone === "M" || leg.zone === "T");
  const aim =
    leg.step.target?.hr ??
    (ofZone && {
      low: zones.easyBelowBpm,
      high: (leg.zone === "M" ? zones.marathonBelowBpm : zones.thresholdBelowBpm) - 1,
    });
  if (!bpm || !aim) return undefined;
  const values = { bpm: Math.round(bpm), low: aim.low ?? 0, high: aim.high };
  if (values.bpm > values.high) return { intensity: "too hard", parts: [message("analysis.step.over", values)] };
  if (values.bpm < values.low) return { intensity: "too easy", parts: [message("analysis.step.under", values)] };
  return { intensity: "on target", parts: [message("analysis.step.within", values)] };
}

function lengthShare({ distanceM, durationS }: Repetition, leg: Leg, { isPaceTrue }: Reading): number {
  return leg.step.distanceM && distanceM && isPaceTrue ? distanceM / leg.distanceM : durationS / leg.durationS;
}

function compare(repetition: Repetition, leg: Leg, reading: Reading): Comparison {
  const [pace, heart] = [byPace(repetition, leg, reading), byHeart(repetition, leg, reading)];
  // A repetition at the right pace but too high a heart rate counts as too hard.
  const isOver = heart?.intensity === "too hard";
  const judged = pace && isOver ? { ...heart, parts: [...pace.parts, ...heart.parts] } : (pace ?? heart);
  const share = leg.step.untilLap ? 1 : lengthShare(repetition, leg, reading);
  const isOff = Math.abs(share - 1) > reading.rules["on-target"].length_share;
  const parts = [...(judged?.parts ?? []), ...(isOff ? [message("analysis.step.length", { share: { share } })] : [])];
  return {
    planned: printWorkout([leg.step], reading.situation.format.units),
    intensity: judged?.intensity,
    isShort: isOff && share < 1,
    parts: parts.length > 0 ? parts : [message("analysis.step.full-length")],
  };
}

/** When more or fewer repetitions were run than planned, finds the offset at which their lengths align best. */
function bestShift(legs: readonly Leg[], reading: Reading): number {
  const { repetitions } = reading;
  const spare = legs.length - repetitions.length;
  const misfit = (shift: number): number =>
    sum([...repetitions.entries()], ([index, repetition]) => {
      const leg = legs[index + shift];
      return leg ? Math.floor(Math.abs(Math.log(lengthShare(repetition, leg, reading))) * 4) : 0;
    });
  return (
    maxBy(
      range(Math.abs(spare) + 1).map((step) => step * Math.sign(spare)),
      (shift) => -misfit(shift),
    ) ?? 0
  );
}

export function againstPlan(reading: Reading): PlanResult | undefined {
  const { workout, planned, repetitions, whole, trace, isPaceTrue } = reading;
  if (!workout) return undefined;
  const runs = planned?.legs.filter(({ step }) => step.role === "work");
  const legs = (workout.kind === "run-walk" ? runs : workout.kind === "race" ? [] : planned?.work) ?? [];
  const shift = bestShift(legs, reading);
  const comparisons = repetitions.map((repetition, index) => {
    const leg = legs[index + shift];
    return leg && compare(repetition, leg, reading);
  });

  const byTime = whole.durationS / workout.durationS;
  // A flat workout that was taken to the hills is measured by its time.
  const isTakenUphill = !workout.ascentM && workout.kind !== "race" && isRunOn("mountain", reading.activity);
  const isByDistance = isPaceTrue && !isTakenUphill && planned?.legs.some(({ step }) => step.distanceM);
  const byDistance =
    workout.distanceM && whole.distanceM && isByDistance ? whole.distanceM / workout.distanceM : undefined;
  const total = byDistance
    ? { done: { distanceM: whole.distanceM ?? 0 }, planned: { distanceM: workout.distanceM ?? 0 } }
    : { done: { durationS: whole.durationS }, planned: { durationS: workout.durationS } };
  const count =
    legs.length > 1 && trace.length > 0
      ? [message("analysis.repetitions-done", { done: repetitions.length, planned: legs.length })]
      : [];
  const climb = climbOffPlan(reading);
  return {
    plannedCount: legs.length,
    comparisons,
    doneShare: byDistance ?? byTime,
    climb,
    lines: [...count, message("analysis.part-of", total), ...(climb ? [climb.text] : [])],
  };
}
