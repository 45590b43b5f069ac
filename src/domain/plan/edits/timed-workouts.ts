import type { SportName } from "../../activity/activity.ts";
import type { ClubWorkout } from "../../athlete/athlete.ts";
import { crossTrainingSession } from "../../athlete/health/cross-training.ts";
import { maxHrByAge } from "../../athlete/heart-rate.ts";
import { floorTo, sum } from "../../measures/numbers.ts";
import { KM_M, MINUTE_S } from "../../measures/units.ts";
import type { WorkoutCapability } from "../../ports/sport.ts";
import type { Situation } from "../../situation.ts";
import { readWorkout } from "../../workout/notation/parse.ts";
import { printWorkout } from "../../workout/notation/print.ts";
import { plainWatchStep, watchBlocks, withOpenEnd } from "../../workout/watch/watch-steps.ts";
import { type Block, isRepeat, type Prescription, type Step, unroll } from "../../workout/workout.ts";
import { ACROSS_SPORTS_RULES } from "../across-sports/rules.ts";
import { usualMPerS } from "../across-sports/usual-speed.ts";

export function timedPrescription(sport: SportName, steps: Block[], situation: Situation): Prescription {
  const { hard_effort, hard_of_max_share, unknown_max_bpm, open_step_min } =
    situation.rules.numbers(ACROSS_SPORTS_RULES)["other-sports"];
  const all = unroll(steps);
  const usual = all.some(({ distanceM }) => distanceM) ? usualMPerS(sport, situation) : 0;
  const stepS = ({ durationS, distanceM, target }: Step): number => {
    const mPerS = target?.speedMPerS ?? (target?.pace ? KM_M / target.pace.slowSPerKm : usual);
    return durationS ?? (distanceM ? distanceM / mPerS : open_step_min * MINUTE_S);
  };
  const maxHr = situation.athlete.maxHr ?? maxHrByAge(situation, situation.today) ?? unknown_max_bpm;
  const quality = all.some(
    ({ target }) => (target?.effort ?? 0) >= hard_effort || (target?.hr?.low ?? 0) >= hard_of_max_share * maxHr,
  );
  const ascentM = Math.round(sum(all, (step) => step.ascentM ?? 0));
  return {
    sport,
    kind: "cross-training",
    steps,
    quality,
    durationS: Math.round(sum(all, stepS)),
    ...(ascentM > 0 && { ascentM }),
  };
}

/** A commitment in another sport than running, as that sport read it, or else by time. */
export function committedTo(
  sport: SportName,
  { steps, totals, isHard = false }: ClubWorkout,
  situation: Situation,
): Prescription {
  const prescription = totals ? { ...totals, sport, steps } : timedPrescription(sport, steps, situation);
  return { ...prescription, quality: prescription.quality || isHard };
}

/** Workouts in a sport with no plug-in. They count by time, which is estimated for a step that gives a distance. */
export function timedWorkouts(sport: SportName): WorkoutCapability {
  const read: NonNullable<WorkoutCapability["read"]> = (text, _fitness, situation) => {
    const { steps, assumptions, name, note } = readWorkout(text, { units: situation.format.units });
    return { prescription: timedPrescription(sport, steps, situation), assumptions, name, note };
  };
  return {
    read,
    parse: (text, fitness, situation) => read(text, fitness, situation).prescription,
    card: ({ name, steps }, _fitness, { format }) => ({
      title: name ?? format.words(`sport.${sport}`),
      text: printWorkout(steps, format.units),
      targets: [],
    }),
    forWatch: ({ steps }, _fitness, situation) => ({
      steps: withOpenEnd(watchBlocks(steps, (step) => plainWatchStep(step, situation))),
      isStructured: steps.length > 1 || steps.some(isRepeat),
    }),
    reestimate: (prescription) => prescription,
    shorten(prescription, most, _fitness, situation) {
      const [step, ...others] = prescription.steps;
      const durationS = floorTo(most.durationS ?? 0, MINUTE_S);
      if (!step || durationS === 0) return undefined;
      // A structure cannot be cut without knowing the sport, so it becomes one plain step.
      const kept: Step =
        isRepeat(step) || others.length > 0 ? { role: "work" } : { role: step.role, target: step.target };
      return timedPrescription(sport, [{ ...kept, durationS }], situation);
    },
    ease: ({ durationS }) => crossTrainingSession(sport, durationS),
  };
}
