import { describe, expect, test } from "vitest";
import { fakeGarmin } from "../fakes/garmin.ts";
import { fakeIntervals } from "../fakes/intervals.ts";
import { dayOf, plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { withoutPages } from "../support/coach.ts";
import { pendingDelivery, TRIATHLETE } from "../support/delivery-faults.ts";
import { temporaryFolder } from "../support/folders.ts";
import { connectHome, started } from "../support/services.ts";

withoutPages();

describe.each([
  ["intervals", fakeIntervals, 10],
  ["garmin", fakeGarmin, 2],
])("the %s calendar", (_name, start, sentByDefault) => {
  async function setUp() {
    const fake = await started(start());
    const athlete = await plannedAthlete(fake.env);
    connectHome(athlete.home, fake);
    const { call } = athlete;
    return {
      ...athlete,
      fake,
      ours: () =>
        fake.calendar
          .entries()
          .filter(({ isOurs }) => isOurs)
          .sort((a, b) => a.date.localeCompare(b.date)),
      deliver: async (args = {}) =>
        call("apply_delivery", { proposal_id: (await call("propose_delivery", args)).proposal_id }),
      change: async (...changes) =>
        call("apply_plan", { proposal_id: (await call("propose_change", { reason: "life", changes })).proposal_id }),
    };
  }

  test("gets nothing from a preview, and then exactly what it showed, once", async () => {
    const { call, ours, fake } = await setUp();
    const { proposal_id, calendars } = await call("propose_delivery");
    expect(calendars[0].create).toHaveLength(sentByDefault);
    expect(calendars[0].create[0]).toMatch(
      /warm up until lap, 4x\(threshold 1km 4:2\d-4:3\d\/km, jog 1min\), cool down until lap$/,
    );
    expect(fake.server.requests.filter(({ method, path }) => method !== "GET" && !path.includes("token"))).toEqual([]);
    const { workouts } = await call("apply_delivery", { proposal_id });
    expect(workouts.map(({ state }) => state)).toEqual(Array(sentByDefault).fill("accepted"));
    const before = ours();
    await call("apply_delivery", { proposal_id });
    expect(ours()).toEqual(before);
    expect(before).toHaveLength(sentByDefault);
  });

  test("follows a change and its undo, and remembers which workouts it gets", async () => {
    const { call, refusal, deliver, change, ours } = await setUp();
    await deliver({ include: "all", weeks: 1 });
    const { proposal_id } = await call("propose_delivery", { weeks: 1 });
    expect((await change({ op: "move", id: "w3", date: dayOf(4) })).stale_deliveries).toEqual([
      expect.stringMatching(/: w3$/),
    ]);
    expect((await refusal("apply_delivery", { proposal_id })).code).toBe("stale_proposal");
    await deliver({ weeks: 1 });
    expect(ours().map(({ date }) => date)).toEqual([1, 2, 4, 5, 6].map(dayOf));
    await change({ op: "undo" });
    await deliver({ weeks: 1 });
    expect(ours().map(({ date }) => date)).toEqual([1, 2, 3, 5, 6].map(dayOf));
    expect((await call("check_in")).stale_deliveries).toBeUndefined();
  });

  test("keeps a past entry when its workout is caught up later", async () => {
    const { deliver, change, ours, goTo } = await setUp();
    await deliver({ weeks: 1, include: "structured" });
    const [past] = ours();
    goTo(2);
    await change({ op: "move", id: "w1", date: dayOf(4) }, { op: "shorten", id: "w5", to: "14km" });
    await deliver({ weeks: 1 });
    expect(ours().slice(0, 2)).toEqual([past, expect.objectContaining({ date: dayOf(4) })]);
  });

  test("sends a workout anew when its move never arrived and the old day has passed", async () => {
    const { call, deliver, change, ours, fake, goTo } = await setUp();
    await deliver({ weeks: 1, include: "structured" });
    const [past] = ours();
    await change({ op: "move", id: "w1", date: dayOf(4) });
    const { proposal_id } = await call("propose_delivery", { weeks: 1 });
    fake.server.fault = () => ({ how: { status: 500 } });
    await call("apply_delivery", { proposal_id });
    fake.server.fault = undefined;
    goTo(2);
    expect((await deliver({ weeks: 1 })).workouts).toContainEqual({ id: "w1", state: "accepted" });
    expect(ours().slice(0, 2)).toEqual([past, expect.objectContaining({ date: dayOf(4) })]);
  });

  test.each(["edit", "remove"])("asks before undoing the athlete's own %s", async (act) => {
    const { call, deliver, ours, fake } = await setUp();
    await deliver({ include: "structured" });
    fake.calendar[act](ours()[0].id);
    const theirs = ours();
    expect((await call("propose_delivery")).calendars[0].conflicts).toEqual([
      expect.stringMatching(/^w1 .* was (edited|removed)/),
    ]);
    await deliver();
    expect(ours()).toEqual(theirs);
    expect((await deliver({ overwrite: ["w1"] })).workouts[0]).toEqual({ id: "w1", state: "accepted" });
    expect(ours()).toHaveLength(2);
  });

  test("leaves an entry that is edited between the preview and the yes", async () => {
    const { call, deliver, change, ours, fake } = await setUp();
    await deliver({ include: "structured" });
    await change({ op: "skip", id: "w1" });
    const { proposal_id } = await call("propose_delivery");
    fake.calendar.edit(ours()[0].id);
    expect((await call("apply_delivery", { proposal_id })).workouts).toContainEqual(
      expect.objectContaining({ id: "w1", state: "mismatch" }),
    );
    expect(ours()).toHaveLength(2);
  });

  test("carries a note as text, and nothing about health", async () => {
    const { call, deliver, change, ours } = await setUp();
    await call("log_health", { kind: "pain", note: "a twinge", area: "left hamstring", level: 1 });
    await change(
      { op: "annotate", id: "w1", text: "Meet Ana.\n3x\n- 400m press lap", publish: true },
      { op: "annotate", id: "w6", text: "Mind the hamstring" },
      { op: "add", date: dayOf(4), sport: "strength", text: "shoulder rehab band 3x10" },
    );
    expect((await deliver({ include: "structured" })).workouts.map(({ state }) => state)).toEqual([
      "accepted",
      "accepted",
      "accepted",
    ]);
    expect(JSON.stringify(ours())).toContain("Meet Ana");
    expect(JSON.stringify(ours())).not.toMatch(/hamstring|twinge|rehab/);
  });

  test("is never sent a run during a fever", async () => {
    const { call, refusal, ours } = await setUp();
    const { proposal_id } = await call("propose_delivery");
    await call("log_health", { kind: "illness", note: "flu", flags: ["fever"] });
    expect((await refusal("apply_delivery", { proposal_id })).code).toBe("unsafe_plan");
    expect(ours()).toEqual([]);
  });

  test("ends with the approved workouts, when an answer is lost", async () => {
    const deliver = await pendingDelivery(start, temporaryFolder());
    const { requests, faults } = await deliver(temporaryFolder());
    const broken = await Promise.all(
      // The benchmark breaks every request, in every way.
      [1, Math.floor(requests / 2), requests - 2].map((at) =>
        deliver(temporaryFolder(), { at, fault: { how: "reset", after: true } }),
      ),
    );
    expect([...faults, ...broken.flatMap((run) => run.faults)]).toEqual([]);
    expect(requests).toBeGreaterThan(5);
  });

  test("ends with a triathlete's fortnight too, with each brick's legs named in order", async () => {
    const deliver = await pendingDelivery(start, temporaryFolder(), TRIATHLETE);
    const { faults, entries } = await deliver(temporaryFolder(), { at: 6, fault: { how: "reset", after: true } });
    expect(faults).toEqual([]);
    const legs = entries.filter(({ name }) => name.startsWith("Brick"));
    expect(legs.map(({ name }) => name.slice(0, 9))).toEqual(["Brick 1/2", "Brick 2/2"]);
    expect(legs[0].date).toBe(legs[1].date);
  });
});
