// dd55bcd/ is a made-up athlete as that commit wrote them: two plan versions with different fitness, an open proposal
// (p3), a note and a moved workout on a week's page, and a page of their own. It is never changed.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { damageIn } from "../../src/store/integrity.ts";
import { readerIn, say } from "../../src/text/say.ts";
import { exportOf, filesUnder, restoreInto } from "../coach/data/rich-home.ts";
import { runCommand } from "../support/client.ts";
import { testCoach } from "../support/coach.ts";
import { temporaryAthlete } from "../support/folders.ts";

const now = "2027-01-11T09:00:00Z";
const released = join(import.meta.dirname, "dd55bcd");
const releasedHome = () => testCoach({ now, fill: (folder) => cpSync(released, folder, { recursive: true }) });

test("a released home keeps its paces, past and future, and its open proposal applies", async () => {
  const { call, coach, plansFolder } = await releasedHome();
  const { fitness, workouts } = coach.store.plans.current();
  expect(fitness.running.score).toBeCloseTo(41, 1);
  const past = workouts.filter(({ date }) => date < "2027-01-11");
  expect(new Set(past.map(({ sport, fitness }) => `${sport} ${fitness?.score.toFixed(1)}`))).toEqual(
    new Set(["running 38.2", "strength undefined"]),
  );

  expect((await call("apply_plan", { proposal_id: "p3" })).version).toBe(3);
  expect(readFileSync(join(plansFolder, "weeks/2027-01-18.md"), "utf8")).toContain("5K pace 4:43/km");
  expect(coach.store.plans.current().workouts.find(({ id }) => id === "w8").note).toBe("With a friend");
  await call("apply_plan", {
    proposal_id: (await call("propose_change", { reason: "Back", changes: [{ op: "undo" }] })).proposal_id,
  });
  expect(coach.store.plans.current().workouts).toEqual(workouts);
});

test("a released notebook keeps the athlete's words, and its waiting edit applies", async () => {
  const { call, coach, plansFolder } = await releasedHome();
  const { notebook, notebook_warning } = await call("check_in");
  expect(notebook_warning).toBeUndefined();
  expect(notebook.problems).toBeUndefined();
  expect(notebook.in_their_words[0].text).toContain("The towpath is flooded");
  await call("apply_plan", { proposal_id: notebook.proposal_id });
  expect(coach.store.plans.current().workouts.find(({ id }) => id === "w5").date).toBe("2027-01-13");

  const page = (name) => readFileSync(join(plansFolder, name), "utf8");
  expect(page("weeks/2027-01-11.md")).toContain("The towpath is flooded");
  expect(page("weeks/2027-01-11.md")).toContain("<!-- w5 2027-01-13 -->");
  expect(page("my-notes.md")).toBe("Shoes to try: the blue ones.\n");
});

test("a released export restores whole", () => {
  const athlete = temporaryAthlete({ now });
  const path = join(released, "export.json");
  expect(runCommand(["restore", path, "--yes"], { athlete }).status).toBe(0);
  const { athlete: profile, goals, activities, journal, plan } = JSON.parse(readFileSync(path, "utf8"));
  for (const workout of plan.workouts) if (workout.sport !== "running") delete workout.fitness;
  const exported = JSON.parse(runCommand(["export"], { athlete }).stdout);
  expect(exported).toMatchObject({ athlete: profile, goals, activities, journal, plan });
  expect(exported.plan.fitness_by_sport).toEqual({ running: plan.fitness });
});

test.each([
  ["json_set(json, '$.format', 99)", /version 2 was written by a newer Stridebook \(format 99/],
  ["json_set(json, '$.workouts[3].date', 'soon')", /version 2 cannot be read \(workouts\[3\]\.date: /],
  ["json_remove(json, '$.workouts')", /version 2 cannot be read \(workouts: /],
])("a plan changed by %s is refused with the cause, even after it has been read", async (change, cause) => {
  const { coach } = await releasedHome();
  expect(coach.store.plans.current().version).toBe(2);
  coach.store.database.run(`UPDATE plans SET json = ${change} WHERE version = 2`);
  expect(() => coach.store.plans.current()).toThrow(cause);
  expect(say(damageIn(coach.store.database), readerIn("en"))).toMatch(cause);
});

// Another athlete of that commit, with a ride and a swim from files and by word, and ten of them in a written plan.
describe("released rides and swims", () => {
  const path = (name: string) => join(released, "rides-and-swims", name);
  const { activities, plan } = JSON.parse(readFileSync(path("export.json"), "utf8"));
  const now = "2027-01-04T08:00:00Z";
  const OPENED = {
    home: () => testCoach({ now, fill: (folder) => cpSync(path("stridebook.db"), join(folder, "home/stridebook.db")) }),
    async export() {
      const chat = await testCoach({ now });
      await restoreInto(chat, readFileSync(path("export.json")));
      return chat;
    },
  };

  test.each(["home", "export"])("open whole from the %s, and still show, check and deliver", async (from) => {
    const chat = await OPENED[from]();
    const { call, plansFolder } = chat;
    const held = ({ id, date, sport, steps, duration_s }) => ({ id, date, sport, steps, duration_s });
    expect(JSON.parse(await exportOf(chat))).toMatchObject({ activities, plan: { workouts: plan.workouts.map(held) } });
    const said = [
      await call("check_in"),
      await call("analyze_activity", { id: "a1" }),
      await call("analyze_activity", { id: "a2" }),
    ];
    const weeks = [await call("get_plan", { week: 1 }), await call("get_plan", { week: 2 })];
    expect(new Set(JSON.stringify(weeks).match(/"w\d+"/g)).size).toBe(plan.workouts.length);
    for (const { sport, text } of plan.workouts) said.push(await call("check_workout", { sport, text }));

    const moved = await call("propose_change", {
      reason: "Work",
      changes: [{ op: "move", id: "w3", date: "2027-01-16" }],
    });
    await call("apply_plan", { proposal_id: moved.proposal_id });
    const preview = await call("propose_delivery", { include: "all" });
    const { workouts } = await call("apply_delivery", { proposal_id: preview.proposal_id });
    expect(new Set(workouts.map(({ id }) => id)).size).toBe(plan.workouts.length);
    expect(filesUnder(join(plansFolder, "watch")).filter((name) => name.endsWith(".fit"))).toHaveLength(
      plan.workouts.length,
    );
    expect(weeks[1].week.total).toBe("2h35 (swim 38min, ride 1h57)");
    expect(JSON.stringify(preview)).toContain("steady 20min (1:58-2:02/100m)");
    expect(JSON.stringify([said, weeks, preview])).not.toMatch(/undefined|NaN/);
  });
});
