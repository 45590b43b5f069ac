import { addDays, type Day, daysBetween, eachDay, weekdayOf, weekFrom } from "../../../src/domain/calendar.ts";
import { highest } from "../../../src/domain/numbers.ts";
import { restrictionsOn } from "../../../src/domain/restriction.ts";
import type { Block, Session, Step } from "../../../src/domain/workout.ts";
import { availableS } from "../availability.ts";
import { shorten } from "../workouts/adapt.ts";
import { easyFor, type Kit, minutes } from "../workouts/kit.ts";
import { sessionOf } from "../workouts/session.ts";
import { addCrossTraining } from "./cross-training.ts";
import { moodOn } from "./day-mood.ts";
import type { Planner } from "./planner.ts";
import type { Routine } from "./routine.ts";

interface Rung {
  reps: number;
  runMin: number;
  walkMin: number;
  /** A big step, worth a second week when there is time. */
  repeats?: true;
}

const RUNGS: readonly Rung[] = [
  { reps: 8, runMin: 1, walkMin: 1.5 },
  { reps: 6, runMin: 2, walkMin: 2 },
  { reps: 5, runMin: 3, walkMin: 2 },
  { reps: 4, runMin: 5, walkMin: 2, repeats: true },
  { reps: 3, runMin: 7, walkMin: 2 },
  { reps: 3, runMin: 9, walkMin: 1, repeats: true },
  { reps: 2, runMin: 14, walkMin: 1 },
  { reps: 1, runMin: 30, walkMin: 0 },
];
const WEEKS_THAT_ALLOW_REPEATS = 12;

function runningS({ reps, runMin }: Rung): number {
  return minutes(reps * runMin);
}

/** On a short day the walks at either end go first. */
function outing({ reps, runMin, walkMin }: Rung, mostS: number, kit: Kit): Session | undefined {
  const walk = (walkS: number): Step => ({ role: "walk", durationS: walkS });
  const run = easyFor(minutes(runMin));
  const main: Block = reps === 1 ? run : { repeat: reps, steps: [run, walk(minutes(walkMin))] };
  const as = { kind: "run-walk", template: reps === 1 ? "first-unbroken" : "run-walk" };
  const forms = [[walk(minutes(5)), main, walk(minutes(5))], [walk(minutes(5)), main], [main]].map((steps) =>
    sessionOf(steps, kit.pacing, as),
  );
  const bare = sessionOf([main], kit.pacing, as);
  return forms.find(({ durationS }) => durationS <= mostS) ?? shorten(bare, { durationS: mostS }, kit);
}

/** The rung that the athlete has reached, and their outings on it. Runs logged outside the ladder may have had walks in them. */
function footing({ log, situation }: Planner): { rung: number; outings: number } {
  const lately = log.between({ from: addDays(situation.today, -21), to: situation.today });
  const onLadder = lately.filter((run) => run.runningS < run.durationS);
  const ableS = Math.max(
    highest(onLadder, (run) => run.runningS),
    log.recent.statedUnbrokenS ?? highest(lately, (run) => run.runningS),
  );
  const rung = Math.max(
    0,
    RUNGS.findLastIndex((candidate) => runningS(candidate) <= ableS),
  );
  return { rung, outings: onLadder.filter((run) => run.runningS >= ableS).length };
}

/** Lays down run/walk weeks until half an hour is run unbroken, and returns their starts. */
export function climbLadder(weekStarts: readonly Day[], routine: Routine, planner: Planner): Day[] {
  const { rules, log, kit, situation, races } = planner;
  const rule = rules.beginner;
  const hasTime =
    daysBetween(planner.start, races[0]?.date ?? addDays(planner.start, 365)) >= WEEKS_THAT_ALLOW_REPEATS * 7;
  let { rung, outings } = footing(planner);
  const hasBegun = outings > 0;
  let unbrokenOutings = 0;

  const climbed: Day[] = [];
  for (const start of weekStarts) {
    if (unbrokenOutings >= 2) break;
    climbed.push(start);
    const layout = routine.layoutFor(start, rule.most_runs, 0);
    addCrossTraining(start, layout, planner);
    for (const date of eachDay(weekFrom(start)).filter((day) => day >= planner.start && layout.has(weekdayOf(day)))) {
      const isBesideRun = log.between({ from: addDays(date, -1), to: addDays(date, 1) }).length > 0;
      const isBarred = availableS(date, situation.athlete, planner.restrictions) === 0;
      const isFull = log.between(weekFrom(start)).length >= rule.most_runs;
      if (isBesideRun || isBarred || isFull || moodOn(date, planner).share === 0) continue;

      const needed = rule.outings_per_rung * (RUNGS[rung]?.repeats && hasTime ? 2 : 1);
      const isHeld = restrictionsOn(date, planner.restrictions).some(({ noGrowth }) => noGrowth);
      if (outings >= needed && !isHeld && rung < RUNGS.length - 1) [rung, outings] = [rung + 1, 0];
      const isFirstForAMonth = log.between({ from: addDays(date, -30), to: date }).length === 0;
      const mostS = Math.min(
        availableS(date, situation.athlete, planner.restrictions),
        isFirstForAMonth ? minutes(rules["return-to-running"].first_run_min) : Infinity,
      );
      // The last days before a race step back down, to arrive fresh.
      const step = RUNGS[moodOn(date, planner).raceWeekOf ? Math.max(0, rung - 2) : rung];
      const session = step && outing(step, mostS, kit);
      if (!session) continue;
      planner.place(date, session, "key");
      // A part week does not count, so that each rung fills whole weeks.
      if (start >= planner.start || hasBegun) outings++;
      if (log.on(date).some((run) => run.unbrokenS >= minutes(rule.unbroken_min))) unbrokenOutings++;
    }
  }
  return climbed;
}
