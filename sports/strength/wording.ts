import { entryFor } from "../../src/domain/language.ts";
import type { Situation } from "../../src/domain/situation.ts";
import type { WordingCapability } from "../../src/domain/sport.ts";
import { en } from "./words/en.ts";
import { strengthWords } from "./words/index.ts";

/** Undefined in English, and for an exercise that the athlete named. */
export function exerciseLabel(name: string, situation: Situation): string | undefined {
  return entryFor(strengthWords(situation).exercises ?? {}, name);
}

/** Such as "50%", when the note is the planner's own about doing fewer sets. */
export function setsShareIn(note = ""): string | undefined {
  const [share = ""] = /\d+%/.exec(note) ?? [];
  return note === en.card.fewerSets(share) ? share : undefined;
}

export const strengthWording: WordingCapability = {
  exercise: exerciseLabel,
  note(note, situation) {
    const share = setsShareIn(note);
    return share && strengthWords(situation).card.fewerSets(share);
  },
};
