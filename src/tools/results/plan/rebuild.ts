import { weekViews } from "../../../coach/planning/week-views.ts";
import { isByTime } from "../../../domain/athlete/trained-sports.ts";
import { addDays, type Day } from "../../../domain/measures/calendar.ts";
import { highest, maxBy } from "../../../domain/measures/numbers.ts";
import { differences } from "../../../domain/plan/edits/difference.ts";
import type { WeekView } from "../../../domain/plan/plan-view.ts";
import { formatCount, formatDay, formatDuration } from "../../../text/format.ts";
import { type Comparison, changeLines, planChangeLines, sizeOf, weekChangeLines } from "./changes.ts";

// A rebuild can touch a whole season. Its preview says why, lists the next days, and sums up the rest.

const LISTED_DAYS = 14;
const MOST_LISTED = 10;
const MOST_WEEKS = 5;

export const ASK_FIRST =
  "Ask the questions before offering this: it assumes the cautious answer, and may cut far more than is needed. Store the answers and propose again.";

/** What was run against what was planned, in the last two weeks that have ended. */
function ranLine(weeks: readonly WeekView[], comparison: Comparison): string | undefined {
  const { today } = comparison.situation;
  const isOver = ({ end, workouts }: WeekView): boolean =>
    workouts.length > 0 &&
    (end < today || (end === today && workouts.every(({ outcome }) => outcome.state !== "planned")));
  const [last, before] = weeks.filter(isOver).toReversed();
  if (
    last?.bySport &&
    last.done.durationS === 0 &&
    last.workouts.some(({ outcome }) => outcome.state === "no_evidence")
  )
    return `No training is on record in the week of ${last.start}.`;
  const share = (week: WeekView): string => {
    if (week.bySport) return `${formatDuration(week.done.durationS)} of ${formatDuration(week.durationS)}`;
    return `${sizeOf(week.done, comparison)} of ${sizeOf(week, comparison)}`;
  };
  return (
    last &&
    `${last.bySport ? "Trained" : "Ran"} ${share(last)} planned in the week of ${last.start}${before ? `, and ${share(before)} the week before` : ""}.`
  );
}

type Size = Pick<WeekView, "distanceM" | "durationS">;

/** New paces alone move an estimate by up to this much. */
const SAME_SHARE = 0.025;

/** What the summary compares: the next week, and the biggest week, longest run and long-run day before any race. */
function outlookOf(
  weeks: readonly WeekView[],
  today: Day,
): { next?: WeekView; biggest?: WeekView; longestM: number; longDay?: string } {
  const next = weeks.find(({ start }) => start >= addDays(today, -3));
  const coming = weeks.filter(({ end, workouts }) => end > today && workouts.every(({ workout }) => !workout.raceId));
  const long = coming
    .flatMap(({ workouts }) => workouts)
    .findLast(({ workout }) => workout.kind === "long" && !isByTime(workout.sport));
  return {
    next,
    biggest: maxBy(coming, ({ durationS }) => durationS),
    longestM: highest(coming, ({ longestM }) => longestM),
    longDay: long && formatDay(long.workout.date).slice(0, 3),
  };
}

function followsLine(before: readonly WeekView[], after: readonly WeekView[], comparison: Comparison): string {
  const { today, format } = comparison.situation;
  const [was, is] = [outlookOf(before, today), outlookOf(after, today)];
  const differs = (a: number, b: number): boolean => Math.abs(a - b) > SAME_SHARE * a;
  const measure = is.next?.bySport ? "durationS" : "distanceM";
  const size = (name: string, old: Size | undefined, fresh: Size | undefined): string | undefined =>
    old &&
    fresh &&
    `${name} ${differs(old[measure], fresh[measure]) ? `${sizeOf(old, comparison)} →` : "stays about"} ${sizeOf(fresh, comparison)}`;
  const parts = [
    size(`the week of ${is.next?.start}`, was.next, is.next),
    is.biggest !== is.next && size("the biggest week to come", was.biggest, is.biggest),
    !is.next?.byTime &&
      differs(was.longestM, is.longestM) &&
      `the longest run ${format.distance(was.longestM)} → ${format.distance(is.longestM)}`,
    was.longDay && is.longDay && was.longDay !== is.longDay && `long runs move from ${was.longDay} to ${is.longDay}`,
  ].filter(Boolean);
  const count = formatCount(differences(comparison.before, comparison.after).length, "workout");
  return `This changes ${count}${parts.length > 0 ? `: ${parts.join("; ")}` : ""}.`;
}

/** The summary of a plan that a rebuild leaves as it is. */
export function standsLine(comparison: Comparison): string {
  const { coach, situation, before } = comparison;
  const ran = ranLine(weekViews(coach, situation, before), comparison);
  return [ran, "The plan stands: there is nothing to change."].filter(Boolean).join(" ");
}

export function rebuildView(comparison: Comparison): { summary?: string; changes: string[]; weeks: string[] } {
  const { coach, situation, before, after } = comparison;
  const all = differences(before, after);
  if (all.length === 0) {
    const changes = planChangeLines(comparison);
    const ran = changes.length > 0 ? ranLine(weekViews(coach, situation, before), comparison) : undefined;
    return { summary: [ran, "The workouts stay as they are."].filter(Boolean).join(" "), changes, weeks: [] };
  }
  const soon = all.filter(({ date }) => date < addDays(situation.today, LISTED_DAYS)).length;
  const listed = all.length <= MOST_LISTED ? all.length : Math.min(Math.max(soon, 3), MOST_LISTED);
  const [was, is] = [weekViews(coach, situation, before), weekViews(coach, situation, after)];
  return {
    summary: [ranLine(was, comparison), followsLine(was, is, comparison)].filter(Boolean).join(" "),
    changes: [...planChangeLines(comparison), ...changeLines(comparison, listed)],
    weeks: weekChangeLines(comparison, MOST_WEEKS),
  };
}
