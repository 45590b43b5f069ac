import { join } from "node:path";
import { recordActivities } from "../src/coach/records/record-activity.ts";
import { situationOf } from "../src/coach/situation.ts";
import { median, range } from "../src/domain/measures/numbers.ts";
import { BENCH_TODAY, type BenchAthlete, benchAthlete } from "./athlete.ts";
import type { Benchmark, Measurement } from "./benchmark.ts";

const RUNS = 31;
const RUNS_AFTER_A_CHANGE = 5;
const MOST_RATIO = 1.3;
const LEAST_ACTIVITIES = 15_000;
/** The long record has the short one's weeks, only more of them, so the check-in has the same to say. */
const KINDS = [
  { who: "a runner", days: 10_960, isTriathlete: false },
  { who: "a triathlete", days: 9070, isTriathlete: true },
];

/** The athletes take turns, so that a busy machine slows them alike. */
async function ratioOf(
  athletes: readonly BenchAthlete[],
  runs: number,
  before?: (athlete: BenchAthlete, run: number) => void,
): Promise<{ ratio: number; figure: string }> {
  const timesMs = athletes.map((): number[] => []);
  for (const run of range(runs)) {
    for (const [at, athlete] of athletes.entries()) {
      before?.(athlete, run);
      const started = performance.now();
      await athlete.call("check_in");
      timesMs[at]?.push(performance.now() - started);
    }
  }
  const [shortMs = 0, longMs = 0] = timesMs.map(median);
  const ratio = longMs / shortMs;
  return {
    ratio,
    figure: `${ratio.toFixed(2)} times (${longMs.toFixed(0)} ms against ${shortMs.toFixed(0)} ms, medians of ${runs})`,
  };
}

/** As a sync does, this changes the record, so that nothing worked out from it can be used again. */
function addWalk({ coach }: BenchAthlete, run: number): void {
  const start = `${BENCH_TODAY}T0${run}:00:00Z`;
  const facts = { sport: "walking", date: BENCH_TODAY, start, durationS: 600 } as const;
  coach.store.transaction(() =>
    recordActivities(coach, situationOf(coach), [{ source: "watch", key: start, origin: "device", facts }]),
  );
}

async function measure(scratch: string): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const { who, days, isTriathlete } of KINDS) {
    const athleteOf = (length: number): Promise<BenchAthlete> =>
      benchAthlete(join(scratch, `${who} ${length}`), length, undefined, { races: true, isTriathlete });
    const [short, long] = [await athleteOf(183), await athleteOf(days)];
    const count = long.coach.store.activities.count();
    if (count < LEAST_ACTIVITIES) throw new Error(`The long record has only ${count} activities.`);
    const { ratio, figure } = await ratioOf([short, long], RUNS);
    const changed = await ratioOf([short, long], RUNS_AFTER_A_CHANGE, addWalk);
    for (const { coach } of [short, long]) coach.store.close();
    measurements.push(
      {
        name: `${who}'s ${count} activities against six months`,
        figure,
        target: `at most ${MOST_RATIO} times`,
        met: ratio <= MOST_RATIO,
      },
      { name: "the same, straight after a new activity", figure: changed.figure, target: "none" },
    );
  }
  return measurements;
}

export const checkIn: Benchmark = { name: "check-in", run: measure };
