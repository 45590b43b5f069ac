import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { CardedWorkout } from "../../../src/domain/ports/sport.ts";
import { printTarget, printWorkout } from "../../../src/domain/workout/notation/print.ts";
import { type Prescription, type Step, unroll, type WorkoutCard } from "../../../src/domain/workout/workout.ts";
import { wordIfAny, wordsIn } from "../../../src/text/words.ts";
import { RIDE_ZONES, ZONE_EFFORTS, zoneFeel } from "../fitness/zones.ts";
import type { Rider } from "./intensity.ts";
import { heldIn, outdoorRange, printHeartRate, printWatts } from "./targets.ts";

/** The notation's zone words are English, so another reader gets their own beside them. */
function glossed(word: string, { situation: { language = "en" } }: Rider): string {
  const name = word.toLowerCase().replace(" ", "-");
  const own = wordIfAny(`cycling.zones.${name}`, language) ?? wordIfAny(`cycling.cues.${name}`, language);
  const isSame = language === "en" || !own || own.toLowerCase() === word.toLowerCase();
  return isSame ? word : wordsIn(language)("cycling.card.gloss", { word, own });
}

/** What a step's symbol means. Watts and efforts that the text already gives need no line. */
function explain(step: Step, isIndoor: boolean, rider: Rider): string | undefined {
  const { zone, powerShare, powerW, ramp } = step.target ?? {};
  const { language, format } = rider.situation;
  const words = wordsIn(language);
  const [printed] = printTarget(powerShare ? { powerShare, ramp } : { zone }, format.units);
  if (!printed || powerW) return undefined;
  const symbol = glossed(printed.replace("@", ""), rider);
  const { watts, hr, effort } = heldIn(step, rider);
  if (watts) {
    const range = isIndoor ? undefined : outdoorRange(watts, rider);
    const target = `${symbol} ${printWatts(watts, ramp)}`;
    return range ? words("cycling.card.outdoors", { target, range: printWatts(range) }) : target;
  }
  return `${symbol} ${[hr && printHeartRate(hr), feelOf(effort, rider)].filter(Boolean).join(", ")}`;
}

/** The effort, and how it should feel. */
export function feelOf(effort: number | undefined, { situation }: Rider): string | undefined {
  if (effort === undefined) return undefined;
  const zone = RIDE_ZONES.findLast((one) => effort >= ZONE_EFFORTS[one].low) ?? "recovery";
  return zoneFeel(zone, situation);
}

function fuellingFor({ durationS, template, kind }: Prescription, { rules, situation }: Rider): string | undefined {
  const { from_min, low_g_per_h, high_g_per_h, long_from_min, long_g_per_h } = rules["ride-fuel"];
  if (durationS < from_min * MINUTE_S || kind === "race") return undefined;
  const isLong = durationS >= long_from_min * MINUTE_S;
  const grams = isLong ? { low: high_g_per_h, high: long_g_per_h } : { low: low_g_per_h, high: high_g_per_h };
  const isRehearsal = template === "race-effort" || template === "fuel-rehearsal";
  return wordsIn(situation.language)(isRehearsal ? "cycling.card.rehearseFuel" : "cycling.card.fuel", grams);
}

export function cardOf(workout: CardedWorkout, rider: Rider): WorkoutCard {
  const { language, format } = rider.situation;
  const words = wordsIn(language);
  const { template, kind, steps, quality } = workout;
  const isIndoor = workout.setting === "indoor";
  const ofTemplate = (part: string): string | undefined => wordIfAny(`cycling.templates.${template}.${part}`, language);
  const title =
    ofTemplate("title") ??
    wordIfAny(`cycling.templates.${kind === "easy" ? "endurance" : kind}.title`, language) ??
    words("sport.cycling");
  const usualFallback = quality ? "hard" : kind === "long" ? "long" : "easy";
  const purpose = ofTemplate("purpose");
  return {
    title: workout.name ?? (isIndoor ? words("cycling.card.indoors", { title }) : title),
    text: `${isIndoor ? "indoor " : ""}${printWorkout(steps, format.units)}`,
    targets: [...new Set([...new Set(unroll(steps))].flatMap((step) => explain(step, isIndoor, rider) ?? []))],
    purpose,
    fallback: purpose && words(`cycling.fallback.${kind === "test" ? "test" : usualFallback}`),
    fuelling: fuellingFor(workout, rider),
  };
}
