import { describe, expect, test } from "vitest";
import { cycling } from "../../../sports/cycling/index.ts";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { PHASES } from "../../../src/domain/plan/plan.ts";
import { unroll } from "../../../src/domain/workout/workout.ts";
import { situationWith, TODAY } from "../../support/athletes.ts";

const { workouts } = cycling;
const FTP = { score: 250 };
const REGULAR = { statedTraining: { cycling: { statedOn: TODAY, weeklyS: 5 * 3600 } } };
const goalOf = (hours: number, race = {}) => ({
  race: { legs: [{ sport: "cycling", distanceM: hours * 28_000 }], ...race },
  distanceM: hours * 28_000,
  durationS: hours * 3600,
});

function season({ athlete = {}, fitness = FTP as object, past = [], matches = [] } = {}) {
  const plan = { fitness: { cycling: fitness }, weeks: [], workouts: past, startDate: addDays(TODAY, -60) };
  const situation = situationWith({ athlete: { ...REGULAR, ...athlete }, plan, matches });
  const filler = cycling.slots(plan, { situation, request: { resumes: plan }, start: TODAY, restrictions: [] });
  const ride = (day: number, minutes: number, slot = {}) => {
    const date = addDays(TODAY, day);
    const made = filler.workoutFor({ date, purpose: "quality", durationS: minutes * 60, phase: "base", ...slot });
    const workout = { ...made, date, id: `w${day}` };
    filler.placed(workout);
    return { ...workout, ...workouts.card(workout, fitness, situation) };
  };
  return { ride, situation };
}
const setOf = ({ text }) => /\dx\(\d+min/.exec(text)?.[0].replace("(", "");

describe("the ride library", () => {
  test("adds time once a week, eases in a light week, and raises power only when the slot is full", () => {
    const { ride } = season();
    const weeks = range(6).map((week) => [0, 3].map((day) => ride(week * 7 + day, 75, { isLight: week === 3 })));
    expect(weeks.map(([, sweetSpot]) => setOf(sweetSpot))).toEqual([
      "3x8min",
      "3x10min",
      "3x12min",
      "2x8min",
      "2x20min",
      "3x16min",
    ]);
    expect(weeks[0][1].targets).toContain("sweet spot 220-235W");
    const short = season().ride;
    const texts = range(4).map((at) => short(Math.floor(at / 2) * 7 + (at % 2) * 3, 45).text);
    expect([texts[1], texts[3]]).toEqual([
      "10min WU, 3x(8min @sweet spot, 3min spin), 2min CD",
      "10min WU, 3x(8min @sweet spot @91-94%, 3min spin), 2min CD",
    ]);
  });

  test.each([
    ["done", "2x20min"],
    ["skipped", "2x15min"],
    [undefined, "2x15min"],
  ])("a rebuild after a workout that was %s goes on with %s", (said, next) => {
    const earlier = season().ride;
    const past = [earlier(-7, 90), earlier(-4, 90)];
    const matches = said ? past.map(({ id, date }) => ({ id, date, workoutId: id, activityIds: [], said })) : [];
    expect(setOf(season({ past, matches }).ride(0, 90))).toBe(next);
  });

  test("every ride fills its slot, reads back from its card, and can be cut", () => {
    const purposes = ["easy", "long", "quality", "race-effort", "skills", "venue", "test", "opener", "brick"];
    const seen = new Set();
    for (const [at, fitness] of [FTP, {}, FTP].entries()) {
      const { ride, situation } = season({
        fitness,
        athlete: { maxHr: 185, ambition: ["standard", "gentle", "ambitious"][at] },
      });
      for (const day of range(200)) {
        const minutes = [20, 30, 45, 50, 60, 90, 240][day % 7];
        const goal = goalOf([1, 3, 6][Math.floor(day / 70)], { ascentM: at * 1000 });
        const phase = PHASES[3 + (Math.floor(day / 18) % 4)];
        const made = ride(day, minutes, { purpose: day % 2 ? "quality" : purposes[day % 9], phase, goal });
        expect(made.durationS).toBe(minutes * 60);
        if (!fitness.score) expect(made.targets.join()).not.toMatch(/\dW/);
        if (seen.has(made.text)) continue;
        seen.add(made.text).add(made.template);
        expect(workouts.parse(made.text, fitness, situation).steps).toEqual(made.steps);
        const most = { durationS: minutes * 45 };
        expect(workouts.shorten(made, most, fitness, situation)?.durationS ?? 0).toBeLessThanOrEqual(most.durationS);
        expect(workouts.ease(made, fitness, situation).quality).toBe(false);
        const hardS = (one) => workouts.hardS(one, fitness, situation);
        expect(hardS(workouts.lighten(made, 0.5, fitness, situation))).toBeLessThanOrEqual(hardS(made) * 0.6);
      }
    }
    const templates =
      "recovery cadence tempo sweet-spot threshold over-unders vo2max thirty-fifteens climbs race-effort openers ftp-test heart-rate-test";
    expect([...seen]).toEqual(expect.arrayContaining(templates.split(" ")));
  });

  test("goes by heart rate only for someone known to have a monitor", () => {
    const given = (athlete) => {
      const { ride } = season({ fitness: {}, athlete: { birthYear: 1985, ...athlete } });
      const [asked, easy] = ["test", "easy"].map((purpose, day) => ride(day, 60, { purpose }));
      return [asked.template, /bpm/.test([...asked.targets, ...easy.targets].join())];
    };
    expect([given({}), given({ maxHr: 185 })]).toEqual([
      ["tempo", false],
      ["heart-rate-test", true],
    ]);
  });

  test("race effort falls with the race's length, and when a run follows", () => {
    const effort = (goal) =>
      /@([\d-]+%)/.exec(season().ride(0, 180, { purpose: "race-effort", phase: "peak", goal }).text)?.[1];
    const legs = [{ sport: "cycling" }, { sport: "running" }];
    expect([goalOf(3), goalOf(3, { legs }), goalOf(6)].map(effort)).toEqual(["75-81%", "70-76%", "66-72%"]);
  });

  test("leaves out what the athlete avoids", () => {
    const { ride } = season({ athlete: { avoid: ["intervals", "tests", "hills"] } });
    const slot = { phase: "build", goal: goalOf(4, { ascentM: 3000 }) };
    expect(["quality", "test"].map((purpose) => ride(0, 60, { ...slot, purpose }).template)).toEqual([
      "steady-tempo",
      "steady-tempo",
    ]);
  });

  test("with no meter, long efforts have a heart rate and short ones only an effort", () => {
    const { ride, situation } = season({ fitness: {}, athlete: { thresholdHr: 167 } });
    const [threshold, vo2max] = [0, 3].map((day) => ride(day, 60, { phase: "build", goal: goalOf(1) }));
    expect(threshold.targets[0]).toMatch(/^threshold 15\d-16\dbpm, .*effort 6-7/);
    expect(vo2max.targets[0]).toMatch(/^VO2max too hard to talk/);
    expect(JSON.stringify(workouts.forWatch(vo2max, {}, situation).steps[1])).not.toMatch(/power|"hr"/);
  });

  test("indoors a ride goes by time, with one figure and no open steps", () => {
    const situation = situationWith();
    const outside = workouts.parse(
      "10min WU, 4x(2km @95% @6% incline, 4min spin), 20min ramp 80-50% CD",
      FTP,
      situation,
    );
    const inside = workouts.forTreadmill(outside, FTP, situation);
    expect(workouts.card(outside, FTP, situation).targets[0]).toBe("95% 238W (228-248W outdoors)");
    expect(workouts.card(inside, FTP, situation).targets).toEqual(["95% 238W", "ramp 80-50% 200-125W"]);
    expect(unroll(inside.steps).some(({ distanceM }) => distanceM)).toBe(false);
    expect(workouts.forWatch(inside, FTP, situation)).toMatchObject({
      thresholdW: 250,
      steps: [
        { role: "warmup", untilLap: undefined },
        { steps: [{ powerShare: { low: 0.95 }, powerW: { low: 238 }, cadenceRpm: { low: 65 } }, { role: "recovery" }] },
        { ramp: "down" },
      ],
    });
  });
});

test("a hard ride of any length ends easy, and never with a one-minute cool-down", () => {
  for (const athlete of [{}, { avoid: ["intervals"] }]) {
    const { ride } = season({ athlete });
    for (const at of range(50)) expect(ride(3 * at, 25 + at).text).toMatch(/(spin\)|([2-9]|\d\d)min CD|@endurance)$/);
  }
});
