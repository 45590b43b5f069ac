import type { Goal, Leg, Race } from "../domain/athlete/goal.ts";
import { legsOf, TRAIL_RACE } from "../domain/athlete/goal.ts";
import { DAY_S, KM_M, unitLengthM } from "../domain/measures/units.ts";
import type { StagePlan, TimeRange } from "../domain/ports/leg.ts";
import type { RaceGoal, RacePacing, Split } from "../domain/ports/racing.ts";
import { figuresText } from "./facts-text.ts";
import type { Format } from "./format.ts";
import { formatClock, formatHours } from "./format.ts";
import { message } from "./message.ts";
import { type Reader, say } from "./say.ts";
import { isMessageKey, type Words } from "./words.ts";

// A race plan's figures, printed alike for the model and in the notebook.

/** A split in the other unit does not end on a tenth, so every place but the finish has two decimals. */
export function splitPlace(split: Split, { splits }: RacePacing, { format }: Reader): string {
  const units = format.number(split.toM / unitLengthM(format.units), split === splits.at(-1) ? 1 : 2);
  return format.distance(split.toM).replace(/^[\d.,]+/, units);
}

/** The average pace that gives this time. */
export function racePace(timeS: number, distanceM: number, { format }: Reader): string {
  return format.pace((timeS / distanceM) * KM_M);
}

/** `1:43:00 (4:53/km)`. */
export function timeAndPace(timeS: number, distanceM: number, reader: Reader): string {
  return `${formatClock(timeS)} (${racePace(timeS, distanceM, reader)})`;
}

/** `B 3:30:00: the plan.` */
export function goalLine({ label, timeS, text }: RaceGoal, reader: Reader): string {
  return say(message("race.goal", { label, time: timeS && { clockS: timeS }, text }), reader);
}

/** `2:41:00-3:02:00`. */
export function rangeText({ lowS, highS }: TimeRange): string {
  return `${formatClock(lowS)}-${formatClock(highS)}`;
}

/** The time of day at the finish: `12:35`. */
export function finishClock({ startS, finish }: StagePlan): string | undefined {
  return startS === undefined || !finish ? undefined : formatHours((startS + finish.timeS) % DAY_S).slice(0, -3);
}

/** `90km`, or a swim in the metres or yards that it was measured in. */
export function legLength(leg: Leg, format: Format): string {
  return figuresText({ ...leg, durationS: 0 }, format).distance ?? format.distance(leg.distanceM);
}

/** `1900m/90km/21.1km`. */
export function legsText(legs: readonly Leg[], format: Format): string {
  return legs.map((leg) => legLength(leg, format)).join("/");
}

/** `half marathon`, `1500m` for a swim, and `sprint` or its legs for a race of several. */
export function goalDistance(
  { distanceM, legs, size }: Pick<Race, "distanceM" | "legs" | "size">,
  format: Format,
): string {
  const key = `size.${size}`;
  if (isMessageKey(key)) return format.words(key);
  const isOnFoot = legsOf({ distanceM, legs }).every(({ sport }) => sport === "running");
  return legs && !isOnFoot ? legsText(legs, format) : format.raceDistance(distanceM);
}

/** Undefined for a road race, which needs no saying. */
export function eventName(event: string | undefined, words: Words): string | undefined {
  const key = event === TRAIL_RACE ? "notebook.goals.trail" : `event.${event}`;
  return isMessageKey(key) ? words(key) : event;
}

/** What a goal's line says of the race: `half marathon`, `trail`, `2500m climb`. */
export function courseFacts({ distanceM, legs, size, event, ascentM }: Goal, format: Format): string[] {
  return [
    distanceM !== undefined && goalDistance({ distanceM, legs, size }, format),
    eventName(event, format.words),
    ascentM && format.words("amount.climb", { height: format.height(ascentM) }),
  ].flatMap((fact) => fact || []);
}
