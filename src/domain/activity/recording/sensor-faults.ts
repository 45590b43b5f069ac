import { highest, round, sum } from "../../measures/numbers.ts";
import { grouped, isInAny, spanOver } from "../../measures/spans.ts";
import type { SensorFault } from "../../ports/analysis.ts";
import type { ActivityDetail, ActivityFacts } from "../activity.ts";
import { known } from "../merging/merge-facts.ts";
import { type DistanceStep, distanceSteps } from "./distance-steps.ts";
import { heartRateFaults } from "./heart-rate-faults.ts";

/** Less than this is the ordinary scatter of a satellite fix. */
const LEAST_JUMP_M = 30;
/** Jumps this close together are one loss of the signal. */
const SAME_JUMP_S = 30;
/** The device's total is corrected only when GPS jumps added at least this share. */
const TELLING_JUMP_SHARE = 0.01;
/** A sample stands for the time since the one before, up to this much. */
const LONGEST_SAMPLE_S = 10;

function positionJumps(steps: readonly DistanceStep[]): SensorFault[] {
  const jumps = steps.filter(({ extraM }) => extraM > 0);
  return grouped(jumps, (before, jump) => jump.startS - before.endS <= SAME_JUMP_S).flatMap((group) => {
    const extraM = Math.round(sum(group, (jump) => jump.extraM));
    return extraM >= LEAST_JUMP_M ? [{ kind: "position_jump", ...spanOver(group), extraM }] : [];
  });
}

export function isOfHeartRate({ kind }: { kind: SensorFault["kind"] | "power" }): boolean {
  return kind !== "position_jump" && kind !== "power";
}

/** What the sensors got wrong in a run. */
export function sensorFaults(detail: ActivityDetail): SensorFault[] {
  return [...heartRateFaults(detail), ...positionJumps(distanceSteps(detail))];
}

function heartRateWithout(faults: readonly SensorFault[], { streams }: ActivityDetail): Partial<ActivityFacts> {
  const sound = (streams?.timeS ?? []).flatMap((timeS, index) => {
    const bpm = streams?.hr?.[index];
    const seconds = Math.min(LONGEST_SAMPLE_S, timeS - (streams?.timeS[index - 1] ?? timeS - 1));
    return bpm && !isInAny(faults, timeS) ? [{ bpm, seconds }] : [];
  });
  if (sound.length === 0) return {};
  return {
    avgHr: round(sum(sound, ({ bpm, seconds }) => bpm * seconds) / sum(sound, ({ seconds }) => seconds)),
    maxHr: highest(sound, ({ bpm }) => bpm),
  };
}

/** A run's totals with sensor faults removed, so that they affect no fitness, load, record or maximum heart rate. */
export function withoutFaults(facts: ActivityFacts, detail: ActivityDetail): ActivityFacts {
  const faults = sensorFaults(detail);
  const { avgHr, maxHr, ...rest } = facts;
  // The device's own average already leaves out the seconds in which it read nothing.
  const misread = faults.filter(isOfHeartRate);
  const hasFalseReadings = detail.streams?.timeS.some(
    (timeS, at) => detail.streams?.hr?.[at] && isInAny(misread, timeS),
  );
  const extraM = sum(faults, (fault) => fault.extraM ?? 0);
  const { distanceM = 0 } = facts;
  const isLong = extraM >= distanceM * TELLING_JUMP_SHARE && extraM < distanceM;
  return {
    ...rest,
    ...(hasFalseReadings ? heartRateWithout(misread, detail) : known({ avgHr, maxHr })),
    ...(isLong && { distanceM: round(distanceM - extraM, 2) }),
  };
}
