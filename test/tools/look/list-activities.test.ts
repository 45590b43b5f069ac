import { expect, test } from "vitest";
import { personalRecords } from "../../../src/coach/history/personal-records.ts";
import { recordActivities, withBests } from "../../../src/coach/records/record-activity.ts";
import { situationOf } from "../../../src/coach/situation.ts";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";

withoutPages();

/** A Wednesday, and the 182nd day of its year. */
const TODAY = "2026-07-01";

function run(date, km, sPerKm, more = {}) {
  return { sport: "running", date, distanceM: km * 1000, durationS: km * sPerKm, ...more };
}

async function history(...activities) {
  const chat = await testCoach({ now: `${TODAY}T20:00:00Z`, timeZone: "UTC" });
  const { coach } = chat;
  const records = activities
    .flat()
    .map(({ detail, ...facts }, at) =>
      withBests(coach, { source: "watch", key: `${at}`, origin: "device", facts, detail }),
    );
  coach.store.transaction(() => recordActivities(coach, situationOf(coach), records));
  async function ask(args) {
    const answer = await chat.call("list_activities", args);
    if (!args.limit) expect(JSON.stringify(answer).length).toBeLessThan(2500);
    return answer;
  }
  return { ...chat, ask, dates: async (args) => ((await ask(args)).activities ?? []).map(({ date }) => date.slice(4)) };
}

test("searches names and notes in any script, and filters by race and distance", async () => {
  const { dates, ask } = await history(
    run("2026-01-03", 4.86, 300, { name: "Bushy PARKRUN" }),
    run("2026-01-04", 10.2, 330, { name: "Côte de Meudon", race: true }),
    run("2026-01-05", 10.6, 330, { note: "皇居ランで膝が痛い" }),
  );
  expect(await dates({ query: "parkrun bushy" })).toEqual(["2026-01-03"]);
  expect(await dates({ query: "COTE" })).toEqual(["2026-01-04"]);
  expect((await ask({ query: "皇居" })).activities).toMatchObject([{ note: "皇居ランで膝が痛い" }]);
  expect(await dates({ distance: "5K" })).toEqual(["2026-01-03"]);
  expect(await dates({ distance: "10K" })).toEqual(["2026-01-04"]);
  expect(await dates({ race: false, sort: "distance" })).toEqual(["2026-01-05", "2026-01-03"]);
  expect(await ask({ query: "trail" })).toMatchObject({
    count: 0,
    summary: "None of the 3 activities on record matches.",
  });
});

test("the fastest 10K of each year is a race, a stretch or an average, and never a ride, a treadmill or a suspect", async () => {
  const { ask, dates } = await history(
    run("2024-03-01", 10.1, 250, { race: true, bests: [{ distanceM: 10_000, durationS: 2490 }] }),
    run("2024-04-01", 10, 240, { terrain: "indoor" }),
    run("2024-05-01", 10, 100),
    run("2024-06-01", 10, 120, { sport: "cycling" }),
    run("2025-03-01", 16, 290, { bests: [{ distanceM: 10_000, durationS: 2600 }] }),
    run("2025-04-01", 10, 280),
    run("2026-03-01", 12, 270),
    run("2026-04-01", 10, 250, { elapsedS: 4000 }),
  );
  const answer = await ask({ distance: "10K", sort: "pace", group: "year" });
  expect(answer.groups.map(({ period, best }) => [period, best])).toEqual([
    ["2026", "45:00 on 2026-03-01 (a7, at the average pace of 12km)"],
    ["2025", "43:20 on 2025-03-01 (a5, stretch of 16km)"],
    ["2024", "42:05 on 2024-03-01 (a1, race)"],
  ]);
  expect(answer.best).toBe("10K in 42:05 on 2024-03-01 (a1, race)");
  expect(answer.summary).toMatch(/leave out 1 marked suspect. Only running is counted/);
  const fastestFirst = ["2024-03-01", "2025-03-01", "2026-03-01", "2025-04-01", "2024-05-01"];
  expect(await dates({ distance: "10K", sort: "pace" })).toEqual(fastestFirst);
  expect(await dates({ distance: "10K", sort: "pace", race: true })).toEqual(["2024-03-01"]);
  expect((await ask({ sort: "pace" })).records).toContain("10K in 42:05 on 2024-03-01 (a1, race)");
});

test("a doubted time is no record until it is confirmed", async () => {
  const usual = range(30).map((at) => run(addDays("2026-03-01", 2 * at), 10, 360 + (at % 5)));
  const { ask, call } = await history(usual, run("2026-05-10", 10, 190));
  const best = async () => (await ask({ distance: "10K", sort: "pace" })).best;
  expect(await best()).toMatch(/^10K in 1:00:00 on 2026-03-01/);
  await call("log_activity", { id: "a31", confirmed: true });
  expect(await best()).toMatch(/^10K in 31:40/);
});

test("laps give a stretch unless a stop breaks it, and a session in several files counts once", async () => {
  const laps = (paces, stopAt = 99) => {
    let endS = 0;
    return paces.map((durationS, at) => {
      endS += durationS + (at === stopAt ? 320 : 0);
      return { startS: endS - durationS, durationS, distanceM: 1000 };
    });
  };
  const { coach, ask, call } = await history(
    run("2026-02-01", 8, 285, { detail: { laps: laps([360, 240, 240, 240, 240, 240, 360, 360]) } }),
    run("2026-03-01", 6, 230, { elapsedS: 1700, detail: { laps: laps(Array(6).fill(230), 3) } }),
    run("2026-04-01", 5, 330, { name: "Club", start: "2026-04-01T08:00:00Z" }),
    run("2026-04-01", 6, 260, { name: "Club", start: "2026-04-01T08:30:00Z" }),
  );
  const records = () => personalRecords(coach, situationOf(coach));
  const best = () => records().distances.find(({ distanceM }) => distanceM === 5000).best;
  expect(best()).toMatchObject({ durationS: 1200, basis: "stretch" });
  expect(records().longest).toMatchObject({ date: "2026-04-01", distanceM: 11_000 });
  expect((await ask({ distance: "5K", sort: "pace" })).activities.map(({ id }) => id)).toEqual(["a1", "a4"]);
  expect((await ask({ query: "club" })).summary).toMatch(/^2 activities in 1 session,/);
  await call("log_activity", { id: "a1", distance: "7km" });
  expect(best()).toMatchObject({ durationS: 1300, basis: "average" });
});

