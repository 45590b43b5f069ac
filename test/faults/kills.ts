import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { createCoach } from "../../src/app.ts";
import { refreshNotebook } from "../../src/coach/notebook/refresh-notebook.ts";
import { addDays } from "../../src/domain/measures/calendar.ts";
import { range } from "../../src/domain/measures/numbers.ts";
import { damageIn } from "../../src/store/integrity.ts";
import { callTool } from "../../src/tools/wrapper.ts";
import { fitFile, steady } from "../fixtures/fit.ts";
import { poolFit, repeats, swum } from "../fixtures/swims.ts";
import { TRIATHLETE } from "../support/delivery-faults.ts";
import { frontendOnto } from "../support/frontend.ts";
import { callers } from "../support/replies.ts";
import { startServer } from "./server.ts";

const MONDAY = "2027-01-04";
const WEEK = `weeks/${MONDAY}.md`;
const RUN = { sport: "running", distance: "8km", duration: "44:00" };
/** Past the reply too, so that some kills follow a confirmation. */
const WINDOW = 1.25;

function editWeek(plans: string) {
  const page = readFileSync(join(plans, WEEK), "utf8");
  writeFileSync(join(plans, WEEK), page.replace("[ ]", "[x]").replace("<!-- notes -->", "$&\nHeavy legs"));
}

/** Six files of each sport, on days before the plan. */
const RECORDINGS = {
  runs: (day: string) => fitFile({ start: `${day}T07:00:00Z`, samples: steady(400, { speedMPerS: 3 }) }),
  rides: (day: string) =>
    fitFile({ start: `${day}T10:00:00Z`, sport: "cycling", samples: steady(1300, { speedMPerS: 8, powerW: 190 }) }),
  swims: (day: string) =>
    poolFit(
      `${day}T17:00:00Z`,
      repeats(8, () => swum(4, 110), 20),
    ),
};

/** Leaves a first plan applied, and a season to apply as p2. */
async function runner(onDay): Promise<void> {
  await onDay(2, async ({ call }) => {
    await call("update_athlete", { timezone: "UTC", weekly_distance: "48km", runs_per_week: 5, longest_run: "16km" });
    await call("log_activity", { ...RUN, date: addDays(MONDAY, -20), distance: "10km", race: true });
    const workouts = [2, 3, 5, 8, 10, 12].map((day) => ({ date: addDays(MONDAY, day), text: "8km @E" }));
    await call("apply_plan", { proposal_id: (await call("propose_plan", { workouts })).proposal_id });
    await call("set_goal", { name: "Spring 10K", date: addDays(MONDAY, 62), distance: "10km" });
    await call("propose_plan");
  });
}

/** Leaves a season that began nine days ago and has less time now, a new season as p2, and a refit as p3. */
async function triathlete(onDay): Promise<void> {
  await onDay(-7, async ({ call }) => {
    await call("update_athlete", TRIATHLETE.athlete);
    await call("log_activity", { ...RUN, date: addDays(MONDAY, -20), distance: "10km", race: true });
    await call("set_goal", TRIATHLETE.goal);
    await call("apply_plan", { proposal_id: (await call("propose_plan")).proposal_id });
  });
  await onDay(2, async ({ call }) => {
    await call("update_athlete", { ftp: "235W", weekly_time: "7h" });
    await call("propose_plan");
    await call("propose_change", { reason: "The weekly review", changes: [{ op: "refit" }] });
  });
}

const applying = (athlete, proposal_id: string) => ({ athlete, tool: "apply_plan", args: { proposal_id } });
const importing = (athlete, path: keyof typeof RECORDINGS) => ({
  athlete,
  tool: "import_files",
  args: { paths: [path] },
  isFileByFile: true,
});

/** Each is safe to repeat, as a model would after a lost reply. Only an import may stop part-way, between files. */
export const ACTS = {
  "applying a runner's plan": applying(runner, "p2"),
  "importing runs": importing(runner, "runs"),
  logging: {
    athlete: runner,
    tool: "log_activity",
    args: { ...RUN, date: MONDAY, start_time: "06:00", note: "Windy" },
  },
  "taking notebook edits": { athlete: runner, tool: "check_in", args: {}, prepare: editWeek },
  "applying a triathlete's plan": applying(triathlete, "p2"),
  "applying a refit": applying(triathlete, "p3"),
  "importing rides": importing(triathlete, "rides"),
  "importing swims": importing(triathlete, "swims"),
};

/** A server writes the run log and the records once it is idle. Calls in this process leave that to us. */
const idle = (coach) => refreshNotebook(coach, "history");

/** A line for each thing that is held. An activity's id is left out, since files may be read in any order. */
function linesOf({ store }) {
  return [
    ...store.activities.all().map(({ id, ...activity }) => [activity, store.activities.detail(id)]),
    ...store.journal.all(),
    ...store.matches.all(),
    ...store.plans.history().map(({ version }) => store.plans.version(version)),
    ...store.database.rows("SELECT id FROM proposals WHERE applied_version NOTNULL"),
  ]
    .map((item) => JSON.stringify(item))
    .sort();
}

