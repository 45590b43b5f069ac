import { describe, expect, test } from "vitest";
import { addDays, weekFrom } from "../../src/domain/measures/calendar.ts";
import { sum } from "../../src/domain/measures/numbers.ts";
import { datedIn } from "../../src/domain/review/record.ts";
import { testCoach, withoutPages } from "../support/coach.ts";
import { prepared } from "../support/prepared.ts";

withoutPages();

const MONDAY = "2027-01-04";
const day = (days: number) => addDays(MONDAY, days);
const at = (days: number) => `${day(days)}T06:00:00Z`;
const RACE_DAY = day(97);
const HALF = { name: "Lakeside", event: "triathlon", distance: "half", date: RACE_DAY };

const triathlete = prepared(at(0), async ({ call }) => {
  await call("update_athlete", {
    weekly_distance: "35km",
    longest_run: "16km",
    ftp: "220W",
    css: "2:00/100m",
    weekly_time: "10h",
    training_now: [
      { sport: "cycling", weekly_time: "4h", longest: "2h30" },
      { sport: "swimming", weekly_time: "2h", longest: "1500m" },
    ],
    club_workouts: [{ day: "sun", sport: "cycling", name: "Club ride", duration: "2h45" }],
  });
  await call("log_activity", { date: day(-9), sport: "running", distance: "10km", duration: "50min", race: true });
  await call("set_goal", HALF);
  await call("apply_plan", { proposal_id: (await call("propose_plan", {})).proposal_id });
});

const pain = (area: string, level: number) => ({ kind: "pain", note: "It hurts", area, level, flags: [] });
const hurt = (from: number, to: number) => ({
  reason: "Pain",
  changes: [{ op: "hurt", from: day(from), to: day(to) }],
});

