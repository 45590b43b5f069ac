import { weekStartOf } from "../../../src/domain/athlete/athlete.ts";
import { racesIn } from "../../../src/domain/athlete/goal.ts";
import { restrictionsOn, weekCapIn } from "../../../src/domain/athlete/health/restriction.ts";
import { HEALTH_RULES } from "../../../src/domain/athlete/health/rules.ts";
import type { Day } from "../../../src/domain/measures/calendar.ts";
import {
  addDays,
  daysBefore,
  daysBetween,
  eachDay,
  startOfWeek,
  weekdayOf,
  weekFrom,
} from "../../../src/domain/measures/calendar.ts";
import { KM_M } from "../../../src/domain/measures/units.ts";
import type { GivenWay } from "../../../src/domain/plan/commitments.ts";
import { commitmentCautions } from "../../../src/domain/plan/commitments.ts";
import type { Plan } from "../../../src/domain/plan/plan.ts";
import type { Season } from "../../../src/domain/ports/schedule.ts";
import type { Slot, SlotFiller } from "../../../src/domain/ports/slots.ts";
import type { Block, Prescription } from "../../../src/domain/workout/workout.ts";
import { say } from "../../../src/text/say.ts";
import {
  allowedRuns,
  blockAllowanceM,
  growthAllowanceM,
  longRunLimitM,
  longRunShares,
  spikeAllowanceM,
  startAllowanceM,
} from "../allowances.ts";
import { isMarathonLength } from "../fitness/pacing.ts";
import { recentRunning } from "../history/recent-running.ts";
import { lastStepOfWeek, returnInWeek, returnOrLastStepOn, returnRunM, returnWeekM } from "../history/returns.ts";
import { isPlanned, plannedRun } from "../history/run.ts";
import { RunningLog } from "../history/running-log.ts";
import { describeGaps, describeVolume, openQuestions } from "../history/summary.ts";
import { qualityBanOn } from "../quality-ban.ts";
import { recoveryOn } from "../race-calendar.ts";
import { minutes } from "../workouts/settings.ts";
import { ladderOf } from "./ladder.ts";
import type { Planner } from "./planner.ts";
import { runForSlot } from "./sessions/slot-runs.ts";
import { plannerFor } from "./set-up.ts";
import { easyUntilOf } from "./starting-point.ts";

// Running's side of a season that is sized by time. Its own limits decide how much running there is: fitness from
// other sports never adds to it.

/** A hard run covers more ground in its time than an easy one. */
const FASTER_THAN_EASY_SHARE = 0.03;
/** Runs come out a little short, which raises the long one's share. */
const LONG_SHARE_ROOM = 0.02;
const LADDER_OUTING_MIN = 35;

/** The most running in a week, by every rule that measures one. */
function mostWeekM(start: Day, { log, rules, returns, restrictions, situation }: Planner, startDate: Day): number {
  const { recent } = log;
  const week = weekFrom(start);
  const back = returnInWeek(start, returns);
  const isFirst = Math.abs(daysBetween(startDate, start)) < 7;
  const isHeld = restrictions.some(({ noGrowth, from, to }) => noGrowth && from <= week.to && to >= week.from);
  const block = blockAllowanceM(log, start, rules);
  const grownM = [
    Math.max(growthAllowanceM(log.highestWeekM(start, 4), rules).aim, recent.beginner ? log.highestWeekM(start, 4) : 0),
    recent.beginner && block.from === 0 ? Infinity : (block.aim + block.limit) / 2,
    isFirst ? startAllowanceM(recent.usualWeeklyM, rules).aim : Infinity,
    lastStepOfWeek(start, returns, situation)?.mostM ?? Infinity,
  ];
  return Math.min(
    ...(back ? [returnWeekM(start, back, situation)] : grownM),
    isHeld ? recent.usualWeeklyM : Infinity,
    weekCapIn(week, restrictions)?.mostWeekM ?? Infinity,
    situation.athlete.maxWeeklyM ?? Infinity,
  );
}

/** The farthest that one run may go on a day. */
function mostRunM(date: Day, { log, rules, returns, restrictions, settings, situation, races }: Planner): number {
  const { E } = settings.pacing.mPerS;
  const spike = spikeAllowanceM(log, date, rules);
  const { long_run_share, long_run_km } = rules["climb-to-peak"];
  const stepM = spike && Math.min(spike.limit, spike.from + Math.max(long_run_share * spike.from, long_run_km * KM_M));
  const back = returnOrLastStepOn(date, returns);
  const isHeld = restrictionsOn(date, restrictions).some(({ noGrowth }) => noGrowth);
  const forMarathon = races.some((race) => race.date > date && isMarathonLength(race.distanceM));
  return Math.min(
    stepM ?? minutes(rules["return-to-running"].first_run_min) * E,
    back ? returnRunM(date, back, E, situation) : Infinity,
    isHeld && spike ? spike.from * situation.rules.numbers(HEALTH_RULES).pain.longest_run_share : Infinity,
    recoveryOn(date, log, rules) ? minutes(rules["run-frequency"].usual_run_min) * E : Infinity,
    longRunLimitM(forMarathon, 0, rules),
  );
}

