import { describe, expect, test } from "vitest";
import { CRITERIA, outcomeOf } from "../../../bench/plans/criteria.ts";
import { studyOf } from "../../../bench/plans/study.ts";
import { running } from "../../../sports/running/index.ts";
import { addDays, isWithin, weekdayOf, weekFrom } from "../../../src/domain/measures/calendar.ts";
import { unroll } from "../../../src/domain/workout/workout.ts";
import { REFERENCE_ATHLETES } from "../../support/athletes/reference-athletes.ts";
import { draftFor, history, run, situationWith, TODAY } from "../../support/athletes.ts";

const { m35, m55, h45, k10, k5_30, nor } = REFERENCE_ATHLETES;
const withAthlete = (situation, more) => ({ ...situation, athlete: { ...situation.athlete, ...more } });
const withTarget = (situation, targetTimeS) => ({ ...situation, goals: [{ ...situation.goals[0], targetTimeS }] });
const total = (workouts, of = ({ distanceM = 0 }) => distanceM) => workouts.reduce((sum, one) => sum + of(one), 0);

function planned(situation) {
  const draft = draftFor(situation);
  const { plan } = draft;
  expect(running.check(plan, situation).filter(({ severity }) => severity !== "note")).toEqual([]);
  const training = plan.workouts.filter(({ kind }) => kind !== "race");
  const weeks = plan.weeks.map((week) => ({
    ...week,
    workouts: training.filter(({ date }) => isWithin(date, weekFrom(week.start))),
  }));
  const full = weeks.filter(({ phase, cutback }) => ["base", "build", "peak"].includes(phase) && !cutback);
  const peakM = Math.max(...weeks.map(({ workouts }) => total(workouts)));
  return { ...draft, training, weeks, full, peakM, said: draft.cautions.join(" ") };
}

describe("built for the goal", () => {
  test.each(["k5_30", "k5_70", "k10", "h35", "h45", "h80", "m35", "m55", "m85", "m120", "m3d", "old65", "nor"])(
    "%s meets every criterion that applies",
    (name) => {
      const study = studyOf(REFERENCE_ATHLETES[name]);
      const outcomes = CRITERIA.flatMap((criterion) => outcomeOf(criterion, study) ?? []);
      expect(outcomes.length).toBeGreaterThan(3);
      expect(outcomes.filter(({ isMet }) => !isMet)).toEqual([]);
    },
  );

  test("a realistic target is the pace of the rehearsals, and a stretch is not", () => {
    const givenPaces = (situation) => [
      ...new Set(
        planned(situation).training.flatMap(({ steps }) =>
          unroll(steps).flatMap(({ target }) => target?.pace?.fastSPerKm ?? []),
        ),
      ),
    ];
    expect(givenPaces(h45)).toEqual([299]);
    expect(givenPaces(withTarget(h45, 95 * 60))).toEqual([]);
  });

  test("a stretch gets more volume than no target, and an easy target less", () => {
    const [easy, none, stretch] = [255 * 60, undefined, 210 * 60].map((timeS) => planned(withTarget(m55, timeS)).peakM);
    expect(easy).toBeLessThan(none);
    expect(stretch).toBeGreaterThan(none);
  });

  test("no workout comes two days after a big marathon-pace long run", () => {
    const { training } = planned(REFERENCE_ATHLETES.m85);
    const big = training.filter(({ template }) => template === "marathon-long").slice(-2);
    expect(big.flatMap((long) => training.filter(({ date }) => date === addDays(long.date, 2)))).toMatchObject([
      { quality: false },
      { quality: false },
    ]);
  });

  test("a healing bone has nothing fast for eight weeks, and then one workout a week", () => {
    const { weeks } = planned(REFERENCE_ATHLETES.inj);
    expect(
      weeks
        .slice(0, 8)
        .flatMap(({ workouts }) => workouts)
        .filter(({ quality, template }) => quality || template === "strides"),
    ).toEqual([]);
    expect(Math.max(...weeks.map(({ workouts }) => workouts.filter(({ quality }) => quality).length))).toBe(1);
  });

  test("a patchy record before a bone injury still caps the way back", () => {
    const { inj } = REFERENCE_ATHLETES;
    const lastWeek = inj.activities.filter(({ date }) => date > addDays(inj.activities.at(-1).date, -7));
    const { weeks } = planned({
      ...inj,
      activities: lastWeek,
      goals: [{ ...inj.goals[0], distanceM: 42_195, date: addDays(TODAY, 181) }],
    });
    expect(Math.max(...weeks.slice(0, 16).map(({ workouts }) => total(workouts)))).toBeLessThanOrEqual(
      total(lastWeek) + 1,
    );
  });

  test("a slow first marathon has time on feet and no intervals or hills", () => {
    const { training, assumptions } = planned(m35);
    expect(training.filter(({ kind }) => ["interval", "repetition", "hills"].includes(kind))).toEqual([]);
    expect(training.filter(({ template }) => template === "time-on-feet").length).toBeGreaterThan(10);
    expect(assumptions.join(" ")).toMatch(/run-walk/);
  });

  test("the Norwegian method's build has a fifth to a quarter of its time under threshold pace", () => {
    const weeks = planned(nor)
      .full.slice(3, 5)
      .flatMap(({ workouts }) => workouts);
    const reps = weeks.filter(({ template }) => template === "sub-threshold").map(({ steps }) => steps[1]);
    const share =
      total(reps, ({ repeat, steps }) => repeat * steps[0].durationS) / total(weeks, ({ durationS }) => durationS);
    expect(share).toBeGreaterThan(0.2);
    expect(share).toBeLessThan(0.26);
    expect(reps.map(({ steps }) => steps[0].target.racePaceM)).not.toContain(15_000);
  });

  test("a time cap that rules out the long runs is named", () => {
    const availability = ["tue", "wed", "thu", "sat", "sun"].map((day) => ({ day, maxTimeS: 120 * 60 }));
    expect(planned(withAthlete(m55, { availability })).said).toMatch(
      /a run of 29km.*because the days have time limits/,
    );
  });

  test("the first hard run after an injury is a short fartlek", () => {
    const health = [
      {
        id: "h1",
        kind: "pain",
        note: "",
        flags: [],
        level: 2,
        since: addDays(TODAY, -9),
        updatedOn: TODAY,
        resolvedOn: TODAY,
      },
    ];
    const first = planned({ ...k10, health }).training.find(({ quality }) => quality);
    expect(first.template).toBe("fartlek");
    expect(first.steps[1].repeat * first.steps[1].steps[0].durationS).toBeLessThanOrEqual(12 * 60);
  });

  test("new paces make a target that has come within reach the race pace", () => {
    const { plan } = planned(k10);
    const faster = {
      ...k10,
      activities: [...k10.activities, run(addDays(TODAY, -1), 10, 259, { id: "a-pb", race: true })],
    };
    const fitness = { running: running.fitness.assess(faster) };
    const { workouts } = running.planning.repace({ ...plan, fitness }, faster);
    const paced = workouts.filter(({ template }) => template === "race-pace" || template === "race");
    expect(paced.length).toBeGreaterThan(3);
    expect(paced.every(({ steps }) => unroll(steps).some(({ target }) => target?.pace?.fastSPerKm === 258))).toBe(true);
  });
});

