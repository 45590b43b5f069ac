import { expect, test } from "vitest";
import { runSamples, writeRun } from "../fixtures/runs.ts";
import { testCoach } from "../support/coach.ts";

const easy = (min) => ({ min, pace: 335, hr: 138 });

/** 6 x 5 minutes as a wrist records them: one guessed speed, 1 km auto-laps and no incline. */
function sixByFive(folder, date, pulses) {
  const work = pulses.flatMap((hr) => [
    { min: 5, pace: 262, hr },
    { min: 1, pace: 420, hr: 130 },
  ]);
  return writeRun(folder, {
    start: `${date}T06:00:00Z`,
    sport: "treadmill",
    laps: Array.from({ length: 9 }, () => ({ durationS: 312, trigger: "distance" })),
    samples: runSamples([easy(10), ...work, easy(5)], {
      noise: 0.015,
      sensors: (sample) => ({ ...sample, speedMPerS: 3.2, altitudeM: undefined }),
    }),
  });
}

test("a Norwegian-method runner on a treadmill in Busan", async () => {
  const { call, folder, setNow } = await testCoach({ now: "2026-12-25T04:00:00Z" });
  const ran = (date, pulses) => call("import_files", { paths: [sixByFive(folder, date, pulses)] });
  await call("update_athlete", {
    timezone: "Asia/Seoul",
    language: "ko",
    method: "norwegian",
    aerobic_threshold_hr: 154,
    threshold_hr: 168,
    weekly_distance: "60km",
    runs_per_week: 6,
  });
  const marathon = { date: "2026-11-01", sport: "running", distance: "marathon", duration: "3:14:30", race: true };
  await call("log_activity", marathon);
  const text = "15min @E, 6x(5min @T, 1min jog), 5min @E";
  const workouts = [
    ...["2026-12-25", "2026-12-31"].map((date) => ({ date, text })),
    ...["2026-12-26", "2026-12-27", "2026-12-28", "2026-12-29", "2027-01-02", "2027-01-03"].map((date) => ({
      date,
      text: "11km @E",
    })),
  ];
  await call("apply_plan", { proposal_id: (await call("propose_plan", { workouts })).proposal_id });
  setNow("2026-12-25T08:00:00Z");
  await ran("2026-12-25", [160, 162, 164, 166, 173, 175]);

  // "Look at today's 6 x 5 minutes."
  const asked = await call("analyze_activity");
  expect(asked).toMatchObject({
    type: "threshold intervals",
    plan: { done: ["6 of 6 repetitions", expect.anything()] },
  });
  expect(asked.questions.map(({ text }) => text)).toEqual([
    expect.stringContaining("11.5km/h"),
    expect.stringContaining("incline"),
    expect.stringContaining("168 in repetitions 5 and 6"),
  ]);
  expect(asked.measures.threshold).toMatch(/^2\dmin just under threshold \(154-168 bpm\), [78]min above$/);
  for (const field of ["verdict", "warnings", "splits", "measures.pace_variation"])
    expect(asked).not.toHaveProperty(field);
  expect(asked.next_steps[0]).toMatch(/before any verdict.*debrief_activity/);

  // "1b: I started each at 14.6 and dropped to 13.5. Incline 1%. Lactate 3.4 after the last."
  const told = await call("debrief_activity", {
    id: asked.id,
    answers: [{ question: 1, choice: "b" }],
    belt_speed: ["14.6-13.5km/h"],
    incline: "1%",
    lactate: 3.4,
  });
  expect(told).not.toHaveProperty("open_questions");
  expect(told.measured.verdict).toContainEqual(expect.stringMatching(/steady 13.6km\/h.*minutes before speed/));
  expect(told.measured.warnings).toEqual([expect.stringContaining("was above threshold")]);
  const judged = await call("analyze_activity");
  expect(judged.repetitions[0]).toMatch(/watch 11.5km\/h, athlete says 14.6km\/h to 13.5km\/h.*fast then fading/);
  expect(judged.athlete_reported).toMatchObject({ incline: "1%", lactate: "3.4mmol/L" });
  expect(JSON.stringify(judged)).not.toContain("uneven");

  // "Next time 8% incline, capped at 168. Can I do doubles on Thursday?"
  const capped = "15min @E, 5x(5min @<168bpm @8% incline, 1min jog), 5min @E";
  expect(await call("check_workout", { text: capped })).toMatchObject({ kind: "threshold", text: capped });
  const double = await call("propose_change", {
    reason: "A double",
    changes: [{ op: "add", date: "2026-12-31", text: capped }],
  });
  expect(double.changes).toEqual([expect.stringMatching(/Thu 2026-12-31 added: .*<168bpm @8% incline/)]);
  expect(double.findings).toContainEqual(expect.objectContaining({ severity: "limit" }));

  // His watch speaks Korean throughout.
  const [{ create }] = (await call("propose_delivery")).calendars;
  expect(create.join()).toContain("랩 버튼을 누를 때까지");
  expect(create.join()).not.toMatch(/warm up|cool down|until lap/);

  // New chat: "Am I improving?"
  setNow("2027-01-20T08:00:00Z");
  for (const [date, hr, belt, incline] of [
    ["2027-01-05", 165, "13.6km/h", "1%"],
    ["2027-01-12", 165, "9km/h", "8%"],
    ["2027-01-19", 157, "13.6km/h", "1%"],
  ]) {
    await ran(date, Array(6).fill(hr));
    await call("debrief_activity", { id: (await call("analyze_activity")).id, belt_speed: [belt], incline });
  }
  const { response } = await call("review_training", { from: "2026-12-25" });
  expect(response).toContainEqual(
    expect.stringMatching(/^treadmill better: at 13.6km\/h, 1%: .*01-19 against .*01-05$/),
  );
  expect(response.join()).not.toContain("worse");
});