export function runningSlots(plan: Plan, season: Season): SlotFiller {
  const { situation } = season;
  const log = new RunningLog(recentRunning(situation), situation.today);
  const { planner, plannerNow, placed } = plannerFor(plan, log, season, racesIn("running", season.races));
  const { rules, settings } = planner;
  const { recent } = log;
  const ladder = ladderOf(planner);
  const easyUntil = easyUntilOf(plan.startDate, planner);
  /** The ladder places its own outings, and the scheduler then tells of them again. */
  const fromLadder = new Set<Block[]>();
  const givenWay: GivenWay[] = [];
  let week = { start: "", mostM: Infinity, isOnLadder: false, now: planner };

  function ladderOuting({ date, durationS }: Slot): Prescription | undefined {
    const limits = { share: 1, allowsLong: false, allowsQuality: false, isQuiet: false };
    const raceWeekOf = season.races.find((race) => race.date > date && daysBetween(date, race.date) <= 6);
    ladder.fill(week.start, [{ date, role: "easy", timeS: durationS, limits: { ...limits, raceWeekOf } }]);
    const outing = placed.splice(0).find(({ sport }) => sport === "running");
    if (outing) fromLadder.add(outing.steps);
    return outing;
  }

  return {
    roomIn(start) {
      const now = plannerNow();
      const easyMPerS = settings.pacing.mPerS.E;
      week = {
        start,
        now,
        mostM: mostWeekM(start, now, plan.startDate),
        isOnLadder: ladder.holdIn(start) !== undefined,
      };
      const days = eachDay(weekFrom(start));
      const isLimited = days.some((day) => restrictionsOn(day, season.restrictions).some((one) => one.alternateDays));
      if (week.isOnLadder) {
        const mostWorkouts = rules.beginner.most_runs;
        const leastWorkoutS = Math.ceil((ladder.neededS?.() ?? minutes(LADDER_OUTING_MIN)) / minutes(5)) * minutes(5);
        const mostWorkoutS = leastWorkoutS + minutes(5);
        const mostWeekS = mostWorkouts * mostWorkoutS;
        return { mostWeekS, mostWorkoutS, leastWorkoutS, mostWorkouts, allowsQuality: false, needsDayBetween: true };
      }
      const wasOnLadder = log
        .between(daysBefore(start, 7 * rules.beginner.easy_weeks_after))
        .some((run) => isPlanned(run) && run.workout.kind === "run-walk");
      const habit = Math.max(
        recent.runsPerWeek,
        recent.habitBefore(plan.startDate)?.runsPerWeek ?? 0,
        recent.beginner ? 2 : 0,
      );
      const weeksIn = Math.max(0, Math.floor(daysBetween(plan.startDate, addDays(start, 6)) / 7));
      return {
        mostWeekS: (week.mostM / easyMPerS) * (1 - FASTER_THAN_EASY_SHARE),
        mostWorkoutS: mostRunM(addDays(start, 6), now) / easyMPerS,
        mostWorkouts: Math.min(
          allowedRuns(habit, weeksIn, rules),
          situation.athlete.wantedRunsPerWeek ?? 7,
          wasOnLadder ? 3 : 7,
        ),
        longShare: (runs) => (runs < 2 ? 1 : longRunShares(runs, week.mostM, rules).limit - LONG_SHARE_ROOM),
        allowsQuality: !wasOnLadder && (recent.beginner || start > easyUntil) && situation.athlete.maxHardRuns !== 0,
        isSlowToRegain: true,
        needsDayBetween: isLimited || wasOnLadder,
      };
    },
    fixedOn(date) {
      const isOnLadder = ladder.holdIn(startOfWeek(date, weekStartOf(situation.athlete))) !== undefined;
      return planner.clubRuns.filter(({ day, name, prescription }) => {
        if (day !== weekdayOf(date)) return false;
        const ban = prescription.quality ? qualityBanOn(date, plannerNow())?.rule : undefined;
        const rule = isOnLadder ? (recent.beginner ? "beginner" : "bone-return") : ban;
        if (rule) givenWay.push({ name, date, rule });
        return !rule;
      });
    },
    workoutFor(slot) {
      if (week.isOnLadder) return ladderOuting(slot);
      const distanceM = Math.min(mostRunM(slot.date, week.now), week.mostM - log.weekM(week.start));
      return runForSlot(slot, { distanceM, durationS: slot.durationS }, week.now);
    },
    placed(workout) {
      if (!fromLadder.has(workout.steps)) log.add(plannedRun(workout, settings.pacing));
    },
    preview: () => ({
      assumptions: [
        `Running grows by its own limits, whatever the fitness in other sports. It starts from: ${describeVolume(recent, situation)}`,
        ...describeGaps(recent, situation).map((gap) => say(gap, situation)),
      ],
      cautions: commitmentCautions(givenWay),
      questions: openQuestions(recent, situation).slice(0, 1),
    }),
  };
}
