import type { Brief } from "../../coach/brief.ts";
import type { Activity } from "../../domain/activity.ts";
import { byDate, daysBetween, isWithin, weekFrom } from "../../domain/calendar.ts";
import { formatDay, formatDuration } from "../../domain/format.ts";
import type { Outcome } from "../../domain/match.ts";
import { MATCHING_RULES, type Unsettled } from "../../domain/matching.ts";
import type { Situation } from "../../domain/situation.ts";
import { wallClockAt } from "../../domain/time-zone.ts";
import { timeText } from "../../domain/untimed.ts";
import type { Workout } from "../../domain/workout.ts";
import { clipped } from "./text.ts";

/** The clock on the wall where it began, when that is known. */
export function startTime({ localStart, start }: Activity, timeZone: string): string | undefined {
  return (localStart ?? (start && wallClockAt(start, timeZone)))?.slice(11, 16);
}

/** How long after the end of the day's previous activity this one began. */
export function gapBefore({ id, date, start }: Activity, activities: readonly Activity[]): string | undefined {
  const previous = activities.findLast(
    (other) => other.date === date && other.id !== id && other.start && start && other.start <= start,
  );
  if (!start || !previous?.start) return undefined;
  const gapS = (Date.parse(start) - Date.parse(previous.start)) / 1000 - (previous.elapsedS ?? previous.durationS);
  return gapS < 0 ? `overlaps ${previous.id}` : `${formatDuration(gapS)} after ${previous.id}`;
}

/** An activity keeps its own name and start, whatever workout it is tied to. */
function activityLine(activity: Activity, { format, timeZone, activities }: Situation): string {
  const { id, date, name, sport, distanceM, origin } = activity;
  const when = [formatDay(date).slice(0, 3), startTime(activity, timeZone)].filter(Boolean).join(" ");
  return [
    `${id} ${sport}${name ? ` ${JSON.stringify(clipped(name, 40))}` : ""} ${when}`,
    distanceM && format.distance(distanceM),
    timeText(activity),
    gapBefore(activity, activities),
    origin === "athlete" && "self-reported",
  ]
    .filter(Boolean)
    .join(", ");
}

const STATES: Record<Outcome["state"], string> = {
  planned: "planned",
  done: "done",
  partial: "partial",
  reported: "done, by the athlete's word",
  skipped: "skipped",
  no_evidence: "no evidence",
  unsettled: "unsettled",
};

/** Undefined for a workout that is still to come. */
export function outcomeLine({ state, activities, note }: Outcome, situation: Situation): string | undefined {
  if (state === "planned") return undefined;
  const evidence = activities.map((activity) => activityLine(activity, situation)).join(" + ");
  return [STATES[state], evidence && `(${evidence})`, note && JSON.stringify(clipped(note, 80))]
    .filter(Boolean)
    .join(" ");
}

const MOST_EXTRAS = 5;

/** This week up to yesterday, and whatever was done outside the plan. */
export function weekRows({ week, matching, situation }: Brief): string[] {
  if (!week) return [];
  const past = week.workouts.filter(({ workout }) => workout.date < situation.today);
  const extras = matching.orphans.filter(
    ({ date }) => isWithin(date, weekFrom(week.start)) && date >= (situation.plan?.startDate ?? date),
  );
  const rows = [
    ...past.map(({ workout: { id, date }, title, outcome }) => ({
      date,
      text: `${formatDay(date).slice(0, 3)} ${id} ${title}: ${outcomeLine(outcome, situation) ?? "planned"}`,
    })),
    ...extras
      .slice(-MOST_EXTRAS)
      .map((activity) => ({ date: activity.date, text: `Orphan: ${activityLine(activity, situation)}` })),
  ];
  const cut =
    extras.length > MOST_EXTRAS ? [`and ${extras.length - MOST_EXTRAS} earlier orphans: see list_activities`] : [];
  return [...rows.toSorted(byDate).map(({ text }) => text), ...cut];
}

function workoutLine({ id, date, kind, distanceM, durationS }: Workout, { format }: Situation): string {
  return [`${id} ${formatDay(date)} ${kind}`, distanceM && format.distance(distanceM), formatDuration(durationS)]
    .filter(Boolean)
    .join(", ");
}

const MOST_UNSETTLED = 2;

/** The latest that are still worth asking about, each as two columns. */
export function unsettledRows(unsettled: readonly Unsettled[], situation: Situation): object[] {
  const { ask_days } = situation.rules.numbers(MATCHING_RULES).matching;
  return unsettled
    .filter(({ activities }) => activities.some(({ date }) => daysBetween(date, situation.today) <= ask_days))
    .slice(-MOST_UNSETTLED)
    .map(({ workouts, activities }) => ({
      planned: workouts.map((workout) => workoutLine(workout, situation)),
      done: activities.map((activity) => activityLine(activity, situation)),
    }));
}
