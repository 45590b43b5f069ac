import type { Performance } from "../../../../src/domain/activity/activity.ts";
import { restrictionsOn } from "../../../../src/domain/athlete/health/restriction.ts";
import { daysBefore, daysBetween } from "../../../../src/domain/measures/calendar.ts";
import { floorTo, range } from "../../../../src/domain/measures/numbers.ts";
import type { Slot } from "../../../../src/domain/ports/slots.ts";
import type { Prescription, Step } from "../../../../src/domain/workout/workout.ts";
import { isRepeat } from "../../../../src/domain/workout/workout.ts";
import { workAllowanceS } from "../../allowances.ts";
import { returnOn } from "../../history/returns.ts";
import { qualityBanOn } from "../../quality-ban.ts";
import { recoveryOn } from "../../race-calendar.ts";
import { LEAST_LONG_RUN_S, strides } from "../../workouts/easy-runs.ts";
import type { TemplateId } from "../../workouts/library.ts";
import { prescriptionOf } from "../../workouts/prescription.ts";
import { profileOf } from "../../workouts/profile.ts";
import type { Shape } from "../../workouts/quality-runs.ts";
import { qualityRun, TEST_DISTANCE_M, testRun, zoneOfShape } from "../../workouts/quality-runs.ts";
import type { WorkoutSettings } from "../../workouts/settings.ts";
import { easyFor, easyReachM, fits, minutes } from "../../workouts/settings.ts";
import { smallestSharpener } from "../../workouts/sharpener.ts";
import type { Planner } from "../planner.ts";
import { inTurn } from "./menus.ts";
import { cruise, fartlek, hills, intervals, longThreshold, permitted, tempo, tenKPace } from "./shapes.ts";

// The runs of someone who also rides and swims: set in minutes, with one hard run a week at most.

/** A race with a longer run than this is run at an easy pace, and one longer than the second at about marathon pace. */
const LEG_M = { easy: 30_000, steady: 14_000 };
/** The work of a hard run takes at most this share of its time, and of the last four weeks' running. */
const WORK_SHARE = { ofRun: 0.45, ofWeek: 0.17, whenLight: 0.6 };

function shapesFor({ phase, goal, isLight }: Slot, earlierHardRuns: number): Shape[] {
  if (earlierHardRuns < 2) return [fartlek(1 + earlierHardRuns)];
  if (isLight) return [fartlek(2), cruise(3)];
  const legM = goal?.distanceM ?? 0;
  if (phase === "base") return [fartlek(2), hills(45), cruise(4), fartlek(3)];
  if (legM > LEG_M.easy) return [cruise(6), hills(60), tempo];
  if (legM > LEG_M.steady)
    return phase === "build" ? [cruise(5), hills(60), tempo] : [longThreshold(8), tempo, cruise(6)];
  return phase === "build" ? [cruise(5), intervals(2), tempo] : [tenKPace(3), intervals(3), tenKPace(4)];
}

function easyOf(
  most: Performance,
  as: { kind: string; template: TemplateId },
  settings: WorkoutSettings,
): Prescription | undefined {
  const reachS = easyReachM(most, settings) / settings.pacing.mPerS.E + 1;
  const durationS = floorTo(reachS, minutes(reachS < minutes(20) ? 1 : 5));
  return durationS < minutes(10) ? undefined : prescriptionOf([easyFor(durationS)], settings.pacing, as);
}

function withStrides(most: Performance, { date }: Slot, planner: Planner): Prescription | undefined {
  const { settings, situation, restrictions } = planner;
  const isBarred =
    situation.athlete.avoid?.includes("strides") || restrictionsOn(date, restrictions).some(({ easyOnly }) => easyOnly);
  if (isBarred || returnOn(date, planner.returns)) return undefined;
  const block = strides(4);
  const taken = profileOf([block], settings.pacing);
  const left = { distanceM: most.distanceM - taken.distanceM, durationS: most.durationS - taken.durationS };
  const easyS = floorTo(easyReachM(left, settings) / settings.pacing.mPerS.E, minutes(1));
  if (easyS < minutes(12)) return undefined;
  return prescriptionOf([easyFor(easyS), block], settings.pacing, { kind: "easy", template: "strides" });
}

