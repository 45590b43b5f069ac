import type { Activity } from "../../../src/domain/activity/activity.ts";
import type { Athlete } from "../../../src/domain/athlete/athlete.ts";
import type { Priority, Race } from "../../../src/domain/athlete/goal.ts";
import { addDays, WEEKDAYS } from "../../../src/domain/measures/calendar.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { HALF_MARATHON_M, MARATHON_M } from "../../../src/domain/measures/units.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { LONG_SHARES, RUN_DAYS, run, situationWith, TODAY } from "../athletes.ts";
import { afterBoneInjury } from "./seeded-athletes.ts";

// Made-up athletes whose plans are read week by week, and set beside published plans.

interface Past {
  weeklyKm: number;
  runs: number;
  tenKS: number;
  /** Their easy pace, as a multiple of 10K pace. */
  easyMultiple?: number;
  longKm?: number;
}

/** Eight even weeks of easy running with the long run on Sunday, and a 10K race four weeks ago. */
function eightWeeks({ weeklyKm, runs, tenKS, easyMultiple = 1.27, longKm }: Past): Activity[] {
  const sundayKm = longKm ?? weeklyKm * (LONG_SHARES[runs - 1] ?? 0);
  const raceDay = addDays(TODAY, -29);
  return range(56).flatMap((at) => {
    const date = addDays(TODAY, at - 56);
    if (date === raceDay) return run(date, 10, tenKS / 10, { race: true });
    if (!RUN_DAYS[runs - 1]?.includes(at % 7)) return [];
    return run(date, at % 7 === 6 ? sundayKm : (weeklyKm - sundayKm) / (runs - 1), (tenKS / 10) * easyMultiple);
  });
}

const RACE_NAMES = { 5000: "5K", 10000: "10K", [HALF_MARATHON_M]: "Half", [MARATHON_M]: "Marathon" };

/** On the Sunday that ends the given week. */
function race(weeks: number, distanceM: number, targetMin?: number, priority: Priority = "A"): Race {
  const [name = "Race", date] = [RACE_NAMES[distanceM], addDays(TODAY, 7 * weeks - 1)];
  return { id: `g${weeks}`, name, date, distanceM, priority, targetTimeS: targetMin && targetMin * 60 };
}

function runner(past: Past, goals: Race[], athlete: Athlete = {}): Situation {
  return situationWith({ activities: eightWeeks(past), goals, athlete: { birthYear: 1991, ...athlete } });
}

const ON_45: Past = { weeklyKm: 45, runs: 5, tenKS: 2880, longKm: 15 };
const ON_50: Past = { weeklyKm: 50, runs: 5, tenKS: 2700 };
const ON_55: Past = { weeklyKm: 55, runs: 5, tenKS: 2700 };
const ON_70: Past = { weeklyKm: 70, runs: 6, tenKS: 2400 };
const ON_85: Past = { weeklyKm: 85, runs: 6, tenKS: 2310 };
const ON_120: Past = { weeklyKm: 120, runs: 7, tenKS: 2040, longKm: 27.6 };

/** A name is the race's initial and the kilometres a week. */
export const REFERENCE_ATHLETES: Record<string, Situation> = {
  k5_30: runner({ weeklyKm: 30, runs: 4, tenKS: 3120 }, [race(12, 5000)]),
  k5_70: runner({ weeklyKm: 70, runs: 6, tenKS: 2250 }, [race(12, 5000, 17.5)]),
  k10: runner(ON_50, [race(12, 10_000, 43)]),
  h25: runner({ weeklyKm: 25, runs: 4, tenKS: 3600, easyMultiple: 1.18 }, [race(12, HALF_MARATHON_M)]),
  h35: runner({ weeklyKm: 35, runs: 4, tenKS: 3000, longKm: 15 }, [race(12, HALF_MARATHON_M)]),
  h45: runner(ON_45, [race(12, HALF_MARATHON_M, 105)]),
  h80: runner({ weeklyKm: 80, runs: 6, tenKS: 2280 }, [race(12, HALF_MARATHON_M, 82)]),
  m30slow: runner({ weeklyKm: 30, runs: 4, tenKS: 4200, easyMultiple: 1.15 }, [race(20, MARATHON_M)]),
  m35: runner({ weeklyKm: 35, runs: 4, tenKS: 3660, easyMultiple: 1.18 }, [race(18, MARATHON_M, 300)]),
  m55: runner(ON_55, [race(18, MARATHON_M, 210)]),
  m85: runner(ON_85, [race(18, MARATHON_M, 179)]),
  m120: runner(ON_120, [race(18, MARATHON_M, 160)]),
  m3d: runner({ weeklyKm: 40, runs: 3, tenKS: 3000 }, [race(16, MARATHON_M)]),
  old65: runner(ON_45, [race(12, HALF_MARATHON_M, 105)], { birthYear: 1961 }),
  inj: afterBoneInjury(runner(ON_50, [race(16, HALF_MARATHON_M)]), 6),
  nor: runner(ON_70, [race(12, 10_000)], { method: "norwegian" }),

  m55_8weeks: runner(ON_55, [race(8, MARATHON_M, 210)]),
  m55_30weeks: runner(ON_55, [race(30, MARATHON_M, 210)]),
  m55_no_target: runner(ON_55, [race(18, MARATHON_M)]),
  m55_slow_target: runner(ON_55, [race(18, MARATHON_M, 255)]),
  m55_7days: runner(ON_55, [race(18, MARATHON_M, 210)], {
    availability: WEEKDAYS.map((day) => ({ day })),
    maxWeeklyM: 90_000,
  }),
  m55_b_half: runner(ON_55, [race(12, HALF_MARATHON_M, undefined, "B"), race(18, MARATHON_M, 210)]),
  k10_then_m: runner(ON_55, [race(8, 10_000), race(24, MARATHON_M)]),
  nor_marathon: runner(ON_70, [race(18, MARATHON_M)], { method: "norwegian" }),
  no_race: runner(ON_50, []),
  couch: situationWith({
    goals: [race(12, 5000)],
    athlete: { birthYear: 1991, statedRunning: { statedOn: TODAY, weeklyM: 0, unbrokenS: 0 } },
  }),
  stated: situationWith({
    goals: [race(14, HALF_MARATHON_M)],
    athlete: { birthYear: 1991, statedRunning: { statedOn: TODAY, weeklyM: 40_000, runsPerWeek: 4, longestM: 14_000 } },
  }),
};
