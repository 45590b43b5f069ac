import type { Measure } from "../../../src/domain/analysis.ts";
import { formatDuration } from "../../../src/domain/format.ts";
import { MINUTE_S } from "../../../src/domain/units.ts";
import { heatOf } from "../fitness/conditions.ts";
import { wasHot } from "./heat.ts";
import { secondsBetween } from "./intensity.ts";
import { isHard, isThresholdWork } from "./run-type.ts";
import { meanHr } from "./stretches.ts";
import type { Study } from "./study.ts";
import { finePercent, paceGap, slowerBy } from "./words.ts";

type Measurer = (study: Study) => Measure | undefined;

const gradeAdjusted: Measurer = ({ whole, repetitions, situation: { format }, activity }) => {
  if (!whole.flatPaceSPerKm || repetitions.length > 1) return undefined;
  const climb = activity.ascentM ? `, with ${format.height(activity.ascentM)} of climbing` : "";
  return { name: "grade_adjusted_pace", rule: "pace-variation", text: `${format.pace(whole.flatPaceSPerKm)}${climb}` };
};

const variation: Measurer = ({ variationShare: share, repetitions, rules }) => {
  if (share === undefined) return undefined;
  const { excellent_share, good_share } = rules["pace-variation"];
  const rating = share < excellent_share ? "excellent" : share < good_share ? "good" : "uneven";
  return {
    name: "pace_variation",
    rule: "pace-variation",
    text: `${finePercent(share)}${repetitions.length > 0 ? ", before the work" : ""}`,
    rating,
  };
};

const halves: Measurer = ({ halvesSPerKm, rules, situation: { format } }) => {
  if (!halvesSPerKm) return undefined;
  const [first, second] = halvesSPerKm;
  const isEven = Math.abs(second - first) <= rules["even-halves"].within_s_per_km;
  const shape = isEven ? "even" : `${second < first ? "negative" : "positive"} split`;
  return {
    name: "halves",
    rule: "even-halves",
    text: `${shape}: ${format.pace(first)} then ${format.pace(second)}, moving and grade-adjusted`,
  };
};

const lateFade: Measurer = (study) => {
  const {
    fade,
    rules,
    situation: { format },
  } = study;
  if (!fade) return undefined;
  const lostSPerKm = fade.lateSPerKm - fade.beforeSPerKm;
  const { good_s_per_km, ask_s_per_km } = rules["late-fade"];
  const size = lostSPerKm > ask_s_per_km ? "large" : "moderate";
  return {
    name: "late_fade",
    rule: "late-fade",
    text: `the last ${format.distance(fade.lateM)} was ${slowerBy(lostSPerKm, format)}`,
    rating: lostSPerKm < good_s_per_km ? "good" : wasHot(study) ? `${size}, in the heat` : size,
  };
};

const cardiacDrift: Measurer = (study) => {
  const { drift, rules } = study;
  if (!drift) return undefined;
  const { good_share, ask_share } = rules["cardiac-drift"];
  const size = drift.share > ask_share ? "high" : "moderate";
  return {
    name: "drift",
    rule: "cardiac-drift",
    text: `${finePercent(drift.share)}, at ${Math.round(drift.earlyHr)} then ${Math.round(drift.lateHr)} bpm${study.repetitions.length > 0 ? ", before the work" : ""}`,
    rating: drift.share < good_share ? "good" : wasHot(study) ? `${size}, in the heat` : size,
  };
};

const repetitionSpread: Measurer = ({ repetitions, isPaceTrue, type, situation: { format } }) => {
  const lengths = repetitions.map(({ durationS }) => durationS);
  const paces = repetitions.flatMap(({ paceSPerKm, flatPaceSPerKm = paceSPerKm }) => flatPaceSPerKm ?? []);
  // Repetitions of different lengths are meant to differ in pace.
  const areAlike = Math.max(...lengths) < Math.min(...lengths) * 1.4;
  if (paces.length < 3 || !isPaceTrue || !areAlike || type === "run/walk") return undefined;
  const lastToFirst = slowerBy((paces.at(-1) ?? 0) - (paces[0] ?? 0), format);
  const text = `within ${paceGap(Math.max(...paces) - Math.min(...paces), format)}; the last was ${lastToFirst} than the first`;
  return { name: "repetition_paces", rule: "repetition-pattern", text };
};

const zoneMinutes: Measurer = (study) => {
  const { zones, trace } = study;
  if (!zones || trace.length === 0 || !meanHr(trace)) return undefined;
  const { easyBelowBpm, marathonBelowBpm, thresholdBelowBpm } = zones;
  const times = [
    [`easy (under ${easyBelowBpm})`, secondsBetween(study, 0, easyBelowBpm)],
    [`marathon (${easyBelowBpm}-${marathonBelowBpm - 1})`, secondsBetween(study, easyBelowBpm, marathonBelowBpm)],
    [
      `threshold (${marathonBelowBpm}-${thresholdBelowBpm - 1})`,
      secondsBetween(study, marathonBelowBpm, thresholdBelowBpm),
    ],
    [`interval (${thresholdBelowBpm}+)`, secondsBetween(study, thresholdBelowBpm)],
  ] as const;
  const shown = times
    .filter(([, timeS]) => timeS >= MINUTE_S / 2)
    .map(([zone, timeS]) => `${formatDuration(timeS)} ${zone}`);
  return { name: "zones", rule: "heart-rate-zones", text: `${shown.join(", ")}. From ${zones.anchor}` };
};

const thresholdMinutes: Measurer = ({ threshold, type, rules, doubtBpm }) => {
  if (!threshold || !isHard(type) || threshold.underS + threshold.aboveS < MINUTE_S) return undefined;
  const { underS, aboveS, band } = threshold;
  const { full_from_min, full_to_min } = rules["threshold-minutes"];
  const minutes = Math.round(underS / MINUTE_S);
  const size = minutes > full_to_min ? "more than a full workout" : "a full workout";
  const isRated = isThresholdWork(type) && (!band || doubtBpm === 0) && (minutes >= full_from_min || aboveS < underS);
  return {
    name: "threshold",
    rule: "threshold-minutes",
    text: `${formatDuration(underS)} just under threshold (${band ? `${band.lowBpm}-${band.highBpm} bpm` : "by pace"}), ${formatDuration(aboveS)} above`,
    rating: isRated ? (minutes < full_from_min ? "a light workout" : size) : undefined,
  };
};

const weather: Measurer = ({ conditions, situation }) => {
  const heat = conditions && heatOf(conditions, situation);
  if (!heat) return undefined;
  const cost = heat.slowShare > 0 ? `the same effort is about ${finePercent(heat.slowShare)} slower` : "no slowing";
  return {
    name: "heat",
    rule: "heat-pace",
    text: heat.tooHotForHardRunning ? `${cost}; too hot for hard running` : cost,
  };
};

export function measuresOf(study: Study): Measure[] {
  const measurers = [
    gradeAdjusted,
    variation,
    halves,
    lateFade,
    cardiacDrift,
    repetitionSpread,
    thresholdMinutes,
    zoneMinutes,
    weather,
  ];
  return measurers.flatMap((measure) => measure(study) ?? []);
}
