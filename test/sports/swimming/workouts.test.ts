import { expect, test } from "vitest";
import { swimming } from "../../../sports/swimming/index.ts";
import { isWholeLengths } from "../../../sports/swimming/workouts/lengths.ts";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { asTheAthleteReads } from "../../../src/domain/situation.ts";
import { unroll } from "../../../src/domain/workout/workout.ts";
import { situationWith, TODAY } from "../../support/athletes.ts";
import { CSS, POOLS, swimmer, workouts } from "./swimmers.ts";

const PURPOSES = ["easy", "long", "quality", "race-effort", "skills", "venue", "test", "opener"];
const planWith = (fitness, swims = []) => ({ fitness: { swimming: fitness }, workouts: swims, weeks: [], races: [] });

function season(situation, fitness = {}) {
  const filler = swimming.slots(planWith(fitness), { situation, start: TODAY });
  const fill = (week, purpose, minutes, more = {}) => {
    const date = addDays(TODAY, 7 * week);
    const slot = {
      date,
      purpose,
      durationS: 60 * minutes,
      phase: "build",
      isLight: false,
      goal: { distanceM: 1900 },
      ...more,
    };
    const workout = { ...filler.workoutFor(slot), date, id: `${purpose}${week}` };
    filler.placed(workout);
    return workout;
  };
  return { fill, preview: filler.preview };
}

const textOf = (swim, situation = swimmer(1000)) => workouts.card(swim, CSS, situation).text;
const longestM = ({ steps }) => Math.max(...unroll(steps).map(({ distanceM = 0 }) => distanceM));
const mainSet = (swim) => /\d+x\d+m (?:@CSS|fast)[^,]*/.exec(textOf(swim))?.[0];
const findings = (swim, situation, fitness = CSS) =>
  swimming.check(planWith(fitness, [{ id: "w1", date: TODAY, ...swim }]), situation);

test.each(Object.keys(POOLS))(
  "in a %s pool every swim fills its slot in whole lengths, and passes the checks",
  (name) => {
    for (const [unbrokenM, fitness] of [
      [200, {}],
      [400, { score: 36 }],
      [2000, { score: 75 }],
    ]) {
      const situation = swimmer(unbrokenM, name);
      const { fill } = season(situation, fitness);
      for (const [week, minutes] of [20, 35, 60, 90].entries()) {
        for (const purpose of PURPOSES) {
          const swim = fill(week, purpose, minutes);
          const { text } = workouts.card(swim, fitness, situation);
          expect(60 * minutes - swim.durationS, text).toSatisfy((spareS) => spareS >= 0 && spareS <= 300);
          expect(
            unroll(swim.steps).every(({ distanceM }) => !distanceM || isWholeLengths(distanceM, POOLS[name])),
            text,
          ).toBe(true);
          expect(findings(swim, situation, fitness), text).toEqual([]);
          if (!fitness.score) expect(text).not.toMatch(/ on \d|CSS/);
          if (minutes === 35) expect(workouts.parse(text, fitness, situation).steps, text).toEqual(swim.steps);
        }
      }
    }
  },
);

test("hard sets climb their ladders, on send-offs, and a light week repeats less without stepping up", () => {
  const { fill } = season(swimmer(1500), CSS);
  expect(range(9).map((week) => mainSet(fill(week, "quality", 60, { isLight: week === 3 })))).toEqual([
    "8x100m @CSS on 1:50",
    "10x100m @CSS on 1:50",
    "8x50m fast on 1:20",
    "6x100m @CSS on 1:50",
    "5x200m @CSS on 3:40",
    "12x50m fast on 1:20",
    "6x200m @CSS on 3:40",
    "4x300m @CSS on 5:30",
    "6x100m fast on 2:10",
  ]);
  expect(mainSet(fill(14, "quality", 60))).toBe("6x200m @CSS on 3:40");
});

