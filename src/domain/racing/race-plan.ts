import { message } from "../../text/message.ts";
import type { Reason } from "../../text/reasons.ts";
import { sum } from "../measures/numbers.ts";
import type { RaceConditions, TimeRange } from "../ports/leg.ts";
import type { RaceGoal, RacePlan, RaceRequest, Readiness } from "../ports/racing.ts";
import { invalid } from "../refusal.ts";
import type { Situation } from "../situation.ts";
import { cutoffsFor } from "./cutoffs.ts";
import type { RaceDesign } from "./design.ts";
import { eatingFor } from "./eating.ts";
import { isAmbitious, missingFrom, realismOf } from "./forecast.ts";
import { fuelOn, loadingFor, needsFuel, rehearsedGPerH } from "./fuel.ts";
import { type RaceAhead, readinessFor } from "./readiness.ts";
import { slopesOf } from "./slopes.ts";
import { type Ground, stagesOf, type TimedLeg, type Timetable, totalOf } from "./timetable.ts";

const CONDITION_ARGUMENTS: Record<keyof RaceConditions, string> = {
  temperatureC: "temperature",
  dewPointC: "dew_point",
  humidityShare: "humidity",
  altitudeM: "altitude",
  waterC: "water",
};

function refuseUnused({ surface, dark, splitM, course }: RaceRequest, { legs }: RaceDesign): void {
  const unused = Object.entries({
    terrain: surface,
    dark,
    split_every: splitM,
    "course or hills": legs.some(({ hasCourse }) => hasCourse) ? undefined : course,
  }).find(([, value]) => value !== undefined);
  if (unused) throw invalid(`${unused[0]} does not apply to this event.`, "Leave it out.");
}

/** The legs paced to the target. A slow day is as slow as it was, and what rounding leaves goes to the longest leg. */
function pacedTo(targetS: number, forecast: Timetable, timed: (timeMultiple: number) => Timetable): Timetable {
  const isFlexible = ({ paced }: TimedLeg): boolean => paced.time !== undefined;
  const movingS = sum(forecast.legs.filter(isFlexible), ({ time }) => time.timeS);
  const { legs, finish } = timed(1 + (targetS - (forecast.finish?.timeS ?? 0)) / movingS);
  const longestS = Math.max(...legs.map(({ time }) => time.timeS));
  const longest = legs.findIndex(({ time }) => time.timeS === longestS);
  const paced = legs.map((one, at): TimedLeg => {
    const { lowS, highS } = forecast.legs[at]?.time ?? one.time;
    const timeS = one.time.timeS + (at === longest ? targetS - (finish?.timeS ?? 0) : 0);
    return { ...one, time: { timeS, lowS: Math.min(lowS, timeS), highS: Math.max(highS, one.time.highS) } };
  });
  return { ...forecast, legs: paced, finish: totalOf(paced.flatMap(({ time, pause }) => [time, pause])) };
}

/** The target sets the pace only where the forecast bears it out, or the athlete insists. */
function aimOf(
  { targetTimeS, insist }: RaceRequest,
  finish: TimeRange | undefined,
  situation: Situation,
): { basis: Reason; timeS?: number; caution?: Reason } {
  if (targetTimeS === undefined) return { basis: { rule: "finish-range", text: message("race.byForecast") } };
  const timeS = Math.round(targetTimeS);
  const target = { clockS: timeS };
  if (!finish) {
    const basis = { rule: "finish-range", text: message("race.targetUnjudged", { target }) };
    return { basis, caution: { text: message("stage.targetUnpaced", { target }) } };
  }
  const [rule, realism] = ["goal-realism", realismOf(timeS, finish, situation)];
  const judged = message("race.realism", { target, realism: realism.replaceAll(" ", "_") });
  if (!isAmbitious(realism)) return { timeS, basis: { rule, text: message("race.byTarget", { judged }) } };
  if (!insist) return { basis: { rule, text: message("race.forecastInstead", { judged }) } };
  const caution = { text: message("race.fastStart", { forecast: { clockS: finish.timeS } }) };
  return { timeS, basis: { rule, text: message("race.byInsistence", { judged }) }, caution };
}

