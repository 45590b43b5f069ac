import { addDays, type Day, daysBetween, isWithin, weekFrom } from "../../../src/domain/calendar.ts";
import type { Fitness } from "../../../src/domain/fitness.ts";
import type { Race } from "../../../src/domain/goal.ts";
import { highest } from "../../../src/domain/numbers.ts";
import type { PlanWeek } from "../../../src/domain/plan.ts";
import { KM_M } from "../../../src/domain/units.ts";
import { returnInWeek, returnWeekM } from "../history/returns.ts";
import { goalRaces, recoveryOn } from "../race-calendar.ts";
import { minutes } from "../workouts/kit.ts";
import { eventOf, targetRaceOn } from "./blocks.ts";
import { fillWeek } from "./fill-week.ts";
import { hardRunsOf, longWorkIn } from "./hard-runs.ts";
import { keyRunMaker } from "./key-runs.ts";
import { type OutlineWeek, outlineTo } from "./outline.ts";
import type { Planner } from "./planner.ts";
import { longestLatelyM, nextLevelM, nextLongM, type Targets, targetsFor, weekAllowanceM } from "./progression.ts";
import type { Routine } from "./routine.ts";
import { slotsOf, type WeekSize } from "./slots.ts";

interface BuildUp {
  race?: Race;
  outline: OutlineWeek[];
  targets: Targets;
}

/** A new build-up starts below the last one's peak. */
const RESTART_SHARE = 0.8;
/** A long run with hard work in it is shorter than the longest. */
const WORKING_LONG_SHARE = 0.82;
const CUTBACK_LONG_SHARE = 0.72;
const MEDIUM_LONG_FROM_M = 55 * KM_M;
const LEAST_LEVEL_M = 8 * KM_M;

function isRecoveryWeek(start: Day, { log, rules, races, situation }: Planner): boolean {
  const recovery = recoveryOn(addDays(start, 3), log, rules);
  const isTuneUp = races.some((race) => race.date === recovery?.race.date && !goalRaces(races).includes(race));
  const holdsGoal = goalRaces(races).some(({ date }) => isWithin(date, weekFrom(start)));
  const isAfterSeason = races.length > 0 && races.every(({ date }) => date < start);
  const isMinor = recovery !== undefined && recovery.race.date < situation.today && recovery.days <= 3;
  return isAfterSeason || (recovery !== undefined && !isTuneUp && !holdsGoal && !isMinor);
}

