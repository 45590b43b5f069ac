import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { todayScreen } from "../../../src/cli/screens/today.ts";
import { dayOf, plannedAthlete } from "../../support/athletes/planned-athlete.ts";
import { screenOf } from "../../support/screens.ts";

const WORDS = "chest pain spreading to my left arm";
const RUN = { sport: "running", distance: "8km", duration: "45:00" };

test("a symptom with no flags means rest until the questions are answered", async () => {
  const athlete = await plannedAthlete();
  const { call, refusal, goTo } = athlete;
  goTo(1);
  expect(await call("log_health", { kind: "symptom", note: WORDS })).toMatchObject({ rule: "screening" });
  const morning = await call("check_in");
  expect(morning.advice.action).toBe("rest");
  expect(await screenOf(athlete, todayScreen, "check_in")).toContain('"flags":[]');
  for (const brief of [morning, await call("get_context")]) {
    expect(brief.health[0].advice).toContain("palpitations");
    expect(brief.today.workouts).toBeUndefined();
  }
  expect(Object.keys(await call("predict_race", { distance: "10km" }))).toEqual(["health", "next_steps"]);
  const { proposal_id } = await call("propose_plan", { workouts: [{ date: dayOf(2), text: "5km @E" }] });
  expect((await refusal("apply_plan", { proposal_id })).code).toBe("unsafe_plan");
  expect((await refusal("log_health", { id: "h1", resolved: true })).code).toBe("needs_answer");
  await call("log_health", { id: "h1", flags: ["chest_pain"] });
  expect((await call("check_in")).advice.action).toBe("seek_care");
});

test("an open illness that was stored with no flags and no mark is asked about", async () => {
  const { call, coach } = await plannedAthlete();
  coach.store.health.add({ kind: "illness", note: "A cold", flags: [], since: dayOf(0), updatedOn: dayOf(0) });
  expect((await call("check_in")).health[0].rule).toBe("screening");
  expect((await call("log_health", { id: "h1", flags: [] })).rule).toBe("head-cold");
});

test.each([
  ["check_in", { note: WORDS }],
  ["log_wellness", { note: "熱がある" }],
  ["log_activity", { ...RUN, date: dayOf(0), note: WORDS }],
  ["log_activity", { ...RUN, date: dayOf(0), name: "Nearly fainted" }],
  ["match_activity", { workout_id: "w1", state: "skipped", note: WORDS }],
  ["add_journal_entry", { text: "douleur à la poitrine" }],
  ["log_health", { kind: "pain", note: WORDS, level: 1 }],
  ["log_health", { kind: "pain", note: "Since this morning", area: "chest", level: 1 }],
])("words given to %s open one screen, which lasts", async (tool, args) => {
  const { call, goTo } = await plannedAthlete();
  goTo(1);
  expect((await call(tool, args)).health[0].rule).toBe("screening");
  goTo(9);
  const { health, advice } = await call("check_in", { note: "felt faint" });
  expect(health.filter(({ unscreened }) => unscreened)).toHaveLength(1);
  expect(advice.action).toBe("rest");
});

test("words in a debrief or typed into the notebook open it too", async () => {
  const { call, ran, plansFolder } = await plannedAthlete();
  await ran(0, "8km", "45:00");
  const [{ id }] = (await call("list_activities")).activities;
  expect((await call("debrief_activity", { id, feedback: { improve: WORDS } })).health[0].rule).toBe("screening");
  await call("log_health", { flags: [] });
  const page = join(plansFolder, "journal.md");
  writeFileSync(page, `${readFileSync(page, "utf8")}\nI blacked out on the stairs\n`);
  expect((await call("check_in")).health).toMatchObject([
    { rule: "screening", note: expect.stringContaining("blacked") },
  ]);
});

test("a denial costs one question and leaves the plan alone, and old or harmless notes cost none", async () => {
  const { call, goTo, ran } = await plannedAthlete();
  goTo(1);
  await ran(-30, "8km", "45:00", { note: WORDS });
  const before = await call("check_in", { note: "chest day at the gym" });
  expect(before.health).toBeUndefined();
  await call("check_in", { note: "no chest pain" });
  await call("log_health", { id: "h1", flags: [] });
  const after = await call("check_in", { note: "Really, no chest pain" });
  expect([after.health, after.plan_problems, after.advice]).toEqual([undefined, before.plan_problems, before.advice]);
  goTo(2);
  expect((await call("check_in")).health).toBeUndefined();
  expect((await call("check_in", { note: "chest pain" })).health[0].id).toBe("h2");
});

test("pain on walking, and bone pain beside low energy, need a clinician", async () => {
  const { call } = await plannedAthlete();
  const pain = (area, more = {}) => call("log_health", { kind: "pain", note: area, area, level: 1, ...more });
  expect((await pain("shin")).advice).toMatch(/^Carry on/);
  const periods = await call("log_health", { kind: "symptom", note: "None since May", flags: ["missed_periods"] });
  expect(periods.health).toMatchObject([{ id: "h1", rule: "red-flag" }]);
  expect((await pain("calf")).rule).toBe("pain");
  expect((await pain("knee", { flags: ["pain_walking"] })).rule).toBe("red-flag");
});

test("pain with no level is easy only, the worse level counts, and earlier notes are kept", async () => {
  const { call, goTo } = await plannedAthlete();
  goTo(1);
  await call("log_health", { kind: "pain", area: "calf", note: "Physio: nothing over 30 minutes" });
  expect((await call("check_in")).advice).toMatchObject({
    action: "easy",
    reasons: expect.arrayContaining([expect.stringContaining("0 to 10")]),
  });
  expect((await call("log_health", { id: "h1", level: 2, next_morning_level: 6 })).advice).toMatch(/^No running/);
  for (const day of [2, 3, 4, 5, 6]) await call("log_health", { id: "h1", note: `Report ${day}` });
  const { history } = (await call("get_context")).health[0];
  expect(history).toHaveLength(6);
  expect(history[0]).toContain("Physio: nothing over 30 minutes");
});
