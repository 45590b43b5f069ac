import type { Measure, Remark } from "../../../src/domain/analysis.ts";
import { capitalise } from "../../../src/domain/format.ts";
import { mean } from "../../../src/domain/numbers.ts";
import type { Comparison } from "./against-plan.ts";
import { wasHot } from "./heat.ts";
import { answerTo } from "./reading.ts";
import { overallZone } from "./run-type.ts";
import type { Study } from "./study.ts";
import { indexesWhere, listed, whichRepetitions } from "./words.ts";

const INTENSITY_WORDS: Record<NonNullable<Comparison["intensity"]>, string> = {
  "on target": "on target",
  "slow for the heat": "right for the heat",
  "too hard": "harder than planned",
  "too easy": "slower than planned",
};

function onPlan({ plan, repetitions, isIncline, rules, trace }: Study): Remark | undefined {
  if (!plan) return undefined;
  const which = (passes: (one: Comparison | undefined) => unknown, words: string): string[] => {
    const indexes = indexesWhere(plan.comparisons, passes);
    return indexes.length > 0
      ? [`${whichRepetitions(indexes, repetitions.length)} ${indexes.length > 1 ? "were" : "was"} ${words}`]
      : [];
  };
  const parts = [
    ...Object.entries(INTENSITY_WORDS).flatMap(([intensity, words]) =>
      which((one) => one?.intensity === intensity, words),
    ),
    ...which((one) => one?.isShort, "cut short"),
    ...which((one) => !one, "not in the plan"),
  ];
  const slack = rules["ask-first"].off_plan_share;
  const isShort = plan.doneShare < 1 - slack || (trace.length > 0 && repetitions.length < plan.plannedCount);
  const amount = isShort
    ? "Less than planned"
    : plan.doneShare > 1 + slack
      ? "More than planned"
      : "The planned amount";
  const basis = isIncline && parts.length > 0 ? " Incline work is judged by heart rate, never by pace." : "";
  return {
    rule: "on-target",
    text: `${amount} (${plan.lines.join(", ")})${parts.length > 0 ? `: ${parts.join("; ")}` : ""}.${basis}`,
  };
}

function onPatterns({ repetitions, type, fade }: Study): Remark | undefined {
  const known = repetitions.filter(({ pattern }) => pattern);
  if (known.length === 0 || type === "run/walk" || fade) return undefined;
  const fading = indexesWhere(repetitions, ({ pattern }) => pattern === "fading");
  // One in many may be the wind, or the satellite.
  const text =
    fading.length * 4 > repetitions.length
      ? `${capitalise(whichRepetitions(fading, repetitions.length))} started fast and faded.`
      : `The pace held to the end of ${repetitions.length > 1 ? `${fading.length > 0 ? "nearly " : ""}every repetition` : "the work"}.`;
  return { rule: "repetition-pattern", text };
}

/** The speed that the athlete came down to is the one that they can hold. */
function onBelt({ repetitions, rules, situation: { format } }: Study): Remark | undefined {
  const lowered = repetitions.flatMap(({ belt }) =>
    belt?.endMPerS && belt.endMPerS < belt.mPerS ? [{ from: belt.mPerS, to: belt.endMPerS }] : [],
  );
  const steadyMPerS = mean(lowered.map(({ from, to }) => to + (from - to) * rules["steady-belt"].of_drop_share));
  if (steadyMPerS === undefined) return undefined;
  return {
    rule: "steady-belt",
    text: `Next time hold a steady ${format.speed(steadyMPerS)} from the first step, and add minutes before speed.`,
  };
}

function onEffort(study: Study, warnings: readonly Remark[]): Remark | undefined {
  const { type, repetitions } = study;
  if (type.startsWith("progression") && repetitions.length === 0) {
    const isEasyOverall = overallZone(study) === "E" && warnings.length === 0;
    return {
      rule: "run-type",
      text: `Each third was quicker than the last${isEasyOverall ? ", and it was easy overall" : ""}.`,
    };
  }
  const isEasy = ["easy", "recovery", "long"].includes(type) && repetitions.length === 0 && overallZone(study) === "E";
  return isEasy && !warnings.some(({ rule }) => rule === "easy-too-hard")
    ? { rule: "run-type", text: "Kept easy." }
    : undefined;
}

function onMeasures(measures: readonly Measure[], { repetitions }: Study): Remark[] {
  const rated = measures.filter(({ rating }) => rating);
  const sound = rated.filter(({ rating }) => rating === "good" || rating === "excellent");
  const names: Record<string, string> = { pace_variation: "even pacing", late_fade: "no fade", drift: "little drift" };
  const [first] = sound;
  const praise = listed(sound.map(({ name }) => names[name] ?? name));
  // With work in the run, pacing and drift are those of the easy part.
  const isOfEasyPart = repetitions.length > 0 && sound.every(({ name }) => name !== "late_fade");
  return [
    ...(first ? [{ rule: first.rule, text: `${capitalise(praise)}${isOfEasyPart ? " before the work" : ""}.` }] : []),
    ...rated
      .filter((measure) => !sound.includes(measure))
      .map(({ name, rule, text, rating }) => ({
        rule,
        text:
          name === "threshold"
            ? `${text}: ${rating}.`
            : `${capitalise(name.replace("_", " "))} was ${rating}: ${text}.`,
      })),
  ];
}

/** The same fade is good judgment or an empty tank, and only the athlete's answer tells which. */
function onFade(study: Study): Remark | undefined {
  const answer = answerTo(study, "fade");
  if (answer === "a") return { rule: "heat-pace", text: "Easing off was good judgment." };
  return answer === "b"
    ? { rule: "long-run-fuel", text: "The fade was no choice: rehearse fuelling on the next long run." }
    : undefined;
}

function onHeat(study: Study): Remark | undefined {
  return wasHot(study)
    ? { rule: "heat-pace", text: "It was hot, so the pace says nothing against fitness." }
    : undefined;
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
