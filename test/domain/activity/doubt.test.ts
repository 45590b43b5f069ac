import { describe, expect, test } from "vitest";
import { hasRealLogs, readRunners } from "../../../bench/real-logs.ts";
import { SPORTS } from "../../../src/app.ts";
import { withDoubts } from "../../../src/domain/activity/doubt/activities.ts";
import { likelyRowDate } from "../../../src/domain/activity/doubt/dates.ts";
import { readingDoubts } from "../../../src/domain/activity/doubt/readings.ts";
import { withLegs } from "../../../src/domain/activity/multisport.ts";
import { Reuse } from "../../../src/domain/activity/reuse.ts";
import { addDays, byDate } from "../../../src/domain/measures/calendar.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { createRuleBook } from "../../../src/domain/rules.ts";
import { packagedRules } from "../../support/athletes.ts";

const rules = createRuleBook(packagedRules);
const TODAY = "2027-03-01";
const base = { id: "a", sport: "running", origin: "summary", sources: ["Watch"] };
const run = (day, km, minutes, more = {}) => ({
  ...base,
  date: addDays(TODAY, day),
  distanceM: km * 1000,
  durationS: minutes * 60,
  ...more,
});
const race = (day, km, minutes) => run(day, km, minutes, { race: true });
const jogs = range(30).map((at) => run(-2 - 2 * at, 10, 55, { avgHr: 145 }));
const raced = [...jogs, race(-25, 10, 45)];
const doubts = (...record) =>
  withDoubts(record.flat().toSorted(byDate), rules, SPORTS).flatMap(({ doubt }) => doubt?.about ?? []);

test("a pass that reuses the last one finds what a fresh one does, after any change", () => {
  const ride = (day, km) =>
    run(day, km, 60, { id: `r${day}`, sport: "cycling", start: `${addDays(TODAY, day)}T08:00:00Z` });
  const pool = [
    ...jogs.slice(0, 8),
    run(-5, 20, 55),
    ...[-9, -8, -7, -6].map((day) => ride(day, 25)),
    { ...ride(-4, 33), avgHr: 80 },
    ride(-3, 250),
    run(-6, 5, 28, { start: `${addDays(TODAY, -6)}T09:05:00Z` }),
  ].toSorted(byDate);
  const judged = (record, reuse) => withDoubts(withLegs(record, [], rules, reuse), rules, SPORTS, {}, undefined, reuse);
  const reuse = new Reuse();
  for (const record of pool.flatMap((gone) => [pool, pool.filter((one) => one !== gone)]))
    expect(judged(record, reuse.nextPass())).toEqual(judged(record));
  for (const mark of ["doubt", "leg", "seemsAssisted"])
    expect(
      judged(pool).some((one) => one[mark]),
      mark,
    ).toBe(true);
});

describe("doubted", () => {
  test.each([
    ["twice the distance in the usual time", jogs, run(0, 20, 55, { avgHr: 125 }), "fast"],
    ["the same among three runs", jogs.slice(0, 3), run(0, 20, 55), "fast"],
    ["the same as the first run on record", jogs, run(-70, 16, 55), "fast"],
    ["the same with no record", [], run(0, 20, 55), "fast"],
    ["35:00 after 45:00", raced, race(0, 10, 35), "fast"],
    ["35:00 with only the 45:00 on record", [race(-25, 10, 45)], race(0, 10, 35), "fast"],
    ["a track session without its rests", raced, run(0, 6, 22.5, { avgHr: 168 }), "fast"],
    ["the same with no race", jogs, run(0, 6, 22.5, { avgHr: 168 }), "fast"],
    ["race pace at an easy heart rate", jogs, run(0, 10, 43, { avgHr: 138 }), "fast"],
    ["a jump of the GPS", jogs, run(0, 10, 52, { bests: [{ distanceM: 3000, durationS: 560 }] }), "fast"],
    ["a lost decimal point", [...jogs, run(-9, 42.2, 250)], run(0, 85, 0, { untimed: true }), "far"],
    ["the same with a time to fit", jogs, run(0, 85, 470), "far"],
    ["the same with no record", [], run(0, 85, 0, { untimed: true }), "far"],
    ["hours for minutes", jogs, run(0, 10, 3000), "slow"],
    ["the same with no record", [], run(0, 10, 3000), "slow"],
    ["the same on a bike", [], run(0, 20, 2700, { sport: "cycling" }), "slow"],
    ["the same in the gym", [], run(0, 0, 2700, { sport: "strength" }), "slow"],
    ["a run alone in the year before", jogs, run(-385, 10, 55), "date"],
  ])("%s", (_, record, activity, about) => expect(doubts(record, activity)).toEqual([about]));
});

