import { weekStartOf } from "../../domain/athlete/athlete.ts";
import type { OwnWords, Render } from "../../domain/athlete/notebook-records.ts";
import { startOfWeek } from "../../domain/measures/calendar.ts";
import { laidOut } from "../../notebook/edits/layout.ts";
import { type PageEdits, readEdits } from "../../notebook/edits/read-edits.ts";
import { digest } from "../../notebook/files.ts";
import { FILES } from "../../notebook/links.ts";
import { NOTES_PLACE } from "../../notebook/own-words.ts";
import { sealOf } from "../../notebook/seal.ts";
import { datesIn } from "../../text/language.ts";
import { type Message, message } from "../../text/message.ts";
import type { Coach } from "../coach.ts";
import { situationOf } from "../situation.ts";
import { type ArgumentReaders, type Intake, queueEdit } from "./intake.ts";
import { takeProfile } from "./take-profile.ts";
import { takeWords } from "./take-words.ts";
import { takeAddedWorkouts, takeWorkoutEdit } from "./take-workouts.ts";

interface EditedPage {
  render: Render;
  seal: string;
  edited: string;
  /** False when its last line is gone: it may have been cut short, so what is missing was not deleted on purpose. */
  isWhole: boolean;
  isCopy: boolean;
  readers: ArgumentReaders;
}

const keyOf = (edit: unknown): string => digest(JSON.stringify(edit)).slice(0, 16);

function takeProperties({ isNew, fault }: Intake, { properties, rendered }: PageEdits, own: OwnWords): void {
  const held = new Map(Object.entries(own.properties));
  for (const [name, value] of properties) {
    if (!isNew(["property", name, value])) continue;
    if (Object.hasOwn(rendered, name) && !held.has(name)) fault(message("edit.our-property", { name }));
    else if (value === undefined) held.delete(name);
    else held.set(name, value);
  }
  own.properties = Object.fromEntries(held);
}

/** Inside a transaction. Returns what was not understood. */
export function takePage(coach: Coach, { render, seal, edited, isWhole, isCopy, readers }: EditedPage): Message[] {
  const memory = coach.store.notebook;
  const { fileName } = render;
  const situation = situationOf(coach);
  const edits = readEdits(sealOf(render.text).body, edited);
  const [earlier, taken] = [new Set(render.taken), new Set(render.taken)];
  const faults = new Map<string, Message>();
  const intake: Intake = {
    coach,
    situation,
    fileName,
    readers,
    calendars: [...new Set([situation.athlete.language ?? "en", "en"] as const)].map(datesIn),
    weekStart: edits.listedDay && startOfWeek(edits.listedDay, weekStartOf(situation.athlete)),
    isNew(edit) {
      const key = keyOf(edit);
      taken.add(key);
      return !earlier.has(key);
    },
    wasTaken: (edit) => earlier.has(keyOf(edit)),
    wasSaved: (edit) => !isCopy && earlier.has(keyOf(edit)),
    report: (kind, said) => queueEdit(coach, { fileName, kind, said }),
    fault: (said) => void faults.set(keyOf(said), said),
  };
  const own = memory.ownWords(fileName) ?? { properties: {}, notes: [] };

  for (const fault of edits.faults) intake.fault(fault);
  takeProperties(intake, edits, own);
  for (const edit of edits.workouts) {
    if (edit.kind === "deleted" && !isWhole) intake.fault(message("edit.incomplete-page"));
    else if (intake.isNew(edit)) takeWorkoutEdit(intake, edit);
  }
  const rewrites = isWhole
    ? edits.rewrites
    : edits.rewrites.map(({ added, removed }) => ({
        added,
        removed: removed.filter((line) => !own.notes.join("\n").includes(line)),
      }));
  const words =
    fileName === FILES.athlete
      ? takeProfile(intake, rewrites, { render: sealOf(render.text).body, edited, isWhole, isCopy })
      : takeAddedWorkouts(intake, rewrites);
  own.notes = laidOut(takeWords(intake, words, own.notes, edited), own.notes, sealOf(render.text).body, edited);

  memory.setOwnWords(fileName, render.text.includes(NOTES_PLACE) ? own : { ...own, notes: [] });
  memory.setTaken(seal, [...taken]);
  return [...faults.values()];
}
