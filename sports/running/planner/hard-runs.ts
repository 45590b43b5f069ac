import { addDays, type Day, daysBetween, later, weekFrom } from "../../../src/domain/calendar.ts";
import type { Fitness } from "../../../src/domain/fitness.ts";
import type { Race } from "../../../src/domain/goal.ts";
import { clamp } from "../../../src/domain/numbers.ts";
import { HALF_MARATHON_M } from "../../../src/domain/units.ts";
import { minutes } from "../workouts/kit.ts";
import { type Shape, TEST_DISTANCE_M } from "../workouts/quality-runs.ts";
import { eventOf } from "./blocks.ts";
import type { KeyRunOrder } from "./key-runs.ts";
import type { Layout } from "./layout.ts";
import { LIGHT_SHAPES, menuFor } from "./menus.ts";
import type { OutlineWeek } from "./outline.ts";
import type { Planner } from "./planner.ts";

/** Decides week by week how much hard running there is, and works through the menus. */
export interface HardRuns {
  /** The hard runs that a full week of this size can carry. */
  aimFor(runs: number, weekM: number): number;
  orderFor(week: OutlineWeek, race: Race | undefined, layout: Layout, weekM: number): KeyRunOrder;
}

const WORK_SHARE = { first: 0.7, cutback: 0.65, taper: 0.95 };
const DAYS_BETWEEN_TESTS = 77;
const DAYS_CLEAR_OF_RACES = 27;
/** Under this much running a week, strides are all the speed that is useful. */
const LEAST_WEEK_FOR_QUALITY_S = minutes(100);
const LEAST_WEEK_FOR_TWO_S = minutes(210);
const MARATHON_PACE_WEEKS = 6;

/** Marathon-pace long runs alternate with the longest ones, counted back so that the last full week has the longest. */
export function longWorkIn(week: OutlineWeek, race: Race | undefined): KeyRunOrder["longWork"] {
  const event = race && eventOf(race.distanceM);
  if (week.cutback || (week.phase !== "build" && week.phase !== "peak")) return undefined;
  if (event === "marathon" && week.loadingLeft % 2 === 0)
    return week.loadingLeft <= MARATHON_PACE_WEEKS ? "marathon-long" : "progression-long";
  return event === "half" && week.loadingLeft % 3 === 0 ? "progression-long" : undefined;
}

export function hardRunsOf(fitness: Fitness, easyUntil: Day, planner: Planner): HardRuns {
  const { rules, log, kit, races } = planner;
  const rule = rules["quality-count"];
  const used = new Map<string, number>();
  let lastMeasured = fitness.evidence?.kind === "race" ? fitness.evidence.date : undefined;

  const take = (key: string, shapes: readonly Shape[]): Shape | undefined => {
    const count = used.get(key) ?? 0;
    used.set(key, count + 1);
    return shapes[count % shapes.length];
  };
  const hardRunsBefore = (start: Day): number =>
    log.between({ from: addDays(start, -42), to: addDays(start, -1) }).filter(({ quality }) => quality).length;

  const isTestDue = (week: OutlineWeek, race: Race | undefined): boolean => {
    const nearRace = races.some(({ date }) => Math.abs(daysBetween(week.start, date)) <= DAYS_CLEAR_OF_RACES + 6);
    const isStale = lastMeasured === undefined || daysBetween(lastMeasured, week.start) >= DAYS_BETWEEN_TESTS;
    const canCover = log.longestM({ from: addDays(week.start, -28), to: week.start }) >= TEST_DISTANCE_M * 1.6;
    return week.cutback && week.phase !== "peak" && canCover && !nearRace && (isStale || !race);
  };

  const aimFor = (runs: number, weekM: number): number =>
    runs > rule.few_runs && weekM / kit.pacing.mPerS.E >= LEAST_WEEK_FOR_TWO_S ? rule.aim : rule.few_runs_aim;

  return {
    aimFor,
    orderFor(week, race, layout, weekM) {
      const lastRace = races.findLast(({ date }) => date < week.start);
      if (lastRace) lastMeasured = later(lastRace.date, lastMeasured ?? lastRace.date);
      const weekS = weekM / kit.pacing.mPerS.E;
      const experience = hardRunsBefore(week.start);
      const isWaiting = week.phase === "return" || week.phase === "recovery";
      const mayRunHard = !isWaiting && week.start > easyUntil && weekS >= LEAST_WEEK_FOR_QUALITY_S;

      const isLight =
        week.cutback || (week.phase === "taper" && race !== undefined && daysBetween(week.start, race.date) <= 18);
      const aimed = mayRunHard ? Math.min(aimFor(layout.size, weekM), isLight || experience < 2 ? 1 : Infinity) : 0;
      const taken = log.between(weekFrom(week.start)).filter((run) => run.quality && run.date !== race?.date).length;

      const wanted = aimed > taken && experience >= 2 ? longWorkIn(week, race) : undefined;
      // With one hard run a week, only the marathon gives it to the long run.
      const longWork = aimed - taken > 1 || wanted === "marathon-long" ? wanted : undefined;
      const hardDays = [...layout.values()].filter((role) => role === "quality").length;
      const midweek = clamp(aimed - taken - (longWork ? 1 : 0), 0, hardDays);

      const raceM = race?.distanceM ?? (planner.focus === "speed" ? TEST_DISTANCE_M : HALF_MARATHON_M);
      const phase = experience === 0 && week.phase !== "taper" && week.loadingLeft > 3 ? "base" : week.phase;
      const menu = menuFor(phase, eventOf(raceM), raceM);
      const key = `${race?.id}/${phase}`;
      const testDue = mayRunHard && isTestDue(week, race);
      if (testDue) lastMeasured = week.start;

      let given = 0;
      const nextHardRun = (): Shape | "test" | undefined => {
        given++;
        if (given > midweek) return undefined;
        if (testDue) return "test";
        if (week.cutback) return take("light", LIGHT_SHAPES);
        // A lone hard run is the second kind every third time, so that neither is lost.
        const turn = midweek === 1 && phase !== "peak" ? (used.get(`${key}/turn`) ?? 0) : 0;
        if (midweek === 1) used.set(`${key}/turn`, turn + 1);
        const isSecond = midweek === 1 ? turn % 3 === 1 && !isLight : given === 2;
        return isSecond ? take(`${key}/second`, menu.second) : take(`${key}/main`, menu.main);
      };

      const progress = 1 - Math.max(0, week.loadingLeft - 2) / Math.max(1, week.loadingTotal);
      const isTaper = week.phase === "taper" || week.phase === "race";
      const rising = WORK_SHARE.first + (1 - WORK_SHARE.first) * (experience < 2 ? 0 : progress);
      return {
        weekM,
        workShare: week.cutback ? WORK_SHARE.cutback : isTaper ? WORK_SHARE.taper : rising,
        nextHardRun,
        hardRuns: Math.max(1, aimed),
        longWork,
        sharpens: experience > 0 && week.start > easyUntil,
        longAimS: minutes(
          race && eventOf(race.distanceM) === "marathon"
            ? rules["long-run-cap"].marathon_aim_min
            : rules["long-run-cap"].aim_min,
        ),
      };
    },
  };
}
