import { describe, expect, test } from "vitest";
import { running } from "../../../sports/running/index.ts";
import { addDays, daysBetween, isWithin, weekFrom } from "../../../src/domain/measures/calendar.ts";
import { unroll } from "../../../src/domain/workout/workout.ts";
import {
  REFERENCE_TRAIL_RUNNERS,
  seededTrailRunner,
  trailRace,
  trailRunner,
} from "../../support/athletes/trail-athletes.ts";
import { draftFor, TODAY } from "../../support/athletes.ts";
import { withoutPages } from "../../support/coach.ts";
import { day, runner } from "../../support/planned.ts";

withoutPages();

const { t25, t50, t100mi, t50_flat, road100k } = REFERENCE_TRAIL_RUNNERS;
const total = (all, of) => all.reduce((sum, one) => sum + (of(one) ?? 0), 0);
const effortKm = ({ distanceM = 0, ascentM = 0 }) => distanceM / 1000 + ascentM / 100;
const limitsOf = (plan, situation) => running.check(plan, situation).filter(({ severity }) => severity !== "note");

function planned(situation) {
  const draft = draftFor(situation);
  const { plan } = draft;
  expect(limitsOf(plan, situation)).toEqual([]);
  const training = plan.workouts.filter(({ kind }) => kind !== "race");
  const weeks = plan.weeks.map(({ start }) => training.filter(({ date }) => isWithin(date, weekFrom(start))));
  const of = (...templates) => training.filter(({ template }) => templates.includes(template));
  return {
    ...draft,
    training,
    weeks,
    of,
    short: running.check(plan, situation).find(({ rule }) => rule === "trail-needs"),
  };
}

describe("a trail season", () => {
  test.each([
    ["50K", t50, { hours: 8, longHours: 4, pairKm: 45, climbM: 1100 }],
    ["100 miles", t100mi, { hours: 11, longHours: 5, pairKm: 56, climbM: 3000 }],
  ])("for %s reaches its hours, long run, back-to-backs and climb", (_, situation, floor) => {
    const { weeks, training, of, short } = planned(situation);
    expect(short).toBeUndefined();
    expect(Math.max(...weeks.map((week) => total(week, ({ durationS }) => durationS)))).toBeGreaterThan(
      0.97 * floor.hours * 3600,
    );
    expect(Math.max(...training.map(({ durationS }) => durationS))).toBeGreaterThanOrEqual(
      0.95 * floor.longHours * 3600,
    );
    expect(Math.max(...weeks.map((week) => total(week, ({ ascentM }) => ascentM)))).toBeGreaterThan(floor.climbM);
    const pairs = of("second-day").map(
      (second) => effortKm(second) + effortKm(training.find(({ date }) => date === addDays(second.date, -1))),
    );
    expect(pairs.filter((km) => km >= floor.pairKm).length).toBeGreaterThanOrEqual(2);
  });

  test("for 100 miles has every kind of practice, and spaces its descents", () => {
    const { of, plan } = planned(t100mi);
    for (const template of ["uphill-reps", "uphill-tempo", "hiking", "night-run", "kit-rehearsal", "tune-up-long"])
      expect(of(template), template).not.toEqual([]);
    const daysOut = of("downhill").map(({ date }) => daysBetween(date, plan.races[0].date));
    expect(daysOut).toEqual([102, 81, 60, 39, 18]);
    expect(of("trail-long").every(({ steps: [step] }) => step.durationS && step.target.effort && !step.distanceM)).toBe(
      true,
    );
  });

  test("for 25 km has no back-to-backs or night runs", () => {
    expect(planned(t25).of("back-to-back", "night-run")).toEqual([]);
  });

  test("with no hills climbs on a treadmill, or else on stairs", () => {
    const climbs = planned(t50_flat).training.flatMap(({ steps, template }) =>
      template === "stairs-down" ? [] : unroll(steps).filter(({ ascentM }) => ascentM),
    );
    expect(climbs.length).toBeGreaterThan(30);
    expect(climbs.every(({ target }) => target.inclinePercent >= 8)).toBe(true);
    const stairs = planned({ ...t50_flat, athlete: {} });
    expect(stairs.of("stair-reps", "stair-hike").length).toBeGreaterThan(8);
    expect(stairs.assumptions.join(" ")).toMatch(/comes from stairs/);
  });

  test("for a road ultra is flat, and long past the marathon's cap", () => {
    const { training, short } = planned(road100k);
    expect(short).toBeUndefined();
    expect(training.filter(({ ascentM }) => ascentM)).toEqual([]);
    expect(Math.max(...training.map(({ distanceM }) => distanceM))).toBeGreaterThanOrEqual(40_000);
  });

  test("can follow a road race", () => {
    const half = trailRace(12, 21.0975, undefined, { event: undefined, name: "Half" });
    const { of } = planned({ ...t50, goals: [half, trailRace(32, 50, 2200)] });
    expect(of("race-pace", "race-pace-run").every(({ date }) => date < half.date)).toBe(true);
    expect(of("race-pace", "race-pace-run").length).toBeGreaterThan(2);
    expect(of("back-to-back").map(({ date }) => date > half.date)).toEqual([true, true, true, true]);
  });

  test("that cannot be reached says so", () => {
    const { short } = planned(trailRunner({ weeklyKm: 25, runs: 3, vdot: 40, mPerKm: 10 }, [trailRace(10, 100, 5000)]));
    expect(JSON.stringify(short)).toMatch(/lacks\.week.*lacks\.long.*lacks\.climb.*lacks\.backToBacks/);
  });

  test("breaks no limit for 4 seeded runners", () => {
    const broken = Array.from({ length: 4 }, (_, seed) => seededTrailRunner(seed)).flatMap((situation) =>
      limitsOf(draftFor(situation).plan, situation),
    );
    expect(broken).toEqual([]);
  });
});

