import type { Performance } from "../../../src/domain/activity.ts";
import type { Repeat, Session } from "../../../src/domain/workout.ts";
import { easyReachM, easyStep, type Kit, longNotchM, minutes, notchM } from "./kit.ts";
import type { TemplateId } from "./library.ts";
import { profileOf } from "./profile.ts";
import { sessionOf } from "./session.ts";

/** Shorter than this is not worth changing for. */
export const LEAST_RUN_S = minutes(12);
export const LEAST_LONG_RUN_S = minutes(40);
const LEAST_BEFORE_STRIDES_S = minutes(18);

function strides(count: number): Repeat {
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
  kit: Kit,
): Session | undefined {
  const step = easyStep(aboutM, easyReachM(most, kit), kit, template === "long" ? longNotchM : notchM);
  const session = sessionOf([step], kit.pacing, { kind: template === "long" ? "long" : "easy", template });
  return session.durationS >= LEAST_RUN_S ? session : undefined;
}

/** Falls back to a plain easy run when there is no room for the strides. */
export function easyRunWithStrides(aboutM: number, most: Partial<Performance>, kit: Kit): Session | undefined {
  const block = strides(aboutM / kit.pacing.mPerS.E >= minutes(40) ? 6 : 4);
  const taken = profileOf([block], kit.pacing);
  const left = {
    distanceM: (most.distanceM ?? Infinity) - taken.distanceM,
    durationS: (most.durationS ?? Infinity) - taken.durationS,
  };
  const before = easyRun(aboutM - taken.distanceM, left, "easy", kit);
  if (!before || before.durationS < LEAST_BEFORE_STRIDES_S) return easyRun(aboutM, most, "easy", kit);
  return sessionOf([...before.steps, block], kit.pacing, { kind: "easy", template: "strides" });
}
