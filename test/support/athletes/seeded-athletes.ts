import fc from "fast-check";
import { raceTimeS } from "../../../sports/running/fitness/vdot.ts";
import { forecastOf } from "../../../sports/running/racing/forecast.ts";
import { AMBITIONS, type Athlete, type ClubWorkout } from "../../../src/domain/athlete/athlete.ts";
import type { Goal } from "../../../src/domain/athlete/goal.ts";
import { addDays, WEEKDAYS } from "../../../src/domain/measures/calendar.ts";
import { HALF_MARATHON_M, MARATHON_M } from "../../../src/domain/measures/units.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { Step } from "../../../src/domain/workout/workout.ts";
import { anySituation, history, situationWith, TODAY } from "../athletes.ts";

// The benchmark's athletes: `anySituation`, with targets, wishes, commitments, older ages and bone injuries.

const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });
const oneIn = <T>(count: number, arbitrary: fc.Arbitrary<T>): fc.Arbitrary<T | undefined> =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: count - 1 }, arbitrary);

/** The same training, ended some weeks ago by a sore shin bone that was cleared today. */
export function afterBoneInjury(situation: Situation, weeksOff: number): Situation {
  const { today } = situation;
  const since = addDays(today, -7 * weeksOff);
  const activities = situation.activities.map((activity) => {
    const date = addDays(activity.date, -7 * weeksOff);
    return { ...activity, id: `a-${date}`, date };
  });
  return {
    ...situation,
    activities,
    gapAnswers: [{ from: since, to: addDays(today, -1), was: "time_off" }],
    health: [
      {
        id: "h1",
        kind: "pain",
        note: "",
        area: "shin",
        flags: ["bone_tenderness"],
        since,
        updatedOn: today,
        resolvedOn: today,
      },
    ],
  };
}

/** With no forecast, the target is a share of this runner's time. */
const GUESSED_VDOT = 40;

function withTarget(goal: Goal, percentOfForecast: number | undefined, situation: Situation): Goal {
  const { distanceM, date } = goal;
  if (percentOfForecast === undefined || distanceM === undefined) return goal;
  const forecastS = forecastOf({ distanceM, date }, situation).estimate?.timeS ?? raceTimeS(GUESSED_VDOT, distanceM);
  return { ...goal, targetTimeS: Math.round((forecastS * percentOfForecast) / 100) };
}

const lasting = (minutes: number): Step[] => [{ role: "work", durationS: minutes * 60 }];

const PARKRUN: ClubWorkout = {
  day: "sat",
  name: "parkrun",
  steps: [{ role: "work", distanceM: 5000, target: { racePaceM: 5000 } }],
};

const KINDS = ["parkrun", "club", "ride", "class", "commute"] as const;

const anyCommitments: fc.Arbitrary<ClubWorkout[]> = fc
  .record({
    kinds: fc.oneof(
      fc.subarray([...KINDS], { minLength: 1, maxLength: 1 }),
      fc.subarray([...KINDS], { minLength: 1, maxLength: 3 }),
    ),
    days: fc.shuffledSubarray(WEEKDAYS.slice(0, 5), { minLength: 4, maxLength: 4 }),
    minutes: fc.constantFrom(45, 60, 75),
    commuteKm: between(3, 10),
  })
  .map(({ kinds, days: [first = "mon", second = "tue", third = "wed", fourth = "thu"], minutes, commuteKm }) => {
    const commute: Step[] = [{ role: "work", distanceM: commuteKm * 1000, target: { zone: "E" } }];
    const ofKind: Record<(typeof KINDS)[number], ClubWorkout[]> = {
      parkrun: [PARKRUN],
      club: [{ day: first, name: "Club night", steps: lasting(minutes), isHard: true }],
      ride: [{ day: second, name: "Group ride", sport: "cycling", steps: lasting(2 * minutes) }],
      class: [{ day: third, name: "Circuit class", sport: "other", steps: lasting(minutes), isHard: true }],
      commute: ["Run to work", "Run home"].map((name) => ({ day: fourth, name, steps: commute })),
    };
    return kinds.flatMap((kind) => ofKind[kind]);
  });

