import { range } from "../../src/domain/measures/numbers.ts";
import type { Dice } from "./dice.ts";

// Small grammars of what people type. They also make texts that no reader should take.

/** The words of a group mean different things, so a reader that hears one tells it from the others. */
export const RIVALS = {
  pace: ["easy", "threshold", "5K pace", "marathon pace"],
  gap: ["jog", "walk", "rest"],
  bookend: ["WU", "CD"],
  ground: ["uphill", "downhill"],
  power: ["endurance", "tempo", "sweet spot", "VO2max"],
  stroke: ["back", "breast", "fly"],
  swimWork: ["kick", "pull", "drill"],
  kit: ["fins", "paddles", "snorkel"],
  lift: ["squat", "deadlift", "bench press", "calf raise"],
  load: ["kg", "lb"],
};

const SEPARATORS = [", ", ", ", ", ", " + ", "; ", "\n", " then ", " / "];

function listOf(dice: Dice, most: number, item: () => string): string {
  return range(dice.between(1, most)).map(item).join(dice.pick(SEPARATORS));
}

interface Words {
  length(): string;
  target(): string;
  gap(): string;
  /** Forms that only this sport has. */
  idiom(): string;
}

function workout(dice: Dice, words: Words): string {
  const { length, target, gap, idiom } = words;
  const count = () => dice.between(2, 8);
  const step = () => `${length()}${dice.maybe(0.8, target)}${dice.maybe(0.15, target)}`;
  const item = (depth: number): string =>
    dice.oneOf(
      step,
      step,
      idiom,
      () => `${count()}x${step()}${dice.pick([" with ", " w/ ", " / ", " "])}${gap()}`,
      () => `${count()}x(${depth < 3 ? listOf(dice, 2, () => item(depth + 1)) : step()}, ${gap()})`,
      () => `${count()} x ${step()} (${gap()})`,
      () => `${length()} x ${count()}${target()}`,
      () => `(${step()}, ${gap()}) x${count()}${dice.maybe(0.3, target)}`,
    );
  const bookend = (word: string) => `${length()} ${word}${dice.maybe(0.2, target)}`;
  return [
    dice.maybe(0.1, () => dice.pick(["Tempo: ", "Long run: ", "Intervals - ", "Tuesday club\n", "Main set: "])),
    dice.maybe(0.4, () => `${bookend("WU")}, `),
    listOf(dice, 2, () => item(1)),
    dice.maybe(0.4, () => `, ${bookend("CD")}`),
    dice.maybe(0.1, () => dice.pick([" (with the group)", " - keep it relaxed", " or 30min easy"])),
  ].join("");
}

function run(dice: Dice): string {
  const { between, pick, oneOf } = dice;
  const minutes = () => `${between(2, 20)}${pick(["min", " minutes", "'"])}`;
  const length = () =>
    oneOf(
      minutes,
      () => `${between(1, 5)}${pick(["km", "k", "mi"])}`,
      () => `${between(2, 9)}00m`,
    );
  const pace = () => pick(RIVALS.pace);
  return workout(dice, {
    length,
    target: () =>
      oneOf(
        () => `${pick([" ", " @", " at "])}${pace()}`,
        () => `${pick([" ", " @", " at "])}${pace()}`,
        () => ` @${between(4, 5)}:${between(10, 50)}/km`,
        () => ` @RPE${between(3, 8)}`,
        () => ` @${between(130, 140)}-${between(150, 170)}bpm`,
        () => ` ${between(2, 8)}% incline`,
        () => ` ${between(2, 6)}0m D+`,
        () => ` ${pick(RIVALS.ground)}`,
      ),
    gap: () =>
      `${oneOf(
        () => `${between(3, 9)}0s`,
        () => `${between(1, 3)}min`,
      )} ${pick(RIVALS.gap)}`,
    idiom: () =>
      oneOf(
        () => `${between(2, 4)}00-${between(5, 7)}00-${between(8, 9)}00m @${pace()} with ${between(1, 3)}min jog`,
        () => `${between(12, 20)}km ${pace()} ${pick(["incl.", "with", "last"])} ${length()} @${pace()}`,
        () => `${between(4, 8)} strides`,
        () => `${between(6, 12)}km progression`,
        () => `${between(6, 12)}km in ${between(40, 59)}:00`,
        () => `${minutes()} @${pace()} + ${between(5, 20)}s/km`,
      ),
  });
}

