import type { WorkoutCapability } from "../../../src/domain/sport.ts";
import { pacingFor } from "../fitness/pacing.ts";
import { explainRun } from "../notation/explain.ts";
import { paceTable } from "../notation/pace-table.ts";
import { readRun } from "../notation/read.ts";
import { ease, shorten } from "./adapt.ts";
import { cardOf } from "./card.ts";
import { kitFor } from "./kit.ts";
import { sessionOf } from "./session.ts";
import { watchFormOf } from "./watch.ts";

export const runningWorkouts: WorkoutCapability = {
  parse(text, fitness, situation) {
    const pacing = pacingFor(fitness, situation);
    return sessionOf(readRun(text, pacing, situation.format.units).steps, pacing);
  },
  explain: explainRun,
  paceTable,
  card: cardOf,
  forWatch: watchFormOf,
  reestimate: (session, fitness, situation) => sessionOf(session.steps, pacingFor(fitness, situation), session),
  shorten: (session, most, fitness, situation) => shorten(session, most, kitFor(fitness, situation)),
  ease: (session, fitness, situation) => ease(session, kitFor(fitness, situation)),
};
