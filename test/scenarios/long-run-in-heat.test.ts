import { expect, test } from "vitest";
import { runSamples, writeRun } from "../fixtures/runs.ts";
import { testCoach } from "../support/coach.ts";

const WEATHER = { temperature: "30C", dew_point: "24C" };

/** Miami in August: 28 km in two files, a false early pulse, a stop in kilometre 19 and a fade. */
async function howWasMyLongRun() {
  const chat = await testCoach({ now: "2026-08-16T09:00:00Z" });
  const { call, folder, setNow } = chat;
  const ran = (start, legs, sensors?) =>
    call("import_files", {
      paths: [writeRun(folder, { start, samples: runSamples(legs, { noise: 0.015, sensors }) })],
    });
  await call("update_athlete", {
    timezone: "America/New_York",
    threshold_hr: 168,
    weekly_distance: "65km",
    longest_run: "27km",
  });
  await call("log_activity", { date: "2026-07-04", sport: "running", distance: "10km", duration: "44:00", race: true });
  const { proposal_id, findings } = await call("propose_plan", {
    workouts: [{ date: "2026-08-16", text: "20km @E, 8km @M" }],
  });
  const accept = findings.flatMap(({ rule, severity }) =>
    severity === "limit" ? { rule, reason: "One day only" } : [],
  );
  await call("apply_plan", { proposal_id, accept });
  const zones = await call("get_zones");

  setNow("2026-08-16T16:00:00Z");
  await ran("2026-08-16T10:00:00Z", [{ km: 12, pace: 335, hr: 144 }], (sample, second) =>
    second < 600 ? { ...sample, hr: 178 } : sample,
  );
  await ran("2026-08-16T11:09:00Z", [
    { km: 6.5, pace: 335, hr: 148 },
    { min: 2 },
    { km: 1.5, pace: 335, hr: 148 },
    { km: 4, pace: 290, hr: 160 },
    { km: 4, pace: 320, toPace: 370, hr: 162 },
  ]);
  const asked = await call("analyze_activity", WEATHER);
  const answer = (...choices) =>
    call("debrief_activity", {
      id: asked.id,
      ...WEATHER,
      answers: choices.map((choice, index) => ({ question: index + 1, choice })),
    });
  return { ...chat, ran, asked, answer, zones };
}

test("a long run in the heat: he stopped for the toilet and eased off", async () => {
  const { call, ran, asked, answer, zones, setNow } = await howWasMyLongRun();
  expect(asked.summary).toMatch(/^Progression long run: 28km/);
  expect(asked.sensor_faults).toEqual([expect.stringContaining("read 178 for the first 10:")]);
  expect(asked.questions.map(({ text }) => text)).toEqual([
    expect.stringContaining("began 2:00 after"),
    expect.stringMatching(/^The last 4km/),
    expect.stringMatching(/stopped for 2:0\d at 18.5km/),
  ]);
  expect(asked.splits[18]).toMatch(/^19: 7:3/);
  expect(asked).not.toHaveProperty("verdict");

  // "19 was a toilet stop, and I eased off for the heat."
  const told = await answer("a", "a", "a");
  expect(told.corrected.max_hr).toMatch(/^16\dbpm/);
  expect(told.answers[1].advice).toMatch(/good judgment.*In this weather easy is \d:\d\d-\d:\d\d\/km/);
  expect(told.measured.verdict.join()).toMatch(/good judgment.*says nothing against fitness/);
  expect(JSON.stringify(told)).not.toContain("fuelling");
  expect((await call("list_activities", { from: "2026-08-16" })).summary).toMatch(/^1 activity/);
  expect((await call("get_zones")).paces).toEqual(zones.paces);

  // The next day: "And this one?"
  setNow("2026-08-17T16:00:00Z");
  await ran("2026-08-17T10:00:00Z", [{ min: 40, pace: 345, hr: 136 }]);
  expect(Object.keys(await call("analyze_activity"))).toEqual(["id", "date", "type", "summary", "verdict"]);

  setNow("2026-08-24T16:00:00Z");
  const nextWeek = await call("analyze_activity", { id: asked.id });
  expect(nextWeek).not.toHaveProperty("questions");
  expect(nextWeek.splits[18]).toMatch(/^19: 5:3/);
});

test("a long run in the heat: his legs went, on one gel", async () => {
  const { answer } = await howWasMyLongRun();
  const told = await answer("a", "b", "a");
  expect(told.answers[1].advice).toMatch(/Rehearse fuelling.*45 g an hour/);
  expect(told.measured.verdict).toContainEqual(expect.stringContaining("rehearse fuelling"));
  expect(JSON.stringify(told)).not.toContain("good judgment");
  expect(told.next_steps).toContainEqual(expect.stringContaining("send heat true"));
});

test("a long run in the heat: the two files were two runs after all", async () => {
  const { call, asked, answer } = await howWasMyLongRun();
  await answer("b");
  const [first, second] = [await call("analyze_activity", { id: asked.id }), await call("analyze_activity")];
  expect(first.summary).toContain("12km");
  expect(JSON.stringify([first.questions, second.questions])).not.toContain("join");
});
