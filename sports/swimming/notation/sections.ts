import type { Span } from "../../../src/domain/workout/notation/source.ts";
import { isAmount } from "./labels.ts";
import { isLabel, isSpoken, type Lookahead } from "./lookahead.ts";
import { combined, mannerOf } from "./meaning.ts";
import type { Manner } from "./words.ts";

/** A label such as "Warm-up:" or "Pull set:", and how far it reaches. */
export interface Section {
  span: Span;
  manner: Manner;
  reach: "set" | "line" | "label";
  isUsed: boolean;
}

/** Words with no length before a colon or a line's end, or a role before a length. */
export function takeLabel(cursor: Lookahead): Section | undefined {
  const words = cursor.upTo(0, ["colon", "line", "dash", "length", "time", "times", "comma", "open"]);
  const [first, after] = [words[0], cursor.peek(words.length)];
  const isHeading = after?.kind === "colon" || after?.kind === "line" || after?.kind === "dash";
  const isWords = words.every((token) => token.kind === "main" || isSpoken(token));
  if (!first || !isWords || !(isHeading || (isLabel(first) && after && after.kind !== "comma"))) return undefined;
  const own = isHeading ? words : [first];
  cursor.at += own.length;
  const manner = own.reduce<Manner>(
    (all, token) => combined(all, mannerOf(token, cursor.reader) ?? {}, token, cursor.reader),
    {},
  );
  const later = cursor.tokens.slice(cursor.at);
  const firstSet = later.findIndex(isAmount);
  const isOverLines = later.slice(0, Math.max(0, firstSet)).some(({ kind }) => kind === "line");
  const hasMoreLines = later.slice(firstSet).some(({ kind }) => kind === "line");
  // With no "main set" to end it, a warm-up must not swallow the workout.
  const ofWarmUp = later.some(({ kind }) => kind === "main") ? "label" : hasMoreLines ? "line" : "set";
  const reach = manner.role === "warmup" ? ofWarmUp : manner.role || isOverLines ? "label" : "line";
  const span = { from: first.from, to: own.at(-1)?.to ?? first.to };
  return { span, manner, reach, isUsed: Object.keys(manner).length === 0 };
}
