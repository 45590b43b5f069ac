import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { isAlive } from "../../src/coach/lease.ts";
import { homesOf } from "../../src/gateway/homes.ts";
import { openRegistry } from "../../src/gateway/registry.ts";
import { backupsIn } from "../../src/store/backups.ts";
import { openStore } from "../../src/store/store.ts";
import { fakeIntervals } from "../fakes/intervals.ts";
import { temporaryAthlete } from "../support/folders.ts";
import { CHILD_FLAGS } from "../support/node-flags.ts";
import { workersOf } from "./harness.ts";
import { sharedGateway } from "./shared-gateway.ts";

const service = await fakeIntervals();
afterAll(() => service.server.close());
const here = sharedGateway(async () => ({ ...service.env, STRIDEBOOK_GATEWAY_WORKERS: "2" }));
const RUN = { date: "2027-01-02", sport: "running", distance: "10km", duration: "50:00" };

test("a worker's crash fails only its own call and loses nothing, and a shutdown lets a call finish", async () => {
  const ana = await here.join("Ana");
  await ana.call("log_activity", RUN);
  const page = await ana.browser.go("/account");
  await ana.browser.post(page, { act: "connect", provider: "intervals", key: service.key });
  await expect.poll(() => workersOf(here.gateway), { timeout: 50_000 }).toHaveLength(2);
  const ben = await here.join("Ben");
  const [anas, bens] = workersOf(here.gateway);

  // Her sync holds its lease when the worker dies.
  service.server.fault = () => ({ how: "hang", onFault: () => isAlive(anas) && process.kill(anas, "SIGKILL") });
  const [failed, other] = await Promise.allSettled([ana.call("check_in"), ben.call("log_activity", RUN)]);
  expect(failed.reason.message).toMatch(/worker failed.*Look at what is stored/);
  expect(other.status).toBe("fulfilled");
  expect((await ana.call("list_activities")).count).toBe(1);
  await expect.poll(() => workersOf(here.gateway), { timeout: 50_000 }).toHaveLength(3);

  // As a service manager does, to every process.
  let stopped: Promise<number> | undefined;
  service.addRun({ start: "2027-01-03T07:00:00Z", distanceM: 9000, durationS: 2900 });
  service.server.fault = () => {
    if (!stopped) process.kill(bens, "SIGTERM");
    stopped ??= here.gateway.stop();
  };
  expect(JSON.stringify(await ana.call("check_in"))).toContain("1 new activity");
  expect(await stopped).toBe(0);
  expect(workersOf(here.gateway).filter(isAlive)).toEqual([]);
});

test("a quiet member's home is tidied and indexed, a removed one's goes, and a worker that runs too long is ended", async () => {
  const { folder, home } = temporaryAthlete();
  const registry = await openRegistry(folder);
  const config = { folder, env: {}, ownHome: home, key: "a key for the tests", workers: 1 };
  const seen = { log: "" };
  const log = (line) => Object.assign(seen, { log: `${seen.log}${line}\n` });
  const homes = homesOf({ config, origin: "https://coach.example.org", registry, log, nodeFlags: CHILD_FLAGS });
  onTestFinished(() => homes.close().then(() => registry.database.close()));
  onTestFinished(() => vi.useRealTimers());
  const [ana, ben] = [registry.addMember("Ana"), registry.addMember("Ben")];
  await homes.run(ben, "accountFacts", undefined);
  const store = await openStore(ana.home);
  onTestFinished(store.close);
  const entry = { date: "2027-01-02", tag: "note", text: "Windy", writtenAt: "2027-01-02T08:00:00Z" };
  store.transaction(() => Array.from({ length: 20 }, () => store.journal.add(entry)));

  const params = { name: "add_journal_entry", arguments: { text: "Fresh legs" } };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
  const headers = Object.entries({ "content-type": "application/json", accept: "application/json, text/event-stream" });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  await homes.run(ana, "mcp", { method: "POST", headers, body });
  expect(store.search.waiting({})).toHaveLength(21);
  const page = join(ana.home, "plans/athlete.md");
  rmSync(page, { force: true });
  vi.advanceTimersByTime(120_000);
  vi.useRealTimers();
  await expect.poll(() => existsSync(page), { timeout: 50_000 }).toBe(true);
  expect(backupsIn(ana.home).map(({ kind }) => kind)).toEqual(["daily"]);
  expect(store.search.waiting({})).toEqual([]);

  registry.removeMember(ben);
  homes.releaseRemoved();
  await expect.poll(() => existsSync(ben.home), { timeout: 50_000 }).toBe(false);
  await homes.run(ana, "accountFacts", undefined);

  const [pid] = workersOf(seen);
  onTestFinished(() => void (isAlive(pid) && process.kill(pid, "SIGKILL")));
  await setImmediate();
  process.kill(pid, "SIGSTOP");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const stuck = homes.run(ana, "accountFacts", undefined);
  vi.advanceTimersByTime(300_000);
  vi.useRealTimers();
  await expect(stuck).rejects.toMatchObject({ code: "too_long" });
  await expect.poll(() => isAlive(pid)).toBe(false);
});