/** Someone who runs every Saturday can run on Saturdays. */
function withCommitments(athlete: Athlete, clubWorkouts: ClubWorkout[]): Athlete {
  const { availability } = athlete;
  const runDays = new Set(clubWorkouts.flatMap(({ day, sport }) => (sport ? [] : day)));
  const added = [...runDays].filter((day) => !availability?.some((open) => open.day === day));
  return { ...athlete, clubWorkouts, availability: availability?.concat(added.map((day) => ({ day }))) };
}

const anyExtras = fc.record({
  /** None, realistic or a stretch. */
  targetPercent: fc.oneof(fc.constant(undefined), between(99, 102), between(92, 96)),
  birthYear: oneIn(12, between(1945, 1966)),
  weeksOffForBone: oneIn(12, between(4, 12)),
  ambition: fc.constantFrom(undefined, ...AMBITIONS),
  wantedRunsPerWeek: oneIn(4, between(2, 7)),
  commitments: oneIn(4, anyCommitments),
});

const anyAthlete: fc.Arbitrary<Situation> = fc.tuple(anySituation, anyExtras).map(([drawn, extras]) => {
  const { weeksOffForBone, targetPercent, ambition, wantedRunsPerWeek, commitments } = extras;
  const birthYear = extras.birthYear ?? drawn.athlete.birthYear;
  const free = { ...drawn.athlete, birthYear, ambition, wantedRunsPerWeek };
  const athlete = commitments ? withCommitments(free, commitments) : free;
  const fit = { ...drawn, athlete };
  const situation = weeksOffForBone && fit.activities.length > 0 ? afterBoneInjury(fit, weeksOffForBone) : fit;
  return { ...situation, goals: situation.goals.map((goal) => withTarget(goal, targetPercent, situation)) };
});

/** One draw, which is the same for the same seed. */
export function drawFrom<T>(arbitrary: fc.Arbitrary<T>, seed: number): T {
  // Multiplied, because neighbouring seeds open with related numbers.
  return fc.sample(arbitrary, { seed: Math.imul(seed + 1, 0x9e3779b1), numRuns: 1, unbiased: true })[0] as T;
}

export const seededAthlete = (seed: number): Situation => drawFrom(anyAthlete, seed);

const anyGoalRunner: fc.Arbitrary<Situation> = fc
  .record({
    dayOfWeek: between(0, 6),
    distanceM: fc.constantFrom(5000, 10_000, HALF_MARATHON_M, MARATHON_M),
    weeks: between(12, 24),
    weeklyKm: between(25, 120),
    talent: between(-7, 7),
    fewerRuns: between(0, 1),
    units: fc.constantFrom("metric" as const, "imperial" as const),
    birthYear: between(1958, 2003),
    extras: anyExtras,
  })
  .map(({ dayOfWeek, distanceM, weeks, weeklyKm, talent, fewerRuns, units, birthYear, extras }) => {
    const today = addDays(TODAY, dayOfWeek);
    const runs = Math.min(7, Math.round(3.5 + weeklyKm / 30) - fewerRuns);
    // People who run more are faster: about 50 minutes for 10K on 35 km a week, and 36 on 110.
    const vdot = Math.round(32 + weeklyKm * 0.23) + talent;
    const date = addDays(TODAY, 7 * weeks + 6);
    const situation = situationWith({
      today,
      athlete: { units, birthYear, ambition: extras.ambition, clubWorkouts: extras.commitments },
      activities: history({ weeklyKm, runs, vdot }, today),
    });
    const goal: Goal = { id: "g1", name: "Goal race", date, distanceM, priority: "A" };
    return { ...situation, goals: [withTarget(goal, extras.targetPercent, { ...situation, goals: [goal] })] };
  });

/** A healthy runner with one race 12 to 24 weeks off and no cap on their time, as a published plan assumes. */
export const seededGoalRunner = (seed: number): Situation => drawFrom(anyGoalRunner, seed);
