import type { SportName } from "../../domain/activity/activity.ts";
import { totalsOf } from "../../domain/activity/totals.ts";
import { standingS } from "../../domain/athlete/availability.ts";
import type { Race } from "../../domain/athlete/goal.ts";
import { DEFAULT_SPORT } from "../../domain/athlete/trained-sports.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { daysBefore, eachDay, weekFrom } from "../../domain/measures/calendar.ts";
import { floorTo, maxBy, mean, sum } from "../../domain/measures/numbers.ts";
import { HOUR_S } from "../../domain/measures/units.ts";
import { usualMPerS } from "../../domain/plan/across-sports/usual-speed.ts";
import { HABIT_DAYS } from "../../domain/plan/by-time/history.ts";
import type { TimedGoal, TimedSport } from "../../domain/plan/by-time/needs.ts";
import { timedPrescription } from "../../domain/plan/edits/timed-workouts.ts";
import type { GoalLeg } from "../../domain/ports/slots.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import type { TimePlanner } from "./state.ts";
import { NOTCH_S } from "./state.ts";

/** One sport's part in a block. */
export interface SportAim extends TimedSport {
  /** Its leg of the race. A duathlon's two runs are taken together. */
  leg?: GoalLeg | undefined;
  /** True for a sport that is no part of the goal, and is only kept up. */
  isKeptUp?: boolean;
}

/** Where a block is heading. It rests on the training before the plan began, so a rebuild keeps it. */
export interface BlockAims extends TimedGoal {
  sports: SportAim[];
  peakS: number;
  /** The most that the athlete's calendar leaves for these sports in a week. */
  budgetS: number;
  /** What commitments in sports that the goal leaves out add to each week. */
  committedS: number;
  weakest?: SportName | undefined;
}

/** One day stays free, and no day is taken to hold more than this. */
const LONGEST_DAY_S = 8 * HOUR_S;
/** Lifting gives way until the other sports have this share of the week, where the goal needs that much. */
const LEAST_ENDURANCE_SHARE = 0.85;

function budgetOf({ sports, peakFloorS }: TimedGoal, { situation, sizes, sports: plugIns }: TimePlanner): number {
  const { athlete, today } = situation;
  const daysS = eachDay(weekFrom(today))
    .map((day) => Math.min(LONGEST_DAY_S, Math.max(...sports.map(({ sport }) => standingS(day, athlete, sport)))))
    .toSorted((a, b) => b - a);
  const supportS = sum(plugIns, ({ planning }) => (planning?.role === "support" ? planning.weeklyS(situation) : 0));
  const otherS = sum(athlete.clubWorkouts ?? [], ({ sport, steps }) =>
    sport && !sizes.has(sport) ? timedPrescription(sport, steps, situation).durationS : 0,
  );
  const weekS = athlete.weeklyTimeS ?? Infinity;
  return Math.min(
    sum(daysS.slice(0, 6), (dayS) => dayS),
    Math.max(weekS - supportS - otherS, weekS / 2, Math.min(LEAST_ENDURANCE_SHARE * weekS, peakFloorS)),
  );
}

/** A sport that is not trained at all counts as this much slower than a middling finisher. */
const UNTRAINED_MULTIPLE = 1.4;
/** A leg is only the weakest when it lies this far behind the others' mean. */
const CLEARLY_BEHIND_MULTIPLE = 1.06;

function weakestOf(sports: readonly SportAim[], { log, plan }: TimePlanner): SportName | undefined {
  const behind = ({ sport, leg, middlingMPerS }: SportAim): number => {
    if (log.usualS(plan.startDate, sport) === 0) return UNTRAINED_MULTIPLE;
    return leg && middlingMPerS ? (leg.durationS * middlingMPerS) / leg.distanceM : 1;
  };
  const worst = maxBy(sports, behind);
  const others = mean(sports.filter((one) => one !== worst).map(behind));
  return worst && others && behind(worst) >= CLEARLY_BEHIND_MULTIPLE * others ? worst.sport : undefined;
}

function legIn(sport: SportName, race: Race | undefined, entries: readonly Workout[]): GoalLeg | undefined {
  const all = entries.filter(({ raceId }) => raceId === race?.id);
  const own = all.filter((entry) => entry.sport === sport);
  if (!race || own.length === 0) return undefined;
  const { distanceM, durationS } = totalsOf(own);
  return { race, distanceM, durationS, isShared: own.length < all.length };
}

/** Of a sport that the goal leaves out, this share of the habit is kept, and at most the second share of the peak week. */
const KEPT_UP_SHARE = { ofHabit: 0.5, ofPeak: 0.22 };

