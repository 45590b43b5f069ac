import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { dayOf, plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { temporaryAthlete } from "../support/folders.ts";
import { startServer } from "./server.ts";

/** Mounts that only the server sees, and that end with it. They need no privilege, and bind root too. */
const afterMounting = (script: string, folder: string) => [
  "unshare",
  "-rm",
  "sh",
  "-ec",
  `${script}; exec "$@"`,
  folder,
];
const SMALL_DISK = 'mount -t tmpfs -o size=2m tmpfs "$0"';
const READ_ONLY = 'mount --bind "$0" "$0"; mount -o remount,bind,ro "$0"';
const works = ([command, ...args]: string[]) => spawnSync(command, [...args, "true"]).status === 0;
const canMount = works(afterMounting(SMALL_DISK, tmpdir()));
const SIZE_LIMIT = ["sh", "-ec", 'ulimit -f 600; exec "$@"', "sh"];

async function started(athlete, through) {
  const server = await startServer(athlete, through);
  onTestFinished(server.kill);
  return server;
}

async function onSmallDisk(variable: string) {
  const athlete = temporaryAthlete();
  const disk = athlete.env[variable];
  mkdirSync(disk);
  const server = await started(athlete, afterMounting(SMALL_DISK, disk));
  const seen = `/proc/${server.child.pid}/root${disk}`;
  return {
    ...server,
    seen,
    fill: () => writeFileSync(join(seen, "filler"), Buffer.alloc(statfsSync(seen).bavail * statfsSync(seen).bsize)),
    free: () => rmSync(join(seen, "filler")),
  };
}

describe.skipIf(!canMount)("where a disk can be mounted", () => {
  test("a full disk is named, loses nothing, and needs no restart", async () => {
    const { call, refusal, fill, free } = await onSmallDisk("STRIDEBOOK_HOME");
    await call("add_journal_entry", { text: "Before" });
    fill();
    expect(await refusal("add_journal_entry", { text: "During" })).toMatchObject({
      code: "store_unavailable",
      message: expect.stringMatching(/disk is full/),
      fix: expect.stringMatching(/room/),
    });
    for (const tool of ["export_data", "propose_plan"])
      expect(await refusal(tool)).toMatchObject({ code: expect.not.stringMatching(/internal/) });
    expect(JSON.stringify(await call("search_journal"))).toContain("Before");
    free();
    await call("add_journal_entry", { text: "After" });
    expect(JSON.stringify(await call("search_journal")).match(/Before|During|After/g)).toEqual(["After", "Before"]);
  });

  test("a plans folder that was full at its first use is written once there is room", async () => {
    const { call, fill, free, seen } = await onSmallDisk("STRIDEBOOK_PLANS");
    fill();
    expect(JSON.stringify(await call("add_journal_entry", { text: "During" }))).toMatch(/is saved.*no space left/);
    free();
    expect(JSON.stringify(await call("add_journal_entry", { text: "After" }))).not.toContain("not updated");
    expect(readFileSync(join(seen, "journal.md"), "utf8")).toContain("During");
  });

  test("a read-only plans folder is named, stops no change, and catches up", async () => {
    const athlete = await plannedAthlete();
    const week = () => readFileSync(join(athlete.plansFolder, `weeks/${dayOf(0)}.md`), "utf8");
    const before = week();
    const { call } = await started(athlete, afterMounting(READ_ONLY, athlete.plansFolder));
    const changes = [{ op: "move", id: "w4", date: dayOf(4) }];
    const { proposal_id } = await call("propose_change", { reason: "Work", changes });
    expect(JSON.stringify(await call("apply_plan", { proposal_id }))).toMatch(/is saved.*read-only file system/);
    expect([athlete.coach.store.plans.current().version, week()]).toEqual([2, before]);
    await athlete.call("check_in");
    expect(week()).toMatch(/Fri 8 Jan.*<!-- w4 /);
  });
});

test.skipIf(canMount || !works(SIZE_LIMIT))(
  "a store that may not grow says so and keeps what it confirmed",
  async () => {
    const athlete = await plannedAthlete();
    const { send } = await started(athlete, SIZE_LIMIT);
    const replies = [];
    while (!replies.at(-1)?.isError && replies.length < 500)
      replies.push(await send("add_journal_entry", { text: `${replies.length} ${"long ".repeat(150)}` }));
    expect(replies.at(-1).text).toMatch(/store_unavailable.*room/);
    expect(athlete.coach.store.journal.all()).toHaveLength(replies.length - 1);
  },
);
