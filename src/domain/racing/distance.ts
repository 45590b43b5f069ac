import { type Leg, ROAD_RACE } from "../athlete/goal.ts";
import { sum } from "../measures/numbers.ts";
import { parseDistanceM } from "../measures/quantities.ts";
import type { EventKind } from "../ports/event.ts";
import { invalid } from "../refusal.ts";

/** A race's length, as a goal holds it. */
export interface RaceDistance {
  distanceM: number;
  legs?: Leg[] | undefined;
  size?: string | undefined;
}

const PLAIN_DISTANCES = 'a distance with its unit, such as "10km", "6.2mi", "half" or "marathon"';

/** Lower case with single spaces, which is how an event's reader gets its text. */
function tidied(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim();
}

/** A figure with its unit. "half" and "marathon" are words of running. */
export function figureM(text: string): number | undefined {
  return /^\d/.test(text.trim()) ? parseDistanceM(text) : undefined;
}

export function plainDistance(event: EventKind, distanceM: number): RaceDistance {
  return { distanceM, legs: event.name === ROAD_RACE ? undefined : event.legsOf(distanceM), size: undefined };
}

/** Undefined for text that is no distance of this event. */
export function distanceFor(event: EventKind, text: string): RaceDistance | undefined {
  if (!event.wording) {
    const distanceM = parseDistanceM(text);
    return distanceM === undefined ? undefined : plainDistance(event, distanceM);
  }
  // Tidying would turn "-5km" into a distance.
  const read = /^\s*[-−]/.test(text) ? undefined : event.wording.read(tidied(text));
  return read && { distanceM: sum(read.legs, (leg) => leg.distanceM), legs: read.legs, size: read.size };
}

/** As `distanceFor`, with a `Refusal` that names `argument`, and any other event that would take the text. */
export function readDistance(
  event: EventKind,
  text: string,
  events: readonly EventKind[],
  argument = "distance",
): RaceDistance {
  const distance = distanceFor(event, text);
  if (distance) return distance;
  const other = event.wording ? undefined : events.find((one) => distanceFor(one, text));
  throw invalid(
    `${argument}: ${JSON.stringify(text.slice(0, 40))} is not ${event.wording?.allowed ?? PLAIN_DISTANCES}.`,
    other ? `If it is a ${other.name}, add event: "${other.name}".` : "Correct it and call again.",
  );
}