test("all the parkruns come with their count, best and latest, and the pages hold each once", async () => {
  const saturdays = range(60).map((at) => addDays("2026-06-27", -7 * at));
  const sized = (at) => (at === 9 ? { distanceM: 4900, durationS: 1400 } : { distanceM: 5100, durationS: 1410 + at });
  const { ask } = await history(saturdays.map((date, at) => run(date, 5, 0, { name: "parkrun", ...sized(at) })));
  const first = await ask({ query: "parkrun" });
  expect(first).toMatchObject({ count: 60, best: expect.stringContaining("23:20 on 2026-04-25") });
  expect(first.latest).toMatch(/^5.1km in 23:30 on 2026-06-27/);
  const seen = [];
  for (let page = first; page; ) {
    seen.push(...page.activities.map(({ date }) => date.slice(4)));
    const offset = /offset: (\d+)/.exec(page.cut)?.[1];
    page = offset && (await ask({ query: "parkrun", offset: Number(offset) }));
  }
  expect(seen).toEqual(saturdays);
});

test("the biggest week follows the athlete's first weekday, and streaks cross the new year", async () => {
  const { ask, call } = await history(
    range(9).map((at) => run(addDays("2025-12-28", at), at === 0 ? 20 : 10, 330, { ascentM: 10 })),
    run("2026-01-02", 80, 130, { sport: "cycling" }),
    run("2026-06-29", 5, 330, { ascentM: 300 }),
    run("2026-06-30", 5, 330),
  );
  const biggest = async (sort) => (await ask({ group: "week", sort })).groups[0];
  expect(await biggest("distance")).toEqual({ period: "2025-12-29", count: 7, distance: "70km" });
  expect(await biggest("climb")).toMatchObject({ period: "2026-06-29", climb: "300m" });
  const { summary, groups } = await ask({ group: "streak" });
  expect(summary).toContain("9 days, Sun 2025-12-28 to Mon 2026-01-05; the current one is 2 days.");
  expect(summary).toContain("3 weeks, Mon 2025-12-22 to Sun 2026-01-11; the current one is 1 week.");
  expect(groups[0]).toEqual({ period: "2025-12-28 to 2026-01-05", days: 9, count: 9, distance: "100km" });
  await call("update_athlete", { week_start: "sun" });
  expect(await biggest("distance")).toEqual({ period: "2025-12-28", count: 7, distance: "80km" });
});

test("a distance goal gives what is done, needed and projected", async () => {
  const { ask } = await history(range(192).map((at) => run(addDays(TODAY, -at), 5, 330)));
  const { goal, summary, next_steps } = await ask({ goal: "2,000 km" });
  expect(goal).toMatchObject({ so_far: "910km", left: "1090km", days_left: 183, needed_a_week: "41.7km" });
  expect(goal.projection).toBe("1825km");
  expect(summary).toMatch(/^910km of 2000km \(45%\). 87.3km behind/);
  expect(next_steps[0]).toMatch(/^It takes 19% more/);
  expect((await ask({ goal: "500km" })).summary).toContain("Reached on Fri 2026-04-10.");
  expect((await ask({ goal: "500km", from: "2025-01-01" })).summary).toMatch(/ended 450km short. The record begins/);
  expect((await ask({ goal: "730km", from: "2027-01-01" })).goal).toMatchObject({ needed_a_week: "14km" });
});

test("the weeks before the best half leave out the race, and are set against the latest", async () => {
  const { ask } = await history(
    range(42).map((at) => run(addDays("2025-04-06", -1 - 2 * at), 12, 320)),
    run("2025-04-06", 21.2, 280, { race: true }),
    run("2025-10-05", 21.2, 290, { race: true }),
    range(36).map((at) => run(addDays(TODAY, -2 * at), 7, 340)),
  );
  const { summary, comparison } = await ask({ before: "best", distance: "half" });
  expect(summary).toMatch(/12 weeks of running before the best, half marathon in 1:38:56 on 2025-04-06/);
  expect(comparison).toMatchObject({
    distance_a_week: "42km then, 21km now (50% less)",
    longest: "12km then, 7km now (42% less)",
    avg_pace: "5:20/km then, 5:40/km now",
  });
  expect((await ask({ before: "2025-04-06", weeks: 2 })).comparison.distance).toMatch(/^84km then, 49km now/);
});

test("arguments that do not go together are refused, and none is ignored", async () => {
  const { refusal } = await history(run("2026-01-03", 5, 300));
  for (const [args, cause] of [
    [{ weeks: 8 }, "weeks goes with before"],
    [{ before: "best" }, "does not say at what"],
    [{ before: "best", distance: "half" }, "no best to compare"],
    [{ before: "2026-01-01", group: "year" }, "does not go with group"],
    [{ before: "2027-01-01" }, "in the future"],
    [{ query: "?!" }, "no word"],
    [{ goal: "2000" }, "with its unit"],
    [{ offset: 1 }, "past the last"],
  ])
    expect((await refusal("list_activities", args)).message).toContain(cause);
});
