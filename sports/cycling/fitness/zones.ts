import { heartRateAnchors } from "../../../src/domain/athlete/heart-rate.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { RuleBook } from "../../../src/domain/rules.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { Band } from "../../../src/domain/workout/workout.ts";
import { wordsIn } from "../../../src/text/words.ts";
import { RIDE_FITNESS_RULES } from "./rules.ts";

/** Coggan's zones, Z1 to Z7. */
export const RIDE_ZONES = [
  "recovery",
  "endurance",
  "tempo",
  "threshold",
  "vo2max",
  "anaerobic",
  "neuromuscular",
] as const;
export type RideZone = (typeof RIDE_ZONES)[number];

/** Perceived effort, 1 to 10. */
export const ZONE_EFFORTS: Record<RideZone, Band> = {
  recovery: { low: 1, high: 1 },
  endurance: { low: 2, high: 3 },
  tempo: { low: 4, high: 5 },
  threshold: { low: 6, high: 7 },
  vo2max: { low: 8, high: 8 },
  anaerobic: { low: 9, high: 9 },
  neuromuscular: { low: 10, high: 10 },
};

/** A zone's shares of FTP, from `low` up to but not including `high`. The last has no top. */
export function zoneShares(zone: RideZone, rules: RuleBook): Band {
  const rule = rules.numbers(RIDE_FITNESS_RULES)["power-zones"];
  const from = (one: RideZone | undefined): number =>
    one === undefined ? Infinity : one === "recovery" ? 0 : rule[`${one}_percent`] / 100;
  return { low: from(zone), high: from(RIDE_ZONES[RIDE_ZONES.indexOf(zone) + 1]) };
}

export function zoneOfShare(share: number, rules: RuleBook): RideZone {
  return RIDE_ZONES.findLast((zone) => share >= zoneShares(zone, rules).low) ?? "recovery";
}

export function zoneName(zone: RideZone, { language }: Pick<Situation, "language">): string {
  return wordsIn(language)(`cycling.zones.${zone}`);
}

/** How the zone should feel. */
export function zoneFeel(zone: RideZone, { language }: Pick<Situation, "language">): string {
  return wordsIn(language)(`cycling.efforts.${zone}`);
}

export interface RideThresholdHr {
  bpm: number;
  /** All but `stated` are estimates: from the threshold on foot, the maximum behind it, or what long rides held. */
  basis: "stated" | "running" | "maximum" | "rides";
}

export function rideThresholdHr(situation: Situation): RideThresholdHr | undefined {
  const stated = situation.athlete.sportThresholdHr?.cycling;
  if (stated) return { bpm: stated, basis: "stated" };
  const { thresholdHr, maxHr } = heartRateAnchors(situation);
  const { below_running_bpm } = situation.rules.numbers(RIDE_FITNESS_RULES)["ride-heart-rate-zones"];
  const basis = thresholdHr?.basis === "stated" ? "running" : "maximum";
  if (!thresholdHr) return undefined;
  const [bpm, heldBpm] = [thresholdHr.bpm - below_running_bpm, heldOnLongRides(situation)];
  // A threshold at their maximum points to the sensor.
  return heldBpm > bpm && heldBpm < (maxHr?.bpm ?? Infinity) ? { bpm: heldBpm, basis: "rides" } : { bpm, basis };
}

const leastThresholds = new WeakMap<Situation, number>();

/** The least threshold that their long rides allow. It takes two days, since one may be heat or a bad sensor. */
function heldOnLongRides(situation: Situation): number {
  const known = leastThresholds.get(situation);
  if (known !== undefined) return known;
  const { long_ride_min, long_ride_percent } = situation.rules.numbers(RIDE_FITNESS_RULES)["ride-heart-rate-zones"];
  const [top, ...others] = situation.activities
    .filter(({ sport, durationS, avgHr }) => sport === "cycling" && avgHr && durationS >= long_ride_min * MINUTE_S)
    .toSorted((a, b) => (b.avgHr ?? 0) - (a.avgHr ?? 0));
  const bpm = Math.round((100 * (others.find(({ date }) => date !== top?.date)?.avgHr ?? 0)) / long_ride_percent);
  leastThresholds.set(situation, bpm);
  return bpm;
}

/** A zone's first and last beat. Recovery has no first, VO2max has no last, and harder efforts are too short for any. */
export function zoneHeartRate(zone: RideZone, thresholdBpm: number, rules: RuleBook): Partial<Band> | undefined {
  const rule = rules.numbers(RIDE_FITNESS_RULES)["ride-heart-rate-zones"];
  const firsts = [rule.endurance_percent, rule.tempo_percent, rule.threshold_percent, rule.vo2max_percent].map(
    (percent) => Math.round((thresholdBpm * percent) / 100),
  );
  const at = RIDE_ZONES.indexOf(zone);
  const next = firsts[at];
  return at > firsts.length ? undefined : { low: firsts[at - 1], high: next && next - 1 };
}
