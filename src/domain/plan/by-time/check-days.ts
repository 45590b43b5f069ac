import { message } from "../../../text/message.ts";
import type { SportName } from "../../activity/activity.ts";
import { traitsOf } from "../../activity/sport-traits.ts";
import { calendarS } from "../../athlete/availability.ts";
import { restrictionsFor } from "../../athlete/health/restriction.ts";
import { restrictionsOf } from "../../athlete/health/restrictions-of.ts";
import { DEFAULT_SPORT } from "../../athlete/trained-sports.ts";
import type { Day } from "../../measures/calendar.ts";
import { daysBefore, eachDay } from "../../measures/calendar.ts";
import { groupBy, maxBy, sum } from "../../measures/numbers.ts";
import { MINUTE_S } from "../../measures/units.ts";
import { datedIn } from "../../review/record.ts";
import type { Workout } from "../../workout/workout.ts";
import { importanceOf } from "../commitments.ts";
import type { Finding } from "../finding.ts";
import { aboutWorkout } from "../finding.ts";
import { MATCHING_RULES } from "../matching/matching-rules.ts";
import { isHardDay, outingsOf } from "./allowances.ts";
import type { TimeContext } from "./context.ts";
import { dropped, eased, leastImportant, PAST_AIM, PAST_LIMIT, pastLine, shortened } from "./findings.ts";
import type { Logged } from "./time-log.ts";

// What falls on one day, and on the days around it.

export function checkDays({ weeks, coming, plan, log, rules, sizes, situation }: TimeContext): Finding[] {
  const restrictions = restrictionsOf(plan.absences, situation);
  const training = weeks
    .flatMap((week) => datedIn(coming, week))
    .filter(({ kind, lifts }) => kind !== "race" && !lifts);
  return [...groupBy(training, ({ date }) => date)].flatMap(([date, day]): Finding[] => {
    const capOf = (sport: SportName): number =>
      calendarS(date, situation.athlete, restrictionsFor(sport, restrictions), sport);
    const least = leastImportant(day);
    const totalS = sum(day, ({ durationS }) => durationS);
    // A day with no time for one of them has that sport's own finding.
    const capS = Math.max(...[...day.map(({ sport }) => sport), ...sizes.keys()].map(capOf)) || Infinity;
    const overTime = day.length > 1 || !sizes.has(day[0]?.sport ?? "other") || day[0]?.sport !== DEFAULT_SPORT;
    const tooLong = overTime && pastLine(totalS, { limitS: capS });
    if (!least) return [];
    if (tooLong) {
      const said = message("across.dayTime", { total: { durationS: totalS }, cap: { durationS: capS } });
      return [
        aboutWorkout("day-time", least, tooLong, {
          message: said,
          ...shortened(least, least.durationS - tooLong.excess),
        }),
      ];
    }
    const errandS = situation.rules.numbers(MATCHING_RULES).matching.errand_min * MINUTE_S;
    const isErrand = ({ workout, quality, sport, durationS }: Logged): boolean =>
      !workout && !quality && durationS <= errandS && traitsOf(sport, situation.rules).isTransport;
    const count = outingsOf(log.on(date).filter((one) => !isErrand(one)));
    if (count <= rules["two-a-day"].limit) return [];
    const said = message("time.crowded", { count, line: rules["two-a-day"].limit });
    return [aboutWorkout("two-a-day", least, PAST_LIMIT, { message: said, ...dropped(least) })];
  });
}

export function checkDaysInARow({ toDo, log, rules }: TimeContext): Finding[] {
  const { limit } = rules["days-in-a-row"];
  const byDay = groupBy(toDo, ({ date }) => date);
  let countedTo = "";
  return [...byDay.keys()].flatMap((date) => {
    const days = eachDay(daysBefore(date, limit, 0));
    if (days.some((day) => day <= countedTo || log.on(day).length === 0)) return [];
    const open = days.filter((day) => byDay.has(day) && log.on(day).every(({ isRace }) => !isRace));
    const weightOf = (day: Day): number => sum(byDay.get(day) ?? [], (one) => one.durationS * (1 + importanceOf(one)));
    const lightest = byDay.get(maxBy(open, (day) => -weightOf(day)) ?? date) ?? [];
    countedTo = date;
    return lightest.slice(0, 1).map((workout) =>
      aboutWorkout("days-in-a-row", workout, PAST_LIMIT, {
        message: message("time.noRest", { days: days.length, line: limit, day: { day: date } }),
        repair: message("time.rest"),
        remedies: lightest.map(({ id }) => ({ op: "skip", id })),
      }),
    );
  });
}

export function checkHardDays({ weeks, log, sizes, rules }: TimeContext): Finding[] {
  const { limit, in_a_row } = rules["hard-day-count"];
  return weeks.flatMap((week) => {
    const hard = week.toDo.filter(({ quality, sport }) => quality && sizes.get(sport)?.tiresLegs);
    const daysOf = (sport: SportName): number =>
      new Set(log.between(week, sport).flatMap(({ date, quality, isRace }) => (quality && !isRace ? date : []))).size;
    const count = eachDay(week).filter((day) => isHardDay(day, log, sizes)).length;
    const over = hard.filter(({ sport }) => daysOf(sport) > (sizes.get(sport)?.mostHardDays ?? limit));
    const spare = leastImportant(over.length > 0 ? over : count > limit ? hard : []);
    const tooMany =
      spare &&
      aboutWorkout("hard-day-count", spare, PAST_LIMIT, {
        message:
          over.length > 0
            ? message("time.hardInSport", {
                count: daysOf(spare.sport),
                sport: { sport: spare.sport },
                line: sizes.get(spare.sport)?.mostHardDays,
              })
            : message("time.hardDays", { count, line: limit }),
        ...eased(spare),
      });
    const inARow = hard
      .filter(({ date }) => eachDay(daysBefore(date, in_a_row)).every((day) => isHardDay(day, log, sizes)))
      .map((workout) =>
        aboutWorkout("hard-day-count", workout, PAST_LIMIT, {
          message: message("time.hardInARow", { count: in_a_row + 1 }),
          ...eased(workout),
        }),
      );
    return [...(tooMany ? [tooMany] : []), ...inARow];
  });
}

/** The legs of a brick belong on one day, and the two longest workouts are never joined. */
export function checkBricks({ toDo, log }: TimeContext): Finding[] {
  const linked = toDo.filter(({ brick }) => brick !== undefined);
  return [...groupBy(linked, ({ brick }) => brick).values()].flatMap((legs) => {
    const last = legs.at(-1);
    const isLongest = ({ date, sport, durationS }: Workout): boolean =>
      durationS >= LONG_LEG_S && durationS >= log.longestS(daysBefore(date, 28, -6), sport);
    if (!last || legs.length < 2 || !legs.every(isLongest)) return [];
    return aboutWorkout("bricks", last, PAST_AIM, {
      message: message("time.longBrick"),
      ...shortened(last, last.durationS / 2),
    });
  });
}

const LONG_LEG_S = 75 * MINUTE_S;
