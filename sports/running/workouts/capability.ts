import type { WorkoutCapability } from "../../../src/domain/sport.ts";
import { ease, shorten } from "./adapt.ts";
import { cardOf } from "./card.ts";
import { kitFor } from "./kit.ts";

export const runningWorkouts: WorkoutCapability = {
  card: cardOf,
  shorten: (session, most, fitness, situation) => shorten(session, most, kitFor(fitness, situation)),
  ease: (session, fitness, situation) => ease(session, kitFor(fitness, situation)),
};
