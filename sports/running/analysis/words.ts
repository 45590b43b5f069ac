import { round } from "../../../src/domain/measures/numbers.ts";
import { type Message, message } from "../../../src/text/message.ts";
import { series } from "../../../src/text/phrases.ts";

/** `12s/km slower`. */
export function slowerBy(gapSPerKm: number): Message {
  if (Math.round(Math.abs(gapSPerKm)) === 0) return message("analysis.no-slower");
  return message("analysis.slower-by", { gap: { gapSPerKm }, slower: gapSPerKm > 0 });
}

export function finePercent(share: number): Message {
  return message("analysis.percent", { percent: round(share * 100, 1) });
}

/** `repetition 3`, `repetitions 5 and 6`, or `all 6 repetitions`, from indexes. */
export function whichRepetitions(indexes: readonly number[], of: number, opensSentence = false): Message {
  const count = indexes.length;
  const every = of === 1 ? "work" : of === 2 ? "both" : "all";
  const which = count === of ? every : count > 6 ? "many" : count === 1 ? "one" : "some";
  const list = series(
    "and",
    indexes.map((index) => index + 1),
  );
  return message(opensSentence ? "analysis.which.opening" : "analysis.which", { which, of, count, list });
}

export function indexesWhere<T>(items: readonly T[], passes: (item: T) => unknown): number[] {
  return items.flatMap((item, index) => (passes(item) ? [index] : []));
}
