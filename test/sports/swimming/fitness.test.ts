import { describe, expect, test } from "vitest";
import { swimming } from "../../../sports/swimming/index.ts";
import { withDoubts } from "../../../src/domain/activity/doubt/activities.ts";
import { cssText, parsePool, poolText, readCss } from "../../../src/domain/athlete/swim-speed.ts";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import { createRuleBook } from "../../../src/domain/rules.ts";
import { formatFor } from "../../../src/text/format.ts";
import { packagedRules, TODAY } from "../../support/athletes.ts";

const rules = createRuleBook(packagedRules);
const swim = (daysAgo, distanceM, durationS, more = {}) => ({
  id: `a${daysAgo}-${distanceM}`,
  sport: "swimming",
  date: addDays(TODAY, -daysAgo),
  origin: "athlete",
  sources: [],
  distanceM,
  durationS,
  ...more,
});
const situationWith = (activities, athlete = {}) => ({
  today: TODAY,
  athlete,
  activities,
  earlierActivities: [],
  doubtedActivities: [],
  gapAnswers: [],
  rules,
  format: formatFor("metric"),
});
const css = (activities, athlete?) => {
  const { score } = swimming.fitness.assess(situationWith(activities, athlete));
  return score && cssText(score, "m");
};
const stated = (daysAgo) => ({
  statedFitness: { swimming: { score: 6000 / 110, statedOn: addDays(TODAY, -daysAgo) } },
});
const set = (count, distanceM, durationS, startS = 600) => ({
  count,
  distanceM,
  durationS,
  startS,
  restS: count > 1 ? 15 : 0,
});
const recorded = (daysAgo, sets, more = {}) =>
  swim(daysAgo, 1500, 2400, { origin: "device", swim: { swimS: 1800, lengths: 60, sets }, ...more });

describe("what the athlete says", () => {
  test.each([
    ["1:50/100m", "m", "1:50/100m"],
    ["1:40/100yd", "m", "1:49/100m"],
    ["1:40", "yd", "1:49/100m"],
    ["400m 6:40, 200m 3:00", "yd", "1:50/100m"],
    ["200 in 3:00 and 400 in 6:40", "m", "1:50/100m"],
  ])("%s in a pool of %s is %s", (text, unit, pace) => expect(cssText(readCss(text, unit), "m")).toBe(pace));

  test.each([
    ["400m 6:00, 200m 3:00", "not slower than two 200s"],
    ["400m 12:00, 200m 3:00", "far slower"],
    ["400m 6:40, 200yd 3:00", "in one unit"],
    ["0:25/100m", "outside"],
    ["27:30", "outside"],
  ])("%s is refused", (text, cause) => expect(() => readCss(text, "m")).toThrow(cause));

  test("pools", () => {
    const pools = ["SCY", "lcm", "33.3m", "25 yards", "25", "2500m"].map(parsePool);
    expect(pools.map((pool) => pool && poolText(pool))).toEqual(["25yd", "50m", "33.3m", "25yd", undefined, undefined]);
  });
});

describe("critical swim speed", () => {
  const trial = [set(1, 400, 400), set(1, 200, 180, 1300)];

  test("comes from a test, told or recorded, and from a pool race", () => {
    expect(css([swim(1, 400, 400, { race: true }), swim(1, 200, 180, { race: true })])).toBe("1:50/100m");
    expect(css([recorded(1, trial)])).toBe("1:50/100m");
    expect(css([swim(1, 1500, 1650, { race: true })])).toBe("1:50/100m");
    expect(css([swim(1, 1500, 1200, { race: true, terrain: "open-water" })], stated(5))).toBe("1:50/100m");
  });

  test("is lowered by a test, and not by an easy swim of the same shape", () => {
    const slow = [set(1, 400, 500), set(1, 200, 240, 1400)];
    expect(css([recorded(1, slow)], stated(5))).toBe("1:50/100m");
    expect(css([recorded(1, slow, { name: "CSS test" })], stated(5))).toBe("2:10/100m");
  });

  test("from training is cautious, and needs two days with known rests", () => {
    expect(css([recorded(1, [set(10, 100, 105)])])).toBeUndefined();
    expect(css([swim(3, 1500, 2000), swim(1, 1500, 2000)])).toBeUndefined();
    expect(css([recorded(3, [set(10, 100, 85)]), recorded(1, [set(10, 100, 105)])])).toBe("1:51/100m");
  });

  test("falls with time out of the water, and not for someone who records nothing", () => {
    expect(css([swim(49, 1000, 1500)], stated(49))).toBe("1:56/100m");
    expect(css([], stated(49))).toBe("1:50/100m");
    expect(css([], stated(400))).toBeUndefined();
  });

  test("gives load by the cube of speed, without rests", () => {
    const { of } = swimming.ownLoad(situationWith([], stated(1)));
    expect(of(swim(0, 2000, 2400))).toBeCloseTo(51.4, 1);
    expect(of(swim(0, 2000, 3600, { swim: { swimS: 2400 } }))).toBeCloseTo(51.4, 1);
    expect(of(swim(0, 2000, 3600, { effort: 6 }))).toBeUndefined();
  });
});

describe("a pool length", () => {
  const inPool = (daysAgo, poolLengthM, lengthS, strokes) =>
    swim(daysAgo, 40 * poolLengthM, 40 * lengthS, {
      origin: "device",
      poolLengthM,
      swim: { swimS: 40 * lengthS, lengths: 40, freeMPerS: poolLengthM / lengthS, strokeM: poolLengthM / strokes },
    });
  const usual = [9, 7, 5].map((daysAgo) => inPool(daysAgo, 25, 30, 11));

  test.each([
    ["50 for 25", inPool(1, 50, 30, 11), 'pool: "25m"'],
    ["25 for 50", inPool(1, 25, 62, 24), 'pool: "50m"'],
    ["metres for yards", inPool(1, 25, 27.4, 10.05), 'pool: "25yd"'],
    ["yards for metres", inPool(1, 22.86, 30, 11), 'pool: "25m"'],
    ["a true long course", inPool(1, 50, 62, 24), undefined],
    ["a true yard pool", inPool(1, 22.86, 27.4, 10), undefined],
    ["a fast day", inPool(1, 25, 27.4, 11.5), undefined],
    ["a tired day", inPool(1, 25, 32.8, 12), undefined],
  ])("%s", (_, one, fix) => expect(withDoubts([...usual, one], rules, [swimming]).at(-1).doubt?.said.fix).toBe(fix));
});
