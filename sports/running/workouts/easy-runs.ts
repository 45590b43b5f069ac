import type { Performance } from "../../../src/domain/activity/activity.ts";
import type { Prescription, Repeat } from "../../../src/domain/workout/workout.ts";
import type { TemplateId } from "./library.ts";
import { prescriptionOf } from "./prescription.ts";
import { profileOf } from "./profile.ts";
import { easyReachM, easyStep, longNotchM, minutes, notchM, type WorkoutSettings } from "./settings.ts";

/** The shortest run worth planning. */
export const LEAST_RUN_S = minutes(12);
export const LEAST_LONG_RUN_S = minutes(40);
const LEAST_BEFORE_STRIDES_S = minutes(18);

export function strides(count: number): Repeat {
  return {
    repeat: count,
    steps: [
      { role: "work", durationS: 20, target: { zone: "R" } },
      { role: "jog", durationS: 60 },
    ],
  };
}

export function easyRun(
  aboutM: number,
  most: Partial<Performance>,
  template: TemplateId,
  settings: WorkoutSettings,
): Prescription | undefined {
  const step = easyStep(aboutM, easyReachM(most, settings), settings, template === "long" ? longNotchM : notchM);
  const prescription = prescriptionOf([step], settings.pacing, {
    kind: template === "long" ? "long" : "easy",
    template,
  });
  return prescription.durationS >= LEAST_RUN_S ? prescription : undefined;
}

/** Falls back to a plain easy run when there is no room for the strides. */
export function easyRunWithStrides(
  aboutM: number,
  most: Partial<Performance>,
  settings: WorkoutSettings,
): Prescription | undefined {
  const block = strides(aboutM / settings.pacing.mPerS.E >= minutes(40) ? 6 : 4);
  const taken = profileOf([block], settings.pacing);
  const left = {
    distanceM: (most.distanceM ?? Infinity) - taken.distanceM,
    durationS: (most.durationS ?? Infinity) - taken.durationS,
  };
  const before = easyRun(aboutM - taken.distanceM, left, "easy", settings);
  if (!before || before.durationS < LEAST_BEFORE_STRIDES_S) return easyRun(aboutM, most, "easy", settings);
  return prescriptionOf([...before.steps, block], settings.pacing, { kind: "easy", template: "strides" });
}
