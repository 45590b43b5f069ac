import type { ActivityDetail, ActivityFacts, LiftedSet, SportName } from "../../../src/domain/activity/activity.ts";
import { isOnFoot } from "../../../src/domain/activity/sport-names.ts";
import { swimFacts } from "../../../src/domain/activity/swim-facts.ts";
import { clamp, highest, mean, median, round, roundTo } from "../../../src/domain/measures/numbers.ts";
import { lengthOf } from "../../../src/domain/measures/spans.ts";
import { wallClockAt } from "../../../src/domain/measures/time-zone.ts";
import { HOUR_S, MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Span } from "../../../src/domain/ports/analysis.ts";
import { cleanName } from "../../../src/text/clean-name.ts";
import { detailWith, rideFacts, withDetail } from "../../recording.ts";
import { measured, withoutUnknowns } from "../reading.ts";
import { instantOf } from "../xml/values.ts";
import { lengthsIn } from "./lengths.ts";
import { type FitMessages, type FitSession, isIn } from "./messages.ts";
import { type Sample, streamsOf } from "./samples.ts";
import { lapsIn, pausesIn, type TimedSession } from "./sessions.ts";

/** Nobody keeps up this many strides a minute, so a device that reports it counts both legs. */
const BOTH_LEGS_FROM = 130;

/** One session's facts and detail. Samples fill in the totals that the summary lacks. */
export function activityOf(
  { session, span, durationS }: TimedSession,
  messages: FitMessages,
  allSamples: readonly Sample[],
  timeZone: string,
): { facts: ActivityFacts; detail: ActivityDetail } {
  const samples = allSamples.filter((sample) => isIn(span, sample.timeS));
  const readings = (read: (sample: Sample) => number | undefined): number[] =>
    samples.map((sample) => read(sample) ?? 0).filter((value) => value > 0);
  const isMoved = ({ distanceM = 0 }: Sample): boolean => distanceM > 0;
  const firstM = samples.find(isMoved)?.distanceM;
  const sport = sportOf(session);
  const offsetS = believableOffsetS(messages);
  const localStart = offsetS
    ? instantOf(span.startS + offsetS).slice(0, 19)
    : wallClockAt(instantOf(span.startS), timeZone);
  const distanceBeforeM = distanceBefore(span.startS, allSamples, firstM);
  const cadence = measured(session.avg_cadence) ?? median(readings((sample) => sample.cadence));
  const stepsPerCount = isOnFoot(sport) ? ((cadence ?? 0) < BOTH_LEGS_FROM ? 2 : 1) : undefined;
  const lengths = sport === "swimming" && terrainOf(session) !== "open-water" ? lengthsIn(span, messages.length) : [];
  const swumM = lengths.filter(({ isRest }) => !isRest).length * (session.pool_length ?? 0);
  const facts = withoutUnknowns({
    sport,
    date: localStart.slice(0, 10),
    start: instantOf(span.startS),
    localStart,
    name: otherSportName(session) ?? workoutName(messages),
    durationS,
    elapsedS: measured(session.total_elapsed_time),
    movingS: measured(session.total_moving_time),
    distanceM:
      measured(session.total_distance) ??
      measured(round(swumM, 2)) ??
      measured(round((samples.findLast(isMoved)?.distanceM ?? 0) - distanceBeforeM, 2)),
    avgHr: measured(session.avg_heart_rate) ?? measured(round(mean(readings(({ hr }) => hr)) ?? 0)),
    maxHr:
      measured(session.max_heart_rate) ??
      measured(
        highest(
          readings(({ hr }) => hr),
          (hr) => hr,
        ),
      ),
    ascentM: measured(session.total_ascent),
    descentM: measured(session.total_descent),
    avgCadenceSpm: cadence && stepsPerCount && round((cadence + (session.avg_fractional_cadence ?? 0)) * stepsPerCount),
    avgPowerW: measured(session.avg_power),
    ...rideFacts(sport, {
      type: `${session.sport} ${session.sub_sport}`,
      normalizedW: session.normalized_power,
      cadence,
    }),
    terrain: terrainOf(session),
    ...swimFacts({ sport, terrain: terrainOf(session) }, session.pool_length, session.total_cycles),
    effort: session.workout_rpe ? clamp(round(session.workout_rpe / 10), 1, 10) : undefined,
    sets: setsIn(span, messages.set),
  });
  const pauses = pausesIn(span, messages.event).map((pause) => ({
    startS: pause.startS - span.startS,
    durationS: lengthOf(pause),
  }));
  const streams = streamsOf(samples, span.startS, stepsPerCount, distanceBeforeM);
  return withDetail(facts, { ...detailWith(lapsIn(span, messages), streams, pauses), ...(lengths[0] && { lengths }) });
}

