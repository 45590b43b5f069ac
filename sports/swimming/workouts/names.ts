import type { Step } from "../../../src/domain/workout/workout.ts";
import { wordIfAny, wordsIn } from "../../../src/text/words.ts";
import { printLength } from "../notation/print.ts";
import type { Swimmer } from "./swimmer.ts";
import { zoneOf } from "./timing.ts";

// The notation is English, so that it reads back. These give its words in the athlete's language.

/** Figures after a cue's words stay, as in "descend 1-4". A cue with no translation is left as it is. */
export function cueName(cue: string, { situation }: Swimmer): string {
  const [, name = cue, figures = ""] = /^(\D+)( \d[\d/-]*)$/.exec(cue) ?? [];
  return (wordIfAny(`swimming.named.${name.replaceAll(" ", "-")}`, situation.language) ?? name) + figures;
}

/** The notation's word, with the athlete's own beside it where the two differ. */
export function glossed(word: string, own: string, { situation: { language = "en" } }: Swimmer): string {
  const isSame = language === "en" || own.toLowerCase() === word.toLowerCase();
  return isSame ? word : wordsIn(language)("swimming.card.gloss", { word, own });
}

/** Each stroke, drill and piece of equipment of a step: as the notation has it, and in their language. */
export function swumNames({ stroke, drill, aids = [] }: Step, { situation }: Swimmer): [word: string, own: string][] {
  return [stroke, drill, ...aids].flatMap((word): [string, string][] =>
    word ? [[word === "medley" ? "IM" : word, wordsIn(situation.language)(`step.${word}`)]] : [],
  );
}

/** A divided repetition, for a watch that speaks another language than the notation. */
export function partsInWords(parts: readonly Step[], swimmer: Swimmer): string {
  const words = wordsIn(swimmer.situation.language);
  const inWords = (part: Step): string => {
    const names = [
      ...swumNames(part, swimmer).map(([, own]) => own),
      ...(part.cues ?? []).map((cue) => cueName(cue, swimmer)),
      ...(part.target ? [words(`swimming.cue.${zoneOf(part, swimmer)}`)] : []),
    ];
    return `${printLength(part, swimmer)} ${names.join(" ") || words("step.free")}`;
  };
  return parts.map(inWords).join(" / ");
}
