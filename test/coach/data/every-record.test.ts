import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { backUpIfDue } from "../../../src/coach/data/back-up.ts";
import { tidyNotebook } from "../../../src/coach/notebook/tidy-notebook.ts";
import { fitFile, steady } from "../../fixtures/fit.ts";
import { hillsOf, shapedGpx } from "../../fixtures/gpx.ts";
import { poolFit, repeats, swum } from "../../fixtures/swims.ts";
import { testCoach } from "../../support/coach.ts";
import { TRIATHLETE } from "../../support/delivery-faults.ts";
import { exportOf, filesHolding, filesUnder, PRIVATE, restoreInto } from "./rich-home.ts";

const NOW = "2027-01-11T08:00:00Z";
const GOALS = [
  { event: "triathlon", distance: "sprint", date: "2027-02-07" },
  { event: "trail", distance: "20km", climb: "800m", date: "2027-03-21" },
  { event: "ride", distance: "100km", date: "2027-07-04", priority: "C" },
  { event: "swim", distance: "3km", date: "2027-08-01", priority: "C" },
  { event: "duathlon", distance: "sprint", date: "2027-09-05", priority: "C" },
  { event: "road", distance: "10km", date: "2027-10-03", priority: "C" },
];

/** A triathlete's first week, which leaves every kind of record that a runner's home does not. */
async function triathleteHome() {
  const chat = await testCoach({ now: "2027-01-04T08:00:00Z" });
  const { call, folder } = chat;
  // Pages are drawn from the store, so they can wait until there is a plan.
  const publishing = vi.spyOn(chat.coach.notebook, "publish").mockResolvedValue([]);
  const applied = async ({ proposal_id, findings = [] }) =>
    call("apply_plan", { proposal_id, accept: findings.map(({ rule }) => ({ rule, reason: PRIVATE })) });
  const logged = (date: string, sport: string, distance: string, duration: string, more = {}) =>
    call("log_activity", { date, sport, distance, duration, ...more });

  await call("update_athlete", {
    ...TRIATHLETE.athlete,
    availability: ["tue", "wed", "thu", "fri", "sat", "sun"].map((day) => ({
      day,
      ...(day === "fri" && { sports: ["swimming"] }),
    })),
    club_workouts: [{ day: "wed", sport: "cycling", duration: "1h", hard: true, name: `${PRIVATE} chaingang` }],
    shoes: [{ name: `${PRIVATE} trainers`, start_distance: "300km", default: true }],
  });
  const samples = steady(1300, { speedMPerS: 9, hr: 150, powerW: 230 });
  writeFileSync(join(folder, "ride.fit"), fitFile({ start: "2027-01-02T09:00:00Z", sport: "cycling", samples }));
  const lengths = repeats(10, () => swum(4, 110), 20);
  writeFileSync(join(folder, "swim.fit"), poolFit("2027-01-03T09:00:00Z", lengths));
  await call("import_files", { paths: ["ride.fit"] });
  await call("import_files", { paths: ["swim.fit"] });
  await logged("2026-12-15", "running", "10km", "44:00", { race: true, climb: "120m" });
  await logged("2026-12-20", "cycling", "40km", "1:20:00", { avg_power: "410W" });
  await logged("2026-12-22", "running", "48km", "5:00:00");
  await call("log_activity", { id: "a5", confirmed: true });
  await call("debrief_activity", { id: "a1", effort: 7, feedback: { went_well: PRIVATE } });

  for (const goal of GOALS) await call("set_goal", { ...goal, name: `${PRIVATE} ${goal.event}` });
  const waypoints = [{ name: `${PRIVATE} hut`, atM: 9000 }];
  writeFileSync(join(folder, "course.gpx"), shapedGpx(20_000, hillsOf(20_000, 800, 2), { stepM: 200, waypoints }));
  for (const [at, { event }] of GOALS.entries())
    await call("plan_race_day", { goal_id: `g${at + 1}`, ...(event === "trail" && { course: "course.gpx" }) });

  await applied(await call("propose_plan"));
  publishing.mockRestore();
  await call("apply_delivery", { proposal_id: (await call("propose_delivery", { include: "all" })).proposal_id });
  chat.setNow(NOW);
  await call("check_in");
  await call("review_training", { period: "last_week" });
  await applied(await call("propose_change", { reason: PRIVATE, changes: [{ op: "refit" }] }));
  return chat;
}

