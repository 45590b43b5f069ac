import { groupBy, maxBy, sum } from "../../../src/domain/measures/numbers.ts";
import { KM_M, MINUTE_S } from "../../../src/domain/measures/units.ts";
import { ACROSS_SPORTS_RULES } from "../../../src/domain/plan/across-sports/rules.ts";
import { usualMPerS } from "../../../src/domain/plan/across-sports/usual-speed.ts";
import { type Block, isRepeat, type Prescription, type Step } from "../../../src/domain/workout/workout.ts";
import { estimatedShare, middleOf, type Rider } from "./intensity.ts";

/** A step with its estimates, and how often it is ridden. */
export interface Effort {
  step: Step;
  times: number;
  durationS: number;
  /** Of FTP. Absent when the step says nothing that can be compared with it. */
  share?: number;
  /** Tempo or harder. */
  isHard: boolean;
}

export const LONG_RIDE_FROM_S = 120 * MINUTE_S;
/** Watts this far above a workout's lowest are its work, where there is no FTP to compare them with. */
const HARD_OVER_EASIEST = 1.25;

function speedOf({ target }: Step, { situation }: Rider): number {
  return target?.speedMPerS ?? (target?.pace ? KM_M / target.pace.slowSPerKm : usualMPerS("cycling", situation));
}

function durationOf(step: Step, rider: Rider): number {
  if (step.durationS !== undefined) return step.durationS;
  if (step.distanceM !== undefined) return step.distanceM / speedOf(step, rider);
  return rider.situation.rules.numbers(ACROSS_SPORTS_RULES)["other-sports"].open_step_min * MINUTE_S;
}

function counted(blocks: readonly Block[], times: number): { step: Step; times: number }[] {
  return blocks.flatMap((block) =>
    isRepeat(block) ? counted(block.steps, times * block.repeat) : { step: block, times },
  );
}

/** Each step once, in the order that it is written. */
export function effortsOf(blocks: readonly Block[], rider: Rider): Effort[] {
  const steps = counted(blocks, 1);
  const easiestW = Math.min(
    ...steps.map(({ step }) => (step.target?.powerW ? middleOf(step.target.powerW) : Infinity)),
  );
  const { hard_of_max_share, unknown_max_bpm } = rider.situation.rules.numbers(ACROSS_SPORTS_RULES)["other-sports"];
  return steps.map(({ step, times }) => {
    const durationS = durationOf(step, rider);
    const share = estimatedShare(step, durationS, rider);
    const { powerW, hr } = step.target ?? {};
    const seemsHard = powerW
      ? times > 1 || middleOf(powerW) >= easiestW * HARD_OVER_EASIEST
      : (hr?.low ?? 0) >= hard_of_max_share * unknown_max_bpm;
    const isHard = step.role === "work" && (share === undefined ? seemsHard : share >= (rider.floors[2] ?? 0));
    return { step, times, durationS, share, isHard };
  });
}

export function timeOf(efforts: readonly Effort[]): number {
  return sum(efforts, ({ durationS, times }) => durationS * times);
}

export function hardTimeOf(blocks: readonly Block[], rider: Rider): number {
  return timeOf(effortsOf(blocks, rider).filter(({ isHard }) => isHard));
}

export function distanceOf(efforts: readonly Effort[], rider: Rider): number {
  return sum(efforts, ({ step, times, durationS }) =>
    step.role === "stand" || step.role === "transition"
      ? 0
      : times * (step.distanceM ?? durationS * speedOf(step, rider)),
  );
}

export type HardKind = "tempo" | "sweet-spot" | "threshold" | "vo2max" | "anaerobic";

export function hardKindAt(share: number, { bands, floors }: Rider): HardKind {
  const starts: [HardKind, number | undefined][] = [
    ["anaerobic", (floors[5] ?? 0) + 0.01],
    ["vo2max", (floors[4] ?? 0) + 0.01],
    ["threshold", bands.get("threshold")?.low],
    ["sweet-spot", bands.get("sweet spot")?.low],
  ];
  return starts.find(([, from = Infinity]) => share >= from - 1e-9)?.[0] ?? "tempo";
}

function kindOf(hard: readonly Effort[], durationS: number, rider: Rider): string {
  const byKind = groupBy(hard, ({ share }) => (share === undefined ? "intervals" : hardKindAt(share, rider)));
  const main = maxBy([...byKind], ([, efforts]) => timeOf(efforts))?.[0];
  // Over-unders spend most of their time under threshold, and are threshold work.
  if (main === "sweet-spot" && timeOf(hard.filter(({ share = 0 }) => share > 1)) * 4 >= timeOf(hard))
    return "threshold";
  const isLong = durationS >= LONG_RIDE_FROM_S && (main === undefined || main === "tempo");
  return isLong ? "long" : (main ?? "easy");
}

/** Steps with their totals. Without a `kind`, it is read from the steps. A ride that is set by time has no distance. */
export function rideOf(
  steps: Block[],
  rider: Rider,
  { kind, template, setting }: Partial<Pick<Prescription, "kind" | "template" | "setting">> = {},
): Prescription {
  const efforts = effortsOf(steps, rider);
  const hard = efforts.filter(({ isHard }) => isHard);
  const durationS = Math.round(timeOf(efforts));
  // A few brisk seconds do not make a hard day.
  const isHard = timeOf(hard) >= rider.rules["ride-targets"].least_hard_min * MINUTE_S;
  const isSharp = sum(hard, (one) => one.times) >= 5;
  const quality = kind === "race" || kind === "test" || (template !== "openers" && (isHard || isSharp));
  const ascentM = Math.round(sum(efforts, ({ step, times }) => times * (step.ascentM ?? 0)));
  return {
    sport: "cycling",
    kind: kind ?? kindOf(quality ? hard : [], durationS, rider),
    ...(template && { template }),
    steps,
    quality,
    durationS,
    ...(efforts.some(({ step }) => step.distanceM) && { distanceM: Math.round(distanceOf(efforts, rider)) }),
    ...(ascentM > 0 && { ascentM }),
    ...(setting && { setting }),
  };
}
