import type { WordingCapability, WorkoutCapability } from "../../../src/domain/ports/sport.ts";
import { wordIfAny } from "../../../src/text/words.ts";
import { explainRide } from "../notation/explain.ts";
import { isPlainlyRide, readRide } from "../notation/read.ts";
import { asHardAs, ease, indoors, lighten, shorten } from "./adapt.ts";
import { cardOf } from "./card.ts";
import { riderOf } from "./intensity.ts";
import { hardTimeOf, rideOf } from "./profile.ts";
import { watchFormOf } from "./watch.ts";

export const rideWorkouts: WorkoutCapability = {
  venueWords: /\b(?:turbo|zwift|(?<!cross[ -]?)trainer|rollers)\b/i,
  claims: isPlainlyRide,
  parse: (text, fitness, situation) => readRide(text, riderOf(fitness, situation)).prescription,
  read: (text, fitness, situation, ofTable) => readRide(text, riderOf(fitness, situation), ofTable),
  explain: (text, fitness, situation, conditions) => explainRide(text, riderOf(fitness, situation), conditions),
  card: (workout, fitness, situation) => cardOf(workout, riderOf(fitness, situation)),
  forWatch: (ride, fitness, situation) => watchFormOf(ride, riderOf(fitness, situation)),
  reestimate(ride, fitness, situation) {
    const estimated = rideOf(ride.steps, riderOf(fitness, situation), ride);
    // A race keeps its forecast, which knows the course.
    if (ride.kind === "race" && ride.durationS > 0) return { ...estimated, ...ride };
    return asHardAs(ride, estimated);
  },
  shorten: (ride, most, fitness, situation) => shorten(ride, most, riderOf(fitness, situation)),
  forTreadmill: (ride, fitness, situation) => indoors(ride, riderOf(fitness, situation)),
  ease: (ride, fitness, situation) => ease(ride, riderOf(fitness, situation)),
  hardS: ({ steps }, fitness, situation) => hardTimeOf(steps, riderOf(fitness, situation)),
  lighten: (ride, workShare, fitness, situation) => lighten(ride, workShare, riderOf(fitness, situation)),
};

export const rideWording: WordingCapability = {
  activityType(type, { language }) {
    const kind = /^(.+) ride$/.exec(type)?.[1]?.replace(/^interval$/, "intervals");
    return wordIfAny(type === "ride" ? "sport.cycling" : `cycling.templates.${kind}.title`, language);
  },
};
