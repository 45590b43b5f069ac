import { describe, expect, test } from "vitest";
import { SPORTS } from "../../src/app.ts";
import { addDays, isWithin, weekdayOf, weekFrom } from "../../src/domain/measures/calendar.ts";
import { groupBy, highest, range, sum } from "../../src/domain/measures/numbers.ts";
import { judgePlan } from "../../src/domain/plan/edits/judge.ts";
import { isBlocking } from "../../src/domain/plan/finding.ts";
import type { Plan } from "../../src/domain/plan/plan.ts";
import type { Situation } from "../../src/domain/situation.ts";
import type { Workout } from "../../src/domain/workout/workout.ts";
import { say } from "../../src/text/say.ts";
import {
  ANYBODY,
  drawn,
  prepared,
  raceOf,
  TRIATHLON_M,
  timedDraftFor,
  training,
} from "../support/athletes/multisport-athletes.ts";
import { audit } from "../support/athletes/multisport-limits.ts";
import { situationWith, TODAY } from "../support/athletes.ts";

const H = 3600;
const sunday = (week: number) => addDays(TODAY, 7 * week - 1);
const half = (week = 18) => raceOf("triathlon", TRIATHLON_M.half, sunday(week));
const TRAINED = training({ swimming: 1.2, cycling: 3, running: 2.2 });
const findingsOf = (plan: Plan, situation: Situation) => judgePlan(plan, { sports: SPORTS, situation });
const timeIn = (workouts: Workout[], sport: string) =>
  sum(workouts, (one) => (one.sport === sport && !one.raceId ? one.durationS : 0));
const inWeek = (plan: Plan, week: number) =>
  plan.workouts.filter(({ date }) => isWithin(date, weekFrom(addDays(TODAY, 7 * week))));

