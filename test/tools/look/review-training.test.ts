import { describe, expect, test } from "vitest";
import { addDays, weekdayOf } from "../../../src/domain/measures/calendar.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { plannedAthlete } from "../../support/athletes/planned-athlete.ts";
import { run } from "../../support/athletes.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";
import { day, plannedRunner } from "../../support/planned.ts";

withoutPages();

/** Puts records straight into the store, since a debrief or a file is the only way to many of these facts. */
function recording(chat) {
  const { store } = chat.coach;
  const add = (...activities) =>
    store.transaction(() => activities.flat().map(({ id, ...one }) => store.activities.add(one)));
  return {
    ...chat,
    add,
    review: (args = {}) => chat.call("review_training", args),
    /** An 8 km run every other day, from one offset up to another. */
    steady: (from, to, sPerKm, more = {}) =>
      add(range((to - from) / 2).map((at) => run(day(from + 2 * at), 8, sPerKm, { avgHr: 140, ...more }))),
    mornings: (from, to, readings) =>
      store.transaction(() => {
        for (const at of range(to - from)) store.wellness.put({ date: day(from + at), source: "watch", ...readings });
      }),
    say: (workoutId, offset, said) => store.matches.add({ date: day(offset), workoutId, activityIds: [], said }),
  };
}

/** On Monday, day 0, with no plan. */
async function athlete(profile = {}) {
  const chat = await testCoach({ now: `${day(0)}T08:00:00Z` });
  await chat.call("update_athlete", { timezone: "UTC", ...profile });
  return recording(chat);
}

const line = (lines, start) => lines.find((text) => text.startsWith(start));

describe("the range", () => {
  test("is last week on a week's first day, by the athlete's own week", async () => {
    const { review, call } = await athlete();
    expect((await review()).period).toBe("Week, Mon 2026-12-28 to Sun 2027-01-03");
    await call("update_athlete", { week_start: "sun" });
    expect((await review()).period).toBe("Week, Sun 2027-01-03 to Sat 2027-01-09, day 2 of 7");
    expect((await review({ period: "last_week" })).period).toBe("Week, Sun 2026-12-27 to Sat 2027-01-02");
    expect((await review({ period: "cycle" })).period).toBe("Four weeks, Tue 2026-12-08 to Mon 2027-01-04");
  });

  test("is refused when it is unclear or in the future", async () => {
    const { refusal } = await athlete();
    const cases = [
      [{ from: day(1) }, /future/],
      [{ from: day(-3), to: day(9) }, /future/],
      [{ compare_from: day(2) }, /future/],
      [{ from: day(-1), to: day(-2) }, /after/],
      [{ compare_from: day(-1), compare_to: day(-2) }, /after/],
      [{ to: day(-1) }, /no from/],
      [{ compare_to: day(-1) }, /no compare_from/],
      [{ period: "week", from: day(-9), to: day(-1) }, /each set/],
      [{ period: "last_week", from: day(-9) }, /from today/],
      [{ compare: "previous", compare_from: day(-30) }, /second range/],
    ];
    for (const [args, message] of cases) expect((await refusal("review_training", args)).message).toMatch(message);
  });

  test("can be years back, and is compared day for day with another", async () => {
    const { review, steady } = await athlete({ units: "imperial" });
    steady(-1460, -1404, 360);
    steady(-1095, -1061, 330, { distanceM: 10_000, durationS: 3300 });
    const result = await review({ from: day(-1095), to: day(-1068), compare: "last_year" });
    expect(result.done.running).toMatch(/^87mi, 12h50 in 14 sessions.*a week: 21.7mi/);
    expect(result.compared_with.change).toMatch(/25% more running distance/);
    expect(line(result.compared_with.reviewed_against_this, "efficiency")).toMatch(/better.*8:51\/mi against 9:39\/mi/);
    expect(result.load).toMatch(/a week; at the end fitness/);
    expect(result.next).toBeUndefined();
  });

  test("under way is compared with as many days of the one before", async () => {
    const { review, setNow } = await athlete();
    setNow(`${day(2)}T08:00:00Z`);
    expect((await review({ compare: "previous" })).compared_with.range).toBe("Mon 2026-12-28 to Wed 2026-12-30");
  });
});

