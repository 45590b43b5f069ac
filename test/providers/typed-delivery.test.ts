import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import FitParser from "fit-file-parser";
import { expect, test } from "vitest";
import { fakeGarmin } from "../fakes/garmin.ts";
import { fakeIntervals } from "../fakes/intervals.ts";
import { testCoach, withoutPages } from "../support/coach.ts";
import { connectHome, started } from "../support/services.ts";

withoutPages();

async function delivered(fake?, language = "en") {
  const athlete = await testCoach({ now: "2027-01-04T06:00:00Z", env: fake?.env });
  const { call } = athlete;
  if (fake) connectHome(athlete.home, fake);
  await call("update_athlete", { timezone: "UTC", units: "metric", weekly_distance: "40km", longest_run: "15km" });
  await call("update_athlete", { ftp: "250W", css: "1:40/100m", pool: "25m", language });
  const workouts = [
    {
      date: "2027-01-05",
      sport: "swimming",
      text: "300 w/u, 4x50 catch up r15, 6x100 free @ 1:55 hold 1:40, 2x200 pull w/ paddles R:30, 100 stroke c/d",
    },
    {
      date: "2027-01-07",
      text: "Brick: 15min turbo Z2, 2x12min (2min 95% / 1min 110%), 6 min rest, T2 2min, 0:15 run @ 5:15/km",
    },
  ];
  const { proposal_id, findings = [] } = await call("propose_plan", { workouts });
  const rules = new Set(findings.filter(({ severity }) => severity === "limit").map(({ rule }) => rule));
  const accept = [...rules].map((rule) => ({ rule, reason: "My club does this" }));
  await call("apply_plan", { proposal_id, ...(accept.length > 0 && { accept }) });
  const preview = await call("propose_delivery", { include: "all" });
  const result = await call("apply_delivery", { proposal_id: preview.proposal_id });
  return { ...athlete, result };
}

test.each([
  ["Intervals.icu", "en", fakeIntervals],
  ["Intervals.icu", "ja", fakeIntervals],
  ["Garmin", "fr", fakeGarmin],
])("a typed swim and brick reach %s in %s, and are read back as sent", async (_, language, start) => {
  const fake = await started(start());
  const { result, call } = await delivered(fake, language);
  expect(result.workouts.map(({ state }) => state)).toEqual(["accepted", "accepted", "accepted"]);
  const entries = fake.calendar.entries().filter(({ isOurs }) => isOurs);
  expect(entries.map(({ date }) => date).sort()).toEqual(["2027-01-05", "2027-01-07", "2027-01-07"]);
  expect((await call("propose_delivery")).summary).toBe("There is nothing to change.");
});

test("and their FIT files hold every step", async () => {
  const { plansFolder } = await delivered();
  const names = readdirSync(plansFolder, { recursive: true })
    .filter((name) => name.endsWith(".fit"))
    .sort();
  const files = [];
  for (const name of names) {
    const bytes = new Uint8Array(readFileSync(join(plansFolder, name)));
    files.push((await new FitParser({ force: false }).parseAsync(bytes.buffer)).messages);
  }
  expect(files.map(({ workout }) => workout[0].sport)).toEqual(["swimming", "cycling", "running"]);
  const [swim, ride, run] = files.map(({ workout_step }) => workout_step);
  expect(swim.slice(4)).toMatchObject([
    { duration_value: 10_000, notes: "Threshold | 1:38-1:42/100m" },
    { duration_type: "repetition_time", duration_value: 115_000 },
    { target_value: 6 },
    { duration_value: 20_000, equipment: "swim_paddles" },
    { duration_value: 30_000 },
    { target_value: 2 },
    // Any stroke, since a watch would otherwise ask for freestyle.
    { notes: "Non-free", target_value: 255 },
  ]);
  expect(ride.slice(1, 5)).toMatchObject([
    { duration_value: 120_000, custom_target_value_low: 1233 },
    { duration_value: 60_000, custom_target_value_low: 1269 },
    { target_value: 4 },
    { duration_value: 360_000, intensity: "recovery" },
  ]);
  expect([ride.length, ride.at(-1).notes, run[0].duration_value]).toEqual([10, "Transition", 900_000]);
});