describe("plans by time", () => {
  test.each([
    ["triathletes", 6],
    ["riders", 2],
    ["swimmers", 2],
  ] as const)("break no limit for any %s", (who, count) => {
    for (const situation of range(count).map((seed) => drawn(ANYBODY[who], seed))) {
      const { plan } = timedDraftFor(situation);
      expect([audit(plan, situation).limits, findingsOf(plan, situation).filter(isBlocking)]).toEqual([[], []]);
    }
  });

  test.each(["triathletes", "riders", "swimmers"] as const)("reach every floor for prepared %s", (who) => {
    const situation = drawn(prepared(who), 1);
    expect(audit(timedDraftFor(situation).plan, situation)).toEqual({ limits: [], floors: [] });
  });

  test("keep to the hours, the pool's days and a commitment, and have bricks, tests, open water and the race's legs", () => {
    const availability = (["tue", "wed", "thu", "fri", "sat", "sun"] as const).map((day) => ({
      day,
      sports: day === "tue" || day === "fri" ? undefined : (["cycling", "running"] as ["cycling", "running"]),
    }));
    const clubWorkouts = [
      {
        day: "thu" as const,
        name: "Chaingang",
        sport: "cycling" as const,
        isHard: true,
        steps: [{ role: "work" as const, durationS: H }],
      },
    ];
    const situation = situationWith({
      athlete: { weeklyTimeS: 10 * H, availability, clubWorkouts },
      goals: [half()],
      activities: TRAINED,
    });
    const { workouts } = timedDraftFor(situation).plan;
    const swims = workouts.filter(({ sport, raceId }) => sport === "swimming" && !raceId);
    expect(new Set(swims.map(({ date }) => weekdayOf(date)))).toEqual(new Set(["tue", "fri"]));
    expect(swims.filter(({ setting }) => setting === "open-water").length).toBeGreaterThanOrEqual(2);
    expect(workouts.filter(({ name }) => name === "Chaingang").length).toBeGreaterThan(14);
    const bricks = [
      ...groupBy(
        workouts.filter(({ brick, raceId }) => brick && !raceId),
        ({ brick }) => brick,
      ).values(),
    ];
    expect(new Set(bricks.map((legs) => legs.map(({ sport }) => sport).join()))).toEqual(new Set(["cycling,running"]));
    expect(new Set(workouts.flatMap(({ kind, sport }) => (kind === "test" ? sport : [])))).toContain("swimming");
    expect(workouts.filter(({ kind }) => kind === "race").map(({ sport }) => sport)).toEqual([
      "swimming",
      "cycling",
      "running",
    ]);
  });

  test("add to a Sunday club ride until it is the long ride that the race needs", () => {
    const clubWorkouts = [
      {
        day: "sun" as const,
        name: "Club",
        sport: "cycling" as const,
        steps: [{ role: "work" as const, durationS: 2 * H }],
      },
    ];
    const situation = situationWith({
      athlete: { weeklyTimeS: 10 * H, clubWorkouts },
      goals: [half(20)],
      activities: TRAINED,
    });
    const rides = timedDraftFor(situation).plan.workouts.filter(({ name }) => name === "Club");
    expect(highest(rides, ({ durationS }) => durationS)).toBeGreaterThanOrEqual(3 * H);
  });

  test("keep an older beginner running to the end, on a few short days", () => {
    const availability = (["tue", "wed", "thu", "sun"] as const).map((day) => ({ day, maxTimeS: 1.25 * H }));
    const goals = [raceOf("triathlon", TRIATHLON_M.sprint, sunday(22))];
    const activities = training({ swimming: 1, cycling: 2 });
    const { plan } = timedDraftFor(situationWith({ athlete: { birthYear: 1956, availability }, goals, activities }));
    expect(range(21).filter((week) => timeIn(inWeek(plan, week), "running") === 0)).toEqual([]);
  });

  test("give a strong rider no more running than a weak one", () => {
    const firstMonth = (cycling: number) => {
      const { plan } = timedDraftFor(
        situationWith({ goals: [half()], activities: training({ swimming: 1, cycling, running: 1 }) }),
      );
      return range(4).map((week) =>
        sum(inWeek(plan, week), (one) => (one.sport === "running" ? (one.distanceM ?? 0) : 0)),
      );
    };
    // Ten kilometres a week may grow by 2.5 km.
    for (const [week, distanceM] of firstMonth(12).entries())
      expect(distanceM).toBeLessThanOrEqual(10_000 + 2500 * (week + 1));
  });

  test("say plainly when the hours are too few, and offer the race that fits", () => {
    const goals = [raceOf("triathlon", TRIATHLON_M.full, sunday(24))];
    const situation = situationWith({ athlete: { weeklyTimeS: 7 * H }, goals, activities: TRAINED });
    const finding = findingsOf(timedDraftFor(situation).plan, situation).find(({ rule }) => rule === "goal-needs");
    expect(finding && say(finding.repair, situation)).toMatch(
      /^7h a week is too few hours.*needs 12h.*an Olympic-distance triathlon/,
    );
  });

  test("train a marathon as a runner's, keep the other sports up, and then turn to the triathlon", () => {
    const marathon = { id: "g1", name: "Marathon", date: sunday(12), distanceM: 42_195, priority: "A" as const };
    const goals = [marathon, raceOf("triathlon", TRIATHLON_M.olympic, sunday(24))];
    const situation = situationWith({ goals, activities: training({ running: 5 }) });
    const { plan } = timedDraftFor(situation);
    expect(
      highest(inWeek(plan, 8), ({ sport, distanceM = 0 }) => (sport === "running" ? distanceM : 0)),
    ).toBeGreaterThan(24_000);
    expect(timeIn(inWeek(plan, 4), "swimming")).toBeGreaterThan(0);
    expect(timeIn(inWeek(plan, 20), "cycling")).toBeGreaterThan(timeIn(inWeek(plan, 20), "running"));
    expect(findingsOf(plan, situation).filter(isBlocking)).toEqual([]);
  });

  test("keep a runner's easy running up beside a century", () => {
    const situation = situationWith({
      goals: [raceOf("ride", 160_934, sunday(14))],
      activities: training({ cycling: 3, running: 3 }),
    });
    const runs = timedDraftFor(situation).plan.workouts.filter(({ sport }) => sport === "running");
    expect([runs.length > 12, runs.some(({ quality }) => quality)]).toEqual([true, false]);
  });

  const threeDays = [{ day: "tue", maxTimeS: H }, { day: "thu" }, { day: "sat" }];
  const weekly = (day, sport, isHard) => [{ day, sport, isHard, steps: [{ role: "work", durationS: H }] }];

  test("keep a trained athlete's running up on three days, with a brick for the second run", () => {
    const situation = situationWith({
      athlete: { availability: threeDays, clubWorkouts: weekly("tue", "cycling", true) },
      goals: [raceOf("triathlon", TRIATHLON_M.sprint, sunday(14))],
      activities: training({ swimming: 2, cycling: 5, running: 3 }),
    });
    const { plan } = timedDraftFor(situation);
    expect(highest([9, 10, 11], (week) => timeIn(inWeek(plan, week), "running"))).toBeGreaterThan(H);
    expect(audit(plan, situation).limits).toEqual([]);
  });

  test("shorten a weekly swim that would crowd out the other sports, and say so", () => {
    const situation = situationWith({
      athlete: { weeklyTimeS: 3 * H, clubWorkouts: weekly("wed", "swimming", false) },
      goals: [raceOf("triathlon", TRIATHLON_M.sprint, sunday(8))],
      activities: TRAINED,
    });
    const { plan, cautions } = timedDraftFor(situation);
    expect(audit(plan, situation).limits).toEqual([]);
    expect(cautions.map((one) => say(one, situation)).join()).toContain("sport-shares");
  });

  test("keep a hard club ride hard when its day cuts it short", () => {
    const availability = [{ day: "mon", maxTimeS: 2700 }, { day: "thu" }, { day: "sun" }];
    const { plan } = timedDraftFor(
      situationWith({
        athlete: { availability, clubWorkouts: weekly("mon", "cycling", true) },
        activities: training({ cycling: 4 }),
      }),
    );
    expect(inWeek(plan, 1)[0]).toMatchObject({ template: "club", durationS: 2700, quality: true });
  });

  test.each([14, 956, 2266])("keep something brisk in a taper of short workouts (athlete %i)", (seed) => {
    const situation = drawn(ANYBODY.triathletes, seed);
    expect(audit(timedDraftFor(situation).plan, situation).limits).toEqual([]);
  });

  test.each([
    ["triathletes", 2434],
    ["swimmers", 265],
  ])("keep the limits with lessons, and after a race (%s %i)", (who, seed) => {
    const situation = drawn(ANYBODY[who], seed);
    expect(audit(timedDraftFor(situation).plan, situation).limits).toEqual([]);
  });

  test("have no brick after the race, and two runs a week at most while recovering", () => {
    const race = raceOf("triathlon", TRIATHLON_M.half, addDays(sunday(6), 2));
    const { plan } = timedDraftFor(
      situationWith({ goals: [race], activities: training({ swimming: 2, cycling: 5, running: 4 }) }),
    );
    const after = plan.workouts.filter(({ date }) => date > race.date);
    expect(after.filter(({ brick }) => brick)).toEqual([]);
    expect(inWeek(plan, 7).filter(({ sport }) => sport === "running")).toHaveLength(2);
  });

  test("test first when an FTP rests on ordinary rides, and take no day out for a habit", () => {
    const rides = training({ cycling: 4 }).map((one) => ({ ...one, powerBests: [{ durationS: 1200, watts: 150 }] }));
    const activities = rides.with(-1, { ...rides.at(-1), durationS: 5 * H, distanceM: 125_000 });
    const { plan } = timedDraftFor(situationWith({ goals: [raceOf("ride", 160_934, sunday(16))], activities }));
    expect(inWeek(plan, 0).map(({ template }) => template)).toContain("ftp-test");
    expect(highest(inWeek(plan, 1), ({ durationS }) => durationS)).toBeLessThan(3.5 * H);
  });

  test("take no cutback for a lost week, where a short calendar holds every week down", () => {
    const { plan } = timedDraftFor(drawn(ANYBODY.swimmers, 135));
    expect(timeIn(inWeek(plan, 27), "swimming")).toBeGreaterThan(2.5 * H);
  });

  test("resume with short runs after pain has stopped running", () => {
    const pain = {
      id: "h1",
      kind: "pain",
      area: "shin",
      level: 5,
      note: "",
      flags: [],
      since: addDays(TODAY, -1),
      updatedOn: addDays(TODAY, -1),
    };
    const { plan } = timedDraftFor(situationWith({ goals: [half()], activities: TRAINED, health: [pain] }));
    const runs = plan.workouts.filter(({ sport, date }) => sport === "running" && date <= addDays(TODAY, 12));
    expect(highest(runs, ({ durationS }) => durationS)).toSatisfy((longestS) => longestS > 0 && longestS <= H / 2);
  });

  test("give lessons a lesson's length", () => {
    const athlete = { statedTraining: { swimming: { statedOn: TODAY, unbrokenM: 100 } } };
    const { plan } = timedDraftFor(situationWith({ athlete, goals: [raceOf("swim", 1500, sunday(10))] }));
    const lessons = range(6).flatMap((week) => inWeek(plan, week));
    expect(Math.min(...lessons.map(({ durationS }) => durationS))).toBe(H / 2);
  });

  test("give a rider with no race a cycle of rides", () => {
    const { plan } = timedDraftFor(situationWith({ activities: training({ cycling: 5 }) }));
    expect([plan.weeks.length, new Set(plan.workouts.map(({ sport }) => sport))]).toEqual([4, new Set(["cycling"])]);
  });
});

