import { racesOnlyIn } from "../../../src/domain/athlete/goal.ts";
import type { Plan } from "../../../src/domain/plan/plan.ts";
import type {
  EndurancePlanning,
  ScheduledWeek,
  Season,
  SportPlanner,
  TrainingBlock,
} from "../../../src/domain/ports/schedule.ts";
import type { Workout } from "../../../src/domain/workout/workout.ts";
import { recentRunning } from "../history/recent-running.ts";
import { returnInWeek } from "../history/returns.ts";
import { plannedRun, racedEffortM } from "../history/run.ts";
import { RunningLog } from "../history/running-log.ts";
import { groundsOf } from "../racing/grounds.ts";
import { roadDemands } from "../road-race.ts";
import { runningRules } from "../rules.ts";
import { trailBuildUp } from "../trail/planner/build-up.ts";
import { trailRacePrescription } from "../trail/planner/race-entry.ts";
import { isByEffort } from "../trail/races.ts";
import { buildUpFrom, type RunningWeek } from "./build-up.ts";
import { keepingWarmUpWalk, ladderOf } from "./ladder.ts";
import { finish } from "./preview/finish.ts";
import { raceOutlook } from "./preview/race-outlook.ts";
import { racePrescription } from "./race-goal.ts";
import { repace } from "./repace.ts";
import { routineOf } from "./routine.ts";
import { moveAfter } from "./sessions/last-time.ts";
import { plannerFor } from "./set-up.ts";

function join(plan: Plan, log: RunningLog, season: Season): { planner: SportPlanner; races: Workout[] } {
  const { situation, start } = season;
  const races = racesOnlyIn("running", season.races);
  const { planner, plannerNow, placed, grounds } = plannerFor(plan, log, season, races);
  const { aims, settings, rules, focus, place } = planner;
  for (const race of races.filter(({ date }) => date >= start)) {
    const aim = aims.find((one) => one.race === race);
    const entry = aim ? racePrescription(aim, settings) : trailRacePrescription(race, settings, situation);
    place(race.date, entry, "key", { name: race.name, raceId: race.id });
  }
  const routine = routineOf(planner);
  const ladder = ladderOf(planner);
  let buildUp: ReturnType<typeof buildUpFrom> | undefined;

  let trail: { block: TrainingBlock; buildUp: ReturnType<typeof trailBuildUp> } | undefined;

  function weekFor(scheduled: ScheduledWeek): RunningWeek {
    const weekStart = scheduled.week.start;
    if (ladder.holdIn(weekStart))
      return {
        needs: routine.needsIn(weekStart, ladder.days, 0),
        fill: (slots) => ladder.fill(weekStart, slots),
      };
    const { block, waits } = scheduled;
    const race = races.find(({ id }) => id === block.race?.id);
    if (race && isByEffort(race) && !waits) {
      if (trail?.block !== block) trail = { block, buildUp: trailBuildUp(race, block, routine, planner) };
      // Road weeks that follow set out afresh.
      buildUp = undefined;
      return trail.buildUp(scheduled, plannerNow());
    }
    buildUp ??= buildUpFrom(weekStart, routine, planner);
    return buildUp(scheduled, keepingWarmUpWalk(plannerNow()));
  }

  return {
    races: placed.splice(0),
    planner: {
      cyclePhase: focus === "endurance" ? "base" : "build",
      racesIn: (days) =>
        log
          .between(days)
          .flatMap((run) => (run.race ? { date: run.date, demands: roadDemands(racedEffortM(run), rules) } : [])),
      longDayIn: routine.longDayIn,
      holdIn(weekStart) {
        return ladder.holdIn(weekStart) ?? (returnInWeek(weekStart, plannerNow().returns) ? "return" : undefined);
      },
      week(scheduled) {
        const { needs, fill } = weekFor(scheduled);
        return {
          needs,
          fill(slots) {
            fill(slots);
            return placed.splice(0);
          },
        };
      },
      placed: (workout) => log.add(plannedRun(workout, settings.pacing)),
      finish: (draft, weeks) => finish(draft, weeks, grounds, planner),
    },
  };
}

export const runningPlanning: EndurancePlanning = {
  role: "endurance",
  holdsBack: (outcome, situation) => moveAfter(outcome, { rules: runningRules(situation) }) !== "up",
  repace,
  outlook: (races, situation) => raceOutlook(racesOnlyIn("running", races), groundsOf(situation), situation),
  begin(plan, situation) {
    const log = new RunningLog(recentRunning(situation), situation.today);
    return { hasTrainedToday: log.on(situation.today).length > 0, join: (season) => join(plan, log, season) };
  },
};
