import type { FitMessages } from "./messages.ts";

const TICKS_PER_S = 1024;
const TWELVE_BITS = 0x1000;

/**
 * Heart rate by the second from a strap that stored it, as in a swim. A message with a timestamp ties the strap's
 * clock to UTC; those after it give only the low 12 bits of that clock for each beat.
 */
export function strapHeartRates(messages: FitMessages["hr"]): Map<number, number> {
  const bySecond = new Map<number, number>();
  let clockOffsetS: number | undefined;
  let ticks = 0;
  for (const message of messages) {
    const fullTicks = (message.event_timestamp ?? []).map((timeS) => Math.round((timeS ?? 0) * TICKS_PER_S));
    if (message.timestamp !== undefined && fullTicks[0] !== undefined) {
      clockOffsetS = message.timestamp + (message.fractional_timestamp ?? 0) - fullTicks[0] / TICKS_PER_S;
    }
    if (clockOffsetS === undefined) continue;
    for (const [beat, bpm] of (message.filtered_bpm ?? []).entries()) {
      const lowBits = twelveBitsAt(message.event_timestamp12 ?? [], beat);
      ticks = fullTicks[beat] ?? ticks + ((lowBits - (ticks % TWELVE_BITS) + TWELVE_BITS) % TWELVE_BITS);
      if (bpm) bySecond.set(Math.round(clockOffsetS + ticks / TICKS_PER_S), bpm);
    }
  }
  return bySecond;
}

/** The nth of the 12-bit numbers packed into these bytes. The parser gives null for the byte 0xff. */
export function twelveBitsAt(bytes: readonly (number | null)[], nth: number): number {
  const at = Math.floor(nth * 1.5);
  const pair = (bytes[at] ?? 0xff) | ((bytes[at + 1] ?? 0xff) << 8);
  return (pair >> (nth % 2 === 0 ? 0 : 4)) % TWELVE_BITS;
}
