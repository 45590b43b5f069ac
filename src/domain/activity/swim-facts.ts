import { poolAt } from "../athlete/swim-speed.ts";
import { highest, maxBy, round, roundTo, sum } from "../measures/numbers.ts";
import { YARD_M } from "../measures/units.ts";
import type { ActivityDetail, ActivityFacts, Lap, SwimMeasures } from "./activity.ts";
import { known } from "./merging/merge-facts.ts";

// A swim's stored fields, which readers fill and every page shows. Swimming's plug-in measures them from a recording.

/** Some sources round a distance to the metre. */
const ROUNDING_M = 0.6;

/** A rowing machine also counts in round figures, and is faster. */
const FASTEST_M_PER_S = 2;

export function isSameSwimDistance(aM: number, bM: number): boolean {
  return Math.abs(aM - bM) < ROUNDING_M;
}

/** TCX has no word for swimming. Whole lengths at a swimmer's speed, with rests between, are a pool swim. */
export function looksLikePoolSwim(laps: readonly Lap[]): boolean {
  const swum = laps.filter(({ distanceM }) => distanceM);
  const isSwum = (poolM: number): boolean =>
    swum.every(
      ({ distanceM = 0, durationS }) =>
        isSameSwimDistance(distanceM, roundTo(distanceM, poolM)) && distanceM / durationS < FASTEST_M_PER_S,
    );
  return swum.length >= 2 && swum.length < laps.length && [25, 25 * YARD_M].some(isSwum);
}

/** The time without rests, or undefined when they are not known apart. Nobody rests in open water or in a race. */
export function swimmingTimeS(facts: Partial<ActivityFacts>): number | undefined {
  const { swim, movingS, durationS = 0, elapsedS = durationS, terrain, race } = facts;
  if (race && !swim?.swimS) return durationS || undefined;
  if (terrain === "open-water") return durationS || undefined;
  // A service that found no rests gives the whole time as moving time.
  return (
    swim?.swimS ?? (movingS && movingS < 0.98 * (movingS < durationS ? durationS : elapsedS) ? movingS : undefined)
  );
}

/** The distance with miscounted lengths and GPS jumps put right. */
export function mendedDistanceM({ distanceM = 0, swim, poolLengthM = 0 }: Partial<ActivityFacts>): number {
  const { missedLengths = 0, extraLengths = 0, jumpedM = 0 } = swim ?? {};
  return distanceM + (missedLengths - extraLengths) * poolLengthM - jumpedM;
}

/** The measures of pieces that were one swim, each starting this long after the first. */
export function joinedSwim(pieces: readonly ActivityFacts[], offsetsS: readonly number[]): SwimMeasures | undefined {
  const all = pieces.flatMap(({ swim }) => swim ?? []);
  const longest = maxBy(all, ({ lengths = 0 }) => lengths);
  if (!longest) return undefined;
  const total = (field: "swimS" | "lengths" | "missedLengths" | "extraLengths" | "jumpedM"): number | undefined =>
    round(
      sum(all, (swim) => swim[field] ?? 0),
      1,
    ) || undefined;
  const bests = all.flatMap((swim) => swim.bests ?? []);
  return known({
    ...longest,
    swimS: pieces.every(({ swim }) => swim?.swimS) ? total("swimS") : undefined,
    lengths: total("lengths"),
    longestM: highest(all, ({ longestM = 0 }) => longestM) || undefined,
    missedLengths: total("missedLengths"),
    extraLengths: total("extraLengths"),
    jumpedM: total("jumpedM"),
    bests: [...new Set(bests.map(({ distanceM }) => distanceM))]
      .toSorted((a, b) => a - b)
      .flatMap(
        (lengthM) =>
          maxBy(
            bests.filter(({ distanceM }) => distanceM === lengthM),
            ({ durationS }) => -durationS,
          ) ?? [],
      ),
    sets: pieces.flatMap(({ swim }, at) =>
      (swim?.sets ?? []).map((set) => ({ ...set, startS: set.startS + (offsetsS[at] ?? 0) })),
    ),
  });
}

/** The fields of a source's facts that only a swim has. A length that no pool has is left out. */
export function swimFacts(
  { sport, terrain }: Pick<ActivityFacts, "sport" | "terrain">,
  poolLengthM: number | undefined,
  strokeCount?: number,
): Pick<ActivityFacts, "poolLengthM" | "strokeCount"> {
  if (sport !== "swimming") return {};
  const pool = terrain === "open-water" ? undefined : poolAt(poolLengthM && round(poolLengthM, 2));
  return known({ poolLengthM: pool?.lengthM, strokeCount: strokeCount ? round(strokeCount) : undefined });
}

/** The same recording in a pool that is this many times as long. */
export function rescaled(detail: ActivityDetail, multiple: number): ActivityDetail {
  const times = (value: number | null): number | null => value && round(value * multiple, 2);
  const { streams } = detail;
  return {
    ...detail,
    laps: detail.laps.map((lap) => ({ ...lap, ...known({ distanceM: times(lap.distanceM ?? null) ?? undefined }) })),
    ...(streams && {
      streams: {
        ...streams,
        ...known({ distanceM: streams.distanceM?.map(times), speedMPerS: streams.speedMPerS?.map(times) }),
      },
    }),
  };
}
