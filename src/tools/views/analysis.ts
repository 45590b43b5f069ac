import type { AnalyzedActivity } from "../../coach/analyze-activity.ts";
import type { NumberedQuestion } from "../../coach/confirmed.ts";
import type { Remark, Repetition, Stretch } from "../../domain/analysis.ts";
import type { CorrectedActivity } from "../../domain/corrections.ts";
import { beltSpeedsText, figuresText } from "../../domain/facts-text.ts";
import { type Format, formatClock, formatDay } from "../../domain/format.ts";
import { KM_M, unitLengthM } from "../../domain/units.ts";
import { healthRows } from "./health.ts";
import { clipped } from "./text.ts";

const MOST = { repetitions: 30, splits: 60, faults: 5 };

function remarkText({ text, rule }: Remark): string {
  return `${text} (${rule})`;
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
  const { distanceM = 0, avgHr } = split;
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
  const done = [
    formatClock(durationS),
    paceSPerKm &&
      (isIndoor ? `watch ${format.speed(KM_M / paceSPerKm)}` : `${length} at ${paceText(repetition, format)}`),
    belt && `athlete says ${beltSpeedsText([belt], format)}`,
    avgHr && `${Math.round(avgHr)}bpm (max ${maxHr})`,
    pattern === "fading" ? "fast then fading" : pattern,
    recoveryS && `then ${formatClock(recoveryS)} recovery`,
  ];
  return `${index + 1}: ${done.filter(Boolean).join(", ")}${planned ? `. Plan ${planned}: ${againstPlan}` : ""}`;
}

/** The athlete's report, and beside it whatever of the watch's it has replaced. */
function reportView({ activity, confirmed, situation: { format } }: AnalyzedActivity): object {
  const { recorded = {}, heat, shoes, note }: CorrectedActivity = activity;
  const { distance, belt_speed, incline, lactate, effort, carbs_per_hour } = figuresText(activity, format);
  return {
    athlete_reported: {
      distance: recorded.distanceM === undefined ? undefined : distance,
      belt_speed: confirmed.beltSpeeds.length === 1 ? beltSpeedsText(confirmed.beltSpeeds, format) : belt_speed,
      incline,
      lactate,
      effort,
      carbs_per_hour,
      heat,
      shoes: shoes && clipped(shoes, 60),
      note: note && clipped(note, 200),
      answers: Object.fromEntries(confirmed.answers.map(({ questionId, text }) => [questionId, clipped(text, 200)])),
    },
    watch_recorded: figuresText(recorded, format),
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
  const head = {
    health: healthRows(situation),
    id: activity.id,
    date: formatDay(activity.date),
    name: activity.name && clipped(activity.name, 60),
    type: analysis.type,
    summary: analysis.summary,
  };
  if (analysis.clean && !full) {
    return {
      ...head,
      verdict: analysis.verdict.map(remarkText).join(" "),
      ...reportView(analyzed),
      missing: analysis.missing,
    };
  }

  const isIndoor = activity.terrain === "indoor";
  const ask = `Ask these questions, with their choices, before any verdict. Then call debrief_activity with id ${activity.id}, the answers and any weather.`;
  const judge = `Give your feedback, then store it with debrief_activity (id ${activity.id}).`;
  return {
    ...head,
    questions: questions.map(({ number, text, choices }) => ({
      number,
      text,
      choices: choices.map(({ letter, text: choice }) => `${letter}) ${choice}`),
    })),
    verdict: analysis.verdict.map(remarkText),
    warnings: analysis.warnings.map(remarkText),
    plan: plan && { id: workout?.id, ...plan },
    ...reportView(analyzed),
    sensor_faults: firstOf(analysis.faults.map(remarkText), MOST.faults),
    repetitions_from: analysis.repetitionsFrom,
    repetitions: firstOf(
      repetitions.map((one, index) => repetitionLine(one, index, isIndoor, format)),
      MOST.repetitions,
    ),
    measures: Object.fromEntries(
      analysis.measures.map(({ name, text, rating }) => [name, rating ? `${text}: ${rating}` : text]),
    ),
    splits: firstOf(
      splits.map((one, index) => splitLine(one, index, index === splits.length - 1, format)),
      MOST.splits,
    ),
    missing: analysis.missing,
    next_steps: questions.length > 0 ? [ask] : analysis.verdict.length + analysis.warnings.length > 0 ? [judge] : [],
  };
}
