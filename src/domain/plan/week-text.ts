import type { Format } from "../../text/format.ts";
import { formatOf } from "../../text/swim-text.ts";
import type { SportName } from "../activity/sport-names.ts";
import { IN_RACE_ORDER } from "../activity/sport-names.ts";
import { amountText, climbText, isDistanceGuessed, type Totals } from "../activity/totals.ts";
import type { EnduranceSport } from "../athlete/trained-sports.ts";
import { highest, maxBy } from "../measures/numbers.ts";
import type { Prescription, Workout } from "../workout/workout.ts";
import type { WeekView, WorkoutView } from "./plan-view.ts";

// A week's size in few words. A trail plan's weeks lead with time, and a week with rides or swims has only time.

type Measures = Pick<WeekView, "byTime" | "isTrail" | "bySport">;

function inTrailTerms(
  time: string,
  { distanceM, ascentM }: Pick<Totals, "distanceM" | "ascentM">,
  byTime: boolean,
  format: Format,
): string {
  return [time, !byTime && distanceM > 0 && format.distance(distanceM), climbText(ascentM, format)]
    .filter(Boolean)
    .join(", ");
}

/** `48km`, or `7h30, 55km, 1800m climb`. */
export function plannedText(week: WeekView, format: Format): string {
  const time = format.duration(week.durationS);
  if (week.bySport) return time;
  if (week.isTrail) return inTrailTerms(time, week, week.byTime, format);
  return [week.byTime ? time : format.distance(week.distanceM), climbText(week.ascentM, format)]
    .filter(Boolean)
    .join(", ");
}

export function doneText(done: Totals, { byTime, isTrail, bySport }: Measures, format: Format): string {
  if (bySport) return format.duration(done.durationS);
  if (isTrail)
    return inTrailTerms(
      byTime ? amountText(done, format, true) : format.duration(done.durationS),
      done,
      byTime,
      format,
    );
  return [amountText(done, format, byTime), climbText(done.ascentM, format)].filter(Boolean).join(", ");
}

/** A swim's is in its pool's unit. Undefined where it is only a guess. */
export function workoutDistance(workout: Prescription, isRunByTime: boolean, format: Format): string | undefined {
  const { distanceM, pool } = workout;
  if (!distanceM || isDistanceGuessed(workout, isRunByTime)) return undefined;
  return formatOf({ sport: workout.sport, distanceM, poolLengthM: pool?.lengthM }, format).distance(distanceM);
}

/** A pool swim by its distance, and anything else by its time. */
function longestIn(weeks: readonly WeekView[], sport: SportName, format: Format): string | undefined {
  const own = weeks
    .flatMap(({ workouts }) => workouts.map(({ workout }) => workout))
    .filter((workout) => workout.sport === sport && workout.kind !== "race");
  const longest = maxBy(own, ({ durationS }) => durationS);
  return longest && ((longest.pool && workoutDistance(longest, true, format)) || format.duration(longest.durationS));
}

function sportsOf(weeks: readonly WeekView[]): EnduranceSport[] {
  return IN_RACE_ORDER.filter((sport) => weeks.some(({ bySport }) => bySport?.some((one) => one.sport === sport)));
}

/** `swim 1h50, ride 5h, run 2h40`. Undefined for a week of one sport, whose total says it all. */
export function sportsText({ bySport = [] }: WeekView, part: "planned" | "done", format: Format): string | undefined {
  if (bySport.length < 2) return undefined;
  const held = bySport.filter((one) => one[part].count > 0);
  return (
    held.map((one) => `${format.words(`amount.${one.sport}`)} ${amountText(one[part], format, true)}`).join(", ") ||
    undefined
  );
}

/** For each sport: its name, the time done against the time planned, and its longest workout. */
export function sportLines(week: WeekView, format: Format): string[][] {
  return (week.bySport ?? []).flatMap(({ sport, planned, done }) => {
    if (planned.count + done.count === 0) return [];
    const longest = planned.count > 1 && longestIn([week], sport, format);
    const hasBegun = week.horizon === "past" || week.horizon === "firm";
    const time = `${hasBegun ? `${amountText(done, format, true)} / ` : ""}${format.duration(planned.durationS)}`;
    return [
      [format.words(`sport.${sport}`), time, ...(longest ? [format.words("amount.longest", { amount: longest })] : [])],
    ];
  });
}

/** The hard workouts and races. A race of several legs is named once, and a brick follows. */
export function hardTitles({ workouts }: WeekView, isShown: (workout: Workout) => unknown, format: Format): string[] {
  const isFirstLeg = ({ workout }: WorkoutView): boolean =>
    !workout.raceId || workouts.find((one) => one.workout.raceId === workout.raceId)?.workout === workout;
  const titles = workouts
    .filter((view) => isShown(view.workout) && isFirstLeg(view))
    .map(({ title, bareTitle = title }) => bareTitle);
  const hasBrick = workouts.some(({ workout }) => workout.brick && !workout.raceId);
  return hasBrick ? [...titles, format.words("amount.brick")] : titles;
}

/** The longest training run of these weeks, or each sport's longest. Undefined when it has no length that can be shown. */
export function longestText(weeks: readonly WeekView[], format: Format, followsSports = false): string | undefined {
  const sports = sportsOf(weeks);
  if (sports.length > 0) {
    const all = sports.map((sport) => longestIn(weeks, sport, format));
    // Straight after the sports' times, their order says which is which.
    if (all.every(Boolean) && (followsSports || sports.length === 1)) return all.join("/");
    const named = sports.flatMap((sport, at) => (all[at] ? `${format.words(`amount.${sport}`)} ${all[at]}` : []));
    return named.join(", ") || undefined;
  }
  const runs = weeks
    .flatMap(({ workouts }) => workouts)
    .filter(({ workout }) => workout.sport === "running" && workout.kind !== "race");
  if (weeks[0]?.isTrail && runs.length > 0) return format.duration(highest(runs, ({ workout }) => workout.durationS));
  const longestM = highest(weeks, (week) => week.longestM);
  return weeks[0]?.byTime || longestM === 0 ? undefined : format.distance(longestM);
}
