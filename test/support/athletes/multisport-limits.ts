import type { SportName } from "../../../src/domain/activity/activity.ts";
import { addDays, daysBetween, startOfWeek, weekdayOf } from "../../../src/domain/measures/calendar.ts";
import { highest, median, range, sum } from "../../../src/domain/measures/numbers.ts";
import type { Plan } from "../../../src/domain/plan/plan.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { TRIATHLON_M } from "./multisport-athletes.ts";

// The limits and floors of a plan by time, with their figures written out. It shares no code with the checker, so it can
// catch the checker's mistakes too. Running's own growth and step are left to running's checker.

const [MIN, H] = [60, 3600];

interface Goal {
  peakH: number;
  floors: Partial<Record<SportName, { s?: number; m?: number }>>;
  capsH: Partial<Record<SportName, number>>;
  share: number;
  perWeek: number;
  lastBig: Partial<Record<SportName, number>>;
  easyDays: number;
}

function triathlon(peakH: number, [swimM, rideH, runH]: number[], [rideCap, runCap]: number[], easyDays: number): Goal {
  return {
    peakH,
    floors: { swimming: { m: swimM }, cycling: { s: (rideH ?? 0) * H }, running: { s: (runH ?? 0) * H } },
    capsH: { cycling: rideCap, running: runCap },
    share: 0.5,
    perWeek: 2,
    lastBig: peakH < 9 ? { cycling: 7, running: 7 } : { cycling: 13, running: 14 },
    easyDays,
  };
}

function ride(peakH: number, longH: number, capH: number, easyDays: number): Goal {
  const floors = { cycling: { s: longH * H } };
  return { peakH, floors, capsH: { cycling: capH }, share: 0.7, perWeek: 3, lastBig: { cycling: 13 }, easyDays };
}

function goalOf({ event, distanceM }: Plan["races"][number]): Goal {
  const open = { peakH: 0, capsH: {}, lastBig: {}, easyDays: 0 };
  if (event === "swim") return { ...open, floors: { swimming: { m: 0.7 * distanceM - 25 } }, share: 1, perWeek: 3 };
  if (event === "duathlon") return { ...open, floors: { cycling: {}, running: {} }, share: 0.5, perWeek: 2 };
  if (event === "ride")
    return distanceM <= 100_000 ? ride(5, 3, 5, 0) : distanceM <= 250_000 ? ride(8, 4, 6.5, 5) : ride(12, 7, 10, 5);
  if (distanceM === TRIATHLON_M.sprint) return triathlon(4, [750, 1, 2 / 3], [2.5, 1.5], 3);
  if (distanceM === TRIATHLON_M.olympic) return triathlon(6, [1500, 2, 1], [3.5, 1.75], 5);
  return distanceM === TRIATHLON_M.half
    ? triathlon(9, [1900, 3, 1.5], [5, 2.5], 10)
    : triathlon(12, [3000, 5, 2.5], [7, 3.5], 21);
}

/** What an athlete says they do, as workouts in the weeks before the plan. */
function statedPast({ athlete, today }: Situation) {
  const weekly = {
    cycling: athlete.statedTraining?.cycling?.weeklyS,
    swimming: athlete.statedTraining?.swimming?.weeklyS,
    running: athlete.statedRunning && (athlete.statedRunning.weeklyM ?? 0) * 0.36,
  };
  return Object.entries(weekly).flatMap(([sport, weeklyS]) =>
    range(weeklyS ? 70 : 0).map((back) => ({
      date: addDays(today, -1 - back),
      sport,
      durationS: (weeklyS ?? 0) / 7,
      longestS: (weeklyS ?? 0) * 0.35,
    })),
  );
}

