import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { summaryOf, syncToEnd } from "../../src/cli/sync.ts";
import { fakeIntervals } from "../fakes/intervals.ts";
import { RUN, withStrava } from "../providers/strava/set-up.ts";
import { runCommand } from "../support/client.ts";
import { testCoach, withoutPages } from "../support/coach.ts";
import { CHILD_FLAGS } from "../support/node-flags.ts";
import { connectHome, started } from "../support/services.ts";

withoutPages();

const CLI = join(import.meta.dirname, "../../dist/cli.js");
/** Runs a command in a pseudo-terminal. Only the util-linux one takes these options. */
const SCRIPT = "script";
const hasScript = spawnSync(SCRIPT, ["--version"], { encoding: "utf8" }).stdout?.includes("util-linux");

/** Not `runCommand`, which would block the fakes in this process. */
function start(command: string, args: string[], { env, folder }) {
  const child = spawn(command, args, { env: { ...env, PATH: process.env.PATH }, cwd: folder });
  onTestFinished(() => void child.kill());
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const screen = () => stripVTControlCharacters(output);
  return {
    screen,
    ended: once(child, "close").then(([status]) => ({ status, text: screen() })),
    async answer(prompt: string, keys: string) {
      await vi.waitFor(() => expect(screen()).toContain(prompt), { timeout: 20_000, interval: 10 });
      child.stdin.write(keys);
    },
  };
}

const run = (athlete, ...args: string[]) => start(process.execPath, [...CHILD_FLAGS, CLI, ...args], athlete).ended;
const inTerminal = (athlete, args: string) =>
  start(
    SCRIPT,
    ["-qec", `stty cols 100 rows 40; "${process.execPath}" ${CHILD_FLAGS.join(" ")} "${CLI}" ${args}`, "/dev/null"],
    athlete,
  );

test.each([
  [["connect", "strava"], "no terminal"],
  [["connect", "intervals", "--key=s3cret-key"], "never taken from arguments"],
])("%j is refused, and no secret is repeated", (args, message) => {
  const { status, stdout, stderr } = runCommand(args, { input: "y\ns3cret-key\n" });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain("s3cret");
});

describe.skipIf(!hasScript)("in a terminal", () => {
  async function upToTheBrowser() {
    const athlete = await withStrava({ isConnected: false });
    const terminal = inTerminal(athlete, "connect strava");
    await terminal.answer("at your own risk?", "y");
    await terminal.answer("Its Client ID", `${athlete.fake.app.id}\r`);
    await terminal.answer("Its Client Secret", `${athlete.fake.app.secret}\r`);
    await terminal.answer("Press Enter when", "");
    return { ...athlete, terminal };
  }

  test("connect hides the secret, shows each capability and syncs", async () => {
    const { terminal, fake, call } = await upToTheBrowser();
    fake.addRun(RUN);
    await fetch(/http\S+authorize\S+/.exec(terminal.screen())[0]);
    await terminal.answer("Press Enter when", "\r");
    await terminal.answer("from it now?", "y");
    const { status, text } = await terminal.ended;
    expect(text).toMatch(/Activities: ok.*Calendar: not offered.*Strava: 1 activity added/s);
    expect([status, fake.secrets().filter((secret) => text.includes(secret))]).toEqual([0, []]);
    expect(JSON.stringify(await call("list_activities"))).toContain("10km");
  });

  test("Ctrl-C leaves nothing stored", async () => {
    const { terminal, held } = await upToTheBrowser();
    await terminal.answer("Press Enter when", "\x03");
    expect([(await terminal.ended).status, held.read()]).toEqual([130, undefined]);
  });
});

test("sync reports as JSON, export holds no secret, and disconnect removes what may not be kept", async () => {
  const athlete = await withStrava();
  const { fake, coach, held } = athlete;
  fake.addRun({ ...RUN, name: fake.account.accessToken });
  const synced = await run(athlete, "sync", "--json");
  expect([synced.status, JSON.parse(synced.text).services]).toMatchObject([0, [{ service: "strava", added: 1 }]]);
  expect((await run(athlete, "call", "list_activities")).text).toContain("[redacted]");
  expect(await run(athlete, "disconnect", "strava", "--yes")).toEqual({
    status: 0,
    text: "Strava is disconnected. Removed its 1 record.\n",
  });
  expect([held.read(), coach.store.activities.between({ from: "2026-01-01", to: "2027-01-01" })]).toEqual([
    undefined,
    [],
  ]);
});

test.each([
  [{ readLimit: 0 }, 75, "limit on requests"],
  [{ subscribed: false }, 1, "no paid subscription"],
])("sync with %j exits %i", async (account, status, cause) => {
  const athlete = await withStrava();
  Object.assign(athlete.fake.account, account);
  expect(await run(athlete, "sync")).toEqual({ status, text: expect.stringContaining(cause) });
});

test("a sync's summary and its failure come in the reader's language, and one stored in English still shows", async () => {
  const { coach, fake } = await withStrava();
  const summary = async (language) => summaryOf(coach, (await syncToEnd(coach, {}))[0], language);
  fake.addRun(RUN);
  expect(await summary("ja")).toBe("Strava：アクティビティを1件追加。規約により、保存できるのは直近7日分だけです。");
  Object.assign(fake.account, { accessToken: undefined, refreshToken: undefined });
  expect(await summary("fr")).toMatch(/non synchronisé.*Activités\s: Strava n’accepte plus .* Lancez `stridebook/s);

  const problem = { capability: "wellness", kind: "unavailable", message: "It is down.", fix: "Wait." };
  coach.store.sync.change("Strava", (state) => ({ ...state, problems: { wellness: problem } }));
  expect(await summary("fr")).toMatch(/Bien-être\s: It is down\. Wait\./);
});

test("a back-fill that outlasts a round is resumed to its end, and counted once", async () => {
  const fake = await started(fakeIntervals());
  const { coach, home } = await testCoach({ env: fake.env });
  connectHome(home, fake);
  for (let year = 2022; year <= 2025; year++)
    for (const month of ["01", "07"]) fake.addRun({ ...RUN, start: `${year}-${month}-10T08:00:00Z` });
  // The round's time runs out after every third window.
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const stages: string[] = [];
  function onProgress({ stage }) {
    stages.push(stage);
    if (stage === "history" && stages.filter((one) => one === stage).length % 3 === 0)
      vi.setSystemTime(Date.now() + 61_000);
  }
  const reports = await syncToEnd(coach, { onProgress });
  expect(stages.lastIndexOf("recent")).toBeGreaterThan(stages.indexOf("history") + 2);
  expect(reports).toMatchObject([{ isHistoryComplete: true, counts: { added: 8 } }]);
});
