import fc from "fast-check";
import { SPORTS } from "../../../src/app.ts";
import type { Activity, SportName } from "../../../src/domain/activity/activity.ts";
import type { Athlete } from "../../../src/domain/athlete/athlete.ts";
import type { Race } from "../../../src/domain/athlete/goal.ts";
import { addDays, WEEKDAYS, weekdayOf } from "../../../src/domain/measures/calendar.ts";
import { eventOf } from "../../../src/domain/plan/events.ts";
import type { PlanDraft } from "../../../src/domain/plan/plan.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { assessFitness } from "../../../src/domain/sports.ts";
import { schedule } from "../../../src/scheduler/schedule.ts";
import { situationWith, TODAY } from "../athletes.ts";

// Generated triathletes, riders and swimmers, shared by the tests and the benchmark.

export const TRIATHLON_M = { sprint: 25_750, olympic: 51_500, half: 113_000, full: 226_000 };

export function raceOf(event: string, distanceM: number, date: string, more: Partial<Race> = {}): Race {
  const legs = eventOf({ event }, SPORTS).legsOf(distanceM);
  return { id: `g-${date}`, name: `The ${event}`, date, distanceM, priority: "A", event, legs, ...more };
}

export function timedDraftFor(situation: Situation): PlanDraft {
  const { today } = situation;
  const fitness = assessFitness(SPORTS, situation);
  const empty = { name: "", races: [], weeks: [], directions: [], workouts: [] };
  const plan = { ...empty, startDate: today, endDate: today, fitness };
  let count = 0;
  const blank = { plan, assumptions: [], cautions: [], questions: [] };
  return schedule(blank, { sports: SPORTS, situation }, { nextId: () => `w${++count}` });
}

export type Hours = Partial<Record<"swimming" | "cycling" | "running", number>>;

/** Each sport's weekdays and their shares of its time, for two, three and four workouts. The long one is last. */
const WEEKS = {
  swimming: [
    { tue: 0.45, fri: 0.55 },
    { tue: 0.3, thu: 0.3, fri: 0.4 },
  ],
  cycling: [
    { tue: 0.38, sat: 0.62 },
    { tue: 0.25, thu: 0.25, sat: 0.5 },
    { tue: 0.2, thu: 0.2, sun: 0.18, sat: 0.42 },
  ],
  running: [
    { wed: 0.42, sun: 0.58 },
    { wed: 0.3, fri: 0.25, sun: 0.45 },
    { mon: 0.2, wed: 0.24, fri: 0.2, sun: 0.36 },
  ],
};
const HOURS_A_WORKOUT = { swimming: 0.9, cycling: 1.7, running: 1 };
const M_PER_S = { swimming: 0.68, cycling: 7.2, running: 2.75 };

/** Ten steady weeks before `today`. `speed` is a multiple of a middling athlete's. */
export function training(hours: Hours, today = TODAY, speed = 1): Activity[] {
  return Array.from({ length: 70 }, (_, at) => addDays(today, at - 70)).flatMap((date) =>
    (Object.keys(hours) as (keyof Hours)[]).flatMap((sport): Activity[] => {
      const weeklyH = hours[sport] ?? 0;
      const weeks: Record<string, number | undefined>[] = WEEKS[sport];
      const at = Math.min(weeks.length - 1, Math.max(0, Math.round(weeklyH / HOURS_A_WORKOUT[sport]) - 2));
      const durationS = Math.round(weeklyH * 3600 * (weeks[at]?.[weekdayOf(date)] ?? 0));
      const distanceM = Math.round((durationS * M_PER_S[sport] * speed) / 25) * 25;
      const facts = { date, sport, durationS, distanceM };
      return durationS > 0 ? [{ id: `${sport}-${date}`, origin: "device", sources: ["test"], ...facts }] : [];
    }),
  );
}

const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const sometimes = <T>(arbitrary: fc.Arbitrary<T>, oneIn: number) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: oneIn - 1 }, arbitrary);
const tenths = (min: number, max: number) => between(min * 10, max * 10).map((count) => count / 10);

