const WINDOW_MS = 60_000;

/** Counts by key in fixed windows. `take` returns the seconds to wait, or 0 when the request may go on. */
export function rateLimit(mostPerMinute: number): { take(key: string): number } {
  let [counts, endsMs] = [new Map<string, number>(), 0];
  return {
    take(key) {
      const nowMs = performance.now();
      if (nowMs >= endsMs) [counts, endsMs] = [new Map(), nowMs + WINDOW_MS];
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      return count > mostPerMinute ? Math.ceil((endsMs - nowMs) / 1000) : 0;
    },
  };
}
