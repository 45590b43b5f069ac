import { addDays, type Day, eachDay, isWithin, later, weekFrom } from "../../../src/domain/calendar.ts";
import type { Fitness } from "../../../src/domain/fitness.ts";
import type { PlanWeek } from "../../../src/domain/plan.ts";
import { restrictionsOn } from "../../../src/domain/restriction.ts";
import { KM_M } from "../../../src/domain/units.ts";
import { lastStepOfWeek, returnInWeek, returnWeekM } from "../history/returns.ts";
import { goalRaces, recoveryOn } from "../race-calendar.ts";
import { minutes } from "../workouts/kit.ts";
import { targetRaceOn } from "./blocks.ts";
import { addCrossTraining } from "./cross-training.ts";
import { addDoubles, doublesFor } from "./doubles.ts";
import { fillWeek } from "./fill-week.ts";
import { hardRunsOf } from "./hard-runs.ts";
import { keyRunMaker } from "./key-runs.ts";
import { type OutlineWeek, outlineTo } from "./outline.ts";
import type { Planner } from "./planner.ts";
import { cutbackMostM, longestLatelyM, nextLevelM, targetsFor, weekAllowanceM } from "./progression.ts";
import type { Routine } from "./routine.ts";
import { slotsOf } from "./slots.ts";
import { type BuildUp, weekSize } from "./week-size.ts";

/** A new build-up starts below the last one's peak. */
const RESTART_SHARE = 0.8;
const LEAST_LEVEL_M = 8 * KM_M;

function waitingWeek(start: Day, phase: PlanWeek["phase"]): OutlineWeek {
  return { start, phase, cutback: false, isLoading: false, loadingLeft: 0, loadingTotal: 0 };
}

function isRecoveryWeek(start: Day, { log, rules, races, situation }: Planner): boolean {
  const recovery = recoveryOn(addDays(start, 3), log, rules);
  const isTuneUp = races.some((race) => race.date === recovery?.race.date && !goalRaces(races).includes(race));
  const holdsGoal = goalRaces(races).some(({ date }) => isWithin(date, weekFrom(start)));
  const isAfterSeason = races.length > 0 && races.every(({ date }) => date < start);
  const isMinor = recovery !== undefined && recovery.race.date < situation.today && recovery.days <= 3;
  return isAfterSeason || (recovery !== undefined && !isTuneUp && !holdsGoal && !isMinor);
}

/** A tune-up's week and the one after are lighter, whichever phase they fall in. */
function shownPhase({ start, phase, cutback, isLoading }: OutlineWeek, { races }: Planner): PlanWeek["phase"] {
  if (isLoading || cutback || !["base", "build", "peak"].includes(phase)) return phase;
  return races.some(({ date }) => isWithin(date, weekFrom(start))) ? "race" : "recovery";
}

