import { median } from "../../../src/domain/measures/numbers.ts";
import { lengthOf } from "../../../src/domain/measures/spans.ts";
import { HOUR_S } from "../../../src/domain/measures/units.ts";
import type { Span } from "../../../src/domain/ports/analysis.ts";
import { longestRun, oneASecond, type Sample } from "../fit/samples.ts";
import { heightOf, Line, type Position } from "./line.ts";
import { type Clock, numberWithin } from "./values.ts";

/** The texts of an element's children, by name. */
export type Fields = Partial<Record<string, string>>;

export interface Point extends Sample {
  position?: Position;
  /** Rises with each new track segment. */
  segment: number;
}

export const LONGEST_M = 1e7;
/** A receiver's clock can jump by years. Nobody resumes one recording after this long. */
const CLOCK_JUMP_S = 48 * HOUR_S;

export function heartRateOf(text: string | undefined): number | undefined {
  // 0 and 255 mean no reading.
  return numberWithin(text, 1, 254);
}

/** TCX's and GPX's names for the same things, in lower case. Undefined for a point without a time. */
export function pointOf(fields: Fields, at: Pick<Point, "position" | "segment">, clock: Clock): Point | undefined {
  const timeS = clock.read(fields.time);
  if (timeS === undefined) return undefined;
  return {
    timeS,
    position: at.position,
    segment: at.segment,
    distanceM: numberWithin(fields.distancemeters ?? fields.distance, 0, LONGEST_M),
    speedMPerS: numberWithin(fields.speed, 0, 100),
    hr: heartRateOf(fields.heartratebpm ?? fields.hr ?? fields.heartrate),
    altitudeM: heightOf(fields.altitudemeters ?? fields.ele),
    cadence: numberWithin(fields.runcadence ?? fields.cad ?? fields.cadence, 0, 254),
    powerW: numberWithin(fields.watts ?? fields.power ?? fields.powerinwatts, 0, 65_534),
  };
}

/** In time order, without the points of a clock that jumped. */
export function inTimeOrder(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a.timeS - b.timeS);
  return longestRun(sorted, CLOCK_JUMP_S);
}

/** Each point with the distance so far: the device's own where it counted, or else along the positions. */
export function withDistances(points: readonly Point[]): Point[] {
  const stated = points.filter(({ distanceM }) => distanceM);
  // Some apps write each point's own step, or a distance on a few points only.
  const located = points.filter(({ position }) => position).length;
  return stated.length > located / 2 && fallsIn(stated) < stated.length / 10
    ? runningOn(points)
    : alongPositions(points);
}

function fallsIn(points: readonly Point[]): number {
  return points.filter(({ distanceM = 0 }, at) => distanceM < (points[at - 1]?.distanceM ?? 0)).length;
}

/** Some writers count from zero again in each lap, and write 0 where they have no reading. */
function runningOn(points: readonly Point[]): Point[] {
  let [beforeM, lastM, segment] = [0, 0, 0];
  return points.map((point) => {
    const { distanceM } = point;
    if (distanceM === undefined || (distanceM === 0 && lastM > 0)) return { ...point, distanceM: undefined };
    if (point.segment !== segment && distanceM < lastM / 2) beforeM += lastM;
    [lastM, segment] = [distanceM, point.segment];
    return { ...point, distanceM: beforeM + distanceM };
  });
}

function alongPositions(points: readonly Point[]): Point[] {
  const line = new Line();
  return points.map((point, at) => {
    if (point.segment !== points[at - 1]?.segment) line.lift();
    if (point.position) line.moveTo(point.position);
    return { ...point, distanceM: point.position && line.lengthM };
  });
}

/** From one point to the next. */
export interface Step extends Span {
  distanceM?: number;
  isBreak: boolean;
}

export function stepsOf(points: readonly Point[]): Step[] {
  return points.flatMap((to, at) => {
    const from = points[at - 1];
    if (!from || to.timeS === from.timeS) return [];
    const distanceM =
      to.distanceM === undefined || from.distanceM === undefined ? undefined : to.distanceM - from.distanceM;
    return { startS: from.timeS, endS: to.timeS, distanceM, isBreak: to.segment !== from.segment };
  });
}

export function usualIntervalS(steps: readonly Step[]): number {
  return median(steps.map(lengthOf)) ?? 1;
}

/** Without positions. */
export function samplesOf(points: readonly Point[]): Sample[] {
  return oneASecond(points.map(({ position, segment, ...sample }) => ({ ...sample, timeS: Math.floor(sample.timeS) })));
}
