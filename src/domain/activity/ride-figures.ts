import type { Format } from "../../text/format.ts";
import type { Activity } from "./activity.ts";

/** A ride's speed and average power, where another sport has a pace. */
export function rideFigures(
  activity: Activity,
  format: Format,
): [speed?: string | undefined, power?: string | undefined] {
  const { sport, distanceM, durationS, avgPowerW, suspect, terrain } = activity;
  if (sport !== "cycling" || suspect) return [];
  // A trainer's distance is made up by its app.
  const hasSpeed = distanceM && durationS && terrain !== "indoor";
  return [
    hasSpeed ? format.speed(distanceM / durationS) : undefined,
    avgPowerW ? `${Math.round(avgPowerW)}W` : undefined,
  ];
}
