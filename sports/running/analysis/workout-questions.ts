import { capitalise, formatClock } from "../../../src/domain/format.ts";
import { mean } from "../../../src/domain/numbers.ts";
import { KM_M } from "../../../src/domain/units.ts";
import { type Asker, heatOption, type Option, PAIN, question, TIRED } from "./choices.ts";
import { zoneByHeart } from "./intensity.ts";
import { isThresholdWork } from "./run-type.ts";
import { flatSpeed, partsOf, within } from "./stretches.ts";
import type { Study } from "./study.ts";
import { indexesWhere, whichRepetitions } from "./words.ts";

// Questions on repetitions, and on what a treadmill knows and the watch does not.

/** Fewer seconds over the line than this is a touch, and no crossing. */
const CROSSING_S = 30;

export function isTreadmillWork({ activity, repetitions, type }: Study): boolean {
  return activity.terrain === "indoor" && repetitions.length > 0 && type !== "run/walk";
}

export function wasMeantThreshold({ workout, type }: Study): boolean {
  return workout ? workout.kind === "threshold" : isThresholdWork(type);
}

/** `Heart rate passed 168 in repetitions 5 and 6, from 1:10 in`, when it did so in the first half of any. */
function earlyCrossings(study: Study): string | undefined {
  const { zones, doubtBpm, repetitions, trace } = study;
  if (!zones || doubtBpm > 0 || !wasMeantThreshold(study)) return undefined;
  const afterS = repetitions.map((repetition) => {
    const over = within(trace, repetition).filter(({ hr = 0 }) => hr >= zones.thresholdBelowBpm);
    const firstS = (over[0]?.timeS ?? 0) - repetition.startS;
    return over.length >= CROSSING_S && firstS < repetition.durationS / 2 ? firstS : undefined;
  });
  const which = indexesWhere(afterS, (timeS) => timeS !== undefined);
  if (which.length === 0) return undefined;
  const soonest = formatClock(Math.min(...afterS.flatMap((timeS) => timeS ?? [])));
  return `Heart rate passed your ${study.situation.athlete.thresholdHr ? "" : "estimated "}threshold of ${zones.thresholdBelowBpm - 1} in ${whichRepetitions(which, repetitions.length)}, as early as ${soonest} in.`;
}

export const aboutBelt: Asker = (study) => {
  const {
    repetitions,
    situation: { format },
  } = study;
  if (!isTreadmillWork(study) || repetitions.some(({ belt }) => belt)) return undefined;
  const wristSPerKm = mean(repetitions.flatMap(({ paceSPerKm }) => paceSPerKm ?? []));
  const wrist = wristSPerKm
    ? `The watch guesses ${format.speed(KM_M / wristSPerKm)} for the work, from your arm.`
    : "The watch has no speed for the work.";
  const speed = (text: string, advice?: string): Option => ({
    text,
    effect: { kind: "needs_figure", figure: "belt_speed" },
    advice,
  });
  return question("belt", `${wrist} What did the belt say?`, [
    speed("One speed throughout (which?)"),
    speed(
      "I started each faster and turned it down (from what, to what?)",
      "Next time hold one speed from the first step, close to the one that the repetitions ended at (steady-belt).",
    ),
    speed("I turned it up as I went (from what, to what?)"),
    {
      text: "I did not note it",
      advice: "Note the speed and incline next time: progress on a treadmill shows only at the same two (steady-belt).",
    },
  ]);
};

export const aboutIncline: Asker = (study) => {
  const { activity, repetitions, planned } = study;
  if (!isTreadmillWork(study) || activity.inclinePercent !== undefined) return undefined;
  const bpm = mean(repetitions.flatMap(({ avgHr }) => avgHr ?? []));
  const aim = planned?.work[0]?.step.target?.inclinePercent;
  const facts = `${bpm ? `The work averaged ${Math.round(bpm)} bpm, and the` : "The"} watch cannot see the incline${aim ? `, planned at ${aim}%` : ""}.`;
  const effect = { kind: "needs_figure", figure: "incline" } as const;
  return question("incline", `${facts} What was it?`, [
    { text: "Flat or nearly (0 to 2%: which?)", effect },
    {
      text: "A climb (what %?)",
      effect,
      advice: "Incline work is judged by heart rate: its slow pace says nothing against fitness (on-target).",
    },
  ]);
};

export const aboutOvershoot: Asker = (study) => {
  const crossings = earlyCrossings(study);
  // A lactate reading says how hard it was, and so does a belt that had to be turned down.
  const isExplained =
    study.activity.lactateMmolPerL !== undefined ||
    study.repetitions.some(({ belt }) => belt?.endMPerS && belt.endMPerS < belt.mPerS);
  if (!crossings || isExplained) return undefined;
  return question("overshoot", `${crossings} How did it feel? Give the lactate too, if you measured it.`, [
    {
      text: "Controlled, with two more in hand",
      advice:
        "If that repeats, the threshold heart rate on record may be low: test it before changing it (threshold-minutes).",
    },
    {
      text: "Harder than it should",
      advice: "Start slower next time, and add minutes before speed (threshold-minutes).",
    },
    heatOption("It was hot", study, "Heat raises the pulse at any pace"),
    PAIN,
  ]);
};

export const aboutFadingRepetitions: Asker = (study) => {
  const { repetitions, isPaceTrue, type, fade, trace, situation } = study;
  const fading = indexesWhere(repetitions, ({ pattern, belt }) => pattern === "fading" && !belt);
  if (!isPaceTrue || fade || type === "run/walk" || fading.length * 2 <= repetitions.length) return undefined;
  const halves = repetitions.filter((_, index) => fading.includes(index)).map((one) => partsOf(within(trace, one), 2));
  const [early, late] = [0, 1].map((half) =>
    situation.format.pace(KM_M / flatSpeed(halves.flatMap((parts) => parts[half] ?? []))),
  );
  const text = `${capitalise(whichRepetitions(fading, repetitions.length))} began at ${early} and ended at ${late}. Why?`;
  return question("fading", text, [
    { text: "I went off too fast", advice: "Start each at the pace that these ended at (repetition-pattern)." },
    { text: "Wind, or the route" },
    TIRED,
    PAIN,
  ]);
};

/** An unbroken treadmill run is left alone, unless the wrist's pace and the pulse tell different stories. */
export const aboutTreadmillDistance: Asker = (study) => {
  const {
    isPaceTrue,
    repetitions,
    whole,
    pacing,
    activity,
    rules,
    situation: { format },
  } = study;
  if (isPaceTrue || repetitions.length > 0 || activity.beltMPerS || !whole.paceSPerKm) return undefined;
  const slack = rules["ask-first"].off_plan_share / 2;
  const { fastSPerKm, slowSPerKm } = pacing.easyRange;
  const isOdd = whole.paceSPerKm < fastSPerKm * (1 - slack) || whole.paceSPerKm > slowSPerKm * (1 + slack);
  if (!pacing.measured || !isOdd || zoneByHeart(whole, study) !== "E") return undefined;
  const wrist = `${format.distance(whole.distanceM ?? 0)} at ${format.pace(whole.paceSPerKm)}`;
  return question(
    "distance",
    `The watch guesses ${wrist}, though your pulse was easy, and easy is ${format.pace(fastSPerKm, slowSPerKm)}. What did the treadmill say?`,
    [
      { text: "Another distance (which?)", effect: { kind: "needs_figure", figure: "distance" } },
      { text: "The same, on an incline (what %?)", effect: { kind: "needs_figure", figure: "incline" } },
      { text: "The same" },
    ],
  );
};
