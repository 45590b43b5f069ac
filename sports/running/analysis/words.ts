import type { Span } from "../../../src/domain/analysis.ts";
import { type Format, formatClock } from "../../../src/domain/format.ts";
import { round } from "../../../src/domain/numbers.ts";
import { KM_M, unitLengthM } from "../../../src/domain/units.ts";

/** `12s/km`, `19s/mi`, whichever way the difference goes. */
export function paceGap(sPerKm: number, { units }: Format): string {
  return `${Math.round((Math.abs(sPerKm) * unitLengthM(units)) / KM_M)}s/${units === "imperial" ? "mi" : "km"}`;
}

/** `12s/km slower`. */
export function slowerBy(sPerKm: number, format: Format): string {
  return `${paceGap(sPerKm, format)} ${sPerKm > 0 ? "slower" : "faster"}`;
}

export function finePercent(share: number): string {
  return `${round(share * 100, 1)}%`;
}

/** `1, 2 and 5`. */
export function listed(items: readonly (string | number)[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
}

/** `repetition 3`, `repetitions 5 and 6`, or `all 6 repetitions`, from indexes. */
export function whichRepetitions(indexes: readonly number[], of: number): string {
  if (of === 1) return "the work";
  if (indexes.length === of) return of === 2 ? "both repetitions" : `all ${of} repetitions`;
  if (indexes.length > 6) return `${indexes.length} of the ${of} repetitions`;
  return `repetition${indexes.length > 1 ? "s" : ""} ${listed(indexes.map((index) => index + 1))}`;
}

export function indexesWhere<T>(items: readonly T[], passes: (item: T) => unknown): number[] {
  return items.flatMap((item, index) => (passes(item) ? [index] : []));
}

export function fromTo({ startS, endS }: Span): string {
  return startS === 0 ? `for the first ${formatClock(endS)}` : `from ${formatClock(startS)} to ${formatClock(endS)}`;
}
