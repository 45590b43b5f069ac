import type { Activity } from "./activity.ts";
import type { Remark } from "./analysis.ts";
import { formatClock } from "./format.ts";
import type { Race } from "./goal.ts";
import { RACE_RESULT_RULES } from "./race-result-rules.ts";
import type { Forecast } from "./racing.ts";
import type { Situation } from "./situation.ts";
import { KM_M } from "./units.ts";
import { isUntimed } from "./untimed.ts";
import type { Workout } from "./workout.ts";

const RULE = "race-result";

function coversRace({ distanceM }: Activity, race: Race, { rules }: Situation): boolean {
  const { short_share, long_share } = rules.numbers(RACE_RESULT_RULES)[RULE];
  const excess = (distanceM ?? race.distanceM) / race.distanceM - 1;
  return excess >= -short_share && excess <= long_share;
}

/** A warm-up or a cool-down can be as long as a short race. The race is the one so flagged, or else the quickest. */
function isOutdone(activity: Activity, race: Race, situation: Situation): boolean {
  const isBetter = (other: Activity): boolean =>
    Boolean(other.race) === Boolean(activity.race)
      ? !isUntimed(other) && other.durationS < activity.durationS
      : other.race === true;
  return situation.activities.some(
    (other) =>
      other.date === activity.date &&
      other.sport === activity.sport &&
      other.distanceM !== undefined &&
      coversRace(other, race, situation) &&
      isBetter(other),
  );
}

/** The goal that an activity was a run at: the one it is matched to, or one of its day and distance. */
export function raceRun(activity: Activity, workout: Workout | undefined, situation: Situation): Race | undefined {
  const races = [...situation.goals, ...(situation.plan?.races ?? [])].filter((goal) => goal.date !== undefined);
  const isMeasured = activity.distanceM !== undefined || activity.race === true;
  const run =
    races.find(({ id }) => id === workout?.raceId) ??
    races.find((race) => race.date === activity.date && isMeasured && coversRace(activity, race, situation));
  return run && !isUntimed(activity) && !isOutdone(activity, run, situation) ? run : undefined;
}

function against(timeS: number, otherS: number): string {
  const gapS = Math.round(timeS) - Math.round(otherS);
  return gapS === 0 ? "exactly" : `${formatClock(Math.abs(gapS))} ${gapS < 0 ? "faster" : "slower"} than`;
}

function onTarget(timeS: number, { targetTimeS, distanceM }: Race, { format }: Situation): string | undefined {
  if (targetTimeS === undefined) return undefined;
  const pace = (ofS: number): string => format.pace((ofS / distanceM) * KM_M);
  const gap = `${against(timeS, targetTimeS)} the target of ${formatClock(targetTimeS)}`;
  const paces = pace(timeS) === pace(targetTimeS) ? "" : ` (${pace(timeS)} against ${pace(targetTimeS)})`;
  return Math.round(timeS) <= targetTimeS ? `Target met: ${gap}${paces}.` : `That is ${gap}${paces}.`;
}

function onForecast(timeS: number, { estimate }: Forecast): string | undefined {
  if (!estimate) return undefined;
  const { lowS, highS } = estimate;
  const place = timeS < lowS ? "better than" : timeS > highS ? "outside" : "inside";
  const caution = timeS > highS ? " Ask about the day before judging the training." : "";
  return `It is ${against(timeS, estimate.timeS)} the forecast of ${formatClock(estimate.timeS)}, and ${place} its range (${formatClock(lowS)} to ${formatClock(highS)}).${caution}`;
}

/** A goal race's time against its target, and against the forecast from the training before it. */
export function raceResult(activity: Activity, race: Race, forecast: Forecast, situation: Situation): Remark {
  const { format, rules } = situation;
  const { durationS, elapsedS = durationS, distanceM = race.distanceM } = activity;
  if (!coversRace(activity, race, situation)) {
    const covered = `${format.distance(distanceM)} is on record for a race of ${format.distance(race.distanceM)}`;
    return { rule: RULE, text: `${race.name}: ${covered}, so the time is not compared. Ask how the day went.` };
  }
  const hasStopped = elapsedS - durationS >= rules.numbers(RACE_RESULT_RULES)[RULE].stopped_s;
  const sentences = [
    `Finished ${race.name} in ${formatClock(durationS)}.`,
    onTarget(durationS, race, situation),
    onForecast(durationS, forecast),
    hasStopped && `With the watch's pauses it took ${formatClock(elapsedS)}: ask for the official time.`,
  ];
  return { rule: RULE, text: sentences.filter(Boolean).join(" ") };
}
