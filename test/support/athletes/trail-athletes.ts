import fc from "fast-check";
import type { Athlete } from "../../../src/domain/athlete/athlete.ts";
import type { Race } from "../../../src/domain/athlete/goal.ts";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import { MILE_M } from "../../../src/domain/measures/units.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { history, situationWith, TODAY } from "../athletes.ts";
import { drawFrom, seededAthlete } from "./seeded-athletes.ts";

// Made-up trail runners.

const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });

/** On the Saturday that ends the given week. */
export function trailRace(weeks: number, km: number, ascentM: number | undefined, more: Partial<Race> = {}): Race {
  const date = addDays(TODAY, 7 * weeks - 2);
  return {
    id: `g${weeks}`,
    name: `Trail ${Math.round(km)}K`,
    date,
    distanceM: km * 1000,
    priority: "A",
    event: "trail",
    ascentM,
    ...more,
  };
}

export function trailRunner(
  past: { weeklyKm: number; runs: number; vdot: number; mPerKm: number },
  goals: Race[],
  athlete: Athlete = {},
): Situation {
  const activities = history(past).map((run) =>
    run.race ? run : { ...run, ascentM: Math.round((past.mPerKm * (run.distanceM ?? 0)) / 1000) },
  );
  return situationWith({ activities, goals, athlete });
}

export const REFERENCE_TRAIL_RUNNERS: Record<string, Situation> = {
  t25: trailRunner({ weeklyKm: 35, runs: 4, vdot: 42, mPerKm: 12 }, [trailRace(14, 25, 1200)]),
  t50: trailRunner({ weeklyKm: 50, runs: 5, vdot: 45, mPerKm: 15 }, [trailRace(18, 50, 2200)]),
  t100mi: trailRunner({ weeklyKm: 75, runs: 5, vdot: 48, mPerKm: 20 }, [trailRace(26, (100 * MILE_M) / 1000, 6000)]),
  t50_flat: trailRunner({ weeklyKm: 50, runs: 5, vdot: 45, mPerKm: 2 }, [trailRace(18, 50, 2200)], {
    equipment: ["treadmill"],
  }),
  road100k: trailRunner({ weeklyKm: 70, runs: 5, vdot: 48, mPerKm: 4 }, [
    trailRace(20, 100, undefined, { event: undefined, name: "Road 100K" }),
  ]),
};

/** Each distance, with the weekly kilometres and the weeks that published plans for it start from. */
const DISTANCES = [
  { km: 12, baseKm: 20, weeks: 10 },
  { km: 25, baseKm: 30, weeks: 12 },
  { km: 42, baseKm: 40, weeks: 16 },
  { km: 50, baseKm: 45, weeks: 16 },
  { km: 80, baseKm: 55, weeks: 20 },
  { km: 100, baseKm: 60, weeks: 20 },
  { km: 160, baseKm: 65, weeks: 24 },
];

const anyCourse = fc.record({
  distance: fc.constantFrom(...DISTANCES),
  mPerKm: between(0, 65),
  isRoad: fc.constantFrom(false, false, false, true),
});

function courseOf({ distance: { km }, mPerKm, isRoad }): Pick<Race, "distanceM" | "event" | "ascentM"> {
  return isRoad && km > 42 ? { distanceM: km * 1000 } : { distanceM: km * 1000, event: "trail", ascentM: km * mPerKm };
}

const anyPrepared = fc
  .record({
    course: anyCourse,
    moreKm: between(0, 45),
    moreWeeks: between(0, 10),
    runs: between(4, 6),
    vdot: between(36, 60),
    mPerKm: fc.constantFrom(2, 10, 15, 25, 40),
    treadmill: fc.boolean(),
    birthYear: between(1958, 2003),
    units: fc.constantFrom("metric" as const, "imperial" as const),
    weekStart: fc.constantFrom("mon" as const, "sun" as const),
  })
  .map(({ course, moreKm, moreWeeks, runs, vdot, mPerKm, treadmill, ...profile }) => {
    const { baseKm, weeks } = course.distance;
    const race = {
      ...trailRace(weeks + moreWeeks, 0, undefined, { event: undefined, name: "Goal race" }),
      ...courseOf(course),
    };
    return trailRunner({ weeklyKm: baseKm + moreKm, runs, vdot, mPerKm }, [race], {
      ...profile,
      equipment: treadmill ? ["treadmill"] : [],
    });
  });

/** True for the seeds whose runner has the base and the weeks for their race, with no cap on their time. */
export const isPreparedSeed = (seed: number): boolean => seed % 2 === 0;

/** The other half are anybody at all, with their first race, and half of their others, moved off the road. */
export function seededTrailRunner(seed: number): Situation {
  if (isPreparedSeed(seed)) return drawFrom(anyPrepared, seed);
  const situation = seededAthlete(seed);
  const { courses, hasHills, weeks } = drawFrom(
    fc.record({
      courses: fc.array(anyCourse, { minLength: 3, maxLength: 3 }),
      hasHills: fc.constantFrom(undefined, true, false),
      weeks: between(1, 40),
    }),
    seed,
  );
  const races =
    situation.goals.length > 0 ? situation.goals : [trailRace(weeks + 1, 0, undefined, { event: undefined })];
  const goals = races.map((goal, at) =>
    at % 2 === 0 ? { ...goal, targetTimeS: undefined, ...courseOf(courses[at]) } : goal,
  );
  return { ...situation, goals, athlete: { ...situation.athlete, hasHills } };
}