describe("wishes", () => {
  test("ambition moves the peak both ways", () => {
    const [gentle, standard, ambitious] = ["gentle", "standard", "ambitious"].map(
      (ambition) => planned(withAthlete(m55, { ambition })).peakM,
    );
    expect(gentle).toBeLessThan(0.95 * standard);
    expect(ambitious).toBeGreaterThan(1.45 * 55_000);
  });

  test("an ambition that a cap defeats is reported", () => {
    expect(planned(withAthlete(m55, { ambition: "ambitious", maxWeeklyM: 60_000 })).said).toMatch(
      /no higher than a standard one, because the week is capped at 60km/,
    );
  });

  test("wanted runs come one for each four weeks, and the date is given", () => {
    const { weeks, said } = planned(withAthlete(k5_30, { wantedRunsPerWeek: 6 }));
    expect(weeks.slice(0, 6).map(({ workouts }) => workouts.length)).toEqual([5, 5, 5, 5, 6, 6]);
    expect(said).toMatch(/6 runs a week are reached in the week of Mon 2027-02-01/);
  });

  test("fewer runs are given at once, and seven are refused with the reason", () => {
    expect(
      planned(withAthlete(m55, { wantedRunsPerWeek: 4 })).full.every(({ workouts }) => workouts.length === 4),
    ).toBe(true);
    expect(planned(withAthlete(m55, { wantedRunsPerWeek: 7 })).said).toMatch(
      /reaches 6, because a week keeps a day of rest/,
    );
  });

  test("two hard runs are given on four days when asked for", () => {
    const { full } = planned(withAthlete(k5_30, { maxHardRuns: 2 }));
    expect(full.at(-1).workouts.filter(({ quality }) => quality).length).toBe(2);
  });
});

