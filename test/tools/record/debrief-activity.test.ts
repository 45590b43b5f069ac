import { describe, expect, it } from "vitest";
import { trainingLoad } from "../../../src/coach/daily/training-load.ts";
import { situationOf } from "../../../src/coach/situation.ts";
import { heartRateAnchors } from "../../../src/domain/athlete/heart-rate.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";
import { running, standing, watchWearer } from "../../support/recorded-runs.ts";

withoutPages();

const race = (date, duration) => ({ date, sport: "running", distance: "10km", duration, race: true });
const numberOf = (questions, text) => questions.find((question) => text.test(question.text))?.number;
const loadOf = (coach, id) => trainingLoad(coach, situationOf(coach)).activities.find((one) => one.activityId === id);
const fitnessOf = (coach) => coach.sports[0].fitness.assess(situationOf(coach));

/** Two files split by a restart, with a stop in the second. The long one fades at the end. */
async function splitRun({ long = false } = {}) {
  const athlete = await watchWearer();
  const later = [
    ...running(10, 330, 148),
    ...standing(3),
    ...running(long ? 22 : 7, 330, 150),
    ...running(long ? 25 : 0, 385, 155),
  ];
  await athlete.load(
    athlete.record({
      start: long ? "2026-04-19T06:00:00Z" : "2026-04-19T06:45:00Z",
      samples: running(long ? 55 : 10, 330, 145),
    }),
    athlete.record({ start: "2026-04-19T06:58:00Z", samples: later }),
  );
  const { questions } = await athlete.call("analyze_activity", { id: "a2" });
  const [join, fade, stop] = [/one run/, /slower/, /stopped/].map((text) => numberOf(questions, text));
  const answer = (...pairs) =>
    athlete.call("debrief_activity", { id: "a2", answers: pairs.map(([question, choice]) => ({ question, choice })) });
  return { ...athlete, answer, join, fade, stop };
}

async function treadmillRepetitions() {
  const athlete = await watchWearer();
  const work = range(6).flatMap(() => [...running(5, 300, 162), ...running(1, 450, 150)]);
  const samples = [...running(6, 360, 140), ...work, ...running(6, 360, 145)];
  const file = athlete.record({ start: "2026-04-22T06:00:00Z", sport: "treadmill", samples });
  await athlete.load(file);
  return { ...athlete, file, distanceM: () => athlete.coach.store.activities.get("a1").distanceM };
}