/** One athlete, whom each kill finds in the same state. An undisturbed run of the act says what is right. */
export async function killRange(folder: string, athlete = runner) {
  const live = join(folder, "live");
  const [home, plans] = [join(live, "home"), join(live, "plans")];
  const env = { STRIDEBOOK_HOME: home, STRIDEBOOK_PLANS: plans, STRIDEBOOK_NOW: "2027-01-06T07:00:00Z", TZ: "UTC" };

  async function opened(work, now = env.STRIDEBOOK_NOW) {
    const coach = await createCoach({ env: { ...env, STRIDEBOOK_NOW: now }, cwd: folder });
    const frontend = frontendOnto(coach, folder, env);
    return work({ coach, ...callers((tool, args) => callTool(frontend, tool, args)) }).finally(() =>
      coach.store.close(),
    );
  }
  function notebook() {
    const names = readdirSync(plans, { recursive: true, encoding: "utf8" });
    const pages = names.filter((name) => /^(weeks\/|[^/]*$)/.test(name) && name.endsWith(".md")).sort();
    return {
      pages: pages.map((name) => [name, readFileSync(join(plans, name), "utf8").replace(/\ba\d+\b|\b\w{12,}\b/g, "")]),
      litter: names.filter((name) => name === "edits" || /^\..*\.(new|old|tmp-.*)$/.test(basename(name))),
    };
  }

  for (const [sport, fileOn] of Object.entries(RECORDINGS)) {
    mkdirSync(join(folder, sport), { recursive: true });
    for (const at of range(6)) writeFileSync(join(folder, sport, `${at}.fit`), fileOn(addDays(MONDAY, -3 - 2 * at)));
  }
  await athlete((day: number, work) => opened(work, `${addDays(MONDAY, day)}T07:00:00Z`));
  cpSync(live, join(folder, "start"), { recursive: true });

  /** Kills the server `delayMs` after the act first writes to the store, or else once it has answered. */
  async function run({ tool, args, prepare }, delayMs?: number) {
    rmSync(live, { recursive: true, maxRetries: 3 });
    cpSync(join(folder, "start"), live, { recursive: true });
    const server = await startServer({ folder, env });
    const watcher = watch(home);
    try {
      await server.call("add_journal_entry", { text: "Confirmed just before" });
      const before = delayMs === undefined ? await opened(async ({ coach }) => linesOf(coach)) : undefined;
      await sleep(5);
      const writing = new Promise((resolve) => watcher.once("change", () => resolve(performance.now())));
      prepare?.(plans);
      const reply = server.send(tool, args).catch(() => undefined);
      const beganMs = await Promise.race([writing, reply.then(() => performance.now())]);
      await (delayMs === undefined ? reply : sleep(delayMs));
      const tookMs = performance.now() - beganMs;
      await server.kill();
      return { before, tookMs, reply: await reply, wasInTransaction: existsSync(join(home, "stridebook.db-journal")) };
    } finally {
      watcher.close();
      await server.kill();
    }
  }

  /** Returns the way to kill this act, `moment` (0 to 1) of the way through its writing. */
  return async (act) => {
    const { before, tookMs, reply } = await run(act);
    const right = await opened(async ({ coach, call }) => {
      const after = linesOf(coach);
      await call("check_in");
      await idle(coach);
      return { after, pages: notebook().pages };
    });
    if (reply.isError || isDeepStrictEqual(before, right.after)) throw new Error(`Nothing to kill: ${reply.text}`);

    return async (moment: number) => {
      const { reply, wasInTransaction } = await run(act, moment * WINDOW * tookMs);
      const faults = await opened(async ({ coach, call }) => {
        const [damage, found] = [damageIn(coach.store.database), linesOf(coach)];
        const isDone = isDeepStrictEqual(found, right.after);
        const isWhole = act.isFileByFile
          ? before.every((line) => found.includes(line)) && found.every((line) => right.after.includes(line))
          : isDone || isDeepStrictEqual(found, before);
        const replies = [await call(act.tool, act.args), await call("check_in")];
        const problems = replies.flatMap((one) => one.notebook?.problems ?? []);
        await idle(coach);
        const { pages, litter } = notebook();
        const stale = right.pages.filter((page) => !pages.some((one) => isDeepStrictEqual(one, page)));
        return [
          damage,
          reply?.isError && reply.text,
          reply && !isDone && "a confirmed change was lost",
          !isWhole && "half applied",
          !isDeepStrictEqual(linesOf(coach), right.after) && "repeating the call did not give the same result",
          problems.join(" "),
          stale.length > 0 && `pages differ: ${stale.map(([name]) => name)}`,
          litter.length > 0 && `left behind: ${litter}`,
        ].filter(Boolean);
      });
      return { faults, wasConfirmed: reply !== undefined, wasInTransaction };
    };
  };
}
