import { expect, test } from "vitest";
import { testCoach, withoutPages } from "../../support/coach.ts";

withoutPages();

test.each([
  [
    "marathon",
    "4:41:10",
    "Finished Lake Marathon in 4:41:10. That is 26:10 slower than the target of 4:15:00 (6:40/km against 6:03/km).",
  ],
  ["42.6km", "4:14:00", "Target met: 1:00 faster than the target of 4:15:00"],
])("a goal race of %s in %s is set against its target and the forecast", async (distance, duration, words) => {
  const { call, setNow } = await testCoach({ now: "2026-09-13T06:00:00Z" });
  const race = { sport: "running", race: true };
  await call("log_activity", { ...race, date: "2026-08-16", distance: "half", duration: "2:02:00" });
  await call("set_goal", { name: "Lake Marathon", date: "2026-09-13", distance: "marathon", target_time: "4:15" });
  const { time } = await call("predict_race", { distance: "marathon" });
  await call("log_activity", { ...race, date: "2026-09-13", distance, duration });
  setNow("2026-09-15T12:00:00Z");
  const [result] = (await call("analyze_activity")).verdict;
  expect(result).toContain(words);
  expect(result).toContain(`the forecast of ${time}`);

  await call("log_activity", { sport: "running", date: "2026-09-13", distance: "2km", duration: "14min" });
  expect(JSON.stringify(await call("analyze_activity", { id: "a3" }))).not.toContain("race-result");
});

test("a cool-down as long as the race is not the race", async () => {
  const { call } = await testCoach({ now: "2026-09-13T12:00:00Z" });
  await call("set_goal", { name: "Town 5K", date: "2026-09-13", distance: "5km", target_time: "20:00" });
  const run = { sport: "running", date: "2026-09-13" };
  await call("log_activity", { ...run, distance: "5km", duration: "19:50" });
  await call("log_activity", { ...run, distance: "5.1km", duration: "31:00" });
  expect(JSON.stringify(await call("analyze_activity", { id: "a1" }))).toContain("Target met");
  expect(JSON.stringify(await call("analyze_activity", { id: "a2" }))).not.toContain("race-result");
});

test("a race that was cut short is not set against its target", async () => {
  const { call } = await testCoach({ now: "2026-09-13T06:00:00Z" });
  await call("set_goal", { name: "Town 10K", date: "2026-09-13", distance: "10km", target_time: "50:00" });
  await call("apply_plan", { proposal_id: (await call("propose_plan")).proposal_id });
  await call("log_activity", { sport: "running", date: "2026-09-13", distance: "9km", duration: "44:00", race: true });
  expect(JSON.stringify(await call("analyze_activity"))).toContain("so the time is not compared");
});
