import { daysBetween } from "../../../src/domain/calendar.ts";
import type { Fitness } from "../../../src/domain/fitness.ts";
import { formatClock } from "../../../src/domain/format.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { ZoneSheet } from "../../../src/domain/sport.ts";
import { HALF_MARATHON_M, KM_M, MARATHON_M, MILE_M } from "../../../src/domain/units.ts";
import { isNorwegian, SUB_THRESHOLD_REPS } from "../method.ts";
import { runningRules } from "../rules.ts";
import { type Pacing, pacingFor, ZONES, type Zone } from "./pacing.ts";
import { raceTimeS, vdotOf } from "./vdot.ts";

export const ZONE_NAMES: Record<Zone, string> = {
  E: "easy",
  M: "marathon",
  T: "threshold",
  I: "interval",
  R: "repetition",
};

export const ZONE_EFFORTS: Record<Zone, string> = {
  E: "relaxed, talking in full sentences",
  M: "steady, talking in short sentences",
  T: "comfortably hard, a few words at a time",
  I: "hard, as in a 10 to 15 minute race",
  R: "fast and relaxed, not a sprint",
};

const EQUIVALENT_DISTANCES_M = [MILE_M, 5000, 10_000, HALF_MARATHON_M, MARATHON_M];

function byZoneName(value: (zone: Zone) => string): Record<string, string> {
  return Object.fromEntries(ZONES.map((zone) => [ZONE_NAMES[zone], value(zone)]));
}

export function zonePace(zone: Zone, { easyRange, mPerS }: Pacing, { format }: Situation): string {
  return zone === "E" ? format.pace(easyRange.fastSPerKm, easyRange.slowSPerKm) : format.pace(KM_M / mPerS[zone]);
}

function describeFitness({ score, evidence, scoreBeforeBreak }: Fitness, { format }: Situation): string {
  if (score === undefined || !evidence) {
    return "No race or hard effort on record, so training goes by effort. A recent race result or a 5K test gives paces.";
  }
  const result = `${format.raceDistance(evidence.distanceM)} in ${formatClock(evidence.durationS)}`;
  const when = evidence.activityId ? ` on ${evidence.date}` : "";
  const heldBack =
    vdotOf(evidence) > (scoreBeforeBreak ?? score) + 0.1 ? ", raised only gradually from the last race" : "";
  const source =
    evidence.kind === "race"
      ? `from a race: ${result}${when}`
      : `a lower bound from training: ${result}${when}${heldBack}`;
  const timeOff = scoreBeforeBreak ? `; ${scoreBeforeBreak.toFixed(1)} before the time off` : "";
  return `VDOT ${score.toFixed(1)}, ${source}${timeOff}.`;
}

function notesOn({ score, evidence, weeklyM }: Fitness, pacing: Pacing, situation: Situation): string[] {
  if (score === undefined) return [];
  const { format, today } = situation;
  const rules = runningRules(situation);
  const trainedS = raceTimeS(score, MARATHON_M);
  const corrected = weeklyM !== undefined && MARATHON_M / pacing.mPerS.M > trainedS * 1.005;
  const ageDays = evidence ? daysBetween(evidence.date, today) : 0;
  return [
    corrected &&
      `Marathon pace and time allow for ${format.distance(weeklyM)} a week. Fully trained, this fitness is worth ${formatClock(trainedS)} (${format.pace((trainedS / MARATHON_M) * KM_M)}).`,
    weeklyM === undefined && "Marathon pace and time assume full marathon training; most runners are 5 to 10% slower.",
    ageDays > rules["fitness-evidence"].race_window_days &&
      `The evidence is ${Math.floor(ageDays / 7)} weeks old; a race or a 5K test would refresh it.`,
    score < rules["training-paces"].talk_test_below_vdot &&
      "At this level the talk test outranks the easy pace, and walk breaks are fine.",
  ].filter((note) => typeof note === "string");
}

/** LT1 and LT2, and the paces for the three lengths of sub-threshold repetition. */
function lactateZones(pacing: Pacing, { format }: Situation): Record<string, string> {
  const hr = pacing.heartRate();
  const line = (sPerKm: number, bpm: number | undefined, effort: string): string =>
    [pacing.measured && format.pace(sPerKm), bpm && `${bpm} bpm`, effort].filter(Boolean).join(", ");
  const reps = SUB_THRESHOLD_REPS.map(({ repMin, racePaceM }) => [
    `${repMin}min repetitions`,
    format.pace(KM_M / pacing.raceMPerS(racePaceM)),
  ]);
  return {
    LT1: line(pacing.easyRange.fastSPerKm, hr?.easyBelowBpm, "the top of easy: stay well under it on easy days"),
    LT2: line(KM_M / pacing.mPerS.T, hr && hr.thresholdBelowBpm - 1, "threshold: the ceiling for repetitions"),
    ...(pacing.measured && Object.fromEntries(reps)),
  };
}

export function zoneSheet(fitness: Fitness, situation: Situation): ZoneSheet {
  const pacing = pacingFor(fitness, situation);
  const hr = pacing.heartRate();
  const equivalents = EQUIVALENT_DISTANCES_M.map((distanceM) => [
    situation.format.raceDistance(distanceM),
    formatClock(distanceM / pacing.raceMPerS(distanceM)),
  ]);
  return {
    fitness: describeFitness(fitness, situation),
    paces: pacing.measured ? byZoneName((zone) => zonePace(zone, pacing, situation)) : undefined,
    efforts: byZoneName((zone) => ZONE_EFFORTS[zone]),
    heartRate: hr && {
      anchor: hr.anchor,
      zones: {
        easy: `under ${hr.easyBelowBpm} bpm`,
        marathon: `${hr.easyBelowBpm}-${hr.marathonBelowBpm - 1} bpm`,
        threshold: `${hr.marathonBelowBpm}-${hr.thresholdBelowBpm - 1} bpm`,
        interval: `${hr.thresholdBelowBpm} bpm and over`,
      },
    },
    equivalentTimes: pacing.measured ? Object.fromEntries(equivalents) : undefined,
    methodZones: isNorwegian(situation) ? lactateZones(pacing, situation) : undefined,
    notes: notesOn(fitness, pacing, situation),
  };
}
