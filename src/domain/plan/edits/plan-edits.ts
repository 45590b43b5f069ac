import { formatDay } from "../../../text/format.ts";
import { message } from "../../../text/message.ts";
import { weekStartOf } from "../../athlete/athlete.ts";
import { upcomingRaces } from "../../athlete/goal.ts";
import { racesToTrainFor } from "../../athlete/health/maternity.ts";
import { addDays, daysBetween, earlier, later } from "../../measures/calendar.ts";
import { invalid } from "../../refusal.ts";
import { assessFitness, fitnessHeldBy } from "../../sports.ts";
import { contentOf, type Plan, type PlanDraft } from "../plan.ts";
import { isPast, pastWeeks, pastWorkouts, REPLANNING_RULES } from "../plan-history.ts";
import type { ChangeOf, Edited, Editor } from "./change.ts";
import { judgePlan } from "./judge.ts";
import { withWorkouts } from "./places.ts";
import { pinned, repair } from "./repairs.ts";

// Edits of the plan as a whole.

function refuseRoll({ endDate }: Plan, { situation }: Editor): void {
  const { today, rules } = situation;
  const [race] = racesToTrainFor(situation);
  if (race) {
    throw invalid(
      `roll is for training with no race, and ${race.name} is on ${formatDay(race.date)}.`,
      "Call propose_plan for a plan through it, or use refit to repair this one.",
    );
  }
  const { roll_ahead_days } = rules.numbers(REPLANNING_RULES).replanning;
  if (daysBetween(today, endDate) <= roll_ahead_days) return;
  throw invalid(
    `The plan already runs to ${formatDay(endDate)}, and the next cycle should build on what is really run (rule replanning).`,
    `Roll from ${formatDay(addDays(endDate, -roll_ahead_days))}, or start afresh with propose_plan.`,
  );
}

/** Adds the next cycle. One that is still under way stays as it is, with its paces. */
export function roll(current: Plan, { focus }: ChangeOf<"roll">, editor: Editor): Edited {
  refuseRoll(current, editor);
  const { situation, sports, nextId } = editor;
  const isOver = current.endDate < situation.today;
  const plan = isOver
    ? pinned(
        current,
        { ...current.fitness, ...fitnessHeldBy(current, assessFitness(sports, situation), situation) },
        editor,
      )
    : current;
  const start = later(situation.today, addDays(plan.endDate, 1));
  const weeks = pastWeeks(plan, start, weekStartOf(situation.athlete));
  const blank: PlanDraft = {
    plan: { ...plan, startDate: start, endDate: start, races: [], weeks, directions: [] },
    assumptions: [],
    cautions: [],
    questions: [],
  };
  const request = { nextId, focus: focus ?? ("next" as const) };
  const draft = editor.schedule(blank, editor, request);

  const oldIds = new Set(plan.workouts.map(({ id }) => id));
  const cycle = draft.plan.workouts.filter(({ id, date }) => date >= start && !oldIds.has(id));
  const rolled: Plan = {
    ...draft.plan,
    name: plan.isRenamed ? plan.name : draft.plan.name,
    startDate: isOver ? start : plan.startDate,
    footing: isOver ? draft.plan.footing : plan.footing,
    directions: [
      ...plan.directions.filter(({ from }) => from < start).map((one) => ({ focus: plan.focus, ...one })),
      ...draft.plan.directions,
    ],
  };
  const repaired = repair(withWorkouts(rolled, [...plan.workouts, ...cycle]), judgePlan(plan, editor), editor);
  return { ...repaired, cautions: [...draft.cautions, ...repaired.cautions] };
}

/** Restores the previous version from today on. A workout whose day has since passed is not rescheduled. */
export function undo(plan: Plan, { previous, situation }: Editor): Edited {
  if (!previous || previous.archived)
    throw invalid("This is the plan's first version.", "Replace it with propose_plan, or end it with archive.");
  const past = pastWorkouts(plan, previous.fitness, situation);
  const coming = previous.workouts.filter(
    (workout) => !isPast(workout, situation) && !past.some(({ id }) => id === workout.id),
  );
  return { plan: withWorkouts(contentOf(previous), [...past, ...coming]) };
}

export function archive(plan: Plan, { text }: ChangeOf<"archive">, { situation }: Editor): Edited {
  const { today, goals } = situation;
  return {
    plan: {
      ...plan,
      endDate: earlier(plan.endDate, today),
      weeks: plan.weeks.filter(({ start }, index) => start <= today || index === 0),
      workouts: plan.workouts.filter((workout) => isPast(workout, situation)),
      archived: { on: today, result: text },
    },
    cautions: upcomingRaces(goals, today)
      .filter(({ date }) => date > today)
      .map(({ name }) => message("caution.goal-without-plan", { race: name })),
  };
}
