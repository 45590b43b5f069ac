import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { notebooksOf } from "../../src/coach/data/erase-notebook.ts";
import { historyPages } from "../../src/coach/notebook/history-pages.ts";
import { eraseNotebook } from "../../src/notebook/erase.ts";
import { parseFrontMatter } from "../../src/notebook/front-matter.ts";
import { plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { testCoach } from "../support/coach.ts";

async function logged() {
  const athlete = await testCoach();
  const { call, coach, plansFolder } = athlete;
  const run = (date, distance, duration, more = {}) =>
    call("log_activity", { date, sport: "running", distance, duration, ...more });
  await run("2019-12-30", "8km", "44:00", { note: "After the funeral" });
  await run("2026-04-02", "10km", "50:00", { name: "(km:: 99) [[x]] <b>", race: true });
  await call("debrief_activity", { id: "a2", shoes: "Red] --> <i>" });
  await run("2026-04-04", "1500m", "30:00", { sport: "swimming" });
  const path = (name) => join(plansFolder, "log", `${name}.md`);
  const publish = () => coach.notebook.publish(() => historyPages(coach));
  await publish();
  return { ...athlete, run, path, publish, read: (name) => readFileSync(path(name), "utf8") };
}

it("has a page for each month, with properties and fields to query, and a name stays text", async () => {
  const { read, plansFolder } = await logged();
  expect(readdirSync(join(plansFolder, "log"))).toEqual(["2019-12.md", "2026-04.md", "README.md"]);
  const { data, body } = parseFrontMatter(read("2026-04"));
  expect(data).toMatchObject({ page: "month", start: "2026-04-01", runs: 1, run_km: 10, run_minutes: 50, races: 1 });
  expect(body).toContain("[date:: 2026-04-02] [sport:: running] [km:: 10] [minutes:: 50] [seconds_per_km:: 300]");
  expect(body).toContain('[shoes:: "Red i"] [race:: true] -->');
  expect(body).not.toMatch(/km:: 99|\[\[x|<b>/);
  expect(body).toContain("1500m · 30:00 · 2:00/100m");
  expect(read("2019-12")).not.toContain("funeral");
  expect(read("README")).toMatch(/## 2026.*\[April 2026\]\(2026-04.md\) · 1 run · 10km.*## 2019/s);
});

it("rewrites only the month that changed, and marks a doubted run without counting it", async () => {
  const { run, path, publish, read } = await logged();
  const before = statSync(path("2019-12")).ino;
  for (const day of [10, 11, 12, 13, 14, 15, 16, 17]) await run(`2026-04-${day}`, "8km", "45:00");
  await run("2026-04-20", "80km", "7:30:00");
  await publish();
  expect(statSync(path("2019-12")).ino).toBe(before);
  expect(read("2026-04")).toMatch(/runs: 9\nrun_km: 74\n.*80km.*not counted.*\[doubted:: true\]/s);
});

it("keeps the athlete's text when a month loses its runs, and otherwise goes", async () => {
  const { call, path, publish, read } = await logged();
  writeFileSync(path("2019-12"), read("2019-12").replace("<!-- notes -->", "Snow all month\n\n$&"));
  await call("retract_record", { id: "a1" });
  await publish();
  expect(read("2019-12")).toContain("Snow all month");
  expect(read("2019-12")).not.toContain("8km");
  for (const id of ["a2", "a3"]) await call("retract_record", { id });
  await publish();
  expect(existsSync(path("2026-04"))).toBe(false);
});

it("is erased with the rest, but for a page that holds the athlete's text", async () => {
  const { coach, call, path, publish, read, plansFolder } = await logged();
  writeFileSync(path("2019-12"), read("2019-12").replace("<!-- notes -->", "Snow all month\n\n$&"));
  copyFileSync(path("2026-04"), path("2026-04 (conflicted copy)"));
  await call("check_in");
  await publish();
  eraseNotebook(plansFolder, (await notebooksOf(coach)).own.get(plansFolder));
  expect(readdirSync(join(plansFolder, "log"))).toEqual(["2019-12.md"]);
  expect(existsSync(join(plansFolder, "records.md"))).toBe(false);
});

it("shows an unplanned run on Today and its week, beside the day's workout and with no plan", async () => {
  const { call, goTo, plansFolder } = await plannedAthlete();
  goTo(1);
  await call("log_activity", { date: "2027-01-05", sport: "running", distance: "1.5km", duration: "10:00" });
  const read = (folder, name) => readFileSync(join(folder, name), "utf8");
  expect(read(plansFolder, "README.md")).toMatch(/\[!TIP\].*> Running · 1.5km · 10min · \*unplanned\*.*## This week/s);
  expect(read(plansFolder, "weeks/2027-01-04.md")).toContain("Tue 5 Jan · Running · 1.5km · 10min · *unplanned*");

  const free = await testCoach();
  await free.call("log_activity", { date: "2026-04-24", sport: "running", distance: "6km", duration: "35:00" });
  expect(read(free.plansFolder, "README.md")).toMatch(/> Running · 6km.*## This week\n\n- Fri 24 Apr · Running · 6km/s);
});

it("lists records, says what a time inside a longer run rests on, and drops one with its run", async () => {
  const { call, publish, plansFolder } = await logged();
  const records = () => readFileSync(join(plansFolder, "records.md"), "utf8");
  expect(records()).toMatch(
    /- 5K · \*\*25:00\*\*.*average pace of a run of 10km\*\n- 10K · \*\*50:00\*\*.*log\/2026-04.md.*race\n/,
  );
  await call("retract_record", { id: "a2" });
  await publish();
  expect(records()).not.toContain("50:00");
});
