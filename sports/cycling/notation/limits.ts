import { type Curve, interpolate } from "../../../src/domain/measures/numbers.ts";
import { invalid } from "../../../src/domain/refusal.ts";
import { printWorkout } from "../../../src/domain/workout/notation/print.ts";
import type { Block } from "../../../src/domain/workout/workout.ts";
import { message } from "../../../src/text/message.ts";
import { middleOf, mostShareFor, type Rider, shareOf } from "../workouts/intensity.ts";
import { effortsOf } from "../workouts/profile.ts";

/** Seconds and watts, rounded well up from what the best professionals are reported to hold. */
const MOST_HUMAN_W: Curve = [
  [5, 2500],
  [30, 1700],
  [60, 1200],
  [300, 750],
  [1200, 600],
  [3600, 540],
  [18_000, 430],
];
const FIX = "Check the figure and its unit. Watts are written 250W, and a share of FTP 95%.";

/** Refuses a power that nobody could hold, and returns a warning for each that this rider is unlikely to. */
export function checkPower(steps: readonly Block[], rider: Rider): string[] {
  const { impossible_multiple } = rider.rules["ride-power-limits"];
  return effortsOf(steps, rider).flatMap(({ step, durationS }) => {
    const { target = {} } = step;
    const text = printWorkout([step], rider.situation.format.units);
    if (step.untilLap && !step.durationS) return [];
    if (target.powerW && middleOf(target.powerW) > interpolate(MOST_HUMAN_W, durationS))
      throw invalid(message("notation.ride.beyond-anyone", { step: text }), FIX);
    const share = shareOf(target, rider);
    const asked = share && (target.ramp ? middleOf(share) : share.low);
    const limit = mostShareFor(durationS, rider);
    if (!asked || asked <= limit) return [];
    const most = Math.round(limit * 100);
    // Watts may only show that the FTP is out of date.
    if (!target.powerW && asked > limit * impossible_multiple)
      throw invalid(message("notation.ride.beyond-ftp", { step: text, most }), FIX);
    const ofFtp = `${Math.round(asked * 100)}% of FTP, and about ${most}% is the most for that long`;
    return `ride-power-limits: "${text}" is ${ofFtp}. Check the figure${target.powerW ? ", and the FTP" : ""}.`;
  });
}
