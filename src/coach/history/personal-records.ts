import type { Activity, SportName } from "../../domain/activity/activity.ts";
import { bySession, fastestMark } from "../../domain/history/marks.ts";
import { byDate, type Day } from "../../domain/measures/calendar.ts";
import { groupBy, maxBy, sum } from "../../domain/measures/numbers.ts";
import type { Mark, OtherRecord } from "../../domain/ports/review.ts";
import type { Situation } from "../../domain/situation.ts";
import { everyActivityIn } from "../../domain/situation.ts";
import type { Coach } from "../coach.ts";

export interface DistanceRecord {
  distanceM: number;
  best: Mark;
  /** Each year's fastest, newest first. */
  byYear: Mark[];
}

export interface PersonalRecords {
  /** Shortest first, and only those with a time. */
  distances: DistanceRecord[];
  /** Bests that are no time over a distance, such as a power. */
  others: OtherRecord[];
  /** The longest session, which may be several files. */
  longest?: { date: Day; distanceM: number; activities: Activity[] } | undefined;
}

/** Over the whole history, without what is doubted or suspect. It reads no recording. */
export function personalRecords(
  { sports }: Pick<Coach, "sports">,
  situation: Situation,
  sport: SportName = "running",
): PersonalRecords {
  const own = everyActivityIn(sport, situation);
  const review = sports.find(({ name }) => name === sport)?.review;
  const distances = (review?.recordDistancesM ?? []).flatMap((distanceM) => {
    const years = groupBy(review?.marks?.(distanceM, own, situation) ?? [], ({ activity }) =>
      activity.date.slice(0, 4),
    );
    const yearly = [...years.values()].flatMap((marks) => fastestMark(marks) ?? []);
    const best = fastestMark(yearly);
    return best ? [{ distanceM, best, byYear: yearly.toReversed() }] : [];
  });
  const sessions = bySession(own, situation.rules).flatMap((activities) => {
    const distanceM = sum(activities, (piece) => piece.distanceM ?? 0);
    return activities[0] && distanceM > 0 ? [{ date: activities[0].date, distanceM, activities }] : [];
  });
  return {
    distances,
    others: review?.otherRecords?.(own) ?? [],
    longest: maxBy(sessions.toSorted(byDate), ({ distanceM }) => distanceM),
  };
}
