import type { Activity, ActivityFacts, SwimSet } from "../../../src/domain/activity/activity.ts";
import { isSameSwimDistance } from "../../../src/domain/activity/swim-facts.ts";
import { POOL_UNIT_M, type PoolUnit, type SwimTest } from "../../../src/domain/athlete/swim-speed.ts";
import { daysBetween } from "../../../src/domain/measures/calendar.ts";
import { maxBy } from "../../../src/domain/measures/numbers.ts";

const UNITS = ["m", "yd"] as const satisfies PoolUnit[];
/** Two time trials on different days make a test, if they are this close. */
const MOST_DAYS_APART = 3;
const TEST_NAME = /\bcss\b|\btest|time.?trial|テスト|테스트|测试|測試/i;

export interface RecordedTest extends SwimTest {
  long: SwimSet;
  short: SwimSet;
}

/** The fastest single 400 and 200 of one swim. Whether they were all-out is for the caller to judge. */
export function testWithin({ swim }: Pick<ActivityFacts, "swim">): RecordedTest | undefined {
  if (!swim?.sets) return undefined;
  return UNITS.flatMap((unit) => {
    const [long, short] = [400, 200].map((count) =>
      maxBy(
        (swim.sets ?? []).filter(({ distanceM }) => isSameSwimDistance(distanceM, count * POOL_UNIT_M[unit])),
        ({ durationS }) => -durationS,
      ),
    );
    return long?.count === 1 && short?.count === 1
      ? { long, short, longS: long.durationS, shortS: short.durationS, unit }
      : [];
  })[0];
}

export function isCalledTest({ race, name = "" }: ActivityFacts): boolean {
  return race === true || TEST_NAME.test(name);
}

export interface TestInTwo extends SwimTest {
  swims: [long: Activity, short: Activity];
}

/** A swim that is one unbroken 400 or 200, and nothing else. */
function trialS(swim: Activity, distanceM: number): number | undefined {
  if (swim.terrain === "open-water" || swim.paceIgnored || !isSameSwimDistance(swim.distanceM ?? 0, distanceM))
    return undefined;
  if (!swim.swim?.swimS) return swim.durationS || undefined;
  return swim.swim.sets?.find((set) => isSameSwimDistance(set.distanceM, distanceM))?.durationS;
}

/** Tests that were told or recorded as two swims. A watch's must be marked, as it also records a warm-up by itself. */
export function testsInTwo(swims: readonly Activity[]): TestInTwo[] {
  const marked = swims.filter((swim) => swim.origin === "athlete" || isCalledTest(swim));
  return UNITS.flatMap((unit) => {
    const [longs = [], shorts = []] = [400, 200].map((count) =>
      marked.flatMap((swim) => {
        const timeS = trialS(swim, count * POOL_UNIT_M[unit]);
        return timeS ? { swim, timeS } : [];
      }),
    );
    return longs.flatMap((long): TestInTwo[] => {
      const near = ({ swim }: typeof long): boolean =>
        Math.abs(daysBetween(swim.date, long.swim.date)) <=
        (isCalledTest(swim) && isCalledTest(long.swim) ? MOST_DAYS_APART : 0);
      const [best, short] = [longs, shorts].map((trials) => maxBy(trials.filter(near), ({ timeS }) => -timeS));
      return short && best === long
        ? [{ swims: [long.swim, short.swim], longS: long.timeS, shortS: short.timeS, unit }]
        : [];
    });
  });
}
