import type { Workout } from "../workout.ts";

/** A name belongs to what was planned. It survives a cut, but not a change to another sport or kind of workout. */
export function withFittingName(after: Workout, before: Workout | undefined): Workout {
  if (!before || after.name === undefined || after.raceId !== undefined) return after;
  const isReplaced = after.sport !== before.sport || after.kind !== before.kind || after.quality !== before.quality;
  return isReplaced ? { ...after, name: undefined } : after;
}
