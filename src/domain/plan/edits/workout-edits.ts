import { formatDuration } from "../../../text/format.ts";
import { type Message, message } from "../../../text/message.ts";
import { asMessage } from "../../../text/phrases.ts";
import type { SportName } from "../../activity/activity.ts";
import { fitnessIn } from "../../athlete/fitness.ts";
import { DEFAULT_SPORT, isByTime } from "../../athlete/trained-sports.ts";
import type { Day } from "../../measures/calendar.ts";
import { invalid } from "../../refusal.ts";
import { ownExercises, withPublished } from "../../workout/free-text.ts";
import { brickIn } from "../../workout/notation/brick.ts";
import { sportNamedIn } from "../../workout/notation/sport-words.ts";
import type { Workout } from "../../workout/workout.ts";
import type { Plan } from "../plan.ts";
import { isPast, mayCatchUp } from "../plan-history.ts";
import { remedied, repairedTo, withPrescription } from "../repairer.ts";
import { legsWith } from "./bricks.ts";
import type { ChangeOf, Edited, Editor } from "./change.ts";
import { repairerFor, workoutsIn } from "./judge.ts";
import {
  findComing,
  findWorkout,
  outingNamed,
  refuseClosedDay,
  refuseRace,
  withChanged,
  withWorkouts,
} from "./places.ts";
import { priorityOf, readText } from "./written.ts";
import { linked, readWorkouts } from "./written-legs.ts";

// The athlete's own edits. They are made exactly as asked, and judged afterwards.

function movedTo(date: Day, workout: Workout, plan: Plan, { sports, situation }: Editor): Workout {
  refuseRace(workout);
  if (isPast(workout, situation) && !mayCatchUp(workout, date, situation)) {
    throw invalid(
      message("edit.missed", { id: workout.id, day: { day: workout.date } }),
      "Let it go, and carry on with the plan. After several missed days, use refit.",
    );
  }
  refuseClosedDay({ ...workout, date }, situation);
  if (!workout.fitness) return { ...workout, date };
  // A workout moved from the past to the future uses the plan's current fitness again.
  const prescription = workoutsIn(workout.sport, sports).reestimate(workout, fitnessIn(plan, workout.sport), situation);
  return { ...withPrescription(workout, prescription), date, fitness: undefined };
}

/** A leg that has been done stays where it is. */
function outingOf(workout: Workout, plan: Plan, { situation }: Editor): Workout[] {
  const isLeft = (leg: Workout): boolean =>
    !isPast(leg, situation) || (leg.date < situation.today && mayCatchUp(leg, leg.date, situation));
  return legsWith(workout, plan).filter((leg) => leg === workout || isLeft(leg));
}

function movedTogether(...outings: Workout[][]): Message[] {
  return outings
    .filter((legs) => legs.length > 1)
    .map((legs) => message("caution.brick-moved", { ids: legs.map(({ id }) => id).join(" + ") }));
}

export function move(plan: Plan, { id, date }: ChangeOf<"move">, editor: Editor): Edited {
  const legs = outingOf(findWorkout(plan, outingNamed(plan, id)), plan, editor);
  const neighbours = plan.workouts.filter(
    (other) => !legs.includes(other) && other.date === date && legs.some(({ sport }) => sport === other.sport),
  );
  return {
    plan: withChanged(plan, ...legs.map((leg) => movedTo(date, leg, plan, editor))),
    cautions: [...movedTogether(legs), ...neighbours.map(({ id }) => message("caution.same-day", { id }))],
  };
}

export function swap(plan: Plan, change: ChangeOf<"swap">, editor: Editor): Edited {
  const find = (id: string): Workout => findComing(plan, outingNamed(plan, id), editor.situation);
  const [one, other] = [find(change.id), find(change.with)];
  if (one === other) throw invalid(`id and with are both ${one.id}.`, "Name two workouts.");
  const [first, second] = [outingOf(one, plan, editor), outingOf(other, plan, editor)];
  if (first.includes(other))
    throw invalid(`${one.id} and ${other.id} are legs of one brick.`, "Name a workout on another day.");
  const moved = [
    ...first.map((leg) => movedTo(other.date, leg, plan, editor)),
    ...second.map((leg) => movedTo(one.date, leg, plan, editor)),
  ];
  return { plan: withChanged(plan, ...moved), cautions: movedTogether(first, second) };
}