/** The sports that the athlete does and the goal leaves out, with the time that each keeps. Commitments keep their own. */
function keptUp(
  goal: TimedGoal,
  peakS: number,
  spareS: number,
  { log, plan, sizes, situation }: TimePlanner,
): [SportAim, number][] {
  const { clubWorkouts = [] } = situation.athlete;
  const left = [...sizes].filter(
    ([sport]) =>
      goal.sports.every((one) => one.sport !== sport) &&
      clubWorkouts.every((one) => (one.sport ?? DEFAULT_SPORT) !== sport),
  );
  return left.flatMap(([sport, own]): [SportAim, number][] => {
    const habitS = log.usualS(plan.startDate, sport);
    const timeS = Math.min(
      Math.max(KEPT_UP_SHARE.ofHabit * habitS, own.firstS),
      KEPT_UP_SHARE.ofPeak * peakS,
      spareS / left.length,
    );
    if (habitS < own.usualS || timeS < own.leastS) return [];
    const needs = { share: 0, shares: { low: 0, high: 1 }, leastPerWeek: 1, lastBigDays: 0, lastBigAimDays: 0 };
    return [
      [{ ...needs, sport, sizes: own, longAimS: own.usualS, longCapS: own.mostOrdinaryS, isKeptUp: true }, timeS],
    ];
  });
}

function committedBesideS({ sports }: TimedGoal, { sizes, situation }: TimePlanner): number {
  return sum(situation.athlete.clubWorkouts ?? [], ({ sport = DEFAULT_SPORT, steps }) =>
    sizes.has(sport) && sports.every((one) => one.sport !== sport)
      ? timedPrescription(sport, steps, situation).durationS
      : 0,
  );
}

/** `entries` are the workouts of the season's races. */
export function aimsOf(goal: TimedGoal, entries: readonly Workout[], planner: TimePlanner): BlockAims {
  const { log, plan, ambition, rules } = planner;
  const rule = rules["time-plan"];
  const baseS = sum(goal.sports, ({ sport }) => log.usualS(plan.startDate, sport));
  const grownS = Math.min(baseS * (1 + rule[`${ambition}_growth_share`]), goal.peakTopS);
  const budgetS = budgetOf(goal, planner);
  const sports = goal.sports.map((one) => ({ ...one, leg: legIn(one.sport, goal.race, entries) }));
  const weakest = weakestOf(sports, planner);
  const shift = ({ sport }: SportAim): number =>
    weakest ? rule.weakest_share * (sport === weakest ? 1 : -1 / (sports.length - 1)) : 0;
  const ownS = Math.min(budgetS, Math.max(goal.peakAimS[ambition], grownS, baseS));
  const kept = keptUp(goal, ownS, budgetS - goal.peakAimS.gentle, planner);
  const keptS = sum(kept, ([, timeS]) => timeS);
  const committedS = committedBesideS(goal, planner);
  const peakS = Math.min(budgetS, ownS + keptS + committedS);
  return {
    ...goal,
    sports: [
      ...sports.map((one) => ({ ...one, share: (one.share + shift(one)) * (1 - keptS / peakS) })),
      ...kept.map(([aim, timeS]) => ({ ...aim, share: timeS / peakS })),
    ],
    peakS,
    budgetS,
    committedS,
    weakest,
  };
}

/** A swim's floor is a distance, and its rests take time too. */
const DISTANCE_ROOM_MULTIPLE = 1.04;

/** The time that reaches a sport's floor for the long workout, at the speed of its longest of late. */
export function longFloorS({ sport, longFloor }: SportAim, day: Day, { log, situation }: TimePlanner): number {
  if (!longFloor || "durationS" in longFloor) return longFloor?.durationS ?? 0;
  const farthest = maxBy(log.between(daysBefore(day, HABIT_DAYS), sport), ({ distanceM = 0, isRace }) =>
    isRace ? 0 : distanceM,
  );
  const mPerS = farthest?.distanceM ? farthest.distanceM / farthest.durationS : usualMPerS(sport, situation);
  return Math.ceil((DISTANCE_ROOM_MULTIPLE * longFloor.distanceM) / mPerS / NOTCH_S) * NOTCH_S;
}

/** The long workout at the peak: past the floor by as much as the peak week is, up to what the race calls for. */
export function longPeakS(aim: SportAim, aims: BlockAims, day: Day, planner: TimePlanner): number {
  const floorS = longFloorS(aim, day, planner);
  const inStepS = floorS > 0 ? (floorS * aims.peakS) / aims.peakFloorS : aim.longAimS;
  const usedToS = planner.log.longestS(daysBefore(planner.plan.startDate, 30), aim.sport);
  const wantedS = Math.max(floorS, Math.min(aim.longAimS, Math.max(inStepS, aim.sizes.usualS)));
  return floorTo(
    Math.min(aim.longCapS, Math.max(wantedS, Math.min(usedToS, aims.race ? aim.longAimS : Infinity))),
    NOTCH_S,
  );
}
