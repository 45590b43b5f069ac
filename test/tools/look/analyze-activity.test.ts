import { describe, expect, it } from "vitest";
import { type RunLeg, runSamples, times, writeRun } from "../../fixtures/runs.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";

withoutPages();

const TODAY = "2026-12-25";
const easy = (min: number): RunLeg => ({ min, pace: 335, hr: 138 });
const cruise = (count: number, work: RunLeg = {}): RunLeg[] => [
  easy(10),
  ...times(count, { min: 5, pace: 262, hr: 163, ...work }, { min: 1, pace: 420, hr: 130 }),
  easy(5),
];

/** A 3:14:30 marathoner with thresholds at 154 and 168 bpm. */
async function runner(athlete: object = {}) {
  const chat = await testCoach({ now: `${TODAY}T04:00:00Z` });
  const { call, folder } = chat;
  await call("update_athlete", { timezone: "UTC", threshold_hr: 168, aerobic_threshold_hr: 154, ...athlete });
  await call("log_activity", {
    date: "2026-11-01",
    sport: "running",
    distance: "marathon",
    duration: "3:14:30",
    race: true,
  });
  return {
    ...chat,
    async plan(text: string, sport = "running") {
      const preview = await call("propose_plan", { workouts: [{ date: TODAY, text, sport }] });
      const accept = preview.findings
        .filter(({ severity }) => severity === "limit")
        .map(({ rule }) => ({ rule, reason: "Test" }));
      await call("apply_plan", { proposal_id: preview.proposal_id, accept });
    },
    async ran(legs: RunLeg[], { start = `${TODAY}T06:00:00Z`, sensors = undefined, ...file } = {}) {
      chat.setNow(`${TODAY}T12:00:00Z`);
      const samples = runSamples(legs, { noise: 0.015, sensors });
      await call("import_files", { paths: [writeRun(folder, { start, samples, ...file })] });
    },
    analyze: (args: object = {}) => call("analyze_activity", args),
  };
}

describe("a clean run", () => {
  it("gets two lines and no questions, and its splits on request", async () => {
    const { ran, analyze } = await runner({ units: "imperial" });
    await ran([easy(40)]);
    const result = await analyze();
    expect(Object.keys(result)).toEqual(["id", "date", "type", "summary", "verdict"]);
    expect(result.summary).toMatch(/^Easy run: 4.5mi in 40:00, (8:5\d|9:0\d)\/mi, 138 bpm.$/);
    expect(result.verdict).toMatch(/^Kept easy.*Even pacing/);
    const { splits, measures } = await analyze({ full: true });
    expect(splits).toHaveLength(5);
    expect(splits[4]).toMatch(/^5 \(0.5mi\)/);
    expect(Object.keys(measures)).toEqual(["pace_variation", "halves", "zones"]);
  });

  it("still opens with an open health issue", async () => {
    const { ran, analyze, call } = await runner();
    await ran([easy(20)]);
    await call("log_health", { kind: "pain", area: "calf", level: 3, note: "Tight calf" });
    expect(Object.keys(await analyze())[0]).toBe("health");
  });
});

describe("repetitions on a treadmill", () => {
  it("are judged by heart rate on an incline", async () => {
    const { plan, ran, analyze, call } = await runner();
    await plan("10min @E, 4x(5min @<168bpm @8% incline, 1min jog), 5min @E");
    await ran(cruise(4, { pace: 400 }), { sport: "treadmill" });
    const { id } = await analyze();
    await call("debrief_activity", { id, belt_speed: ["9km/h"], incline: "8%" });
    const { type, verdict, questions } = await analyze();
    expect([type, questions]).toEqual(["incline threshold", undefined]);
    expect(verdict[0]).toMatch(/all 4 repetitions were on target. Incline work is judged by heart rate/);
  });
});

describe("against the plan", () => {
  it("compares each repetition, and asks about the one that is missing", async () => {
    const { plan, ran, analyze, call } = await runner();
    await plan("10min @E, 4x(1km @4:20/km, 1min jog), 5min @E");
    await ran([
      easy(10),
      ...[260, 245, 275].flatMap((pace) => [
        { km: 1, pace },
        { min: 1, pace: 420 },
      ]),
      easy(5),
    ]);
    const { id, repetitions, questions } = await analyze();
    expect(repetitions.map((line) => line.split(": ").at(-1))).toEqual([
      "at the planned 4:20/km",
      expect.stringMatching(/^1\ds\/km faster/),
      expect.stringMatching(/^1\ds\/km slower/),
    ]);
    expect(questions).toMatchObject([{ text: expect.stringContaining("3 of 4 repetitions") }]);
    await call("debrief_activity", { id, answers: [{ question: 1, choice: "a" }] });
    expect((await analyze()).verdict[0]).toMatch(/^Less than planned.*1 was on target; repetition 2 was harder/);
  });

  it("warns of an easy run that was too hard, and of its closing spike", async () => {
    const { plan, ran, analyze } = await runner();
    await plan("40min @E");
    await ran([
      { min: 38, pace: 310, hr: 157 },
      { min: 2, pace: 250, hr: 174 },
    ]);
    expect((await analyze()).warnings).toEqual([
      expect.stringContaining("easy-too-hard"),
      expect.stringContaining("closing-spike"),
    ]);
  });

  it("warns of two hard days, and of a jump in threshold minutes", async () => {
    const { ran, analyze } = await runner();
    await ran(cruise(3), { start: "2026-12-24T06:00:00Z" });
    await ran(cruise(6));
    const { warnings, measures } = await analyze();
    expect(measures.threshold).toMatch(/a full workout$/);
    expect(warnings).toEqual([
      expect.stringContaining("Thu 2026-12-24 was hard too"),
      expect.stringMatching(/^2\dmin around threshold, up from 1\dmin/),
    ]);
  });
});

describe("with little to go on", () => {
  it("says what totals support and what is missing", async () => {
    const { call, analyze } = await runner();
    expect(await analyze()).toMatchObject({ type: "race", missing: [expect.stringContaining("Only totals")] });
    await call("log_activity", { date: "2026-12-23", sport: "cycling", distance: "30km", duration: "1h" });
    expect((await analyze()).summary).toBe("Cycling: 30km in 1:00:00, 30km/h.");
  });

  it("sets a gym visit against its plan", async () => {
    const { call, analyze, plan } = await runner();
    await plan("squat 3x5 @80kg, calf raise 3x12", "strength");
    await call("log_strength", { date: TODAY, sets: "squat 2x5 @80kg, squat 1x3 @80kg" });
    expect((await analyze()).plan.done).toEqual(["squat: 2 of 3 sets as planned", "calf raise: not on record"]);
  });

  it("refuses an unknown id, impossible weather and an empty record", async () => {
    const { refusal } = await testCoach();
    expect(await refusal("analyze_activity")).toMatchObject({
      code: "not_found",
      fix: expect.stringContaining("import_files"),
    });
    expect(await refusal("analyze_activity", { id: "a99" })).toMatchObject({ code: "not_found" });
    expect((await refusal("analyze_activity", { temperature: "90C" })).message).toContain("-50C to 55C");
  });
});