test("a rebuild steps up from a completed set, and repeats one that was not", () => {
  const last = { ...season(swimmer(1500), CSS).fill(-1, "quality", 60), priority: "key" };
  const next = (said) => {
    const matches = [{ id: "m", date: last.date, workoutId: last.id, activityIds: [], said }];
    return mainSet(season(swimmer(1500, "25m", { plan: planWith(CSS, [last]), matches }), CSS).fill(0, "quality", 60));
  };
  expect(["done", "partial", "skipped"].map(next)).toEqual([
    "10x100m @CSS on 1:50",
    "8x100m @CSS on 1:50",
    "8x100m @CSS on 1:50",
  ]);
});

test("a weak swimmer's longest piece grows to the race's, and their test waits until they can swim 400", () => {
  const { fill } = season(swimmer(200));
  expect(fill(0, "test", 40).kind).toBe("technique");
  const long = (week) => longestM(fill(week, "long", 40, { goal: { distanceM: 750 }, isLight: week === 3 }));
  expect(range(9).map(long)).toEqual([200, 250, 300, 300, 350, 400, 500, 600, 750]);
  expect([9, 10].map((week) => fill(week, "quality", 40).kind)).toEqual(["test", "threshold"]);
});

test.each([
  [25, 750],
  [40, 1500],
  [50, 1900],
  [75, 3000],
])("at a CSS of 2:05, a long swim of %d minutes reaches %d m", (minutes, floorM) => {
  expect(season(swimmer(800), { score: 48 }).fill(0, "long", minutes).distanceM).toBeGreaterThanOrEqual(floorM);
});

test("someone who cannot swim 200 m gets only lessons, and is told what to say", () => {
  const { fill, preview } = season(swimmer(100));
  expect(new Set(PURPOSES.map((purpose) => fill(0, purpose, 30).kind))).toEqual(new Set(["lesson"]));
  expect(preview()).toMatchObject({
    cautions: [{ key: "swimming.preview.lessons" }],
    assumptions: [expect.stringContaining("training_now")],
  });
});

test("with nothing known it asks, and stays easy, short and in the pool", () => {
  const { fill, preview } = season(situationWith());
  const swims = range(16).map((week) => fill(week, PURPOSES[week % 8], 40));
  expect(swims.filter((swim) => swim.setting || swim.quality || longestM(swim) > 100)).toEqual([]);
  expect(preview().questions).toEqual([expect.stringContaining("without a stop"), expect.stringContaining("pool")]);
});

test("a recorded swim shows that they can, but only a later unbroken one outranks their word", () => {
  const swum = (date, more) => ({
    activities: [{ id: "a", sport: "swimming", date, distanceM: 1500, durationS: 2100, ...more }],
  });
  const kindFor = (situation) => season(situation).fill(0, "venue", 30).kind;
  const [later, swim] = [addDays(TODAY, 1), { longestM: 400 }];
  expect(
    [situationWith(swum(TODAY)), swimmer(50, "25m", swum(later)), swimmer(50, "25m", swum(later, { swim }))].map(
      kindFor,
    ),
  ).toEqual(["open-water", "lesson", "open-water"]);
});

test("open water says never alone in its title, text and purpose, under any name and in their language", () => {
  const situation = swimmer(1000);
  const swim = { ...workouts.parse("30min lake", CSS, situation), name: "Dip" };
  expect(workouts.card(swim, CSS, situation)).toMatchObject({
    title: "Dip (never alone)",
    text: "Open water, never alone: 30min",
    purpose: expect.stringMatching(/Never swim alone.*16 °C.*12 °C/),
    fallback: expect.stringContaining("pool"),
  });
  const french = asTheAthleteReads(situationWith({ athlete: { language: "fr" } }));
  expect(workouts.card(swim, CSS, french).title).toBe("Dip (jamais seul)");
});

