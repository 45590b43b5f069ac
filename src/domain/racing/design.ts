import type { Message } from "../../text/message.ts";
import type { Leg } from "../athlete/goal.ts";
import type { LegPacer, Restraint } from "../ports/leg.ts";
import type { Situation } from "../situation.ts";
import type { Band } from "../workout/workout.ts";

export interface DesignedLeg extends Leg {
  name: Message;
  /** What `stations` may call its end. */
  endWords?: RegExp;
  pacer: LegPacer;
  restraint?: Restraint;
  /** True for the leg that a climb or a course describes. */
  hasCourse?: boolean;
  /** Carbohydrate an hour: the cautious amount, and the most that helps. Absent where nobody eats. */
  fuelGPerH?: Band;
  /** The usual cut-off at its end, from the start. */
  cutoffS?: number;
  /** The transition or the stops that come with it, given its moving time. */
  pause?: { name: Message; advice: Message; timeS(movingS: number): number };
}

/** All that an event says of one race. The forecast, the race plan and the workouts of race day follow from it. */
export interface RaceDesign {
  legs: DesignedLeg[];
  /** What to enter when one of the legs is beyond them. */
  instead?: Message | undefined;
  warmUp: Message;
  /** What to check on the eve, and on the morning. */
  eve: Message;
  morning: Message;
}

export type Designer = (legs: readonly Leg[], situation: Situation) => RaceDesign;
