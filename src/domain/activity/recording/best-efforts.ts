import { round, sum } from "../../measures/numbers.ts";
import { runsWhere } from "../../measures/spans.ts";
import { HALF_MARATHON_M, MARATHON_M, MILE_M } from "../../measures/units.ts";
import type { ActivityDetail, ActivityFacts, Lap, Performance } from "../activity.ts";
import type { DistanceStep } from "./distance-steps.ts";

const STANDARD_LENGTHS_M = [MILE_M, 3000, 5000, 10_000, HALF_MARATHON_M];
const RECORD_ONLY_LENGTHS_M = [15_000, MARATHON_M];
/** Lap times are rounded, so a smaller gap is no stop. */
const LAP_SLACK_S = 2;
/** Laps that add up to more than this beyond the run's distance overlap, or are of another recording. */
const LAP_EXCESS_SHARE = 0.02;

/** The time and the distance reached at each point of an unbroken stretch, from its start. */
interface Stretch {
  timesS: Float64Array;
  distancesM: Float64Array;
}

function stretchOf(steps: readonly Pick<DistanceStep, "startS" | "endS" | "distanceM">[]): Stretch {
  const [timesS, distancesM] = [new Float64Array(steps.length + 1), new Float64Array(steps.length + 1)];
  timesS[0] = steps[0]?.startS ?? 0;
  steps.forEach(({ endS, distanceM }, at) => {
    timesS[at + 1] = endS;
    distancesM[at + 1] = (distancesM[at] ?? 0) + distanceM;
  });
  return { timesS, distancesM };
}

/** Infinite when the stretch is too short. */
function fastestS({ timesS, distancesM }: Stretch, lengthM: number): number {
  let bestS = Number.POSITIVE_INFINITY;
  let first = 0;
  for (let end = 1; end < timesS.length; end++) {
    // The extra millimetre absorbs floating-point error in the summed steps.
    const startM = (distancesM[end] ?? 0) - lengthM + 0.001;
    if (startM < 0) continue;
    while ((distancesM[first + 1] ?? Number.POSITIVE_INFINITY) <= startM) first += 1;
    const beforeM = distancesM[first] ?? 0;
    const beforeS = timesS[first] ?? 0;
    const share = (startM - beforeM) / ((distancesM[first + 1] ?? 0) - beforeM);
    bestS = Math.min(bestS, (timesS[end] ?? 0) - beforeS - share * ((timesS[first + 1] ?? 0) - beforeS));
  }
  return bestS;
}

function fastestOf(stretches: readonly Stretch[], lengthsM: readonly number[]): Performance[] {
  return lengthsM
    .map((distanceM) => ({
      distanceM,
      durationS: round(
        stretches.reduce((bestS, one) => Math.min(bestS, fastestS(one, distanceM)), Number.POSITIVE_INFINITY),
        1,
      ),
    }))
    .filter(({ durationS }) => Number.isFinite(durationS));
}

/** The fastest unbroken stretch of each standard length, by the elapsed clock. */
export function bestEfforts(steps: readonly DistanceStep[], lengthsM = STANDARD_LENGTHS_M): Performance[] {
  // The metre allows for rounding.
  if (sum(steps, ({ distanceM }) => distanceM) + 1 < Math.min(...lengthsM)) return [];
  return fastestOf(runsWhere(steps, ({ broken }) => !broken).map(stretchOf), lengthsM);
}

/** Each series of laps with no stop in or between them, forwards and backwards: a stretch may start or end at a lap. */
function lapStretches({ laps, pauses = [] }: ActivityDetail): Stretch[] {
  const series: Lap[][] = [[]];
  for (const lap of laps) {
    const { startS, durationS, elapsedS = durationS, distanceM } = lap;
    const last = series.at(-1)?.at(-1);
    const isPaused = pauses.some((pause) => pause.startS >= startS && pause.startS < startS + durationS);
    const isWhole = distanceM && durationS > 0 && !isPaused && elapsedS - durationS <= LAP_SLACK_S;
    if (!isWhole || (last && startS - last.startS - last.durationS > LAP_SLACK_S)) series.push([]);
    if (isWhole) series.at(-1)?.push(lap);
  }
  return series
    .flatMap((some) => [some, some.toReversed()])
    .map((some) => {
      let endS = 0;
      return stretchOf(
        some.map(({ durationS, distanceM = 0 }) => {
          const startS = endS;
          endS += durationS;
          return { startS, endS, distanceM };
        }),
      );
    });
}

/** The stretches that count only as records. Without samples they come from laps, each taken as evenly paced. */
export function otherBestEfforts(
  steps: readonly DistanceStep[],
  detail: ActivityDetail,
  { distanceM = 0 }: ActivityFacts,
): Performance[] {
  if (steps.length > 0) return bestEfforts(steps, RECORD_ONLY_LENGTHS_M);
  const lapsM = sum(detail.laps, (lap) => lap.distanceM ?? 0);
  if (detail.laps.length < 2 || lapsM > distanceM * (1 + LAP_EXCESS_SHARE)) return [];
  return fastestOf(lapStretches(detail), [...STANDARD_LENGTHS_M, ...RECORD_ONLY_LENGTHS_M]);
}
