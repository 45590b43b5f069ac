import { mean, median } from "../../measures/numbers.ts";
import type { Climb } from "../../workout/workout.ts";
import type { Streams } from "../activity.ts";

/** Heights are taken as the median of each such stretch, which drops spikes. */
const STRETCH_S = 15;
/** And then averaged with this many stretches on either side. */
const REACH = 2;
/** A rise under this is a ripple, and under more with a noisy sensor. */
const LEAST_RISE_M = 5;
const RISE_OF_NOISE = 4;
/** Faster than anyone climbs, or rides down: the sensor was reset, or the recording paused for a lift. */
const FASTEST_M_PER_S = { up: 1.5, down: 4 };
const LONGEST_GAP_S = 120;
const LEAST_STRETCHES = 8;

/** The height in each stretch of time, with the jumps between them taken out. */
function levelsOf({ timeS, altitudeM = [] }: Streams): number[] {
  const stretches = new Map<number, number[]>();
  altitudeM.forEach((heightM, at) => {
    if (heightM === null) return;
    const index = Math.floor((timeS[at] ?? 0) / STRETCH_S);
    if (!stretches.get(index)?.push(heightM)) stretches.set(index, [heightM]);
  });
  let [last, levelM] = [{ index: -Infinity, heightM: 0 }, 0];
  return [...stretches].map(([index, heights]) => {
    const heightM = median(heights) ?? 0;
    const [changeM, apartS] = [heightM - last.heightM, (index - last.index) * STRETCH_S];
    const isReal =
      apartS <= LONGEST_GAP_S && Math.abs(changeM) <= FASTEST_M_PER_S[changeM > 0 ? "up" : "down"] * apartS;
    last = { index, heightM };
    levelM += isReal ? changeM : 0;
    return levelM;
  });
}

/** The climb and descent in a recording's heights, for a file that states none. Undefined with too few heights. */
export function summedClimb(streams: Streams): Required<Climb> | undefined {
  const levels = levelsOf(streams);
  if (levels.length < LEAST_STRETCHES || levels.every((levelM) => levelM === 0)) return undefined;
  const smooth = levels.map((levelM, at) => {
    const reach = Math.min(REACH, at, levels.length - 1 - at);
    return mean(levels.slice(at - reach, at + reach + 1)) ?? levelM;
  });
  const noiseM = mean(levels.map((levelM, at) => Math.abs(levelM - (smooth[at] ?? 0)))) ?? 0;
  const leastM = Math.max(LEAST_RISE_M, RISE_OF_NOISE * noiseM);
  let [heldM, sense, ascentM, descentM] = [smooth[0] ?? 0, 0, 0, 0];
  for (const heightM of smooth) {
    const changeM = heightM - heldM;
    if (changeM * sense <= 0 && Math.abs(changeM) < leastM) continue;
    if (changeM > 0) ascentM += changeM;
    else descentM -= changeM;
    [heldM, sense] = [heightM, Math.sign(changeM)];
  }
  return { ascentM: Math.round(ascentM), descentM: Math.round(descentM) };
}
