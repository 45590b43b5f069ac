import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exportEverything } from "../../../src/coach/data/export.ts";
import { poolFit, repeats, rest, swum } from "../../fixtures/swims.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";

withoutPages();

async function swimmer() {
  const athlete = await testCoach({ now: "2026-04-24T06:00:00Z" });
  await athlete.call("update_athlete", { timezone: "UTC", css: "1:50", pool: "25m" });
  async function record(parts, poolM = 25) {
    athlete.setNow("2026-04-24T18:00:00Z");
    writeFileSync(join(athlete.folder, "swim.fit"), poolFit("2026-04-24T07:00:00Z", parts, poolM));
    return athlete.call("import_files", { paths: ["swim.fit"] });
  }
  return { ...athlete, record };
}

test("a swim in the wrong pool counts nowhere until it is rescaled", async () => {
  const { call, refusal, record, coach } = await swimmer();
  expect(
    (
      await record(
        repeats(10, () => swum(4, 112), 30),
        50,
      )
    ).doubt,
  ).toContain("Was the pool 25m, which makes it 1000m");
  const records = async () => (await call("list_activities", { sport: "swimming", sort: "pace" })).records;
  expect(await records()).toBeUndefined();
  expect((await refusal("log_activity", { id: "a1", pool: "100m" })).message).toContain("too fast for anyone");
  const { activity, doubt } = await call("log_activity", { id: "a1", pool: "25m" });
  expect([doubt, activity.distance, activity.pace, activity.swim_time]).toEqual([
    undefined,
    "1000m",
    "1:52/100m",
    "18:40",
  ]);
  expect((await records())[1]).toContain("100m in 1:52");
  expect(exportEverything(coach).activities).toMatchObject([{ pool_length_m: 25, distance_m: 1000 }]);
});

test("a told swim is refused or doubted with the cause", async () => {
  const { call, refusal } = await swimmer();
  const told = (distance, duration) => ({ date: "2026-04-24", sport: "swimming", distance, duration });
  expect((await refusal("log_activity", told("1500km", "30min"))).message).toContain("probably 1500 m");
  expect((await refusal("log_activity", told("40 laps", "30min"))).message).toContain("one length to some");
  expect((await refusal("log_activity", { ...told("5km", "30min"), sport: "running", pool: "25m" })).message).toContain(
    "for a swim",
  );
  await call("log_activity", told("400m", "7:00"));
  expect((await call("log_activity", told("200m", "3:40"))).doubt).toContain("not slower than two 200s");
  expect((await call("get_zones", { sport: "swimming" })).fitness).toContain("1:50/100m, as stated");
  await call("log_activity", { id: "a2", duration: "3:10" });
  expect((await call("get_zones", { sport: "swimming" })).fitness).toContain("1:55/100m, from a test");
  expect((await call("update_athlete", { clear: ["css", "pool"] })).athlete).toEqual({ timezone: "UTC" });
});

test("a debrief asks about a fade before it compares the set with the plan", async () => {
  const { call, record } = await swimmer();
  await call("log_activity", { date: "2026-04-17", sport: "swimming", distance: "1600m", duration: "40min" });
  const text = "400 wu, 10x100 @ CSS on 2:05, 200 cd";
  const { proposal_id } = await call("propose_plan", { workouts: [{ date: "2026-04-24", sport: "swimming", text }] });
  await call("apply_plan", { proposal_id });
  await record([...swum(16, 500), ...rest(40), ...repeats(9, (nth) => swum(4, 108 + 1.6 * nth), 8), ...swum(8, 260)]);
  const asked = await call("analyze_activity");
  expect(asked.verdict).toBeUndefined();
  expect(asked.questions[0].text).toBe("The pace went from 1:50/100m to 1:59/100m. What happened?");
  expect(asked.plan.done[1]).toBe(
    "10x100m at 1:50/100m: 9 of 10 repetitions, 1:54/100m, 4 s a hundred slower, every send-off of 2:05 made",
  );
  const judged = await call("debrief_activity", { id: "a2", answers: [{ question: "1", choice: "a" }] });
  expect(JSON.stringify(judged)).toContain("The pace faded");
  expect(JSON.stringify([asked, judged])).not.toMatch(/\/km|\brun|\blegs\b/i);
});
