import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { situationOf } from "../../../src/coach/situation.ts";
import { groupSameActivity } from "../../../src/domain/activity/merging/merge.ts";
import { mergeFacts } from "../../../src/domain/activity/merging/merge-facts.ts";
import { matchingOf } from "../../../src/domain/plan/matching/matching.ts";
import { fitFile, steady } from "../../fixtures/fit.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";

withoutPages();

const DAY = "2027-06-06";

async function afterRace(event: string, distance: string) {
  const athlete = await testCoach({ now: "2027-06-05T08:00:00Z" });
  const { call, coach, setNow } = athlete;
  await call("set_goal", { name: "Lake", date: DAY, event, distance, target_time: "45:00" });
  await call("apply_plan", {
    proposal_id: (await call("propose_plan", { workouts: [{ date: DAY, text: "race" }] })).proposal_id,
  });
  setNow(`${DAY}T18:00:00Z`);
  return {
    ...athlete,
    told: (sport: string, duration: string, more = {}) =>
      call("log_activity", { date: DAY, sport, duration, race: true, ...more }),
    debrief: async () => JSON.stringify(await call("analyze_activity")),
    outcomes() {
      const situation = situationOf(coach);
      const { outcomeOf, orphans } = matchingOf(situation);
      const legs = situation.plan.workouts
        .map(outcomeOf)
        .map(({ state, activities }) => [state, ...activities.map((one) => one.durationS)]);
      return { legs, orphans };
    },
  };
}

test("a duathlon's file completes each leg, and its transitions count only in the result", async () => {
  const { call, coach, folder, outcomes, debrief } = await afterRace("duathlon", "2km/4km/2km");
  const parts = [
    ["running", 500, 4],
    ["transition", 60, 1],
    ["cycling", 400, 10],
    ["transition", 40, 1],
    ["running", 540, 3.7],
  ] as const;
  let startMs = Date.parse(`${DAY}T07:00:00Z`);
  const legs = parts.map(([sport, durationS, speedMPerS]) => {
    const start = new Date(startMs).toISOString();
    startMs += durationS * 1000;
    return { sport, start, samples: steady(durationS, { speedMPerS }) };
  });
  writeFileSync(join(folder, "race.fit"), fitFile(legs));
  await call("import_files", { paths: ["race.fit"] });
  expect(outcomes()).toEqual({
    legs: [
      ["done", 500],
      ["done", 400],
      ["done", 540],
    ],
    orphans: [],
  });
  const situation = situationOf(coach);
  expect(situation.activities).toHaveLength(3);
  expect(coach.sports.map(({ fitness }) => fitness?.assess(situation).evidence).filter(Boolean)).toEqual([]);
  expect(await debrief()).toContain(
    "Finished Lake in 25:40. Splits: Running 8:20, T1 1:00, Cycling 6:40, T2 0:40, Running 9:00. Target met",
  );
});

test("a result told as one time completes every leg, and its legs then replace it", async () => {
  const { coach, told, outcomes, debrief } = await afterRace("triathlon", "400m/10km/2.5km");
  await expect(told("running", "47:10")).rejects.toThrow(/looks like the whole/);
  await told("other", "47:10");
  expect(outcomes()).toEqual({ legs: [["reported"], ["reported"], ["reported"]], orphans: [] });
  expect(await debrief()).toContain("Finished Lake in 47:10. That is 2:10 slower than the target of 45:00.");

  await told("swimming", "9:00");
  await told("cycling", "21:00", { distance: "10km" });
  await told("running", "13:00", { distance: "2.5km" });
  expect(outcomes().legs).toEqual([
    ["done", 540],
    ["done", 1260],
    ["done", 780],
  ]);
  expect(situationOf(coach).activities).toHaveLength(3);
  expect(await debrief()).toContain("Finished Lake in 47:10. Splits: Swimming 9:00, Cycling 21:00, Running 13:00.");
});

test("a service's row for the whole lends a leg none of its figures", () => {
  const row = (key: string, sport: string, clock: string, durationS: number) => ({
    source: "service",
    key,
    origin: "summary",
    facts: { sport, date: DAY, start: `${DAY}T${clock}:00Z`, durationS },
  });
  const rows = [
    row("a", "other", "07:00", 5400),
    row("b", "swimming", "07:00", 900),
    row("c", "other", "07:15", 300),
    row("d", "cycling", "07:20", 2700),
    row("e", "running", "08:05", 1500),
  ];
  const legs = groupSameActivity(rows).map((group) => mergeFacts(group));
  expect(legs.map(({ sport, durationS }) => [sport, durationS])).toEqual([
    ["swimming", 900],
    ["cycling", 2700],
    ["running", 1500],
  ]);
});

test("new fitness paces each of a duathlon's runs again, at its own length", async () => {
  const { call, coach } = await testCoach({ now: "2027-05-24T08:00:00Z" });
  const race = (date: string, duration: string) =>
    call("log_activity", { sport: "running", date, distance: "10km", duration, race: true });
  const apply = async (tool: string, args = {}) =>
    call("apply_plan", { proposal_id: (await call(tool, args)).proposal_id });
  const legs = () => coach.store.plans.current().workouts.filter(({ raceId }) => raceId);
  await call("update_athlete", { weekly_distance: "35km", weekly_time: "7h" });
  await race("2027-04-04", "48:00");
  await call("set_goal", { name: "Lake", date: DAY, event: "duathlon", distance: "sprint" });
  await apply("propose_plan");
  const before = legs();
  await race("2027-05-22", "45:30");
  await apply("propose_change", { reason: "Faster", changes: [{ op: "fitness" }] });
  expect(legs().map(({ distanceM }) => distanceM)).toEqual([5000, 20_000, 2500]);
  expect(legs()[0].durationS).toBeLessThan(before[0].durationS);
});

test("a brick's ride and run each complete their own workout", async () => {
  const { call, coach, setNow } = await testCoach({ now: "2027-06-05T08:00:00Z" });
  const workouts = [{ date: DAY, text: "40min bike Z2 + 10min run off the bike" }];
  await call("apply_plan", { proposal_id: (await call("propose_plan", { workouts })).proposal_id });
  setNow(`${DAY}T18:00:00Z`);
  const done = [
    ["cycling", "07:00", "40min"],
    ["other", "07:40", "3min"],
    ["running", "07:43", "10min"],
  ];
  for (const [sport, start_time, duration] of done)
    await call("log_activity", { date: DAY, sport, start_time, duration });
  const situation = situationOf(coach);
  const { outcomeOf, orphans } = matchingOf(situation);
  expect([situation.plan.workouts.map((workout) => outcomeOf(workout).state), orphans]).toEqual([["done", "done"], []]);
});
