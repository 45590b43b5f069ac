import { isSameRace } from "../../../src/domain/athlete/goal.ts";
import type { RacePacing, RacePlan, RaceRequest, Readiness } from "../../../src/domain/ports/racing.ts";
import { eatingFor } from "../../../src/domain/racing/eating.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { type Message, message } from "../../../src/text/message.ts";
import type { Reason } from "../../../src/text/reasons.ts";
import { heatOf } from "../fitness/conditions.ts";
import { adjust } from "./adjustments.ts";
import { type Aim, aimOf } from "./aim.ts";
import { loadingFor } from "./eating.ts";
import { estimateOf } from "./estimate.ts";
import { NO_EVIDENCE } from "./forecast.ts";
import { fuellingFor } from "./fuel.ts";
import { groundsOf } from "./grounds.ts";
import { readinessFor } from "./readiness.ts";
import { scheduleOf, type Timing } from "./splits.ts";
import { isFirstAt, tacticsFor } from "./tactics.ts";
import { type Terrain, terrainOf } from "./terrain.ts";
import { warmUpFor } from "./warm-up.ts";

function pacingOf(aim: Aim, request: RaceRequest, terrain: Terrain, situation: Situation): RacePacing & Timing {
  const { finishS, adjustments } = adjust(aim.timeS, request, terrain, situation);
  const unadjustedS = adjustments.length > 0 ? aim.timeS : undefined;
  return { finishS, basis: aim.basis, unadjustedS, adjustments, ...scheduleOf(request, finishS, terrain, situation) };
}

const NOTABLE_ALTITUDE_M = 1000;
/** Roads are rarely steeper, and a phone's altitude often is. */
const DOUBTFUL_GRADE = 0.12;

function cautionsOn({ conditions, course }: RaceRequest, { slopes }: Terrain, situation: Situation): Reason[] {
  const isFromFile = course !== undefined && "heights" in course;
  const heights = isFromFile ? course.heights.map(([, heightM]) => heightM) : [0];
  const lowestM = Math.min(...heights);
  const steep = slopes.find(({ climbM, lengthM }) => isFromFile && Math.abs(climbM) > lengthM * DOUBTFUL_GRADE);
  return [
    heatOf(conditions, situation)?.tooHotForHardRunning && { rule: "heat-pace", text: message("race.tooHot") },
    conditions.altitudeM === undefined &&
      lowestM >= NOTABLE_ALTITUDE_M && { text: message("race.highCourse", { height: { heightM: lowestM } }) },
    steep && { text: message("race.steepFile", { at: { distanceM: steep.atM } }) },
  ].flatMap((caution) => caution || []);
}

const SAME_PACE_SHARE = 0.01;

/** A plan judges the target once, when it is made. As the forecast moves, the target can come into reach or leave it. */
function againstThePlan(
  { date, distanceM }: RaceRequest,
  aim: Aim,
  forecastS: number | undefined,
  { plan }: Situation,
): Message | undefined {
  const entry = plan?.workouts.find(
    (one) => one.kind === "race" && one.date === date && isSameRace(one.distanceM ?? 0, distanceM),
  );
  const target = entry?.steps.flatMap((step) => ("target" in step ? (step.target ?? []) : []))[0];
  const shownS = target?.pace ? entry?.durationS : target?.racePaceM && forecastS;
  if (!shownS || Math.abs(shownS / aim.timeS - 1) <= SAME_PACE_SHARE) return undefined;
  return message("race.planDiffers", { time: { clockS: Math.round(shownS) } });
}

/** Whether the verdict leaves no room to run faster than planned. */
function holdsBack({ verdict, advice }: Readiness): boolean {
  const isShort = verdict === "underprepared" || advice.some(({ rule }) => rule === "enough-preparation");
  return isShort || verdict === "not fit to race today";
}

export function planRace(request: RaceRequest, situation: Situation): RacePlan {
  const terrain = terrainOf(request.course, request.distanceM, situation);
  const grounds = groundsOf(situation);
  const estimate = estimateOf(request, grounds, situation);
  const aim = aimOf(request, estimate, situation);
  const paced = aim && pacingOf(aim, request, terrain, situation);
  const readiness = readinessFor({ ...request, timeS: aim?.timeS }, grounds.buildUp, situation);
  const { question, ...fuelling } = fuellingFor(request, paced, grounds.buildUp, situation);
  const withoutTiming = ({ placeAtM, elapsedAtS, ...pacing }: RacePacing & Timing): RacePacing => pacing;
  const heat = heatOf(request.conditions, situation);
  const { distanceM, targetTimeS } = request;
  const slowing = paced ? paced.finishS / aim.timeS : 1;
  const prospects = {
    timing: paced,
    range: estimate && { lowS: estimate.lowS * slowing, highS: estimate.highS * slowing },
    targetS: targetTimeS,
    isCapped: heat?.tooHotForHardRunning || holdsBack(readiness),
    isFirst: isFirstAt(distanceM, situation),
  };
  const onPacing = [
    aim && againstThePlan(request, aim, estimate?.timeS, situation),
    aim ? aim.caution : message("race.byEffort"),
    readiness.verdict === "underprepared" && paced ? message("race.splitsAreCeiling") : undefined,
  ];
  return {
    readiness,
    forecast:
      estimate &&
      message("race.forecast", {
        time: { clockS: estimate.timeS },
        low: { clockS: estimate.lowS },
        high: { clockS: estimate.highS },
      }),
    pacing: paced && withoutTiming(paced),
    fuelling,
    ...tacticsFor(distanceM, prospects, situation),
    warmUp: warmUpFor({ distanceM, timeS: aim?.timeS, heatShare: heat?.slowShare ?? 0 }, grounds.buildUp, situation),
    eating: eatingFor(loadingFor(request.distanceM, aim?.timeS, situation), request.withoutFoodFigures, situation),
    cautions: [...onPacing.flatMap((text) => (text ? { text } : [])), ...cautionsOn(request, terrain, situation)],
    questions: [
      !estimate && NO_EVIDENCE,
      readiness.verdict === "unknown" &&
        "What have they been running? Answer with import_files, or update_athlete weekly_distance and longest_run.",
      question,
    ].filter((step) => typeof step === "string"),
  };
}
