import { sum } from "../../measures/numbers.ts";
import { type Block, type Step, unroll } from "../workout.ts";
import type { Source, Span } from "./source.ts";

/** The parts, over and over for the whole's time. Its last round stops where the time does. */
export function dividedInto(wholeS: number, parts: Block[]): Block[] {
  const steps = unroll(parts);
  const roundS = sum(steps, ({ durationS = 0 }) => durationS);
  const repeat = Math.floor(wholeS / roundS);
  let leftS = wholeS - repeat * roundS;
  const last = steps.flatMap((step) => {
    const durationS = Math.min(leftS, step.durationS ?? 0);
    leftS -= durationS;
    return durationS > 0 ? { ...step, durationS } : [];
  });
  return [...(repeat > 1 ? [{ repeat, steps: parts }] : repeat === 1 ? parts : []), ...last];
}

/** "9min as 2min @95%, 1min @105%". A part takes the whole's role, and its target where it has none of its own. */
export function divided(whole: Step, parts: Block[], span: Span, source: Source): Block[] {
  const steps = unroll(parts);
  if (whole.durationS === undefined || steps.some(({ durationS }) => durationS === undefined))
    throw source.refuse(span, "unmeasured", "Write the steps one after another.");
  if (sum(steps, ({ durationS = 0 }) => durationS) > whole.durationS)
    throw source.refuse(span, "over-whole", "Lengthen the whole, or shorten the part.");
  const { cadenceRpm, ...intensity } = whole.target ?? {};
  for (const step of steps.filter(({ role }) => role === "work")) {
    const target = { ...(cadenceRpm && { cadenceRpm }), ...(step.target ?? intensity) };
    Object.assign(step, { role: whole.role }, Object.keys(target).length > 0 && { target });
  }
  return dividedInto(whole.durationS, parts);
}
