import type { Coach } from "../../src/coach/coach.ts";
import { checkWorkout } from "../../src/coach/planning/check-workout.ts";
import { situationOf } from "../../src/coach/situation.ts";
import { readLegs } from "../../src/domain/plan/edits/written-legs.ts";
import { assessFitness } from "../../src/domain/sports.ts";
import { diceFrom, mutated, pumped } from "./dice.ts";
import { Trial } from "./trial.ts";
import { NOTATIONS, RIVALS } from "./workout-texts.ts";

const LONGEST_TEXT = 2000;
const STRANGER = "zebra";
const RIVAL_OR_FIGURE = new RegExp(
  `(?<!\\p{L})(?:${Object.values(RIVALS).flat().join("|")})(?!\\p{L})|(?<!\\bT)\\d+`,
  "gu",
);

/** Others that could stand in a word's place, and would each make it another workout. */
function rivalsOf(word: string): string[] {
  const group = Object.values(RIVALS).find((words) => words.includes(word));
  return group?.filter((other) => other !== word) ?? [Number(word) + 1, Number(word) * 2 + 7].map(String);
}

/**
 * A word is dropped when the result stays the same whatever stands in its place. A word that no sport knows is dropped
 * when the text is taken and the result does not quote it.
 */
export async function fuzzNotation(coach: Coach, name: keyof typeof NOTATIONS, seeds: readonly number[]) {
  const { sport, write } = NOTATIONS[name];
  const judge = { sports: coach.sports, situation: situationOf(coach) };
  const plan = { fitness: assessFitness(coach.sports, judge.situation) };
  const trial = new Trial();
  const read = (text: string) =>
    trial.read(text, () => readLegs({ text, sport }, plan, judge).map(({ text: _, ...leg }) => leg));

  async function checkWords(text: string, result: string): Promise<void> {
    for (const { 0: word, index } of text.matchAll(RIVAL_OR_FIGURE)) {
      const marked = (other: string) => text.slice(0, index) + other + text.slice(index + word.length);
      let isHeard = false;
      for (const rival of rivalsOf(word)) isHeard ||= (await read(marked(rival))) !== result;
      if (!isHeard) trial.dropped(marked(`»${word}«`), word);
    }
  }

  for (const seed of seeds) {
    const dice = diceFrom(seed);
    const written = write(dice);
    for (const text of [written, mutated(written, dice), mutated(written, dice)]) {
      const result = await read(text);
      if (result === undefined) continue;
      await trial.read(text, () => checkWorkout(coach, text, sport).map(({ format, ...shown }) => shown));
      await checkWords(text, result);
      const words = text.split(" ");
      const strange = words.toSpliced(dice.between(0, words.length), 0, STRANGER).join(" ");
      if ((await read(strange))?.toLowerCase().includes(STRANGER) === false) trial.dropped(strange, STRANGER);
    }
    await read(pumped(written, LONGEST_TEXT, dice));
  }
  return trial;
}
