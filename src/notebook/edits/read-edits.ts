import { isDeepStrictEqual } from "node:util";
import { diffArrays } from "diff";
import type { Day } from "../../domain/measures/calendar.ts";
import { type Message, message } from "../../text/message.ts";
import { parseFrontMatter } from "../front-matter.ts";
import { splitWorkouts, type WorkoutEdit, workoutEdits } from "./workout-lines.ts";

const FRONT_MATTER = /^---[ \t]*\n(?:(?!\n\n# ).)*?\n---[ \t]*$/ms;

/** YAML is slow to parse, above all when it is broken. */
const LONGEST_FRONT_MATTER = 20_000;

/** Lines that were typed, in place of others or not. */
export interface Rewrite {
  removed: string[];
  added: string[];
}

export interface PageEdits {
  workouts: WorkoutEdit[];
  rewrites: Rewrite[];
  /** By name. Undefined for one that was deleted. */
  properties: Map<string, unknown>;
  /** The properties that the page was written with. */
  rendered: Record<string, unknown>;
  /** A day of the week that the page lists, if it lists one. */
  listedDay: Day | undefined;
  /** What could not be read. */
  faults: Message[];
}

/** With no `data` when the front matter is missing or broken. */
function split(text: string): { data?: Record<string, unknown>; head: string; body: string } {
  const head = FRONT_MATTER.exec(text)?.[0] ?? "";
  const body = text.replace(head, "");
  if (head.length > LONGEST_FRONT_MATTER) return { head, body };
  try {
    return { data: head ? parseFrontMatter(`${head}\n`).data : undefined, head, body };
  } catch {
    return { head, body };
  }
}

function rewritesOf(before: readonly string[], after: readonly string[]): Rewrite[] {
  const filled = (lines: readonly string[]): string[] => lines.map((line) => line.trimEnd()).filter(Boolean);
  const parts = diffArrays(filled(before), filled(after));
  const linesThatWere = (how: "added" | "removed"): Set<string> =>
    new Set(parts.flatMap((part) => (part[how] ? part.value : [])));
  const [added, removed] = [linesThatWere("added"), linesThatWere("removed")];
  const rewrites: Rewrite[] = [{ removed: [], added: [] }];
  for (const part of parts) {
    // A line that was only moved is not an edit.
    if (part.added) rewrites.at(-1)?.added.push(...part.value.filter((line) => !removed.has(line)));
    else if (part.removed) rewrites.at(-1)?.removed.push(...part.value.filter((line) => !added.has(line)));
    else rewrites.push({ removed: [], added: [] });
  }
  return rewrites.filter((rewrite) => rewrite.added.length + rewrite.removed.length > 0);
}

/** What was done to a page, against the render that it began as. Both come without their seal. */
export function readEdits(render: string, edited: string): PageEdits {
  const [was, now] = [split(render), split(edited)];
  const rendered = was.data ?? {};
  const before = splitWorkouts(was.body);
  const after = splitWorkouts(now.body, before.workouts);
  const { edits, isAltered } = workoutEdits(before.workouts, after.workouts);
  // Front matter that has lost a fence lies in the body, and its lines are still ours.
  const strays = now.head ? [] : was.head.split("\n");
  const lines = (all: string[]): string[] => all.filter((line) => !strays.includes(line));
  const { data = rendered } = now;
  const names = Object.keys({ ...rendered, ...data }).filter((name) => !isDeepStrictEqual(rendered[name], data[name]));
  return {
    workouts: edits,
    rewrites: rewritesOf(lines(before.lines), lines(after.lines)),
    properties: new Map(names.map((name) => [name, data[name]])),
    rendered,
    listedDay:
      typeof rendered.start === "string" && rendered.page === "week" ? rendered.start : before.workouts[0]?.date,
    faults: [
      ...(now.data ? [] : [message("edit.broken-properties")]),
      ...(/(^|\s)#/.test(now.head) && now.head !== was.head ? [message("edit.comment-in-properties")] : []),
      ...(isAltered ? [message("edit.title-changed")] : []),
    ],
  };
}