function goalsFor(finish: TimeRange | undefined, { verdict }: Readiness): RaceGoal[] {
  const mayPush =
    finish && verdict !== "underprepared" && verdict !== "not fit to race today" && finish.lowS < finish.timeS;
  return [
    mayPush
      ? { label: "A", timeS: finish.lowS, text: message("stage.goodDay") }
      : { label: "A", text: message("race.goal.strongFinish") },
    { label: "B", timeS: finish?.timeS, text: message(finish ? "stage.asPlanned" : "race.goal.even") },
    { label: "C", text: message("race.goal.finish", { isFirst: false }) },
  ];
}

export function planByStages(
  request: RaceRequest,
  design: RaceDesign,
  ahead: RaceAhead,
  timed: (ground: Ground) => Timetable,
  situation: Situation,
): RacePlan {
  refuseUnused(request, design);
  const { ascentM, course, conditions, withoutFoodFigures, startS } = request;
  const courseLeg = design.legs.find(({ hasCourse }) => hasCourse);
  const ground = {
    ascentM,
    conditions,
    slopes: course && courseLeg && slopesOf(course, courseLeg.distanceM, situation),
  };
  const forecast = timed(ground);
  const aim = aimOf(request, forecast.finish, situation);
  const timetable = aim.timeS
    ? pacedTo(aim.timeS, forecast, (timeMultiple) => timed({ ...ground, timeMultiple }))
    : forecast;
  const { legs, finish, bars } = timetable;
  const isBarred = bars.length > 0;

  const raceS = sum(legs, ({ time, pause }) => time.timeS + pause.timeS);
  const fed = needsFuel(raceS, situation) ? legs.filter(({ leg }) => leg.fuelGPerH) : [];
  const isUnrehearsed = fed.some((one) => rehearsedGPerH(one, request, situation) === undefined);
  const fuelAdvice = message(
    fed.length === 0 ? "stage.noFuel" : isUnrehearsed ? "stage.fuelUnrehearsed" : "stage.fuelByLeg",
  );
  const cutoffs = cutoffsFor(request, timetable, situation);
  const readiness = readinessFor(ahead, timetable, situation);
  const warnings = [
    ...bars,
    ...legs.flatMap(({ paced }) => paced.warnings),
    ...cutoffs.warnings,
    ...(aim.caution ? [aim.caution] : []),
  ];
  const unheeded = (Object.keys(CONDITION_ARGUMENTS) as (keyof RaceConditions)[]).filter(
    (name) => conditions[name] !== undefined && !legs.some(({ paced }) => paced.heeds.includes(name)),
  );
  return {
    readiness,
    forecast:
      forecast.finish &&
      message("stage.forecast", {
        time: { clockS: forecast.finish.timeS },
        low: { clockS: forecast.finish.lowS },
        high: { clockS: forecast.finish.highS },
      }),
    byStages: {
      stages: stagesOf(timetable, (one) => (fed.includes(one) ? fuelOn(one, request, situation) : undefined)),
      finish: finish && { ...finish, basis: aim.basis },
      startS,
      isBarred: isBarred || undefined,
      cutoffs: cutoffs.lines,
      // A duathlon's two runs would each give the same.
      warnings: [...new Map(warnings.map((one) => [JSON.stringify(one), one])).values()],
    },
    fuelling: {
      advice: { rule: "fuel-by-leg", text: message("race.drink", { advice: fuelAdvice }) },
      gels: [],
      isUnrehearsed: isUnrehearsed || undefined,
    },
    goals: isBarred || legs.some(({ paced }) => paced.proviso) ? undefined : goalsFor(finish, readiness),
    warmUp: isBarred ? undefined : design.warmUp,
    eating: eatingFor(loadingFor(raceS, situation), withoutFoodFigures, situation),
    cautions: unheeded.map((name) => ({ text: message("stage.unheeded", { name: CONDITION_ARGUMENTS[name] }) })),
    questions: isBarred
      ? missingFrom(timetable)
      : [
          ...missingFrom(timetable),
          isUnrehearsed &&
            !withoutFoodFigures &&
            "How many grams of carbohydrate an hour have they taken in long workouts without stomach trouble? Answer with carbs_per_hour and gel_size.",
          conditions.waterC === undefined &&
            legs.some(({ paced }) => paced.heeds.includes("waterC")) &&
            'How warm will the water be? Answer with water, such as "18C".',
          cutoffs.lines.length === 0 && 'Has the race any cut-offs? Answer with stations, such as "finish, cutoff 8h".',
        ].filter((step) => typeof step === "string"),
  };
}
