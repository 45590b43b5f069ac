import { round } from "../../../src/domain/measures/numbers.ts";
import { YARD_M } from "../../../src/domain/measures/units.ts";
import type { WatchStep } from "../../../src/domain/workout/watch/watch-workout.ts";
import { type Pool, STROKES, SWIM_AIDS, type Swum } from "../../../src/domain/workout/workout.ts";
import { type Id, SPORTS, type Step, typed, type Workout } from "./shapes.ts";

// Pools, strokes and equipment, both ways. The strokes' numbers are not those of a FIT file.

const STROKE_TYPES: Record<NonNullable<Swum["stroke"]>, Id> = {
  choice: [1, "any_stroke"],
  back: [2, "backstroke"],
  breast: [3, "breaststroke"],
  fly: [5, "fly"],
  free: [6, "free"],
  medley: [7, "individual_medley"],
};
/** From before a drill had a field of its own. It is read, and never written. */
const DRILL_STROKE = 4;
const DRILLS = ["kick", "pull", "drill"] as const;
const EQUIPMENT: Record<(typeof SWIM_AIDS)[number], Id> = {
  fins: [1, "fins"],
  board: [2, "kickboard"],
  paddles: [3, "paddles"],
  buoy: [4, "pull_buoy"],
  snorkel: [5, "snorkel"],
};
const UNITS = {
  m: { unitId: 1, unitKey: "meter", factor: 100 },
  yd: { unitId: 230, unitKey: "yard", factor: 91.44 },
};

export function poolFields(pool: Pool | undefined): object {
  if (!pool) return {};
  return { poolLength: round(pool.lengthM / (pool.unit === "yd" ? YARD_M : 1), 2), poolLengthUnit: UNITS[pool.unit] };
}

export function isSwim({ sportType }: Workout): boolean {
  return sportType?.sportTypeId === SPORTS.swimming[0];
}

export function poolOf(workout: Workout): Pool | undefined {
  const { poolLength, poolLengthUnit } = workout;
  if (!poolLength || !isSwim(workout)) return undefined;
  const isYards = poolLengthUnit?.unitId === UNITS.yd.unitId;
  return { lengthM: poolLength * (isYards ? YARD_M : 1), unit: isYards ? "yd" : "m" };
}

/** In a yard pool a step's distance is in yards, and must say so: a watch otherwise showed 27 for 25. */
export function swimFields(
  { role, distanceM, untilLap, stroke = "free", drill, aids = [] }: WatchStep,
  pool?: Pool,
): object {
  const [aid] = aids;
  const inYards = pool?.unit === "yd" && distanceM && !untilLap;
  return {
    ...(inYards && { endConditionValue: round(distanceM / YARD_M, 2), preferredEndConditionUnit: UNITS.yd }),
    strokeType: role === "rest" ? undefined : typed("strokeType", STROKE_TYPES[stroke]),
    drillType: drill && typed("drillType", [DRILLS.indexOf(drill) + 1, drill]),
    equipmentType: aid && typed("equipmentType", EQUIPMENT[aid]),
  };
}

/** What one unit of a step's distance is. */
export function stepUnitM({ preferredEndConditionUnit: unit }: Step, pool: Pool | undefined): number {
  return pool?.unit === "yd" && unit?.unitId === UNITS.yd.unitId ? YARD_M : 1;
}

/** What was not set comes back as id 0, and a watch then asks for no stroke in particular. */
export function swumOf({ strokeType, drillType, equipmentType }: Step, isRest: boolean): Swum & { detail?: string } {
  const id = strokeType?.strokeTypeId ?? 0;
  const stroke = id === 0 && !isRest ? "choice" : STROKES.find((name) => STROKE_TYPES[name][0] === id);
  const aid = SWIM_AIDS.find((name) => EQUIPMENT[name][0] === equipmentType?.equipmentTypeId);
  return {
    stroke: stroke === "free" ? undefined : stroke,
    drill: DRILLS[(drillType?.drillTypeId ?? 0) - 1] ?? (id === DRILL_STROKE ? "drill" : undefined),
    aids: aid && [aid],
    detail: stroke || id === 0 || id === DRILL_STROKE ? undefined : `stroke ${strokeType?.strokeTypeKey ?? id}`,
  };
}
