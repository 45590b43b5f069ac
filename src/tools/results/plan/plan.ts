import { amountText, climbText } from "../../../domain/activity/totals.ts";
import { stoppedBy } from "../../../domain/athlete/health/restrictions-of.ts";
import { runsOnly, sportList } from "../../../domain/athlete/trained-sports.ts";
import type { Amount } from "../../../domain/measures/amount.ts";
import type { Day } from "../../../domain/measures/calendar.ts";
import type { Absence, Plan } from "../../../domain/plan/plan.ts";
import type { WeekView, WorkoutView } from "../../../domain/plan/plan-view.ts";
import {
  doneText,
  hardTitles,
  longestText,
  plannedText,
  sportsText,
  workoutDistance,
} from "../../../domain/plan/week-text.ts";
import type { Situation } from "../../../domain/situation.ts";
import { message } from "../../../text/message.ts";
import { isModel } from "../../../text/reasons.ts";
import { printed, type Reader, say } from "../../../text/say.ts";
import { outcomeLine } from "../matching.ts";

function totalOf({ durationS, ascentM }: Amount, distance: string | false | undefined, { format }: Situation): string {
  return [distance, format.duration(durationS), climbText(ascentM, format)].filter(Boolean).join(", ");
}

export function workoutRow(
  { workout, title, text, targets, outcome }: WorkoutView,
  byTime: boolean,
  situation: Situation,
): object {
  return {
    id: workout.id,
    day: printed({ day: workout.date }, situation),
    title,
    text,
    targets: targets.join("; "),
    total: totalOf(workout, workoutDistance(workout, byTime, situation.format), situation),
    brick: workout.brick,
    priority: workout.priority === "normal" ? undefined : workout.priority,
    note: workout.note,
    outcome: outcomeLine(outcome, situation),
  };
}

/** With the coaching that goes with it. */
export function workoutInFull(view: WorkoutView, byTime: boolean, situation: Situation): object {
  const { purpose, fallback, fuelling } = view;
  return { ...workoutRow(view, byTime, situation), purpose, fallback, fuelling };
}

/** A model reads a phase by its id. */
export function phaseText({ phase }: WeekView, situation: Situation): string {
  return isModel(situation) ? phase : say(message(`phase.${phase}`), situation).toLowerCase();
}

function weekLabel(week: WeekView, situation: Situation): string {
  return say(message("screen.weekLabel", { phase: phaseText(week, situation), isCutback: week.cutback }), situation);
}

export function weekTitle(week: WeekView, situation: Situation): string {
  return say(
    message("screen.weekTitle", {
      number: week.number,
      label: weekLabel(week, situation),
      from: { day: week.start },
      to: { day: week.end },
    }),
    situation,
  );
}

function withSports(total: string, week: WeekView, part: "planned" | "done", { format }: Situation): string {
  const sports = sportsText(week, part, format);
  return sports ? `${total} (${sports})` : total;
}

export function weekTotal(week: WeekView, situation: Situation): string {
  const { format } = situation;
  if (week.isTrail || week.bySport) return withSports(plannedText(week, format), week, "planned", situation);
  return totalOf(week, !week.byTime && week.distanceM > 0 && format.distance(week.distanceM), situation);
}

/** The training done, and how much of it is only self-reported. */
export function weekDone(
  week: WeekView,
  situation: Situation,
  as?: "soFar" | "onRecord" | "already",
): string | undefined {
  const { done, reported, byTime, isTrail } = week;
  if (done.count === 0) return undefined;
  const amount = withSports(doneText(done, week, situation.format), week, "done", situation);
  const part = amountText(reported, situation.format, byTime || isTrail || week.bySport !== undefined);
  const told = reported.count === 0 ? "none" : reported.count < done.count ? "part" : "all";
  return say(
    message("screen.weekDone", { amount, as: as === "already" && week.bySport ? "soFar" : as, told, part }),
    situation,
  );
}

export function weekDetail(week: WeekView, situation: Situation): object {
  const row = (view: WorkoutView): object =>
    (view.workout.priority === "key" ? workoutInFull : workoutRow)(view, week.byTime, situation);
  return {
    title: weekTitle(week, situation),
    horizon: week.horizon,
    total: weekTotal(week, situation),
    longest: week.bySport && longestText([week], situation.format),
    done: weekDone(week, situation),
    workouts: week.workouts.map(row),
  };
}

/** One line a week: its number, start, phase, volume, longest run and hard days. A brief one leaves out each sport's time, and names only races. */
function weekLine(week: WeekView, situation: Situation, isBrief: boolean): string {
  const { format } = situation;
  const total = plannedText(week, format);
  const size = isBrief ? total : withSports(total, week, "planned", situation);
  const done = week.done.count > 0 && week.horizon === "firm" ? ` (${weekDone(week, situation, "already")})` : "";
  const longestRun = longestText([week], format, true);
  const longest = longestRun ? `, longest ${longestRun}` : "";
  const hard = hardTitles(week, (workout) => (isBrief ? workout.raceId : workout.quality), format);
  return `${week.number}. ${week.start} ${weekLabel(week, situation)}: ${size}${done}${longest}${hard.length > 0 ? `; ${hard.join(" + ")}` : ""}`;
}

const LONG_SEASON_WEEKS = 30;
const NEAR_WEEKS = 12;

/** The far end of a long season is abbreviated, so that a year fits in one result. */
export function weekLines(weeks: readonly WeekView[], situation: Situation): string[] {
  const inDetail = weeks.length > LONG_SEASON_WEEKS ? NEAR_WEEKS : weeks.length;
  return weeks.map((week, index) => weekLine(week, situation, index >= inDetail));
}

export function absenceLine(absence: Absence, reader: Situation): string {
  const { kind, from, to, days, maxTimeS, easyOnly, timezone, crossTraining } = absence;
  const { sports } = absence;
  const ruledOut = sports ?? (runsOnly(reader) ? [] : stoppedBy(absence, reader));
  const limits = [
    ...(kind === "hurt" ? ruledOut.map((sport) => message("screen.noSports", { sports: { sport } })) : []),
    kind === "away" && sports && message("screen.onlySports", { sports: sportList(sports) }),
    days &&
      (sports
        ? message("list.item", { item: { weekdays: days } })
        : message("screen.runsOn", { days: { weekdays: days } })),
    maxTimeS !== undefined && message("screen.atMost", { time: { durationS: maxTimeS } }),
    easyOnly && message("screen.easyOnly"),
    absence.treadmillOnly && message("screen.treadmillOnly"),
  ].flatMap((limit) => limit || []);
  const terms = [
    ...(limits.length > 0
      ? limits
      : [kind === "hurt" ? message("screen.noRunning") : message("screen.noTraining")]
    ).map((term) => say(term, reader)),
    crossTraining && printed({ sport: crossTraining }, reader),
    timezone,
  ].filter(Boolean);
  return say(
    message("screen.absence", { kind, from: { day: from }, to: { day: to }, terms: terms.join("; ") }),
    reader,
  );
}

export function directionOn(day: Day, { directions }: Plan, reader: Reader): string | undefined {
  const direction = directions.findLast(({ from }) => from <= day) ?? directions[0];
  return (
    direction &&
    say(
      message("screen.direction", {
        improve: direction.improve,
        maintain: direction.maintain,
        measure: direction.measure,
      }),
      reader,
    )
  );
}
