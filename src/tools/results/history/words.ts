import type { Found } from "../../../coach/history/search-history.ts";
import type { Activity } from "../../../domain/activity/activity.ts";
import type { Mark } from "../../../domain/ports/review.ts";
import { type Format, formatClock, formatCount } from "../../../text/format.ts";
import { formatOf } from "../../../text/swim-text.ts";

/** How a time was come by, when it is not the activity's own. */
export function basisText({ basis, activity }: Mark, format: Format): string | undefined {
  const length = formatOf(activity, format).distance(activity.distanceM ?? 0);
  return { whole: undefined, stretch: `stretch of ${length}`, average: `at the average pace of ${length}` }[basis];
}

/** `41:52 on 2024-05-05 (a12, race)`. With `saysLength`, `10K in 41:52 on …`. */
export function markText(mark: Mark, format: Format, saysLength = false): string {
  const { id, date, race } = mark.activity;
  const notes = [id, race && "race", basisText(mark, format)].filter(Boolean).join(", ");
  const length = saysLength ? `${formatOf(mark.activity, format).raceDistance(mark.distanceM)} in ` : "";
  return `${length}${formatClock(mark.durationS)} on ${date} (${notes})`;
}

export function leftOutText(activities: readonly Activity[]): string | undefined {
  const suspects = activities.filter(({ suspect }) => suspect).length;
  const doubted = activities.filter(({ doubt }) => doubt).length;
  const uncounted = [suspects > 0 && `${suspects} marked suspect`, doubted > 0 && `${doubted} in doubt`];
  return suspects + doubted > 0 ? `The totals leave out ${uncounted.filter(Boolean).join(" and ")}.` : undefined;
}

export function oneSportText({ sport, otherSports }: Found): string | undefined {
  if (otherSports === 0) return undefined;
  return `Only ${sport} is counted; give sport for the ${formatCount(otherSports, "other activity", "other activities")}.`;
}

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