const QUESTIONS = [
  ["get_context"],
  ["get_plan"],
  ["get_plan", { date: "2027-02-07" }],
  ["get_plan", { history: true }],
  ...["running", "cycling", "swimming"].map((sport) => ["get_zones", { sport }]),
  ["list_activities", { from: "2026-12-01" }],
  ...["a1", "a2", "a4"].map((id) => ["analyze_activity", { id }]),
  ["review_training", { period: "last_week" }],
  ["search_journal", { query: PRIVATE }],
  ["plan_race_day", { goal_id: "g2" }],
  ["check_in"],
];

async function answersOf({ call, folder }) {
  const answers = [];
  for (const [tool, args] of QUESTIONS)
    answers.push(JSON.parse(JSON.stringify(await call(tool, args)).replaceAll(folder, "")));
  return answers;
}

function racePages({ plansFolder }) {
  const names = filesUnder(plansFolder).filter((name) => /^races.*\.md$/.test(name));
  return names.map((name) => readFileSync(join(plansFolder, name), "utf8"));
}

test("every kind of record is exported, says the same once restored, and is erased without a trace", async () => {
  const old = await triathleteHome();
  const text = await exportOf(old);
  const { athlete, goals, activities, plan, rows, recordings } = JSON.parse(text);
  expect(athlete).toMatchObject({
    weekly_time_s: 32_400,
    pool: { unit: "yd" },
    stated_fitness: { cycling: { score: 220 }, swimming: { score: 49.876 } },
    stated_training: { cycling: { weekly_s: 14_400 } },
    availability: expect.arrayContaining([{ day: "fri", sports: ["swimming"] }]),
    club_workouts: [{ sport: "cycling", is_hard: true }],
    shoes: { pairs: [{ start_m: 300_000 }] },
  });
  expect(goals.map(({ event = "road" }) => event)).toEqual(GOALS.map(({ event }) => event));
  expect(plan.workouts.some(({ climb_m }) => climb_m > 0)).toBe(true);
  const activity = (id: string) => activities.find((one) => one.id === id);
  expect(activity("a1")).toMatchObject({ avg_power_w: 230, normalized_power_w: 230 });
  expect(activity("a1").power_bests).toContainEqual({ duration_s: 1200, watts: 230 });
  expect(activity("a2")).toMatchObject({ pool_length_m: 25, distance_m: 1000 });
  expect(activity("a3")).toMatchObject({ climb_m: 120 });
  expect(activity("a4").doubt).toContain("FTP");
  expect(activity("a5").confirmed).toBe(true);
  expect(recordings.flatMap(({ detail }) => detail.lengths ?? []).length).toBeGreaterThanOrEqual(40);
  const [ride, run] = plan.workouts.filter(({ brick, kind }) => brick && kind !== "race");
  expect([ride.sport, run.sport, run.brick]).toEqual(["cycling", "running", ride.brick]);
  expect(
    plan.workouts.filter(({ date }) => date === "2027-02-07").map(({ sport, kind }) => `${sport} ${kind}`),
  ).toEqual(["swimming race", "cycling race", "running race"]);
  expect(rows.filter(({ row }) => row.key?.startsWith("race-plan:"))).toHaveLength(GOALS.length);

  const fresh = await testCoach({ now: NOW });
  await restoreInto(fresh, text);
  expect(await exportOf(fresh)).toBe(text);
  expect(racePages(fresh)).toEqual(racePages(old));
  expect(await answersOf(fresh)).toEqual(await answersOf(old));

  const { call, coach, home, plansFolder } = old;
  await call("export_data");
  await backUpIfDue(coach);
  await tidyNotebook(coach, ["A week"]);
  expect(filesUnder(home).join()).toMatch(/backups.*exports.*history/);
  expect(filesUnder(plansFolder).join()).toMatch(/charts.*races.*watch.*\.zwo/);
  expect(await call("erase_data", { token: (await call("erase_data")).token })).not.toHaveProperty("not_removed");
  expect([...filesUnder(home), ...filesUnder(plansFolder)]).toEqual(["stridebook.db"]);
  expect(filesHolding(home, PRIVATE)).toEqual([]);
  expect(await exportOf(old)).toBe(await exportOf(await testCoach()));
});
