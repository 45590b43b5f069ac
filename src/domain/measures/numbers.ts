export function sum<T>(items: readonly T[], value: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}

export function mean(values: readonly number[]): number | undefined {
  return values.length === 0 ? undefined : sum(values, (value) => value) / values.length;
}

/** Reorders the values so that none before this index is higher than the one at it, and none after it lower. */
function partitionAt(values: number[], index: number): number {
  // Hoare's selection. Values in an order that defeats it are sorted, so that the time stays in step with their count.
  for (let low = 0, high = values.length - 1, rounds = 0; low < high; rounds++) {
    if (rounds === 40) return values.sort((a, b) => a - b)[index] ?? 0;
    const pivot = values[index] ?? 0;
    let left = low;
    let right = high;
    while (left <= right) {
      while ((values[left] ?? pivot) < pivot) left++;
      while ((values[right] ?? pivot) > pivot) right--;
      if (left > right) break;
      const held = values[left] ?? 0;
      values[left++] = values[right] ?? 0;
      values[right--] = held;
    }
    if (right < index) low = left;
    if (index < left) high = right;
  }
  return values[index] ?? 0;
}

export function median(values: readonly number[]): number | undefined {
  if (values.length === 0) return undefined;
  if (values.includes(Number.NaN)) return median(values.map((value) => (Number.isNaN(value) ? Infinity : value)));
  // Without a sort, which matters on a sample for every second.
  const [copy, middle] = [values.slice(), (values.length - 1) / 2];
  const lower = partitionAt(copy, Math.floor(middle));
  return Number.isInteger(middle) ? lower : (lower + partitionAt(copy, Math.ceil(middle))) / 2;
}

/** The first item with the highest value. */
export function maxBy<T>(items: readonly T[], value: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestValue = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const itemValue = value(item);
    if (best === undefined || itemValue > bestValue) [best, bestValue] = [item, itemValue];
  }
  return best;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The highest value, or 0 when there is none. */
export function highest<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((top, item) => Math.max(top, value(item)), 0);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function round(value: number, decimals = 0): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals;
}

/** Rounds down to a multiple of `step`, allowing for floating-point error. */
export function floorTo(value: number, step: number): number {
  return Math.floor(value / step + 1e-6) * step;
}

export function roundTo(value: number, step: number): number {
  return Math.round(value / step) * step;
}

export function range(count: number): number[] {
  return Array.from({ length: Math.max(0, count) }, (_, index) => index);
}

export type Curve = readonly (readonly [x: number, y: number])[];

/** Linear between the points, which rise in x, and flat beyond the ends. */
export function interpolate(curve: Curve, x: number): number {
  const after = curve.findIndex(([pointX]) => pointX >= x);
  const [x1, y1] = curve.at(after) ?? [x, Number.NaN];
  const before = after > 0 ? curve[after - 1] : undefined;
  return before ? before[1] + ((y1 - before[1]) * (x - before[0])) / (x1 - before[0]) : y1;
}

/** The value that this share of the values lies under, interpolated. */
export function quantile(values: readonly number[], share: number): number | undefined {
  const sorted = new Float64Array(values).sort();
  const at = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(at)], sorted[Math.ceil(at)]];
  return below === undefined || above === undefined ? undefined : below + (above - below) * (at % 1);
}

export interface Weighted {
  value: number;
  weight: number;
}

/** Interpolated, so that it moves smoothly as the weights do. */
export function weightedMedian(items: readonly Weighted[]): number | undefined {
  let reached = 0;
  const curve = items
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => a.value - b.value)
    .map(({ value, weight }) => {
      reached += weight;
      return [reached - weight / 2, value] as const;
    });
  return curve.length > 0 ? interpolate(curve, reached / 2) : undefined;
}

/** How many items at the start of a sorted list are early, by bisection. */
export function countWhile<T>(sorted: readonly T[], isEarly: (item: T) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const item = sorted[middle];
    if (item !== undefined && isEarly(item)) low = middle + 1;
    else high = middle;
  }
  return low;
}