function hardOf(slot: Slot, most: Performance, planner: Planner): Prescription | undefined {
  const { settings, log, rules } = planner;
  const { pacing } = settings;
  const earlier = log.between(daysBefore(slot.date, 84)).filter(({ quality, race }) => quality && !race).length;
  const weekM = log.volumeM(daysBefore(slot.date, 28)) / 4;
  const shapes = shapesFor(slot, earlier);
  const turn = Math.floor(daysBetween("2000-01-03", slot.date) / 7);
  for (const at of range(shapes.length)) {
    const chosen = inTurn(shapes, turn + at);
    const shape = chosen && permitted(chosen, slot.date, planner);
    const zone = shape && zoneOfShape(shape, settings);
    if (!shape || !zone || zone === "E") continue;
    const wholeS = Math.min(
      workAllowanceS(zone, weekM, pacing.mPerS[zone], rules).aim,
      WORK_SHARE.ofRun * slot.durationS,
      (WORK_SHARE.ofWeek * weekM) / pacing.mPerS.E,
      minutes(10 + 2 * earlier),
    );
    const room = { aboutM: easyReachM(most, settings) * 1.1, most, isMediumLong: false };
    const run = qualityRun(shape, wholeS * (slot.isLight ? WORK_SHARE.whenLight : 1), room, settings);
    if (run) return filledUp(run, most, settings);
  }
  const sharpener = smallestSharpener(slot.goal?.distanceM ?? 0, settings);
  return slot.isLight && fits(sharpener, most) ? sharpener : undefined;
}

/** Lengthens the warm-up and the cool-down, so that the run takes the time that it was given. */
function filledUp(run: Prescription, most: Performance, settings: WorkoutSettings): Prescription {
  const left = { distanceM: most.distanceM - (run.distanceM ?? 0), durationS: most.durationS - run.durationS };
  const addedS = Math.max(0, floorTo(easyReachM(left, settings) / settings.pacing.mPerS.E, minutes(5)));
  const beforeS = floorTo(addedS / 2, minutes(5));
  const steps = run.steps.map((block, at) => {
    const moreS = at === 0 ? beforeS : at === run.steps.length - 1 ? addedS - beforeS : 0;
    return isRepeat(block) || !block.durationS ? block : { ...block, durationS: block.durationS + moreS };
  });
  return prescriptionOf(steps, settings.pacing, run);
}

/** Straight off the bike at the pace of the race, and then easy. The ride was the warm-up. */
function racedOffTheBike({ goal }: Slot, most: Performance, { settings }: Planner): Prescription | undefined {
  const legM = goal?.distanceM ?? Infinity;
  const workS = Math.min(minutes(legM > LEG_M.steady ? 20 : 12), floorTo(most.durationS - minutes(5), minutes(1)));
  if (legM > LEG_M.easy || workS < minutes(5)) return undefined;
  const work: Step = { role: "work", durationS: workS, target: { zone: legM > LEG_M.steady ? "M" : "T" } };
  const steps = [work, easyFor(floorTo(most.durationS - workS, minutes(1)))];
  const run = prescriptionOf(steps, settings.pacing, { template: "brick-raced" });
  return fits(run, most) ? run : undefined;
}

export function runForSlot(slot: Slot, most: Performance, planner: Planner): Prescription | undefined {
  const { settings } = planner;
  const { purpose, date, follows } = slot;
  const mayBeHard = !qualityBanOn(date, planner);
  const isFastBarred = restrictionsOn(date, planner.restrictions).some(({ noIntervals }) => noIntervals);
  if (follows) {
    const raced = purpose === "race-effort" && mayBeHard ? racedOffTheBike(slot, most, planner) : undefined;
    return raced ?? easyOf(most, { kind: "easy", template: "brick" }, settings);
  }
  if (purpose === "sharpener" && mayBeHard) {
    const sharpener = smallestSharpener(slot.goal?.distanceM ?? 0, settings);
    if (fits(sharpener, most)) return filledUp(sharpener, most, settings);
  }
  if (purpose === "long" || purpose === "race-effort") {
    const long = easyOf(most, { kind: "long", template: "long" }, settings);
    if (long && long.durationS >= LEAST_LONG_RUN_S && !recoveryOn(date, planner.log, planner.rules)) return long;
  }
  const wanted =
    (purpose === "test" && mayBeHard && !isFastBarred ? testRun(TEST_DISTANCE_M, most, settings) : undefined) ??
    (purpose === "quality" && mayBeHard ? hardOf(slot, most, planner) : undefined) ??
    (["quality", "skills", "opener"].includes(purpose) ? withStrides(most, slot, planner) : undefined);
  return wanted ?? easyOf(most, { kind: "easy", template: purpose === "opener" ? "shakeout" : "easy" }, settings);
}
