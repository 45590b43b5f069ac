import { describe, expect, it } from "vitest";
import { exportEverything } from "../../../src/coach/data/export.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";

withoutPages();

const half = { name: "City Half", date: "2026-08-02", distance: "half" };

describe("update_athlete", () => {
  it("keeps what it is not told, and forgets what is cleared", async () => {
    const { call } = await testCoach();
    await call("update_athlete", { units: "imperial", max_hr: 190, resting_hr: 50, weekly_distance: "80km" });
    const { athlete, today } = await call("update_athlete", { timezone: "pacific/honolulu", clear: ["resting_hr"] });
    expect(today).toBe("Thu 2026-04-23");
    expect(athlete).toEqual({
      timezone: "Pacific/Honolulu",
      units: "imperial",
      max_hr: 190,
      stated_running: { stated_on: "Fri 2026-04-24", weekly_distance: "49.7mi" },
    });
  });

  it("drops an old statement instead of re-dating it", async () => {
    const { call, coach, setNow } = await testCoach();
    await call("update_athlete", { weekly_distance: "40km" });
    await call("update_athlete", { longest_run: "15km" });
    expect(coach.store.athlete.read().statedRunning).toMatchObject({ weeklyM: 40_000, longestM: 15_000 });
    setNow("2026-06-01T08:00:00Z");
    await call("update_athlete", { runs_per_week: 2 });
    expect(coach.store.athlete.read().statedRunning).toEqual({ statedOn: "2026-06-01", runsPerWeek: 2 });
  });

  it("sets and removes the athlete's own number for a rule", async () => {
    const { call, coach } = await testCoach();
    const rule_override = { rule: "load-of-strength", number: "counted_share" };
    const { athlete } = await call("update_athlete", { rule_override: { ...rule_override, value: 0.8 } });
    expect(athlete.rule_overrides).toEqual({ "load-of-strength": ["counted_share 0.8 (packaged: 0.5)"] });
    await call("update_athlete", { rule_override });
    expect(coach.store.athlete.read()).toEqual({});
  });

  it("keeps a gap's answer once, and says when the plan should follow", async () => {
    const { call, coach } = await testCoach();
    const dates = { startDate: "2026-04-20", endDate: "2026-04-26", appliedAt: "2026-04-20T08:00:00Z" };
    const lists = { races: [], weeks: [], directions: [], workouts: [] };
    coach.store.plans.add({ name: "Plan", version: 1, reason: "First", fitness: {}, ...dates, ...lists });
    const gap = { from: "2026-02-01", to: "2026-04-07", was: "missing_data" };
    expect((await call("update_athlete", { gap })).next_steps.join()).toContain("propose_plan");
    expect((await call("update_athlete", { gap, name: "Sam" })).next_steps).toBeUndefined();
    expect(coach.store.gapAnswers.all()).toEqual([gap]);
  });

  it("refuses what cannot be, and changes nothing", async () => {
    const { call, refusal, coach } = await testCoach();
    await call("update_athlete", { max_hr: 180, long_run_day: "sun" });
    const before = exportEverything(coach);
    for (const [args, named] of [
      [{ threshold_hr: 185 }, "max_hr (180)"],
      [{ availability: [{ day: "mon" }] }, "long_run_day"],
      [{ availability: [{ day: "sun" }, { day: "sun" }] }, "twice"],
      [{ availability: [{ day: "sun", max_time: "1:30" }] }, "1h30"],
      [{ timezone: "+02:00" }, "IANA"],
      [{ birth_year: 2026 }, "birth_year"],
      [{ weekly_distance: "30m" }, "metres"],
      [{ weekly_distance: "10km", longest_run: "marathon" }, "longest_run"],
      [{ gap: { from: "2026-04-01", to: "2026-05-01", was: "time_off" } }, "future"],
      [{ rule_override: { rule: "constructor", number: "name", value: 1 } }, "no rule"],
      [{ rule_override: { rule: "load-of-strength", number: "share", value: 1 } }, "no number"],
      [{ rule_override: { rule: "load-of-strength", number: "counted_share", value: 50 } }, "counted_share"],
      [{ max_hr: 190, clear: ["max_hr"] }, "both"],
    ]) {
      const error = await refusal("update_athlete", { name: "Sam", ...args });
      expect(error).toMatchObject({ code: "invalid_argument", message: expect.stringContaining(named) });
    }
    expect(exportEverything(coach)).toEqual(before);
  });
});

describe("set_goal", () => {
  it("adds, changes by name or id, and removes", async () => {
    const { call, coach } = await testCoach();
    expect((await call("set_goal", half)).goal).toMatchObject({ priority: "A", time_to_go: "14 weeks and 2 days" });
    const { goal } = await call("set_goal", { name: "city half", target_time: "1:38:00" });
    expect(goal).toMatchObject({ id: "g1", date: "Sun 2026-08-02", target_pace: "4:39/km" });
    await call("set_goal", { name: "Run an ultra one day", distance: "100km" });
    await call("set_goal", { id: "g1", remove: true });
    expect(coach.store.goals.all()).toEqual([{ id: "g2", name: "Run an ultra one day", distanceM: 100_000 }]);
  });

  it("refuses what it cannot plan for", async () => {
    const { call, refusal, coach } = await testCoach();
    await call("set_goal", { name: "Park 5K", date: "2026-06-06", distance: "5km" });
    for (const [args, named] of [
      [{ date: "2026-04-23" }, "past"],
      [{ date: "2028-08-02" }, "two years"],
      [{ date: "2026-06-06" }, "g1"],
      [{ distance: undefined }, "needs a distance"],
      [{ distance: "200km" }, "100 miles"],
      [{ distance: "800m" }, "1500m"],
      [{ distance: "5km", target_time: "9:00" }, "target_time"],
      [{ id: "g7" }, "no goal"],
      [{ remove: true }, "no goal"],
    ]) {
      expect((await refusal("set_goal", { ...half, ...args })).message).toContain(named);
    }
    expect(coach.store.goals.all()).toHaveLength(1);
  });
});

describe("add_journal_entry", () => {
  it("writes an entry once, and none in the future", async () => {
    const { call, refusal, coach } = await testCoach();
    const entry = { text: "No intervals after a night shift", tag: "lesson", why: "It went badly twice" };
    await call("add_journal_entry", entry);
    expect((await call("add_journal_entry", entry)).summary).toContain("already");
    expect((await refusal("add_journal_entry", { ...entry, date: "2026-04-25" })).message).toContain("future");
    expect(coach.store.journal.all()).toEqual([
      { ...entry, id: "j1", date: "2026-04-24", writtenAt: "2026-04-24T08:00:00Z" },
    ]);
  });
});
