import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { range } from "../../src/domain/measures/numbers.ts";
import { damageIn } from "../../src/store/integrity.ts";
import { fitFile, steady } from "../fixtures/fit.ts";
import { dayOf, plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { testCoach } from "../support/coach.ts";
import { startServer } from "./server.ts";

function writeRuns(folder: string) {
  return range(3).map((day) => {
    const samples = steady(300, { speedMPerS: 3 });
    writeFileSync(join(folder, `${day}.fit`), fitFile({ start: `${dayOf(-1 - day)}T07:00:00Z`, samples }));
    return `${day}.fit`;
  });
}

test("four servers on one home: one rival plan wins, and every entry, edit and file counts once", async () => {
  const athlete = await plannedAthlete();
  const { store } = athlete.coach;
  const paths = writeRuns(athlete.folder);
  const servers = await Promise.all(range(4).map(() => startServer(athlete)));
  for (const { kill } of servers) onTestFinished(kill);
  const rivals = [];
  for (const at of range(4)) {
    const changes = [{ op: "shorten", id: "w2", to: `${25 + at}min` }];
    rivals.push((await athlete.call("propose_change", { reason: `Rival ${at}`, changes })).proposal_id);
  }
  const week = join(athlete.plansFolder, `weeks/${dayOf(0)}.md`);
  writeFileSync(week, readFileSync(week, "utf8").replace("<!-- notes -->", "$&\nBy hand"));

  const applied = await Promise.all(
    servers.map(async ({ call, send }, at) => {
      const reply = await send("apply_plan", { proposal_id: rivals[at] });
      await call("add_journal_entry", { text: `Entry ${at}` });
      await call("import_files", { paths });
      return JSON.parse(reply.text).error?.code ?? "applied";
    }),
  );
  expect(applied.toSorted()).toEqual(["applied", "stale_proposal", "stale_proposal", "stale_proposal"]);
  expect(store.plans.current()).toMatchObject({ version: 2, reason: `Rival ${applied.indexOf("applied")}` });
  const entries = range(4).map((at) => `Entry ${at}`);
  expect(
    store.journal
      .all()
      .map(({ text }) => text)
      .sort(),
  ).toEqual(["By hand", ...entries]);
  expect(
    readFileSync(join(athlete.plansFolder, "journal.md"), "utf8")
      .match(/Entry \d/g)
      .sort(),
  ).toEqual(entries);
  expect([store.activities.all().length, damageIn(store.database)]).toEqual([1 + paths.length, undefined]);
});

test("when the client goes mid-call, the server finishes the work and ends quietly", async () => {
  const athlete = await testCoach({ now: `${dayOf(0)}T07:00:00Z` });
  const paths = writeRuns(athlete.folder);
  const { send, child, ended, kill } = await startServer(athlete);
  onTestFinished(kill);
  send("import_files", { paths }).catch(() => undefined);
  child.stdout.destroy();
  child.stderr.destroy();
  child.stdin.end('{"jsonrpc":"2.0","id":9,"method":"tools/ca');
  expect(await ended).toEqual([0, null]);
  expect(athlete.coach.store.activities.all()).toHaveLength(paths.length);
});
