import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { writeJournal } from "../../src/coach/daily/journal.ts";
import { movedTo } from "../../src/coach/data/moved.ts";
import { situationOf } from "../../src/coach/situation.ts";
import { addDays } from "../../src/domain/measures/calendar.ts";
import { sealedCredentials } from "../../src/gateway/auth/sealed-credentials.ts";
import { secretsUnder } from "../../src/gateway/auth/secrets.ts";
import { gatewayConfig } from "../../src/gateway/config.ts";
import { fakeIntervals } from "../fakes/intervals.ts";
import { fitFile, steady } from "../fixtures/fit.ts";
import { zipFile } from "../fixtures/zip.ts";
import { runCommand } from "../support/client.ts";
import { testCoach } from "../support/coach.ts";
import { CHILD_FLAGS } from "../support/node-flags.ts";
import { browserAt, coachAt, statusWith } from "./harness.ts";
import { sharedGateway } from "./shared-gateway.ts";

const service = await fakeIntervals();
afterAll(() => service.server.close());
const here = sharedGateway(async () => ({
  ...service.env,
  // The operator's own key must not connect anyone else.
  STRIDEBOOK_INTERVALS_KEY: service.key,
  STRIDEBOOK_GATEWAY_JOIN: "open",
  STRIDEBOOK_INTERVALS_CLIENT_ID: "77",
  STRIDEBOOK_INTERVALS_CLIENT_SECRET: "the-apps-own-secret",
}));
const RUN = { date: "2027-01-03", sport: "running", distance: "10km", duration: "50:00", name: "Secret loop" };
const LOG = "date,distance (km),time\n2027-01-02,8,0:42:00\n";
const linkIn = (value) => /http:[^ "]+/.exec(JSON.stringify(value))[0];
const homeOf = (name) => here.registry.member("name", name).home;
const everythingIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .flatMap((entry) => (entry.isFile() ? readFileSync(join(entry.parentPath, entry.name), "latin1") : []))
    .join();

test("no id, path or resource reaches another athlete or the server's files", async () => {
  const [ana, ben] = [await here.join("Ana"), await here.join("Ben")];
  await ana.call("log_activity", RUN);
  await ana.call("log_health", { kind: "pain", note: "private twinge", level: 2 });
  const { proposal_id } = await ana.call("propose_plan");
  await fetch(`${linkIn(await ana.refusal("import_files", { paths: ["log.csv"] }))}/log.csv`, {
    method: "PUT",
    body: LOG,
  });
  const { token } = await ana.call("erase_data");
  const file = join(here.folder, "outside.csv");
  writeFileSync(file, LOG);

  const { id } = here.registry.member("name", "Ana");
  const paths = [file, "log.csv", "uploads", `../../${id}/in/log.csv`, homeOf("Ana"), "~", "."];
  const tries = [
    ["analyze_activity", { id: "a1" }],
    ["retract_record", { id: "h1" }],
    ["apply_plan", { proposal_id }],
    ["erase_data", { token }],
    ["export_data", { folder: homeOf("Ana") }],
    ["get_guide", { topic: file }],
    ["plan_race_day", { distance: "10km", target_time: "50:00", course: file }],
    ...paths.map((path) => ["propose_plan", { file: path }]),
    ...paths.map((path) => ["import_files", { paths: [path] }]),
  ];
  const answers = [await ben.call("get_context"), await ben.client.readResource({ uri: "coach://activities" })];
  for (const [tool, args] of tries) answers.push(await ben.refusal(tool, args));
  await expect(ben.client.readResource({ uri: `skill://../../..${file}` })).rejects.toThrow();
  const ids = Buffer.from(JSON.stringify({ id: "a1", proposal: proposal_id })).toString("base64url");
  const drawn = async ({ client }, uri) => (await client.readResource({ uri })).contents[0].text;
  expect(await drawn(ana, `view://activity/${ids}`)).toMatch(/twinge.*Secret loop/s);
  expect(await drawn(ana, "ui://today")).toBe(await drawn(ben, "ui://today"));
  for (const view of ["activity", "proposal", "today"]) answers.push(await drawn(ben, `view://${view}/${ids}`));
  expect(JSON.stringify(answers)).not.toMatch(/Secret loop|twinge/);
  expect((await ben.call("list_activities")).count).toBe(0);
  expect((await ana.call("import_files", { paths: ["uploads"] })).added).toBe(1);
  expect(here.gateway.log).not.toMatch(/Secret|twinge|Ana/);
});

test("an upload stays in its folder, and an export comes back by a link that expires", async () => {
  const { call, refusal } = await here.join("Cai");
  const link = linkIn(await refusal("import_files", { paths: ["uploads"] }));
  await fetch(`${link}/${encodeURIComponent("../../../escaped.csv")}`, { method: "PUT", body: LOG });
  expect(readdirSync(here.folder, { recursive: true }).filter((path) => path.includes("escaped"))).toEqual([
    expect.stringMatching(/\/in\/[^/]+$/),
  ]);
  await call("import_files", { paths: ["uploads"] });
  const { json } = await call("export_data");
  expect((await fetch(json, { method: "HEAD" })).status).toBe(200);
  expect((await (await fetch(json)).json()).activities).toHaveLength(1);
  here.registry.database.run("UPDATE passes SET expires_ms = 1 WHERE kind IN ('upload', 'download')");
  expect([(await fetch(json)).status, (await fetch(link)).status]).toEqual([404, 404]);
});

test("an import that answers early goes on in its worker, and keeps its report", async () => {
  const { call, refusal } = await here.join("Ida");
  const request = { paths: ["uploads"] };
  const starts = Array.from({ length: 201 }, (_, at) => `${addDays("2027-01-02", at && -300 - at)}T12:00:00Z`);
  const runs = starts.map((start, at) => [`${at}.fit`, fitFile({ start, samples: steady(20, { speedMPerS: 3 }) })]);
  const body = zipFile(Object.fromEntries(runs));
  await fetch(`${linkIn(await refusal("import_files", request))}/runs.zip`, { method: "PUT", body });
  expect(await call("import_files", request)).toHaveProperty("complete_from");
  expect((await call("import_files", request)).added).toBe(201);
});

test("uploads that are still arriving count towards the limit, and one may break off or have no length", async () => {
  const link = linkIn(await (await here.join("Gil")).refusal("import_files", { paths: ["uploads"] }));
  const large = request(`${link}/large.zip`, { method: "PUT", headers: { "content-length": 2 ** 31 - 1 } });
  large.on("error", () => undefined).write("PK");
  const { id } = here.registry.member("name", "Gil");
  await expect.poll(() => existsSync(join(here.folder, "home/gateway/transfers", id, "in"))).toBe(true);
  const send = async () => (await fetch(`${link}/log.csv`, { method: "PUT", body: LOG })).status;
  expect(await send()).toBe(413);
  large.destroy();
  await expect.poll(send).toBe(200);
  expect(here.gateway.log).not.toMatch(/defect/);
  const unmeasured = await fetch(`${link}/log.csv`, { method: "PUT", body: new Blob([LOG]).stream(), duplex: "half" });
  expect([unmeasured.status, await unmeasured.text()]).toEqual([411, expect.stringContaining("Content-Length")]);
});

test("a key is entered on the account page, and sealed; the feed can be turned off", async () => {
  const { call, browser } = await here.join("Dee");
  expect(await call("check_connections")).toMatchObject({
    not_connected: ["Intervals.icu"],
    account_page: expect.stringContaining("/account"),
  });
  const act = async (fields) => (await browser.post(await browser.go("/account"), fields)).text;
  expect(await act({ act: "connect", provider: "intervals", key: "not-the-key" })).toContain("not saved");
  expect(await act({ act: "connect", provider: "intervals", key: service.key })).toContain("is connected");
  expect((await call("check_connections")).summary).toBe("Intervals.icu works.");
  expect(everythingIn(here.folder) + here.gateway.log).not.toContain(service.key);

  await call("apply_plan", { proposal_id: (await call("propose_plan")).proposal_id });
  const ride = {
    op: "add",
    date: (await call("update_athlete", { ftp: "200W" })).today.slice(4),
    sport: "cycling",
    text: "20min @60%",
  };
  const added = await call("propose_change", { reason: "A spin", changes: [ride] });
  const accept = (added.findings ?? []).map(({ rule }) => ({ rule, reason: "a test" }));
  await call("apply_plan", { proposal_id: added.proposal_id, accept });
  const { files } = await call("apply_delivery", {
    proposal_id: (await call("propose_delivery", { to: "files", weeks: 1 })).proposal_id,
  });
  expect(await (await fetch(files[0])).text()).toContain("BEGIN:VCALENDAR");
  expect(await (await fetch(files.find((link) => link.endsWith(".zwo")))).text()).toContain("<workout_file>");
  const feed = /http\S+plan\.ics/.exec(await act({ act: "feed" }))[0];
  expect(await (await fetch(feed)).text()).toContain("BEGIN:VEVENT");
  const asked = await browser.post(await browser.go("/account"), { act: "no-feed" });
  await browser.post(asked, { act: "no-feed", confirmed: /name="confirmed" value="([^"]+)"/.exec(asked.text)[1] });
  expect((await fetch(feed)).status).toBe(404);
});

test("signing in with the service connects it, and an unticked scope fails only where it is needed", async () => {
  service.account.scope = "ACTIVITY:READ,SETTINGS:READ";
  const granted = { access_token: service.account.token, scope: service.account.scope, athlete: { id: "i42" } };
  service.server.fault = ({ path, body }) =>
    path === "/api/oauth/token" && body.includes("code=good") ? { how: { body: granted } } : undefined;
  const browser = browserAt(here.origin);
  const { leftFor } = await browser.post(await browser.go(here.app.address()), { service: "intervals" });
  const back = `${leftFor.searchParams.get("redirect_uri")}?${new URLSearchParams({ code: "good", state: leftFor.searchParams.get("state") })}`;
  expect((await browserAt(here.origin).go(back)).status).toBe(400);
  const done = await browser.post(await browser.go(back), { act: "allow" });
  const { access_token } = await here.app.exchange(done.leftFor.searchParams.get("code"));

  const { call, refusal } = await coachAt(here.origin, access_token);
  service.addRun({ start: "2027-01-03T07:00:00Z", distanceM: 9000, durationS: 2900 });
  await call("check_in");
  expect((await call("list_activities")).count).toBe(1);
  await call("apply_plan", { proposal_id: (await call("propose_plan")).proposal_id });
  const denied = JSON.stringify(await refusal("propose_delivery"));
  expect(denied).toMatch(/CALENDAR/);
  expect(denied).not.toMatch(/terminal/);
});

test("a service's failure names the account page, and the athlete's own words are left alone", async () => {
  const { call, refusal } = await here.join("Hal");
  const text = 'At home I run "stridebook connect garmin" in a terminal';
  await call("add_journal_entry", { text });
  expect(JSON.stringify(await call("search_journal", { query: "terminal" }))).toContain(JSON.stringify(text));

  const [member, key] = [here.registry.member("name", "Hal"), gatewayConfig({}, here.gateway.env, here.folder).key];
  await sealedCredentials(member, "intervals", secretsUnder(key)).update(() => ({ key: "a-revoked-key" }));
  await call("add_journal_entry", { tag: "note", text: "My key is a-revoked-key" });
  expect(await (await fetch((await call("export_data")).json)).text()).toContain("My key is [redacted]");
  await call("apply_plan", { proposal_id: (await call("propose_plan")).proposal_id });
  for (const told of [await call("check_connections"), await refusal("propose_delivery", { to: "garmin" })]) {
    expect(JSON.stringify(told)).toContain(`at ${here.origin}/account`);
    expect(JSON.stringify(told)).not.toMatch(/terminal|STRIDEBOOK_/);
  }
});

test("erasing removes the identity, the tokens and the home", async () => {
  const { call, tokens } = await here.join("Eve Erasable");
  const home = homeOf("Eve Erasable");
  await call("log_activity", RUN);
  const erasing = call("erase_data", { token: (await call("erase_data")).token });
  // Calls keep coming, so one of them waits behind the erasure.
  const statuses = new Set();
  while ([...statuses].every((status) => status === 200))
    statuses.add(await statusWith(here.origin, tokens.access_token));
  expect((await erasing).summary).toContain("Erased");
  expect([...statuses].filter((status) => status !== 200)).toEqual([401]);
  expect([
    await statusWith(here.origin, tokens.access_token),
    (await here.app.refresh(tokens.refresh_token)).error,
  ]).toEqual([401, "invalid_grant"]);
  await expect.poll(() => existsSync(home)).toBe(false);
  expect(everythingIn(here.folder)).not.toContain("Eve Erasable");
});

test("a home that has moved here takes no more writes where it was, unless told --offline", async () => {
  const athlete = await testCoach({ now: "2027-01-04T08:00:00Z" });
  const local = (...args) => runCommand(args, { athlete });
  await athlete.call("log_activity", RUN);
  const file = join(athlete.folder, "export.json");
  writeFileSync(file, local("export", "--move-to", here.origin).stdout);
  expect(here.gateway.operator("restore", "Fay", file, "--yes").status).toBe(0);
  const { call } = await here.join("Fay");
  expect((await call("list_activities")).count).toBe(1);
  await call("add_journal_entry", { text: "Here now" });

  const note = { text: "A second copy" };
  expect(JSON.stringify(await athlete.refusal("add_journal_entry", note))).toContain(`moved to ${here.origin}`);
  await athlete.call("get_context");
  expect(local("import", file).status).toBe(1);
  expect(local("call", "add_journal_entry", JSON.stringify(note), "--offline").status).toBe(0);
});

test("a club member's check-in does not wait for their notebook, and their next change writes it", async () => {
  const cleo = await here.join("Cleo");
  await cleo.call("log_activity", RUN);
  const page = join(homeOf("Cleo"), "plans", "athlete.md");
  rmSync(page);
  expect(await cleo.call("check_in")).toHaveProperty("advice");
  expect(existsSync(page)).toBe(false);
  await cleo.call("update_athlete", { max_hr: 185 });
  expect(readFileSync(page, "utf8")).toContain("185");
});

test("a move refuses changes from its start, and one that is cut off leaves the local copy writable", async () => {
  const { coach, ...athlete } = await testCoach({ now: "2027-01-04T08:00:00Z", writesPages: false });
  // Its export is more than a pipe holds, and so cannot end until it is read.
  writeJournal(coach, situationOf(coach), { tag: "note", text: "Easy. ".repeat(200_000) });
  const command = [join(import.meta.dirname, "../../dist/cli.js"), "export", "--move-to", here.origin];
  const child = spawn(process.execPath, [...CHILD_FLAGS, ...command], { env: athlete.env, cwd: athlete.folder });
  await once(child.stdout, "readable");
  expect(movedTo(coach)).toBe(here.origin);
  child.stdout.destroy();
  expect((await once(child, "exit"))[0]).not.toBe(0);
  expect(movedTo(coach)).toBeUndefined();
  await athlete.call("log_activity", RUN);
});

test("an account whose name another athlete bears joins as a new athlete", async () => {
  const granted = { access_token: service.account.token, scope: "ACTIVITY:READ", athlete: { id: "i42" } };
  service.server.fault = ({ path }) => (path === "/api/oauth/token" ? { how: { body: granted } } : undefined);
  async function signIn(id) {
    granted.athlete.id = id;
    const browser = browserAt(here.origin);
    const { searchParams } = (await browser.post(await browser.go(here.app.address()), { service: "intervals" }))
      .leftFor;
    const back = new URLSearchParams({ code: "good", state: searchParams.get("state") });
    return (await browser.go(`${searchParams.get("redirect_uri")}?${back}`)).status;
  }
  await signIn("i77");
  const first = here.registry.members().find(({ name }) => name.includes("i77"));
  here.registry.setIdentity(first, "another account");
  expect(await signIn("i77")).toBe(200);
  expect(here.registry.members().filter(({ name }) => name.includes("i77"))).toHaveLength(2);
});
