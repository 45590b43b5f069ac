import { clamp, floorTo } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Band, Block, Prescription } from "../../../src/domain/workout/workout.ts";
import { middleOf, type Rider } from "./intensity.ts";
import { LADDERS, type Ladder, type LadderName, targetOf, timed } from "./ladders.ts";
import { effortsOf, rideOf, timeOf } from "./profile.ts";

// Each ride fills the whole minutes that it is given, or is undefined when it does not fit them.

export const LEAST_RIDE_MIN = 15;
const ENDURANCE = { zone: "endurance" };
const EASY = { zone: "easy" };
const FAST_RPM = { low: 100, high: 110 };
/** Less spare time than this goes to the warm-up and cool-down, and more is ridden at endurance. */
const LEAST_FILLER_MIN = 10;

function minutesOf(blocks: readonly Block[], rider: Rider): number {
  return timeOf(effortsOf(blocks, rider)) / MINUTE_S;
}

/** The main set with a warm-up and a cool-down, of which its last recovery is a part. */
function around(
  main: Block[],
  endsEasyMin: number,
  totalMin: number,
  rider: Rider,
  filler = ENDURANCE,
): Block[] | undefined {
  const { least_min, usual_min, after_min } = rider.rules["ride-warm-up"];
  const spareMin = totalMin - Math.ceil(minutesOf(main, rider));
  const leastAfterMin = Math.max(0, after_min - endsEasyMin);
  if (spareMin < least_min + leastAfterMin) return undefined;
  // One minute is no cool-down.
  const warmUpMin = spareMin === least_min + 1 ? spareMin : clamp(spareMin - after_min, least_min, usual_min);
  const leftMin = spareMin - warmUpMin;
  const fillerMin = leftMin - after_min >= LEAST_FILLER_MIN ? leftMin - after_min : 0;
  return [
    timed(warmUpMin, undefined, "warmup"),
    ...main,
    ...(fillerMin > 0 ? [timed(fillerMin, filler)] : []),
    ...(leftMin > 0 ? [timed(leftMin - fillerMin, undefined, "cooldown")] : []),
  ];
}

export function enduranceRide(minutes: number, kind: "easy" | "long", rider: Rider): Prescription {
  return rideOf([timed(minutes, ENDURANCE)], rider, { kind, template: kind === "long" ? "long" : "endurance" });
}

export function recoveryRide(minutes: number, rider: Rider): Prescription {
  return rideOf([timed(minutes, { zone: "Z1" })], rider, { kind: "easy", template: "recovery" });
}

/** Fast pedalling, which lengthens with practice. */
export function cadenceRide(minutes: number, practised: number, rider: Rider): Prescription | undefined {
  const fastMin = clamp(1 + Math.floor(practised / 2), 1, 3);
  const count = Math.min(6, Math.floor((minutes - 15) / (fastMin + 2)));
  const drills = { repeat: count, steps: [timed(fastMin, { ...ENDURANCE, cadenceRpm: FAST_RPM }), timed(2, EASY)] };
  const steps = count >= 3 ? around([drills], 2, minutes, rider) : undefined;
  return steps && rideOf(steps, rider, { kind: "easy", template: "cadence" });
}

/** A short slot may take a minute off each long recovery. */
export function hardRide(
  name: LadderName,
  rung: number,
  isRaised: boolean,
  totalMin: number,
  rider: Rider,
): Prescription | undefined {
  const ladder: Ladder = LADDERS[name];
  const [count = 1, minutes = 0] = ladder.rungs[rung] ?? [];
  const effort = ladder.effort(minutes, targetOf(ladder, isRaised, rider), rider);
  const fullMin = ladder.restMin(minutes);
  for (const restMin of fullMin > 3 && ladder.kind !== "vo2max" ? [fullMin, fullMin - 1] : [fullMin]) {
    const main = count === 1 ? effort : { repeat: count, steps: [effort, timed(restMin, undefined, "spin")] };
    const steps = around([main], count === 1 ? 0 : restMin, totalMin, rider);
    if (steps) return rideOf(steps, rider, { kind: ladder.kind, template: name });
  }
  return undefined;
}

/** The longest block at a race's effort, by how hard that is. */
function longestBlockMin(share: number): number {
  if (share >= 0.85) return 12;
  return share >= 0.78 ? 20 : share >= 0.72 ? 40 : 60;
}

/** The blocks come late, on tired legs. `isUnbroken` makes them one. */
export function raceEffortRide(
  totalMin: number,
  { band, workMin, isUnbroken }: { band: Band; workMin: number; isUnbroken: boolean },
  rider: Rider,
): Prescription | undefined {
  const { usual_min, after_min } = rider.rules["ride-warm-up"];
  const share = middleOf(band);
  const count = isUnbroken ? 1 : Math.max(2, Math.ceil(workMin / longestBlockMin(share)));
  const blockMin = floorTo(workMin / count, workMin / count >= 15 ? 5 : 1);
  const restMin = count === 1 ? 0 : blockMin >= 30 ? 10 : 5;
  const beforeMin = totalMin - count * (blockMin + restMin) - after_min;
  if (blockMin < 5 || beforeMin < usual_min) return undefined;
  // A long race is ridden at the top of endurance, so the rest has to be easier for the blocks to stand out.
  const between = band.low < (rider.bands.get("endurance")?.high ?? 0) ? EASY : ENDURANCE;
  const block = timed(blockMin, { powerShare: band });
  const steps = [
    timed(beforeMin, between),
    count === 1 ? block : { repeat: count, steps: [block, timed(restMin, EASY)] },
    timed(after_min, undefined, "cooldown"),
  ];
  return rideOf(steps, rider, { kind: "long", template: "race-effort" });
}

export function openers(totalMin: number, isUnbroken: boolean, rider: Rider): Prescription | undefined {
  const bursts = {
    repeat: totalMin >= 25 ? 3 : 2,
    steps: [timed(1, { zone: "threshold" }), timed(2, undefined, "spin")],
  };
  const main = isUnbroken ? timed(3, { zone: "tempo" }) : bursts;
  const steps = around([main], isUnbroken ? 0 : 2, totalMin, rider, EASY);
  return steps && rideOf(steps, rider, { kind: "easy", template: "openers" });
}

/** Five short efforts, which are the fewest that keep the legs used to hard work. */
export function sharpener(totalMin: number, rider: Rider): Prescription | undefined {
  const effort = timed(totalMin >= 25 ? 1 : 0.5, { zone: "threshold" });
  const steps = around([{ repeat: 5, steps: [effort, timed(1, undefined, "spin")] }], 3, totalMin, rider, EASY);
  return steps && rideOf(steps, rider, { template: "sharpener" });
}

export type TestName = "ftp-test" | "ramp-test" | "heart-rate-test";

/** Only the ramp has a power to hold. The others are ridden as hard as can be kept up. */
const TESTS: Record<TestName, Block[]> = {
  "ftp-test": [
    { repeat: 3, steps: [timed(1, { effort: 4, cadenceRpm: FAST_RPM }), timed(1, undefined, "spin")] },
    timed(4, undefined, "spin"),
    timed(20, { effort: 9 }),
  ],
  "ramp-test": [timed(20, { powerShare: { low: 0.4, high: 1.6 }, ramp: "up" })],
  "heart-rate-test": [timed(10, { effort: 8 }), timed(20, { effort: 9 })],
};

export function testRide(name: TestName, totalMin: number, rider: Rider): Prescription | undefined {
  const steps = around(structuredClone(TESTS[name]), 0, totalMin, rider, EASY);
  return steps && rideOf(steps, rider, { kind: "test", template: name });
}
