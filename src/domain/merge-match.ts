import type { Activity, ActivityFacts } from "./activity.ts";
import { HOUR_S, MINUTE_S } from "./units.ts";
import { isUntimed } from "./untimed.ts";

// Whether two records tell of the same outing. The tolerances describe clocks, sensors and memory, not coaching.

const QUARTER_HOUR_S = 15 * MINUTE_S;
/** Short of a day, so that a habit kept at the same hour is not taken for a change of zone. */
const WIDEST_ZONE_SHIFT_S = 20 * HOUR_S;
/** One recording, exported twice. */
const COPY_TOLERANCE = 0.01;
/** One outing, measured by two watches. */
const SENSOR_TOLERANCE = 0.05;
/** What people round away. A race time is known well. */
const TOLD_TOLERANCE = { distance: 0.08, duration: 0.2, raceDuration: 0.05, startS: 90 * MINUTE_S };
/** Past the tolerances above, and still close enough to ask about. */
const NEAR_MISS = { distance: 0.25, duration: 0.35 };

function secondsOf(clock: string): number {
  return Date.parse(clock.endsWith("Z") ? clock : `${clock}Z`) / 1000;
}

/** How much later `b` started, or undefined when either clock is unknown. */
export function lagS(a: string | undefined, b: string | undefined): number | undefined {
  return a === undefined || b === undefined ? undefined : secondsOf(b) - secondsOf(a);
}

function difference(a: number, b: number): number {
  return a === b ? 0 : Math.abs(a - b) / Math.max(a, b);
}

function distanceDifference(a: ActivityFacts, b: ActivityFacts): number {
  return a.distanceM && b.distanceM ? difference(a.distanceM, b.distanceM) : 0;
}

/** A source may give timer, elapsed or moving time without saying which. */
function durationDifference(a: ActivityFacts, b: ActivityFacts): number {
  // The distances must then decide. With nothing to compare, it is close enough to ask about and no closer.
  if (isUntimed(a) || isUntimed(b)) return a.distanceM && b.distanceM ? 0 : NEAR_MISS.duration;
  const timesOf = ({ durationS, elapsedS, movingS }: ActivityFacts): number[] =>
    [durationS, elapsedS, movingS].filter((time) => time !== undefined);
  return Math.min(...timesOf(a).flatMap((one) => timesOf(b).map((other) => difference(one, other))));
}

function couldBeSameSport(a: ActivityFacts, b: ActivityFacts): boolean {
  return a.sport === b.sport || [a, b].some(({ sport, sportGuessed }) => sport === "other" || sportGuessed);
}

function overlaps(a: ActivityFacts, b: ActivityFacts, lag: number | undefined): boolean {
  if (lag === undefined) return false;
  const [spanA, spanB] = [a.elapsedS ?? a.durationS, b.elapsedS ?? b.durationS];
  const sharedS = Math.min(spanA, lag + spanB) - Math.max(0, lag);
  // A watch that died early started with the other. One left running all day does not swallow the evening's run.
  const measureS = Math.abs(lag) <= QUARTER_HOUR_S ? Math.min(spanA, spanB) : Math.max(spanA, spanB);
  return sharedS >= measureS / 2;
}

/** True when two measured records cover the same time, by clocks that need no guess at a zone. */
export function overlapInTime(a: ActivityFacts, b: ActivityFacts): boolean {
  const lag = a.zoneAssumed || b.zoneAssumed ? lagS(a.localStart, b.localStart) : lagS(a.start, b.start);
  return couldBeSameSport(a, b) && overlaps(a, b, lag);
}

/**
 * How far out the assumed zone of one record must be for it to be the other's outing: the figures agree, and the
 * starts differ by whole quarter hours. Undefined when no zone would do.
 */
export function zoneShiftS(a: ActivityFacts, b: ActivityFacts): number | undefined {
  const lag = lagS(a.start, b.start);
  if (lag === undefined || !a.zoneAssumed === !b.zoneAssumed || !couldBeSameSport(a, b)) return undefined;

  const mismatch = Math.max(distanceDifference(a, b), durationDifference(a, b));
  if (mismatch <= SENSOR_TOLERANCE && overlaps(a, b, lag)) return 0;
  const shiftS = Math.round(Math.abs(lag) / QUARTER_HOUR_S) * QUARTER_HOUR_S;
  // Some exports drop the seconds.
  const onQuarterHour = Math.abs(Math.abs(lag) - shiftS) < MINUTE_S;
  return mismatch <= COPY_TOLERANCE && onQuarterHour && shiftS <= WIDEST_ZONE_SHIFT_S ? shiftS : undefined;
}

/** True for two activities of one day that were not merged, and may yet be one outing. */
export function isNearMiss(a: Omit<Activity, "id">, b: Omit<Activity, "id">): boolean {
  if (!couldBeSameSport(a, b)) return false;
  const [distance, duration] = [distanceDifference(a, b), durationDifference(a, b)];
  const lag = lagS(a.localStart, b.localStart) ?? lagS(a.start, b.start);
  // Clocks that disagree are believed, unless the figures are a copy or one clock is only the athlete's memory.
  if (lag !== undefined) {
    const isRemembered = (a.origin === "athlete" || b.origin === "athlete") && Math.abs(lag) <= TOLD_TOLERANCE.startS;
    if (!isRemembered) return Boolean(a.distanceM && b.distanceM) && Math.max(distance, duration) <= COPY_TOLERANCE;
  }
  return a.sport === b.sport && distance <= NEAR_MISS.distance && duration <= NEAR_MISS.duration;
}

/** How badly a record known only by its day and figures fits an outing: 0 is exact, undefined is another outing. */
export function misfit(told: ActivityFacts, outing: ActivityFacts): number | undefined {
  if (told.date !== outing.date || !couldBeSameSport(told, outing)) return undefined;
  const startS = Math.abs(lagS(told.localStart, outing.localStart) ?? lagS(told.start, outing.start) ?? 0);
  const [distance, duration] = [distanceDifference(told, outing), durationDifference(told, outing)];
  const fits =
    startS <= TOLD_TOLERANCE.startS &&
    distance <= TOLD_TOLERANCE.distance &&
    // A set log's duration is often only an estimate.
    (told.sport === "strength" || duration <= (told.race ? TOLD_TOLERANCE.raceDuration : TOLD_TOLERANCE.duration));
  return fits ? distance + duration + startS / (10 * HOUR_S) : undefined;
}
