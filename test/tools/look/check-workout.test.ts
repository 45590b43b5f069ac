import { describe, expect, test } from "vitest";
import { testCoach, withoutPages } from "../../support/coach.ts";

withoutPages();

/** VDOT 50, whose threshold pace is 4:15/km. */
async function runner(units = "metric") {
  const { call } = await testCoach({ now: "2027-01-04T08:00:00Z" });
  await call("update_athlete", { units, timezone: "UTC" });
  await call("log_activity", { date: "2027-01-02", sport: "running", distance: "5km", duration: "19:56", race: true });
  return call;
}

describe("check_workout", () => {
  test("resolves each step, and warns of the missing warm-up without adding one", async () => {
    const result = await (await runner())("check_workout", { text: "3×1 km @ T r 2'" });
    expect(result).toMatchObject({
      text: "3x(1km @T, 2min jog)",
      kind: "threshold",
      hard: true,
      total: { time: "19min" },
      warnings: [expect.stringMatching(/^warm-up: There is no warm-up/)],
      steps: [
        {
          repeat: 3,
          steps: [{ distance_m: 1000, pace: "4:15/km", treadmill: "14.1km/h", time: "4:15" }, { duration_s: 120 }],
        },
      ],
    });
    expect(result.steps[0].steps[0].duration_s).toBeUndefined();
  });

  test.each([
    ["12 km dont 25 min @ M", "12km"],
    ["10 km incl. 15 min @ M", "10km"],
  ])("%s keeps its total", async (text, distance) => {
    const { total, assumed } = await (await runner())("check_workout", { text });
    expect(total.distance).toBe(distance);
    expect(assumed).toEqual([expect.stringContaining("placement")]);
  });

  test("queries a pace beyond the athlete, and refuses an easy run at race pace", async () => {
    const call = await runner();
    expect((await call("check_workout", { text: "15min WU, 3km @2:30/km" })).warnings).toEqual([
      expect.stringMatching(/^pace-source/),
    ]);
    await expect(call("check_workout", { text: "5km easy @5K pace" })).rejects.toThrow("contradict");
  });

  test("goes by effort with no evidence, and reads other sports", async () => {
    const { call } = await testCoach();
    expect((await call("check_workout", { text: "20min @T" })).steps).toEqual([
      { text: "20min @T", duration_s: 1200, effort: "comfortably hard, a few words at a time" },
    ]);
    expect((await call("check_workout", { text: "60min @RPE4", sport: "cycling" })).total).toEqual({ time: "1h" });
  });
});

describe("heat and altitude", () => {
  const warm = { temperature: "90F", dew_point: "70F" };

  test("heat slows continuous running by the chart, and repetitions by half of it", async () => {
    const { steps } = await (await runner())("check_workout", { text: "2km @T, 2x1km @T r 1', 1km @5:00/km", ...warm });
    expect(steps).toMatchObject([
      { pace: "4:31/km" },
      { steps: [{ pace: "4:23/km" }, {}] },
      { pace: "5:00/km", same_effort_pace: "5:18/km" },
    ]);
  });

  test("altitude slows every zone but R, and leaves the usual paces in view", async () => {
    const { paces, treadmill, in_conditions } = await (await runner())("get_zones", { altitude: "2300m" });
    expect([paces.threshold, treadmill.threshold]).toEqual(["4:15/km", "14.1km/h"]);
    expect(in_conditions).toMatchObject({
      paces: { threshold: "4:28/km", repetition: paces.repetition },
      notes: [expect.stringMatching(/^altitude-pace: .* 6% lower/)],
    });
  });

  test("above the chart there is no hard running", async () => {
    const call = await runner();
    const hot = { temperature: "38C", humidity: "70%" };
    expect(Object.keys((await call("get_zones", hot)).in_conditions.paces)).toEqual(["easy"]);
    expect((await call("check_workout", { text: "15min WU, 20min @T", ...hot })).warnings).toEqual([
      expect.stringMatching(/^heat-pace/),
    ]);
  });

  test.each([
    [{ temperature: "30" }, "with its unit"],
    [{ humidity: "70%" }, "need a temperature"],
    [{ ...warm, humidity: "70%" }, "same thing"],
    [{ temperature: "20C", dew_point: "25C" }, "above the temperature"],
  ])("refuses %j", async (conditions, fault) => {
    await expect((await testCoach()).call("get_zones", conditions)).rejects.toThrow(fault);
  });
});
