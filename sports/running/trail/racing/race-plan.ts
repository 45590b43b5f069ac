import { maxBy, roundTo, sum } from "../../../../src/domain/measures/numbers.ts";
import { HOUR_S, KM_M, MINUTE_S } from "../../../../src/domain/measures/units.ts";
import { type CourseLeg, type LegPlan, marginsOf } from "../../../../src/domain/ports/course.ts";
import type { RacePlan, RaceRequest } from "../../../../src/domain/ports/racing.ts";
import { eatingFor } from "../../../../src/domain/racing/eating.ts";
import { Refusal } from "../../../../src/domain/refusal.ts";
import type { Situation } from "../../../../src/domain/situation.ts";
import { type Message, message } from "../../../../src/text/message.ts";
import type { Reason } from "../../../../src/text/reasons.ts";
import { heatOf } from "../../fitness/conditions.ts";
import type { Prediction } from "../../fitness/prediction.ts";
import { aimOf } from "../../racing/aim.ts";
import { buildUpOf } from "../../racing/build-up.ts";
import { loadingFor } from "../../racing/eating.ts";
import { NO_EVIDENCE } from "../../racing/forecast.ts";
import { finishTimeOf } from "./finish-time.ts";
import { ASK_FOR_CLIMB } from "./forecast.ts";
import { trailFuelling } from "./fuel.ts";
import { chartedHeights, groundOf } from "./ground.ts";
import { legsOf, timingsOf } from "./legs.ts";
import { trailReadiness } from "./readiness.ts";
import { trailRacingRules } from "./rules.ts";
import { type Route, type Schedule, scheduleOf } from "./schedule.ts";
import { type Stops, stopsOf } from "./stations.ts";

interface Paced {
  /** On this course, in these conditions. */
  forecast: Prediction | undefined;
  planned: Prediction;
  movingS: number[];
  finish: NonNullable<LegPlan["finish"]>;
  caution: Message | undefined;
}

/** Longer than this, the legs between the stops would have to be sprinted. */
const MOST_STOPPED_SHARE = 0.5;

function allAddedS({ addedS }: Schedule): number {
  return sum(Object.values(addedS), Number);
}

function rangeAbout(timeS: number, otherS: number, situation: Situation): Prediction {
  const { low_multiple, high_multiple } = trailRacingRules(situation)["trail-finish-time"];
  const lowS = roundTo(Math.min(timeS, otherS) * low_multiple, MINUTE_S);
  return { timeS, lowS, highS: roundTo(Math.max(timeS, otherS) * high_multiple, MINUTE_S) };
}

/** A target is for this course on this day, so it is judged after the conditions and nothing is added to it. */
function pace(route: Route, situation: Situation): Paced | undefined {
  const { request, isTrail, stops } = route;
  const baseS = roundTo(finishTimeOf(request, isTrail, situation)?.timeS ?? 0, MINUTE_S);
  const expected = baseS > 0 ? scheduleOf(baseS, route, situation) : undefined;
  const forecastS = expected && baseS + allAddedS(expected);
  const forecast = forecastS === undefined ? undefined : rangeAbout(forecastS, forecastS, situation);
  const aim = aimOf(request, forecast, situation);
  if (!aim) return undefined;
  const { basis, caution } = aim;
  const timeS = roundTo(aim.timeS, MINUTE_S);
  if (sum(stops, ({ stopS }) => stopS) > timeS * MOST_STOPPED_SHARE)
    throw new Refusal(
      "invalid_argument",
      "stations: the stops take more than half of the race.",
      'Check each "stop", such as "stop 10min".',
    );
  const planned = rangeAbout(timeS, forecastS ?? timeS, situation);
  if (expected && timeS === forecastS) {
    const adjustments = (["altitude", "heat", "night", "stops"] as const)
      .map((cause) => ({ addedS: expected.addedS[cause], text: message("course.added", { cause }) }))
      .filter(({ addedS }) => addedS > 0);
    const finish = { basis, unadjustedS: adjustments.length > 0 ? baseS : undefined, adjustments };
    return { forecast, planned, movingS: expected.movingS, finish, caution };
  }
  // Started from less than the target, the clock meets nightfall about where the athlete will.
  const slowing = 1 + allAddedS(scheduleOf(timeS, route, situation)) / timeS;
  const { movingS } = scheduleOf(timeS / slowing, route, situation);
  return { forecast, planned, movingS, finish: { basis, adjustments: [] }, caution };
}

/** The first cut-off that the plan misses, or else the tightest that a slow day would. */
function cutoffCaution(legs: readonly CourseLeg[]): Message | undefined {
  const timed = legs.flatMap((leg) => {
    const margins = marginsOf(leg);
    return margins ? { ...margins, at: { distanceM: leg.toM } } : [];
  });
  const missed = timed.find(({ plannedS }) => plannedS < 0);
  if (missed) return message("course.cutoffMissed", { at: missed.at, time: { durationS: -missed.plannedS } });
  const tight = maxBy(timed, ({ slowS }) => -slowS);
  return tight && tight.slowS < 0
    ? message("course.cutoffTight", { at: tight.at, time: { durationS: -tight.slowS } })
    : undefined;
}

