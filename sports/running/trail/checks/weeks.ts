import type { Race } from "../../../../src/domain/athlete/goal.ts";
import { restrictionsOn } from "../../../../src/domain/athlete/health/restriction.ts";
import type { DayRange } from "../../../../src/domain/measures/calendar.ts";
import { addDays, eachDay, isWithin } from "../../../../src/domain/measures/calendar.ts";
import { floorTo, maxBy, sum } from "../../../../src/domain/measures/numbers.ts";
import type { Finding, Remedy } from "../../../../src/domain/plan/finding.ts";
import { aboutWeek } from "../../../../src/domain/plan/finding.ts";
import type { Block } from "../../../../src/domain/workout/workout.ts";
import { isRepeat } from "../../../../src/domain/workout/workout.ts";
import { message } from "../../../../src/text/message.ts";
import type { CheckContext, CheckedWeek } from "../../checks/context.ts";
import { isBeginnerOn } from "../../checks/context.ts";
import {
  aboutRun,
  BROKEN,
  crossingOf,
  easeIt,
  shortenTo,
  skipLeastImportant,
  trimVolume,
} from "../../checks/findings.ts";
import type { PlannedRun, Run } from "../../history/run.ts";
import { isPlanned } from "../../history/run.ts";
import { prescriptionOf } from "../../workouts/prescription.ts";
import { minutes } from "../../workouts/settings.ts";
import type { TrailRules } from "../rules.ts";
import type { TimeOnFeet } from "../time-on-feet.ts";

/** A check's context, with what the trail rules add. */
export interface TrailContext extends CheckContext {
  trail: TrailRules;
  onFeet: TimeOnFeet;
  /** The weeks that lead to a trail race or an ultra, and still have runs to do. */
  trailWeeks: (CheckedWeek & { race: Race })[];
}

/** Takes `excessS` out of these runs, the least important first. */
export function trimTime(runs: readonly PlannedRun[], excessS: number): Remedy[] {
  const mPerS = sum(runs, ({ distanceM }) => distanceM) / sum(runs, ({ durationS }) => durationS);
  return trimVolume(runs, excessS * mPerS);
}

export function checkTimeGrowth(context: TrailContext): Finding[] {
  const { trailWeeks, onFeet, trail, plan, log } = context;
  // The beginners' ladder and a return have their own rules for volume.
  return trailWeeks
    .filter((week) => !week.back && !isBeginnerOn(week.from, context))
    .flatMap((week) => {
      const { durationS } = onFeet.during(week);
      const { limit_share, limit_min } = trail["trail-start"];
      const usualS = onFeet.during({ from: addDays(week.from, -28), to: addDays(week.from, -1) }).durationS / 4;
      const isFirst = isWithin(plan.startDate, week) && !log.recent.beginner;
      const start =
        isFirst && crossingOf(durationS, { limit: usualS + Math.max(limit_share * usualS, minutes(limit_min)) });
      const allowance = onFeet.mostWeekS(week.from);
      const crossing = start || crossingOf(durationS, allowance);
      if (!crossing) return [];
      const earlierS = !start && crossing.line === allowance.limit ? allowance.earlierS : undefined;
      return aboutWeek(start ? "trail-start" : "trail-growth", week.from, crossing, {
        message: message(earlierS === undefined ? "finding.trail.hours" : "finding.trail.block", {
          time: { durationS },
          before: { durationS: start ? usualS : (earlierS ?? allowance.from) },
          severity: crossing.severity,
          line: { durationS: crossing.line },
        }),
        repair: message("repair.shortenEasyRuns"),
        remedies: trimTime(week.toDo, crossing.excess),
      });
    });
}

