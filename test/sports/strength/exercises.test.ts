import { expect, it } from "vitest";
import { exerciseNamed, isInLibrary } from "../../../sports/strength/exercises.ts";

it.each([
  ["Squat (Barbell)", "squat"],
  ["Squat (Bodyweight)", "bodyweight squat"],
  ["Bench Press (Dumbbell)", "dumbbell bench press"],
  ["Romanian Deadlift (Barbell)", "romanian deadlift"],
  ["Romanian Deadlift (Dumbbell)", "dumbbell romanian deadlift"],
  ["Deadlift (Trap bar)", "trap bar deadlift"],
  ["Goblet Squat (Kettlebell)", "kettlebell squat"],
  ["Lat Pulldown (Cable)", "lat pulldown"],
  ["Lying Leg Curl (Machine)", "leg curl"],
  ["Bent Over Row (Barbell)", "barbell row"],
  ["Bent Over One Arm Row (Dumbbell)", "dumbbell row"],
  ["Standing Calf Raise (Bodyweight)", "calf raise"],
  ["Pull Up (Weighted)", "pull-up"],
  ["Chin Up", "pull-up"],
])("takes a lifting app's %s for the %s", (written, name) => {
  expect(exerciseNamed(written).name).toBe(name);
});

it.each([
  ["Squat (Smith Machine)", "squat"],
  ["Deadlift (Dumbbell)", "hinge"],
  ["Standing Calf Raise (Machine)", "calf"],
  ["Incline Bench Press (Barbell)", "other"],
  ["Pull Up (Assisted)", "other"],
])("keeps the loads of %s apart from the library's", (written, pattern) => {
  const exercise = exerciseNamed(written);
  expect([isInLibrary(exercise.name), exercise.pattern]).toEqual([false, pattern]);
});
