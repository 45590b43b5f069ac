import type { Leg } from "../../src/domain/athlete/goal.ts";
import { maxBy, sum } from "../../src/domain/measures/numbers.ts";
import { roughTotalS } from "../../src/domain/racing/legs.ts";
import type { RuleBook } from "../../src/domain/rules.ts";

export const FORMATS = ["sprint", "olympic", "half", "full"] as const;
export type RaceFormat = (typeof FORMATS)[number];

function swimBikeRun(swimM: number, bikeM: number, runM: number): Leg[] {
  return [
    { sport: "swimming", distanceM: swimM },
    { sport: "cycling", distanceM: bikeM },
    { sport: "running", distanceM: runM },
  ];
}

function runBikeRun(firstM: number, bikeM: number, secondM: number): Leg[] {
  return [
    { sport: "running", distanceM: firstM },
    { sport: "cycling", distanceM: bikeM },
    { sport: "running", distanceM: secondM },
  ];
}

export const TRIATHLONS: Record<RaceFormat, Leg[]> = {
  sprint: swimBikeRun(750, 20_000, 5000),
  olympic: swimBikeRun(1500, 40_000, 10_000),
  half: swimBikeRun(1900, 90_000, 21_100),
  full: swimBikeRun(3800, 180_000, 42_200),
};

export const DUATHLONS = {
  sprint: runBikeRun(5000, 20_000, 2500),
  standard: runBikeRun(10_000, 40_000, 5000),
  middle: runBikeRun(10_000, 60_000, 10_000),
  long: runBikeRun(10_000, 150_000, 30_000),
};

/** The triathlon that is nearest in time to these legs, whatever their sports. */
export function formatOf(legs: readonly Leg[], rules: RuleBook): RaceFormat {
  const timeS = roughTotalS(legs, rules);
  return maxBy(FORMATS, (format) => -Math.abs(Math.log(roughTotalS(TRIATHLONS[format], rules) / timeS))) ?? "sprint";
}

/** The nearest of the usual races, scaled to a whole distance. */
export function scaledTo(distanceM: number, usual: readonly Leg[][]): Leg[] {
  const scaleOf = (legs: readonly Leg[]): number => distanceM / sum(legs, (leg) => leg.distanceM);
  const nearest = maxBy(usual, (legs) => -Math.abs(Math.log(scaleOf(legs)))) ?? [];
  return nearest.map((leg) => ({ ...leg, distanceM: leg.distanceM * scaleOf(nearest) }));
}
