import { restrictionsOn } from "../../../../src/domain/athlete/health/restriction.ts";
import type { Day } from "../../../../src/domain/measures/calendar.ts";
import type { Target } from "../../../../src/domain/workout/workout.ts";
import { subThresholdReps } from "../../method.ts";
import type { RaceLength } from "../../race-calendar.ts";
import type { Piece, Shape } from "../../workouts/quality-runs.ts";
import { zoneOfShape } from "../../workouts/quality-runs.ts";
import { minutes } from "../../workouts/settings.ts";
import type { Planner } from "../planner.ts";
import type { RaceGoal } from "../race-goal.ts";
import { trainingTarget } from "../race-goal.ts";

// The forms of hard running that the menus are made of.

const T = { zone: "T" };
const TEN_K = { racePaceM: 10_000 };
const FIVE_K = { racePaceM: 5000 };
const BRISK_FINISH: Piece = { target: TEN_K, durationS: minutes(2), reps: 2 };
export const FAST_FINISH: Piece = { target: { zone: "R" }, durationS: 45, reps: 4 };

export const fartlek = (repMin: number): Shape => ({
  template: "fartlek",
  target: T,
  repS: minutes(repMin),
  timed: true,
  mostReps: 8,
});
export const quickFartlek: Shape = { template: "fartlek", target: FIVE_K, repS: minutes(1), timed: true };
export const cruise = (repMin: number): Shape => ({
  template: "cruise",
  target: T,
  repS: minutes(repMin),
  mostReps: 8,
});
export const longThreshold = (repMin: number): Shape => ({
  template: "long-threshold",
  target: T,
  repS: minutes(repMin),
});
export const tempo: Shape = { template: "tempo", target: T, mostWorkMin: 30 };
export const tenKPace = (repMin: number): Shape => ({
  template: "ten-k-pace",
  target: TEN_K,
  repS: minutes(repMin),
  mostReps: 8,
  mostWorkMin: 30,
});
export const intervals = (repMin: number): Shape => ({
  template: "intervals",
  target: { zone: "I" },
  repS: minutes(repMin),
  mostReps: 8,
});
export const repetitions = (repS: number): Shape => ({ template: "repetitions", target: { zone: "R" }, repS });
export const hills = (repS: number): Shape => ({
  template: "hills",
  target: { effort: 8, inclinePercent: 6 },
  repS,
  timed: true,
});

export const thresholdAndSpeed = (repMin: number): Shape => ({
  ...cruise(repMin),
  template: "threshold-speed",
  finish: [FAST_FINISH],
});
export const cutDown: Shape = {
  template: "cut-down",
  target: T,
  mostWorkMin: 32,
  finish: [
    { target: TEN_K, durationS: minutes(5) },
    { target: FIVE_K, durationS: minutes(3) },
  ],
};
export const gentleCutDown: Shape = {
  template: "cut-down",
  target: T,
  mostWorkMin: 18,
  finish: [{ target: FIVE_K, durationS: minutes(2) }],
};
/** Over and under: the fast part is a little quicker than the race, and the float a little slower. */
export const alternation = (length: RaceLength): Shape => ({
  template: "alternation",
  target: length === "marathon" ? T : TEN_K,
  float: { zone: "M" },
  repS: minutes(length === "marathon" ? 4 : 3),
  mostReps: 7,
  mostWorkMin: 50,
});
export const fastFinishLong: Shape = { template: "progression-long", target: T, mostWorkMin: 15 };

/** The shapes at one race's own pace. `share` is of the most that the build-up reaches. */
export function racePaceShapes(aim: RaceGoal): {
  reps(repMin: number, share: number): Shape;
  unbroken(share: number): Shape;
  long(share: number): Shape;
  withSpeed(share: number, repMin?: number): Shape;
} {
  const target = trainingTarget(aim);
  const isMarathon = aim.length === "marathon";
  const speed: Piece = aim.isToFinish || aim.length === "mile" ? BRISK_FINISH : FAST_FINISH;
  return {
    reps: (repMin, racePaceShare) => ({ template: "race-pace", target, repS: minutes(repMin), racePaceShare }),
    unbroken: (racePaceShare) => ({ template: isMarathon ? "marathon-pace" : "race-pace-run", target, racePaceShare }),
    long: (racePaceShare) => ({ template: isMarathon ? "marathon-long" : "race-pace-long", target, racePaceShare }),
    withSpeed: (racePaceShare, repMin) => ({
      template: "rhythm-speed",
      target,
      repS: repMin && minutes(repMin),
      racePaceShare,
      finish: [speed],
    }),
  };
}

const MOST_SHORT_REPS = 12;

/** The three paces take turns, each in two lengths, under a ceiling at LT2. With a treadmill, some are uphill. */
export function subThresholdShapes({ settings, rules, situation }: Planner): Shape[] {
  const rule = rules["sub-threshold"];
  const zones = settings.pacing.monitoredHeartRate();
  const hr = zones && { high: zones.thresholdBelowBpm - 1 };
  const common = { timed: true, mostWorkMin: rule.most_work_min } as const;
  const flat = [0, 1].flatMap((variant) =>
    subThresholdReps(settings.pacing).map(({ repMin, otherRepMin, racePaceM }): Shape => {
      const repS = minutes(variant ? otherRepMin : repMin);
      return { ...common, template: "sub-threshold", target: { racePaceM, hr }, repS, mostReps: MOST_SHORT_REPS };
    }),
  );
  const { equipment = [], avoid = [] } = situation.athlete;
  if (!equipment.includes("treadmill") || avoid.includes("hills")) return flat;
  const target = { ...(hr ? { hr } : { effort: 7 }), inclinePercent: rule.incline_percent };
  const uphill: Shape = { ...common, template: "incline-threshold", target, repS: minutes(5), mostReps: 8 };
  return [...flat.slice(0, 2), uphill, ...flat.slice(2, 4), { ...uphill, repS: minutes(4) }, ...flat.slice(4)];
}

/** The shape without what the athlete avoids or their health bars on that day. Undefined when its main set is barred. */
export function permitted(shape: Shape, day: Day, { situation, restrictions, settings }: Planner): Shape | undefined {
  const { avoid = [] } = situation.athlete;
  const today = restrictionsOn(day, restrictions);
  const isFast = (target: Target): boolean => ["I", "R"].includes(zoneOfShape({ ...shape, target }, settings));
  const barsHills = avoid.includes("hills") || today.some(({ noHills }) => noHills);
  const barsFast = today.some(({ noIntervals }) => noIntervals);
  const isHilly = shape.target.inclinePercent !== undefined;
  // Someone who dislikes intervals still runs hills, and their own race's pace.
  const dislikes = avoid.includes("intervals") && !isHilly && shape.racePaceShare === undefined;
  if ((isHilly && barsHills) || (isFast(shape.target) && (barsFast || dislikes))) return undefined;
  if (!shape.finish?.some(({ target }) => isFast(target)) || !(barsFast || avoid.includes("intervals"))) return shape;
  const finish = shape.finish.filter(({ target }) => !isFast(target));
  return { ...shape, finish: finish.length > 0 ? finish : [BRISK_FINISH] };
}
