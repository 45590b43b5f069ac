import { daysBetween } from "../../../src/domain/calendar.ts";
import type { Fitness } from "../../../src/domain/fitness.ts";
import { formatClock } from "../../../src/domain/format.ts";
import { datesIn } from "../../../src/domain/language.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { ZoneSheet } from "../../../src/domain/sport.ts";
import { HALF_MARATHON_M, KM_M, MARATHON_M, MILE_M } from "../../../src/domain/units.ts";
import { isNorwegian, SUB_THRESHOLD_REPS } from "../method.ts";
import { runningRules } from "../rules.ts";
import { runningWords } from "../words/index.ts";
import { type Pacing, pacingFor, ZONES, type Zone } from "./pacing.ts";
import { raceTimeS, vdotOf } from "./vdot.ts";

export const ZONE_NAMES: Record<Zone, string> = {
  E: "easy",
  M: "marathon",
  T: "threshold",
  I: "interval",
  R: "repetition",
};

const EQUIVALENT_DISTANCES_M = [MILE_M, 5000, 10_000, HALF_MARATHON_M, MARATHON_M];

function byZoneName(value: (zone: Zone) => string): Record<string, string> {
  return Object.fromEntries(ZONES.map((zone) => [ZONE_NAMES[zone], value(zone)]));
}

export function zonePace(zone: Zone, { easyRange, mPerS }: Pacing, { format }: Situation): string {
  return zone === "E" ? format.pace(easyRange.fastSPerKm, easyRange.slowSPerKm) : format.pace(KM_M / mPerS[zone]);
}

function describeFitness({ score, evidence, scoreBeforeBreak }: Fitness, situation: Situation): string {
  const { format, language = "en" } = situation;
  const { fitness: words, card } = runningWords(situation);
  if (score === undefined || !evidence) return words.none;
  const shown = (vdot: number): string => (language === "en" ? vdot.toFixed(1) : format.number(vdot, 1));
  const day = language === "en" ? evidence.date : datesIn(language).full(evidence.date);
  const timed = card.timed(format.raceDistance(evidence.distanceM), formatClock(evidence.durationS));
  const result = evidence.activityId ? words.dated(timed, day) : timed;
  const timeOff = scoreBeforeBreak ? words.beforeBreak(shown(scoreBeforeBreak)) : "";
  if (evidence.kind === "race") return words.fromRace(shown(score), result, timeOff);
  const heldBack = vdotOf(evidence) > (scoreBeforeBreak ?? score) + 0.1 ? words.heldBack : "";
  return words.fromTraining(shown(score), result, `${heldBack}${timeOff}`);
}

function notesOn({ score, evidence, weeklyM }: Fitness, pacing: Pacing, situation: Situation): string[] {
  if (score === undefined) return [];
  const { format, today } = situation;
  const rules = runningRules(situation);
  const { notes } = runningWords(situation);
  const trainedS = raceTimeS(score, MARATHON_M);
  const corrected = weeklyM !== undefined && MARATHON_M / pacing.mPerS.M > trainedS * 1.005;
  const ageDays = evidence ? daysBetween(evidence.date, today) : 0;
  return [
    corrected &&
      notes.marathonForVolume(
        format.distance(weeklyM),
        formatClock(trainedS),
        format.pace((trainedS / MARATHON_M) * KM_M),
      ),
    weeklyM === undefined && notes.marathonAssumed,
    ageDays > rules["fitness-evidence"].race_window_days && notes.oldEvidence(Math.floor(ageDays / 7)),
    score < rules["training-paces"].talk_test_below_vdot && notes.talkTest,
  ].filter((note) => typeof note === "string");
}

/** LT1 and LT2, and the paces for the three lengths of sub-threshold repetition. */
function lactateZones(pacing: Pacing, situation: Situation): Record<string, string> {
  const { format } = situation;
  const { lactate } = runningWords(situation);
  const hr = pacing.heartRate();
  const line = (sPerKm: number, bpm: number | undefined, effort: string): string =>
    [pacing.measured && format.pace(sPerKm), bpm && `${bpm} bpm`, effort].filter(Boolean).join(", ");
  const reps = SUB_THRESHOLD_REPS.map(({ repMin, racePaceM }) => [
    lactate.repetitions(repMin),
    format.pace(KM_M / pacing.raceMPerS(racePaceM)),
  ]);
  return {
    LT1: line(pacing.easyRange.fastSPerKm, hr?.easyBelowBpm, lactate.LT1),
    LT2: line(KM_M / pacing.mPerS.T, hr && hr.thresholdBelowBpm - 1, lactate.LT2),
    ...(pacing.measured && Object.fromEntries(reps)),
  };
}

export function zoneSheet(fitness: Fitness, situation: Situation): ZoneSheet {
  const pacing = pacingFor(fitness, situation);
  const hr = pacing.heartRate();
  const words = runningWords(situation);
  const equivalents = EQUIVALENT_DISTANCES_M.map((distanceM) => [
    situation.format.raceDistance(distanceM),
    formatClock(distanceM / pacing.raceMPerS(distanceM)),
  ]);
  return {
    fitness: describeFitness(fitness, situation),
    names: byZoneName((zone) => words.zones[zone]),
    paces: pacing.measured ? byZoneName((zone) => zonePace(zone, pacing, situation)) : undefined,
    efforts: byZoneName((zone) => words.efforts[zone]),
    heartRate: hr && {
      anchor: hr.anchor,
      zones: {
        easy: words.heartRate.under(hr.easyBelowBpm),
        marathon: `${hr.easyBelowBpm}-${hr.marathonBelowBpm - 1} bpm`,
        threshold: `${hr.marathonBelowBpm}-${hr.thresholdBelowBpm - 1} bpm`,
        interval: words.heartRate.over(hr.thresholdBelowBpm),
      },
    },
    equivalentTimes: pacing.measured ? Object.fromEntries(equivalents) : undefined,
    methodZones: isNorwegian(situation) ? lactateZones(pacing, situation) : undefined,
    notes: notesOn(fitness, pacing, situation),
  };
}
