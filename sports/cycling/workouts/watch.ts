import type { WatchForm } from "../../../src/domain/ports/sport.ts";
import { plainWatchStep, watchBlocks, withOpenEnd } from "../../../src/domain/workout/watch/watch-steps.ts";
import type { WatchStep } from "../../../src/domain/workout/watch/watch-workout.ts";
import { isRepeat, type Prescription, type Step, unroll } from "../../../src/domain/workout/workout.ts";
import { wordIfAny } from "../../../src/text/words.ts";
import { type Rider, shareOf } from "./intensity.ts";
import { effortsOf, hardKindAt } from "./profile.ts";
import { heldIn } from "./targets.ts";

const SPEED_LOSS = "A ride's speed or pace is no target on a device, so it is only in the step's words.";

export function watchFormOf({ steps, setting, template }: Prescription, rider: Rider): WatchForm {
  const { situation, ftpW } = rider;
  const efforts = new Map(effortsOf(steps, rider).map((effort) => [effort.step, effort]));
  const hardSets = steps.filter(isRepeat).map((set) => unroll(set.steps));
  const betweenEfforts = new Set(hardSets.filter((set) => set.some((step) => efforts.get(step)?.isHard)).flat());

  function resolve(step: Step): WatchStep {
    const { target = {} } = step;
    const { share, isHard, durationS } = efforts.get(step) ?? {};
    const { hr, effort } = heldIn(step, rider);
    // With no FTP, only a share that the athlete wrote is passed on: their trainer may know what to make of it.
    const ofFtp = ftpW ? shareOf(target, rider) : template ? undefined : target.powerShare;
    const powerShare = target.powerW ? undefined : ofFtp;
    const plain = plainWatchStep({ ...step, target: { ...target, powerShare, hr, effort } }, situation, ftpW);
    const isRecovery = step.role === "work" && target.zone === "easy" && betweenEfforts.has(step);
    const cue = isHard && share ? hardKindAt(share, rider) : "endurance";
    const isNamed = step.role === "work" && share !== undefined && !target.effort && !isRecovery;
    const pace = target.pace && situation.format.pace(target.pace.fastSPerKm, target.pace.slowSPerKm);
    return {
      ...plain,
      detail: [pace, plain.detail].filter(Boolean).join(", ") || undefined,
      role: isRecovery ? "recovery" : plain.role,
      durationS: step.distanceM === undefined ? durationS : undefined,
      // Outdoors a warm-up lasts until the road is clear. A trainer moves on by itself.
      untilLap: setting === "indoor" ? step.untilLap : plain.untilLap,
      cue: plain.cue ?? wordIfAny(isNamed ? `cycling.cues.${cue}` : isRecovery ? "cue.spin" : "", situation.language),
    };
  }
  const blocks = watchBlocks(steps, resolve);
  return {
    steps: setting === "indoor" ? blocks : withOpenEnd(blocks),
    isStructured: steps.length > 1 || steps.some(isRepeat) || [...efforts.values()].some(({ isHard }) => isHard),
    thresholdW: ftpW && Math.round(ftpW),
    losses: unroll(steps).some(({ target }) => target?.pace ?? target?.speedMPerS) ? [SPEED_LOSS] : [],
  };
}