/** Plans every week after the beginners' ladder, one after another, each against all that came before it. */
export function planWeeks(
  weekStarts: readonly Day[],
  fitness: Fitness,
  routine: Routine,
  planner: Planner,
): PlanWeek[] {
  const { log, rules, races, restrictions, situation } = planner;
  const { recent } = log;
  const [firstWeek = planner.start] = weekStarts;
  const easyUntil = addDays(firstWeek, recent.beginner ? 7 * rules.beginner.easy_weeks_after - 1 : -1);
  const hardRuns = hardRunsOf(fitness, easyUntil, planner);
  // A ladder's weeks have walking in them, so a graduate starts from the running alone.
  const graduateM = rules.beginner.most_runs * minutes(rules.beginner.unbroken_min) * planner.kit.pacing.mPerS.E;
  const startM = Math.max(LEAST_LEVEL_M, recent.beginner ? graduateM : recent.usualWeeklyM);
  let levelM = Math.min(startM, situation.athlete.maxWeeklyM ?? Infinity);
  let [fullLongM, usualRuns] = [longestLatelyM(firstWeek, planner), 0];
  let buildUp: BuildUp | undefined;

  function buildUpAt(start: Day): BuildUp {
    const race = targetRaceOn(start < planner.start ? planner.start : start, races);
    if (buildUp && buildUp.race === race) return buildUp;
    if (buildUp) [levelM, usualRuns] = [Math.max(Math.min(levelM, startM), levelM * RESTART_SHARE), 0];
    buildUp = undefined;
    const outline = outlineTo(race, start, routine, planner);
    return { race, outline, targets: targetsFor(race, levelM, outline[0]?.loadingTotal ?? 0, planner) };
  }

  return weekStarts.map((start): PlanWeek => {
    // The way back from a break ahead depends on the weeks before it, which are only now known.
    const weekPlanner = restrictions.length === 0 ? planner : { ...planner, returns: planner.findReturns() };
    const back = returnInWeek(start, weekPlanner.returns);
    const daysLeft = eachDay({ from: later(start, planner.start), to: addDays(start, 6) });
    const daysOff = daysLeft.filter((day) => restrictionsOn(day, restrictions).some(({ maxTimeS }) => maxTimeS === 0));
    const isOff = daysOff.length > daysLeft.length / 2;
    const isHeld = restrictions.some(({ noGrowth, from, to }) => noGrowth && from <= addDays(start, 6) && to >= start);
    const current = buildUpAt(start);
    const outlined = current.outline.find((candidate) => candidate.start === start);
    const isTaper = outlined?.phase === "taper" || outlined?.phase === "race";
    // A break, return or recovery puts off the build-up, unless the race is already upon it.
    const waits = (back !== undefined || isOff || isHeld || isRecoveryWeek(start, weekPlanner)) && !isTaper;
    if (!waits) buildUp = current;
    const week =
      outlined && !waits ? outlined : waitingWeek(start, isOff ? "break" : back || isHeld ? "return" : "recovery");

    if (week.isLoading) levelM = Math.max(LEAST_LEVEL_M, nextLevelM(levelM, week, current.targets, weekPlanner));
    const ordinary = weekSize(week, current, { levelM, longM: fullLongM }, weekPlanner);
    const mostM = Math.min(
      back ? returnWeekM(start, back, situation) : weekAllowanceM(start, weekPlanner).limit,
      lastStepOfWeek(start, weekPlanner.returns, situation)?.mostM ?? Infinity,
      week.cutback ? cutbackMostM(start, weekPlanner) : Infinity,
    );
    const size = back
      ? { ...ordinary, levelM: mostM, longM: Math.max(ordinary.longM, mostM / 3), entitledLongM: 0 }
      : ordinary;

    // The routine holds through lighter weeks, and only grows in full ones.
    const wanted = routine.runsFor(
      start,
      back ? mostM : levelM,
      back ? size.longM : Math.max(size.longM, week.cutback ? fullLongM : 0),
    );
    if (week.isLoading || (usualRuns === 0 && !back))
      usualRuns = Math.max(usualRuns, start <= easyUntil ? Math.min(wanted, rules.beginner.most_runs) : wanted);
    const runs = back ? wanted : Math.min(usualRuns, routine.runsFor(start, Infinity, size.longM));
    const layout = routine.layoutFor(start, runs, hardRuns.aimFor(runs, size.levelM, current.race));
    const order = hardRuns.orderFor(week, current.race, layout, size.levelM);
    const doubles = doublesFor(start, week.isLoading ? levelM : 0, runs, weekPlanner);
    const doublesM = doubles.count * doubles.eachM;
    const stridesRuns =
      waits || situation.athlete.avoid?.includes("strides") || start <= easyUntil
        ? 0
        : week.phase === "base" && runs >= 4
          ? 2
          : 1;
    const slots = slotsOf(start, layout, { ...size, levelM: size.levelM - doublesM }, weekPlanner);
    fillWeek(
      { start, slots, mostM: mostM - doublesM, keyRunFor: keyRunMaker(order, weekPlanner), stridesRuns },
      weekPlanner,
    );

    addDoubles(slots, doubles, weekPlanner);
    addCrossTraining(start, layout, weekPlanner);

    if (week.isLoading) fullLongM = longestLatelyM(start, weekPlanner);
    return { start, phase: shownPhase(week, weekPlanner), cutback: week.cutback };
  });
}