describe("answers", () => {
  it("keep their numbers from call to call, correct the record, and are never asked for again", async () => {
    const { call, answer, join, fade, stop, coach } = await splitRun({ long: true });
    const joined = await answer([join, "a"]);
    expect(joined.open_questions.map(({ number }) => number)).toEqual([fade, stop].toSorted());
    expect(joined.measured.verdict).toBeUndefined();
    expect((await call("analyze_activity", { id: "a1" })).questions).toEqual(joined.open_questions);

    const stopped = await answer([stop, "a"]);
    expect(stopped.activity).toMatchObject({ id: "a1", distance: "19.7km", duration: "1:55:00" });
    expect(stopped.corrected.pace).toBe("5:41/km, was 5:50/km");
    expect(fitnessOf(coach).usualPaceSPerKm).toBe(341);

    const hot = await answer([fade, "a"]);
    expect(hot.answers[0].advice).toContain("heat-pace");
    expect(hot.measured.verdict).not.toHaveLength(0);
    expect(coach.store.activities.all()).toMatchObject([{ id: "a1", heat: true }]);
    expect((await call("analyze_activity", { id: "a1" })).questions).toBeUndefined();

    const changed = await answer([fade, "b"]);
    expect(changed.corrected).toEqual({ heat: "no, was yes" });
    expect(changed.answers[0].advice).toContain("gel");
  });

  it("take every stop out of the pace, and not just the longest", async () => {
    const { call, load, record } = await watchWearer();
    const samples = [2, 3, 2].flatMap((minutes) => [...running(11, 330, 145), ...standing(minutes)]);
    await load(record({ start: "2026-04-19T06:00:00Z", samples: [...samples, ...running(11, 330, 145)] }));
    const { activity } = await call("debrief_activity", { id: "a1", answers: [{ question: "stops", choice: "a" }] });
    expect(activity).toMatchObject({ pace: "5:30/km", left_out: expect.stringMatching(/^(6:5|7:0)\d$/) });
  });

  it("go to the later piece when the two stay apart", async () => {
    const { answer, join, stop, coach, call } = await splitRun();
    await answer([join, "b"], [stop, "a"]);
    const [first, second] = coach.store.activities.all();
    expect(first.leftOut).toBeUndefined();
    expect(second.leftOut.durationS).toBeCloseTo(180, -1);
    const { questions = [] } = await call("analyze_activity", { id: "a2" });
    expect(questions.map(({ text }) => text).join()).not.toMatch(/one run|stopped/);
  });

  it("can take a join back, without the question returning", async () => {
    const { join, coach, call } = await splitRun();
    await call("debrief_activity", { id: "a1", answers: [{ question: join, choice: "a" }], heat: true });
    await call("retract_record", { id: "a1", part: `${join}` });
    expect(coach.store.activities.all()).toMatchObject([
      { id: "a1", durationS: 600, heat: true },
      { id: "a2", durationS: 1200, heat: true },
    ]);
    expect(JSON.stringify(await call("analyze_activity", { id: "a2" }))).not.toContain("one run");
  });

  it("are refused whole, with what is allowed, and words alone change nothing", async () => {
    const { refusal, call, join, stop, coach } = await splitRun();
    for (const [args, named] of [
      [
        {
          answers: [
            { question: join, choice: "a" },
            { question: "9", choice: "a" },
          ],
        },
        /Use one of: 1 /,
      ],
      [{ answers: [{ question: join, choice: "z" }] }, /a \(Yes, join them\)/],
      [{ answers: [{ question: join }] }, /needs a choice or words/],
      [{ distance: "90km" }, /distance cannot be right/],
      [{ belt_speed: ["14"] }, /with its unit/],
      [{ belt_speed: ["140km/h"] }, /1 to 30km\/h/],
      [{ incline: "80%" }, /-10% to 40%/],
      [{ lactate: 340 }, /0.3 to 30/],
      [{ id: "a9", heat: true }, /latest are a1/],
      [{}, /nothing to store/],
    ]) {
      const { message, fix } = await refusal("debrief_activity", { id: "a1", ...args });
      expect(`${message} ${fix}`).toMatch(named);
    }
    expect([coach.store.activities.count(), coach.store.debriefs.get("a1")]).toEqual([2, undefined]);
    const said = await call("debrief_activity", { id: "a1", answers: [{ question: stop, words: "toilet" }] });
    expect(said.corrected).toBeUndefined();
    expect(said.next_steps.join()).toContain("send the letter");
  });
});

