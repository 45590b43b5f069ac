import { cleanName } from "../../../text/clean-name.ts";
import { fitnessIn } from "../../athlete/fitness.ts";
import type { ReadText } from "../../ports/sport.ts";
import { namingArgument } from "../../refusal.ts";
import { type Brick, brickIn } from "../../workout/notation/brick.ts";
import type { KnownUnit } from "../../workout/notation/vocabulary.ts";
import type { Step, Workout } from "../../workout/workout.ts";
import type { Plan } from "../plan.ts";
import type { Editor, Judge, WrittenWorkout } from "./change.ts";
import { workoutsIn } from "./judge.ts";
import { type ReadWorkout, readText, workoutOn } from "./written.ts";

// A text may hold several workouts: the legs of a brick, or sessions that share a day.

export type ReadLeg = ReadText & { text: string };

const LONGEST_NOTE = 2000;

/** The ride holds the transitions on both sides of it, so that they never count as running or swimming. */
function transitionsOf(at: number, { legs }: Brick): { before: Step[]; after: Step[] } {
  const isRide = (index: number): boolean => legs[index]?.sport === "cycling";
  const step = (durationS: number | undefined): Step[] =>
    durationS ? [{ role: isRide(at) ? "transition" : "stand", durationS: Math.round(durationS) }] : [];
  return {
    before: step(isRide(at) ? legs[at]?.transitionS : undefined),
    after: step(isRide(at + 1) ? undefined : legs[at + 1]?.transitionS),
  };
}

function howStored({ legs, isLinked, alternates }: Brick): string {
  if (!isLinked) return 'The sports are read as separate workouts on one day. Write "brick" to link them.';
  if (alternates)
    return "The sports take turns. Each is stored as one linked workout with all its rounds, and the note gives the order.";
  const hasTime = legs.some(({ transitionS }) => transitionS);
  return `It is read as a brick of ${legs.length} linked workouts${hasTime ? "" : ', with no time for the transition ("T2 2min" gives one)'}.`;
}

/** One workout for a text in one sport. A text in several is read by each sport's own reader, whatever `sport` says. */
export function readLegs(
  written: Pick<WrittenWorkout, "text" | "sport">,
  plan: Pick<Plan, "fitness">,
  judge: Judge,
  ofTable?: KnownUnit,
): ReadLeg[] {
  const brick = written.sport === "strength" ? undefined : brickIn(written.text, judge.sports);
  if (!brick) return [readText(written, plan, judge, ofTable)];
  return brick.legs.map((leg, at) => {
    let read: ReadLeg;
    try {
      read = readText(leg, plan, judge, ofTable);
    } catch (error) {
      throw namingArgument(`The ${leg.sport} leg`, error);
    }
    const { before, after } = transitionsOf(at, brick);
    const whole = { ...read.prescription, steps: [...before, ...read.prescription.steps, ...after] };
    const prescription =
      before.length + after.length === 0
        ? read.prescription
        : workoutsIn(leg.sport, judge.sports).reestimate(whole, fitnessIn(plan, leg.sport), judge.situation);
    return {
      ...read,
      prescription,
      note: brick.alternates ? cleanName(written.text, LONGEST_NOTE) : read.note,
      assumptions: [...(at === 0 ? [howStored(brick), ...brick.assumptions] : []), ...read.assumptions],
      ...(at > 0 && brick.isLinked && { follows: true }),
    };
  });
}

/** Gives the legs that follow one another the id of the first as their `brick`. */
export function linked(reads: readonly ReadWorkout[]): Workout[] {
  const workouts = reads.map(({ workout }) => workout);
  return workouts.map((workout, at) => {
    const follows = (index: number): boolean =>
      reads[index]?.follows === true && workouts[index - 1]?.date === workouts[index]?.date;
    let first = at;
    while (follows(first)) first--;
    return first < at || follows(at + 1) ? { ...workout, brick: workouts[first]?.id } : workout;
  });
}

/** What one written entry puts on its day. */
export function readWorkouts(written: WrittenWorkout, plan: Pick<Plan, "fitness">, editor: Editor): ReadWorkout[] {
  return readLegs(written, plan, editor).map((read) =>
    workoutOn(written.date, { ...read, name: written.name ?? read.name }, editor),
  );
}
