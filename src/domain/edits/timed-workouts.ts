import type { SportName } from "../activity.ts";
import { capitalise } from "../format.ts";
import { parseWorkout } from "../notation/parse.ts";
import { printWorkout } from "../notation/print.ts";
import { floorTo, sum } from "../numbers.ts";
import type { WorkoutCapability } from "../sport.ts";
import { MINUTE_S } from "../units.ts";
import { plainWatchStep, watchBlocks, withOpenEnd } from "../watch-steps.ts";
import { type Block, isRepeat, type Session, unroll } from "../workout.ts";
import { invalid } from "./places.ts";

function timedSession(sport: SportName, steps: Block[]): Session {
  const durationS = sum(unroll(steps), (step) => step.durationS ?? 0);
  return { sport, kind: "cross-training", steps, quality: false, durationS };
}

/** Workouts in a sport with no plug-in. Nothing is known of its speeds, so they are planned by time. */
export function timedWorkouts(sport: SportName): WorkoutCapability {
  return {
    parse(text, _fitness, { format }) {
      const steps = parseWorkout(text, { units: format.units });
      if (unroll(steps).every(({ durationS }) => durationS !== undefined)) return timedSession(sport, steps);
      throw invalid(`${capitalise(sport)} is planned by time.`, 'Give every step a time, such as "45min @RPE 4".');
    },
    card: ({ name, steps }, _fitness, { format }) => ({
      title: name ?? format.terms.sports[sport],
      text: printWorkout(steps, format.units),
      targets: [],
    }),
    forWatch: ({ steps }, _fitness, situation) => ({
      steps: withOpenEnd(watchBlocks(steps, (step) => plainWatchStep(step, situation))),
      isStructured: steps.length > 1 || steps.some(isRepeat),
    }),
    reestimate: (session) => session,
    shorten({ steps }, most) {
      const [step, ...others] = steps;
      const durationS = floorTo(most.durationS ?? 0, MINUTE_S);
      if (!step || isRepeat(step) || others.length > 0 || durationS === 0) return undefined;
      return timedSession(sport, [{ ...step, durationS }]);
    },
    ease: () => undefined,
  };
}
