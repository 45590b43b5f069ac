import { expect, test } from "vitest";
import { parseDurationS } from "../../../src/domain/measures/quantities.ts";
import { withoutPages } from "../../support/coach.ts";
import { day, plannedRunner, runner } from "../../support/planned.ts";

withoutPages();

async function pacesOf({ call, plan }, distance, name) {
  const race = plan().workouts.find(({ raceId }) => raceId);
  const { week } = await call("get_plan", { date: race.date });
  const [zones, forecast, raceDay] = [
    await call("get_zones"),
    await call("predict_race", { distance }),
    await call("plan_race_day"),
  ];
  const entry = week.workouts.find(({ id }) => id === race.id);
  expect(entry.targets).toContain(forecast.pace);
  expect(raceDay.average_pace).toBe(forecast.pace);
  expect(Math.abs(parseDurationS(zones.equivalent_times[name]) - parseDurationS(forecast.time))).toBeLessThanOrEqual(1);
  return { zones, forecast };
}

test.each([
  ["5km", "5K"],
  ["10km", "10K"],
  ["half", "half marathon"],
  ["marathon", "marathon"],
])("the plan, the zones, the forecast and race day agree on a %s", async (distance, name) => {
  await pacesOf(await plannedRunner({ name: "Goal", date: day(83), distance }), distance, name);
});

test("they still agree in race week, after a marathon plan was run as written", async () => {
  const athlete = await plannedRunner({ name: "Goal", date: day(83), distance: "marathon" });
  athlete.goTo(77);
  const rows = athlete.plan().workouts.filter(({ date }) => date < day(77));
  const text = [
    "Date,km,Minutes",
    ...rows.map((one) => [one.date, (one.distanceM / 1000).toFixed(2), (one.durationS / 60).toFixed(1)]),
  ];
  await athlete.call("import_files", { text: text.join("\n") });
  const { zones, forecast } = await pacesOf(athlete, "marathon", "marathon");
  expect(zones.paces.marathon).toBe(forecast.pace);
});

test("a what-if gives the paces that the same result gives when saved", async () => {
  const { call } = await runner();
  const [saved, supposed] = [
    await call("get_zones"),
    await call("get_zones", { result: { distance: "10km", time: "47:00" } }),
  ];
  expect([supposed.paces, supposed.equivalent_times]).toEqual([saved.paces, saved.equivalent_times]);
});

test("a review shows fitness through the whole record, with its range and the forecast's own record", async () => {
  const { call, log, goTo } = await runner();
  goTo(1);
  await log(day(0), 10, 46, { race: true });
  const { fitness } = await call("review_training", { period: "cycle" });
  expect(fitness.estimate).toMatch(/^VDOT 44\.\d \([34]\d\.\d-4\d\.\d\)/);
  expect(fitness.history.length).toBeGreaterThan(1);
  expect(fitness.record).toMatch(/10K in 46:00, against a forecast of 47:00/);
});

test("new paces are offered once, and a long run is cut in the days after a marathon", async () => {
  const { call, log, goTo } = await plannedRunner({ name: "Goal", date: day(83), distance: "marathon" });
  await log(day(-1), 5, 21, { race: true, start_time: "18:00" });
  const offers = async () =>
    (await call("check_in")).next_steps?.filter((step) => /Fitness has moved/.test(step)) ?? [];
  expect([(await offers()).length, (await offers()).length]).toEqual([1, 0]);
  await log(day(0), 42.2, 235, { race: true });
  goTo(6);
  const { advice } = await call("check_in");
  expect([advice.action, advice.reasons.join()]).toEqual([
    "reduce",
    expect.stringContaining("Keep it to 1h30. (race-recovery)"),
  ]);
});
