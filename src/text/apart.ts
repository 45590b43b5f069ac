// A sentence that calls one figure more than another must not print them alike.
import { round } from "../domain/measures/numbers.ts";
import { type Format, formatClock, formatPercent } from "./format.ts";
import type { Message, MessageKey, MessageValue } from "./message.ts";

const MORE_DECIMALS = [0, 1, 2];

/** The fewest decimals that show two numbers to differ. */
export function decimalsApart(a: number, b: number): number {
  return MORE_DECIMALS.find((decimals) => round(a, decimals) !== round(b, decimals)) ?? MORE_DECIMALS.length;
}

/** Each kind of quantity, as usual at 0 and then more finely. */
const PRINTERS = {
  distanceM: (value: number, more: number, format: Format): string => format.distance(value, 1 + more),
  heightM: (value: number, more: number, format: Format): string => format.height(value, more),
  durationS: (value: number, more: number, format: Format): string =>
    more ? formatClock(value) : format.duration(value),
  share: (value: number, more: number, format: Format): string =>
    more ? `${format.number(value * 100, more)}%` : formatPercent(value),
};

type Kind = keyof typeof PRINTERS;

const KINDS = Object.keys(PRINTERS) as Kind[];

/** Two quantities, only as finely as it takes to tell them apart. */
export function printedApart(kind: Kind, a: number, b: number, format: Format): [string, string] {
  const both = (more: number): [string, string] => [PRINTERS[kind](a, more, format), PRINTERS[kind](b, more, format)];
  return MORE_DECIMALS.map(both).find(([first, second]) => first !== second) ?? both(0);
}

/** A value named `line` or `floor` is always a bound that was crossed. These messages name theirs otherwise. */
const BOUNDS: Partial<Record<MessageKey, string>> = {
  "finding.growthBarred": "usual",
  "finding.repetitionTooLong": "most",
  "finding.trail.longCap": "most",
};

function amountOf(value: MessageValue, kind: Kind): number | undefined {
  return typeof value === "object" && kind in value ? (value as Record<Kind, number>)[kind] : undefined;
}

/** A message's bound and the first other value of its kind, which is what crossed it, ready printed. */
export function boundApart(said: Message, format: Format): Record<string, string> {
  const { values = {} } = said;
  const bound = ("key" in said && BOUNDS[said.key]) || ("line" in values ? "line" : "floor");
  for (const kind of values[bound] ? KINDS : []) {
    const limit = amountOf(values[bound], kind);
    if (limit === undefined) continue;
    for (const [name, value] of Object.entries(values)) {
      const amount = name === bound ? undefined : amountOf(value, kind);
      if (amount === undefined) continue;
      const [crossing, crossed] = printedApart(kind, amount, limit, format);
      return { [name]: crossing, [bound]: crossed };
    }
  }
  return {};
}
