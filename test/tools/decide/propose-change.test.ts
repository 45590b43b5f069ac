import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { withoutPages } from "../../support/coach.ts";
import { blocking, day, MARATHON, plannedRunner, runner } from "../../support/planned.ts";

const HARD = "15min @E, 4x(1km @T, 1min jog), 10min @E";

describe("the athlete's own edits", () => {
  withoutPages();

  test("a move shows only that workout, costs little, and waits for apply", async () => {
    const { call, preview, apply, on } = await plannedRunner(MARATHON);
    await call("update_athlete", { availability: ["tue", "wed", "thu", "fri", "sat", "sun"].map((day) => ({ day })) });
    const { id } = on(5);
    const change = { op: "move", id, date: day(4) };
    const shown = await preview(change);
    expect(shown.changes).toEqual([expect.stringContaining(`${id} Sat ${day(5)} → Fri ${day(4)}`)]);
    expect(on(4)).toBeUndefined();
    const applied = await apply(shown);
    expect([applied.version, on(4).id, on(5)]).toEqual([2, id, undefined]);
    const exchange = [{ reason: "Life", changes: [change] }, shown, { proposal_id: shown.proposal_id }, applied];
    expect(JSON.stringify(exchange).length).toBeLessThan(300);
  });

  test("swap, replace, add, skip, shorten, annotate and rename", async () => {
    const { preview, apply, on, plan } = await plannedRunner(MARATHON);
    const [wed, sat] = [on(2).id, on(5).id];
    const shown = await preview(
      { op: "swap", id: wed, with: day(5) },
      { op: "replace", id: day(1), text: "30min @E" },
      { op: "add", date: day(4), text: "45min", sport: "cycling", name: "Commute" },
      { op: "skip", id: day(3) },
      { op: "shorten", id: day(6), to: "12km" },
      { op: "annotate", id: day(6), text: "Take a gel" },
      { op: "rename", name: "Road to spring" },
    );
    expect(shown.weeks[0]).toMatch(/^2027-01-04: [\d.]+km → [\d.]+km$/);
    await apply(
      shown,
      blocking(shown).map(({ rule }) => ({ rule, reason: "Mine" })),
    );
    expect([on(2).id, on(5).id, on(1).durationS, on(3)]).toEqual([sat, wed, 1800, undefined]);
    expect(on(4)).toMatchObject({ sport: "cycling", name: "Commute", durationS: 2700 });
    expect(on(6)).toMatchObject({ distanceM: 12_000, note: "Take a gel" });
    expect(plan().name).toBe("Road to spring");
  });

  test("a limit is shown with a repair that works, and once accepted it survives a refit", async () => {
    const { preview, apply, refusal, on } = await plannedRunner(MARATHON);
    const change = { op: "replace", id: day(6), text: "32km @E" };
    const shown = await preview(change);
    const spike = shown.findings.find(({ rule }) => rule === "single-run-spike");
    expect((await refusal("apply_plan", { proposal_id: shown.proposal_id })).code).toBe("needs_acceptance");
    expect(blocking(await preview(change, ...spike.changes)).map(({ rule }) => rule)).not.toContain(spike.rule);

    await apply(
      shown,
      blocking(shown).map(({ rule }) => ({ rule, reason: "Club session" })),
    );
    expect((await preview({ op: "refit" })).summary).toContain("The plan stands");
    expect(on(6).distanceM).toBe(32_000);
  });

  test("several limits on one workout have one repair for them all", async () => {
    const { preview } = await plannedRunner(MARATHON);
    const change = { op: "replace", id: day(1), text: "9x(1km @I, 3min jog)" };
    const shown = await preview(change);
    expect(blocking(shown).length).toBeGreaterThan(1);
    expect(blocking(await preview(change, ...shown.repair_all))).toEqual([]);
  });

  test("a clash comes with a day that works", async () => {
    const { preview, edit } = await plannedRunner();
    await edit({ op: "replace", id: day(1), text: HARD }, { op: "skip", id: day(2) }, { op: "skip", id: day(3) });
    const change = { op: "add", date: day(2), text: HARD };
    const shown = await preview(change);
    expect(blocking(shown).map(({ rule }) => rule)).toContain("quality-spacing");
    expect(shown.better_day).toMatchObject({ op: "move", date: day(3) });
    expect(blocking(await preview(change, shown.better_day))).toEqual([]);
  });

  test("the plan grows to hold a workout past its end", async () => {
    const { edit, call } = await plannedRunner();
    await edit({ op: "add", date: day(44), text: "2h", sport: "hiking" });
    expect((await call("get_plan", { date: day(44) })).week.workouts).toMatchObject([{ title: "Hiking" }]);
  });

  test("one bad change refuses the call, by its index", async () => {
    const { refused, preview } = await plannedRunner(MARATHON);
    for (const [change, words] of [
      [{ op: "skip", id: "w999" }, "no workout"],
      [{ op: "skip", id: day(2), date: day(3) }, "skip takes id"],
      [{ op: "move", id: day(2) }, "date: missing"],
      [{ op: "move", id: day(2), date: day(-1) }, "past never changes"],
      [{ op: "move", id: MARATHON.date, date: day(110) }, "follows its goal"],
      [{ op: "add", date: "2037-01-05", text: "5km" }, "more than a year"],
      [{ op: "add", date: day(4), text: "5km bananas" }, "bananas"],
      [{ op: "add", date: day(4), text: "a spin", sport: "cycling" }, "spin"],
      [{ op: "shorten", id: day(2), to: "8" }, "with its unit"],
      [{ op: "shorten", id: day(2), to: "80km" }, "is only"],
      [{ op: "ill", from: day(3), to: day(2) }, "before"],
      [{ op: "roll" }, "no race"],
      [{ op: "undo" }, "discard"],
    ]) {
      const { message } = await refused({ op: "skip", id: day(1) }, change);
      expect(message).toContain("changes[1]");
      expect(message).toContain(words);
    }
    expect((await preview({ op: "skip", id: MARATHON.date })).cautions[0]).toContain("set_goal");
  });
});