const anyPerson = fc.record({
  dayOfWeek: between(0, 6),
  speed: between(75, 130).map((percent) => percent / 100),
  units: fc.constantFrom("metric" as const, "imperial" as const),
  weekStart: fc.constantFrom("mon" as const, "mon" as const, "sun" as const),
  birthYear: between(1955, 2004),
  ambition: fc.constantFrom(undefined, undefined, "gentle" as const, "ambitious" as const),
  pool: fc.constantFrom(
    undefined,
    { lengthM: 25, unit: "m" as const },
    { lengthM: 50, unit: "m" as const },
    { lengthM: 22.86, unit: "yd" as const },
  ),
  isTested: fc.boolean(),
});
type Person = typeof anyPerson extends fc.Arbitrary<infer Drawn> ? Drawn : never;

function profileOf({ dayOfWeek, speed, isTested, ...profile }: Person, today: string): Athlete {
  const statedFitness = {
    cycling: { statedOn: today, score: Math.round(210 * speed ** 2) },
    swimming: { statedOn: today, score: 50 * speed },
  };
  return { ...profile, ...(isTested && { statedFitness }) };
}

const anyLife = fc.record({
  source: fc.constantFrom("record", "record", "word"),
  weeklyH: sometimes(between(3, 18), 2),
  days: sometimes(fc.subarray([...WEEKDAYS], { minLength: 3 }), 2),
  capsMin: fc.array(fc.constantFrom(undefined, undefined, 45, 60, 90, 120, 240), { minLength: 7, maxLength: 7 }),
  poolDays: sometimes(fc.subarray([...WEEKDAYS], { minLength: 1 }), 3),
  lifts: sometimes(between(1, 2), 4),
  club: sometimes(fc.constantFrom<SportName | "run">("run", "cycling", "swimming"), 5),
  issue: sometimes(
    fc.constantFrom(
      { kind: "pain" as const, level: 6, site: "shin" },
      { kind: "pain" as const, level: 3, site: "shoulder" },
      { kind: "illness" as const, unscreened: false },
    ),
    8,
  ),
  tuneUp: sometimes(between(30, 70), 5),
});

function anybody(
  anyHours: fc.Arbitrary<Hours>,
  anyRace: fc.Arbitrary<{ event: string; distanceM: number }>,
): fc.Arbitrary<Situation> {
  return fc
    .tuple(anyPerson, anyLife, anyHours, anyRace, between(14, 250))
    .map(([person, life, hours, race, inDays]) => {
      const today = addDays(TODAY, person.dayOfWeek);
      const { source, days, poolDays, club, issue, tuneUp } = life;
      const stated = (weeklyH = 0) => ({
        statedOn: today,
        weeklyS: weeklyH * 3600,
        unbrokenM: weeklyH > 0 ? 400 : 100,
      });
      const athlete: Athlete = {
        ...profileOf(person, today),
        weeklyTimeS: life.weeklyH && life.weeklyH * 3600,
        availability: (days ?? (poolDays && WEEKDAYS))?.map((day, at) => ({
          day,
          maxTimeS: days && life.capsMin[at] && life.capsMin[at] * 60,
          sports:
            poolDays && !poolDays.includes(day) && race.event !== "swim"
              ? ["cycling", "running", "strength"]
              : undefined,
        })),
        strength: life.lifts ? { perWeek: life.lifts } : undefined,
        clubWorkouts: club && [
          {
            day: days?.[0] ?? "wed",
            sport: club === "run" ? undefined : club,
            isHard: club !== "swimming",
            steps: [{ role: "work", durationS: 3600 }],
          },
        ],
        ...(source === "word" && {
          statedTraining: { cycling: stated(hours.cycling), swimming: stated(hours.swimming) },
          statedRunning: { statedOn: today, weeklyM: (hours.running ?? 0) * 10_000, runsPerWeek: 3 },
        }),
      };
      const goal = raceOf(race.event, race.distanceM, addDays(today, inDays));
      const earlier =
        race.event === "triathlon" && tuneUp && tuneUp < inDays - 7 ? addDays(goal.date, -tuneUp) : undefined;
      return situationWith({
        today,
        athlete,
        goals: earlier
          ? [raceOf("triathlon", TRIATHLON_M.sprint, earlier, { priority: "B", name: "Tune-up" }), goal]
          : [goal],
        health: issue ? [{ id: "h1", note: "", flags: [], since: addDays(today, -2), updatedOn: today, ...issue }] : [],
        activities: source === "record" ? training(hours, today, person.speed) : [],
      });
    });
}

