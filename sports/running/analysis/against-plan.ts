import type { Repetition } from "../../../src/domain/analysis.ts";
import { formatDuration, formatPercent } from "../../../src/domain/format.ts";
import { printWorkout } from "../../../src/domain/notation/print.ts";
import { maxBy, range, sum } from "../../../src/domain/numbers.ts";
import { KM_M } from "../../../src/domain/units.ts";
import type { Leg } from "../workouts/profile.ts";
import { heatFactor } from "./heat.ts";
import { settledHr, trueMPerS } from "./intensity.ts";
import type { Reading } from "./reading.ts";
import { slowerBy } from "./words.ts";

/** One repetition against its step. `slow for the heat` is slower than written, and right for the day. */
export interface Comparison {
  planned: string;
  intensity?: "on target" | "too hard" | "too easy" | "slow for the heat";
  isShort: boolean;
  text: string;
}

export interface PlanResult {
  plannedCount: number;
  /** One for each repetition; undefined for one that the plan did not have. */
  comparisons: (Comparison | undefined)[];
  /** Of the whole workout: by distance where it was set by distance, else by time. */
  doneShare: number;
  lines: string[];
}

type Judged = Pick<Comparison, "intensity" | "text">;

function byPace(repetition: Repetition, leg: Leg, reading: Reading): Judged | undefined {
  const { pace, speedMPerS, zone, racePaceM } = leg.step.target ?? {};
  const mPerS = trueMPerS(repetition, reading);
  const hasPace = pace || speedMPerS || (reading.pacing.measured && (zone || racePaceM) && leg.zone !== "E");
  if (!mPerS || !hasPace) return undefined;
  const { format } = reading.situation;
  const slack = reading.rules["on-target"].pace_share;
  const aimSPerKm = (leg.durationS / leg.distanceM) * KM_M;
  const { fastSPerKm, slowSPerKm } = pace ?? { fastSPerKm: aimSPerKm, slowSPerKm: aimSPerKm };
  const [doneSPerKm, aim] = [KM_M / mPerS, format.pace(fastSPerKm, slowSPerKm)];
  if (doneSPerKm < fastSPerKm * (1 - slack)) {
    return { intensity: "too hard", text: `${slowerBy(doneSPerKm - fastSPerKm, format)} than ${aim}` };
  }
  if (doneSPerKm <= slowSPerKm * (1 + slack)) return { intensity: "on target", text: `at the planned ${aim}` };
  const text = `${slowerBy(doneSPerKm - slowSPerKm, format)} than ${aim}`;
  const hotSPerKm = slowSPerKm * heatFactor(leg.zone, reading.repetitions.length > 1, reading);
  return doneSPerKm <= hotSPerKm * (1 + slack)
    ? { intensity: "slow for the heat", text: `${text}; in the heat that is ${format.pace(hotSPerKm)}` }
    : { intensity: "too easy", text };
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
  const settled = `settled at ${Math.round(bpm)} bpm`;
  if (Math.round(bpm) > aim.high) return { intensity: "too hard", text: `${settled}, over ${aim.high}` };
  if (Math.round(bpm) < (aim.low ?? 0)) return { intensity: "too easy", text: `${settled}, under ${aim.low}` };
  return { intensity: "on target", text: `${settled}, within ${aim.low ? `${aim.low}-` : "the cap of "}${aim.high}` };
}

function lengthShare({ distanceM, durationS }: Repetition, leg: Leg, { isPaceTrue }: Reading): number {
  return leg.step.distanceM && distanceM && isPaceTrue ? distanceM / leg.distanceM : durationS / leg.durationS;
}

function compare(repetition: Repetition, leg: Leg, reading: Reading): Comparison {
  const [pace, heart] = [byPace(repetition, leg, reading), byHeart(repetition, leg, reading)];
  // The right pace at too high a pulse was too hard on the day.
  const isOver = heart?.intensity === "too hard";
  const judged = pace && isOver ? { ...heart, text: `${pace.text}; ${heart.text}` } : (pace ?? heart);
  const share = leg.step.untilLap ? 1 : lengthShare(repetition, leg, reading);
  const isOff = Math.abs(share - 1) > reading.rules["on-target"].length_share;
  const length = isOff ? `${formatPercent(share)} of its length` : undefined;
  return {
    planned: printWorkout([leg.step], reading.situation.format.units),
    intensity: judged?.intensity,
    isShort: isOff && share < 1,
    text: [judged?.text, length].filter(Boolean).join("; ") || "the planned length",
  };
}

/** With a repetition too many or too few, the lengths say which are which. */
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
  const { workout, planned, repetitions, whole, trace, isPaceTrue, situation } = reading;
  if (!workout) return undefined;
  const { format } = situation;
  const runs = planned?.legs.filter(({ step }) => step.role === "work");
  const legs = (workout.kind === "run-walk" ? runs : workout.kind === "race" ? [] : planned?.work) ?? [];
  const shift = bestShift(legs, reading);
  const comparisons = repetitions.map((repetition, index) => {
    const leg = legs[index + shift];
    return leg && compare(repetition, leg, reading);
  });

  const byTime = whole.durationS / workout.durationS;
  const isByDistance = isPaceTrue && planned?.legs.some(({ step }) => step.distanceM);
  const byDistance =
    workout.distanceM && whole.distanceM && isByDistance ? whole.distanceM / workout.distanceM : undefined;
  const total = byDistance
    ? `${format.distance(whole.distanceM ?? 0)} of ${format.distance(workout.distanceM ?? 0)}`
    : `${formatDuration(whole.durationS)} of ${formatDuration(workout.durationS)}`;
  const count = legs.length > 1 && trace.length > 0 ? [`${repetitions.length} of ${legs.length} repetitions`] : [];
  return { plannedCount: legs.length, comparisons, doneShare: byDistance ?? byTime, lines: [...count, total] };
}