/** The names of the limits that a plan for one goal race breaks, and of the floors that it misses. */
export function audit(plan: Plan, situation: Situation): { limits: string[]; floors: string[] } {
  const { athlete, today } = situation;
  const race = plan.races.at(-1);
  if (!race) throw new Error("The audit needs a goal race.");
  const goal = goalOf(race);
  const sports = Object.keys(goal.floors) as SportName[];
  const planned = plan.workouts.filter(({ sport }) => sport !== "strength");
  const training = planned.filter(({ kind }) => kind !== "race");
  const all: { date: string; sport: string; durationS: number; distanceM?: number; longestS?: number }[] = [
    ...statedPast(situation),
    ...situation.activities,
    ...training,
  ];
  const within = <T extends { date: string }>(items: readonly T[], from: string, days: number) => {
    const to = addDays(from, days);
    return items.filter(({ date }) => date >= from && date < to);
  };
  const timeS = (items: readonly { durationS: number }[]) => sum(items, ({ durationS }) => durationS);
  const longestS = (items: typeof all, sport: string) =>
    highest(items, (one) => (one.sport === sport ? (one.longestS ?? one.durationS) : 0));
  const first = startOfWeek(today, athlete.weekStart ?? "mon");
  const startOf = (week: number) => addDays(first, 7 * week);
  const sizes = new Map(range(plan.weeks.length + 14).map((at) => [at - 12, timeS(within(all, startOf(at - 12), 7))]));
  const size = (week: number) => sizes.get(week) ?? 0;
  const top = (from: number, to: number) => highest(range(to - from + 1), (at) => size(from + at));
  const weeks = range(plan.weeks.length).filter((week) => within(training, startOf(week), 7).length > 0);
  const hasRace = (week: number) => within(plan.races, startOf(week), 7).length > 0;
  const days = range(daysBetween(today, plan.endDate) + 1).map((at) => addDays(today, at));
  const byDay = new Map(days.map((day) => [day, planned.filter(({ date }) => date === day)]));
  const on = (day: string) => byDay.get(day) ?? [];
  const isHard = (day: string, only?: string) =>
    on(day).some(
      ({ quality, sport, kind }) => quality && kind !== "race" && (only ? sport === only : sport !== "swimming"),
    );
  const out = (date: string) => daysBetween(date, race.date);
  const before = training.filter(({ date }) => date < race.date);
  const peakS = top(-4, Math.floor(daysBetween(first, race.date) / 7));
  const usualS = timeS(within(all, addDays(today, -28), 28)) / 4;
  const over = (valueS: number, limitS: number) => valueS > limitS + 2;
  const hadBase = timeS(within(all, addDays(race.date, -41), 28)) > 0;
  const shareOf = (sport: string) =>
    Math.round((100 * timeS(before.filter((one) => one.sport === sport))) / timeS(before));
  const canAll =
    situation.health.length === 0 &&
    sports.every(
      (sport) => (athlete.availability?.filter((one) => one.sports?.includes(sport) ?? true).length ?? 7) >= 2,
    );

  const isOffShare =
    race.event === "triathlon" &&
    canAll &&
    out(today) >= 28 &&
    (
      [
        ["swimming", 12, 30],
        ["cycling", 38, 60],
        ["running", 22, 40],
      ] as const
    ).some(([sport, low, high]) => shareOf(sport) < low || shareOf(sport) > high);
  // The athlete's own swim is kept whole, even where it alone takes most of swimming's share.
  const isForced =
    timeS(before.filter(({ sport, template }) => sport === "swimming" && template === "club")) > 0.25 * timeS(before);

  const limits = {
    calendar:
      training.some(({ date, sport, template }) => {
        const day = athlete.availability?.find((one) => one.day === weekdayOf(date));
        const totalS = timeS(plan.workouts.filter((one) => one.date === date && one.kind !== "race"));
        return (
          athlete.availability &&
          (!day ||
            (template !== "club" && day.sports?.includes(sport) === false) ||
            over(totalS, day.maxTimeS ?? Infinity))
        );
      }) ||
      training.some(
        ({ brick, date }) => brick && training.filter((one) => one.brick === brick && one.date === date).length !== 2,
      ) ||
      weeks.some((week) =>
        over(
          timeS(within(plan.workouts, startOf(week), 7).filter(({ kind }) => kind !== "race")),
          athlete.weeklyTimeS ?? Infinity,
        ),
      ),
    start: weeks.includes(0) && over(size(0), usualS + Math.max(0.15 * usualS, H)),
    growth: weeks.some((week) =>
      over(size(week), top(week - 4, week - 1) + Math.max(2 * H, 0.25 * top(week - 4, week - 1))),
    ),
    "block growth": weeks.some(
      (week) =>
        week >= 2 &&
        size(week) > top(-12, week - 1) &&
        over(size(week), Math.max(1.5 * top(-12, week - 4), top(-12, week - 4) + 3 * H)),
    ),
    step: training.some(({ date, sport, durationS }) => {
      const longS = longestS(within(all, addDays(date, -30), 30), sport);
      const firstS = sport === "cycling" ? H : 30 * MIN;
      const stepS = sport === "cycling" ? Math.max(H, 0.25 * longS) : sport === "swimming" ? 15 * MIN : Infinity;
      return over(durationS, longS === 0 ? firstS : Math.max(firstS, longS + stepS));
    }),
    "long cap": training.some(({ sport, durationS }) => over(durationS, (goal.capsH[sport] ?? Infinity) * H)),
    "long share": weeks.some((week) => {
      const own = within(training, startOf(week), 7);
      // A week with one or two short workouts has no long one.
      const longS = highest(own, ({ durationS, sport }) =>
        durationS > (sport === "cycling" ? H : 30 * MIN) ? durationS : 0,
      );
      return (week > 0 || first === today) && !hasRace(week) && over(longS, goal.share * size(week));
    }),
    cutbacks: weeks.some(
      (week) =>
        week >= 6 && range(7).every((back) => size(week - back) > 0.9 * top(week - back - 3, week - back - 1) + 2),
    ),
    rest: days.some((day) => range(10).every((back) => on(addDays(day, -back)).length > 0)),
    "daily count": days.some((day) => new Set(on(day).map((one) => one.brick ?? one.raceId ?? one.id)).size > 2),
    "quality count": weeks.some((week) => {
      const count = (only?: string) => range(7).filter((at) => isHard(addDays(startOf(week), at), only)).length;
      return count() > 3 || count("running") > 2;
    }),
    spacing: days.some(
      (day) =>
        range(3).every((back) => isHard(addDays(day, -back))) ||
        range(2).every((back) => isHard(addDays(day, -back), "running")),
    ),
    shares: isOffShare && !isForced,
    "shares, by their own swim": isOffShare && isForced,
    "last big workout": before.some(({ date, sport, durationS }) => {
      const leastDays = goal.lastBig[sport] ?? 0;
      const longS = longestS(within(all, addDays(today, -28), out(today) + 29 - leastDays), sport);
      return out(date) < leastDays && durationS >= 0.9 * longS && durationS > (sport === "cycling" ? 65 : 35) * MIN;
    }),
    taper:
      hadBase &&
      (
        [
          [13, 7, 0.85],
          [6, 6, 0.55],
        ] as const
      ).some(([from, count, share]) => {
        const days = [addDays(race.date, -from), count] as const;
        return within(training, ...days).length > 0 && over(timeS(within(all, ...days)), share * peakS);
      }),
    "last days": before.some(({ date, sport, durationS }) => {
      const [week, last] = sport === "cycling" ? [120, 75] : sport === "running" ? [80, 40] : [60, 40];
      return out(date) <= 6 && over(durationS, (out(date) <= 2 ? last : week) * MIN);
    }),
    edge:
      out(today) >= 10 &&
      before.some(({ quality, date }) => quality && out(date) > 10) &&
      !before.some(({ quality, date }) => quality && out(date) >= 3 && out(date) <= 10),
    "after races": plan.races.some((one) =>
      within(training, addDays(one.date, 1), goalOf(one).easyDays).some(({ quality }) => quality),
    ),
  };

  const late = within(all, addDays(race.date, -56), 56);
  const fullWeeks = range(Math.floor(daysBetween(first, race.date) / 7)).filter((week) => startOf(week) >= today);
  const floors = {
    frequency: sports.some((sport) => {
      const dates = [
        today,
        ...planned.filter((one) => one.sport === sport && one.date <= race.date).map(({ date }) => date),
      ];
      const counts = fullWeeks.map(
        (week) => within(training, startOf(week), 7).filter((one) => one.sport === sport).length,
      );
      return (
        (median(counts) ?? 7) < goal.perWeek || dates.some((date, at) => daysBetween(dates[at - 1] ?? date, date) > 8)
      );
    }),
    bricks:
      sports.length > 1 &&
      new Set(within(training, addDays(race.date, -84), 84).flatMap(({ brick }) => brick ?? [])).size < 4,
    volume: peakS < goal.peakH * H - 5 * MIN,
    ...Object.fromEntries(
      sports.map((sport) => {
        const { s = 0, m = 0 } = goal.floors[sport] ?? {};
        return [
          `long ${sport}`,
          longestS(late, sport) < s - 2 ||
            highest(late, (one) =>
              one.sport === sport ? (one.distanceM ?? (one.longestS ? 0 : one.durationS * 0.9)) : 0,
            ) <
              m - 1,
        ];
      }),
    ),
  };
  const named = (verdicts: Record<string, unknown>) => Object.keys(verdicts).filter((name) => verdicts[name]);
  return { limits: named(limits), floors: named(floors) };
}
