import type { Found } from "../../../coach/history/search-history.ts";
import { type Activity, SPORT_NAMES } from "../../../domain/activity/activity.ts";
import { isBelieved } from "../../../domain/activity/doubt/activities.ts";
import { doubtText } from "../../../domain/activity/doubt/questions.ts";
import { totalsOf } from "../../../domain/activity/totals.ts";
import { timeText } from "../../../domain/activity/untimed.ts";
import { excerpt, fold, placeOf } from "../../../domain/athlete/text-search.ts";
import { isRunOn } from "../../../domain/measures/grade.ts";
import { KM_M } from "../../../domain/measures/units.ts";
import { figuresText } from "../../../text/facts-text.ts";
import { type Format, formatClock, formatDay, formatDuration } from "../../../text/format.ts";
import { formatOf } from "../../../text/swim-text.ts";
import { clipped } from "../../result.ts";
import { powerFields } from "./power.ts";
import { basisText } from "./words.ts";

/** One activity as the model reads it. */
export function activityRow(activity: Activity, format: Format): object {
  const { id, date, sport, distanceM, durationS, avgHr, terrain, race, effort, suspect, ascentM } = activity;
  const isWorthSaying = activity.origin === "athlete" || sport === "hiking" || isRunOn("hilly", activity);
  const { distance, pace, pool, swim_time } = figuresText(activity, format);
  const measured = distanceM && durationS && !suspect ? distanceM : undefined;
  return {
    id,
    date: formatDay(date),
    sport,
    name: clipped(activity.name ?? "", 60),
    distance: distanceM ? distance : undefined,
    duration: timeText(activity),
    swim_time,
    pace,
    pool,
    // A road run's few metres say nothing, unless the athlete gave them.
    climb: ascentM && isWorthSaying ? format.height(ascentM) : undefined,
    speed: measured && sport === "cycling" ? format.speed(measured / durationS) : undefined,
    ...powerFields(activity),
    avg_hr: avgHr && Math.round(avgHr),
    terrain,
    race: race || undefined,
    effort,
    note: clipped(activity.note ?? "", 120),
    self_reported: activity.origin === "athlete" || undefined,
    suspect,
    doubt: doubtText(activity, { format }),
  };
}

export function totalsBySport(activities: readonly Activity[], format: Format): object[] {
  return SPORT_NAMES.flatMap((sport) => {
    const { count, distanceM, durationS, ascentM, unmeasured, untimed } = totalsOf(
      activities.filter((activity) => activity.sport === sport && isBelieved(activity)),
    );
    if (count === 0) return [];
    return {
      sport,
      count,
      distance: distanceM ? format.distance(distanceM) : undefined,
      climb: ascentM > 0 ? format.height(ascentM) : undefined,
      without_distance: (distanceM && unmeasured) || undefined,
      duration: untimed === count ? undefined : formatDuration(durationS),
      without_duration: untimed || undefined,
    };
  });
}

/** A shorter row for an answer to a question, with what it was found or ranked by. */
export function foundRow(activity: Activity, found: Found, showsClimb: boolean, format: Format): object {
  const { note = "", ascentM } = activity;
  const mark = found.marks?.get(activity);
  const basis = mark && basisText(mark, format);
  const isInNote = found.terms.some((term) => placeOf(term, fold(note)) >= 0);
  return {
    ...activityRow(activity, format),
    sport: found.sport ? undefined : activity.sport,
    note: isInNote ? excerpt(note, found.terms, 80) : undefined,
    effort: undefined,
    self_reported: undefined,
    ...(showsClimb && ascentM && { climb: format.height(ascentM) }),
    best:
      basis &&
      `${formatClock(mark.durationS)}, ${formatOf(activity, format).pace((mark.durationS * KM_M) / mark.distanceM)}, ${basis}`,
  };
}
