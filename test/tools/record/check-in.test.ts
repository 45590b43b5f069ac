import { describe, expect, test } from "vitest";
import { dayOf, plannedAthlete } from "../../support/athletes/planned-athlete.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";

withoutPages();

/** Tuesday, before a threshold run, after 50 steady mornings and a week at `week`. */
async function tuesday(week = {}, usual = { hrvRmssdMs: 60 }) {
  const athlete = await plannedAthlete();
  const { store } = athlete.coach;
  store.transaction(() => {
    for (let day = -56; day <= 1; day++) {
      const wobbled = Object.entries(usual).map(([name, ms]) => [name, ms + (day % 3) * 4 + 4]);
      const readings = {
        restingHr: 48,
        sleepS: 27_000,
        ...(day > -6 && Object.keys(week).length > 0 ? week : Object.fromEntries(wobbled)),
      };
      store.wellness.put({ date: dayOf(day), source: "athlete", ...readings });
    }
  });
  athlete.goTo(1);
  return athlete;
}

describe("advice", () => {
  test("never calls an HRV below a figure that reads the same", async () => {
    const result = await (await tuesday({ hrvRmssdMs: 58.2 })).call("check_in");
    expect(JSON.stringify(result)).toContain("averages 58.2ms this week, below the usual 58.3-");
  });

  test("with no readings goes ahead, and invents no figure", async () => {
    const { call, goTo } = await plannedAthlete();
    goTo(1);
    const { advice, readiness } = await call("check_in", { note: "a bit flat, I guess" });
    expect(advice).toMatchObject({ action: "proceed", unknowns: [expect.stringContaining("no bad sign")] });
    expect(readiness).toEqual({ in_their_words: "a bit flat, I guess" });
  });

  test("on usual readings shows a figure with its parts, within the size budget", async () => {
    const result = await (await tuesday()).call("check_in");
    expect(result.advice.action).toBe("proceed");
    expect(result.readiness.figure).toBeGreaterThan(90);
    expect(Object.keys(result.readiness.parts)).toEqual(["hrv", "resting_hr", "sleep"]);
    expect(JSON.stringify(result).length).toBeLessThan(4500);
  });

  test("ignores one low night, and keeps the workout after a low week", async () => {
    expect((await (await tuesday()).call("check_in", { hrv_rmssd: 52 })).advice.action).toBe("proceed");
    const { advice } = await (await tuesday({ hrvRmssdMs: 30 })).call("check_in");
    expect(advice.action).toBe("reduce");
    expect(advice.reasons[0]).toMatch(/30ms this week, below the usual .*\(hrv-trend\)/);
    expect(advice.proposal_id).toBeUndefined();
  });

  test("never judges SDNN against rMSSD, and counts it only beside another flag", async () => {
    const switched = await (await tuesday({ hrvSdnnMs: 30 })).call("check_in");
    expect(switched.advice).toMatchObject({
      action: "proceed",
      unknowns: [expect.stringContaining("not enough data")],
    });
    const { call } = await tuesday({ hrvSdnnMs: 30 }, { hrvSdnnMs: 60 });
    expect((await call("check_in")).advice.action).toBe("proceed");
    expect((await call("check_in", { sleep: "5:10" })).advice.action).toBe("easy");
  });

  test("takes two high mornings for a resting heart rate flag", async () => {
    const { call } = await tuesday();
    expect((await call("check_in", { resting_hr: 56 })).advice.action).toBe("proceed");
    await call("log_wellness", { date: dayOf(0), resting_hr: 55 });
    expect((await call("check_in")).advice.action).toBe("reduce");
  });

  test("on two flags offers an easy run, once", async () => {
    const { call } = await tuesday();
    const { advice } = await call("check_in", { sleep: "5h", feel: ["tired"] });
    expect(advice).toMatchObject({ action: "easy", changes: [expect.stringMatching(/^w1 .*→ Easy run/)] });
    expect((await call("get_context")).plan.version).toBe(1);
    await call("apply_plan", { proposal_id: advice.proposal_id });
    const again = await call("check_in");
    expect(again.advice.action).toBe("easy");
    expect(again.advice.proposal_id).toBeUndefined();
  });

  test("on three flags offers rest", async () => {
    const { advice } = await (await tuesday()).call("check_in", { sleep: "5h", feel: ["tired", "sore"] });
    expect(advice).toMatchObject({ action: "rest", changes: [expect.stringContaining("dropped")] });
    expect(advice.reasons).toHaveLength(4);
  });

  test("counts flags with no plan too", async () => {
    const { call } = await testCoach();
    expect((await call("check_in", { sleep: "4h", feel: ["sore"] })).advice.action).toBe("easy");
  });

  test("slows paces for heat, and rules out hard running in the worst of it", async () => {
    const { call } = await tuesday();
    const warm = await call("check_in", { temperature: "26C", dew_point: "18C" });
    expect(warm.advice.action).toBe("reduce");
    expect(warm.weather.paces.threshold > (await call("get_zones")).paces.threshold).toBe(true);
    const { advice } = await call("check_in", { temperature: "40C", dew_point: "28C" });
    expect(advice).toMatchObject({ action: "easy", proposal_id: expect.any(String) });
  });
});

