import { z } from "zod";
import type { SportName } from "../../../src/domain/activity/activity.ts";
import type { WatchStep } from "../../../src/domain/workout/watch/watch-workout.ts";
import { day, maybe } from "../../fields.ts";

// Garmin goes by the number and ignores the key. Its live tables are at /workout-service/workout/types.

export type Id = readonly [id: number, key: string];

export function typed(table: string, [id, key]: Id): object {
  return { [`${table}Id`]: id, [`${table}Key`]: key };
}

const OTHER: Id = [3, "other"];

/** The ids for walking and hiking are stored as no sport at all. */
export const SPORTS: Record<SportName, Id> = {
  running: [1, "running"],
  cycling: [2, "cycling"],
  swimming: [4, "swimming"],
  strength: [5, "strength_training"],
  walking: OTHER,
  hiking: OTHER,
  other: OTHER,
};

export const STEP_TYPES: Record<WatchStep["role"] | "repeat", Id> = {
  warmup: [1, "warmup"],
  cooldown: [2, "cooldown"],
  work: [3, "interval"],
  recovery: [4, "recovery"],
  rest: [5, "rest"],
  repeat: [6, "repeat"],
};

export const ENDS = {
  lap: [1, "lap.button"],
  time: [2, "time"],
  distance: [3, "distance"],
  iterations: [7, "iterations"],
  poolRest: [8, "fixed.rest"],
  sendOff: [9, "fixed.repetition"],
  reps: [10, "reps"],
} as const;

export const TARGETS = {
  none: [1, "no.target"],
  power: [2, "power.zone"],
  cadence: [3, "cadence"],
  hr: [4, "heart.rate.zone"],
  speed: [5, "speed.zone"],
  pace: [6, "pace.zone"],
} as const;

/** Garmin writes null for whatever is not set. */
function optional<T extends z.ZodType>(shape: T): z.ZodType<z.output<T> | undefined> {
  return shape.nullish().transform((value) => value ?? undefined);
}

const number = optional(z.number());
const text = optional(z.string());
/** Digits only, since it goes into paths. */
const id = z.union([z.int().nonnegative(), z.string().regex(/^\d+$/)]).transform(String);
const target = optional(z.object({ workoutTargetTypeId: number, workoutTargetTypeKey: text }));

const unit = optional(z.object({ unitId: number }));
const sportType = optional(z.object({ sportTypeId: number }));

const STEP = z.object({
  stepType: optional(z.object({ stepTypeId: number })),
  description: text,
  endCondition: optional(z.object({ conditionTypeId: number, conditionTypeKey: text })),
  endConditionValue: number,
  preferredEndConditionUnit: unit,
  strokeType: optional(z.object({ strokeTypeId: number, strokeTypeKey: text })),
  drillType: optional(z.object({ drillTypeId: number })),
  equipmentType: optional(z.object({ equipmentTypeId: number })),
  targetType: target,
  targetValueOne: number,
  targetValueTwo: number,
  zoneNumber: number,
  secondaryTargetType: target,
  secondaryTargetValueOne: number,
  secondaryTargetValueTwo: number,
  secondaryZoneNumber: number,
  category: text,
  exerciseName: text,
  weightValue: number,
  weightUnit: optional(z.object({ unitKey: text })),
  numberOfIterations: number,
  skipLastRestStep: optional(z.boolean()),
});

/** A group is a step that holds others. */
export type Step = z.output<typeof STEP> & { workoutSteps?: Step[] };
const STEPS: z.ZodType<Step[]> = z.lazy(() => z.array(STEP.extend({ workoutSteps: optional(STEPS) })));

export const WORKOUT = z.object({
  workoutName: text,
  description: text,
  sportType,
  poolLength: number,
  poolLengthUnit: unit,
  workoutSegments: optional(z.array(z.object({ sportType, workoutSteps: optional(STEPS) }))),
});
export const STORED_WORKOUT = WORKOUT.extend({ workoutId: id });
export type Workout = z.output<typeof WORKOUT>;

export const LIBRARY_PAGE = z.array(z.object({ workoutId: id, description: text, updateDate: text }));

export const BOOKING = z.object({ workoutScheduleId: id, calendarDate: optional(day) });

export const DEVICE = z.object({ userDeviceId: z.number() });

/** An item of another kind, or one that cannot be understood, must not hide the rest of the month. */
export const MONTH = z.object({
  calendarItems: z.array(
    maybe(
      z.object({
        id: optional(id),
        itemType: z.enum(["workout", "event"]),
        date: day,
        title: text,
        workoutId: optional(id),
        isRace: optional(z.boolean()),
        primaryEvent: optional(z.boolean()),
        completionTarget: maybe(z.object({ value: z.number(), unit: z.string() })),
      }),
    ),
  ),
});
export type CalendarItem = NonNullable<z.output<typeof MONTH>["calendarItems"][number]>;