/** The same time and work, with this share of the climb. */
function flattened(run: PlannedRun, keptShare: number, { settings }: CheckContext): Remedy[] {
  const lower = (block: Block): Block =>
    isRepeat(block)
      ? { ...block, steps: block.steps.map(lower) }
      : { ...block, ascentM: floorTo((block.ascentM ?? 0) * keptShare, 10) || undefined };
  // Repetitions on a hill, or minutes on a belt, cannot be had with less climb.
  const isPlain = run.workout.steps.length === 1 && !run.quality && keptShare > 0;
  if (!isPlain)
    return keptShare > 0 ? shortenTo(run, { durationS: run.durationS * Math.max(0.7, keptShare) }) : easeIt(run);
  return [
    {
      op: "replace",
      id: run.workout.id,
      prescription: prescriptionOf(run.workout.steps.map(lower), settings.pacing, run.workout),
    },
  ];
}

export function checkClimbGrowth(context: TrailContext): Finding[] {
  const { trailWeeks, onFeet } = context;
  return trailWeeks.flatMap((week) => {
    const ascentM = sum(week.runs, (run) => (run.race ? 0 : (run.ascentM ?? 0)));
    const crossing = crossingOf(ascentM, { limit: onFeet.mostAscentM(week.from) });
    const hilliest = maxBy(week.toDo, (run) => run.ascentM ?? 0);
    if (!crossing || !hilliest?.ascentM) return [];
    return aboutWeek("climb-growth", week.from, crossing, {
      message: message("finding.trail.climb", {
        climb: { heightM: ascentM },
        before: { heightM: onFeet.mostBefore(week.from, 4).ascentM },
        line: { heightM: crossing.line },
      }),
      repair: message("repair.trail.flatter", {
        day: { day: hilliest.date },
        less: { heightM: Math.min(crossing.excess, hilliest.ascentM) },
      }),
      remedies: flattened(hilliest, Math.max(0, 1 - crossing.excess / hilliest.ascentM), context),
    });
  });
}

export function checkBarredClimb({ toDo, restrictions }: TrailContext): Finding[] {
  return toDo.flatMap((run) => {
    const ban = run.ascentM && restrictionsOn(run.date, restrictions).find(({ noHills }) => noHills);
    if (!ban) return [];
    return aboutRun(ban.rule, run, BROKEN, {
      message: message("finding.trail.climbBarred", { climb: { heightM: run.ascentM ?? 0 }, why: ban.why }),
      repair: message("repair.easyOnFlat"),
      remedies: easeIt(run),
    });
  });
}

export function checkRest({ trailWeeks, log, trail }: TrailContext): Finding[] {
  const { most_days_in_a_row, most_hard_runs } = trail["trail-rest"];
  return trailWeeks.flatMap((week) => {
    const hard = week.runs.filter(({ quality }) => quality).length;
    const lightest = maxBy(
      week.toDo.filter(({ quality }) => quality),
      ({ hardS }) => -hardS,
    );
    if (hard > most_hard_runs && lightest) {
      return aboutWeek("trail-rest", week.from, BROKEN, {
        message: message("finding.tooManyHardRuns", {
          hard,
          runs: week.runs.length,
          severity: "limit",
          line: most_hard_runs,
        }),
        repair: message("repair.easeDay", { day: { day: lightest.date } }),
        remedies: easeIt(lightest),
      });
    }
    const streakTo = ({ date }: Run): DayRange => ({ from: addDays(date, -most_days_in_a_row), to: date });
    const last = week.toDo.find((run) => eachDay(streakTo(run)).every((day) => log.on(day).length > 0));
    if (!last) return [];
    const alone = log
      .between(streakTo(last))
      .filter(isPlanned)
      .filter(({ date, race }) => !race && log.on(date).length === 1);
    return aboutWeek("trail-rest", week.from, BROKEN, {
      message: message("finding.trail.noRest", { days: most_days_in_a_row + 1, day: { day: last.date } }),
      repair: message("repair.dropLeast"),
      remedies: skipLeastImportant(alone.length > 0 ? alone : [last]),
    });
  });
}
