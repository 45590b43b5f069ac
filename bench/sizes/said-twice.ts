import type { Exchange } from "./usual-calls.ts";

/** Shorter ones, such as a pace or a date, rightly come again. */
const LEAST_CHARS = 40;

/** Released fields that can hold the same words, and that a script may read one at a time. */
const MAY_REPEAT = ["propose_plan: cautions and findings", "review_training: aim and next"];

function sentencesIn(value: unknown): string[] {
  if (typeof value === "string") return value.split(/(?<=\.) /).filter(({ length }) => length >= LEAST_CHARS);
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(sentencesIn) : [];
}

/** The pairs of fields that share a sentence. Within one field, two workouts may well have the same purpose. */
export function saidTwice({ tool, reply }: Exchange): string[] {
  const fields = Object.entries(JSON.parse(reply)).map(([name, value]) => ({ name, sentences: sentencesIn(value) }));
  return fields
    .flatMap((one, at) =>
      fields
        .slice(at + 1)
        .filter(({ sentences }) => sentences.some((sentence) => one.sentences.includes(sentence)))
        .map((other) => `${tool}: ${one.name} and ${other.name}`),
    )
    .filter((pair) => !MAY_REPEAT.includes(pair));
}