describe("the past", () => {
  withoutPages();

  test("a missed workout may move within its week, and no further; a done one stays", async () => {
    const { goTo, log, refused, preview, apply, on } = await plannedRunner(MARATHON);
    goTo(3);
    await log(day(1), 8, 48);
    expect((await refused({ op: "move", id: day(1), date: day(4) })).message).toContain("replanning");
    expect((await refused({ op: "move", id: day(2), date: day(8) })).message).toContain("later week");
    expect((await refused({ op: "skip", id: day(2) })).message).toContain("replanning");
    const { id } = on(2);
    await apply(await preview({ op: "move", id, date: day(4) }), [{ rule: "calendar", reason: "Day off" }]);
    expect(on(4).id).toBe(id);
  });

  test("a preview goes stale once the workout that it changes has been run", async () => {
    const { goTo, log, preview, refusal } = await plannedRunner(MARATHON);
    goTo(1);
    const { proposal_id } = await preview({ op: "skip", id: day(1) });
    await log(day(1), 8, 48);
    expect((await refusal("apply_plan", { proposal_id })).message).toContain("replanning");
  });
});

describe("repairs", () => {
  withoutPages();

  test("illness clears its days in every sport, eases the return, adds nothing, and can be undone", async () => {
    const { edit, plan, preview } = await plannedRunner(MARATHON);
    await edit({ op: "add", date: day(4), text: "45min", sport: "swimming" });
    const before = plan();
    expect(blocking(await edit({ op: "ill", from: day(1), to: day(7) }))).toEqual([]);
    expect(plan().workouts[0]).toMatchObject({ date: day(8), quality: false });
    for (const { id, distanceM } of plan().workouts)
      expect(distanceM).toBeLessThanOrEqual(before.workouts.find((old) => old.id === id).distanceM);
    const ride = await preview({ op: "add", date: day(4), text: "45min", sport: "cycling" });
    expect(blocking(ride)).toMatchObject([{ rule: "calendar", changes: [{ op: "skip" }] }]);

    await edit({ op: "undo" });
    expect([plan().workouts, plan().absences]).toEqual([before.workouts, undefined]);
  });

  test("with a fever on record, running is a stop and the repair still applies", async () => {
    const { call, edit, preview, refusal, plan, goTo } = await plannedRunner(MARATHON);
    goTo(2);
    await call("log_health", { kind: "illness", note: "Flu", flags: ["fever"] });
    await edit({ op: "ill", from: day(0), to: day(6) });
    expect(plan().workouts.filter(({ date }) => date >= day(2) && date <= day(6))).toEqual([]);
    const { proposal_id } = await preview({ op: "add", date: day(3), text: "5km @E" });
    expect((await refusal("apply_plan", { proposal_id })).code).toBe("unsafe_plan");
  });

  test("a trip keeps runs to its days and time, and its zone sets the day", async () => {
    const { edit, plan, on, goTo, call } = await plannedRunner(MARATHON);
    const long = on(13).id;
    await edit({
      op: "away",
      from: day(7),
      to: day(13),
      days: ["mon", "fri"],
      max_time: "60min",
      timezone: "Asia/Tokyo",
    });
    const week = plan().workouts.filter(({ date }) => date >= day(7) && date <= day(13));
    expect(week.map(({ date }) => date)).toEqual([day(7), day(11)]);
    expect(week.map(({ id }) => id)).toContain(long);
    expect(Math.max(...week.map(({ durationS }) => durationS))).toBeLessThanOrEqual(3600);
    goTo(8, "20:00");
    expect((await call("check_in")).today.date).toBe(day(9));
  });

  test("a long run that loses its day does not land straight after the last one", async () => {
    const { edit, on } = await plannedRunner(MARATHON);
    await edit({ op: "away", from: day(28), to: day(34), days: ["mon", "wed", "sat"] });
    expect(on(33).kind).toBe("long");
    expect(on(28)?.priority).not.toBe("key");
  });

  test("an injury turns runs into the sport asked for", async () => {
    const { edit, on } = await plannedRunner(MARATHON);
    await edit({ op: "hurt", from: day(0), to: day(3), sport: "cycling" });
    expect([1, 2, 3].map((offset) => on(offset).sport)).toEqual(["cycling", "cycling", "cycling"]);
  });

  test("refit follows what was run, and changes nothing when nothing is wrong", async () => {
    const { edit, preview, apply, goTo, log, plan } = await plannedRunner(MARATHON);
    expect(await apply(await preview({ op: "refit" }))).toMatchObject({ version: 1 });
    goTo(35);
    for (let offset = 1; offset < 35; offset += 3) await log(day(offset), 6, 36);
    const past = () => plan().workouts.filter(({ date }) => date < day(35));
    const before = past();
    expect((await edit({ op: "refit" })).changes.length).toBeGreaterThan(3);
    expect(past()).toEqual(before);
    expect((await preview({ op: "refit" })).changes).toBeUndefined();
  });

  test("new fitness moves future paces and leaves past ones", async () => {
    const { edit, goTo, log, call } = await plannedRunner(MARATHON);
    goTo(2);
    await log(day(1), 10, 45, { race: true });
    const targets = async () => (await call("get_plan")).week.workouts.map(({ targets }) => targets);
    const before = await targets();
    expect((await edit({ op: "fitness" })).paces.threshold).toMatch(/\/km → .*\/km/);
    const after = await targets();
    expect(after[0]).toBe(before[0]);
    expect(after.at(-1)).not.toBe(before.at(-1));
  });
});