const hoursUpTo = (most: number) => fc.oneof(fc.constant(0), { arbitrary: tenths(0.7, most), weight: 5 });

/** From no training to eighteen hours, with any days, caps, pool days, commitments and ailments, 2 to 35 weeks out. */
export const ANYBODY = {
  triathletes: anybody(
    fc.record({ swimming: hoursUpTo(3.5), cycling: hoursUpTo(9), running: hoursUpTo(5.5) }),
    fc.oneof(
      {
        arbitrary: fc
          .constantFrom(...Object.values(TRIATHLON_M))
          .map((distanceM) => ({ event: "triathlon", distanceM })),
        weight: 9,
      },
      fc.constantFrom(27_500, 55_000).map((distanceM) => ({ event: "duathlon", distanceM })),
    ),
  ),
  riders: anybody(
    fc.record({ cycling: hoursUpTo(14) }),
    fc
      .constantFrom(40_000, 100_000, 130_000, 160_934, 200_000, 320_000)
      .map((distanceM) => ({ event: "ride", distanceM })),
  ),
  swimmers: anybody(
    fc.record({ swimming: hoursUpTo(4.5) }),
    fc.constantFrom(750, 1500, 3000, 5000, 10_000).map((distanceM) => ({ event: "swim", distanceM })),
  ),
};

/** A goal's floor in hours, and its usual least weeks. */
const PREPARED_FOR = {
  triathletes: [
    { event: "triathlon", distanceM: TRIATHLON_M.sprint, floorH: 4, weeks: 8 },
    { event: "triathlon", distanceM: TRIATHLON_M.olympic, floorH: 6, weeks: 12 },
    { event: "triathlon", distanceM: TRIATHLON_M.half, floorH: 9, weeks: 16 },
    { event: "triathlon", distanceM: TRIATHLON_M.full, floorH: 12, weeks: 20 },
  ],
  riders: [
    { event: "ride", distanceM: 100_000, floorH: 5, weeks: 10 },
    { event: "ride", distanceM: 160_934, floorH: 8, weeks: 12 },
    { event: "ride", distanceM: 320_000, floorH: 12, weeks: 16 },
  ],
  swimmers: [
    { event: "swim", distanceM: 1500, floorH: 2, weeks: 8 },
    { event: "swim", distanceM: 3000, floorH: 2.5, weeks: 10 },
    { event: "swim", distanceM: 5000, floorH: 3.5, weeks: 12 },
  ],
};

/**
 * Healthy, with the base (half to all of the floor, in every sport), the hours (from the floor up, on five to seven days with a
 * free weekend) and the weeks (the usual least, and up to ten more).
 */
export function prepared(who: keyof typeof ANYBODY): fc.Arbitrary<Situation> {
  const drawn = fc.record({
    goal: fc.constantFrom(...PREPARED_FOR[who]),
    basePercent: between(50, 100),
    spareH: sometimes(between(0, 4), 2),
    moreDays: between(0, 70),
    weekdays: fc.subarray(WEEKDAYS.slice(0, 5), { minLength: 3 }),
    tilt: between(-8, 8),
  });
  return fc.tuple(anyPerson, drawn).map(([person, { goal, basePercent, spareH, moreDays, weekdays, tilt }]) => {
    const today = addDays(TODAY, person.dayOfWeek);
    const baseH = (goal.floorH * basePercent) / 100;
    const hours = {
      triathletes: {
        swimming: 0.2 * baseH,
        cycling: (0.48 + tilt / 100) * baseH,
        running: (0.32 - tilt / 100) * baseH,
      },
      riders: { cycling: baseH },
      swimmers: { swimming: baseH },
    }[who];
    const availability = [
      ...weekdays.map((day) => ({ day, maxTimeS: 7200 })),
      { day: "sat" as const },
      { day: "sun" as const },
    ];
    return situationWith({
      today,
      athlete: {
        ...profileOf(person, today),
        availability,
        weeklyTimeS: spareH === undefined ? undefined : (goal.floorH + spareH) * 3600,
      },
      goals: [raceOf(goal.event, goal.distanceM, addDays(today, 7 * goal.weeks + moreDays))],
      activities: training(hours, today, person.speed),
    });
  });
}

export function drawn(arbitrary: fc.Arbitrary<Situation>, seed: number): Situation {
  return fc.sample(arbitrary, { seed, numRuns: 1 })[0] as Situation;
}
