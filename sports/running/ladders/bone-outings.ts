import type { BoneReturn } from "../../../src/domain/athlete/health/bone-return.ts";
import { restrictionsOn } from "../../../src/domain/athlete/health/restriction.ts";
import { HEALTH_RULES } from "../../../src/domain/athlete/health/rules.ts";
import { addDays, type Day } from "../../../src/domain/measures/calendar.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { Prescription } from "../../../src/domain/workout/workout.ts";
import { spikeAllowanceM } from "../allowances.ts";
import { returnOrLastStepOn, returnRunM } from "../history/returns.ts";
import type { Surroundings } from "../quality-ban.ts";
import { fits, minutes, type WorkoutSettings } from "../workouts/settings.ts";
import { longestBoutS, type Outing, outingWithin, repeated, runningS, unbroken } from "./outing.ts";

/** Walking gives way to running in outings of about the same length. Only then do they grow. Convention. */
const OUTINGS: readonly Outing[] = [
  repeated(5, 1, 4),
  repeated(5, 2, 3),
  repeated(5, 3, 2),
  repeated(5, 4, 1),
  repeated(4, 6, 1),
  repeated(3, 8, 1),
  repeated(3, 9, 1),
  unbroken(25),
  unbroken(25),
  unbroken(30),
  unbroken(30),
  unbroken(35),
  unbroken(35),
  unbroken(40),
];

/** A run that was a little longer than asked does not skip a step. */
const STEP_ROOM_S = minutes(6);

/**
 * The next outing of a return, within `mostS`. It moves on with each run, not with the calendar, so a missed one is
 * never skipped. After a short lay-off the steps are larger.
 */
export function boneOuting(
  day: Day,
  mostS: number,
  { from, share }: BoneReturn,
  around: Surroundings & { settings: WorkoutSettings; situation: Situation },
  mostRunningS = Infinity,
): Prescription | undefined {
  const { log, rules, settings, situation } = around;
  const done = log.between({ from, to: addDays(day, -1) });
  const today = restrictionsOn(day, around.restrictions);
  const { longest_bout_min } = situation.rules.numbers(HEALTH_RULES)["clinician-advice"];
  const walksOnly = today.filter(({ runWalkOnly }) => runWalkOnly);
  const boutS = Math.min(...walksOnly.map((one) => one.longestBoutS ?? minutes(longest_bout_min)));
  const growthS = today.some(({ noGrowth }) => noGrowth) ? 0 : STEP_ROOM_S / share;
  const ableS = Math.max(0, ...done.map((run) => run.runningS));

  const spike = spikeAllowanceM(log, day, rules);
  const back = returnOrLastStepOn(day, around.returns);
  const most = {
    durationS: Math.min(mostS, spike ? Infinity : minutes(rules["return-to-running"].first_run_min)),
    distanceM: spike?.limit,
  };
  const mostRunS = Math.min(
    mostRunningS,
    back ? Math.ceil(returnRunM(day, back, settings.pacing.mPerS.E, situation) / settings.pacing.mPerS.E) : Infinity,
    done.length > 0 ? ableS + growthS : Infinity,
  );
  return OUTINGS.slice(0, Math.round((done.length + 1) / share))
    .filter((outing, at) => at === 0 || (longestBoutS(outing) <= boutS && runningS(outing) <= mostRunS))
    .map((outing) =>
      outingWithin(outing, most.durationS, outing.boutsMin.length > 1 ? "bone-walk-run" : "bone-run", settings),
    )
    .findLast((prescription) => prescription && fits(prescription, most));
}