/** In a multisport file the distance either runs on from the leg before or starts again. */
function distanceBefore(startS: number, samples: readonly Sample[], firstM = 0): number {
  const beforeM = samples.findLast((sample) => sample.timeS < startS && sample.distanceM !== undefined)?.distanceM ?? 0;
  return firstM >= beforeM ? beforeM : 0;
}

/** Without steps, the name is a device's placeholder. */
function workoutName({ workout, workout_step }: FitMessages): string | undefined {
  // Some writers leave stray bytes after the name.
  return workout_step.length > 0 ? cleanName(workout[0]?.wkt_name?.split(/\p{Cc}/u)[0]) : undefined;
}

/** Real zones lie whole quarter hours from UTC. Some watches write UTC as the local time, so 0 tells nothing. */
function believableOffsetS({ activity: [activity] }: FitMessages): number | undefined {
  if (activity?.timestamp === undefined || activity.local_timestamp === undefined) return undefined;
  const statedS = activity.local_timestamp - activity.timestamp;
  const offsetS = roundTo(statedS, 15 * MINUTE_S);
  const isZone = Math.abs(statedS - offsetS) <= MINUTE_S && offsetS >= -12 * HOUR_S && offsetS <= 14 * HOUR_S;
  return isZone && offsetS !== 0 ? offsetS : undefined;
}

/** The working sets, in order. Rests and timed holds have no repetitions and are left out. */
function setsIn(span: Span, sets: FitMessages["set"]): LiftedSet[] | undefined {
  const lifted = sets
    .filter((set) => set.set_type === "active" && isIn(span, set.start_time))
    .sort((a, b) => (a.start_time ?? 0) - (b.start_time ?? 0))
    .flatMap(({ category, repetitions: reps, weight }) =>
      reps ? withoutUnknowns({ exercise: exerciseOf(category), reps, weightKg: measured(weight) }) : [],
    );
  return lifted.length > 0 ? lifted : undefined;
}

/** The watch lists up to three guesses. Unless they agree, naming one would put a lift in the log that was not done. */
function exerciseOf(guesses: readonly (string | undefined)[]): string {
  const [only = "unknown", ...others] = new Set(guesses.filter((guess) => guess !== undefined));
  return others.length === 0 ? only.replaceAll("_", " ") : "unknown";
}

const SPORTS: Partial<Record<string, SportName>> = {
  running: "running",
  cycling: "cycling",
  e_biking: "cycling",
  swimming: "swimming",
  walking: "walking",
  hiking: "hiking",
  // The sub-sports of sessions filed under "training" or "fitness equipment".
  strength_training: "strength",
  treadmill: "running",
  indoor_running: "running",
  indoor_cycling: "cycling",
  spin: "cycling",
  indoor_walking: "walking",
  lap_swimming: "swimming",
};

function sportOf({ sport = "", sub_sport = "" }: FitSession): SportName {
  return SPORTS[sport] ?? SPORTS[sub_sport] ?? "other";
}

function terrainOf({ sub_sport = "" }: FitSession): ActivityFacts["terrain"] {
  if (sub_sport === "open_water") return "open-water";
  if (sub_sport === "trail" || sub_sport === "track") return sub_sport;
  return /^(treadmill|spin|virtual_activity|indoor_.*)$/.test(sub_sport) ? "indoor" : undefined;
}

/** The watch's own word for a sport that has no name here, such as "rowing" or "transition". */
function otherSportName(session: FitSession): string | undefined {
  if (sportOf(session) !== "other") return undefined;
  return [session.sub_sport, session.sport].find((word) => word && word !== "generic")?.replaceAll("_", " ");
}
