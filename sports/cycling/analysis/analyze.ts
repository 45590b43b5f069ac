import { isAssisted } from "../../../src/domain/activity/recording/ride-measures.ts";
import { highest } from "../../../src/domain/measures/numbers.ts";
import type { Analysis, AnalysisRequest, Repetition } from "../../../src/domain/ports/analysis.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { printDuration, printWorkout } from "../../../src/domain/workout/notation/print.ts";
import { type Message, message } from "../../../src/text/message.ts";
import { asMessage, series } from "../../../src/text/phrases.ts";
import { ftpEvidence, isAnchor } from "../fitness/evidence.ts";
import { printHeartRate, printWatts } from "../workouts/targets.ts";
import { lengthS, meanIn } from "./efforts.ts";
import type { Interval } from "./intervals.ts";
import { measuresOf, wattsText } from "./measures.ts";
import { openQuestions } from "./questions.ts";
import { type Reading, readingOf } from "./reading.ts";
import { type Study, studyRide } from "./study.ts";
import { verdictOn, warningsOn } from "./verdict.ts";
import { amountLines, bpmText, heartFaultText, offText, workText } from "./words.ts";

/** With fewer samples than this, the timer ran on or the recording broke off. */
const LEAST_SAMPLED_SHARE = 0.9;

function summaryOf({ activity, avgHr }: Study, { found }: Reading): Message {
  const { distanceM, durationS, ascentM, avgPowerW, normalizedPowerW, terrain } = activity;
  const isIndoor = terrain === "indoor";
  const time = { clockS: durationS };
  const totals = series("comma", [
    distanceM ? message("analysis.summary.distance", { distance: { distanceM }, time, guessed: false }) : time,
    distanceM && !isIndoor && { mPerS: distanceM / durationS },
    ascentM && message("analysis.summary.climb", { climb: { heightM: ascentM } }),
    avgPowerW && wattsText(avgPowerW),
    normalizedPowerW && message("cycling.debrief.normalized", { watts: wattsText(normalizedPowerW) }),
    avgHr && bpmText(avgHr),
  ]);
  return message("cycling.debrief.summary", { isIndoor, totals, work: workText(found) });
}

function repetitionOf(interval: Interval, next: Interval | undefined, { atS, hr }: Study): Repetition {
  const { from, to, watts, asked, side, isShort } = interval;
  const [startS = 0, lastS = 0] = [atS[from], atS[to - 1]];
  const recoveryS = next && (atS[next.from] ?? 0) - lastS - 1;
  const target = watts !== undefined && asked?.watts ? printWatts(asked.watts) : asked?.hr && printHeartRate(asked.hr);
  const against = [
    message("cycling.debrief.side", { side, gap: offText(interval) }),
    isShort && message("cycling.debrief.short"),
  ];
  const text = series("comma", [
    { clockS: lengthS(interval) },
    watts && wattsText(watts),
    recoveryS && message("cycling.debrief.recovery", { time: { clockS: recoveryS } }),
  ]);
  return {
    startS,
    endS: lastS + 1,
    durationS: lengthS(interval),
    avgHr: hr && meanIn(hr, interval),
    maxHr: (hr && highest(hr.slice(from, to), (bpm) => bpm ?? 0)) || undefined,
    avgPowerW: watts,
    recoveryS,
    text: asMessage(text),
    planned: asked && [printDuration(Math.round(asked.durationS)), target].filter(Boolean).join(" @"),
    againstPlan: asked && asMessage(series("comma", against)),
  };
}

function faultsOf({ activity, heartFaults }: Study): Analysis["faults"] {
  const rule = "ride-sensor-faults";
  return [
    ...(activity.powerFaults ?? []).map(({ kind, durationS }) => ({
      kind: "power" as const,
      startS: 0,
      endS: 0,
      rule,
      text: message(`cycling.fault.${kind}`, { time: { clockS: durationS } }),
    })),
    ...heartFaults.map((fault) => ({
      ...fault,
      rule,
      text: message("analysis.fault", { fault: heartFaultText(fault) }),
    })),
  ];
}

function missingFrom(study: Study, { asked, canTell, zone, kind }: Reading): Message[] {
  const { activity, atS, watts, hr, avgHr, intensity, thresholdBpm, situation } = study;
  const isTaken = activity.doubt || ftpEvidence(situation).some((one) => one.date === activity.date && isAnchor(one));
  return [
    activity.doubt && message("cycling.missing.doubt"),
    isAssisted(activity) && message("cycling.missing.assisted"),
    kind === "test" && !watts && !hr && !isTaken && message("cycling.missing.test"),
    !watts && !hr && (atS.length === 0 || activity.avgPowerW) && message("cycling.missing.samples"),
    (watts || hr) &&
      atS.length < activity.durationS * LEAST_SAMPLED_SHARE &&
      message("cycling.missing.part", { time: { durationS: atS.length } }),
    !activity.avgPowerW && message("cycling.missing.power"),
    activity.avgPowerW && !intensity && !isAssisted(activity) && message("cycling.missing.ftp"),
    !avgHr && atS.length > 0 && message("analysis.missing.heart-rate"),
    avgHr && !thresholdBpm && message("analysis.missing.zones"),
    (asked.length > 0 ? !canTell : !zone) && !activity.effort && message("cycling.missing.feel"),
  ].flatMap((text) => text || []);
}

export function analyzeRide(request: AnalysisRequest, situation: Situation): Analysis {
  const study = studyRide(request, situation);
  const reading = readingOf(study);
  const { activity, workout } = study;
  const { found, kind } = reading;
  const questions = openQuestions(study, reading);
  const isOpen = questions.length > 0 || activity.doubt !== undefined;
  const measures = measuresOf(study, found.length > 0);
  return {
    type: kind ? `${kind === "intervals" ? "interval" : kind} ride` : "ride",
    summary: summaryOf(study, reading),
    verdict: isOpen ? [] : verdictOn(study, reading),
    warnings: isOpen ? [] : warningsOn(study, reading),
    plan: workout && {
      planned: printWorkout(workout.steps, situation.format.units),
      done: amountLines(study, reading),
    },
    repetitions: found.map((interval, at) => repetitionOf(interval, found[at + 1], study)),
    repetitionsFrom: reading.from,
    splits: [],
    measures: isOpen ? measures.map(({ rating, isGood, ...measure }) => measure) : measures,
    faults: faultsOf(study),
    questions,
    missing: missingFrom(study, reading),
    // A rider wants the figures even of a ride with nothing wrong in it.
    clean: false,
  };
}
