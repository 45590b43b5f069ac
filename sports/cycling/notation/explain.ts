import type { Conditions } from "../../../src/domain/measures/conditions.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Explanation, StepDetail } from "../../../src/domain/ports/sport.ts";
import { invalid } from "../../../src/domain/refusal.ts";
import { printWorkout } from "../../../src/domain/workout/notation/print.ts";
import { type Block, isRepeat, type Prescription, type Step, unroll } from "../../../src/domain/workout/workout.ts";
import { feelOf } from "../workouts/card.ts";
import type { Rider } from "../workouts/intensity.ts";
import { effortsOf, timeOf } from "../workouts/profile.ts";
import { heldIn, printHeartRate, printWatts } from "../workouts/targets.ts";
import { readRide } from "./read.ts";

function detailOf(step: Step, rider: Rider): StepDetail {
  const { watts, hr, effort } = heldIn(step, rider);
  return {
    power: watts && printWatts(watts, step.target?.ramp),
    heartRate: hr && printHeartRate(hr),
    effort: step.target?.effort ? undefined : feelOf(effort, rider),
  };
}

function setsWithoutRecovery(blocks: readonly Block[]): Block[] {
  return blocks
    .filter(isRepeat)
    .flatMap((set) => (set.repeat > 1 && unroll(set.steps).length === 1 ? [set] : setsWithoutRecovery(set.steps)));
}

/** What a coach would query in one ride, taken apart from any plan. */
function warningsOn({ steps, quality }: Prescription, rider: Rider): string[] {
  const { least_min } = rider.rules["ride-warm-up"];
  const efforts = effortsOf(steps, rider);
  const first = efforts.findIndex(({ isHard, share = Infinity }) => isHard && share >= (rider.floors[3] ?? 0));
  const isCold = quality && first >= 0 && timeOf(efforts.slice(0, first)) < least_min * MINUTE_S;
  return [
    ...(isCold ? [`ride-warm-up: Hard riding needs ${least_min}min easy before it. None was added.`] : []),
    ...setsWithoutRecovery(steps).map(
      (set) =>
        `"${printWorkout([set], rider.situation.format.units)}" has no recovery between its repetitions. None was added.`,
    ),
  ];
}

export function explainRide(text: string, rider: Rider, conditions: Conditions): Explanation {
  if (Object.values(conditions).some((value) => value !== undefined))
    throw invalid("There are no paces for cycling to adjust for heat or altitude.", "Leave the conditions out.");
  const { prescription, assumptions, warnings = [] } = readRide(text, rider);
  const steps = unroll(prescription.steps);
  const lacksFtp = !rider.ftpW && steps.some(({ target }) => target?.zone || target?.powerShare);
  const isEstimate = steps.some(({ durationS, target }) => durationS === undefined && !target?.speedMPerS);
  return {
    prescription,
    details: new Map(steps.map((step) => [step, detailOf(step, rider)])),
    assumptions,
    warnings: [...warnings, ...warningsOn(prescription, rider)],
    notes: [
      ...(lacksFtp
        ? ["No FTP is known, so there are no watts. Go by heart rate and effort, or give update_athlete an ftp."]
        : []),
      ...(isEstimate ? ["The time is an estimate, from the athlete's usual speed or a common one."] : []),
    ],
  };
}