describe("a triathlete's season", () => {
  test("a sore shoulder stops swimming alone", async () => {
    const { call } = await triathlete();
    await call("log_health", pain("shoulder", 5));
    expect((await call("propose_change", hurt(0, 6))).changes[0]).toMatch(/: no swimming$/);
  });

  test("a second pain neither widens the first absence nor clears the sport that the first one binds", async () => {
    const { call, setNow } = await triathlete();
    await call("log_health", pain("shin", 4));
    await call("apply_plan", { proposal_id: (await call("propose_change", hurt(0, 6))).proposal_id });
    setNow(at(2));
    expect((await call("log_health", pain("shoulder", 5))).advice).not.toMatch(/Carry on/);
    expect(JSON.stringify(await call("get_plan", {}))).toMatch(/2027-01-10: no running"/);
    const { changes } = await call("propose_change", hurt(2, 8));
    expect(changes[0]).toMatch(/: no running; no swimming$/);
    expect(changes.join()).not.toMatch(/dropped: Club ride/);
  });

  test("a club ride grows into the long ride, so nothing falls short", async () => {
    const { call } = await triathlete();
    expect(JSON.stringify(await call("propose_plan", {}))).not.toMatch(/longest workout \(cycling\)|Carry on after it/);
  });

  test("missed swims take no time from the next week's rides and runs", async () => {
    const { call, coach, setNow } = await triathlete();
    const landS = ({ workouts }) =>
      sum(datedIn(workouts, weekFrom(day(7))), ({ sport, durationS }) => (sport === "swimming" ? 0 : durationS));
    const { plan } = coach.store.proposals.get("p1");
    setNow(at(7));
    for (const { id, sport } of datedIn(plan.workouts, weekFrom(MONDAY)))
      await call("match_activity", { workout_id: id, state: sport === "swimming" ? "skipped" : "done" });
    const { proposal_id } = await call("propose_change", { reason: "Review", changes: [{ op: "refit" }] });
    expect(landS(coach.store.proposals.get(proposal_id).plan)).toBeGreaterThan(0.9 * landS(plan));
  });

  test("the run leg follows new fitness", async () => {
    const { call, coach } = await triathlete();
    const legIn = (plan) => plan.workouts.find(({ raceId, sport }) => raceId && sport === "running");
    const before = legIn(coach.store.proposals.get("p1").plan);
    await call("log_activity", { date: day(-1), sport: "running", distance: "10km", duration: "47min", race: true });
    const { proposal_id } = await call("propose_change", { reason: "A best", changes: [{ op: "fitness" }] });
    const after = legIn(coach.store.proposals.get(proposal_id).plan);
    expect(after.steps[0].target.pace.fastSPerKm).toBeLessThan(before.steps[0].target.pace.fastSPerKm);
  });

  test("the race is logged leg by leg", async () => {
    const { call, setNow } = await triathlete();
    setNow(`${RACE_DAY}T18:00:00Z`);
    const log = async (args: object) =>
      (await call("log_activity", { date: RACE_DAY, race: true, ...args })).next_steps;
    expect((await log({ sport: "other", duration: "5:58:00" }))[0]).toMatch(/counts leg by leg/);
    expect(await log({ sport: "swimming", distance: "1900m", duration: "41min" })).toEqual([
      "Log the rest of Lakeside too: cycling, running.",
    ]);
  });

  test("someone far from a full distance is not told to aim at finishing", async () => {
    const { call } = await testCoach({ now: at(0) });
    await call("set_goal", { ...HALF, distance: "full", date: day(69) });
    await call("update_athlete", {
      weekly_time: "5h",
      weekly_distance: "10km",
      training_now: [{ sport: "swimming", weekly_time: "0h", longest: "50m" }],
    });
    const [caution] = (await call("propose_plan", {})).cautions;
    expect(caution).toMatch(/not safe to start on so little/);
    expect(caution).not.toMatch(/aim only to finish|\(swimming\) is \d/);
  });
});

describe("a rider", () => {
  const rider = async () => {
    const chat = await testCoach({ now: at(0) });
    await chat.call("set_goal", { name: "Century", event: "ride", distance: "100mi", date: day(200) });
    return chat;
  };

  test("says in miles what they do now", async () => {
    const { call } = await rider();
    await call("log_activity", { date: day(-2), sport: "cycling", distance: "15mi", duration: "1h" });
    const training_now = [{ sport: "cycling", weekly_time: "60mi", longest: "30mi" }];
    expect((await call("update_athlete", { training_now })).athlete.training_now).toMatchObject([
      { weekly_time: "4h", longest: "2h" },
    ]);
  });

  test("keeps an earlier FTP and CSS in the trend, but not one that was corrected", async () => {
    const { call, setNow } = await rider();
    await call("update_athlete", { ftp: "320W", training_now: [{ sport: "swimming", weekly_time: "1h" }] });
    await call("update_athlete", { ftp: "230W", css: "2:00/100m" });
    await call("set_goal", { ...HALF, date: day(150) });
    setNow(at(20));
    await call("update_athlete", { ftp: "245W", css: "1:55/100m" });
    const { fitness } = await call("review_training", { from: day(10), to: day(20) });
    expect(fitness.cycling.estimate).toMatch(/FTP 245W.*from 230W/);
    expect(fitness.swimming.estimate).toMatch(/1:55\/100m.*from 2:00/);
    expect(JSON.stringify(fitness)).not.toMatch(/320W/);
  });

  test("is asked about a gap in the record, until it is called time off", async () => {
    const { call } = await rider();
    for (const back of [30, 27, 24, 3, 1])
      await call("log_activity", { date: day(-back), sport: "cycling", duration: "1h" });
    const review = async () => JSON.stringify(await call("review_training", { from: day(-28), to: day(-1) }));
    expect(await review()).toContain(`Ask if ${day(-23)} to ${day(-4)} was time off`);
    await call("update_athlete", { gap: { from: day(-23), to: day(-4), was: "time_off" } });
    expect(await review()).not.toContain("was time off");
  });
});

test("a run that was only reported counts once in a refit", async () => {
  const { call, setNow } = await testCoach({ now: at(0) });
  await call("update_athlete", { weekly_distance: "30km", longest_run: "12km" });
  const workouts = [1, 3, 8].map((days) => ({ date: day(days), text: "8km easy" }));
  await call("apply_plan", { proposal_id: (await call("propose_plan", { workouts })).proposal_id });
  setNow(at(7));
  for (const days of [1, 3]) await call("match_activity", { workout_id: day(days), state: "done" });
  const { summary } = await call("propose_change", { reason: "Review", changes: [{ op: "refit" }] });
  expect(summary).toMatch(/^Ran 16km of 16km/);
});

test("a marathoner's test keeps clear of a triathlon on the way", async () => {
  const { call, coach } = await testCoach({ now: at(0) });
  await call("update_athlete", { weekly_distance: "41km", runs_per_week: 4, longest_run: "16km" });
  await call("set_goal", { name: "City", distance: "marathon", date: day(125) });
  await call("set_goal", { name: "Sprint", event: "triathlon", distance: "sprint", priority: "B", date: day(76) });
  const { workouts } = coach.store.proposals.get((await call("propose_plan", {})).proposal_id).plan;
  const tests = workouts.filter(({ kind, sport }) => kind === "test" && sport === "running");
  expect(tests.length).toBeGreaterThan(0);
  expect(datedIn(tests, { from: day(69), to: day(83) })).toEqual([]);
});
