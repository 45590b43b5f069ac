import type { Coach } from "../../../coach/coach.ts";
import { cardOf, isTrailPlan, timedSports, weekViews } from "../../../coach/planning/week-views.ts";
import type { SportName } from "../../../domain/activity/sport-names.ts";
import { fitnessIn, isSetByTime } from "../../../domain/athlete/fitness.ts";
import { isByTime, runsOnly } from "../../../domain/athlete/trained-sports.ts";
import { type Day, eachDay, isWithin, weekFrom } from "../../../domain/measures/calendar.ts";
import { floorTo, sum } from "../../../domain/measures/numbers.ts";
import { MINUTE_S, unitLengthM } from "../../../domain/measures/units.ts";
import { type Difference, differences } from "../../../domain/plan/edits/difference.ts";
import type { Offer } from "../../../domain/plan/edits/offers.ts";
import { ambitionOf, type Plan } from "../../../domain/plan/plan.ts";
import { fingerprint } from "../../../domain/plan/plan-history.ts";
import type { WeekView } from "../../../domain/plan/plan-view.ts";
import type { Situation } from "../../../domain/situation.ts";
import { mainSport } from "../../../domain/sports.ts";
import type { Workout } from "../../../domain/workout/workout.ts";
import { formatCount, formatDay, formatDuration } from "../../../text/format.ts";
import { message } from "../../../text/message.ts";
import { printed, say } from "../../../text/say.ts";
import { absenceLine, directionOn, weekDone, weekTotal } from "./plan.ts";

// Two plans side by side, showing only what differs.

export interface Comparison {
  coach: Coach;
  situation: Situation;
  before: Plan;
  after: Plan;
}

const MOST_WORKOUTS = 25;
const MOST_WEEKS = 12;

function firstOf(lines: readonly string[], most: number, noun: string): string[] {
  if (lines.length <= most) return [...lines];
  return [
    ...lines.slice(0, most),
    `and ${formatCount(lines.length - most, `later ${noun}`)}: see get_plan with the proposal_id`,
  ];
}

function differenceLine({ before, after, date }: Difference, comparison: Comparison): string {
  const { coach, situation } = comparison;
  const describe = (workout: Workout | undefined, plan: Plan): { title: string; whole: string } | undefined => {
    if (!workout) return undefined;
    const { title, text } = cardOf(coach, situation, plan, workout);
    return { title, whole: `${title} (${text})` };
  };
  const [was, is] = [describe(before, comparison.before), describe(after, comparison.after)];
  const id = (after ?? before)?.id;
  const day = printed({ day: date }, situation);
  if (!before || !after)
    return `${id} ${day} ${say(message(is ? "screen.added" : "screen.dropped", { workout: (is ?? was)?.whole }), situation)}`;
  const days = before.date === date ? day : `${printed({ day: before.date }, situation)} → ${day}`;
  const content = was?.whole === is?.whole ? is?.title : `${was?.whole} → ${is?.whole}`;
  const note =
    before.note === after.note
      ? ""
      : say(message("screen.noteChanged", { before: before.note, after: after.note }), situation);
  return `${id} ${days}: ${content}${note}`;
}

/** A line for each workout that differs. An archived plan loses them all, which `planChangeLines` says in one. */
export function changeLines(comparison: Comparison, most: number = MOST_WORKOUTS): string[] {
  const { before, after } = comparison;
  if (after.archived) return [];
  const lines = differences(before, after).map((difference) => differenceLine(difference, comparison));
  return firstOf(lines, most, "workout");
}

/** What differs apart from the workouts. */
export function planChangeLines({ coach, situation, before, after }: Comparison): string[] {
  const absencesOnlyIn = (plan: Plan, other: Plan): string[] =>
    (plan.absences ?? [])
      .map((absence) => absenceLine(absence, situation))
      .filter((line) => !other.absences?.map((absence) => absenceLine(absence, situation)).includes(line));
  const [wasAmbition, isAmbition] = [before, after].map((plan) => ambitionOf(plan, situation.athlete));
  const dropped = formatCount(before.workouts.length - after.workouts.length, "workout");
  return [
    after.archived && `Archives ${after.name} and drops ${dropped} still to come. Result: ${after.archived.result}`,
    before.archived && `Brings ${before.name} back from the archive`,
    before.name !== after.name && `Name: ${before.name} → ${after.name}`,
    wasAmbition !== isAmbition && `Ambition: ${wasAmbition} → ${isAmbition}`,
    before.wishes?.moreSpeed !== after.wishes?.moreSpeed && `More speed: ${after.wishes?.moreSpeed ? "on" : "off"}`,
    after.directions.length > before.directions.length && directionOn(after.endDate, after, situation),
    ...coach.sports
      .filter(({ name }) => fitnessIn(before, name).score !== fitnessIn(after, name).score)
      .map(
        ({ name, fitness }) =>
          fitness &&
          `Future ${isByTime(name) ? `${name} targets` : "paces"} follow: ${fitness.zones(fitnessIn(after, name), situation).fitness}`,
      ),
    ...absencesOnlyIn(before, after).map((line) => `No longer ${line}`),
    ...absencesOnlyIn(after, before),
  ].filter((line) => typeof line === "string");
}