describe("the plan as a whole", () => {
  withoutPages();
  test("roll adds the next cycle and leaves this one alone", async () => {
    const { edit, plan, refused } = await plannedRunner();
    const before = plan();
    await edit({ op: "roll", focus: "speed" });
    expect(plan().workouts.slice(0, before.workouts.length)).toEqual(before.workouts);
    expect(plan()).toMatchObject({ endDate: day(55), focus: "speed", weeks: { length: 8 } });
    expect((await refused({ op: "roll" })).message).toContain("already runs to");
  });

  test("lifting is added by its text, checked, cleared by illness and rolled with the runs", async () => {
    const { call, apply, edit, preview, plan } = await runner();
    await call("update_athlete", { equipment: ["barbell"], strength: { per_week: 2 } });
    await apply(await call("propose_plan"));
    const lifting = (from, to) =>
      plan().workouts.filter(({ sport, date }) => sport === "strength" && date >= day(from) && date <= day(to));
    const eve = await preview({ op: "add", date: day(5), text: "squat 5x5 @80kg" });
    expect(eve.changes[0]).toContain("heavy legs");
    expect(blocking(eve).length).toBeGreaterThan(0);
    expect((await preview({ op: "refit" })).changes).toBeUndefined();

    expect(blocking(await edit({ op: "ill", from: day(7), to: day(13) }, { op: "roll" }))).toEqual([]);
    expect(lifting(7, 13)).toEqual([]);
    expect(lifting(28, 55).length).toBeGreaterThan(3);
  });
});

test("an archived plan can be read and brought back, and the next one starts clean", async () => {
  const { edit, plan, goTo, call, apply, refused, plansFolder } = await plannedRunner();
  goTo(3);
  await edit({ op: "archive", text: "Felt strong" });
  await edit({ op: "undo" });
  expect(plan().endDate).toBe(day(27));
  await edit({ op: "archive", text: "Felt strong" });
  expect((await call("get_plan")).archived_plans[0]).toMatchObject({ version: 4, result: "Felt strong" });
  expect((await call("get_plan", { version: 4 })).week.workouts).toHaveLength(2);
  expect(readFileSync(join(plansFolder, "plan.md"), "utf8")).toMatch(/No current plan[\s\S]*Felt strong/);
  expect((await refused({ op: "refit" })).code).toBe("not_found");

  expect((await apply(await call("propose_plan"))).version).toBe(5);
  expect(plan().workouts[0].date >= day(3)).toBe(true);
  const { versions, archived_plans } = await call("get_plan", { history: true });
  expect([versions.length, archived_plans.length]).toEqual([5, 1]);
});