describe("commitments", () => {
  const lasting = (minutes) => [{ role: "work", durationS: minutes * 60 }];
  const parkrun = { day: "sat", name: "parkrun", isHard: true, steps: [{ role: "work", distanceM: 5000 }] };
  const on = (weekday, { workouts }) => workouts.filter(({ date }) => weekdayOf(date) === weekday);

  test("a parkrun is raced every week, warmed up for, serves as the test and replaces a workout", () => {
    const { full, training } = planned(withAthlete(h45, { clubWorkouts: [parkrun] }));
    for (const week of full) {
      expect(on("sat", week)).toMatchObject([
        { name: "parkrun", quality: true, steps: [{ durationS: 900 }, { distanceM: 5000 }, {}] },
      ]);
      expect(week.workouts.filter(({ quality }) => quality).length).toBeLessThanOrEqual(2);
    }
    expect(training.filter(({ kind }) => kind === "test").map(({ name }) => name)).toEqual(["parkrun"]);
  });

  test("a marathoner with a parkrun rehearses in midweek", () => {
    const study = studyOf(withAthlete(m55, { clubWorkouts: [parkrun] }));
    expect([2, 3].map((at) => outcomeOf(CRITERIA[at], study)?.isMet)).toEqual([true, true]);
  });

  test("with a club night too, the parkrun rehearses race pace, and the shortfall is laid to the commitments", () => {
    const clubWorkouts = [{ day: "tue", name: "Club", isHard: true, steps: lasting(60) }, parkrun];
    const { full, said } = planned(withAthlete(h45, { clubWorkouts }));
    expect(on("sat", full.at(-1))[0].steps[1].target.pace.fastSPerKm).toBe(299);
    expect(said).toMatch(/8km unbroken at race pace \(it has 5km\).*because the fixed sessions take the hard days/);
  });

  test("a club night of unknown content is a hard day, with easy days beside it", () => {
    const { full } = planned(
      withAthlete(k10, { clubWorkouts: [{ day: "wed", name: "Club", isHard: true, steps: lasting(60) }] }),
    );
    for (const week of full) {
      expect(on("wed", week)).toMatchObject([{ name: "Club", quality: true, durationS: 3600 }]);
      expect([...on("tue", week), ...on("thu", week)].some(({ quality }) => quality)).toBe(false);
    }
  });

  test("a commute is run both ways, and a hard ride takes a hard run's place", () => {
    const way = (name) => ({ day: "mon", name, steps: [{ role: "work", distanceM: 5000, target: { zone: "E" } }] });
    const ride = { day: "thu", name: "Chain gang", sport: "cycling", isHard: true, steps: lasting(90) };
    const { full } = planned(withAthlete(k10, { clubWorkouts: [way("To work"), way("Home"), ride] }));
    for (const week of full) {
      expect(on("mon", week).map(({ name }) => name)).toEqual(["To work", "Home"]);
      expect(on("thu", week)).toMatchObject([{ sport: "cycling", quality: true }]);
      expect(week.workouts.filter(({ quality }) => quality).length).toBeLessThanOrEqual(2);
    }
  });

  test("after a bone injury a gentle fartlek comes before any hard commitment, and then one a week", () => {
    const clubWorkouts = [{ day: "tue", name: "Club", isHard: true, steps: lasting(75) }, parkrun];
    const { training, weeks } = planned(withAthlete(REFERENCE_ATHLETES.inj, { clubWorkouts }));
    expect(training.filter(({ quality }) => quality).slice(0, 2)).toMatchObject([
      { template: "fartlek" },
      { template: "club" },
    ]);
    expect(Math.max(...weeks.map(({ workouts }) => workouts.filter(({ quality }) => quality).length))).toBe(1);
  });

  test("one that is unsafe is cut, and the rule is named", () => {
    const clubWorkouts = [
      { day: "wed", name: "Hill club", steps: [{ role: "work", distanceM: 21_000, target: { zone: "E" } }] },
    ];
    const situation = situationWith({
      activities: history({ weeklyKm: 25, runs: 4, vdot: 42 }),
      athlete: { clubWorkouts },
    });
    expect(planned(situation).said).toMatch(
      /Hill club on wed is eased, shortened or left out: .*for rule single-run-spike/,
    );
  });
});

describe("each kind of workout goes on from the last", () => {
  const { plan } = planned(h45);
  const [last, next] = plan.workouts.filter(({ template }) => template === "race-pace" || template === "race-pace-run");
  const workM = ({ steps }) => total(unroll(steps).filter(({ target }) => target?.pace));

  function nextAfter(said, effort) {
    const today = addDays(last.date, 6);
    const done = plan.workouts
      .filter((one) => one.date < today && (one !== last || said !== "skipped"))
      .map((one) =>
        run(one.date, one.distanceM / 1000, one.durationS / (one.distanceM / 1000), {
          workoutId: one.id,
          effort: one === last ? effort : undefined,
        }),
      );
    const activityIds = done.filter(({ workoutId }) => workoutId === last.id).map(({ id }) => id);
    const matches = [{ id: "m1", date: last.date, workoutId: last.id, activityIds, said }];
    const situation = {
      ...h45,
      today,
      matches,
      activities: [...h45.activities, ...done],
      plan: { ...plan, version: 1 },
    };
    return draftFor(situation).plan.workouts.find(
      ({ template, date }) => date >= today && [last.template, next.template].includes(template),
    );
  }

  test("up when it was done, the same when it was too hard, no further when it was missed, and back when it was cut short", () => {
    expect(workM(nextAfter("done", 6))).toBeGreaterThan(workM(last));
    expect(nextAfter("done", 9).steps).toEqual(last.steps);
    expect(workM(nextAfter("skipped"))).toBeLessThanOrEqual(workM(last));
    expect(workM(nextAfter("partial"))).toBeLessThan(workM(last));
  });
});
