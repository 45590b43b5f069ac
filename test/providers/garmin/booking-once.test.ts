import { expect, test } from "vitest";
import { fakeGarmin } from "../../fakes/garmin.ts";
import { dayOf, plannedAthlete } from "../../support/athletes/planned-athlete.ts";
import { withoutPages } from "../../support/coach.ts";
import { connectHome, started } from "../../support/services.ts";

withoutPages();

const isBooking = (method) => (request) => request.method === method && request.path.includes("/schedule/");

/** One threshold run to deliver, to a Garmin whose listings have stopped moving. */
async function lagging() {
  const fake = await started(fakeGarmin());
  const chat = await plannedAthlete(fake.env);
  connectHome(chat.home, fake);
  const preview = () => chat.call("propose_delivery", { weeks: 1 });
  const apply = async ({ proposal_id }) => (await chat.call("apply_delivery", { proposal_id })).workouts[0].state;
  const proposal = await preview();
  fake.workouts.lag(true);
  async function applyWith(when, fault) {
    fake.server.fault = (request) => (when(request) ? fault : undefined);
    await apply(proposal);
    fake.server.fault = undefined;
  }
  return {
    ...chat,
    fake,
    proposal,
    preview,
    apply,
    applyWith,
    days: () => fake.calendar.entries().map(({ date }) => date),
  };
}

test.each([
  ["the reading back fails", isBooking("GET"), { how: { status: 503 } }],
  ["the booking is refused", isBooking("POST"), { how: { status: 429 } }],
])("when %s, a retry during the lag leaves one booking", async (_, when, fault) => {
  const { applyWith, apply, proposal, days } = await lagging();
  await applyWith(when, fault);
  expect([await apply(proposal), days()]).toEqual(["accepted", [dayOf(1)]]);
});

test.each([true, false])("a booking with no answer (made: %s) is settled once the listing shows it", async (after) => {
  const { fake, applyWith, apply, proposal, days } = await lagging();
  await applyWith(isBooking("POST"), { how: "reset", after });
  for (const _ of [1, 2]) expect([await apply(proposal), days()]).toEqual(["failed", [after ? dayOf(1) : undefined]]);
  fake.workouts.lag(false);
  expect([await apply(proposal), days()]).toEqual(["accepted", [dayOf(1)]]);
});

test("a workout that is moved and then skipped during the lag is on one day, and then on none", async () => {
  const { call, apply, proposal, preview, days } = await lagging();
  async function change(edit) {
    const { proposal_id, findings = [] } = await call("propose_change", { reason: "life", changes: [edit] });
    await call("apply_plan", { proposal_id, accept: findings.map(({ rule }) => ({ rule, reason: "a test" })) });
    await apply(await preview());
  }
  await apply(proposal);
  await change({ op: "move", id: "w1", date: dayOf(4) });
  expect(days()).toEqual([dayOf(4)]);
  await change({ op: "skip", id: "w1" });
  expect(days()).toEqual([]);
});
