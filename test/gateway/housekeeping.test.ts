import { existsSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Hono } from "hono";
import { expect, onTestFinished, test, vi } from "vitest";
import { requireAtRest } from "../../src/coach/data/at-rest.ts";
import { importFiles } from "../../src/coach/import/import-files.ts";
import { signedIn, signIn } from "../../src/gateway/auth/browser.ts";
import { framesOf } from "../../src/gateway/redaction.ts";
import { openRegistry, withRegistry } from "../../src/gateway/registry.ts";
import { removeMember } from "../../src/gateway/removal.ts";
import { sweepTransfers, transferFolder } from "../../src/gateway/transfers.ts";
import { hostedCoaches } from "../../src/gateway/worker/hosted-coach.ts";
import { openHomes } from "../../src/gateway/worker/open-homes.ts";
import { temporaryAthlete } from "../support/folders.ts";

async function club() {
  const { folder, home } = temporaryAthlete();
  const registry = await openRegistry(folder);
  const config = { folder, env: {}, ownHome: home, key: "a key for the tests", workers: 1 };
  const origin = "https://coach.example.org";
  const homes = openHomes({ config, registry, open: hostedCoaches(config, origin) });
  onTestFinished(() => homes.close().then(() => registry.database.close()));
  return { config, origin, registry, homes, ana: registry.addMember("Ana") };
}

test("a late call or backup does not bring a removed home back", async () => {
  const { registry, homes, ana } = await club();
  await homes.visit(ana, async () => undefined);
  registry.removeMember(ana);
  await homes.release(ana);
  await expect(homes.visit(ana, async () => undefined)).rejects.toThrow(/has left/);
  expect(existsSync(ana.home)).toBe(false);
});

test("the registry can be read during another's commit, and keeps no trace of a removed member", async () => {
  const { config, registry } = await club();
  const member = registry.addMember("Bartholomew");
  registry.database.script("BEGIN EXCLUSIVE");
  const read = await withRegistry(config.folder, (other) => other.member("id", member.id));
  registry.database.script("COMMIT");
  expect(read).toEqual(member);
  registry.removeMember(member);
  for (const name of ["gateway.db", "gateway.db-wal"])
    expect(readFileSync(join(config.folder, name), "latin1")).not.toContain(member.name);
});

test("a home that closes during an import can be erased afterwards", async () => {
  const { homes, ana } = await club();
  const slowFiles = {
    waitMs: 0,
    async *open() {
      await new Promise((resolve) => setTimeout(resolve, 50));
      yield { name: "log.csv", read: async () => Buffer.from("date,distance (km),time\n2026-01-02,8,0:42:00\n") };
    },
  };
  await homes.visit(ana, (coach) => importFiles(coach, slowFiles, { paths: ["log.csv"], answers: {} }, () => {}));
  await homes.release(ana);
  await expect(homes.visit(ana, async (coach) => requireAtRest(coach))).resolves.toBeUndefined();
});

test("making room closes and reports the homes that are not in use", async () => {
  const { homes, registry, ana } = await club();
  const [ben, cai] = [registry.addMember("Ben"), registry.addMember("Cai")];
  const coachOf = (member) => homes.visit(member, (coach) => coach);
  await homes.visit(ana, async (anas) => {
    const [bens, cais] = [await coachOf(ben), await coachOf(cai)];
    await homes.makeRoom();
    await coachOf(ben);
    expect([homes.takeClosed(), homes.takeClosed()]).toEqual([[cai.id], []]);
    const now = [await coachOf(ana), await coachOf(ben), await coachOf(cai)];
    expect([anas, bens, cais].map((coach) => now.includes(coach))).toEqual([true, false, false]);
  });
});

test("an export goes with its link, and an upload stays longer", async () => {
  const gateway = await club();
  const anHourAgo = new Date(Date.now() - 3_600_000);
  const files = ["in", "out"].map((way) => {
    const folder = transferFolder(gateway, gateway.ana, way);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "file"), "");
    utimesSync(join(folder, "file"), anHourAgo, anHourAgo);
    return join(folder, "file");
  });
  sweepTransfers(gateway);
  expect(files.map((file) => existsSync(file))).toEqual([true, false]);
});

test("a public gateway takes only a session cookie that no other host could have set", async () => {
  const gateway = await club();
  const routes = new Hono()
    .get("/in", (visit) => visit.text(String(signIn(visit, gateway, gateway.ana))))
    .get("/who", (visit) => visit.text(signedIn(visit, gateway)?.name ?? "nobody"));
  const line = (await routes.request("/in")).headers.get("set-cookie");
  const who = async (cookie) => (await routes.request("/who", { headers: { cookie } })).text();
  const [cookie] = line.split(";");
  expect(line).toContain("Secure");
  expect([await who(cookie), await who(cookie.replace("__Host-", ""))]).toEqual(["Ana", "nobody"]);
});

test("a defect is logged by its place, without the lines that it quotes", () => {
  const logged = framesOf(new Error("Bad note: sore\n    at the left knee since 10:30:00").stack);
  expect(logged).toContain("housekeeping.test.ts");
  expect(logged).not.toMatch(/sore|knee/);
});

test("an erasure keeps out its own athlete's visits and nobody else's, also when it is refused", async () => {
  const { registry, homes, ana } = await club();
  const order = [];
  const ben = homes.visit(registry.addMember("Ben"), () => order.push("Ben"));
  const erasing = homes.keepingOut(ana, async () => {
    await ben;
    order.push("erasure");
    throw new Error("refused");
  });
  await Promise.allSettled([erasing, homes.visit(ana, () => order.push("Ana"))]);
  expect(order).toEqual(["Ben", "erasure", "Ana"]);
});

test("an export that is under way leaves nothing behind an athlete whom the operator removes", async () => {
  const gateway = await club();
  const { homes, ana } = gateway;
  const closing = await homes.visit(ana, async ({ store }) => {
    await removeMember(gateway, ana);
    for (const folder of [transferFolder(gateway, ana, "out"), ana.home]) mkdirSync(folder, { recursive: true });
    return vi.spyOn(store, "close");
  });
  expect(closing).toHaveBeenCalledOnce();
  expect([transferFolder(gateway, ana), ana.home].filter((folder) => existsSync(folder))).toEqual([]);
});
