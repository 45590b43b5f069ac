import { ageOn } from "../../../src/domain/athlete/athlete.ts";
import { availableS } from "../../../src/domain/athlete/availability.ts";
import { type BoneReturn, boneReturnsOf } from "../../../src/domain/athlete/health/bone-return.ts";
import { restrictionsOn } from "../../../src/domain/athlete/health/restriction.ts";
import { addDays, type Day, daysBetween, weekFrom } from "../../../src/domain/measures/calendar.ts";
import { clamp, highest } from "../../../src/domain/measures/numbers.ts";
import type { DaySlot } from "../../../src/domain/ports/schedule.ts";
import type { Prescription } from "../../../src/domain/workout/workout.ts";
import { spikeAllowanceM } from "../allowances.ts";
import { isPlanned } from "../history/run.ts";
import { beginnerOutings, footingOn } from "../ladders/beginner-outings.ts";
import { fillBoneWeek } from "../ladders/bone-weeks.ts";
import type { Outing } from "../ladders/outing.ts";
import { outingWithin, WARM_UP_WALK } from "../ladders/outing.ts";
import { prescriptionOf } from "../workouts/prescription.ts";
import { fits, minutes } from "../workouts/settings.ts";
import { addCrossTraining } from "./cross-training.ts";
import type { Planner } from "./planner.ts";

const WEEKS_THAT_ALLOW_REPEATS = 12;
/** The last days before a race step back this far, to arrive fresh. */
const RACE_WEEK_OUTINGS_BACK = 6;

export interface Ladder {
  /** The phase of a week that the ladder fills. Undefined once the athlete is past it. */
  holdIn(weekStart: Day): "run-walk" | "return" | undefined;
  /** How many days to ask for. */
  days: number;
  /** The time that the coming outings need, where it is known before their days are. */
  neededS?(): number;
  fill(weekStart: Day, slots: readonly DaySlot[]): void;
}

/** It lasts until half an hour has been run unbroken twice. */
function beginnerLadder(planner: Planner, bone: BoneReturn | undefined): Ladder {
  const { rules, log, settings, races, situation } = planner;
  const rule = rules.beginner;
  const hasTime =
    daysBetween(planner.start, races[0]?.date ?? addDays(planner.start, 365)) >= WEEKS_THAT_ALLOW_REPEATS * 7;
  const isGentle = (ageOn(situation.athlete, situation.today) ?? 0) >= rule.gentle_from_age;
  const outings = beginnerOutings(rule.outings_per_rung, hasTime, isGentle);
  const lately = log.between({ from: addDays(planner.start, -21), to: planner.start });
  let next = bone && !bone.hasBegun ? 0 : footingOn(outings, lately, bone ? 0 : log.recent.statedUnbrokenS);
  let [unbrokenRuns, raceWeekRuns] = [0, 0];

  function within(outing: Outing | undefined, mostS: number): Prescription | undefined {
    return (
      outing && outingWithin(outing, mostS, outing.boutsMin.length === 1 ? "first-unbroken" : "run-walk", settings)
    );
  }

  function neededS(): number {
    const coming = outings.slice(Math.min(next, outings.length - 1)).slice(0, rule.most_runs);
    // The walk after the last bout can go.
    return highest(coming, (outing) => (within(outing, Infinity)?.durationS ?? 0) - (WARM_UP_WALK.durationS ?? 0));
  }

  function fill(start: Day, slots: readonly DaySlot[]): void {
    addCrossTraining(slots, planner);
    for (const { date, timeS, limits } of slots.filter((slot) => slot.date >= planner.start)) {
      const isBesideRun = log.between({ from: addDays(date, -1), to: addDays(date, 1) }).length > 0;
      const isFull = log.between(weekFrom(start)).length >= rule.most_runs;
      if (isBesideRun || timeS === 0 || isFull || limits.share === 0) continue;

      const isHeld = restrictionsOn(date, planner.restrictions).some(({ noGrowth }) => noGrowth);
      const stepsBack = limits.raceWeekOf ? RACE_WEEK_OUTINGS_BACK + raceWeekRuns++ : Number(isHeld);
      const at = clamp(next - stepsBack, 0, outings.length - 1);
      const isFirstForAMonth = log.between({ from: addDays(date, -30), to: date }).length === 0;
      const mostS = Math.min(timeS, isFirstForAMonth ? minutes(rules["return-to-running"].first_run_min) : Infinity);
      const wanted = within(outings[at], mostS);
      // On a day too short for it, an earlier outing keeps the habit, and the ladder waits.
      const prescription =
        wanted ??
        within(
          outings.slice(0, at).findLast((one) => within(one, mostS)),
          mostS,
        );
      if (!prescription) continue;
      planner.place(date, prescription, "key");
      if (stepsBack === 0 && wanted) [next, raceWeekRuns] = [next + 1, 0];
      if (log.on(date).some((run) => run.unbrokenS >= minutes(rule.unbroken_min))) unbrokenRuns++;
    }
  }

  return { holdIn: () => (unbrokenRuns < 2 ? "run-walk" : undefined), days: rule.most_runs, neededS, fill };
}

/** The weeks that are climbed one outing at a time: a beginner's first, or those after a bone injury. */
export function ladderOf(planner: Planner): Ladder {
  const bone = boneReturnsOf(planner.situation).find(({ pairedTo }) => pairedTo >= planner.start);
  if (planner.log.recent.beginner) return beginnerLadder(planner, bone);
  return {
    holdIn(weekStart) {
      if (!bone || (weekStart > bone.alternateTo && addDays(weekStart, 3) > bone.pairedTo)) return undefined;
      return addDays(weekStart, 3) <= bone.walkRunTo ? "run-walk" : "return";
    },
    // Alternate days fall on other weekdays from one week to the next, so all of them are asked for.
    days: 7,
    fill(weekStart, slots) {
      addCrossTraining(slots, planner);
      if (bone) fillBoneWeek(weekStart, slots, bone, planner);
    },
  };
}

/** A planner whose plain easy runs keep the warm-up walk, in a beginner's first weeks off the ladder. */
export function keepingWarmUpWalk(planner: Planner): Planner {
  const { log, rules, settings, situation, restrictions } = planner;
  if (!log.recent.beginner) return planner;
  function walkedInto(date: Day, run: Prescription): Prescription {
    const isNew = log
      .between({ from: addDays(date, -7 * rules.beginner.easy_weeks_after), to: date })
      .some((one) => isPlanned(one) && one.workout.kind === "run-walk");
    if (!isNew || run.sport !== "running" || run.quality || run.steps.length > 1) return run;
    const walked = prescriptionOf([WARM_UP_WALK, ...run.steps], settings.pacing, run);
    const most = {
      durationS: availableS(date, situation.athlete, restrictions),
      distanceM: spikeAllowanceM(log, date, rules)?.limit,
    };
    return fits(walked, most) ? walked : run;
  }
  return { ...planner, place: (date, run, ...rest) => planner.place(date, walkedInto(date, run), ...rest) };
}
