import { formatClock } from "../../../src/domain/format.ts";
import type { RacePacing, RacePlan, RaceRequest } from "../../../src/domain/racing.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { KM_M } from "../../../src/domain/units.ts";
import { heatOf } from "../fitness/conditions.ts";
import { adjust } from "./adjustments.ts";
import { type Estimate, estimateOf, isAmbitious, realismOf } from "./estimate.ts";
import { groundsOf, NO_EVIDENCE } from "./forecast.ts";
import { fuellingFor, type Timing } from "./fuel.ts";
import { readinessFor } from "./readiness.ts";
import { scheduleOf } from "./splits.ts";
import { type Terrain, terrainOf } from "./terrain.ts";

/** The time to pace for on an average day, before the conditions. */
interface Aim {
  timeS: number;
  basis: string;
  caution?: string;
}

/** From the forecast, and not the wish. */
function aimOf(
  { targetTimeS, insist }: RaceRequest,
  estimate: Estimate | undefined,
  situation: Situation,
): Aim | undefined {
  if (targetTimeS === undefined) return estimate && { timeS: estimate.timeS, basis: "race-pacing: The forecast." };
  const timeS = Math.round(targetTimeS);
  const target = `The target of ${formatClock(timeS)}`;
  if (!estimate) {
    const caution =
      "Nothing on record shows that the target is within reach. Slow down if the first third is not comfortable.";
    return { timeS, basis: `race-pacing: ${target}, which cannot be judged.`, caution };
  }
  const realism = realismOf(timeS, estimate, situation);
  const judged = `goal-realism: ${target} is ${realism}`;
  if (!isAmbitious(realism)) return { timeS, basis: `${judged}, so it sets the pace.` };
  if (insist) {
    const caution = `Starting faster than the forecast of ${formatClock(estimate.timeS)} risks a late fade that costs far more than it gains.`;
    return { timeS, basis: `${judged}, and is paced at the athlete's insistence.`, caution };
  }
  return {
    timeS: estimate.timeS,
    basis: `${judged}, so the forecast sets the pace. Speed up only in the last quarter, and only if it feels easy.`,
  };
}

function pacingOf(aim: Aim, request: RaceRequest, terrain: Terrain, situation: Situation): RacePacing & Timing {
  const paceOf = (timeS: number): string => situation.format.pace((timeS / request.distanceM) * KM_M);
  const { finishS, lines } = adjust(aim.timeS, request, terrain, situation);
  return {
    finishS,
    finishTime: formatClock(finishS),
    averagePace: paceOf(finishS),
    basis: aim.basis,
    unadjusted: lines.length > 0 ? `${formatClock(aim.timeS)} (${paceOf(aim.timeS)})` : undefined,
    adjustments: lines,
    ...scheduleOf(request, finishS, terrain, situation),
  };
}

const NOTABLE_ALTITUDE_M = 1000;
/** Roads are rarely steeper, and a phone's altitude often is. */
const DOUBTFUL_GRADE = 0.12;

function cautionsOn({ conditions, course }: RaceRequest, { slopes }: Terrain, situation: Situation): string[] {
  const isFromFile = course !== undefined && "heights" in course;
  const heights = isFromFile ? course.heights.map(([, heightM]) => heightM) : [0];
  const lowestM = Math.min(...heights);
  const steep = slopes.find(({ climbM, lengthM }) => isFromFile && Math.abs(climbM) > lengthM * DOUBTFUL_GRADE);
  return [
    heatOf(conditions, situation)?.tooHotForHardRunning &&
      "heat-pace: Too hot to race for a time. Advise not starting, or going easy by effort with any splits as a ceiling. Confusion, chills or faintness mean stop and get help.",
    conditions.altitudeM === undefined &&
      lowestM >= NOTABLE_ALTITUDE_M &&
      `The course lies above ${situation.format.height(lowestM)}. Unless they live that high, call again with altitude.`,
    steep &&
      `The file is very steep at ${situation.format.distance(steep.atM)}. If the road is not, its heights are noisy: state the hills instead.`,
  ].filter((caution) => typeof caution === "string");
}

export function planRace(request: RaceRequest, situation: Situation): RacePlan {
  const terrain = terrainOf(request.course, request.distanceM, situation);
  const grounds = groundsOf(situation);
  const estimate = estimateOf(request, grounds, situation);
  const aim = aimOf(request, estimate, situation);
  const paced = aim && pacingOf(aim, request, terrain, situation);
  const readiness = readinessFor({ ...request, timeS: aim?.timeS }, grounds.buildUp, situation);
  const { question, ...fuelling } = fuellingFor(request, paced, grounds.buildUp, situation);
  const textOf = ({ finishS, placeAtM, ...pacing }: RacePacing & Timing): RacePacing => pacing;
  return {
    readiness,
    forecast:
      estimate &&
      `${formatClock(estimate.timeS)} (${formatClock(estimate.lowS)} to ${formatClock(estimate.highS)}) on an average course in fair weather`,
    pacing: paced && textOf(paced),
    fuelling,
    cautions: [
      aim
        ? aim.caution
        : "With no forecast or target there are no splits. Go by effort, with the first third comfortable.",
      readiness.verdict === "underprepared" && paced
        ? "After this build-up the splits are a ceiling, not an aim. A minute's walk at every drinks station, from the first, makes finishing likelier."
        : undefined,
      ...cautionsOn(request, terrain, situation),
    ].filter((caution) => caution !== undefined),
    questions: [
      !estimate && NO_EVIDENCE,
      readiness.verdict === "unknown" &&
        "What have they been running? Answer with import_files, or update_athlete weekly_distance and longest_run.",
      question,
    ].filter((step) => typeof step === "string"),
  };
}
