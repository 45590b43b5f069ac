import { z } from "zod";
import { paragraph, table } from "../layout.ts";
import {
  blocks,
  fieldRows,
  lines,
  sentences,
  type Workout,
  workoutDetail,
  workoutShape,
  workoutTitle,
} from "./parts.ts";

const ACTIONS = {
  proceed: "Go ahead.",
  reduce: "Do less than planned.",
  easy: "Keep it easy.",
  rest: "Rest.",
  seek_care: "Do not train. Get medical care.",
};

const issueShape = z.object({
  id: z.string(),
  kind: z.string(),
  area: z.string().optional(),
  since: z.string(),
  advice: z.string().optional(),
});

const checkInShape = z.looseObject({
  health: z.array(issueShape).default([]),
  today: z.object({
    date: z.string(),
    weekday: z.string(),
    timezone: z.string().optional(),
    workouts: z.array(workoutShape).default([]),
  }),
  advice: z.object({
    action: z.enum(["proceed", "reduce", "easy", "rest", "seek_care"]),
    reasons: sentences,
    unknowns: sentences,
    proposal_id: z.string().optional(),
    changes: sentences,
  }),
  next: workoutShape.optional(),
  load: z.object({ fitness: z.number(), fatigue: z.number(), form: z.number(), caveats: sentences }).optional(),
  plan_problems: z.array(z.object({ rule: z.string(), message: z.string() })).default([]),
  questions: sentences,
  next_steps: sentences,
});

function workoutText(workout: Workout): string {
  return lines([workoutTitle(workout), workout.total].filter(Boolean).join(": "), workoutDetail(workout));
}

/** What follows the question tells a model which tool takes the answer. */
function asked(question: string): string {
  return question.replace(/(?<=\?) [^?]*\b[a-z]+_[a-z]+\b[^?]*$/, "");
}

/** A next step is an order to a model, sometimes after a fact that the athlete should know. */
function factOf(step: string): string[] {
  const fact = /^(.+?)(?:\. Offer |: follow get_guide )/.exec(step)?.[1];
  return fact === undefined ? [] : [`${fact}.`];
}

/** The result of check_in, for a person. */
export function todayScreen(result: unknown): string {
  const { health, today, advice, next, load, plan_problems, questions, next_steps, ...rest } =
    checkInShape.parse(result);
  const forAgent = [...next_steps.flatMap(factOf), ...questions.map(asked)];
  const rows = fieldRows({
    health: health.map(({ id, kind, area, since, advice }) => lines(`${area ?? kind} (${id}), since ${since}`, advice)),
    advice: [ACTIONS[advice.action], ...advice.reasons],
    planned: today.workouts.map(workoutText),
    proposed: advice.changes,
    unknown: advice.unknowns,
    next: next && `${next.day}, ${workoutText(next)}`,
    ...rest,
    load: load && [`Fitness ${load.fitness}, fatigue ${load.fatigue}, form ${load.form}`, ...load.caveats],
    plan_problems: plan_problems.map(({ rule, message }) => `${message} (${rule})`),
    time_zone: today.timezone?.replace(/, the machine's.*/, ", this computer's"),
  });
  return blocks(
    `${today.weekday} ${today.date}`,
    table(rows),
    advice.proposal_id &&
      `The plan is unchanged. To take the proposed change:\n  stridebook call apply_plan '{"proposal_id":"${advice.proposal_id}"}'`,
    forAgent.length > 0 &&
      lines(paragraph("To take up with the coach, in your agent:"), table(forAgent.map((line) => ["-", line]))),
  );
}
