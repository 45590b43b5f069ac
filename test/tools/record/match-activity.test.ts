import { expect, test } from "vitest";
import { recentRunning } from "../../../sports/running/history/recent-running.ts";
import { recordActivities } from "../../../src/coach/records/record-activity.ts";
import { situationOf } from "../../../src/coach/situation.ts";
import { dayOf, plannedAthlete } from "../../support/athletes/planned-athlete.ts";
import { withoutPages } from "../../support/coach.ts";

withoutPages();

function recorded({ coach }, day, time, km, more = {}) {
  const start = `${dayOf(day)}T${time}:00Z`;
  const facts = { sport: "running", date: dayOf(day), start, durationS: km * 330, distanceM: km * 1000, ...more };
  const record = { source: "watch", key: start, origin: "device", facts };
  return coach.store.transaction(() => recordActivities(coach, situationOf(coach), [record]))[0].activity.id;
}

test("one clear candidate completes a workout, under its own name and start", async () => {
  const athlete = await plannedAthlete();
  athlete.goTo(2, "20:00");
  expect((await athlete.call("check_in")).today.workouts[0].outcome).toBeUndefined();
  recorded(athlete, 2, "18:05", 8.2, { name: "Canal loop" });
  const { today, so_far, advice } = await athlete.call("check_in");
  expect(today.workouts[0].outcome).toMatch(/^done \(a2 running "Canal loop" Wed 18:05, 8.2km/);
  expect(advice.action).toBe("rest");
  expect(so_far).toEqual([expect.stringMatching(/^Tue w1 .*: no evidence$/)]);
});

test("two pieces of a run are one session, until the athlete says otherwise", async () => {
  const athlete = await plannedAthlete();
  athlete.goTo(6, "12:00");
  const ids = [recorded(athlete, 6, "08:00", 10), recorded(athlete, 6, "09:00", 5)];
  expect((await athlete.call("check_in")).today.workouts[0].outcome).toMatch(/^done \(a2 .* \+ a3 .*5min after a2/);
  expect((await athlete.call("match_activity", { workout_id: "w5", activity_ids: ids })).state).toBe("done");
  expect((await athlete.call("check_in")).unsettled).toBeUndefined();
  expect((await athlete.call("match_activity", { activity_ids: [ids[1]] })).summary).toContain("outside the plan");
  const { today, so_far } = await athlete.call("check_in");
  expect(today.workouts[0].outcome).toMatch(/^partial/);
  expect(so_far.at(-1)).toMatch(/^Orphan: a3/);
});

test("a run a day late is assumed to be that workout, and known to be when the watch was following it", async () => {
  const late = async (more) => {
    const athlete = await plannedAthlete();
    athlete.goTo(4, "12:00");
    recorded(athlete, 4, "08:00", 8, more);
    return athlete.call("check_in");
  };
  expect((await late({})).so_far[2]).toMatch(/w3 .*: done 1 day late .*assumed.*match_activity/);
  expect((await late({ workoutId: "w3" })).so_far[2]).toMatch(/w3 .*: done 1 day late \(.*\)$/);
});

test("reported, partial and skipped are different, and only the reported run counts as run", async () => {
  const { call, goTo, coach, refusal } = await plannedAthlete();
  goTo(3, "20:00");
  await call("match_activity", { workout_id: "w1", state: "skipped", note: "work" });
  await call("match_activity", { workout_id: "w2", state: "partial" });
  await call("match_activity", { workout_id: dayOf(3), state: "done" });
  const { so_far, today } = await call("check_in");
  expect([...so_far, today.workouts[0].outcome].map((row) => row.replace(/.*: /, ""))).toEqual([
    'skipped "work"',
    "partial",
    "done, by the athlete's word",
  ]);
  expect(recentRunning(situationOf(coach)).runs.filter(({ date }) => date >= dayOf(0))).toMatchObject([
    { date: dayOf(3), distanceM: 8000 },
  ]);
  expect((await refusal("propose_change", { reason: "x", changes: [{ op: "skip", id: "w3" }] })).message).toContain(
    "is over",
  );
});

test("a recording that arrives later backs a self-reported workout", async () => {
  const athlete = await plannedAthlete();
  athlete.goTo(2, "20:00");
  await athlete.call("match_activity", { workout_id: "w2", state: "done" });
  recorded(athlete, 2, "18:00", 8);
  expect((await athlete.call("check_in")).today.workouts[0].outcome).toMatch(/^done \(a2/);
});

test.each([
  [{ workout_id: "w99", state: "done" }, /no workout "w99"/],
  [{ workout_id: "w1", activity_ids: ["a9"] }, /no activity "a9"/],
  [{ workout_id: "w5", state: "done" }, /future/],
  [{ workout_id: "w1", activity_ids: ["a1"] }, /a1 was on/],
  [{ workout_id: "w1" }, /Nothing is said/],
  [{ state: "done" }, /workout_id is missing/],
])("refuses %j", async (args, cause) => {
  const { refusal, goTo } = await plannedAthlete();
  goTo(2);
  expect((await refusal("match_activity", args)).message).toMatch(cause);
});

test("runs on days called time off are skipped, and no longer asked about", async () => {
  const { call, goTo } = await plannedAthlete();
  goTo(7);
  await call("update_athlete", { gap: { from: dayOf(0), to: dayOf(6), was: "time_off" } });
  expect(String((await call("check_in")).questions)).not.toContain("Was w5");
  const review = await call("review_training", { period: "last_week" });
  expect(review.plan.skipped).toBe(5);
  expect(JSON.stringify(review)).not.toMatch(/neither known|no_evidence/);
});
