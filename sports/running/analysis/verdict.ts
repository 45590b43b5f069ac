import { answerTo } from "../../../src/domain/activity/debrief/question.ts";
import { mean } from "../../../src/domain/measures/numbers.ts";
import type { Measure, Remark } from "../../../src/domain/ports/analysis.ts";
import { type Message, message } from "../../../src/text/message.ts";
import { series } from "../../../src/text/phrases.ts";
import type { Comparison } from "./against-plan.ts";
import { wasHot } from "./heat.ts";
import { overallZone } from "./run-type.ts";
import type { Study } from "./study.ts";
import { indexesWhere, whichRepetitions } from "./words.ts";

const INTENSITIES = ["on target", "slow for the heat", "too hard", "too easy"] as const;

function onPlan({ plan, repetitions, isIncline, rules, trace }: Study): Remark | undefined {
  if (!plan) return undefined;
  const which = (passes: (one: Comparison | undefined) => unknown, how: string): Message | undefined => {
    const indexes = indexesWhere(plan.comparisons, passes);
    if (indexes.length === 0) return undefined;
    const key = indexes.length > 1 ? "analysis.verdict.repetitions" : "analysis.verdict.repetition";
    return message(key, { which: whichRepetitions(indexes, repetitions.length), how });
  };
  const parts = series("semicolon", [
    ...INTENSITIES.map((intensity) => which((one) => one?.intensity === intensity, intensity.replaceAll(" ", "_"))),
    which((one) => one?.isShort, "short"),
    which((one) => !one, "unplanned"),
  ]);
  const slack = rules["ask-first"].off_plan_share;
  const isShort = plan.doneShare < 1 - slack || (trace.length > 0 && repetitions.length < plan.plannedCount);
  const amount = isShort ? "less" : plan.doneShare > 1 + slack ? "more" : (plan.climb?.side ?? "planned");
  const values = { amount, done: series("comma", plan.lines), parts, incline: isIncline && parts !== undefined };
  return { rule: "on-target", text: message("analysis.verdict.plan", values) };
}

function onPatterns({ repetitions, type, fade }: Study): Remark | undefined {
  const known = repetitions.filter(({ pattern }) => pattern);
  if (known.length === 0 || type === "run/walk" || fade) return undefined;
  const fading = indexesWhere(repetitions, ({ pattern }) => pattern === "fading");
  // An occasional faded repetition may be wind or GPS error, so it takes over a quarter of them.
  const text =
    fading.length * 4 > repetitions.length
      ? message("analysis.verdict.faded", { which: whichRepetitions(fading, repetitions.length, true) })
      : message("analysis.verdict.held", { count: repetitions.length, nearly: fading.length > 0 });
  return { rule: "repetition-pattern", text };
}

/** When the athlete had to slow the belt, suggest a speed near the one that they ended at. */
function onBelt({ repetitions, rules }: Study): Remark | undefined {
  const lowered = repetitions.flatMap(({ belt }) =>
    belt?.endMPerS && belt.endMPerS < belt.mPerS ? [{ from: belt.mPerS, to: belt.endMPerS }] : [],
  );
  const steadyMPerS = mean(lowered.map(({ from, to }) => to + (from - to) * rules["steady-belt"].of_drop_share));
  if (steadyMPerS === undefined) return undefined;
  return { rule: "steady-belt", text: message("analysis.verdict.belt", { speed: { mPerS: steadyMPerS } }) };
}

function onEffort(study: Study, warnings: readonly Remark[]): Remark | undefined {
  const { type, repetitions } = study;
  if (type.startsWith("progression") && repetitions.length === 0) {
    const isEasyOverall = overallZone(study) === "E" && warnings.length === 0;
    return { rule: "run-type", text: message("analysis.verdict.progression", { easy: isEasyOverall }) };
  }
  const isEasy = ["easy", "recovery", "long"].includes(type) && repetitions.length === 0 && overallZone(study) === "E";
  return isEasy && !warnings.some(({ rule }) => rule === "easy-too-hard")
    ? { rule: "run-type", text: message("analysis.verdict.easy") }
    : undefined;
}

function onMeasures(measures: readonly Measure[], { repetitions }: Study): Remark[] {
  const good = measures.filter(({ isGood }) => isGood);
  const list = series(
    "and",
    good.map(({ name }, index) => message(`analysis.verdict.praise${index === 0 ? ".opening" : ""}`, { name })),
  );
  // With work in the run, pacing and drift are those of the easy part.
  const before = repetitions.length > 0 && good.every(({ name }) => name !== "late_fade");
  return [
    ...good.slice(0, 1).map(({ rule }) => ({ rule, text: message("analysis.verdict.praises", { list, before }) })),
    ...measures
      .filter(({ rating, isGood }) => rating && !isGood)
      .map(({ name, rule, text, rating }) => ({
        rule,
        text: message("analysis.verdict.measure", { name, text, rating }),
      })),
  ];
}

/** A fade can be deliberate or from running out of fuel, and only the athlete's answer tells which. */
function onFade(study: Study): Remark | undefined {
  const answer = answerTo(study, "fade");
  if (answer === "a") return { rule: "heat-pace", text: message("analysis.verdict.eased-off") };
  return answer === "b" ? { rule: "long-run-fuel", text: message("analysis.verdict.ran-empty") } : undefined;
}

function onHeat(study: Study): Remark | undefined {
  return wasHot(study) ? { rule: "heat-pace", text: message("analysis.verdict.hot") } : undefined;
}

export function verdictOn(study: Study, measures: readonly Measure[], warnings: readonly Remark[]): Remark[] {
  const remarks = [
    onPlan(study),
    onEffort(study, warnings),
    onPatterns(study),
    ...onMeasures(measures, study),
    onFade(study),
    onBelt(study),
    onHeat(study),
  ];
  return remarks.filter((remark) => remark !== undefined);
}