test("a set is shortened, lightened, eased and retimed", () => {
  const situation = swimmer(1500);
  const swim = season(situation, CSS).fill(0, "quality", 60);
  const short = workouts.shorten(swim, { durationS: 1800 }, CSS, situation);
  expect(short).toMatchObject({ quality: true, durationS: expect.toSatisfy((s) => s <= 1800 && s > 1560) });
  expect(workouts.shorten(swim, { distanceM: 1000 }, CSS, situation).distanceM).toBeLessThanOrEqual(1000);
  expect(workouts.shorten(swim, { durationS: 300 }, CSS, situation)).toBeUndefined();
  expect(workouts.hardS(swim, CSS, situation)).toBe(800);
  expect(mainSet(workouts.lighten(swim, 0.5, CSS, situation))).toBe("4x100m @CSS on 1:50");
  expect(workouts.ease(swim, CSS, situation)).toMatchObject({
    quality: false,
    durationS: expect.toSatisfy((s) => s <= swim.durationS),
  });
  expect(mainSet(workouts.reestimate(swim, { score: 50 }, situation))).toBe("8x100m @CSS on 2:10");
});

test("a watch gets paces only for freestyle with a CSS, and a drill as a step of its own", () => {
  const situation = swimmer(1000);
  const swim = workouts.parse("4x50 as 25 fist/25 swim, 5x100 @CSS on 1:50, 100 kick easy", CSS, situation);
  const [drills, set, kick] = workouts.forWatch(swim, CSS, situation).steps;
  expect(drills.steps).toMatchObject([
    { distanceM: 25, drill: "drill", detail: "fist" },
    { distanceM: 25, drill: undefined },
  ]);
  expect(set.steps).toMatchObject([{ sendOffS: 110, pace: { fastSPerKm: 980, slowSPerKm: 1020 } }]);
  expect([kick.pace, workouts.forWatch(swim, {}, situation).steps[1].steps[0].pace]).toEqual([undefined, undefined]);
});

test.each([
  ["30min open water", 100, "swim-lessons stop"],
  ["400 all out, 5min rest, 200 all out", 100, "swim-lessons stop"],
  ["4x400 r30", 100, "swim-lessons limit"],
  ["30min open water", undefined, "swim-lessons limit"],
  ["5x110 r20", 1000, "swim-whole-lengths note"],
  ["10x100 on 1:35", 1000, "swim-send-off limit"],
  ["10x100 on 1:40", 1000, "swim-send-off note"],
])("%s for a swimmer of %s m is a %s, which its repair mends", (text, unbrokenM, found) => {
  const situation = swimmer(unbrokenM);
  const all = findings(workouts.parse(text, CSS, situation), situation);
  expect(all.map(({ rule, severity }) => `${rule} ${severity}`)).toEqual([found]);
  expect(findings(all[0].remedies[0].prescription, situation)).toEqual([]);
});

test.each([
  ["30min open water", { note: "solo, before work" }, ["stop"]],
  ["30min open water", { note: "don't go alone" }, []],
  ["30min", { name: "Lake swim" }, ["limit"]],
  ["30min", { note: "alone" }, []],
])("%s with %o", (text, words, severities) => {
  const situation = swimmer(1000);
  expect(
    findings({ ...workouts.parse(text, CSS, situation), ...words }, situation).map(({ severity }) => severity),
  ).toEqual(severities);
});

test("no swim holds a lone scrap of a set, as it is made or once it is shortened", () => {
  const SCRAP = /, (25|50|75)m (aerobic|easy|pull|kick)[^,]*, \d+m CD/;
  for (const unbrokenM of [400, 1000]) {
    const situation = swimmer(unbrokenM);
    const { fill } = season(situation, CSS);
    for (const week of range(25)) {
      const swim = fill(week % 2, "long", 20 + week);
      expect(textOf(swim, situation)).not.toMatch(SCRAP);
      const cut = workouts.shorten(swim, { durationS: 0.7 * swim.durationS }, CSS, situation);
      if (cut) expect(textOf(cut, situation)).not.toMatch(SCRAP);
    }
  }
});