describe("health", () => {
  test("outranks good readings, and comes with the change", async () => {
    const { call } = await tuesday();
    await call("log_health", { kind: "illness", note: "flu", flags: ["fever"] });
    const result = await call("check_in");
    expect(Object.keys(result)[0]).toBe("health");
    expect(result.advice).toMatchObject({ action: "rest", changes: [expect.stringContaining("dropped")] });
    expect(result.readiness.figure).toBeUndefined();
    await call("apply_plan", { proposal_id: result.advice.proposal_id });
  });

  test("with pain makes the day easy, and is asked after the next morning", async () => {
    const { call, goTo } = await tuesday();
    await call("log_health", { kind: "pain", note: "tight", area: "calf", level: 3 });
    expect((await call("check_in")).advice).toMatchObject({ action: "easy", proposal_id: expect.any(String) });
    goTo(2);
    expect((await call("check_in")).questions[0]).toContain("How is the calf today?");
    expect((await call("propose_plan")).health).toHaveLength(1);
  });

  test("with a red flag shows no workout at all", async () => {
    const { call } = await tuesday();
    await call("log_health", { kind: "symptom", note: "tight chest", flags: ["chest_pain"] });
    const result = await call("check_in");
    expect(result.advice.action).toBe("seek_care");
    expect(JSON.stringify(result)).not.toMatch(/@T|w1|proposal/);
  });
});

test("a lesson comes back on the days it is about", async () => {
  const { call, goTo } = await plannedAthlete();
  await call("add_journal_entry", { tag: "lesson", text: "Eat before intervals", when: ["hard_day"] });
  await call("add_journal_entry", { tag: "lesson", text: "Never in new shoes" });
  expect((await call("check_in")).lessons).toEqual(["Never in new shoes"]);
  goTo(1);
  expect((await call("check_in")).lessons).toEqual(["Eat before intervals", "Never in new shoes"]);
});

describe("log_wellness", () => {
  test("corrects a figure, and keeps every word", async () => {
    const { call } = await testCoach();
    await call("update_athlete", { units: "imperial" });
    await call("log_wellness", { resting_hr: 84, weight: "70kg", body_fat: 14.5, note: "late dinner" });
    expect(await call("log_wellness", { resting_hr: 48, sleep: "7:30", note: "잘 잤다" })).toMatchObject({
      resting_hr: 48,
      sleep: "7h30",
      weight: "154.3lb",
      body_fat: "14.5%",
      note: "late dinner\n잘 잤다",
    });
  });

  test.each([
    [{ hrv_rmssd: 0 }, /3 to 250/],
    [{ resting_hr: 255 }, /25 to 130/],
    [{ sleep: "30h" }, /20h/],
    [{ weight: "70" }, /with its unit/],
    [{ date: "2031-01-01", resting_hr: 50 }, /future/],
    [{}, /nothing to record/],
  ])("refuses %j", async (args, cause) => {
    expect((await (await testCoach()).refusal("log_wellness", args)).message).toMatch(cause);
  });
});

test("says why a ready proposal also changes later workouts", async () => {
  const { call, setNow } = await testCoach({ now: `${dayOf(0)}T07:00:00Z` });
  await call("update_athlete", { timezone: "UTC", weekly_distance: "48km", runs_per_week: 5, longest_run: "16km" });
  const workouts = [
    { date: dayOf(1), text: "20km @E" },
    { date: dayOf(8), text: "24km @E" },
  ];
  const { proposal_id, findings } = await call("propose_plan", { workouts });
  const accept = findings.filter(({ severity }) => severity === "limit").map(({ rule }) => ({ rule, reason: "Fine" }));
  await call("apply_plan", { proposal_id, accept });
  setNow(`${dayOf(1)}T07:00:00Z`);
  const { advice, next_steps } = await call("check_in", { sleep: "4h30", feel: ["tired"] });
  expect(advice.changes).toHaveLength(2);
  expect(next_steps.join()).toMatch(/why later workouts change.*24km is 50% beyond.*single-run-spike/);
});
