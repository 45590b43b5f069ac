import type { NumberedQuestion } from "../../coach/records/find-activity.ts";
import type { AnalyzedActivity } from "../../coach/review/analyze-activity.ts";
import type { CorrectedActivity } from "../../domain/activity/corrections.ts";
import { choiceLabel } from "../../domain/activity/debrief/answers.ts";
import { KM_M, unitLengthM } from "../../domain/measures/units.ts";
import type { Measure, Remark, Repetition, Stretch } from "../../domain/ports/analysis.ts";
import { beltSpeedsText, figuresText, recordedText } from "../../text/facts-text.ts";
import { capitalise, type Format, formatClock, formatDay } from "../../text/format.ts";
import { type Reader, say } from "../../text/say.ts";
import { clipped } from "../result.ts";
import { healthRows } from "./health.ts";

const MOST = { repetitions: 30, splits: 60, faults: 5 };

export function citedRemarks(remarks: readonly Remark[], reader: Reader): string[] {
  return remarks.map(({ text, rule }) => `${say(text, reader)} (${rule})`);
}

export function measureRows(measures: readonly Measure[], reader: Reader): object {
  return Object.fromEntries(
    measures.map(({ name, text, rating }) => [
      name,
      rating ? `${say(text, reader)}: ${say(rating, reader)}` : say(text, reader),
    ]),
  );
}

export function questionRows(questions: readonly NumberedQuestion[], reader: Reader): object[] {
  return questions.map(({ number, text, choices }) => ({
    number,
    text: say(text, reader),
    choices: choices.map((choice) => `${choice.letter}) ${choiceLabel(choice, reader)}`),
  }));
}

function firstOf(lines: readonly string[], most: number): string[] {
  return lines.length > most ? [...lines.slice(0, most), `and ${lines.length - most} more`] : [...lines];
}

function paceText({ paceSPerKm, flatPaceSPerKm }: Stretch, format: Format): string | undefined {
  return paceSPerKm
    ? `${format.pace(paceSPerKm)}${flatPaceSPerKm ? ` (flat ${format.pace(flatPaceSPerKm)})` : ""}`
    : undefined;
}

function splitLine(split: Stretch, index: number, isLast: boolean, format: Format): string {
  const { distanceM = 0, avgHr, text } = split;
  if (text) return `${index + 1}: ${say(text, { format })}${avgHr ? `, ${Math.round(avgHr)}bpm` : ""}`;
  const part = isLast && distanceM < unitLengthM(format.units) * 0.95 ? ` (${format.distance(distanceM)})` : "";
  return `${index + 1}${part}: ${paceText(split, format) ?? "set aside"}${avgHr ? ` ${Math.round(avgHr)}bpm` : ""}`;
}

function repetitionLine(repetition: Repetition, index: number, isIndoor: boolean, format: Format): string {
  const {
    durationS,
    distanceM = 0,
    paceSPerKm,
    avgHr,
    maxHr,
    pattern,
    recoveryS,
    belt,
    planned,
    againstPlan,
  } = repetition;
  // Everyone counts a track's repetitions in metres.
  const length = distanceM < 1.5 * KM_M ? `${Math.round(distanceM / 10) * 10}m` : format.distance(distanceM);
  const done = repetition.text
    ? [say(repetition.text, { format }), avgHr && `${Math.round(avgHr)}bpm`]
    : [
        formatClock(durationS),
        paceSPerKm &&
          (isIndoor ? `watch ${format.speed(KM_M / paceSPerKm)}` : `${length} at ${paceText(repetition, format)}`),
        belt && `athlete says ${beltSpeedsText([belt], { format })}`,
        avgHr && `${Math.round(avgHr)}bpm (max ${maxHr})`,
        pattern === "fading" ? "fast then fading" : pattern,
        recoveryS && `then ${formatClock(recoveryS)} recovery`,
      ];
  return `${index + 1}: ${done.filter(Boolean).join(", ")}${againstPlan ? `. Plan ${planned}: ${say(againstPlan, { format })}` : ""}`;
}

/** The athlete's report, and beside it whatever of the watch's it has replaced. */
function reportView({ activity, confirmed, situation: { format } }: AnalyzedActivity): object {
  const { recorded = {}, heat, shoes, note }: CorrectedActivity = activity;
  const { distance, belt_speed, incline, lactate, effort, carbs_per_hour } = figuresText(activity, format);
  return {
    athlete_reported: {
      distance: recorded.distanceM === undefined ? undefined : distance,
      belt_speed: confirmed.beltSpeeds.length === 1 ? beltSpeedsText(confirmed.beltSpeeds, { format }) : belt_speed,
      incline,
      lactate,
      effort,
      carbs_per_hour,
      heat,
      shoes: shoes && clipped(shoes, 60),
      note: note && clipped(note, 200),
      answers: Object.fromEntries(
        confirmed.answers.map(({ questionId, choice, words }) => [
          questionId,
          clipped([choice && say(choice, { format }), words].filter(Boolean).join(": "), 200),
        ]),
      ),
    },
    watch_recorded: recordedText(activity, format),
  };
}

export function analysisView(
  analyzed: AnalyzedActivity,
  questions: readonly NumberedQuestion[],
  full: boolean,
): object {
  const { activity, analysis, workout, situation } = analyzed;
  const { format } = situation;
  const { plan, repetitions, splits } = analysis;
  const missing = analysis.missing.map((line) => say(line, situation));
  const head = {
    health: healthRows(situation),
    id: activity.id,
    date: formatDay(activity.date),
    name: activity.name && clipped(activity.name, 60),
    type: analysis.type,
    summary: capitalise(say(analysis.summary, situation)),
  };
  if (analysis.clean && !full) {
    return {
      ...head,
      verdict: citedRemarks(analysis.verdict, situation).join(" "),
      ...reportView(analyzed),
      missing,
    };
  }

  const isIndoor = activity.terrain === "indoor";
  const ask = `Ask these questions, with their choices, before any verdict. Then call debrief_activity with id ${activity.id}, the answers and any weather.`;
  const judge = `Give your feedback, then store it with debrief_activity (id ${activity.id}).`;
  return {
    ...head,
    questions: questionRows(questions, situation),
    verdict: citedRemarks(analysis.verdict, situation),
    warnings: citedRemarks(analysis.warnings, situation),
    plan: plan && { id: workout?.id, ...plan, done: plan.done.map((line) => say(line, situation)) },
    ...reportView(analyzed),
    sensor_faults: firstOf(citedRemarks(analysis.faults, situation), MOST.faults),
    sets:
      analysis.sets &&
      firstOf(
        analysis.sets.map((set) => say(set, situation)),
        MOST.splits,
      ),
    repetitions_from: analysis.repetitionsFrom,
    repetitions: firstOf(
      repetitions.map((one, index) => repetitionLine(one, index, isIndoor, format)),
      MOST.repetitions,
    ),
    measures: measureRows(analysis.measures, situation),
    splits: firstOf(
      splits.map((one, index) => splitLine(one, index, index === splits.length - 1, format)),
      MOST.splits,
    ),
    missing,
    next_steps: questions.length > 0 ? [ask] : analysis.verdict.length + analysis.warnings.length > 0 ? [judge] : [],
  };
}