describe("the trail rules judge an edited plan", () => {
  const { plan, of } = planned(t50);
  const rulesAfter = (workout, change) => {
    const { steps, ...rest } = change;
    const changed = { ...workout, ...rest, ...(steps && running.workouts.parse(steps, plan.fitness.running, t50)) };
    const workouts = [...plan.workouts.filter(({ id }) => id !== changed.id), changed].toSorted((a, b) =>
      a.date.localeCompare(b.date),
    );
    return limitsOf({ ...plan, workouts }, t50).map(({ rule }) => rule);
  };
  const [rehearsal, second] = [of("kit-rehearsal")[0], of("second-day").at(-1)];
  const raceDay = plan.races[0].date;

  test.each([
    ["climb-growth", of("trail-long")[0], { steps: "90min @RPE3 1200m D+" }],
    ["trail-start", of("trail-long")[0], { steps: "3h30 @RPE3 300m D+" }],
    ["trail-growth", rehearsal, { id: "w999", date: addDays(rehearsal.date, -6), steps: "3h30 @E" }],
    ["ultra-long-run", rehearsal, { steps: "6h30 @RPE3 1500m D+" }],
    ["single-run-spike", rehearsal, { steps: "42km @E" }],
    ["back-to-back", second, { id: "w999", date: addDays(second.date, 1), steps: "2h @E" }],
    ["trail-taper", rehearsal, { id: "w999", date: addDays(raceDay, -5), steps: "100min @RPE3 600m D+" }],
  ])("%s", (rule, workout, change) => {
    expect(rulesAfter(workout, change)).toContain(rule);
  });

  test("a four-hour run is past the road's cap and not an ultra's", () => {
    expect(rehearsal.durationS).toBeGreaterThan(210 * 60);
    const marathon = [{ ...plan.races[0], event: undefined, distanceM: 42_195, ascentM: undefined }];
    expect(limitsOf({ ...plan, races: marathon }, { ...t50, goals: marathon }).map(({ rule }) => rule)).toContain(
      "long-run-cap",
    );
  });

  test("a training hike counts in the hours that a week may grow from, and does not raise the climb", () => {
    const hike = {
      id: "a-hike",
      sport: "hiking",
      date: addDays(TODAY, -2),
      durationS: 8 * 3600,
      distanceM: 24_000,
      ascentM: 1800,
      sources: [],
      origin: "device",
    };
    const long = { ...of("trail-long")[0], ...running.workouts.parse("3h @RPE3 1200m D+", plan.fitness.running, t50) };
    const edited = { ...plan, workouts: plan.workouts.map((one) => (one.id === long.id ? long : one)) };
    const hiked = { ...t50, activities: [...t50.activities, hike].toSorted((a, b) => a.date.localeCompare(b.date)) };
    const [without, withHike] = [t50, hiked].map((situation) => limitsOf(edited, situation).map(({ rule }) => rule));
    expect(without).toEqual(expect.arrayContaining(["trail-start", "climb-growth", "trail-growth"]));
    expect(withHike).toEqual(expect.arrayContaining(["climb-growth", "trail-growth"]));
    expect(withHike).not.toContain("trail-start");
  });
});

describe("through the tools", () => {
  const goal = { name: "Ridge", date: day(124), distance: "50km", event: "trail" };

  test("a goal in feet is planned, and its climb is asked for when missing", async () => {
    const { call } = await runner(goal);
    expect((await call("propose_plan")).questions.join(" ")).toMatch(/How much does Ridge climb/);
    expect((await call("set_goal", { name: "Ridge", climb: "7,200ft" })).goal.climb).toBe("2195m");
    expect(JSON.stringify((await call("propose_plan")).first_workouts)).toMatch(/D\+/);
  });

  test("a pasted plan's race is by effort, and lasts as long as its forecast", async () => {
    const { call, apply, plan } = await runner({ ...goal, date: day(5), climb: "2200m" });
    await apply(await call("propose_plan", { workouts: [{ date: day(1), text: "30min easy" }] }));
    const race = plan().workouts.at(-1);
    expect(race.steps).toMatchObject([{ distanceM: 50_000, ascentM: 2200, target: { effort: 5 } }]);
    expect(race.durationS).toBeGreaterThan(7 * 3600);
  });

  test("after a long hike the morning's words and its proposal agree, and the review names the hike", async () => {
    const { call, goTo, log, on } = await runner({ ...goal, climb: "2200m" }, { isPlanned: true });
    goTo(6);
    for (const offset of [1, 2, 3]) await log(day(offset), 8, 50);
    await call("log_activity", { date: day(5), sport: "hiking", distance: "16km", duration: "5h", climb: "1100m" });
    const { advice } = await call("check_in");
    expect(advice.reasons.join(" ")).toContain(`drop ${on(6).id}`);
    expect(advice.action).toBe("rest");
    goTo(7);
    expect((await call("review_training")).reasons.join(" ")).toContain("5h of hiking on top of the plan");
  });

  test.each([
    [{ distance: "200km" }, /100 miles.*several days/s],
    [{ climb: "7200m" }, /Is it in feet/],
    [{ climb: "2200" }, /height with its unit/],
  ])("%j is refused", async (change, cause) => {
    const { call } = await runner();
    await expect(call("set_goal", { ...goal, ...change })).rejects.toThrow(cause);
  });
});
