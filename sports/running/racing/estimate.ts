import type { Contest } from "../../../src/domain/ports/racing.ts";
import type { Realism } from "../../../src/domain/racing/forecast.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { isSameDistance, type PersonalTime, personalTime, type Reach, reachOf } from "../fitness/calibration.ts";
import { decouplingShareOf } from "../fitness/endurance.ts";
import { type Prediction, predict, REFERENCE_WEEKLY_M, sourceOf } from "../fitness/prediction.ts";
import { raceTimeS, vdotOf } from "../fitness/vdot.ts";
import { runningRules } from "../rules.ts";
import { type LongRunCorrection, longRunCorrection } from "./build-up.ts";
import type { Grounds } from "./grounds.ts";
import { raceDayRules } from "./rules.ts";

export interface Estimate extends Prediction, Pick<PersonalTime, "anchors" | "driftShare"> {
  longRuns?: LongRunCorrection;
  /** What heart rate rising through the long runs adds to the time. */
  decouplingShare: number;
}

/** The survey's range for races alone, and the real logs' range where there is training to go by. */
function reachOn(time: PersonalTime, toM: number, weeklyM: number, { known }: Grounds, situation: Situation): Reach {
  if (known.signs) return reachOf(time, toM, situation);
  const sources = time.anchors.map(({ race }) => sourceOf(race.vdot, race.distanceM, toM));
  const { timeS, lowS, highS } = predict(sources, toM, weeklyM);
  return { fast: Math.log(timeS / lowS), slow: Math.log(highS / timeS) + time.driftShare };
}

/**
 * Clamps the range so that it never implies a recent race's pace held much further, or a slower pace over a shorter
 * distance. The clamp loosens as the race ages. The slow side is always the wider.
 */
function withinReason(reach: Reach, timeS: number, toM: number, time: PersonalTime, situation: Situation): Reach {
  const { least_fade_share, slow_side_multiple } = raceDayRules(situation)["race-forecast"];
  let { fast, slow } = reach;
  for (const { race } of time.anchors) {
    const doublings = Math.log2(toM / race.distanceM);
    const room = Math.log(timeS / (race.durationS * (toM / race.distanceM))) - least_fade_share * doublings;
    // Two races can disagree, and then the time itself lies past one of them.
    if (isSameDistance(race.distanceM, toM) || room * doublings <= 0) continue;
    if (doublings > 0) fast = Math.min(fast, room + time.driftShare);
    else slow = Math.min(slow, time.driftShare - room);
  }
  // What is taken from the fast side goes to the slow side where it can, so that the range still holds as many.
  const isSlowFree = slow === reach.slow;
  if (isSlowFree) slow = Math.max(slow, (slow_side_multiple * (fast + slow)) / (1 + slow_side_multiple));
  return { fast: Math.min(fast, slow / slow_side_multiple), slow };
}

/** Undefined with no evidence. `Grounds.weeklyM` is a supposed volume, of whose long runs the record says nothing. */
export function estimateOf(contest: Contest, grounds: Grounds, situation: Situation): Estimate | undefined {
  const { distanceM } = contest;
  const weeklyM = grounds.weeklyM ?? grounds.buildUp.weeklyM;
  const time = personalTime(distanceM, grounds.known, weeklyM ?? REFERENCE_WEEKLY_M, situation);
  if (!time) return undefined;

  const isSupposed = grounds.weeklyM !== undefined;
  const longRuns = isSupposed ? undefined : longRunCorrection(contest, grounds.buildUp, situation);
  const decouplingShare = isSupposed ? 0 : decouplingShareOf(distanceM, grounds.known.signs, situation);
  const restedS = raceTimeS(vdotOf({ distanceM, durationS: time.timeS }) * grounds.timeOffMultiple, distanceM);
  const timeS = restedS * (1 + (longRuns?.share ?? 0) + decouplingShare);

  const wider = weeklyM === undefined ? 1 + raceDayRules(situation)["race-forecast"].unknown_volume_wider_share : 1;
  const reach = reachOn(time, distanceM, weeklyM ?? REFERENCE_WEEKLY_M, grounds, situation);
  const { fast, slow } = withinReason(
    { fast: reach.fast * wider, slow: reach.slow * wider },
    timeS,
    distanceM,
    time,
    situation,
  );
  return {
    timeS: Math.round(timeS),
    lowS: Math.ceil(timeS * Math.exp(-fast)),
    highS: Math.floor(timeS * Math.exp(slow)),
    anchors: time.anchors,
    driftShare: time.driftShare,
    longRuns,
    decouplingShare,
  };
}

export function realismOf(targetS: number, { timeS, lowS, highS }: Prediction, situation: Situation): Realism {
  const { stretch_share, unrealistic_share } = runningRules(situation)["goal-realism"];
  if (targetS < Math.min(lowS, timeS * (1 - unrealistic_share))) return "unrealistic";
  if (targetS > highS) return "well within reach";
  return targetS < Math.max(lowS, timeS * (1 - stretch_share)) ? "a stretch" : "realistic";
}
