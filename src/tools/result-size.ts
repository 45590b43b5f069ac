import type { Json, JsonObject } from "./result.ts";

/** Some clients cut the middle out of a result not much longer than this. */
export const RESULT_LIMIT_CHARS = 10_000;

const SHORTEST_CUT_TEXT = 200;

/** A model must act on these, so they are cut only when nothing else is left. */
const CUT_LAST = /^(findings|next_steps)\b/;

/** A list or a long text within a result. */
interface Part {
  path: string;
  value: Json[] | string;
  chars: number;
  replace(value: Json): void;
}

function partsOf(value: Json, path: string, replace: Part["replace"]): Part[] {
  const part = (whole: Part["value"]): Part => ({ path, value: whole, chars: JSON.stringify(whole).length, replace });
  if (typeof value === "string") return value.length > SHORTEST_CUT_TEXT ? [part(value)] : [];
  if (typeof value !== "object" || value === null) return [];
  if (!Array.isArray(value)) return partsIn(value, `${path}.`);
  const inner = value.flatMap((item, index) =>
    partsOf(item, `${path}[${index}]`, (cut) => value.splice(index, 1, cut)),
  );
  return value.length > 1 ? [part(value), ...inner] : inner;
}

function partsIn(object: JsonObject, prefix: string): Part[] {
  return Object.entries(object).flatMap(([key, field]) =>
    partsOf(field, prefix + key, (cut) => Object.assign(object, { [key]: cut })),
  );
}

function nextToCut(result: JsonObject): Part | undefined {
  const rank = (part: Part): number => Number(CUT_LAST.test(part.path));
  return partsIn(result, "").sort((a, b) => rank(a) - rank(b) || b.chars - a.chars)[0];
}

/** Never ends on half an emoji, which a model's API may refuse as invalid Unicode. */
export function startOf(text: string, chars: number): string {
  return text.slice(0, chars).replace(/[\ud800-\udbff]$/, "");
}

/** At most half goes at a time, so that several long parts share the loss. */
function lengthToKeep({ value, chars }: Part, excessChars: number): number {
  const surplus = Math.ceil((excessChars * value.length) / chars);
  return Math.max(Math.ceil(value.length / 2), value.length - surplus);
}

/** The result as compact JSON under the limit. Its longest parts lose their ends, and a `cut` field says so. */
export function withinLimit(whole: JsonObject): string {
  const result = structuredClone(whole);
  const cuts = new Map<string, { of: number; words: string }>();
  let text = JSON.stringify(result);
  while (text.length >= RESULT_LIMIT_CHARS) {
    const part = nextToCut(result);
    if (part === undefined) break;
    const kept = lengthToKeep(part, text.length - RESULT_LIMIT_CHARS + 1);
    const of = cuts.get(part.path)?.of ?? part.value.length;
    const unit = typeof part.value === "string" ? "characters" : "items";
    cuts.set(part.path, { of, words: `${part.path} shows the first ${kept} of ${of} ${unit}` });
    part.replace(typeof part.value === "string" ? startOf(part.value, kept) : part.value.slice(0, kept));
    const shown = [...cuts.values()].map((cut) => cut.words).join("; ");
    text = JSON.stringify({ ...result, cut: `Cut to fit: ${shown}. To see the rest, ask for less at a time.` });
  }
  return text;
}
