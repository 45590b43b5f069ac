import { range } from "../../src/domain/measures/numbers.ts";

export type Dice = ReturnType<typeof diceFrom>;

/** The same seed gives the same throws. */
export function diceFrom(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  function share(): number {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  }
  const between = (low: number, high: number): number => low + Math.floor(share() * (high - low + 1));
  const pick = <Item>(items: readonly Item[]): Item => items[between(0, items.length - 1)];
  return {
    between,
    pick,
    oneOf: <Made>(...makers: (() => Made)[]): Made => pick(makers)(),
    maybe: (chance: number, make: () => string): string => (share() < chance ? make() : ""),
  };
}

const SPLINTERS = [
  ...`( ) [ ] x - / , . : @ % + " ' | \\ $& < > 0 00 0x 1e9 -1 .5 1.2.3 99x 99999999999 constructor __proto__`.split(
    " ",
  ),
  ...[
    "\n",
    "\r",
    "\t",
    "\u0000",
    "\ud83d",
    "😀",
    "İ",
    "ß",
    "１２",
    "走",
    " or ",
    " with ",
    " as ",
    " incl. ",
    " last ",
  ],
];

/** A few words lost, doubled, moved, or replaced by something that a reader could trip on. */
export function mutated(text: string, dice: Dice): string {
  const words = text.match(/\d+|\p{L}+|./gsu) ?? [];
  for (const _ of range(dice.between(1, 3))) {
    const [at, other] = [dice.between(0, words.length - 1), dice.between(0, words.length - 1)];
    dice.oneOf(
      () => words.splice(at, dice.between(1, 4)),
      () => words.splice(at, 0, ...words.slice(other, other + dice.between(1, 6))),
      () => words.splice(at, 0, ...words.splice(other, dice.between(1, 4))),
      () => words.splice(at, dice.between(0, 1), dice.pick(SPLINTERS)),
    );
  }
  return words.join("");
}

/** With one short stretch repeated up to `length`, which is what makes a careless pattern backtrack. */
export function pumped(text: string, length: number, dice: Dice): string {
  const at = dice.between(0, text.length - 1);
  const piece = dice.oneOf(
    () => text.slice(at, at + dice.between(1, 12)),
    () => dice.pick([" ", "\n", "1", "a", "1 ", "a ", "(", "1-", "2x", "1min ", ...SPLINTERS]),
  );
  const filling = piece.repeat(Math.max(0, length - text.length) / Math.max(1, piece.length));
  return text.slice(0, at) + filling + text.slice(at);
}
