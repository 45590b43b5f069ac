import { isWithin, weekFrom } from "../../measures/calendar.ts";
import { invalid, namingArgument, Refusal } from "../../refusal.ts";
import { assessFitness } from "../../sports.ts";
import type { Plan } from "../plan.ts";
import { addAbsence } from "./absences.ts";
import { withWholeBricks } from "./bricks.ts";
import type { Change, Edited, Editor } from "./change.ts";
import { differences } from "./difference.ts";
import { archive, roll, undo } from "./plan-edits.ts";
import { refit } from "./rebuild.ts";
import { repairAll, updateFitness } from "./repairs.ts";
import { easier, harder, moreSpeed } from "./wishes.ts";
import { add, annotate, move, prescribe, rename, replace, shorten, skip, swap } from "./workout-edits.ts";

function applyChange(plan: Plan, change: Change, editor: Editor): Edited {
  switch (change.op) {
    case "move":
      return move(plan, change, editor);
    case "swap":
      return swap(plan, change, editor);
    case "replace":
      return replace(plan, change, editor);
    case "prescribe":
      return prescribe(plan, change, editor);
    case "add":
      return add(plan, change, editor);
    case "skip":
      return skip(plan, change, editor);
    case "shorten":
      return shorten(plan, change, editor);
    case "annotate":
      return annotate(plan, change, editor);
    case "rename":
      return rename(plan, change, editor);
    case "absence":
      return addAbsence(plan, change.absence, editor);
    case "refit":
      return refit(plan, editor);
    case "repair":
      return repairAll(plan, editor);
    case "harder":
      return harder(plan, editor);
    case "speed":
      return moreSpeed(plan, editor);
    case "easier":
      return easier(plan, change, editor);
    case "fitness":
      return updateFitness(plan, editor);
    case "roll":
      return roll(plan, change, editor);
    case "undo":
      return undo(plan, editor);
    case "archive":
      return archive(plan, change, editor);
  }
}

const BY_HAND: readonly Change["op"][] = ["move", "swap", "replace", "prescribe", "add", "skip", "shorten"];

/** Records what was set by hand or by the morning's advice, so that no rebuild takes it back. */
function marked(before: Plan, after: Plan, { isAdvice, situation }: Editor): Plan {
  const days = differences(before, after).flatMap(({ date, before: old }) => [date, old?.date ?? date]);
  if (isAdvice) return { ...after, advisedOn: situation.today };
  const weeks = after.weeks.map((week) =>
    days.some((day) => isWithin(day, weekFrom(week.start))) ? { ...week, isEdited: true } : week,
  );
  return { ...after, weeks };
}

function refuseOutOfTurn(plan: Plan, { op }: Change, index: number): void {
  if (op === "undo" && index > 0) throw invalid("undo would discard the changes before it.", "Put it first.");
  if (plan.archived && op !== "undo")
    throw invalid("The plan is archived by then.", "Bring it back with undo, or start a new one with propose_plan.");
}

/** "Move Saturday to Sunday, and Sunday to Monday" means Sunday's own workout, and not the one that has just joined it. */
function aboutOwnWorkout(change: Change, before: Plan, now: Plan): Change {
  if (change.op !== "move" && change.op !== "skip") return change;
  const [own, ...others] = before.workouts.filter(({ date }) => date === change.id);
  const isStillThere = now.workouts.some(({ id, date }) => id === own?.id && date === own.date);
  return own && isStillThere && others.length === 0 ? { ...change, id: own.id } : change;
}

function inTurn(plan: Plan, changes: readonly Change[], editor: Editor): Required<Edited> {
  return changes.reduce<Required<Edited>>(
    (soFar, change, index) => {
      try {
        refuseOutOfTurn(soFar.plan, change, index);
        const { plan: next, cautions = [] } = applyChange(
          soFar.plan,
          aboutOwnWorkout(change, plan, soFar.plan),
          editor,
        );
        return {
          plan: BY_HAND.includes(change.op) ? marked(soFar.plan, next, editor) : next,
          cautions: [...soFar.cautions, ...cautions],
        };
      } catch (error) {
        throw error instanceof Refusal
          ? Object.assign(namingArgument(`changes[${index}]`, error), { cause: error })
          : error;
      }
    },
    { plan, cautions: [] },
  );
}

/** Applies the changes in order. If one fails, none is applied. A sport that they bring into the plan is pinned at today's fitness. */
export function applyChanges(plan: Plan, changes: readonly Change[], editor: Editor): Required<Edited> {
  const { sports, situation } = editor;
  const absent = sports.filter(({ name }) => !plan.fitness[name] && !plan.workouts.some(({ sport }) => sport === name));
  const edited = inTurn(
    { ...plan, fitness: { ...plan.fitness, ...assessFitness(absent, situation) } },
    changes,
    editor,
  );
  const whole = withWholeBricks(plan, edited.plan, editor);
  const unused = absent.filter(({ name }) => !whole.plan.workouts.some(({ sport }) => sport === name));
  const fitness = Object.fromEntries(
    Object.entries(whole.plan.fitness).filter(([sport]) => !unused.some(({ name }) => name === sport)),
  );
  return { plan: { ...whole.plan, fitness }, cautions: [...edited.cautions, ...whole.cautions] };
}
