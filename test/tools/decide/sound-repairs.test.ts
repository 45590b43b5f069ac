import { expect, test } from "vitest";
import { situationOf } from "../../../src/coach/situation.ts";
import { findingsOn } from "../../../src/coach/sports.ts";
import { daysBetween } from "../../../src/domain/measures/calendar.ts";
import { isBlocking } from "../../../src/domain/plan/finding.ts";
import { unroll } from "../../../src/domain/workout/workout.ts";
import { dayOf, plannedAthlete } from "../../support/athletes/planned-athlete.ts";
import { withoutPages } from "../../support/coach.ts";

withoutPages();

const PAIN = { kind: "pain", note: "Sore", area: "calf", level: 1 };
const HILLS = "15min @E, 6x(1min @RPE8 6% incline, 2min jog), 10min @E";
const STATES = [
  { level: 6 },
  { level: 3 },
  { clinician: { running: "none" } },
  { clinician: { running: "easy", max_time: "25min", no_hills: true } },
  { clinician: { running: "run_walk", alternate_days: true } },
  {},
];
const TEXTS = ["26km @E", "12km @E", HILLS, "2km @E, 12x(1km @I, 1min jog), 2km @E", "10km @T"];

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])("no offered repair breaks a rule (seed %i)", async (seed) => {
  let state = seed * 7919;
  const pick = (items) => {
    state = (state * 48_271) % 2_147_483_647;
    return items[state % items.length];
  };
  const { call, coach, goTo } = await plannedAthlete();
  goTo(1);
  await call("log_health", { ...PAIN, ...STATES[seed % STATES.length] });
  const limitsIn = (id) => findingsOn(coach, coach.store.proposals.get(id).plan, situationOf(coach)).filter(isBlocking);
  const place = ({ rule, subject }) => `${rule} ${subject}`;
  let offered = 0;
  for (let round = 0; round < 3; round++) {
    const changes = [
      { op: "replace", id: pick(["w1", "w2", "w3", "w4", "w5"]), text: round === 0 ? TEXTS[0] : pick(TEXTS) },
    ];
    const preview = await call("propose_change", { reason: "A wish", changes });
    const before = limitsIn(preview.proposal_id).map(place);
    for (const repair of [...(preview.findings ?? []).map((one) => one.changes), preview.repair_all].filter(Boolean)) {
      const repaired = await call("propose_change", { reason: "Repaired", changes: [...changes, ...repair] });
      const isAtFault = (one) => !before.includes(place(one)) || repair.some(({ id }) => id === one.subject);
      expect(limitsIn(repaired.proposal_id).filter(isAtFault), JSON.stringify([changes, repair])).toEqual([]);
      offered++;
    }
  }
  expect(offered).toBeGreaterThan(0);
  const { advice } = await call("check_in", { temperature: pick(["-22C", "38C"]), humidity: "70%" });
  expect(limitsIn(advice.proposal_id).filter(({ subject }) => subject === "w1")).toEqual([]);
});

test("a plan, made or refitted, obeys run/walk on alternate days", async () => {
  const { call, coach } = await plannedAthlete();
  await call("log_health", { ...PAIN, clinician: { running: "run_walk", alternate_days: true, until: dayOf(13) } });
  for (const { proposal_id } of [
    await call("propose_change", { reason: "Physio", changes: [{ op: "refit" }] }),
    await call("propose_plan"),
  ]) {
    const runs = coach.store.proposals
      .get(proposal_id)
      .plan.workouts.filter(({ date, sport }) => sport === "running" && date <= dayOf(13));
    expect(runs.length).toBeGreaterThan(3);
    expect(runs.filter(({ steps }) => !unroll(steps).some(({ role }) => role === "walk"))).toEqual([]);
    expect(runs.filter(({ date }, at) => at > 0 && daysBetween(runs[at - 1].date, date) < 2)).toEqual([]);
  }
});

test("incline repetitions are caught for an athlete who avoids hills", async () => {
  const { call } = await plannedAthlete();
  await call("update_athlete", { avoid: ["hills"] });
  const { findings } = await call("propose_change", {
    reason: "Treadmill",
    changes: [{ op: "replace", id: "w1", text: HILLS }],
  });
  expect(findings).toContainEqual(expect.objectContaining({ rule: "avoided-hills", severity: "limit" }));
});

test("advice names no more time than the day has", async () => {
  const { call, goTo } = await plannedAthlete();
  goTo(1);
  await call("update_athlete", { availability: [{ day: "tue", max_time: "20min" }] });
  const { advice } = await call("check_in", { feel: ["tired", "sore"] });
  expect(advice.reasons.join(" ")).toContain("for 20 minutes at most");
});

test("heat slows the workout shown, by the share for repetitions with rests, and severe cold makes it easy", async () => {
  const { call, goTo } = await plannedAthlete();
  goTo(1);
  const thresholdS = ({ today }) => {
    const [, minutes, seconds] = /T (\d+):(\d+)/.exec(today.workouts[0].targets);
    return minutes * 60 + Number(seconds);
  };
  const [mild, hot] = [await call("check_in"), await call("check_in", { temperature: "33C", humidity: "70%" })];
  expect(hot.advice).toMatchObject({ action: "reduce", reasons: [expect.stringContaining("(heat-pace)")] });
  expect(thresholdS(hot) / thresholdS(mild)).toBeCloseTo(1.042, 2);
  const cold = await call("check_in", { temperature: "-20C" });
  expect(cold.advice).toMatchObject({ action: "easy", reasons: [expect.stringMatching(/indoors.*severe-cold/)] });
  expect(cold.today.workouts[0].targets).not.toContain("T ");
});
