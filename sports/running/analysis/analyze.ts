import { answerTo } from "../../../src/domain/activity/debrief/question.ts";
import { unitLengthM } from "../../../src/domain/measures/units.ts";
import type { Analysis, AnalysisRequest } from "../../../src/domain/ports/analysis.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { printWorkout } from "../../../src/domain/workout/notation/print.ts";
import { asMessage, series } from "../../../src/text/phrases.ts";
import { faultsOf } from "./faults.ts";
import { measuresOf } from "./measures.ts";
import { openQuestions } from "./questions/questions.ts";
import { splitsOf } from "./repetitions/stretches.ts";
import { type Study, studyRun } from "./study.ts";
import { missingFrom, summaryOf } from "./summary.ts";
import { verdictOn } from "./verdict.ts";
import { warningsOn } from "./warnings.ts";

/** One question covers every stop, so an answer that excludes one stop excludes them all. */
function studyWithStopsSetAside(request: AnalysisRequest, situation: Situation): Study {
  const study = studyRun(request, situation);
  const others = answerTo(study, "stops") === "a" ? study.stops.filter(({ isPaused }) => !isPaused) : [];
  const confirmed = { ...request.confirmed, leftOut: [...request.confirmed.leftOut, ...others] };
  return others.length > 0 ? studyRun({ ...request, confirmed }, situation) : study;
}

export function analyzeRun(request: AnalysisRequest, situation: Situation): Analysis {
  const study = studyWithStopsSetAside(request, situation);
  const { type, workout, plan, repetitions, trace, isPaceTrue } = study;
  const { units } = situation.format;
  const [questions, measures, faults] = [openQuestions(study), measuresOf(study), faultsOf(study)];
  const isOpen = questions.length > 0;
  const warnings = isOpen ? [] : warningsOn(study);
  const hasSplits = isPaceTrue && !repetitions.some(({ recoveryS }) => recoveryS);
  const isSound = measures.every(({ rating, isGood }) => !rating || isGood);
  return {
    type,
    summary: summaryOf(study),
    verdict: isOpen ? [] : verdictOn(study, measures, warnings),
    warnings,
    plan: workout && plan && { planned: printWorkout(workout.steps, units), done: plan.lines },
    repetitions: repetitions.map((repetition, index) => {
      const { planned, parts } = plan?.comparisons[index] ?? {};
      return { ...repetition, planned, againstPlan: parts && asMessage(series("semicolon", parts)) };
    }),
    repetitionsFrom: study.found.from,
    splits: hasSplits ? splitsOf(trace, unitLengthM(units)) : [],
    measures: isOpen ? measures.map(({ rating, isGood, ...measure }) => measure) : measures,
    faults,
    questions,
    missing: missingFrom(study),
    clean: !isOpen && isSound && type !== "race" && warnings.length + faults.length + repetitions.length === 0,
  };
}
