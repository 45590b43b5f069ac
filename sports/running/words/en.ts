import type { RunType } from "../analysis/run-type.ts";
import { TEMPLATES } from "../workouts/library.ts";

export const en = {
  templates: TEMPLATES,
  zones: { E: "Easy", M: "Marathon", T: "Threshold", I: "Interval", R: "Repetition" },
  efforts: {
    E: "relaxed, talking in full sentences",
    M: "steady, talking in short sentences",
    T: "comfortably hard, a few words at a time",
    I: "hard, as in a 10 to 15 minute race",
    R: "fast and relaxed, not a sprint",
    race: "the effort that you could hold for that race",
  },
  /** Letters and spaces only, or a calendar could read one as part of the step. */
  cues: { E: "Easy", M: "Marathon effort", T: "Threshold", I: "Hard", R: "Fast and relaxed", race: "Race pace" },
  card: {
    run: "Run",
    threshold: "Threshold workout",
    timed: (distance: string, time: string): string => `${distance} in ${time}`,
    raceFuel: "Take the carbohydrate that you rehearsed, from the first half hour, and drink to thirst.",
    rehearseFuel: (low: number, high: number): string =>
      `Rehearse ${low} to ${high} g of carbohydrate an hour from the first half hour, and drink to thirst.`,
  },
  fitness: {
    none: "No race or hard effort on record, so training goes by effort. A recent race result or a 5K test gives paces.",
    dated: (result: string, day: string): string => `${result} on ${day}`,
    fromRace: (score: string, result: string, more: string): string => `VDOT ${score}, from a race: ${result}${more}.`,
    fromTraining: (score: string, result: string, more: string): string =>
      `VDOT ${score}, a lower bound from training: ${result}${more}.`,
    heldBack: ", raised only gradually from the last race",
    beforeBreak: (score: string): string => `; ${score} before the time off`,
  },
  notes: {
    marathonForVolume: (weekly: string, time: string, pace: string): string =>
      `Marathon pace and time allow for ${weekly} a week. Fully trained, this fitness is worth ${time} (${pace}).`,
    marathonAssumed: "Marathon pace and time assume full marathon training; most runners are 5 to 10% slower.",
    oldEvidence: (weeks: number): string => `The evidence is ${weeks} weeks old; a race or a 5K test would refresh it.`,
    talkTest: "At this level the talk test outranks the easy pace, and walk breaks are fine.",
  },
  lactate: {
    LT1: "the top of easy: stay well under it on easy days",
    LT2: "threshold: the ceiling for repetitions",
    repetitions: (minutes: number): string => `${minutes}min repetitions`,
  },
  heartRate: {
    under: (bpm: number): string => `under ${bpm} bpm`,
    over: (bpm: number): string => `${bpm} bpm and over`,
    threshold: (bpm: number): string => `threshold heart rate ${bpm} bpm, as stated`,
    maximum: (bpm: number, basis: string): string => `maximum ${bpm} bpm (${basis})`,
    reserve: (bpm: number, maximum: string): string => `heart-rate reserve, from resting ${bpm} bpm and ${maximum}`,
    withLt1: (anchor: string, bpm: number): string => `${anchor}; LT1 ${bpm} bpm, as stated`,
  },
  bases: {
    stated: "as stated",
    observed: "the highest seen on two days, so the true one may be higher",
    age: "from an age formula, often 10 bpm out",
    estimated: "estimated",
  },
  test: { name: "the 5K test", measure: (name: string, day: string): string => `${name} on ${day}` },
  types: {
    recovery: "Recovery run",
    easy: "Easy run",
    steady: "Steady run",
    "run/walk": "Run/walk",
    progression: "Progression run",
    long: "Long run",
    "progression long": "Progression long run",
    "marathon-pace tempo": "Marathon-pace tempo",
    "threshold tempo": "Threshold tempo",
    "threshold intervals": "Threshold intervals",
    "faster intervals": "Faster intervals",
    "incline threshold": "Incline threshold",
    race: "Race",
  } satisfies Record<RunType, string>,
  aims: {
    "run-walk": {
      improve: "minutes of running",
      maintain: "pain-free legs",
      measure: "each outing finished at talking effort, with no pain next morning",
    },
    return: {
      improve: "tolerance for running",
      maintain: "pain-free legs",
      measure: "no pain during a run or the next morning",
    },
    break: { improve: "healing and rest", maintain: "patience", measure: "everyday life free of symptoms" },
    base: {
      improve: "aerobic endurance",
      maintain: "leg speed",
      measure: "pace and heart rate, or how you feel, on the same easy route each week",
    },
    build: {
      improve: "threshold",
      maintain: "endurance",
      measure: "more minutes at threshold, with the last repetition as even as the first",
    },
    speed: {
      improve: "speed",
      maintain: "endurance",
      measure: "more minutes at threshold, with the last repetition as even as the first",
    },
    peak: {
      improve: "endurance at race pace",
      maintain: "threshold",
      measure: "race-pace work finished on pace, with something in hand",
    },
    taper: { improve: "freshness", maintain: "race rhythm", measure: "easy runs that feel easier as the race nears" },
    recovery: { improve: "recovery", maintain: "the habit of running", measure: "legs and sleep back to normal" },
  },
};

export type RunningWords = typeof en;
