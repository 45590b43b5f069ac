import stringWidth from "string-width";
import { expect, test } from "vitest";
import { weekScreen } from "../../src/cli/screens/plan.ts";
import { todayScreen } from "../../src/cli/screens/today.ts";
import { dayOf, plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { runCommand } from "../support/client.ts";
import { testCoach, withoutPages } from "../support/coach.ts";
import { screenOf } from "../support/screens.ts";

withoutPages();

const widest = (text) => Math.max(...text.split("\n").map((line) => stringWidth(line)));

test("today records what it is told, and plan shows a week or the season, within 80 columns", async () => {
  const { home, call, goTo } = await plannedAthlete();
  const run = (...args) =>
    runCommand(args, { env: { STRIDEBOOK_HOME: home, STRIDEBOOK_NOW: `${dayOf(1)}T07:00:00Z` } });
  const today = run("today", "--feel", "tired,sore", "--resting-hr", "58", "--note", "脚が重い".repeat(20));
  expect(today.stdout).toMatch(/^Tue 2027-01-05\n\nAdvice .*4x\(1km @T/s);
  goTo(1);
  const checkIn = await call("check_in");
  expect(checkIn.advice.action).not.toBe("proceed");
  expect(today.stdout).toContain("stridebook call apply_plan");

  const [week, season] = [run("plan", dayOf(9)), run("plan", "--season")];
  expect(week.stdout).toMatch(/Week 2 .*Sun 01-17 +w10 /s);
  expect(season.stdout).toMatch(/> 1 +2027-01-04.*\n +2 +2027-01-11/s);
  for (const { status, stdout } of [today, week, season]) expect([status, widest(stdout) <= 80]).toEqual([0, true]);
  expect(JSON.parse(run("plan", "2", "--json").stdout)).toEqual(await call("get_plan", { week: 2 }));
});

test("a wrong flag is named as it was typed, and --json has the one error shape", () => {
  expect(runCommand(["today", "--hrv", "high"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^--hrv must be a number.*Nothing was changed/s),
  });
  const { status, stdout } = runCommand(["plan", "3", "--season", "--json"]);
  expect([status, JSON.parse(stdout).error.code]).toEqual([1, "invalid_argument"]);
});

test("a new athlete is told where to start, and a red flag comes first", async () => {
  const athlete = await testCoach();
  const { call } = athlete;
  expect(await screenOf(athlete, weekScreen, "get_plan")).toContain("There is no plan yet.");
  expect(await screenOf(athlete, todayScreen, "check_in")).not.toMatch(/get_guide|update_athlete/);
  await call("log_health", { kind: "symptom", note: "Tight chest", flags: ["chest_pain"] });
  expect(await screenOf(athlete, todayScreen, "check_in")).toMatch(/^.*\n\nHealth [\s\S]*Do not train/);
});