/** The workout's own sport, unless the text names another. Undefined leaves that to the text. */
function sportMeant(text: string, { sport }: Workout): SportName | undefined {
  const [first = ""] = text.split(/\sor\s|\(/i);
  const named = sportNamedIn(first)?.sport;
  if (sport !== DEFAULT_SPORT && !isByTime(sport)) return sport;
  if (named) return named === sport ? sport : undefined;
  return /\b(run|jog)\s*$|^\s*(easy |long )?(run|jog)\b/i.test(first) ? DEFAULT_SPORT : sport;
}

export function replace(plan: Plan, change: ChangeOf<"replace">, editor: Editor): Edited {
  const { id, text, sport, publish } = change;
  const workout = findComing(plan, id, editor.situation);
  refuseRace(workout);
  if (sport !== "strength" && brickIn(text, editor.sports)) return replaceWithLegs(plan, workout, change, editor);
  const written = { text, sport: sport ?? sportMeant(text, workout) };
  const { prescription, assumptions, name, note, warnings = [] } = readText(written, plan, editor);
  refuseClosedDay({ ...prescription, date: workout.date }, editor.situation);
  // Drop the name, which described the replaced workout.
  const replaced = {
    ...withPrescription(workout, prescription),
    name,
    ...(note && { note }),
    priority: priorityOf(prescription),
  };
  const exercises = publish ? ownExercises(prescription, editor.sports) : undefined;
  return {
    plan: withChanged(plan, withPublished(replaced, { name: publish ? name : undefined, exercises })),
    cautions: [...warnings, ...assumptions].map(asMessage),
  };
}

export function prescribe(plan: Plan, { id, prescription }: ChangeOf<"prescribe">, editor: Editor): Edited {
  const workout = findComing(plan, id, editor.situation);
  const { sport } = prescription;
  const sized = workoutsIn(sport, editor.sports).reestimate(prescription, fitnessIn(plan, sport), editor.situation);
  return { plan: withChanged(plan, repairedTo(workout, sized)) };
}

export function add(plan: Plan, written: ChangeOf<"add">, editor: Editor): Edited {
  const read = readWorkouts(written, plan, editor);
  const added = linked(read).map((workout) =>
    withPublished(
      workout,
      written.publish ? { name: workout.name, exercises: ownExercises(workout, editor.sports) } : {},
    ),
  );
  return {
    plan: withWorkouts(plan, [...plan.workouts, ...added]),
    cautions: read.flatMap(({ assumptions }) => assumptions).map(asMessage),
  };
}

/** The leg in the old workout's sport, or else the first, keeps its id. A brick replaces all of a brick. */
function replaceWithLegs(plan: Plan, old: Workout, { text, publish }: ChangeOf<"replace">, editor: Editor): Edited {
  const read = readWorkouts({ date: old.date, text }, plan, editor);
  const heir = read.find(({ workout }) => workout.sport === old.sport) ?? read[0];
  const legs = linked(read.map((one) => (one === heir ? { ...one, workout: { ...one.workout, id: old.id } } : one)));
  const isReplaced = (workout: Workout): boolean =>
    legsWith(old, plan).includes(workout) && !isPast(workout, editor.situation);
  const added = legs.map((leg) => withPublished(leg, { name: publish ? leg.name : undefined }));
  return {
    plan: withWorkouts(
      plan,
      plan.workouts.flatMap((workout) => (workout === old ? added : isReplaced(workout) ? [] : workout)),
    ),
    cautions: read.flatMap(({ assumptions }) => assumptions).map(asMessage),
  };
}

export function skip(plan: Plan, { id }: ChangeOf<"skip">, editor: Editor): Edited {
  const named = outingNamed(plan, id);
  const workout = findComing(plan, named, editor.situation);
  const gone = named === id ? [workout] : outingOf(workout, plan, editor);
  return {
    plan: { ...plan, workouts: plan.workouts.filter((other) => !gone.includes(other)) },
    cautions: workout.raceId === undefined ? [] : [message("caution.race-skipped", { race: workout.name })],
  };
}

export function shorten(plan: Plan, { id, to }: ChangeOf<"shorten">, editor: Editor): Edited {
  const workout = findComing(plan, id, editor.situation);
  refuseRace(workout);
  const { distanceM, durationS } = workout;
  if (to.distanceM !== undefined && distanceM === undefined)
    throw invalid(`${workout.id} has no distance.`, 'Give a time, such as "30min".');
  if (durationS <= (to.durationS ?? Infinity) && (distanceM ?? 0) <= (to.distanceM ?? Infinity)) {
    const length = to.distanceM ? editor.situation.format.distance(distanceM ?? 0) : formatDuration(durationS);
    throw invalid(`${workout.id} is only ${length} as it is.`, "Give less than that, or lengthen it with replace.");
  }
  const shorter = remedied(workout, { op: "shorten", id: workout.id, ...to }, plan, repairerFor(editor));
  if (!shorter) throw invalid(`Too little of ${workout.id} would be left.`, "Use skip, or write it out with replace.");
  return { plan: withChanged(plan, shorter) };
}

export function annotate(plan: Plan, { id, text, publish }: ChangeOf<"annotate">, { situation }: Editor): Edited {
  const workout = { ...findComing(plan, id, situation), note: text, setsPercent: undefined };
  return { plan: withChanged(plan, withPublished(workout, { note: publish ? text : undefined })) };
}

export function rename(plan: Plan, { id, name, publish }: ChangeOf<"rename">, { situation }: Editor): Edited {
  if (id === undefined && publish)
    throw invalid("publish: no calendar or watch shows a plan's name.", "Leave publish out, or give a workout's id.");
  if (id === undefined) return { plan: name === plan.name ? plan : { ...plan, name, isRenamed: true } };
  const workout = { ...findComing(plan, id, situation), name };
  return { plan: withChanged(plan, withPublished(workout, { name: publish ? name : undefined })) };
}
