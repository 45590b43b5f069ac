import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test, vi } from "vitest";
import { callTool } from "../../src/tools/wrapper.ts";
import { fakeIntervals } from "../fakes/intervals.ts";
import { sharedGateway } from "../gateway/shared-gateway.ts";
import { dayOf, plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { connectClient, ONE_CLIENT_A_PROTOCOL } from "../support/client.ts";
import { withoutPages } from "../support/coach.ts";
import { temporaryFolder } from "../support/folders.ts";
import { frontendOnto } from "../support/frontend.ts";
import { connectHome, started } from "../support/services.ts";

withoutPages();

const RUN = { start: `${dayOf(-1)}T05:00:00Z`, distanceM: 6000, durationS: 1800 };

async function athlete() {
  const fake = await started(fakeIntervals());
  const chat = await plannedAthlete(fake.env);
  connectHome(chat.home, fake);
  const stopper = new AbortController();
  const frontend = frontendOnto(chat.coach, chat.folder, chat.env);
  const cancellable = (tool, args = {}) => callTool(frontend, tool, args, undefined, stopper.signal);
  return { ...chat, fake, frontend, cancel: () => stopper.abort(), cancellable };
}

test.each(["check_in", "analyze_activity", "propose_delivery", "check_connections"])(
  "%s stops waiting for a service, and blames it for nothing",
  async (tool) => {
    const { fake, call, coach, cancel, cancellable } = await athlete();
    fake.addRun(RUN);
    await call("check_in");
    fake.server.fault = () => ({ how: "hang", onFault: cancel });
    const startMs = performance.now();
    await cancellable(tool);
    expect(performance.now() - startMs).toBeLessThan(3000);
    expect(Object.values(coach.store.sync.state("Intervals.icu").problems)).toEqual([]);
  },
);

test("a delivery stops after the entry in hand, and the next call finishes it", async () => {
  const { fake, call, coach, cancel, cancellable } = await athlete();
  const { proposal_id } = await call("propose_delivery", { weeks: 1 });
  fake.server.fault = ({ method }) => void (method === "POST" && cancel());
  await cancellable("apply_delivery", { proposal_id });
  expect(
    coach.store.deliveries
      .all()
      .map(({ state }) => state)
      .sort(),
  ).toEqual(["accepted", ...Array(4).fill("pending")]);
  expect(fake.calendar.entries()).toHaveLength(1);
  await call("apply_delivery", { proposal_id });
  expect(fake.calendar.entries()).toHaveLength(5);
});

test("an import stops, and the same request then brings in every file once", async () => {
  const { call, coach, frontend, cancel, cancellable } = await athlete();
  const logs = [3, 4, 5].map((back) => [`${back}.csv`, `date,distance (km),time\n${dayOf(-back)},8,0:45:00\n`]);
  const paths = [temporaryFolder(Object.fromEntries(logs))];
  const { open } = frontend.files;
  frontend.files.open = (wanted) => {
    queueMicrotask(cancel);
    return open(wanted);
  };
  await cancellable("import_files", { paths });
  expect(coach.store.activities.all()).toHaveLength(1);
  await call("import_files", { paths });
  expect(coach.store.activities.all()).toHaveLength(4);
});

/** A check-in that is still running holds the sync's lease, and the next one would then read nothing. */
async function cancelThenCheckIn({ client, call }, fake, isFirstSdk = false) {
  const errors = [];
  client.onerror = (error) => errors.push(error.message);
  const stopper = new AbortController();
  fake.server.fault = () => ({ how: "hang", onFault: () => stopper.abort() });
  const options = { signal: stopper.signal };
  const request = { name: "check_in", arguments: {} };
  // The first SDK takes a schema before the options.
  const cancelled = client.callTool(request, ...(isFirstSdk ? [undefined, options] : [options]));
  await Promise.all([expect(cancelled).rejects.toThrow(), once(stopper.signal, "abort")]);
  await sleep(200);
  fake.server.fault = undefined;
  fake.addRun(RUN);
  await vi.waitFor(async () => expect(JSON.stringify(await call("check_in"))).toContain("1 new activity"), 3000);
  expect(errors, "a reply to the cancelled call would be one").toEqual([]);
}

test.each(ONE_CLIENT_A_PROTOCOL)("a %s client's cancellation reaches the work", async (kind) => {
  const { fake, folder, home, env } = await athlete();
  await cancelThenCheckIn(await connectClient({ kind, athlete: { folder, home, env } }), fake, kind === "v1");
});

const service = await fakeIntervals();
afterAll(() => service.server.close());
const here = sharedGateway(async () => service.env);

test("so does one that comes to the gateway in a request of its own", async () => {
  const member = await here.join("Ana");
  await member.browser.post(await member.browser.go("/account"), {
    act: "connect",
    provider: "intervals",
    key: service.key,
  });
  await cancelThenCheckIn(member, service);
});
