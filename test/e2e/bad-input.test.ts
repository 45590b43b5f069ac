import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fitFile, steady } from "../fixtures/fit.ts";
import { garminCsv } from "../fixtures/garmin-csv.ts";
import { runCommand } from "../support/client.ts";
import { testCoach } from "../support/coach.ts";
import { applyNewPlan, exported, HALF, onboardedCoach, RUNS } from "./runner.ts";

const RUN = { date: "2026-04-22", sport: "running", duration: "30min", distance: "5km" };

const BAD_CALLS = [
  ["update_athlete", { max_hr: 190, resting_hrr: 50 }, /resting_hrr.*Allowed:.*resting_hr/],
  ["log_activity", { ...RUN, distance: "5" }, /distance.*unit.*10km/],
  ["log_activity", { ...RUN, duration: 30 }, /duration.*unit.*45min/],
  ["log_activity", { ...RUN, date: "2026-02-30" }, /date.*2026-02-30.*YYYY-MM-DD/],
  ["set_goal", { ...HALF, date: "2026-04-01" }, /date/],
  ["log_activity", { ...RUN, duration: "9min", race: true }, /world record.*duration/],
  ["set_goal", { ...HALF, distance: "5km", target_time: "9:00" }, /target_time/],
  ["get_zones", { result: { distance: "5km", time: "9:00" } }, /result/],
];

// mcp/server.test.ts holds that every kind of client gets the same errors.
test("bad input names its field and changes nothing", async () => {
  const runner = await onboardedCoach();
  await applyNewPlan(runner);
  const before = exported(runner);
  for (const [tool, args, wording] of BAD_CALLS) {
    const error = await runner.refusal(tool, args);
    expect(error).toEqual({ code: "invalid_argument", message: expect.any(String), fix: expect.stringMatching(/\w/) });
    expect(`${error.message} ${error.fix}`).toMatch(wording);
  }

  const [disguised, absent] = ["run.fit", "absent.fit"].map((name) => join(runner.folder, name));
  writeFileSync(disguised, "<!doctype html><html><title>Sign in</title></html>");
  const fix = expect.stringMatching(/\w/);
  expect(await runner.call("import_files", { paths: [disguised, absent] })).toMatchObject({
    added: 0,
    problems: [
      { file: disguised, cause: expect.any(String), fix },
      { file: absent, cause: "It does not exist.", fix },
    ],
  });
  expect(exported(runner)).toEqual(before);
});

test("the command prints the same error and exits 1", () => {
  const { status, stdout } = runCommand(["call", "log_activity", JSON.stringify({ ...RUN, distance: "5" })]);
  expect(status).toBe(1);
  expect(Object.keys(JSON.parse(stdout).error)).toEqual(["code", "message", "fix"]);
});

test("one bad file does not stop an import, and a file is known by its content", async () => {
  const { call, folder } = await testCoach();
  writeFileSync(join(folder, "a.csv"), new Uint8Array(64));
  writeFileSync(join(folder, "b.fit"), garminCsv(RUNS));
  const result = await call("import_files", { paths: ["a.csv", "b.fit"] });
  expect(result).toMatchObject({ added: RUNS.length, problems: [{ file: "a.csv" }] });
});

test.each([
  ["sound", "damaged"],
  ["damaged", "sound"],
])("a sound recording outranks a longer, damaged copy: %s, then %s", async (...paths) => {
  const chat = await testCoach();
  const recording = (durationS) =>
    fitFile({ start: "2026-04-22T07:00:00Z", samples: steady(durationS, { speedMPerS: 3 }) });
  const damaged = recording(1900);
  damaged[damaged.length - 1] ^= 0xff;
  writeFileSync(join(chat.folder, "damaged"), damaged);
  writeFileSync(join(chat.folder, "sound"), recording(1800));
  await chat.call("import_files", { paths });
  await chat.call("update_athlete", { timezone: "Europe/Oslo" });
  expect(exported(chat).activities).toMatchObject([{ duration_s: 1800, distance_m: 5400 }]);
});

test("a list that hides its unit is asked about once", async () => {
  const { call, folder } = await testCoach();
  const list = (runs) => garminCsv(runs, { unit: "mi", without: ["Avg Stride Length"] });
  writeFileSync(join(folder, "first.csv"), list(RUNS.slice(0, 4)));
  writeFileSync(join(folder, "second.csv"), list(RUNS.slice(4, 8)));
  expect(await call("import_files", { paths: ["first.csv"] })).toMatchObject({ added: 0, problems: [{}] });
  await call("import_files", { paths: ["first.csv"], distance_unit: "mi" });
  const second = await call("import_files", { paths: ["second.csv"] });
  expect(second).toMatchObject({ added: 4, problems: [], read_in_miles: true });
  expect(second.next_steps.join()).toContain("imperial");
});
