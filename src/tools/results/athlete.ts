import { cssText, poolOf, poolText, swumText } from "../../domain/athlete/swim-speed.ts";
import type { Situation } from "../../domain/situation.ts";
import { liftingDayLimits, printLifts } from "../../domain/workout/lift.ts";
import { printWorkout } from "../../domain/workout/notation/print.ts";
import { formatDay, formatDuration } from "../../text/format.ts";

export function athleteView({ athlete, format, rules }: Situation): object {
  const { statedRunning: stated, strength, ruleOverrides = [] } = athlete;
  const ftp = athlete.statedFitness?.cycling;
  const css = athlete.statedFitness?.swimming;
  const distance = (metres: number | undefined): string | undefined =>
    metres === undefined ? undefined : format.distance(metres);
  const time = (seconds: number | undefined): string | undefined =>
    seconds === undefined ? undefined : formatDuration(seconds);
  return {
    name: athlete.name,
    timezone: athlete.timezone,
    units: athlete.units,
    language: athlete.language,
    week_start: athlete.weekStart,
    birth_year: athlete.birthYear,
    sex: athlete.sex,
    max_hr: athlete.maxHr,
    resting_hr: athlete.restingHr,
    threshold_hr: athlete.thresholdHr,
    aerobic_threshold_hr: athlete.aerobicThresholdHr,
    availability: athlete.availability?.map(({ day, maxTimeS, sports }) => ({
      day,
      max_time: maxTimeS && formatDuration(maxTimeS),
      sports,
    })),
    weekly_time: time(athlete.weeklyTimeS),
    long_run_day: athlete.longRunDay,
    max_weekly_distance: distance(athlete.maxWeeklyM),
    max_hard_runs: athlete.maxHardRuns,
    wanted_runs_per_week: athlete.wantedRunsPerWeek,
    ambition: athlete.ambition,
    method: athlete.method,
    club_workouts: athlete.clubWorkouts?.map(({ day, name, sport, steps, isHard, text }) => ({
      day,
      name,
      sport,
      hard: isHard,
      text: text ?? printWorkout(steps, format.units),
    })),
    equipment: athlete.equipment?.length === 0 ? "none" : athlete.equipment,
    avoid: athlete.avoid,
    has_hills: athlete.hasHills,
    ftp: ftp && `${ftp.score}W, stated on ${formatDay(ftp.statedOn)}`,
    ride_threshold_hr: athlete.sportThresholdHr?.cycling,
    css: css && `${cssText(css.score, poolOf(athlete, format.units).unit)}, stated on ${formatDay(css.statedOn)}`,
    pool: athlete.pool && poolText(athlete.pool),
    cross_training: athlete.crossTraining,
    strength: strength && {
      per_week: strength.perWeek,
      days: strength.days?.map((day) => [day.day, ...liftingDayLimits(day)].join(", ")),
      programme: strength.programme?.map(({ name, lifts }) =>
        lifts.length > 0 ? `${name}: ${printLifts(lifts, format)}` : name,
      ),
      heavy_legs: strength.programme?.filter(({ heavyLegs }) => heavyLegs).map(({ name }) => name),
    },
    stated_running: stated && {
      stated_on: formatDay(stated.statedOn),
      weekly_distance: distance(stated.weeklyM),
      longest_run: distance(stated.longestM),
      runs_per_week: stated.runsPerWeek,
      can_run_unbroken: time(stated.unbrokenS),
    },
    training_now: Object.entries(athlete.statedTraining ?? {}).map(([sport, said]) => ({
      sport,
      stated_on: formatDay(said.statedOn),
      weekly_time: time(said.weeklyS),
      longest: time(said.longestS),
      unbroken: said.unbrokenM === undefined ? undefined : swumText(said.unbrokenM, poolOf(athlete, format.units).unit),
    })),
    rule_overrides: Object.fromEntries(ruleOverrides.map(({ rule }) => [rule, rules.overridesOf(rule)])),
  };
}
