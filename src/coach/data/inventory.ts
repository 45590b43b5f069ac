import { z } from "zod";
import { SPORT_NAMES } from "../../domain/activity/activity.ts";
import { FOLDER_KEY, HISTORY_VERSION_KEY, HOME_ID_KEY, TRACES_KEY } from "../notebook/notebook-keys.ts";
import { MEASURED_KEY } from "../records/stored-recordings.ts";
import { MOVED_KEY } from "./moved.ts";

// Which tables and meta keys are exported and which are not. A test fails when one is in neither list.

/** Dates are checked for their shape only: a suspect activity keeps whatever its source said. */
export const day = z.string().regex(/^\d{4}-\d\d-\d\d$/, "expected YYYY-MM-DD");
const id = z.int().positive();
const text = z.string();
const record = z.looseObject({});

/** Columns that a later migration added are optional, since an older export is loaded first and migrated after. */
function columns<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject {
  return z.object(shape).catchall(z.union([z.string(), z.number(), z.null()]));
}

const facts = z.looseObject({ sport: z.enum(SPORT_NAMES), date: day, durationS: z.number() });

/** A column that is declared as an object holds JSON text in the store. */
export const EXPORTED_TABLES: Readonly<Record<string, z.ZodObject>> = {
  meta: columns({ key: text, json: text }),
  athlete: columns({ id, json: record }),
  goals: columns({ id, json: z.looseObject({ name: text }) }),
  gap_answers: columns({ id, json: record }),
  health: columns({ id, json: z.looseObject({ kind: text, flags: z.array(text), since: day }) }),
  journal: columns({ id, tag: text, json: z.looseObject({ date: day, text }) }),
  plans: columns({ version: id, summary: record, json: z.looseObject({ workouts: z.array(record) }) }),
  proposals: columns({ id, created_at: text, applied_version: id, json: record }),
  activities: columns({ id, date: day, json: facts, corrections: record }),
  former_activities: columns({ id, successor_id: id }),
  source_records: columns({ id, identity: text, json: z.looseObject({ source: text, key: text, facts }) }),
  debriefs: columns({ activity_id: id, json: record }),
  matches: columns({ id, date: day, json: z.looseObject({ activityIds: z.array(text) }) }),
  wellness: columns({ date: day, source: text, json: record }),
  deliveries: columns({ target: text, key: text, date: day, json: record }),
  sync_states: columns({ source: text, json: record }),
  listings: columns({ identity: text, source: text, date: day, json: record }),
  withheld: columns({ identity: text, source: text, date: day, json: record }),
  imports: columns({ id, json: record }),
  imported_files: columns({ id, digest: text, json: record.nullable() }),
  import_contents: columns({ file_id: id, import_id: id }),
  imported_items: columns({ id, file_id: id.nullable(), kind: text, identity: text, json: record }),
  notebook_words: columns({ page: text, json: z.looseObject({ properties: record, notes: z.array(text) }) }),
  notebook_edits: columns({ id, json: z.looseObject({ fileName: text, kind: text, text }) }),
};

/** With the reason for each. */
export const OTHER_TABLES: Readonly<Record<string, string>> = {
  details: "Exported unpacked, as recordings.",
  activity_revision: "A mark by which a running process knows that its copy of the activities is current.",
  debrief_changes: "A log for the notebook, which the store's triggers write again.",
  delivery_proposals: "Previews, which last a day.",
  notes: "The search index's copy of the journal and debriefs, which is made again from them.",
  note_removals: "A mark that the search index has removed text to clear.",
  notebook_files: "How the plans folder stood on this machine.",
  notebook_renders: "Recent versions of the pages, which are written again from the rest.",
};

/** Their id counters are not exported, so that a preview never changes an export. */
export const PREVIEW_TABLES: readonly string[] = ["proposals", "delivery_proposals"];

export const ERASE_TOKEN_KEY = "erase.token";

/** A name that ends in a full stop or a colon stands for every key that begins with it. */
const META_KEYS = {
  exported: [
    "last_workout_id",
    "delivery.home_id",
    "import.distance_unit",
    "import.distance_unit.",
    "race-plan:",
    "asked:",
    "alarm-words-heard",
  ],
  /** Specific to this machine, and kept through a restore. */
  local: [FOLDER_KEY, HOME_ID_KEY, HISTORY_VERSION_KEY, TRACES_KEY],
  /** Specific to a process, a conversation or this copy. A restore clears them. */
  passing: ["lease.", ERASE_TOKEN_KEY, MOVED_KEY, MEASURED_KEY],
} as const;

export function fateOfMetaKey(key: string): keyof typeof META_KEYS | undefined {
  const covers = (name: string): boolean => (/[.:]$/.test(name) ? key.startsWith(name) : key === name);
  return (["exported", "local", "passing"] as const).find((fate) => META_KEYS[fate].some(covers));
}

export function holdsJson(table: string, column: string): boolean {
  const cell = EXPORTED_TABLES[table]?.shape[column];
  return (cell instanceof z.ZodNullable ? cell.unwrap() : cell) instanceof z.ZodObject;
}
