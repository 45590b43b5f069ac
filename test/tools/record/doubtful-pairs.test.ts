import { expect, test } from "vitest";
import { recordActivities } from "../../../src/coach/records/record-activity.ts";
import { situationOf } from "../../../src/coach/situation.ts";
import { groupSameActivity } from "../../../src/domain/activity/merging/merge.ts";
import { mergeFacts } from "../../../src/domain/activity/merging/merge-facts.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";

withoutPages();

const RUN = { sport: "running", date: "2026-04-23", start: "2026-04-23T06:00:00Z", distanceM: 10_000, durationS: 3000 };

async function withRecording() {
  const athlete = await testCoach();
  const { coach } = athlete;
  const record = (source, more = {}) =>
    coach.store.transaction(() =>
      recordActivities(coach, situationOf(coach), [{ source, key: "k", origin: "device", facts: { ...RUN, ...more } }]),
    );
  record("watch", { avgHr: 150 });
  const tell = (distance, duration) =>
    athlete.call("log_activity", { date: RUN.date, sport: "running", distance, duration, note: "windy" });
  return { ...athlete, record, tell };
}

test("a near miss is a question, and a yes makes one activity with the best of each, for good", async () => {
  const { call, tell, record } = await withRecording();
  expect((await tell("12km", "55min")).questions).toEqual([expect.stringMatching(/^Are a2 .* and a1 .* one session/)]);
  expect((await call("check_in")).questions[0]).toContain("one session");
  await call("log_activity", { id: "a1", same_as: "a2" });
  record("watch", { avgHr: 151 });
  const { activities, questions } = await call("list_activities");
  expect(activities).toMatchObject([{ id: "a1", distance: "10km", avg_hr: 151, note: "windy" }]);
  expect(questions).toBeUndefined();

  await call("log_activity", { id: "a1", same_as: "none" });
  expect((await call("list_activities")).count).toBe(2);
});

test("a no is not asked again", async () => {
  const { call, tell } = await withRecording();
  await tell("12km", "55min");
  await call("log_activity", { id: "a2", same_as: "none" });
  const { count, questions } = await call("list_activities");
  expect([count, questions]).toEqual([2, undefined]);
});

test("two real runs raise no question, and a copy with a wrong clock does", async () => {
  const { call, tell, record } = await withRecording();
  await tell("4km", "22min");
  record("phone", { start: "2026-04-23T17:00:00Z", distanceM: 9500, durationS: 2900 });
  expect((await call("list_activities")).questions).toBeUndefined();
  record("app", { start: "2026-04-23T09:07:00Z" });
  expect((await call("list_activities")).questions).toHaveLength(1);
});

test("a set log's sets outrank the watch's guesses, in any order", () => {
  const lift = (source, origin, exercise) => ({
    source,
    key: "k",
    origin,
    facts: { ...RUN, sport: "strength", sets: [{ exercise, reps: 5 }] },
  });
  const both = [lift("watch", "device", "unknown"), lift("log", "summary", "squat")];
  const check = (records) =>
    expect(groupSameActivity(records).map((group) => mergeFacts(group).sets[0].exercise)).toEqual(["squat"]);
  check(both);
  check(both.toReversed());
});
