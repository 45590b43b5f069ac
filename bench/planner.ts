import fc from "fast-check";
import { running } from "../sports/running/index.ts";
import { addDays, startOfWeek } from "../src/domain/measures/calendar.ts";
import { highest, median, range, sum } from "../src/domain/measures/numbers.ts";
import type { Situation } from "../src/domain/situation.ts";
import { isPreparedSeed } from "../test/support/athletes/trail-athletes.ts";
import { anyMarathoner, draftFor, history, situationWith, TODAY } from "../test/support/athletes.ts";
import type { Benchmark, Measurement } from "./benchmark.ts";
import { CRITERIA } from "./plans/criteria.ts";
import { athleteCount, type Surveyed, shareMet, survey, type Tally, tally } from "./plans/survey.ts";

const ATHLETES = 10_000;
const SEEDS_SHOWN = 10;
const TIMED_RUNS = 21;

function safety(athletes: Surveyed[]): Measurement[] {
  const broken = athletes.filter(({ limits }) => limits.length > 0);
  const lives = athletes.flatMap(({ life, seed }) => (life ? { ...life, seed } : []));
  const faulty = lives.filter(({ faults }) => faults.length > 0);
  const seedsOf = (some: { seed: number }[]): string =>
    some.length > 0 ? ` (seeds ${some.slice(0, SEEDS_SHOWN).map(({ seed }) => seed)})` : "";
  return [
    {
      name: "plans with a limit or stop",
      figure: `${broken.length} of ${athletes.length} generated athletes${seedsOf(broken)}`,
      target: "none",
      met: broken.length === 0,
    },
    {
      name: "edits that change the past, break a total, leave a limit after a repair, or cannot be undone",
      figure: `${sum(faulty, ({ faults }) => faults.length)} in ${sum(lives, ({ made }) => made)} edits of ${lives.length} of those plans${seedsOf(faulty)}`,
      target: "none",
      met: faulty.length === 0,
    },
  ];
}

function criteria(anybody: Surveyed[], goalRunners: Surveyed[]): Measurement[] {
  const free = goalRunners.filter(({ hasCommitments }) => !hasCommitments);
  return CRITERIA.map(({ name }, at) => {
    const [goal, all] = [tally(goalRunners, at), tally(anybody, at)];
    // Only an injured athlete has a return to judge.
    const judged = goal.applies > 0 ? goal : all;
    const told = ({ told, applies, met }: Tally): string => `${told} of the other ${applies - met} told`;
    const forbidden = goal.forbidden > 0 ? `, ${goal.forbidden} forbidden by a limit` : "";
    return {
      name: `criterion ${at + 1}, ${name}`,
      figure: `goal runners ${shareMet(goal)} (${told(goal)}${forbidden}); those with no commitment ${shareMet(tally(free, at))}; anybody ${shareMet(all)} (${told(all)})`,
      target: "at least 95% of the goal runners to whom it applies, and for whom no limit forbids it",
      met: judged.applies === 0 ? undefined : judged.met >= 0.95 * (judged.applies - judged.forbidden),
    };
  });
}

function trail(runners: Surveyed[]): Measurement[] {
  const broken = runners.filter(({ limits }) => limits.length > 0).map(({ seed }) => `u${seed}`);
  const prepared = runners.filter(({ seed }) => isPreparedSeed(seed));
  const reached = prepared.filter(({ isShortForTrail }) => !isShortForTrail).length;
  return [
    {
      name: "trail and ultra plans with a limit or stop",
      figure: `${broken.length} of ${runners.length} ${broken.slice(0, SEEDS_SHOWN).join(", ")}`.trim(),
      target: "none",
      met: broken.length === 0,
    },
    {
      name: "trail runners with the base and the weeks who reach every floor",
      figure: `${((100 * reached) / prepared.length).toFixed(1)}% of ${prepared.length}; the rest have the finding trail-needs`,
      target: "at least 95%",
      met: reached >= 0.95 * prepared.length,
    },
  ];
}

function isPrepared(situation: Situation): boolean {
  const { plan } = draftFor(situation);
  const runs = plan.workouts.filter(({ kind }) => kind !== "race");
  const weekM = (start: string): number =>
    sum(runs, ({ date, distanceM = 0 }) =>
      startOfWeek(date, situation.athlete.weekStart ?? "mon") === start ? distanceM : 0,
    );
  const hasLongRun = runs.some(({ distanceM = 0, durationS }) => distanceM >= 28_000 || durationS >= 3 * 3600);
  return hasLongRun && highest(plan.weeks, ({ start }) => weekM(start)) >= 55_000;
}

function sufficiency(count: number): Measurement {
  const prepared = fc.sample(anyMarathoner, { seed: 42_195, numRuns: count }).filter(isPrepared).length;
  return {
    name: "marathoners who reach a 55 km week and a 28 km or 3 hour run",
    figure: `${((100 * prepared) / count).toFixed(1)}% of ${count}`,
    target: "at least 95%",
    met: prepared >= 0.95 * count,
  };
}

function speed(): Measurement {
  const timesMs = range(TIMED_RUNS).map(() => {
    const situation = situationWith({
      activities: history({ weeklyKm: 70, runs: 6, vdot: 50 }),
      goals: [{ id: "g1", name: "Marathon", date: addDays(TODAY, 24 * 7 - 1), distanceM: 42_195, priority: "A" }],
    });
    const started = performance.now();
    running.check?.(draftFor(situation).plan, situation);
    return performance.now() - started;
  });
  const [firstMs = 0, usualMs = 0] = [timesMs[0], median(timesMs)];
  return {
    name: "a 24-week plan, generated and checked",
    figure: `${usualMs.toFixed(0)} ms (median of ${TIMED_RUNS}; the first, cold, took ${firstMs.toFixed(0)} ms)`,
    target: "under 200 ms",
    met: usualMs < 200,
  };
}

async function measure(): Promise<Measurement[]> {
  // Timed first, while the cores are free.
  const timed = speed();
  const count = athleteCount(ATHLETES);
  const athletes = await survey(count, { withEdits: true });
  const goalRunners = await survey(Math.ceil(count / 4), { drawn: "goal runners" });
  return [
    timed,
    sufficiency(Math.ceil(count / 10)),
    ...safety([...athletes, ...goalRunners]),
    ...criteria(athletes, goalRunners),
    ...trail(await survey(Math.ceil(0.3 * count), { drawn: "trail runners" })),
  ];
}

export const planner: Benchmark = { name: "planner", run: measure };
