import { expect, test } from "vitest";
import { fakeGarmin } from "../../fakes/garmin.ts";
import { fakeIntervals } from "../../fakes/intervals.ts";
import { dayOf, plannedAthlete } from "../../support/athletes/planned-athlete.ts";
import { withoutPages } from "../../support/coach.ts";
import { connectHome, started } from "../../support/services.ts";

withoutPages();

async function setUp(env = {}) {
  const fake = await started(fakeIntervals());
  const athlete = await plannedAthlete({ ...fake.env, STRIDEBOOK_INTERVALS_KEY: fake.key, ...env });
  const preview = () => athlete.call("propose_delivery", { weeks: 1, include: "structured" });
  const deliver = async (args = {}) =>
    (await athlete.call("apply_delivery", { proposal_id: (await preview()).proposal_id, ...args })).workouts;
  return { ...athlete, fake, preview, deliver };
}

test.each([
  ["the athlete", false],
  ["a delivery", true],
])("entries are made again, once, after %s sets the threshold pace", async (_, set_threshold_pace) => {
  const { fake, preview, deliver } = await setUp();
  await deliver();
  const [before] = fake.events.keys();
  if (!set_threshold_pace) fake.account.runSettings.threshold_pace = 3.6;
  expect(await deliver({ set_threshold_pace })).toEqual([{ id: "w1", state: "accepted" }]);
  expect([fake.events.size, fake.events.has(before)]).toEqual([1, false]);
  expect((await preview()).calendars[0].unchanged).toBe("w1");
});

test("sync and delivery need only the lists and the bulk calls", async () => {
  const { fake, call, deliver } = await setUp();
  const isPlain = ({ path }) => /\/(activities|wellness|events|bulk|bulk-delete)$/.test(path);
  fake.server.fault = (request) => {
    request.query.delete("fields");
    return isPlain(request) ? undefined : { how: { status: 404 } };
  };
  const change = async (one) =>
    call("apply_plan", { proposal_id: (await call("propose_change", { reason: "life", changes: [one] })).proposal_id });
  const days = () => fake.calendar.entries().map(({ name, date }) => (name === "Away" ? name : date));
  fake.saveEvent({ category: "HOLIDAY", name: "Away", start_date_local: dayOf(2) });
  fake.addRun({ start: `${dayOf(0)}T05:00:00Z`, distanceM: 6000, durationS: 1800 });
  expect((await call("check_in")).sync).toContain("1 new activity.");

  expect(await deliver()).toEqual([{ id: "w1", state: "accepted" }]);
  await change({ op: "move", id: "w1", date: dayOf(4) });
  expect(await deliver()).toEqual([{ id: "w1", state: "accepted" }]);
  expect(days()).toEqual(["Away", dayOf(4)]);
  await change({ op: "skip", id: "w1" });
  expect(await deliver()).toEqual([{ id: "w1", state: "withdrawn" }]);
  expect(days()).toEqual(["Away"]);
});

test("a preview for two calendars warns that one watch could get both", async () => {
  const other = await started(fakeGarmin());
  const { home, preview } = await setUp(other.env);
  connectHome(home, other);
  expect((await preview()).next_steps[0]).toContain("each workout twice");
});