describe("the checks by time", () => {
  const situation = situationWith({ athlete: { weeklyTimeS: 10 * H }, goals: [half(12)], activities: TRAINED });
  const { plan } = timedDraftFor(situation);
  const added = (sport: Workout["sport"], day: number, minutes: number, quality = false): Workout => ({
    id: `${sport}${day}`,
    date: addDays(TODAY, day),
    sport,
    kind: "easy",
    quality,
    priority: "normal",
    durationS: minutes * 60,
    steps: [{ role: "work", durationS: minutes * 60 }],
  });

  test.each([
    ["time-start", [added("cycling", 0, 150)]],
    ["workout-step", [added("swimming", 7, 75)]],
    ["workout-cap", [added("cycling", 56, 330)]],
    ["weekly-time", [added("cycling", 63, 200)]],
    ["time-growth", [added("cycling", 7, 200)]],
    ["days-in-a-row", range(11).map((day) => added("swimming", day, 15))],
    ["two-a-day", [added("swimming", 7, 20), added("cycling", 7, 20), added("running", 7, 20)]],
    ["hard-day-count", [7, 9, 11, 13].map((day) => added("cycling", day, 45, true))],
    ["time-taper", [added("cycling", 81, 90)]],
    ["race-days", [added("swimming", 88, 30, true)]],
    ["race-days", [added("cycling", 83, 60)]],
  ])("find %s", (rule, workouts) => {
    const edited = {
      ...plan,
      workouts: [...plan.workouts, ...workouts].toSorted((a, b) => a.date.localeCompare(b.date)),
    };
    expect(
      findingsOf(edited, situation)
        .filter(isBlocking)
        .map((finding) => finding.rule),
    ).toContain(rule);
  });
});
