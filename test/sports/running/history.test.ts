import { describe, expect, test } from "vitest";
import { assessFitness } from "../../../sports/running/fitness/assess.ts";
import { recentRunning } from "../../../sports/running/history/recent-running.ts";
import { recentTraining } from "../../../sports/running/history/summary.ts";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import { history, run, situationWith, TODAY } from "../../support/athletes.ts";
import { testCoach } from "../../support/coach.ts";

const steady = history({ weeklyKm: 50, runs: 5, vdot: 50 });
const GAP = { from: "2026-12-14", to: "2026-12-28" };
const withGap = steady.filter(({ date }) => date < GAP.from || date > GAP.to);
const said = { statedRunning: { statedOn: TODAY, weeklyM: 80_000 } };

describe("weekly volume", () => {
  test("is the mean of completed weeks, of running alone", () => {
    const thisWeek = [run(TODAY, 20, 330), run(addDays(TODAY, 1), 60, 120, { sport: "cycling" })];
    const recent = recentRunning(situationWith({ today: addDays(TODAY, 2), activities: [...steady, ...thisWeek] }));
    expect(recent).toMatchObject({ basis: "record", weeklyM: 50_000, runsPerWeek: 5, beginner: false });
  });

  test("is taken over the days that have history", () => {
    const situation = situationWith({ activities: steady.slice(-10) });
    expect(recentRunning(situation).weeklyM / 50_000).toBeCloseTo(1.05, 1);
    expect(recentTraining(situation).summary).toContain("13 recent days");
  });

  test("comes from what the athlete reports only while the record is thin", () => {
    const from = (activities: typeof steady) => situationWith({ activities, athlete: said });
    expect(recentRunning(from(steady.slice(-3)))).toMatchObject({ basis: "stated", weeklyM: 80_000 });
    expect(recentTraining(from(steady)).summary).toMatch(/^50km a week.*said 80km/);
  });

  test.each([
    ["nothing", [], /beginner/],
    ["one run", steady.slice(-1), /20km a week.*guess/],
  ])("with %s on record is assumed, and asked about", (_, activities, summary) => {
    expect(recentTraining(situationWith({ activities }))).toMatchObject({
      summary: expect.stringMatching(summary),
      questions: [expect.stringContaining("weekly_distance")],
    });
  });
});

describe("a gap", () => {
  test("after regular running is assumed to be time off, and asked about", () => {
    const situation = situationWith({ activities: withGap });
    expect(recentTraining(situation)).toMatchObject({
      summary: expect.stringContaining("2026-12-14 to 2026-12-28 (15 days): assumed to be time off"),
      questions: [expect.stringContaining("2026-12-14 to 2026-12-28")],
    });
    expect(assessFitness(situation).score).toBeCloseTo(48.8, 1);
  });

  test("that is missing data costs neither volume nor fitness", () => {
    const situation = situationWith({ activities: withGap, gapAnswers: [{ ...GAP, was: "missing_data" }] });
    expect(recentRunning(situation).weeklyM / 50_000).toBeCloseTo(1, 3);
    expect(assessFitness(situation).score).toBeCloseTo(50, 1);
    expect(recentTraining(situation).questions).toEqual([]);
  });

  const hurt = (since: string, resolvedOn: string, level = 6) => [
    { id: "h1", kind: "pain", note: "Calf", level, flags: [], since, updatedOn: since, resolvedOn },
  ];

  test("is asked about only where no injury accounts for it", () => {
    const training = (health) => recentTraining(situationWith({ activities: withGap, health }));
    expect(training(hurt("2026-12-15", "2026-12-27"))).toMatchObject({
      summary: expect.stringContaining("(15 days): taken as time off, for the illness, pain or absence on record"),
      questions: [],
    });
    expect(training(hurt("2026-12-14", "2026-12-17")).questions).toEqual([
      expect.stringContaining("2026-12-17 to 2026-12-28"),
    ]);
    expect(training(hurt("2026-12-15", "2026-12-27", 3)).questions).toHaveLength(1);
  });

  test("puts no words in the mouth of an athlete who only gave a weekly distance", () => {
    const activities = steady.filter(({ date }) => date < GAP.from);
    expect(recentTraining(situationWith({ activities, athlete: said })).summary).toContain(
      "taken as missing data, since the athlete gave a weekly distance",
    );
  });

  test("follows the later of two answers", () => {
    const gapAnswers = (["missing_data", "time_off"] as const).map((was) => ({ ...GAP, was }));
    expect(recentTraining(situationWith({ activities: withGap, gapAnswers })).summary).toContain(
      "time off, as the athlete said",
    );
  });

  test.each([
    ["five days of rest", steady.filter(({ date }) => date < "2026-12-14" || date > "2026-12-18")],
    ["the usual week between a once-a-week runner's runs", history({ weeklyKm: 10, runs: 1 })],
  ])("is not %s", (_, activities) => {
    const { summary, questions } = recentTraining(situationWith({ activities }));
    expect(summary).not.toContain("No runs on record");
    expect(questions).toEqual([]);
  });

  test("is asked about in the preview, and the answer is kept", async () => {
    const { call, setNow } = await testCoach({ now: `${TODAY}T08:00:00Z` });
    for (const { date } of withGap.slice(-20)) {
      await call("log_activity", { date, sport: "running", distance: "10km", duration: "55min" });
    }
    const asked = await call("propose_plan");
    expect(asked.assumptions.join(" ")).toContain("assumed to be time off");
    expect(asked.questions).toContainEqual(expect.stringContaining(GAP.from));

    await call("update_athlete", { gap: { ...GAP, was: "missing_data" } });
    setNow(`${addDays(TODAY, 1)}T08:00:00Z`);
    const answered = await call("propose_plan");
    expect(answered.assumptions.join(" ")).toContain("missing data, as the athlete said");
    expect(String(answered.questions)).not.toContain(GAP.from);
  });
});
