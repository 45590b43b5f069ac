import { swimming } from "../../../sports/swimming/index.ts";
import type { Pool } from "../../../src/domain/workout/workout.ts";
import { situationWith, TODAY } from "../../support/athletes.ts";

export const POOLS: Record<string, Pool> = {
  "25m": { lengthM: 25, unit: "m" },
  "25yd": { lengthM: 22.86, unit: "yd" },
  "20m": { lengthM: 20, unit: "m" },
  "33m": { lengthM: 33.3333, unit: "m" },
  "50m": { lengthM: 50, unit: "m" },
};

/** A CSS of 1:40 for 100 m. */
export const CSS = { score: 60 };

export function swimmer(unbrokenM, pool = "25m", more = {}) {
  const athlete = { pool: POOLS[pool], statedTraining: { swimming: { statedOn: TODAY, unbrokenM } } };
  return situationWith({ athlete, ...more });
}

export const { workouts } = swimming;
