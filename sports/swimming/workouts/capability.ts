import type { WorkoutCapability } from "../../../src/domain/ports/sport.ts";
import { explainSwim } from "../notation/explain.ts";
import { isPlainlySwim, readSwim } from "../notation/read.ts";
import { ease, lighten, reestimate, shorten } from "./adapt.ts";
import { cardOf } from "./card.ts";
import { swimmerOf } from "./swimmer.ts";
import { hardS } from "./timing.ts";
import { watchFormOf } from "./watch.ts";

export const swimWorkouts: WorkoutCapability = {
  venueWords: /\b(?:ows|open[ -]water)\b/i,
  claims: isPlainlySwim,
  read: readSwim,
  parse: (text, fitness, situation) => readSwim(text, fitness, situation).prescription,
  explain: explainSwim,
  card: (swim, fitness, situation) => cardOf(swim, swimmerOf(fitness, situation, swim)),
  forWatch: (swim, fitness, situation) => watchFormOf(swim, swimmerOf(fitness, situation, swim)),
  reestimate: (swim, fitness, situation) => reestimate(swim, swimmerOf(fitness, situation, swim)),
  shorten: (swim, most, fitness, situation) => shorten(swim, most, swimmerOf(fitness, situation, swim)),
  ease: (swim, fitness, situation) => ease(swim, swimmerOf(fitness, situation, swim)),
  hardS: (swim, fitness, situation) => hardS(swim.steps, swimmerOf(fitness, situation, swim)),
  lighten: (swim, share, fitness, situation) => lighten(swim, share, swimmerOf(fitness, situation, swim)),
};
