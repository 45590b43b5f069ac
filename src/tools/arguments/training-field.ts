import { z } from "zod";
import { known } from "../../domain/activity/merging/merge-facts.ts";
import { parseDistanceM, parseDurationS } from "../../domain/measures/quantities.ts";
import { HOUR_S, MINUTE_S } from "../../domain/measures/units.ts";
import { durationS } from "./fields.ts";

const MOST_WEEK_S = 40 * HOUR_S;
const MOST_WORKOUT_S = 24 * HOUR_S;
const LEAST_S = 5 * MINUTE_S;
const MOST_UNBROKEN_M = 25_000;
const MOST_RIDE_M = 600_000;
const MOST_WEEK_M = { cycling: 1_000_000, swimming: 100_000 };
/** Under this, the "m" of "90m" is more likely minutes. */
const LEAST_M = 400;
const CLOCK_HINT = '("1:30" is minutes and seconds; write "1h30")';

export const weeklyTime = durationS.refine(
  (seconds) => seconds >= HOUR_S && seconds <= MOST_WEEK_S,
  `must be from 1h to 40h ${CLOCK_HINT}`,
);

/** "0h" and "0m" are answers, which the usual readers refuse. */
function isNone(text: string): boolean {
  return /^0 ?[a-z]*$/i.test(text.trim());
}

function timeUpTo(mostS: number, text: string): number | undefined {
  const seconds = isNone(text) ? 0 : parseDurationS(text);
  return seconds === 0 || (seconds !== undefined && seconds >= LEAST_S && seconds <= mostS) ? seconds : undefined;
}

function distanceUpTo(mostM: number, text = ""): number | undefined {
  const distanceM = parseDistanceM(text) ?? 0;
  return distanceM >= LEAST_M && distanceM <= mostM ? distanceM : undefined;
}

/** What they do now in a sport that is planned by time. An entry with only its sport forgets that sport. */
export const trainingNow = z
  .strictObject({
    sport: z.enum(["cycling", "swimming"]),
    weekly_time: z.string().optional(),
    longest: z.string().optional(),
  })
  .transform(({ sport, weekly_time: weekly, longest }, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: "custom", path: [field], message });
    const isSwim = sport === "swimming";
    const weeklyM = distanceUpTo(MOST_WEEK_M[sport], weekly);
    const weeklyS = weekly === undefined || weeklyM ? undefined : timeUpTo(MOST_WEEK_S, weekly);
    if (weekly !== undefined && (weeklyM ?? weeklyS) === undefined)
      refuse("weekly_time", `must be 0h, from 5min to 40h ${CLOCK_HINT}, or a week's distance`);
    const longestM = isSwim ? undefined : distanceUpTo(MOST_RIDE_M, longest);
    if (longest === undefined || longestM) return { sport, ...known({ weeklyS, weeklyM, longestM }) };
    const unbrokenM = !isSwim ? undefined : /^0 ?(m|yd)$/i.test(longest) ? 0 : parseDistanceM(longest);
    const longestS = unbrokenM === undefined ? timeUpTo(MOST_WORKOUT_S, longest) : undefined;
    if (unbrokenM === undefined ? longestS === undefined : unbrokenM > MOST_UNBROKEN_M)
      refuse(
        "longest",
        `must be a time from 5min to 24h${isSwim ? ", or the distance swum without a stop, up to 25km" : ", or a distance up to 600km"} ${CLOCK_HINT}`,
      );
    return { sport, ...known({ weeklyS, weeklyM, longestS, unbrokenM }) };
  });
