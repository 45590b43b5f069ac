import { formatPercent } from "../../text/format.ts";
import type { Activity } from "../activity/activity.ts";
import { sum } from "../measures/numbers.ts";
import type { Intensity } from "../ports/review.ts";

export type Level = "easy" | "moderate" | "hard";

/** Shares out time by the level of each whole activity. `levelOf` gives undefined for one that shows none. */
export function intensityByWhole(
  activities: readonly Activity[],
  levelOf: (activity: Activity) => Level | undefined,
  method: string,
): Intensity | undefined {
  const judged = activities.flatMap((activity) => {
    const level = levelOf(activity);
    return level ? { level, durationS: activity.durationS } : [];
  });
  const allS = sum(judged, ({ durationS }) => durationS);
  if (allS === 0) return undefined;
  const shares = (["easy", "moderate", "hard"] as const).map(
    (level) => `${formatPercent(sum(judged, (one) => (one.level === level ? one.durationS : 0)) / allS)} ${level}`,
  );
  const left = activities.length - judged.length;
  const without = left > 0 ? ` ${left} of ${activities.length} could not be judged.` : "";
  return { text: `${shares.join(", ")} by time, ${method}. Short efforts hide in an average.${without}` };
}
