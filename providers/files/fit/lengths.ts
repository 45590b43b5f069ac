import type { Length } from "../../../src/domain/activity/activity.ts";
import { round } from "../../../src/domain/measures/numbers.ts";
import type { Span } from "../../../src/domain/ports/analysis.ts";
import { measured, withoutUnknowns } from "../reading.ts";
import { type FitMessages, isIn } from "./messages.ts";

const STROKES: Partial<Record<string, Length["stroke"]>> = {
  freestyle: "free",
  backstroke: "back",
  breaststroke: "breast",
  butterfly: "fly",
  drill: "drill",
  im: "medley",
};
/** Starts are whole seconds, and a length's clock can begin just before the session's. */
const ROUNDING_S = 2;

/** A session's lengths in order, counted from its start. Idle ones are rests. */
export function lengthsIn(span: Span, messages: FitMessages["length"]): Length[] {
  const lengths: Length[] = [];
  let endS = 0;
  const timed = messages.flatMap((length) => {
    const durationS = measured(length.total_timer_time) ?? measured(length.total_elapsed_time);
    const startS = length.start_time ?? (length.timestamp ?? Number.NaN) - (durationS ?? 0);
    return durationS && isIn({ ...span, startS: span.startS - ROUNDING_S }, startS)
      ? { length, startS, durationS }
      : [];
  });
  for (const { length, startS, durationS } of timed.toSorted((a, b) => a.startS - b.startS)) {
    // Drill lengths can all carry the start of their lap.
    const statedS = Math.max(0, startS - span.startS);
    const fromS = statedS < endS - ROUNDING_S ? endS : statedS;
    endS = fromS + durationS;
    const isRest = length.length_type === "idle";
    const swum = isRest
      ? { isRest }
      : { stroke: STROKES[length.swim_stroke ?? ""], strokes: measured(length.total_strokes) };
    lengths.push(withoutUnknowns({ startS: round(fromS, 1), durationS: round(durationS, 2), ...swum }));
  }
  return lengths;
}
