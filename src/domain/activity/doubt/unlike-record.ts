import { startOfWeek } from "../../measures/calendar.ts";
import type { Activity, ActivityFacts } from "../activity.ts";

/** Fewer rows than this can differ by chance. */
const FEWEST_COMPARED = 6;
/** Rounding by hand stays within this. */
const SAME_DISTANCE_SHARE = 0.15;
const SAME_DISTANCE_M = 800;

/**
 * How many of a table's runs the recordings of the same weeks do not have, when that is most of them and the table has
 * no times. A plan that was not followed looks so. Weeks with no recording say nothing.
 */
export function runsUnlikeRecord(table: readonly ActivityFacts[], held: readonly Activity[]): number | undefined {
  const runs = table.filter(({ sport }) => sport === "running");
  if (runs.some(({ untimed }) => !untimed)) return undefined;
  const recorded = held.filter(({ sport, origin }) => sport === "running" && origin !== "athlete");
  const weeks = new Set(recorded.map(({ date }) => startOfWeek(date, "mon")));
  const compared = runs.filter(({ date }) => weeks.has(startOfWeek(date, "mon")));
  const unlike = compared.filter(({ date, distanceM = 0 }) => {
    const roomM = Math.max(SAME_DISTANCE_M, SAME_DISTANCE_SHARE * distanceM);
    return !recorded.some((run) => run.date === date && Math.abs((run.distanceM ?? 0) - distanceM) <= roomM);
  });
  return compared.length >= FEWEST_COMPARED && unlike.length > compared.length / 2 ? unlike.length : undefined;
}
