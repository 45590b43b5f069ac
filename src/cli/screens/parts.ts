import { z } from "zod";
import { capitalise } from "../../domain/format.ts";

/** A result leaves out what is empty. */
export const sentences = z.array(z.string()).default([]);

export const workoutShape = z.object({
  id: z.string(),
  day: z.string(),
  title: z.string(),
  text: z.string().optional(),
  targets: z.string().optional(),
  total: z.string().optional(),
  priority: z.string().optional(),
  note: z.string().optional(),
  outcome: z.string().optional(),
  purpose: z.string().optional(),
  fallback: z.string().optional(),
  fuelling: z.unknown().optional(),
});

export type Workout = z.infer<typeof workoutShape>;

export function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n");
}

export function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

function labelOf(field: string): string {
  return capitalise(field.replaceAll("_", " "));
}

/** Any part of a result as lines of text. */
function inWords(value: unknown): string {
  if (Array.isArray(value)) return lines(...value.map(inWords));
  if (typeof value !== "object" || value === null) return String(value ?? "");
  return lines(
    ...Object.entries(value).map(([field, part]) =>
      Array.isArray(part) ? inWords(part) : `${labelOf(field)}: ${inWords(part)}`,
    ),
  );
}

/** A row for each field, so that whatever a tool adds to its result reaches the screen too. */
export function fieldRows(fields: Record<string, unknown>): string[][] {
  return Object.entries(fields)
    .map(([field, value]) => [labelOf(field), inWords(value)])
    .filter(([, text]) => text !== "");
}

export function workoutTitle({ title, priority }: Workout): string {
  return priority ? `${title} (${priority})` : title;
}

export function workoutDetail({ text, targets, purpose, fallback, fuelling, note, outcome }: Workout): string {
  return lines(
    text,
    targets,
    purpose,
    fallback && `Fallback: ${fallback}`,
    inWords(fuelling),
    note && `Note: ${note}`,
    outcome && `> ${outcome}`,
  );
}
