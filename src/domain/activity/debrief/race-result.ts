import { joined, type Message, message } from "../../../text/message.ts";
import { asMessage } from "../../../text/phrases.ts";
import { legsOf, type Race } from "../../athlete/goal.ts";
import { sum } from "../../measures/numbers.ts";
import { KM_M } from "../../measures/units.ts";
import type { Remark } from "../../ports/analysis.ts";
import type { Forecast } from "../../ports/racing.ts";
import type { Situation } from "../../situation.ts";
import type { Workout } from "../../workout/workout.ts";
import type { Activity } from "../activity.ts";
import { isMultisport, legsDone, spanOf } from "../multisport.ts";
import { isUntimed } from "../untimed.ts";

const RULE = "race-result";
/** @public test/rules.test.ts finds it by name. */
export const RACE_RESULT_RULES = { [RULE]: ["short_share", "long_share", "stopped_s"] } as const;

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

function racesKnown({ goals, plan }: Situation): Race[] {
  return [...goals, ...(plan?.races ?? [])].filter((goal) => goal.date !== undefined);
}

/** The goal race of several legs that this activity was a part of. */
export function multisportRaceOf({ date, leg, part }: Activity, situation: Situation): Race | undefined {
  return leg?.isRace || part
    ? racesKnown(situation).find((race) => race.date === date && isMultisport(race))
    : undefined;
}

/** The goal race that this activity was: the one it is matched to, or one with its date and distance. */
export function raceRun(activity: Activity, workout: Workout | undefined, situation: Situation): Race | undefined {
  const races = racesKnown(situation).filter((race) => !isMultisport(race));
  const isMeasured = activity.distanceM !== undefined || activity.race === true;
  const run =
    races.find(({ id }) => id === workout?.raceId) ??
    races.find(
      (race) =>
        race.date === activity.date &&
        legsOf(race)[0]?.sport === activity.sport &&
        isMeasured &&
        coversRace(activity, race, situation),
    );
  return run && !isUntimed(activity) && !isOutdone(activity, run, situation) ? run : undefined;
}

function against(timeS: number, otherS: number): Message {
  const gapS = Math.round(timeS) - Math.round(otherS);
  return message("analysis.race.gap", {
    side: gapS === 0 ? "level" : gapS < 0 ? "faster" : "slower",
    gap: { clockS: Math.abs(gapS) },
  });
}

function onTarget(timeS: number, { targetTimeS, distanceM, legs }: Race, { format }: Situation): Message | undefined {
  if (targetTimeS === undefined) return undefined;
  const [sPerKm, targetSPerKm] = [(timeS / distanceM) * KM_M, (targetTimeS / distanceM) * KM_M];
  return message("analysis.race.target", {
    met: Math.round(timeS) <= targetTimeS,
    gap: against(timeS, targetTimeS),
    target: { clockS: targetTimeS },
    differs:
      legsOf({ legs, distanceM }).every(({ sport }) => sport === "running") &&
      format.pace(sPerKm) !== format.pace(targetSPerKm),
    pace: { sPerKm },
    targetPace: { sPerKm: targetSPerKm },
  });
}

function onForecast(timeS: number, { estimate }: Forecast): Message | undefined {
  if (!estimate) return undefined;
  const { lowS, highS } = estimate;
  return message("analysis.race.forecast", {
    gap: against(timeS, estimate.timeS),
    forecast: { clockS: estimate.timeS },
    place:
      Math.round(timeS) < Math.round(lowS) ? "better" : Math.round(timeS) > Math.round(highS) ? "outside" : "inside",
    low: { clockS: lowS },
    high: { clockS: highS },
  });
}

/** A goal race's time against its target, and against the forecast from the training before it. */
export function raceResult(activity: Activity, race: Race, forecast: Forecast, situation: Situation): Remark {
  const { rules } = situation;
  const { durationS, elapsedS = durationS, distanceM = race.distanceM } = activity;
  if (!coversRace(activity, race, situation)) {
    const values = { race: race.name, covered: { distanceM }, distance: { distanceM: race.distanceM } };
    return { rule: RULE, text: message("analysis.race.other-distance", values) };
  }
  const hasStopped = elapsedS - durationS >= rules.numbers(RACE_RESULT_RULES)[RULE].stopped_s;
  const sentences = [
    message("analysis.race.finished", { race: race.name, time: { clockS: durationS } }),
    onTarget(durationS, race, situation),
    onForecast(durationS, forecast),
    hasStopped ? message("analysis.race.paused", { time: { clockS: elapsedS } }) : undefined,
  ];
  return { rule: RULE, text: asMessage(sentences.filter((one) => one !== undefined)) };
}

/** Each leg's time, with the transition before it where both have a clock. */
function splitsOf(legs: readonly Activity[]): Message {
  const splits = legs.flatMap((leg, at) => {
    const before = legs[at - 1];
    const gapS = before ? spanOf(leg).fromS - spanOf(before).toS : 0;
    const split = (name: Message, clockS: number): Message =>
      message("analysis.race.split", { name, time: { clockS } });
    const own = split(message(`sport.${leg.sport}`), leg.elapsedS ?? leg.durationS);
    return gapS >= 1 ? [split(message(at === 1 ? "stage.t1" : "stage.t2"), gapS), own] : [own];
  });
  return message("analysis.race.splits", { splits: joined("comma", splits) });
}

/** As `raceResult`, for a race of several legs. `day` holds all that is on record for it. The athlete's own time outranks a watch's. */
export function multisportResult(
  day: readonly Activity[],
  race: Race,
  forecast: Forecast,
  situation: Situation,
): Remark {
  const done = legsDone(race, day);
  const legs = done.flatMap((leg) => (leg && !isUntimed(leg) ? leg : []));
  const wholes = day.filter(({ part, durationS }) => (part === "whole" || part === "repeat") && durationS > 0);
  const whole = wholes.find(({ origin }) => origin === "athlete") ?? wholes[0];
  const isComplete = legs.length === done.length;
  const spans = legs.map(spanOf);
  const clockedS = isComplete
    ? Math.max(...spans.map(({ toS }) => toS)) - Math.min(...spans.map(({ fromS }) => fromS))
    : 0;
  const timeS = whole ? (whole.elapsedS ?? whole.durationS) : clockedS;
  const unjudged = isComplete
    ? message("analysis.race.legs-only", { race: race.name, time: { clockS: sum(legs, ({ durationS }) => durationS) } })
    : message("analysis.race.legs-missing", { race: race.name, count: legs.length, legs: done.length });
  const sentences = [
    timeS ? message("analysis.race.finished", { race: race.name, time: { clockS: timeS } }) : unjudged,
    legs.length > 0 && splitsOf(legs),
    timeS && onTarget(timeS, race, situation),
    timeS && onForecast(timeS, forecast),
  ];
  return { rule: RULE, text: asMessage(sentences.flatMap((one) => one || [])) };
}