describe("a treadmill's figures", () => {
  it("replace the wrist's in the repetitions, beside the watch's, and outlast a re-import", async () => {
    const { call, load, file, distanceM, coach } = await treadmillRepetitions();
    const asking = await call("debrief_activity", { id: "a1", answers: [{ question: "belt", choice: "b" }] });
    expect(asking.next_steps.join()).toContain("send belt_speed");
    const told = { belt_speed: ["14.6-13.4km/h"], incline: "1%", lactate: 3.4, effort: 7, shoes: "Blue pair" };
    const result = await call("debrief_activity", { id: "a1", ...told });
    // 30 minutes at 14km/h in place of the wrist's 12.
    expect(result.activity).toMatchObject({ distance: "9.8km", as_recorded: { distance: "8.8km" } });
    expect(JSON.stringify(result.open_questions ?? [])).not.toMatch(/belt|incline/);

    await call("debrief_activity", { id: "a1", belt_speed: [...Array(3).fill("12km/h"), ...Array(3).fill("4:00/km")] });
    expect(distanceM()).toBeCloseTo(9550, -2);
    const miscounted = await call("debrief_activity", { id: "a1", belt_speed: ["8mph", "8.2mph"] });
    expect(miscounted.belt).toContain("2 speeds were given for 6 reps");
    expect(distanceM()).toBeCloseTo(8800, -1);

    await call("debrief_activity", { id: "a1", distance: "10km" });
    await call("debrief_activity", { id: "a1", belt_speed: ["14km/h"] });
    await load(file);
    expect(coach.store.activities.all()).toMatchObject([
      { distanceM: 10_000, inclinePercent: 1, lactateMmolPerL: 3.4, effort: 7, shoes: "Blue pair" },
    ]);
  });

  it("take a wrist's fast stretches out of fitness", async () => {
    const { call, load, record, coach } = await watchWearer();
    for (const date of ["2026-04-14", "2026-04-16", "2026-04-18"]) {
      await call("log_activity", { date, sport: "running", distance: "10km", duration: "60min" });
    }
    await load(record({ start: "2026-04-22T06:00:00Z", samples: running(24, 240, 140) }));
    expect(fitnessOf(coach).score).toBeGreaterThan(35);
    expect((await call("debrief_activity", { id: "a4", belt_speed: ["10km/h"] })).activity.distance).toBe("4km");
    expect([fitnessOf(coach).score, coach.store.activities.get("a4").bests]).toEqual([undefined, undefined]);
    await call("retract_record", { id: "a4", part: "belt_speed" });
    expect(fitnessOf(coach).score).toBeGreaterThan(35);
    await call("debrief_activity", { id: "a4", distance: "4km" });
    expect(fitnessOf(coach).score).toBeUndefined();
  });
});

describe.each([{ heat: true }, { incline: "8%" }])("a race with %o", (hindrance) => {
  it("never lowers fitness, and can raise it", async () => {
    const { call, coach } = await testCoach();
    const scoreAfter = async (date, duration, figures?) => {
      const { activity } = await call("log_activity", race(date, duration));
      const before = fitnessOf(coach).score;
      if (figures) await call("debrief_activity", { id: activity.id, ...figures });
      return [before, fitnessOf(coach).score];
    };
    const [cool] = await scoreAfter("2025-12-01", "45:00");
    const [unexplained, explained] = await scoreAfter("2026-01-20", "49:00", hindrance);
    expect([unexplained < cool, explained]).toEqual([true, cool]);
    const [, raised] = await scoreAfter("2026-03-05", "43:00", hindrance);
    expect(raised).toBeGreaterThan(cool);
    expect((await scoreAfter("2026-04-22", "44:30", hindrance))[1]).toBe(raised);
  });
});

it("takes bad heart rate out of the load and the observed maximum", async () => {
  const { call, load, record, coach } = await watchWearer();
  await call("update_athlete", { clear: ["max_hr"] });
  const on = (day, hr) => record({ start: `2026-04-${day}T06:00:00Z`, sport: "trail", samples: running(20, 360, hr) });
  await load(on(18, 180), on(20, 186), on(22, 199));
  const state = () => [heartRateAnchors(situationOf(coach)).maxHr.bpm, loadOf(coach, "a3").method];
  expect(state()).toEqual([186, "heart_rate"]);
  const result = await call("debrief_activity", { id: "a3", bad_hr: true });
  expect(result).toMatchObject({
    corrected: { avg_hr: "none, was 199bpm" },
    activity: { as_recorded: { max_hr: "199bpm" } },
  });
  expect(state()[0]).toBe(180);
  expect(state()[1]).not.toBe("heart_rate");
  await call("debrief_activity", { id: "a3", bad_hr: false });
  expect(state()).toEqual([186, "heart_rate"]);
});

it("leads with open health issues, in any sport", async () => {
  const { call } = await testCoach();
  await call("log_activity", { date: "2026-04-22", sport: "cycling", duration: "1h" });
  await call("log_health", { kind: "pain", area: "left calf", level: 2, note: "Tight" });
  const result = await call("debrief_activity", { id: "a1", effort: 4 });
  expect(Object.keys(result)[0]).toBe("health");
  expect(result).toMatchObject({ health: [{ area: "left calf" }], activity: { effort: 4 } });
  expect(result.next_steps[0]).toContain("log_health");
});
