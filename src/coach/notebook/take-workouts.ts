import type { LineChange } from "../../domain/athlete/notebook-records.ts";
import { isByTime } from "../../domain/athlete/trained-sports.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { attempt, isPlainlyWorkout } from "../../domain/plan/edits/written.ts";
import { matchingOf } from "../../domain/plan/matching/matching.ts";
import { Refusal } from "../../domain/refusal.ts";
import { sportNamedIn } from "../../domain/workout/notation/sport-words.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import { dayAtStart } from "../../notebook/edits/days.ts";
import type { Rewrite } from "../../notebook/edits/read-edits.ts";
import type { WorkoutEdit } from "../../notebook/edits/workout-lines.ts";
import { formatDay } from "../../text/format.ts";
import { type Message, message } from "../../text/message.ts";
import { recordMatch } from "../records/match-activity.ts";
import { situationOf } from "../situation.ts";
import { type Intake, queueEdit } from "./intake.ts";
import { takeNote } from "./take-words.ts";

const SAID: Readonly<Record<string, "done" | "partial" | "skipped">> = { x: "done", "/": "partial", "-": "skipped" };

function named({ id, date }: Pick<Workout, "id" | "date">): Message {
  return message("edit.workout", { id, day: { day: date } });
}

function takeBox({ coach, report, fault }: Intake, workout: Workout, box: string): void {
  const situation = situationOf(coach);
  const { state, activities } = matchingOf(situation).outcomeOf(workout);
  const said = SAID[box];
  const about = { workout: named(workout) };
  if (box !== "" && !said) fault(message("edit.not-a-tick", { ...about, box }));
  else if (activities.length > 0) {
    if (said !== "done") report("problem", message("edit.stays-ticked", { ...about, activity: activities[0]?.id }));
  } else if (!said) {
    const reported = situation.matches.filter(({ workoutId }) => workoutId === workout.id);
    for (const { id } of reported) coach.store.matches.remove(id);
    if (reported.length > 0) report("completion", message("edit.unticked", about));
  } else if (state !== (said === "done" ? "reported" : said)) {
    const refusal = attempt(() => recordMatch(coach, situation, { workout: workout.id, activityIds: [], said }));
    if (refusal instanceof Refusal) fault(message("edit.tick-refused", { cause: refusal.said.cause }));
    else report("completion", message("edit.marked", { ...about, said }));
  }
}

function described(change: LineChange, held: Workout | undefined): Message {
  if (change.op === "add") return message("edit.add", { day: { day: change.date }, text: change.text });
  const workout = held ? named(held) : change.id;
  if (change.op === "move") return message("edit.move", { workout, day: { day: change.date } });
  return change.op === "skip"
    ? message("edit.remove", { workout })
    : message("edit.change", { workout, text: change.text });
}

/** Queues an edit. The latest edit of a workout wins, but a line cut from one page and pasted on another is a move. */
function wait({ coach, fileName }: Intake, change: LineChange, workout?: Workout): void {
  const { notebook } = coach.store;
  for (const { id, change: held, fileName: heldOn } of notebook.edits()) {
    if (!held) continue;
    if (held.op === "add" || change.op === "add") {
      // An editor may have saved half of the line earlier, so the longer text replaces it.
      if (held.op === "add" && change.op === "add" && held.date === change.date && change.text.startsWith(held.text))
        notebook.removeEdit(id);
    } else if (held.id === change.id) {
      if (change.op === "skip" && held.op === "move" && heldOn !== fileName) return;
      if (held.op === change.op || held.op === "skip" || change.op === "skip") notebook.removeEdit(id);
    }
  }
  if (change.op !== "move" || change.date !== workout?.date)
    queueEdit(coach, { fileName, kind: "plan", said: described(change, workout), change });
}

function dayIn({ weekStart, calendars, fault }: Intake, text: string, was: Day): Day | undefined {
  const found = dayAtStart(text, weekStart ?? was, calendars, was);
  if (found?.rest === "") return found.day;
  fault(message("edit.not-a-day", { text }));
  return undefined;
}

export function takeWorkoutEdit(intake: Intake, edit: WorkoutEdit): void {
  const { id } = edit;
  const workout = intake.situation.plan?.workouts.find((one) => one.id === id);
  if (edit.kind === "remark") takeNote(intake, `${formatDay(edit.date)} (${id}): ${edit.text}`);
  else if (!workout) {
    if (edit.kind !== "deleted") intake.fault(message("edit.gone", { workout: named(edit) }));
  } else if (edit.kind === "box") takeBox(intake, workout, edit.box);
  else if (edit.kind === "deleted") wait(intake, { op: "skip", id }, workout);
  else if (edit.kind === "notation") wait(intake, { op: "replace", id, text: edit.text }, workout);
  else {
    const date = dayIn(intake, edit.kind === "day" ? edit.text : edit.dayText, edit.date);
    // A copied ride or swim may not say its sport.
    const own = isByTime(workout.sport) && !sportNamedIn(edit.text) ? { sport: workout.sport } : {};
    if (date)
      wait(
        intake,
        edit.kind === "day" ? { op: "move", id, date } : { op: "add", date, text: edit.text, ...own },
        workout,
      );
  }
}

/** Takes each list item that reads as a day and a workout, and returns what else was typed. */
export function takeAddedWorkouts(intake: Intake, rewrites: readonly Rewrite[]): readonly Rewrite[] {
  const { coach, situation, weekStart, calendars } = intake;
  const { plan } = situation;
  if (!plan || !weekStart) return rewrites;
  const dayOf = (line: string): ReturnType<typeof dayAtStart> => {
    const item = /^[-*+] +(?:\[ ?\] *)?(.+)/.exec(line)?.[1];
    return item === undefined ? undefined : dayAtStart(item, weekStart, calendars);
  };
  return rewrites.map(({ added, removed }) => {
    const days: Day[] = [];
    const words = added.filter((line) => {
      const found = dayOf(line);
      // A workout added on a past day is treated as a note on what was done.
      if (!found || found.day < situation.today) return true;
      const text = /`(.+)`/.exec(found.rest)?.[1] ?? found.rest;
      if (!isPlainlyWorkout(text, plan, { sports: coach.sports, situation })) return true;
      days.push(found.day);
      if (intake.isNew(["add", found.day, text])) wait(intake, { op: "add", date: found.day, text });
      return false;
    });
    return { added: words, removed: removed.filter((line) => !days.includes(dayOf(line)?.day ?? "")) };
  });
}
