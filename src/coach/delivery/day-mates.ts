import type { Plan } from "../../domain/plan/plan.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import type { Words } from "../../text/words.ts";

// A calendar or a watch shows each workout alone, so its name and note must say how it stands to the others of its day.

export interface PlaceInDay {
  turn: number;
  name: string;
  isBrickLeg: boolean;
  /** What comes straight before and after it. */
  remarks: string[];
}

/** `titleOf` gives a title that may leave the home. */
export function placeInDay(workout: Workout, plan: Plan, titleOf: (one: Workout) => string, words: Words): PlaceInDay {
  const title = titleOf(workout);
  const day = plan.workouts.filter(({ date }) => date === workout.date);
  const turn = Math.max(
    0,
    day.findIndex(({ id }) => id === workout.id),
  );
  const isRace = workout.kind === "race";
  const link = isRace ? "raceId" : "brick";
  const legs = workout[link] === undefined ? [] : day.filter((one) => one[link] === workout[link]);
  if (legs.length > 1) {
    const at = legs.findIndex(({ id }) => id === workout.id);
    const place = { leg: at + 1, legs: legs.length, title };
    if (isRace) {
      const name = words("step.raceLeg", { ...place, sport: words(`sport.${workout.sport}`) });
      return { turn, name, isBrickLeg: false, remarks: [] };
    }
    const [before, after] = [legs[at - 1], legs[at + 1]];
    const remarks = [
      before && words("step.brickAfter", { title: titleOf(before) }),
      after && words("step.brickBefore", { title: titleOf(after) }),
    ].flatMap((remark) => remark ?? []);
    return { turn, name: words("step.brick", place), isBrickLeg: true, remarks };
  }
  // A watch lists workouts by name alone, and may keep only one of two that share it.
  const namesakes = day
    .slice(0, turn)
    .filter((one) => one.kind !== "race" && one.kind === workout.kind && titleOf(one) === title);
  return {
    turn,
    name: namesakes.length > 0 ? `${title} (${namesakes.length + 1})` : title,
    isBrickLeg: false,
    remarks: [],
  };
}