describe("planned against done", () => {
  test("keeps every state apart, and counts orphans for volume", async () => {
    const { review, goTo, ran, say } = recording(await plannedAthlete());
    goTo(13, "20:00");
    await ran(1, "9km", "45min");
    await ran(2, "4.5km", "25min");
    say("w3", 3, "done");
    say("w4", 5, "skipped");
    await ran(9, "2km", "11min");
    await ran(0, "5km", "28min");
    const { plan, done, incomplete, verdict, next_steps } = await review({ from: day(0) });
    expect(plan).toMatchObject({
      done: 1,
      partial: 2,
      reported: 1,
      skipped: 1,
      no_evidence: 4,
      planned: 1,
    });
    expect(plan.unplanned).toEqual([expect.stringMatching(/^Mon 2027-01-04 a\d running 5km/)]);
    expect(done.running).toMatch(/^20.5km.* in 4 sessions.*1 more by their word alone, planned as 8km/);
    expect(incomplete).toContain("4 workouts neither known to be done nor known to be missed");
    expect(verdict).toBe("time to change");
    expect(next_steps.join()).not.toMatch(/match_activity/);
  });

  test("a finished week is on track, and skipped ones call for a change", async () => {
    const { review, goTo, say } = recording(await plannedAthlete());
    for (const [at, offset] of [1, 2, 3, 5, 6].entries()) {
      say(`w${at + 1}`, offset, "done");
      say(`w${at + 6}`, offset + 7, at < 2 ? "skipped" : "done");
    }
    goTo(7);
    const finished = await review();
    expect(finished).toMatchObject({ verdict: "on track", plan: { reported: 5 } });
    expect(finished.reasons[0]).toMatch(/^About as much running as planned/);
    expect(finished.incomplete).toBeUndefined();
    expect(finished.next.week).toMatch(/Mon 2027-01-11/);
    goTo(14);
    expect(await review()).toMatchObject({ verdict: "time to change", plan: { skipped: 2 } });
  });

  test("names how intensity was counted, and an easy run that was not", async () => {
    const { review, goTo, ran, call } = recording(await plannedAthlete());
    await call("update_athlete", { threshold_hr: 170 });
    goTo(4);
    await ran(1, "9km", "46min", { avg_hr: 155 });
    await ran(2, "8km", "45min", { avg_hr: 138 });
    expect((await review()).intensity).toMatch(/^By time, 8\d% easy \(18min hard.*by whole runs, 1 of 2/);
    await ran(3, "8km", "43min", { avg_hr: 160 });
    expect((await review()).intensity).toMatch(/at least.*1 of 3.*1 run planned as easy ran harder/);
  });
});

describe("missing data", () => {
  test("makes a range incomplete and stays out of its weekly rate, until it is called time off", async () => {
    const { review, steady, call } = await athlete();
    expect(await review()).toMatchObject({ verdict: "unproven", incomplete: [expect.stringMatching(/not rest/)] });
    steady(-56, -20, 360);
    steady(-8, 2, 330);
    const days = { from: day(-28), to: day(-1) };
    const open = await review(days);
    expect(open).toMatchObject({ verdict: "unproven", incomplete: [expect.stringMatching(/12-14 to 2026-12-26/)] });
    expect(open.breakdown).toContain("2026-12-14: unknown");
    expect(open.done.running).toMatch(/a week: 29.9km/);
    // A week inside the gap is no rest week either.
    expect((await review({ period: "week", from: day(-21) })).incomplete).toHaveLength(1);

    await call("update_athlete", { gap: { from: day(-21), to: day(-9), was: "time_off" } });
    const settled = await review(days);
    expect(settled.incomplete).toBeUndefined();
    expect(settled.done.running).toMatch(/a week: 16km/);
  });
});

describe("the response", () => {
  test("efficiency is on like runs only", async () => {
    const { review, steady } = await athlete();
    steady(-56, -28, 360);
    steady(-28, 0, 345);
    for (const more of [{ heat: true }, { suspect: "Too slow." }, { ascentM: 300 }, { terrain: "indoor" }])
      steady(-27, 1, 420, more);
    steady(-7, -1, 420, { avgHr: 168 });
    const { reasons, response, incomplete } = await review();
    expect(response[0]).toMatch(/^efficiency better: at 140 bpm, 5:45\/km.*6:00\/km.*\+4.3%; medians of 14 and 14/);
    expect(reasons).toContain("Improving: efficiency (efficiency-trend).");
    expect(incomplete[0]).toMatch(/suspect/);
  });

  test("a range that starts before the record is judged on the record, first month against last", async () => {
    const { review, steady } = await athlete();
    for (const month of range(5)) steady(28 * (month - 5), 28 * (month - 4), 380 - 6 * month);
    const { verdict, response, breakdown } = await review({ from: "2020-01-01" });
    expect(verdict).toBe("on track");
    expect(response[0]).toMatch(
      /5:56\/km in the 28 days to 2027-01-02, 6:20\/km in those from 2026-08-17.*between them/,
    );
    expect(breakdown[0]).toMatch(/^2026-08: 64km in 8/);
  });

  test("pain and complaints are warnings, and more than the plan asked is another", async () => {
    const { review, goTo, ran, call, mornings } = recording(await plannedAthlete());
    goTo(3, "20:00");
    await ran(1, "9km", "46min");
    await ran(2, "8km", "45min");
    mornings(1, 4, { feel: ["tired"] });
    expect((await review()).reasons.at(-1)).toMatch(/^To watch: feel/);
    await ran(0, "16km", "90min");
    await call("log_health", { kind: "pain", note: "Tight", area: "calf", level: 1 });
    const { verdict, reasons, response } = await review();
    expect(verdict).toBe("time to change");
    expect(reasons[0]).toMatch(/feel, pain, \d+% more than planned/);
    expect(response).toContain("pain: h1 calf 1/10 from 2027-01-07 and still open");
  });

  test("holding steady is enough for a week, and not for a cycle", async () => {
    const { review, steady } = await athlete();
    steady(-56, 0, 360);
    expect((await review()).verdict).toBe("on track");
    expect((await review({ period: "cycle" })).verdict).toBe("unproven");
  });

  test("effort shows progress without a monitor, unless the runs were slower too", async () => {
    for (const [sPerKm, verdict] of [
      [360, "on track"],
      [400, "unproven"],
    ]) {
      const { review, steady } = await athlete();
      steady(-56, -28, 360, { avgHr: undefined, effort: 5 });
      steady(-28, 0, sPerKm, { avgHr: undefined, effort: 3 });
      expect((await review({ period: "cycle" })).verdict).toBe(verdict);
    }
  });

  test("treadmill workouts compare only at the same speed and incline", async () => {
    const { review, add } = await athlete();
    const belt = (offset, kmPerH, inclinePercent, avgHr, lactateMmolPerL?) =>
      add(
        run(day(offset), 10, 300, {
          terrain: "indoor",
          beltMPerS: kmPerH / 3.6,
          inclinePercent,
          avgHr,
          lactateMmolPerL,
        }),
      );
    belt(-40, 13.5, 8, 175);
    belt(-35, 14.6, 1, 170);
    belt(-3, 13.5, 1, 156, 2.9);
    expect((await review()).response).toEqual([expect.stringMatching(/^treadmill: at 13.5km\/h, 1%.*no like workout/)]);
    belt(-30, 13.5, 1, 161, 3.4);
    expect((await review()).response).toEqual([
      "treadmill better: at 13.5km/h, 1%: 156 bpm overall and lactate 2.9 on 2027-01-01 against 161 bpm overall and lactate 3.4 on 2026-12-05",
    ]);
  });

  test("readings never cross a source or a measure, and one bad sign is not two", async () => {
    const { review, steady, mornings } = await athlete();
    steady(-56, 0, 360);
    mornings(-35, -7, { hrvRmssdMs: 70, restingHr: 48 });
    mornings(-7, 0, { hrvSdnnMs: 30, restingHr: 53 });
    mornings(-7, 0, { source: "ring", hrvRmssdMs: 40 });
    const one = await review();
    expect(line(one.response, "HRV (rMSSD)")).toBe("HRV (rMSSD): 40ms, with no baseline from the same source");
    expect(line(one.response, "HRV (SDNN")).toMatch(/30ms, with no baseline/);
    expect(one).toMatchObject({
      verdict: "on track",
      reasons: [expect.anything(), expect.stringMatching(/^To watch: resting/)],
    });

    mornings(-7, 0, { hrvRmssdMs: 50, restingHr: 53 });
    expect(await review()).toMatchObject({
      verdict: "time to change",
      reasons: [expect.stringMatching(/resting heart rate, HRV/)],
    });
  });

  test("health leads, and a red flag ends the coaching", async () => {
    const { review, call, ran, goTo } = recording(await plannedAthlete());
    goTo(2);
    await ran(1, "10km", "41min", { race: true });
    await call("log_health", { kind: "symptom", note: "Tight chest", flags: ["chest_pain"] });
    const result = await review();
    expect(Object.keys(result).slice(0, 2)).toEqual(["health", "verdict"]);
    expect(result.verdict).toBe("time to change");
    expect([result.next, result.new_paces]).toEqual([undefined, undefined]);
    expect(result.next_steps).toEqual([expect.stringMatching(/health advice first/)]);
  });
});

describe("the measurement", () => {
  test("a faster race is a record, and proposes new paces without changing the plan", async () => {
    const { review, goTo, ran, coach } = recording(await plannedAthlete());
    goTo(7);
    await ran(6, "21.3km", "1:33:00", { race: true });
    await ran(2, "10km", "42:30", { race: true });
    const before = coach.store.plans.current();
    const result = await review();
    expect(result.verdict).toBe("on track");
    expect(result.measurement[0]).toMatch(/10K race in 42:30, 3.4% faster than 10K in 44:00/);
    expect(result.records).toContain("10K 42:30 in a race on 2027-01-06 (was 44:00 on 2026-12-15)");
    expect(result.records).toContain("half marathon 1:33:00 in a race on 2027-01-10 (none earlier on record)");
    expect(result.new_paces.threshold).toMatch(/^4:1\d\/km, from 4:[23]\d\/km$/);
    expect(result.next_steps.filter((step) => /fitness|paces/i.test(step))).toEqual([
      `End with the proposal, which includes new_paces. On a yes, apply_plan ${result.proposal.proposal_id}.`,
    ]);
    const proposed = coach.store.proposals.get(result.proposal.proposal_id).plan;
    expect(proposed.fitness.running.score).toBeGreaterThan(before.fitness.running.score);
    expect(coach.store.plans.current()).toEqual(before);
  });

  test("a slow race in the heat is not held against them", async () => {
    for (const heat of [true, false]) {
      const { review, add } = await athlete();
      add(run(day(-30), 10, 270, { race: true }), run(day(-2), 10, 290, { race: true, heat }));
      const { measurement, reasons } = await review();
      expect(/in the heat/.test(measurement[0])).toBe(heat);
      expect(/To watch: the result/.test(reasons.join())).toBe(!heat);
    }
  });

  test("a cycle's test is read from within the activity, and outlasts the plan", async () => {
    const chat = recording(await plannedRunner());
    const { workouts, endDate } = chat.plan();
    const bests = [{ distanceM: 5000, durationS: 1290 }];
    chat.add(
      workouts.map(({ date, distanceM, durationS, kind }) =>
        run(date, 1, 1, { distanceM, durationS, ...(kind === "test" && { bests }) }),
      ),
    );
    chat.goTo(10);
    expect((await chat.review({ period: "cycle" })).measurement[0]).toMatch(/the test \(w\d+\) is still to come/);

    chat.setNow(`${addDays(endDate, 1)}T08:00:00Z`);
    const ended = await chat.review({ period: "cycle" });
    expect(ended).toMatchObject({ verdict: "on track", plan: { done: workouts.length } });
    expect(ended.measurement[0]).toMatch(/5K test in 21:30, 5.\d% faster than the equivalent of 10K in 47:00/);
    expect(ended.aim).toMatch(/Measure: the 5K test/);

    const { aim, period, measurement, plan } = ended;
    await chat.edit({ op: "archive", text: "Done" });
    await chat.apply(await chat.call("propose_plan"));
    expect(await chat.review({ period: "last_cycle" })).toMatchObject({ aim, period, measurement, plan });
  });
});

test("lifts, shoes and training records", async () => {
  const { review, add } = await athlete({ units: "imperial" });
  const gym = (offset, squatKg, pullUps) => {
    const sets = [
      { exercise: "pull-up", reps: pullUps },
      { exercise: "Back Squat", reps: 5, weightKg: squatKg },
    ];
    add(run(day(offset), 0, 0, { sport: "strength", durationS: 2700, distanceM: undefined, sets }));
  };
  gym(-20, 83.91, 6);
  gym(-3, 83.91, 8);
  const mile = (durationS) => ({ bests: [{ distanceM: 1609.344, durationS }] });
  add(range(33).map((at) => run(day(-900 + at), 20, 330, { shoes: "Old Blue", ...mile(400) })));
  add(
    run(day(-4), 10, 330, { shoes: "old blue", ...mile(390) }),
    run(day(-2), 5, 200, { terrain: "indoor", ...mile(300) }),
  );
  const { lifts, shoes, records } = await review();
  expect(lifts.slice(0, 2)).toEqual([
    "squat held: estimated max 216lb against 216lb",
    "pull-up up: most repetitions 8 against 6",
  ]);
  expect(shoes).toEqual(["old blue: 416.3mi on record, 6.2mi in this range; check them for wear (shoe-distance)"]);
  expect(records).toEqual([expect.stringMatching(/^mile 6:30 in training on 2026-12-31 \(was 6:40/)]);
});

test("ten years against ten more fit one result", async () => {
  const { review, add } = await athlete({ max_hr: 190 });
  const days = range(7300)
    .map((ago) => day(-ago - 1))
    .filter((date) => ["tue", "sun"].includes(weekdayOf(date)));
  add(
    days.map((date, at) =>
      run(date, 10, 300 + (at % 50), { avgHr: 140, race: at % 20 === 0, shoes: `Pair ${at >> 5}` }),
    ),
  );
  const result = await review({ from: day(-3650), compare: "previous" });
  expect(result.cut).toBeUndefined();
  expect(result.measurement[0]).toMatch(/earlier not shown/);
  expect(JSON.stringify(result)).not.toMatch(/NaN|undefined|Infinity/);
  expect(JSON.stringify(result).length).toBeLessThan(6000);
});