function cautionsOn({ request, ground }: Route, legs: readonly CourseLeg[], situation: Situation): Reason[] {
  const { most_carried_ml } = trailRacingRules(situation)["trail-fuel"];
  const cutoff = cutoffCaution(legs);
  const dry = legs.find(({ timing }) => (timing?.fluidMl ?? 0) > most_carried_ml);
  return [
    heatOf(request.conditions, situation)?.tooHotForHardRunning && { rule: "heat-pace", text: message("race.tooHot") },
    cutoff && { rule: "trail-stations", text: cutoff },
    dry && { rule: "trail-fuel", text: message("course.longDryLeg", { at: { distanceM: dry.toM } }) },
    ...ground.cautions.map((text) => ({ rule: "trail-course", text })),
  ].flatMap((caution) => caution || []);
}

function tacticsFor({ request, isTrail, ground }: Route, slowS: number, situation: Situation): Message[] {
  const { "trail-pacing": rule, "trail-conditions": conditions } = trailRacingRules(situation);
  const late = request.distanceM > rule.late_from_km * KM_M ? { distanceM: rule.late_from_km * KM_M } : undefined;
  const grades = { grade: { share: rule.hike_grade_share }, lateGrade: { share: rule.late_hike_grade_share }, late };
  return [
    message("course.byEffort"),
    isTrail || (ground.ascentM ?? 0) > 0 ? message("course.hike", grades) : message("course.walkBreaks"),
    ...(isTrail || slowS >= conditions.lamp_from_hours * HOUR_S
      ? [message("course.kit", { needsLamp: slowS >= conditions.lamp_from_hours * HOUR_S })]
      : []),
  ];
}

function questionsOn(
  { request, isTrail, ground }: Route,
  { source }: Stops,
  legs: readonly CourseLeg[],
): (string | false)[] {
  const hasFile = request.course !== undefined && "heights" in request.course;
  return [
    isTrail && ground.ascentM === undefined && ASK_FOR_CLIMB,
    request.ascentM === undefined &&
      ground.heightsM !== undefined &&
      "The climb is the file's. Ask for the organiser's total, which is surer (set_goal climb).",
    isTrail && !hasFile && "A GPX file, as course, would place the climbs and say where to hike.",
    source === "markers" &&
      'The legs end at round distances, not at aid. Ask for the aid stations, and give them as stations: "Name, 23km, cutoff 14:30, crew", a line each.',
    source === "file" &&
      "The stations are the file's waypoints. Ask whether each has aid, and for cut-offs and crew; in stations, a waypoint needs only its name.",
    request.startS === undefined && "Ask for the start time (start): it gives times of day, and allows for the night.",
    !request.dark &&
      legs.some(({ timing }) => timing?.needsLamp) &&
      "The hours of darkness are assumed. Give that day's as dark.",
  ];
}

/** A plan by effort, from aid station to aid station. It gives no pace. */
export function planByEffort(asked: RaceRequest, isTrail: boolean, situation: Situation): RacePlan {
  const ground = groundOf(asked, situation);
  const request = { ...asked, ascentM: ground.ascentM };
  const stops = stopsOf(request, situation);
  const route = { request, isTrail, ground, stops: stops.stops };
  const paced = pace(route, situation);
  const buildUp = buildUpOf(situation);
  const { fuelling, hourly, question } = trailFuelling(request, paced?.planned.highS, buildUp, situation);
  const legs = legsOf(route, paced && timingsOf(paced.movingS, paced.planned, hourly, route, situation), situation);
  const readiness = trailReadiness(request, buildUp, situation);
  const forecast = paced?.forecast;
  return {
    readiness,
    forecast:
      forecast &&
      message("course.forecast", {
        time: { durationS: forecast.timeS },
        low: { durationS: forecast.lowS },
        high: { durationS: forecast.highS },
      }),
    byLegs: {
      ascentM: ground.ascentM,
      heights: chartedHeights(ground),
      startS: request.startS,
      gelG: request.gelG,
      finish: paced?.finish,
      legs,
      tactics: tacticsFor(route, paced?.planned.highS ?? Number.POSITIVE_INFINITY, situation),
      warningSigns: (["sodium", "urine", "cold", "heat", "stop"] as const).map((sign) =>
        message(`course.signs.${sign}`),
      ),
    },
    fuelling,
    eating: eatingFor(
      loadingFor(request.distanceM, paced?.planned.timeS, situation),
      request.withoutFoodFigures,
      situation,
    ),
    cautions: [...(paced?.caution ? [{ text: paced.caution }] : []), ...cautionsOn(route, legs, situation)],
    questions: [
      !forecast && NO_EVIDENCE,
      readiness.verdict === "unknown" &&
        "What have they been running? Answer with import_files, or update_athlete weekly_distance and longest_run.",
      ...questionsOn({ ...route, request: asked }, stops, legs),
      question,
    ].filter((step) => typeof step === "string"),
  };
}
