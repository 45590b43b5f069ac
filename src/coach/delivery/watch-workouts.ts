import { poolOf } from "../../domain/athlete/swim-speed.ts";
import type { Plan } from "../../domain/plan/plan.ts";
import { asTheAthleteReads, type Situation } from "../../domain/situation.ts";
import { freeTextOf, raceNameOf } from "../../domain/workout/free-text.ts";
import { distinctSteps } from "../../domain/workout/watch/device-steps.ts";
import { withPowerWindows } from "../../domain/workout/watch/watch-steps.ts";
import type { WatchWorkout } from "../../domain/workout/watch/watch-workout.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import { noteText } from "../../text/wording.ts";
import type { Coach } from "../coach.ts";
import { cardOf, fitnessFor } from "../planning/week-views.ts";
import { workoutsOf } from "../sports.ts";
import { placeInDay } from "./day-mates.ts";

export interface Prepared {
  workout: Omit<WatchWorkout, "key">;
  isStructured: boolean;
  thresholdMPerS?: number;
  /** The card's targets, without private text. */
  targets: string[];
  /** What no target gets: private text, and what the sport cannot put on a watch. */
  losses: string[];
}

/** The workout without the athlete's unpublished words, and a line for each that was kept back. */
function withoutPrivateText(
  { sports }: Coach,
  situation: Situation,
  plan: Plan,
  workout: Workout,
): { discreet: Workout; losses: string[] } {
  const keptBack = freeTextOf(workout, plan, sports, situation).filter(({ isPublished }) => !isPublished);
  const [isNameKept, isNoteKept] = ["name", "note"].map((field) => keptBack.some(({ kind }) => kind === field));
  const aliases = new Map(
    keptBack
      .filter(({ kind }) => kind === "exercise")
      .map(({ text }, at) => [text, `${situation.format.words("step.ownExercise")} ${String.fromCharCode(65 + at)}`]),
  );
  return {
    discreet: {
      ...workout,
      name: isNameKept ? raceNameOf(workout, plan, situation) : workout.name,
      note: isNoteKept ? undefined : workout.note,
      lifts: workout.lifts?.map((lift) => ({ ...lift, exercise: aliases.get(lift.exercise) ?? lift.exercise })),
    },
    losses: [
      ...(isNameKept ? ["Its own name is kept back. To send it: propose_change, rename with publish: true."] : []),
      ...(isNoteKept ? ["Its note is kept back. To send it: propose_change, annotate with publish: true."] : []),
      ...[...aliases].map(
        ([own, alias]) =>
          `"${own}" is kept back, and goes as "${alias}". To send it: propose_change, replace with publish: true.`,
      ),
    ],
  };
}

/** A planned workout in the form that every target is given, and in the athlete's language. */
export function prepared(coach: Coach, known: Situation, plan: Plan, workout: Workout): Prepared {
  const situation = asTheAthleteReads(known);
  const { discreet, losses } = withoutPrivateText(coach, situation, plan, workout);
  const { title, text, targets, purpose, fuelling } = cardOf(coach, situation, plan, discreet);
  const { steps, hills, thresholdW, ...form } = workoutsOf(coach, workout.sport).forWatch(
    discreet,
    fitnessFor(coach, situation, plan, workout),
    situation,
  );
  const shownNote = noteText(discreet, coach.sports, situation);
  const { words } = situation.format;
  const titleOf = (one: Workout): string =>
    one === workout
      ? title
      : cardOf(coach, situation, plan, withoutPrivateText(coach, situation, plan, one).discreet).title;
  const { turn, name, isBrickLeg, remarks } = placeInDay(workout, plan, titleOf, words);
  // A note is cut from its end, and in open water the purpose is the warning never to swim alone.
  const isWarned = workout.setting === "open-water";
  const note = [isWarned && purpose, shownNote, ...remarks, !isWarned && purpose, fuelling].filter(Boolean);
  const { id, date, sport, durationS, setting } = workout;
  // A swim's pace is counted by its pool, and the first release stored none.
  const needsPool = sport === "swimming" && !isWarned && distinctSteps(steps).some(({ pace }) => pace);
  const pool = workout.pool ?? (needsPool ? poolOf(situation.athlete, situation.format.units) : undefined);
  return {
    ...form,
    // Half a brick on the watch would look like the whole of it.
    isStructured: form.isStructured || isBrickLeg,
    workout: {
      workoutId: id,
      date,
      sport,
      ...(hills && { hills }),
      ...(setting && { setting }),
      ...(pool && { pool }),
      ...(thresholdW && { thresholdW }),
      ...(turn > 0 && { turn }),
      name,
      text,
      durationS,
      steps: withPowerWindows(steps, setting, situation),
      note: note.join("\n") || undefined,
      units: situation.format.units,
      ...(situation.language !== "en" && { language: situation.language }),
    },
    targets,
    losses: [...losses, ...(form.losses ?? [])],
  };
}
