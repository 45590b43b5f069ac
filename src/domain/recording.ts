import type { SourceRecord } from "./activity.ts";
import { bestEfforts } from "./best-efforts.ts";
import { formatDuration } from "./format.ts";

/** Samples may run a little past the totals, while the athlete saves the activity. */
const OVERRUN = { leastS: 60, leastShare: 0.03 };

/** An outdoor run with the best efforts in its streams, believable or not. */
export function withBestEfforts<Item extends SourceRecord>(record: Item): Item {
  const { facts, detail } = record;
  if (!detail || facts.sport !== "running" || facts.terrain === "indoor") return record;
  const bests = bestEfforts(detail);
  return bests.length > 0 ? { ...record, facts: { ...facts, bests } } : record;
}

/**
 * A recording can go on covering ground after its stated end, and its distance over its stated time is then a pace that
 * nobody ran. Its elapsed time becomes that of the samples, so it is no unbroken effort to fitness or to records.
 */
export function withSampledElapsed<Item extends SourceRecord>(record: Item): { record: Item; notice?: string } {
  const { facts, detail } = record;
  const { timeS = [], distanceM = [] } = detail?.streams ?? {};
  const statedS = Math.max(facts.durationS, facts.elapsedS ?? 0);
  const sampledS = timeS.at(-1) ?? 0;
  if (sampledS - statedS < Math.max(OVERRUN.leastS, statedS * OVERRUN.leastShare)) return { record };
  const byStatedEndM = distanceM.findLast((atM, index) => atM !== null && (timeS[index] ?? 0) <= statedS) ?? 0;
  const pausedS = (detail?.pauses ?? []).reduce((total, { durationS }) => total + durationS, 0);
  const isExplained = facts.durationS + pausedS >= sampledS - OVERRUN.leastS;
  if (!distanceM.length || (facts.distanceM ?? 0) <= byStatedEndM * (1 + OVERRUN.leastShare)) return { record };
  return {
    record: { ...record, facts: { ...facts, elapsedS: sampledS } },
    ...(!isExplained && {
      notice: `Its totals say ${formatDuration(statedS)}, but its samples run for ${formatDuration(sampledS)}. Its overall pace counts for nothing in fitness and records. log_activity can correct the duration.`,
    }),
  };
}
