import type { ActivityFacts } from "../../../src/domain/activity/activity.ts";
import { median } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import { rideFacts } from "../../recording.ts";
import { sportOfWord, terrainOfWord } from "../csv/sport-words.ts";
import type { Point } from "./points.ts";

/** The numbers in Strava's older GPX files. */
const STRAVA_TYPES: Partial<Record<number, string>> = {
  1: "ride",
  2: "alpine ski",
  3: "backcountry ski",
  4: "hike",
  5: "ice skate",
  6: "inline skate",
  7: "nordic ski",
  8: "roller ski",
  9: "run",
  10: "walk",
  11: "workout",
  12: "snowboard",
  13: "snowshoe",
  16: "swim",
  17: "virtual ride",
  18: "e-bike ride",
  53: "virtual run",
};

/** What a file's own sport field says. Undefined when it says nothing. Other apps give numbers other meanings. */
export function statedSport(
  type: string | undefined,
  creator: string,
): Pick<ActivityFacts, "sport" | "terrain" | "name" | "assisted"> | undefined {
  const numbered = /strava/i.test(creator) ? STRAVA_TYPES[Number(type)] : undefined;
  const words = numbered ?? (type ?? "").replaceAll("_", " ");
  if (/^(\d*|unknown|undefined|uncategorized|generic|track)$/i.test(words)) return undefined;
  const sport = sportOfWord(words) ?? "other";
  if (sport === "other") return { sport, name: /^other$/i.test(words) ? undefined : words.toLowerCase() };
  return { sport, terrain: terrainOfWord(words), ...rideFacts(sport, { type: words }) };
}

/** Speeds in m/s over single minutes. The less a file shows, the further they must be from a walk and a ride. */
const RUNNING_SPEEDS = {
  name: { low: 1.2, high: 6.5, top: 8 },
  cadence: { low: 1.7, high: 6.5, top: 7.5 },
  speed: { low: 2.2, high: 4.2, top: 5.5 },
};
/** A cyclist's legs turn as fast, but each turn carries further. */
const RUNNING_STEPS = { leastSpm: 140, longestM: 1.7 };
const STANDING_M_PER_S = 0.5;
const LEAST_MINUTES = 5;
/** The fastest twentieth may be a bad fix. */
const TOP_SHARE = 0.95;

/** Slowest first. */
function movingSpeeds(points: readonly Point[]): number[] {
  const speeds: number[] = [];
  let from: { timeS: number; distanceM: number } | undefined;
  for (const { timeS, distanceM } of points) {
    if (distanceM === undefined || (from && timeS - from.timeS < MINUTE_S)) continue;
    if (from) speeds.push((distanceM - from.distanceM) / (timeS - from.timeS));
    from = { timeS, distanceM };
  }
  return speeds.filter((speed) => speed > STANDING_M_PER_S).sort((a, b) => a - b);
}

/** What clearly shows an unlabelled recording to be a run, or undefined when nothing does. */
export function signOfRunning(
  points: readonly Point[],
  { name = "", avgCadenceSpm }: Pick<ActivityFacts, "name" | "avgCadenceSpm">,
): keyof typeof RUNNING_SPEEDS | undefined {
  const named = sportOfWord(name);
  if (named && named !== "running") return undefined;
  const speeds = movingSpeeds(points);
  const [usual, fast] = [median(speeds), speeds[Math.floor((speeds.length - 1) * TOP_SHARE)]];
  if (usual === undefined || fast === undefined) return named && "name";
  const fits = (sign: keyof typeof RUNNING_SPEEDS): typeof sign | undefined => {
    const { low, high, top } = RUNNING_SPEEDS[sign];
    return usual >= low && usual <= high && fast <= top ? sign : undefined;
  };
  if (named) return fits("name");
  if (!avgCadenceSpm) return speeds.length >= LEAST_MINUTES ? fits("speed") : undefined;
  const stepM = (usual * MINUTE_S) / avgCadenceSpm;
  return avgCadenceSpm >= RUNNING_STEPS.leastSpm && stepM <= RUNNING_STEPS.longestM ? fits("cadence") : undefined;
}