/** Plans every week after the beginners' ladder, one after another, each against all that came before it. */
export function planWeeks(
  weekStarts: readonly Day[],
  fitness: Fitness,
  routine: Routine,
  planner: Planner,
): PlanWeek[] {
  const { log, rules, races, situation } = planner;
  const { recent } = log;
  const [firstWeek = planner.start] = weekStarts;
  const easyUntil = addDays(firstWeek, recent.beginner ? 7 * rules.beginner.easy_weeks_after - 1 : -1);
  const hardRuns = hardRunsOf(fitness, easyUntil, planner);
  // A ladder's weeks have walking in them, so a graduate starts from the running alone.
  const graduateM = rules.beginner.most_runs * minutes(rules.beginner.unbroken_min) * planner.kit.pacing.mPerS.E;
  const startM = Math.max(LEAST_LEVEL_M, recent.beginner ? graduateM : recent.usualWeeklyM);
  let levelM = Math.min(startM, situation.athlete.maxWeeklyM ?? Infinity);
  let [fullLongM, fullRuns] = [longestLatelyM(firstWeek, planner), 0];
  let buildUp: BuildUp | undefined;

  function buildUpAt(start: Day): BuildUp {
    const race = targetRaceOn(start < planner.start ? planner.start : start, races);
    if (buildUp && buildUp.race === race) return buildUp;
    if (buildUp) levelM = Math.max(Math.min(levelM, startM), levelM * RESTART_SHARE);
    const outline = outlineTo(race, start, planner);
    return { race, outline, targets: targetsFor(race, levelM, outline[0]?.loadingTotal ?? 0, planner) };
  }

  function sizeOf(week: OutlineWeek, { race, outline, targets }: BuildUp): WeekSize {
    const isLoading = week.loadingLeft > (outline[outline.indexOf(week) + 1]?.loadingLeft ?? 0);
    const isMarathon = race !== undefined && eventOf(race.distanceM) === "marathon";
    const plain = {
      longIsNeeded: false,
      longShareIsNeeded: targets.needLongM > 0 && (isMarathon || fullLongM <= targets.needLongM + KM_M),
      wantsMediumLong: targets.needLongM > 0 && levelM >= MEDIUM_LONG_FROM_M && !week.cutback,
    };
    if (!isLoading) {
      const heldLongM = Math.min(fullLongM, targets.wishLongM);
      if (!week.cutback) return { ...plain, levelM, longM: heldLongM };
      return { ...plain, levelM: levelM * rules.cutback.volume_share, longM: heldLongM * CUTBACK_LONG_SHARE };
    }
    levelM = Math.max(LEAST_LEVEL_M, nextLevelM(levelM, week, targets, planner));
    const lengthens = (other: OutlineWeek): boolean => longWorkIn(other, race) !== "marathon-long";
    const later = outline.filter(
      (other, at) => other.start >= week.start && other.loadingLeft > (outline[at + 1]?.loadingLeft ?? 0),
    );
    const next = nextLongM(week, later.filter(lengthens).length, targets, planner);
    const isFirst = daysBetween(planner.start, week.start) < 4;
    const heldM = Math.min(longestLatelyM(week.start, planner), next.aboutM);
    if (lengthens(week) && !isFirst) return { ...plain, levelM, longM: next.aboutM, longIsNeeded: next.isNeeded };
    return {
      ...plain,
      levelM,
      longM: Math.min(heldM, lengthens(week) ? Infinity : targets.wishLongM * WORKING_LONG_SHARE),
    };
  }

  return weekStarts.map((start): PlanWeek => {
    const back = returnInWeek(start, planner.returns);
    const recovers = isRecoveryWeek(start, planner);
    // A return or recovery puts off the build-up, unless the race is already upon it.
    const current = buildUpAt(start);
    const outlined = current.outline.find((candidate) => candidate.start === start);
    const isTaper = outlined?.phase === "taper" || outlined?.phase === "race";
    const waits = (back !== undefined || recovers) && !isTaper;
    if (!waits) buildUp = current;
    const phase = back ? "return" : "recovery";
    const week: OutlineWeek =
      outlined && !waits ? outlined : { start, phase, cutback: false, loadingLeft: 0, loadingTotal: 0 };

    const ordinary = sizeOf(week, waits ? { ...current, outline: [] } : current);
    const mostM = back ? returnWeekM(start, back, situation) : weekAllowanceM(start, planner).limit;
    const size = back
      ? { ...ordinary, levelM: mostM, longM: Math.max(ordinary.longM, mostM / 3), longShareIsNeeded: false }
      : ordinary;
    const isFull = !week.cutback && !back;
    const runs =
      isFull || fullRuns === 0
        ? routine.runsFor(start, size.levelM, size.longM)
        : Math.min(fullRuns, routine.runsFor(start, back ? size.levelM : levelM, size.longM));
    if (isFull) fullRuns = Math.max(runs, waits ? 0 : fullRuns);

    const weekRuns = isFull && !waits ? Math.min(fullRuns, routine.runsFor(start, Infinity, size.longM)) : runs;
    const order = hardRuns.orderFor(week, current.race, weekRuns, size.levelM);
    const layout = routine.layoutFor(
      start,
      weekRuns,
      weekRuns > rules["quality-count"].few_runs ? rules["quality-count"].aim : 1,
    );
    const keyRunFor = keyRunMaker(
      waits ? { ...order, nextHardRun: () => undefined, longWork: undefined } : order,
      planner,
    );
    const stridesRuns = waits || start <= easyUntil ? 0 : week.phase === "base" && weekRuns >= 4 ? 2 : 1;
    fillWeek({ start, slots: slotsOf(start, layout, size, planner), mostM, keyRunFor, stridesRuns }, planner);

    const longestM = highest(log.between(weekFrom(start)), (run) => (run.race ? 0 : run.distanceM));
    if (isFull && !isTaper && !waits)
      fullLongM =
        start < planner.start
          ? Math.max(longestM, fullLongM)
          : Math.max(longestM, Math.min(fullLongM, longestLatelyM(start, planner)));
    return { start, phase: week.phase, cutback: week.cutback };
  });
}
