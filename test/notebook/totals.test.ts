import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { volumeData } from "../../src/coach/notebook/chart-data.ts";
import { dashboardPage } from "../../src/coach/notebook/dashboard.ts";
import { situationOf } from "../../src/coach/situation.ts";
import { volumeChart } from "../../src/views/charts/volume.ts";
import { dayOf, plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { testCoach } from "../support/coach.ts";

const page = ({ plansFolder }, name) => readFileSync(join(plansFolder, name), "utf8");

it("gives every reader the same week: recorded, untimed, without distance and self-reported", async () => {
  const athlete = await plannedAthlete();
  const { call, coach, goTo, ran } = athlete;
  goTo(6, "20:00");
  await ran(0, undefined, "20:00");
  await ran(2, "9km", "50:00");
  await call("match_activity", { workout_id: "w3", state: "done" });
  await call("import_files", { text: `Date,km\n${dayOf(6)},14` });
  expect((await call("check_in")).week).toContain("31km + 20min so far, 8km of it by the athlete's word");
  expect(JSON.stringify(await call("get_plan"))).toContain("31km + 20min");
  for (const name of ["README.md", "plan.md", "weeks/2027-01-04.md"])
    expect(page(athlete, name), name).toMatch(/31km\s\+\s20min/);
  const dashboard = await dashboardPage(coach);
  expect(dashboard).toContain("31km + 20min / ");
  expect(dashboard).toMatch(/popovertarget="w2" aria-label="[^"]* 9km /);
  const review = await call("review_training", { from: dayOf(0), to: dayOf(6) });
  expect(review.done.running).toMatch(/^23km in 3 sessions; 1 with no distance; 1 with no time, 1h10 in the other 2/);
  for (const offset of [6, 300]) {
    goTo(offset, "20:00");
    expect(volumeData(coach, situationOf(coach)).weeks[0].done).toBe(31_000);
  }
});

it("marks the plan across a bar that exceeds it", () => {
  const shapes = (done) =>
    volumeChart(
      { byTime: false, weeks: [{ start: dayOf(0), phase: "base", planned: 40_000, done }] },
      { language: "en", units: "metric" },
    ).match(/<path /g).length;
  expect(shapes(41_000)).toBeGreaterThan(shapes(40_000));
});

it("shows a run on a rest day, and never Rest", async () => {
  const athlete = await plannedAthlete();
  athlete.goTo(0, "20:00");
  await athlete.ran(0, "3km", "18:00");
  expect(page(athlete, "weeks/2027-01-04.md")).toContain("- Mon 4 Jan · Running · 3km · 18min");
  expect(page(athlete, "README.md").split("##")[0]).toMatch(/^(?!.*Rest).*3km/s);
  expect(await dashboardPage(athlete.coach)).not.toContain("Rest day");
});

it("gives today's fitness on the athlete sheet after a race, and says that the plan is behind", async () => {
  const athlete = await plannedAthlete();
  expect(page(athlete, "athlete.md")).not.toContain("older ones");
  athlete.goTo(5, "20:00");
  await athlete.ran(5, "10km", "41:30", { race: true });
  const { time } = await athlete.call("predict_race", { distance: "10km" });
  expect(page(athlete, "athlete.md")).toMatch(
    new RegExp(`still uses older ones.*10K \\| ${time.replace(/^0:/, "")}`, "s"),
  );
});

it("holds no record slower than a longer run's average pace", async () => {
  const { call } = await testCoach({ now: `${dayOf(0)}T07:00:00Z` });
  await call("log_activity", { date: dayOf(-9), sport: "running", distance: "10km", duration: "42:00", race: true });
  await call("log_activity", { date: dayOf(-1), sport: "running", distance: "10.5km", duration: "41:52" });
  expect(JSON.stringify(await call("review_training", { from: dayOf(-7), to: dayOf(-1) }))).toContain(
    "10K 39:52 at the average pace of 10.5km in training",
  );
});
