import type { SportName } from "../../domain/activity/activity.ts";
import { known } from "../../domain/activity/merging/merge-facts.ts";
import type { ClubWorkout } from "../../domain/athlete/athlete.ts";
import { isByTime } from "../../domain/athlete/trained-sports.ts";
import type { Weekday } from "../../domain/measures/calendar.ts";
import { WEEKDAYS } from "../../domain/measures/calendar.ts";
import { floorTo, groupBy } from "../../domain/measures/numbers.ts";
import { MINUTE_S } from "../../domain/measures/units.ts";
import { invalid } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import { DEFAULT_SPORT } from "../../domain/sports.ts";
import type { Prescription, Step } from "../../domain/workout/workout.ts";
import { unroll } from "../../domain/workout/workout.ts";
import { message } from "../../text/message.ts";
import type { Coach } from "../coach.ts";
import { currentFitness, workoutsOf } from "../sports.ts";
import { readWorkoutField } from "./athlete-training.ts";

export interface ClubWorkoutInput {
  day: Weekday;
  text?: string | undefined;
  name?: string | undefined;
  sport?: SportName | undefined;
  durationS?: number | undefined;
  isHard?: boolean | undefined;
}

const PARKRUN = /park\s?run/i;

/** A parkrun is always 5 km, so its name is enough. */
function textOf({ day, text, name = "", sport = DEFAULT_SPORT, durationS }: ClubWorkoutInput): string {
  if (text !== undefined && !new RegExp(`^${PARKRUN.source}$`, "i").test(text)) return text;
  if (sport === DEFAULT_SPORT && PARKRUN.test(text ?? name)) return "5km";
  if (durationS !== undefined) return `${Math.round(durationS / MINUTE_S)}min`;
  throw invalid(
    message("profile.club-no-length", { day: { weekdays: [day] } }),
    'Give its text, or its duration, such as "60min".',
  );
}

/** A run of unknown content is taken to be hard, which is the safe guess. Two on one day are a commute. */
function isLikelyHard(
  { day, text, name = "", sport = DEFAULT_SPORT }: ClubWorkoutInput,
  all: readonly ClubWorkoutInput[],
): boolean {
  if (sport !== DEFAULT_SPORT) return false;
  if (PARKRUN.test(`${name} ${text}`)) return true;
  return (
    text === undefined &&
    all.filter((other) => other.day === day && (other.sport ?? DEFAULT_SPORT) === sport).length === 1
  );
}

function inItsSport(coach: Coach, read: Prescription, situation: Situation): Pick<ClubWorkout, "text" | "totals"> {
  const [workouts, fitness] = [workoutsOf(coach, read.sport), currentFitness(coach, situation, read.sport)];
  const whole = workouts.reestimate(read, fitness, situation);
  const { sport, steps, ...totals } = whole;
  return { text: workouts.card(whole, fitness, situation).text, totals };
}

export function clubWorkoutFrom(
  coach: Coach,
  given: ClubWorkoutInput,
  all: readonly ClubWorkoutInput[],
  situation: Situation,
): ClubWorkout {
  const { day, sport: said = DEFAULT_SPORT } = given;
  const field = `club_workouts (${day})`;
  // A class has a length and no lifts to plan, so it counts as any other sport does.
  const isClass = coach.sports.some(({ name, planning }) => name === said && planning?.role === "support");
  const sport = isClass ? "other" : said;
  const isPlainlyEasy = isByTime(sport) && given.text === undefined && !given.isHard;
  const read = readWorkoutField(coach, sport, field, textOf(given) + (isPlainlyEasy ? " easy" : ""), situation);
  const { steps, quality, durationS } = read;
  if (quality && given.isHard === false)
    throw invalid(
      message("profile.club-not-easy", { day: { weekdays: [day] } }),
      "Leave out hard, or give an easy text.",
    );
  const hasTargets = unroll(steps).some(({ target }) => target);
  const isHard = given.isHard ?? (!hasTargets && isLikelyHard(given, all));
  // Time that the text leaves over is the warm-up, the cool-down and the standing about.
  const restS = floorTo((given.durationS ?? 0) - durationS, 5 * MINUTE_S);
  const isWarmedUp = isByTime(sport) && unroll(steps)[0]?.role === "warmup";
  const padding: Step[] =
    restS > 0 && given.text ? [{ role: isWarmedUp ? "cooldown" : "warmup", durationS: restS }] : [];
  const whole = isWarmedUp ? [...steps, ...padding] : [...padding, ...steps];
  return {
    day,
    steps: whole,
    ...(isByTime(sport) && inItsSport(coach, { ...read, steps: whole }, situation)),
    ...known({
      name: given.name ?? (PARKRUN.test(given.text ?? "") ? given.text : undefined),
      sport: sport === DEFAULT_SPORT ? undefined : sport,
      isHard: (isHard && !quality) || undefined,
    }),
  };
}

export function clubWorkoutsFrom(
  coach: Coach,
  reported: readonly ClubWorkoutInput[],
  situation: Situation,
): ClubWorkout[] {
  return reported
    .map((given) => clubWorkoutFrom(coach, given, reported, situation))
    .toSorted((a, b) => WEEKDAYS.indexOf(a.day) - WEEKDAYS.indexOf(b.day));
}

/** Availability lists the days for running, so another sport may fall on any day. */
export function checkClubWorkouts(coach: Coach, situation: Situation): void {
  const { clubWorkouts = [], availability } = situation.athlete;
  if (!availability) return;
  const fitness = currentFitness(coach, situation, DEFAULT_SPORT);
  const runs = clubWorkouts.filter(({ sport }) => sport === undefined);
  for (const [day, onDay] of groupBy(runs, (club) => club.day)) {
    const fix = "Send an availability that has room for it, or change club_workouts.";
    const available = availability.find((entry) => entry.day === day);
    if (!available || available.sports?.includes(DEFAULT_SPORT) === false)
      throw invalid(message("profile.club-day", { day: { weekdays: [day] } }), fix);
    const steps = onDay.flatMap((club) => club.steps);
    const prescription: Prescription = { sport: DEFAULT_SPORT, kind: "club", steps, quality: false, durationS: 0 };
    const { durationS } = workoutsOf(coach, DEFAULT_SPORT).reestimate(prescription, fitness, situation);
    if (available.maxTimeS && durationS > available.maxTimeS) {
      const times = { time: { durationS }, most: { durationS: available.maxTimeS } };
      throw invalid(message("profile.club-long", { day: { weekdays: [day] }, ...times }), fix);
    }
  }
}
