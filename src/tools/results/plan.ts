import { amountText, climbText } from "../../domain/activity/totals.ts";
import { sportList } from "../../domain/athlete/trained-sports.ts";
import type { Amount } from "../../domain/measures/amount.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import type { Absence, Plan } from "../../domain/plan/plan.ts";
import type { WeekView, WorkoutView } from "../../domain/plan/plan-view.ts";
import { doneText, longestText, plannedText } from "../../domain/plan/week-text.ts";
import type { Situation } from "../../domain/situation.ts";
import { message } from "../../text/message.ts";
import { isModel } from "../../text/reasons.ts";
import { printed, type Reader, say } from "../../text/say.ts";
import { outcomeLine } from "./matching.ts";

function totalOf({ distanceM, durationS, ascentM }: Amount, byTime: boolean, { format }: Situation): string {
  const distance = !byTime && distanceM && format.distance(distanceM);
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
    total: totalOf(workout, byTime, situation),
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

export function weekTotal(week: WeekView, situation: Situation): string {
  return week.isTrail ? plannedText(week, situation.format) : totalOf(week, week.byTime, situation);
}

/** The running done, and how much of it is only self-reported. */
export function weekDone(
  week: WeekView,
  situation: Situation,
  as?: "soFar" | "onRecord" | "already",
): string | undefined {
  const { done, reported, byTime, isTrail } = week;
  if (done.count === 0) return undefined;
  const amount = doneText(done, week, situation.format);
  const part = amountText(reported, situation.format, byTime || isTrail);
  const told = reported.count === 0 ? "none" : reported.count < done.count ? "part" : "all";
  return say(message("screen.weekDone", { amount, as, told, part }), situation);
}

export function weekDetail(week: WeekView, situation: Situation): object {
  const row = (view: WorkoutView): object =>
    (view.workout.priority === "key" ? workoutInFull : workoutRow)(view, week.byTime, situation);
  return {
    title: weekTitle(week, situation),
    horizon: week.horizon,
    total: weekTotal(week, situation),
    done: weekDone(week, situation),
    workouts: week.workouts.map(row),
  };
}

/** One line a week: its number, start, phase, volume, longest run and hard days. A brief one names only races. */
function weekLine(week: WeekView, situation: Situation, isBrief: boolean): string {
  const { format } = situation;
  const size = plannedText(week, format);
  const done = week.done.count > 0 && week.horizon === "firm" ? ` (${weekDone(week, situation, "already")})` : "";
  const longestRun = longestText([week], format);
  const longest = longestRun ? `, longest ${longestRun}` : "";
  const hard = week.workouts
    .filter(({ workout }) => (isBrief ? workout.raceId : workout.quality))
    // A race of several legs is named once.
    .filter(
      ({ workout: { raceId } }, at, all) => !raceId || all.findIndex(({ workout }) => workout.raceId === raceId) === at,
    )
    .map(({ title }) => title);
  return `${week.number}. ${week.start} ${weekLabel(week, situation)}: ${size}${done}${longest}${hard.length > 0 ? `; ${hard.join(" + ")}` : ""}`;
}

const LONG_SEASON_WEEKS = 30;
const NEAR_WEEKS = 12;

/** The far end of a long season is abbreviated, so that a year fits in one result. */
export function weekLines(weeks: readonly WeekView[], situation: Situation): string[] {
  const inDetail = weeks.length > LONG_SEASON_WEEKS ? NEAR_WEEKS : weeks.length;
  return weeks.map((week, index) => weekLine(week, situation, index >= inDetail));
}

export function absenceLine(absence: Absence, reader: Reader): string {
  const { kind, from, to, days, maxTimeS, easyOnly, timezone, crossTraining } = absence;
  const { sports } = absence;
  const limits = [
    ...(kind === "hurt" ? (sports ?? []).map((sport) => message("screen.noSports", { sports: { sport } })) : []),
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
