import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { systemLanguage, terminalLanguage } from "../../src/cli/language.ts";
import { seasonScreen, weekScreen } from "../../src/cli/screens/plan.ts";
import { todayScreen } from "../../src/cli/screens/today.ts";
import { readPlan } from "../../src/coach/planning/read-plan.ts";
import { openDatabase } from "../../src/store/database.ts";
import { MIGRATIONS, migrate } from "../../src/store/migrations.ts";
import { storeFileIn } from "../../src/store/snapshot.ts";
import { en } from "../../src/text/catalogues/en/index.ts";
import { dayOf, plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { runCommand } from "../support/client.ts";
import { testCoach } from "../support/coach.ts";
import { temporaryAthlete } from "../support/folders.ts";
import { screenOf } from "../support/screens.ts";

const RULE_IDS = Object.keys(en).flatMap((key) => /^rule\.(.+)/.exec(key)?.[1] ?? []);

/** Words of the workout notation, which is the same in every language. */
const NOTATION = /\b(?:jog|walk|rest|strides)\b/g;

function expectNoEnglish(screen) {
  const text = screen.replace(/stridebook call .*|Stridebook/g, "").replace(NOTATION, "");
  expect(text.match(/[A-Za-z]?[a-z]{4,}|\b[a-z]{2,} [a-z]{2,}\b/g), screen).toBeNull();
  expect(RULE_IDS.filter((id) => text.includes(id))).toEqual([]);
}

async function japaneseRunner() {
  const athlete = await plannedAthlete();
  await athlete.call("update_athlete", { language: "ja" });
  return athlete;
}

test("a Japanese athlete's terminal holds no English and no rule id, and the model still reads English", async () => {
  const athlete = await japaneseRunner();
  const { call, goTo, coach } = athlete;
  goTo(1);
  await call("log_activity", { date: dayOf(1), sport: "running", distance: "5km", duration: "28:00" });
  goTo(3);
  const tired = { feel: ["tired", "sore"], sleep: "5h", resting_hr: 58, temperature: "30C", altitude: "1800m" };
  const morning = await screenOf(athlete, todayScreen, "check_in", tired);
  expect(morning).toContain("疲労を強く感じています");
  expectNoEnglish(morning);

  await call("log_health", { kind: "pain", area: "左膝", note: "階段で痛む", level: 7, flags: [] });
  goTo(4);
  const inPain = await screenOf(athlete, todayScreen, "check_in");
  expect(inPain).toContain("痛み（h1）が続いています");
  expectNoEnglish(inPain);

  const { name } = coach.store.plans.current();
  const week = await screenOf(athlete, weekScreen, "get_plan", { date: dayOf(1) });
  const season = seasonScreen(readPlan({ ...coach, isUnattended: true }, {}));
  for (const screen of [week, season]) expectNoEnglish(screen.replaceAll(name, ""));

  const { advice, plan_problems } = await call("check_in");
  expect(JSON.stringify([advice, plan_problems])).toMatch(/^[ -~→]+$/);
});

test("a Japanese race page holds no English and no rule id", async () => {
  const { call, env } = await japaneseRunner();
  await call("set_goal", { name: "春のハーフ", date: dayOf(40), distance: "half marathon", target_time: "1:50:00" });
  const hills = [{ at: "6km", length: "1km", climb: "40m" }];
  const { cautions } = await call("plan_race_day", {
    hills,
    temperature: "36C",
    humidity: "80%",
    carbs_per_hour: "60g",
  });
  expect(cautions).toContainEqual(expect.stringMatching(/^heat-pace: Too hot/));
  const folder = join(env.STRIDEBOOK_PLANS, "races");
  const page = readFileSync(join(folder, readdirSync(folder)[0]), "utf8");
  for (const part of ["記録を狙うには暑すぎます", "抑えて入る", "↗40m", "25分"]) expect(page).toContain(part);
  // Front matter, the race's own name, links and the kind of a callout are no prose.
  expectNoEnglish(page.replace(/^---.*?---|\]\(.*?\)|\[!\w+\]|<!--.*?-->/gs, "").replace(/^# .*/m, ""));
});

test("choosing the terminal's language never creates, migrates or locks the store", async () => {
  const { folder } = temporaryAthlete();
  const home = join(folder, "a home? 100% #1");
  const file = storeFileIn(home);
  expect([await terminalLanguage(home), existsSync(home)]).toEqual([systemLanguage(), false]);

  mkdirSync(home);
  chmodSync(home, 0o755);
  const first = await openDatabase(storeFileIn(folder));
  migrate(first, MIGRATIONS.slice(0, 1), folder);
  first.run("INSERT INTO athlete (id, json) VALUES (1, ?)", '{"language":"ko"}');
  first.close();
  writeFileSync(file, readFileSync(storeFileIn(folder)));
  const state = () => [readFileSync(file), readdirSync(home), statSync(home).mode, statSync(file).mtimeMs];
  const before = state();
  expect(await terminalLanguage(home)).toBe("ko");
  expect(state()).toEqual(before);

  const writer = await openDatabase(file);
  onTestFinished(writer.close);
  writer.script("PRAGMA busy_timeout = 0; BEGIN IMMEDIATE");
  expect(await terminalLanguage(home)).toBe("ko");
  writer.script("COMMIT; BEGIN EXCLUSIVE");
  expect(await terminalLanguage(home)).toBe(systemLanguage());
  writer.script("COMMIT");

  writeFileSync(file, "not a database");
  expect([await terminalLanguage(home), readFileSync(file, "utf8")]).toEqual([systemLanguage(), "not a database"]);
});

test("commands and their refusals come in the athlete's language, and --json in English", async () => {
  const athlete = await testCoach();
  await athlete.call("update_athlete", { language: "ja" });
  const run = (...args) => {
    const { stdout, stderr } = runCommand(args, { athlete });
    return stdout + stderr;
  };
  for (const args of [["doctor"], ["today", "--sleep", "長い"], ["gateway", "revoke", "誰か"]])
    expectNoEnglish(run(...args).replace(/\/\S+|--\w+|Node|stridebook[ a-z]*/g, ""));
  writeFileSync(join(athlete.folder, "log.csv"), "date,distance,time\n2026-04-01,5,30:00\n");
  expect(run("import", "log.csv")).toContain('わかりません。--distance-unit "km"');
  expect(JSON.parse(run("doctor", "--json")).checks[2].detail).toMatch(/^Sound/);
});

test("an import says in the athlete's language why an activity cannot be right, also when it is repeated", async () => {
  const athlete = await testCoach();
  await athlete.call("update_athlete", { language: "ja" });
  const file = join(temporaryAthlete().folder, "log.csv");
  writeFileSync(file, "Date,km,Time,HR\n2026-01-05,10,0:20:00,150\n2026-01-07,8,0:45:00,300\n");
  for (const _ of ["first", "again"]) {
    const { stdout } = runCommand(["import", file], { athlete });
    for (const reason of ["世界記録", "平均心拍数（300）"]) expect(stdout.replace(/\s/g, "")).toContain(reason);
    expectNoEnglish(stdout.replace(/\/\S+|\w+_\w+/g, ""));
  }
});
