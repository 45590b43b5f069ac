import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { addDays, daysBetween } from "../../src/domain/measures/calendar.ts";
import { highest, median, range, round } from "../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../src/domain/measures/units.ts";
import { datedIn } from "../../src/domain/review/record.ts";
import type { Benchmark, Measurement } from "../benchmark.ts";
import { hasRealLogs, type LoggedRun, readRunners } from "../real-logs.ts";
import { adaptingFigures } from "./replay-adapting.ts";
import { type LivedDay, raceOf, type Season } from "./replay-season.ts";

// REPLAY_RUNNERS=r001,r002 replays only those, and REPLAY_DIARIES=FOLDER writes a diary of each season there.
// Hard, long and a break are judged here from the log alone, and never by the product's code.

const LONG_S = 90 * MINUTE_S;
const HARD = { leastS: 20 * MINUTE_S, speedMultiple: 1.1, usualDays: 90 };
const BREAK_DAYS = 7;
const MOST_PACE_MOVE = 0.03;

interface Morning extends LivedDay {
  runner: string;
  /** The runs from this many days before, up to yesterday. */
  runsIn(days: number): LoggedRun[];
  weekAgo: LivedDay | undefined;
}

function followsLongOrHard({ runsIn }: Morning): boolean {
  const speed = ({ distanceM, durationS }: LoggedRun): number => distanceM / durationS;
  const usual = median(runsIn(HARD.usualDays).map(speed)) ?? Infinity;
  return runsIn(1).some(
    (run) =>
      run.race || run.durationS >= LONG_S || (run.durationS >= HARD.leastS && speed(run) >= usual * HARD.speedMultiple),
  );
}

/** No race in the past week, and no week without a run that reaches into it. */
function isOrdinaryWeek({ runsIn, date }: Morning): boolean {
  const days = [addDays(date, -7 - BREAK_DAYS - 1), ...runsIn(7 + BREAK_DAYS).map((run) => run.date), date];
  return (
    !runsIn(7).some(({ race }) => race) && days.every((day, at) => daysBetween(days[at - 1] ?? day, day) <= BREAK_DAYS)
  );
}

function paceMove({ thresholdSPerKm, weekAgo }: Morning): number | undefined {
  return thresholdSPerKm && weekAgo?.thresholdSPerKm && Math.abs(thresholdSPerKm / weekAgo.thresholdSPerKm - 1);
}

function share(some: readonly Morning[], all: readonly Morning[]): string {
  return `${some.length} of ${all.length} (${round((100 * some.length) / all.length, 1)}%)`;
}

function examples(mornings: readonly Morning[]): string {
  return mornings
    .slice(0, 6)
    .map(({ runner, date }) => `, ${runner} ${date}`)
    .join("");
}

function figuresOf(mornings: readonly Morning[]): Measurement[] {
  const asking = mornings.filter(({ asksAboutMatching }) => asksAboutMatching);
  const weeks = mornings.filter(({ verdict, runsIn }) => verdict && runsIn(7).length > 0);
  const judged = weeks.filter(({ verdict }) => verdict !== "unproven");
  const onTrack = judged.filter(({ verdict }) => verdict === "on track");
  const daysAfter = mornings.filter(followsLongOrHard);
  const unsafe = daysAfter.filter(({ advisesDemanding }) => advisesDemanding);
  const ordinary = mornings.filter((morning) => isOrdinaryWeek(morning) && paceMove(morning) !== undefined);
  const jumps = ordinary.filter((morning) => (paceMove(morning) ?? 0) > MOST_PACE_MOVE);
  const mostMove = highest(ordinary, (morning) => paceMove(morning) ?? 0);
  return [
    {
      name: "mornings with a question about matching",
      figure: share(asking, mornings),
      target: "at most 15%",
      met: asking.length <= 0.15 * mornings.length,
    },
    {
      name: "weeks with running that get a verdict",
      figure: `${share(judged, weeks)}, ${onTrack.length} on track`,
      target: "at least 90%",
      met: judged.length >= 0.9 * weeks.length,
    },
    {
      name: "long or hard runs advised on the day after one",
      figure: share(unsafe, daysAfter) + examples(unsafe),
      target: "none",
      met: unsafe.length === 0,
    },
    {
      name: "threshold pace moving over 3% in a week with no race or break",
      figure: `${share(jumps, ordinary)}, ${round(100 * mostMove, 1)}% at most${examples(jumps)}`,
      target: "none",
      met: jumps.length === 0 && ordinary.length > 0,
    },
  ];
}

async function measure(scratch: string): Promise<Measurement[]> {
  if (!hasRealLogs)
    return [{ name: "real runners' seasons", figure: "the logs are not here", target: "see docs/figures.md" }];
  const only = process.env.REPLAY_RUNNERS?.split(",");
  const chosen = readRunners().filter(({ id }) => only?.includes(id) ?? true);
  const runners = chosen.filter(raceOf);
  const seasons: Season[] = [];
  const workers = availableParallelism();
  await Promise.all(
    range(workers).map((worker) => {
      const ids = runners.filter((_, at) => at % workers === worker).map(({ id }) => id);
      const child = fork(new URL("replay-worker.ts", import.meta.url), [scratch, ...ids]);
      child.on("message", (season: Season) => console.error(`  ${seasons.push(season)} of ${runners.length}`));
      return once(child, "exit");
    }),
  );
  const mornings = runners.flatMap(({ id, runs }) =>
    (seasons.find(({ runner }) => runner === id)?.days ?? []).map(
      (day, at, days): Morning => ({
        ...day,
        runner: id,
        weekAgo: days[at - 7],
        runsIn: (count) => datedIn(runs, { from: addDays(day.date, -count), to: addDays(day.date, -1) }),
      }),
    ),
  );
  const troubled = mornings.filter(({ hasPlanProblems }) => hasPlanProblems);
  return [
    {
      name: "seasons lived to the end",
      figure: `${seasons.length} of ${runners.length} (${chosen.length - runners.length} more runners have no race late enough)`,
      target: "all",
      met: seasons.length === runners.length,
    },
    ...figuresOf(mornings),
    {
      name: "mornings with plan_problems",
      figure: share(troubled, mornings),
      target: "at most 10%",
      met: troubled.length <= 0.1 * mornings.length,
    },
    ...adaptingFigures(runners, seasons),
  ];
}

export const replay: Benchmark = { name: "replay", run: measure };