describe("believed", () => {
  test.each([
    ["43:30 after 45:00", raced, race(0, 10, 43.5)],
    ["42:30 with only the 45:00 on record", [race(-25, 10, 45)], race(0, 10, 42.5)],
    ["a first race at 1.4 times the jogs' speed", jogs, race(0, 10, 39.2)],
    ["a race after a jogged one", [...jogs, race(-9, 10, 56)], race(0, 10, 45)],
    ["a tempo run", jogs, run(0, 8, 36.5, { avgHr: 168 })],
    ["a first half marathon", jogs, run(0, 21.1, 125)],
    ["a first marathon", jogs, race(0, 42.2, 260)],
    ["a long run 50% up", [...jogs, run(-7, 20, 115)], run(0, 30, 175)],
    ["a few steps of junk", jogs, run(0, 0.05, 12)],
    ["a day in the mountains", jogs, run(0, 12, 330, { ascentM: 1600 })],
    ["a slow hike", jogs, run(0, 9, 420, { sport: "hiking" })],
    ["last year's race", jogs, race(-385, 10, 38)],
    ["a comeback after a year", jogs, run(350, 5, 32)],
  ])("%s", (_, record, activity) => expect(doubts(record, activity)).toEqual([]));
});

test("at the start of a record, one slip does not vouch for another", () => {
  expect(doubts(jogs, run(-59, 85, 470), run(-51, 80, 440))).toEqual(["far", "far"]);
  expect(doubts(jogs, run(-59, 16, 55), run(-51, 16, 54))).toEqual(["fast", "fast"]);
});

test("three that agree are the new normal, but not a weekly track session or a wrong unit", () => {
  const faster = [1, 3, 5].map((day) => run(day, 10, 39));
  expect(doubts(jogs, faster.slice(0, 2))).toEqual(["fast", "fast"]);
  expect(doubts(jogs, faster)).toEqual([]);
  expect(
    doubts(
      jogs,
      [-21, -15, -7].map((day) => run(day, 10, 39)),
    ),
  ).toHaveLength(3);
  expect(
    doubts(
      jogs,
      [1, 3, 5].map((day) => run(day, 16.09, 55)),
    ),
  ).toHaveLength(3);
  expect(
    doubts(
      jogs,
      [-21, -15, -7].map((day) => run(day, 30, 170)),
    ),
  ).toEqual([]);
});

test("a row is a year off only when the rows beside it say so", () => {
  const likely = (...dates) =>
    dates.map((_, at) =>
      likelyRowDate(
        dates.map((date) => ({ date })),
        at,
      ),
    );
  expect(likely("2026-12-30", "2026-01-02", "2027-01-04")).toEqual([undefined, "2027-01-02", undefined]);
  expect(likely("2026-12-28", "2026-12-30", "2026-01-02")).toEqual([undefined, undefined, "2027-01-02"]);
  expect(likely("2024-04-20", "2025-04-19", "2026-04-18")).toEqual([undefined, undefined, undefined]);
});

test("a weight may drift, and a new one that holds is believed", () => {
  const doubted = (...weights) =>
    readingDoubts(
      weights.map(([day, weightKg]) => ({ date: addDays(TODAY, day), source: "Scale", weightKg })),
      rules,
    ).map(({ value }) => value);
  expect(doubted([0, 70], [1, 72.5], [90, 62])).toEqual([]);
  expect(doubted([0, 70], [1, 90], [2, 70], [3, 90], [4, 70], [5, 90])).toEqual([90, 90, 90]);
  expect(doubted([0, 70], [1, 90], [2, 90], [3, 89])).toEqual([]);
});

test.skipIf(!hasRealLogs)("real runners are seldom doubted", () => {
  const judged = readRunners().flatMap(({ runs }) =>
    withDoubts(
      runs.map((one) => ({ ...base, ...one })),
      rules,
      SPORTS,
    ),
  );
  const doubted = judged.filter(({ doubt }) => doubt);
  expect(doubted.length).toBeGreaterThan(20);
  expect(doubted.length / judged.length).toBeLessThan(0.007);
  expect(doubted.filter(({ race }) => race).length).toBeLessThanOrEqual(2);
});
