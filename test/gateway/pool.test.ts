import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { workerPool } from "../../src/gateway/pool/pool.ts";

// Which worker gets which job, with stand-ins whose turns end when the test says. workers.test.ts has real ones.

async function club(workers: number, setUp = async () => 1) {
  const started = [];
  function startProcess() {
    const worker = { orders: [], jobs: new Map(), state: { importing: [], keeping: [], closed: [], isWaiting: false } };
    started.push(worker);
    const report = (news) => ({ news, wrote: [], log: [], ...worker.state });
    const turn = (orders) =>
      new Promise((resolve) => {
        worker.orders.push(...orders);
        for (const { act, id, input } of orders) if (act === "start") worker.jobs.set(input, id);
        worker.endTurn = (news = []) => resolve(report(news));
        if (worker.jobs.size === 0 && worker.state.importing.length === 0) worker.endTurn();
      });
    return { setUp, turn, hasDied: () => false, stop: async () => undefined };
  }
  const pool = workerPool({ setup: { config: { workers } }, startProcess, wrote() {}, log() {} });
  await setImmediate();
  const [outcomes, running] = [{}, () => started.map(({ jobs }) => [...jobs.keys()].join(" "))];
  /** A job is named by its member and a number. */
  async function ask(name, options = {}) {
    pool.run({ member: { id: name.replace(/\d+$/, "") }, errand: "mcp", input: name }, options).then(
      () => Object.assign(outcomes, { [name]: "done" }),
      ({ code }) => Object.assign(outcomes, { [name]: code }),
    );
    await setImmediate();
  }
  async function turn(at, state = {}, news = []) {
    Object.assign(started[at].state, state);
    started[at].endTurn(news);
    await setImmediate();
  }
  function end(name, state = {}) {
    const at = started.findIndex(({ jobs }) => jobs.has(name));
    const id = started[at].jobs.get(name);
    started[at].jobs.delete(name);
    return turn(at, state, [{ id, outcome: {} }]);
  }
  return { pool, started, outcomes, running, ask, turn, end };
}

function fakeTime() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => vi.useRealTimers());
}

test("a member's calls share one worker, however many are free, and past their share are refused", async () => {
  const { ask, turn, running, outcomes } = await club(3);
  const anas = Array.from({ length: 16 }, (_, at) => `ana${at}`);
  for (const name of [...anas, "ana16", "ben1"]) await ask(name);
  for (const _ of anas) await turn(0);
  expect(running()).toEqual([anas.join(" "), "ben1", ""]);
  expect(outcomes).toEqual({ ana16: "over_share" });
});

test("long work never takes the last worker, and is refused when it has waited too long", async () => {
  fakeTime();
  const { ask, end, running, outcomes } = await club(3);
  for (const name of ["ana1", "ben1", "cai1"]) await ask(name, { isLong: true });
  await ask("dee1");
  expect(running()).toEqual(["ana1", "ben1", "dee1"]);
  await end("dee1");
  await vi.advanceTimersByTimeAsync(30_000);
  expect(outcomes).toEqual({ dee1: "done", cai1: "busy" });
});

test("a home leaves a worker that another has taken, which is told to close it", async () => {
  const { ask, end, turn, running, started } = await club(2);
  for (const name of ["ana1", "ben1", "cai1"]) await ask(name);
  await end("ana1");
  await end("ben1");
  await ask("ana2");
  await turn(0);
  expect(running()).toEqual(["cai1", "ana2"]);
  expect(started[0].orders.at(-1)).toEqual({ act: "release", member: { id: "ana" } });
});

test("a home that its worker has closed for room goes to the worker that has been idle for longest", async () => {
  const { ask, end, running } = await club(2);
  await ask("ana1");
  await end("ana1");
  await ask("ana2");
  expect(running()).toEqual(["ana2", ""]);
  await end("ana2", { closed: ["ana"] });
  await ask("ana3");
  expect(running()).toEqual(["", "ana3"]);
});

test("a worker leaves the cores to those further ahead, until their own workers turn out to be slow", async () => {
  fakeTime();
  const { ask, end, running } = await club(2);
  const members = ["ana", "ben", "cai", "dee", "eve"];
  await ask("zoe1");
  for (const name of members) await ask(`${name}1`).then(() => end(`${name}1`));
  for (const name of members) await ask(`${name}2`);
  await ask("zoe2");
  await end("zoe1");
  expect(running()).toEqual(["", "ana2"]);
  await vi.advanceTimersByTimeAsync(200);
  expect(running()).toEqual(["zoe2", "ana2"]);
});

test("an import that outlasts its call keeps its worker for its own member", async () => {
  fakeTime();
  const { ask, end, turn, running } = await club(2);
  await ask("ana1", { isLong: true });
  await end("ana1", { importing: ["ana"] });
  for (const name of ["ben1", "cai1", "ana2"]) await ask(name);
  vi.advanceTimersByTime(1000);
  await turn(0, { isWaiting: true });
  expect(running()).toEqual(["ana2", "ben1"]);
});

test("a call that waits for a service lends its worker, and one that computes does not", async () => {
  fakeTime();
  const { ask, turn, running } = await club(1);
  for (const name of ["ana1", "ben1"]) await ask(name);
  vi.advanceTimersByTime(1000);
  await turn(0);
  expect(running()).toEqual(["ana1"]);
  await turn(0, { isWaiting: true });
  expect(running()).toEqual(["ana1 ben1"]);
});

test("a member cannot keep a worker by overlapping their calls", async () => {
  const { ask, end, turn, running } = await club(1);
  for (const name of ["ana1", "ben1", "ana2"]) await ask(name);
  await turn(0);
  await end("ana1");
  expect(running()).toEqual(["ben1"]);
});

test("a waiting call is dropped when it is cancelled, and refused when the gateway closes", async () => {
  const { ask, end, pool, outcomes, started } = await club(1);
  const stopper = new AbortController();
  await ask("ana1");
  await ask("ben1", { signal: stopper.signal });
  await ask("cai1");
  stopper.abort();
  const closed = pool.close();
  await ask("dee1");
  await end("ana1");
  await closed;
  expect(outcomes).toEqual({ ana1: "done", ben1: "done", cai1: "shutting_down", dee1: "shutting_down" });
  expect(started[0].orders).toHaveLength(1);
});

test("a worker that cannot start fails the call, and is not tried without end", async () => {
  const { ask, outcomes, started } = await club(2, () => Promise.reject(new Error("No such file")));
  await ask("ana1");
  expect([outcomes, started.length]).toEqual([{ ana1: "worker_failed" }, 2]);
});
