import type { Brief } from "../../coach/daily/brief.ts";
import type { Activity } from "../../domain/activity/activity.ts";
import { timeText } from "../../domain/activity/untimed.ts";
import { isByTime } from "../../domain/athlete/trained-sports.ts";
import { byDate, isWithin, weekFrom } from "../../domain/measures/calendar.ts";
import { wallClockAt } from "../../domain/measures/time-zone.ts";
import type { Outcome } from "../../domain/plan/matching/match.ts";
import type { CloseCall } from "../../domain/plan/matching/matching.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import { message } from "../../text/message.ts";
import { isModel, withNextStep } from "../../text/reasons.ts";
import { printed, type Reader, say, weekdayText } from "../../text/say.ts";
import { formatOf } from "../../text/swim-text.ts";
import { clipped } from "../result.ts";

/** The clock on the wall where it began, when that is known. */
export function startTime({ localStart, start }: Activity, timeZone: string): string | undefined {
  return (localStart ?? (start && wallClockAt(start, timeZone)))?.slice(11, 16);
}

/** How long after the end of the day's previous activity this one began. */
export function gapBefore(
  { id, date, start }: Activity,
  activities: readonly Activity[],
  reader: Reader,
): string | undefined {
  const previous = activities.findLast(
    (other) => other.date === date && other.id !== id && other.start && start && other.start <= start,
  );
  if (!start || !previous?.start) return undefined;
  const gapS = (Date.parse(start) - Date.parse(previous.start)) / 1000 - (previous.elapsedS ?? previous.durationS);
  return say(
    gapS < 0
      ? message("screen.overlaps", { id: previous.id })
      : message("screen.after", { time: { durationS: gapS }, id: previous.id }),
    reader,
  );
}

/** An activity keeps its own name and start, whatever workout it is tied to. */
function activityLine(activity: Activity, situation: Situation): string {
  const { format, timeZone, activities } = situation;
  const { id, date, name, sport, distanceM, origin } = activity;
  const when = [weekdayText(date, situation), startTime(activity, timeZone)].filter(Boolean).join(" ");
  return [
    `${id} ${printed({ sport }, situation)}${name ? ` ${JSON.stringify(clipped(name, 40))}` : ""} ${when}`,
    distanceM && formatOf(activity, format).distance(distanceM),
    timeText(activity),
    gapBefore(activity, activities, situation),
    origin === "athlete" && say(message("screen.selfReported"), situation),
    activity.doubt && say(message("notebook.log.doubted"), situation),
  ]
    .filter(Boolean)
    .join(", ");
}

function assumption({ by, daysLate = 0, wasTooEasy, activities }: Outcome, situation: Situation): string | undefined {
  if (by !== "reading" || (!wasTooEasy && daysLate === 0)) return undefined;
  const reading = wasTooEasy
    ? message(activities.some(({ sport }) => isByTime(sport)) ? "screen.readAsEasyAny" : "screen.readAsEasy")
    : message("screen.assumedMatch");
  return say(reading, situation) + (isModel(situation) ? "; match_activity corrects this" : "");
}

/** Undefined for a workout that is still to come. */
export function outcomeLine(outcome: Outcome, situation: Situation): string | undefined {
  const { state, activities, note, daysLate } = outcome;
  if (state === "planned") return undefined;
  const evidence = activities.map((activity) => activityLine(activity, situation)).join(" + ");
  const when =
    daysLate && say(message("screen.daysOff", { days: Math.abs(daysLate), isEarly: daysLate < 0 }), situation);
  const line = [
    say(message("screen.state", { state }), situation),
    when,
    evidence && `(${evidence})`,
    note && JSON.stringify(clipped(note, 80)),
  ];
  return [line.filter(Boolean).join(" "), assumption(outcome, situation)].filter(Boolean).join(", ");
}

const MOST_EXTRAS = 5;
/** A week of several sports can have twice as many. */
const MOST_FULL_ROWS = 6;

/** For a workout that went as planned, whose row already gives the day and the sport. */
function shortOutcome(outcome: Outcome, situation: Situation): string | undefined {
  const { state, activities, note, daysLate } = outcome;
  const isPlain = state === "done" && activities.length > 0 && !note && !daysLate && !assumption(outcome, situation);
  if (!isPlain || activities.some(({ origin }) => origin === "athlete")) return undefined;
  return `done (${activities.map((activity) => `${activity.id}, ${timeText(activity)}`).join(" + ")})`;
}

/** This week up to yesterday, and whatever was done outside the plan. */
export function weekRows({ week, matching, situation }: Brief): string[] {
  if (!week) return [];
  const past = week.workouts.filter(({ workout }) => workout.date < situation.today);
  const extras = matching.orphans.filter(
    ({ date }) => isWithin(date, weekFrom(week.start)) && date >= (situation.plan?.startDate ?? date),
  );
  const isShort = isModel(situation) && past.length > MOST_FULL_ROWS;
  const told = (outcome: Outcome): string =>
    (isShort ? shortOutcome(outcome, situation) : undefined) ??
    outcomeLine(outcome, situation) ??
    say(message("screen.state", { state: "planned" }), situation);
  const rows = [
    ...past.map(({ workout: { id, date }, title, outcome }) => ({
      date,
      text: `${weekdayText(date, situation)} ${id} ${title}: ${told(outcome)}`,
    })),
    ...extras.slice(-MOST_EXTRAS).map((activity) => ({
      date: activity.date,
      text: say(message("screen.unplanned", { activity: activityLine(activity, situation) }), situation),
    })),
  ];
  const cut =
    extras.length > MOST_EXTRAS
      ? [say(message("screen.moreUnplanned", { count: extras.length - MOST_EXTRAS }), situation)]
      : [];
  return [...rows.toSorted(byDate).map(({ text }) => text), ...cut];
}

function workoutLine({ id, date, kind, distanceM, durationS }: Workout, situation: Situation): string {
  const { format } = situation;
  const name = `${id} ${printed({ day: date }, situation)}${isModel(situation) ? ` ${kind}` : ""}`;
  return [name, distanceM && format.distance(distanceM), format.duration(durationS)].filter(Boolean).join(", ");
}

/** Two columns, with the workout that was assumed first. */
export function closeCallRow({ taken, rival, activities }: CloseCall, situation: Situation): object {
  return {
    planned: [taken, rival].map((workout) => workoutLine(workout, situation)),
    done: activities.map((activity) => activityLine(activity, situation)),
    assumed: taken.id,
  };
}

export function amountRequest({ id, date }: Workout, situation: Situation): string {
  return withNextStep(
    message("screen.howMuch", { id, day: { day: date } }),
    "It counts once match_activity has its distance or duration.",
    situation,
  );
}