export function paceChanges({ coach, situation, before, after }: Comparison): Record<string, string> | undefined {
  if (fingerprint(before.fitness) === fingerprint(after.fitness)) return undefined;
  const main = mainSport(coach.sports, situation).name;
  const lines = coach.sports.flatMap(({ name, fitness }) => {
    if (!fitness || (name !== main && !after.workouts.some(({ sport }) => sport === name))) return [];
    const [was, is] = [before, after].map((plan) => fitness.zones(fitnessIn(plan, name), situation).paces);
    return Object.keys({ ...was, ...is })
      .filter((zone) => was?.[zone] !== is?.[zone])
      .map((zone) => [
        name === main ? zone : `${name} ${zone}`,
        `${was?.[zone] ?? "by effort"} → ${is?.[zone] ?? "by effort"}`,
      ]);
  });
  return Object.fromEntries(lines);
}

export function sizeOf(
  amount: { distanceM: number; durationS: number },
  { coach, situation, after }: Comparison,
): string {
  const isTimed = amount.distanceM === 0 && !runsOnly(situation, after);
  const byTime = isTimed || isTrailPlan(after) || isSetByTime(after.fitness[mainSport(coach.sports, situation).name]);
  return byTime ? formatDuration(amount.durationS) : situation.format.distance(amount.distanceM);
}

/** The total of each week in which a workout changes. New paces alone shift every estimate a little. */
export function weekChangeLines(comparison: Comparison, most: number = MOST_WEEKS): string[] {
  const { coach, situation, before, after } = comparison;
  if (after.archived) return [];
  const changedDays = differences(before, after).flatMap((one) => [one.date, one.before?.date ?? one.date]);
  const earlier = weekViews(coach, situation, before);
  const lines = weekViews(coach, situation, after).flatMap((week) => {
    const old = earlier.find(({ start }) => start === week.start);
    const size = (one: WeekView | undefined): string =>
      one?.bySport ? weekTotal(one, situation) : sizeOf(one ?? { distanceM: 0, durationS: 0 }, comparison);
    const [was, is] = [size(old), size(week)];
    const isDoneExtra = week.done.count > 0 && week.workouts.every(({ outcome }) => outcome.state === "planned");
    const besides = isDoneExtra ? `, on top of ${weekDone(week, situation, "already")}` : "";
    return was === is || !changedDays.some((day) => isWithin(day, weekFrom(week.start)))
      ? []
      : `${week.start}: ${was} → ${is}${besides}`;
  });
  return firstOf(lines, most, "week");
}

/** How a whole new plan's next seven days differ from the current one's. */
export function comingWeekLine(comparison: Comparison): string {
  const { coach, situation, before, after } = comparison;
  const coming = (plan: Plan): Workout[] =>
    plan.workouts.filter(({ date }) => isWithin(date, weekFrom(situation.today)));
  const asked = (plan: Plan, day: Day): string =>
    coming(plan)
      .filter(({ date }) => date === day)
      .map((workout) => cardOf(coach, situation, plan, workout).text)
      .join();
  const total = (plan: Plan): string => {
    const timed: SportName[] = timedSports(coach, situation, plan)(situation.today);
    const counted = timed.length > 0 ? timed : [mainSport(coach.sports, situation).name];
    const runs = coming(plan).filter(({ sport }) => counted.includes(sport));
    const distanceM = timed.length > 0 ? 0 : sum(runs, (run) => run.distanceM ?? 0);
    return sizeOf({ distanceM, durationS: sum(runs, (run) => run.durationS) }, comparison);
  };
  const days = eachDay(weekFrom(situation.today)).filter((day) => asked(before, day) !== asked(after, day));
  if (days.length === 0) return "The next 7 days have the same workouts.";
  return `The next 7 days differ on ${days.map((day) => formatDay(day).slice(0, 3)).join(", ")}: ${total(before)} → ${total(after)}.`;
}

/** An offer as `propose_change` takes it. A length is rounded down, so that it stays within the limit. */
export function offerRow(offer: Offer, { format }: Situation): object {
  if (offer.op !== "shorten") return offer;
  const { distanceM, durationS = 0 } = offer.to;
  const to =
    distanceM === undefined
      ? formatDuration(floorTo(durationS, MINUTE_S))
      : format.distance(floorTo(distanceM, unitLengthM(format.units) / 10));
  return { ...offer, to };
}
