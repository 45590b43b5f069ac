import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { notebooksOf } from "../../../src/coach/data/erase-notebook.ts";
import { planCalendar } from "../../../src/coach/delivery/plan-calendar.ts";
import { testCoach } from "../../support/coach.ts";
import { TRIATHLETE } from "../../support/delivery-faults.ts";

test("a triathlete's race week is sent without its legs, reads well in the feed, and can be erased", async () => {
  const { coach, call, setNow, plansFolder } = await testCoach();
  setNow("2027-02-08T07:00:00Z");
  await call("update_athlete", TRIATHLETE.athlete);
  await call("set_goal", TRIATHLETE.goal);
  const twice = [1, 2].map(() => ({ op: "add", date: "2027-02-17", sport: "cycling", text: "20min @55%" }));
  for (const [tool, args] of [["propose_plan"], ["propose_change", { reason: "A commute", changes: twice }]]) {
    const { proposal_id, findings = [] } = await call(tool, args);
    await call("apply_plan", { proposal_id, accept: findings.map(({ rule }) => ({ rule, reason: "a test" })) });
  }
  const titles = planCalendar(coach).match(/(?<=SUMMARY:).*/g);
  expect(titles.filter((title) => title.startsWith("Lake Tri"))).toEqual([
    "Lake Tri 1/3: Swimming · 1500m",
    "Lake Tri 2/3: Cycling · 40km",
    "Lake Tri 3/3: Running · 10km",
  ]);
  expect(titles.join("\n")).toMatch(/swim · \d+yd/);
  expect(titles).toContainEqual(expect.stringMatching(/ \(2\) · 20min$/));

  const { proposal_id, calendars } = await call("propose_delivery");
  expect(calendars[0].left_off).toEqual([expect.stringMatching(/^w\d+, w\d+, w\d+: a race/)]);
  const { workouts, files, summary } = await call("apply_delivery", { proposal_id });
  expect([[...new Set(workouts.map(({ state }) => state))], files.every(existsSync)]).toEqual([["accepted"], true]);
  expect(summary).toContain(".zwo");
  const watch = join(plansFolder, "watch");
  const { ours } = (await notebooksOf(coach)).own.get(plansFolder);
  expect(readdirSync(watch).filter((name) => !ours.includes(join(watch, name)))).toEqual([]);
});