function ride(dice: Dice): string {
  const { between, pick, oneOf } = dice;
  const length = () =>
    oneOf(
      () => `${between(2, 30)}min`,
      () => `${between(2, 5)}0s`,
      () => `${between(2, 9)}km`,
    );
  const share = () => between(60, 115);
  return workout(dice, {
    length,
    target: () =>
      oneOf(
        () => ` @${share()}%`,
        () => ` @${between(150, 280)}W`,
        () => ` ${pick(RIVALS.power)}`,
        () => ` ${between(60, 110)}rpm`,
        () => ` Z${between(2, 4)}`,
        () => ` @RPE${between(3, 8)}`,
        () => ` ramp ${between(45, 55)}-${between(70, 90)}%`,
      ),
    gap: () => `${between(1, 5)}min ${pick(["spin", "easy", "@50%", "off"])}`,
    idiom: () =>
      oneOf(
        () => `${between(2, 4)}x${between(9, 15)}min over-unders ${between(88, 95)}/${between(103, 110)}%`,
        () => `${between(6, 12)}x 40/20 @${share()}%`,
        () => `${between(30, 60)}min Z2 with ${between(10, 30)}s @${share()}% every ${between(3, 6)}min`,
        () => `${between(10, 20)}min as (${between(2, 4)}min @${share()}%, 1min @${share()}%)`,
        () => `${between(50, 90)}min ${pick(RIVALS.power)} incl. ${between(2, 3)}x${between(4, 8)}min @${share()}%`,
      ),
  });
}

function swim(dice: Dice): string {
  const { between, pick, oneOf, maybe } = dice;
  const length = () => `${pick([50, 100, 200, 400])}${pick(["", "", "m"])}`;
  const words = () =>
    [RIVALS.stroke, RIVALS.swimWork, RIVALS.kit].map((group) => maybe(0.3, () => ` ${pick(group)}`)).join("") +
    maybe(0.3, () => pick([" easy", " fast", " @CSS", ` @CSS+${between(2, 8)}`, ` @1:${between(35, 55)}/100m`]));
  const rest = () =>
    oneOf(
      () => ` r${between(10, 40)}`,
      () => ` on ${between(2, 9)}:${between(10, 50)}`,
      () => `, ${between(10, 40)}s rest`,
    );
  const item = (depth: number): string =>
    oneOf(
      () => `${length()}${words()}`,
      () => `${between(2, 8)}x${length()}${words()}${maybe(0.8, rest)}`,
      () =>
        `${between(2, 4)}x(${depth < 3 ? listOf(dice, 2, () => item(depth + 1)) : length()})${maybe(0.4, words)}${maybe(0.4, rest)}`,
      () => `${2 * between(2, 4)}x${length()} odds${words()}, evens${words()}${rest()}`,
      () => `${between(2, 6)}x100${words()} as 50${words()}/50${words()}${rest()}`,
      () => `100-200-300${words()}${rest()}`,
      () => `${between(5, 20)}min${words()}`,
    );
  return [
    maybe(0.4, () => `WU: ${item(2)}\n`),
    listOf(dice, 2, () => item(1)),
    maybe(0.4, () => `\nCD: ${item(3)}`),
  ].join("");
}

function brick(dice: Dice): string {
  const { between, pick, oneOf, maybe } = dice;
  const bike = () =>
    oneOf(
      () => `${between(20, 90)}min bike${maybe(0.6, () => ` ${pick(RIVALS.power)}`)}`,
      () => `Bike: ${ride(dice)}`,
    );
  const onFoot = () =>
    oneOf(
      () => `${between(10, 30)}min run${maybe(0.6, () => ` ${pick(RIVALS.pace)}`)}`,
      () => `Run: ${run(dice)}`,
    );
  const change = (name: string) => maybe(0.5, () => `${name} ${between(1, 5)}min${link()}`);
  const link = () => pick([" + ", ", ", " then ", "\n", " > "]);
  const legs = () => `${bike()}${link()}${change("T2")}${onFoot()}`;
  return oneOf(
    legs,
    () => `Brick: ${legs()}`,
    () => `${between(4, 15)}00m swim${link()}${change("T1")}${legs()}`,
    () =>
      `${between(2, 4)}x(${between(5, 15)}min bike, ${change("T2")}${between(3, 8)}min run${maybe(0.3, () => `, T1 ${between(1, 3)}min`)})`,
  );
}

function strength(dice: Dice): string {
  const { between, pick, oneOf, maybe } = dice;
  const load = () => `${between(20, 90)}${pick(RIVALS.load)}`;
  const clause = () =>
    oneOf(
      () =>
        `${pick(RIVALS.lift)} ${between(2, 5)}x${between(3, 12)}${maybe(0.7, () => ` @${load()}`)}${maybe(0.3, () => ` RIR ${between(1, 3)}`)}`,
      () => `${pick(RIVALS.lift)} ${load()} ${between(5, 8)},${between(4, 6)},${between(2, 4)}`,
      () => `${pick(RIVALS.lift)}: ${between(2, 5)} sets of ${between(6, 9)}-${between(12, 15)} reps`,
      () => `plank ${between(2, 4)}x${between(20, 60)}s`,
    );
  return range(between(1, 4))
    .map(clause)
    .join(pick([", ", "; ", "\n"]));
}

/** A brick names its own sports. */
export const NOTATIONS = {
  run: { sport: "running", write: run },
  ride: { sport: "cycling", write: ride },
  brick: { sport: undefined, write: brick },
  swim: { sport: "swimming", write: swim },
  strength: { sport: "strength", write: strength },
} as const;
