import { expect, test } from "vitest";
import { running } from "../../../sports/running/index.ts";
import { situationOf } from "../../../src/coach/situation.ts";
import { alarmsIn } from "../../../src/domain/athlete/health/alarm-words/index.ts";
import { restrictionsOf } from "../../../src/domain/athlete/health/restrictions-of.ts";
import { isBlocking } from "../../../src/domain/plan/finding.ts";
import { seededAthlete } from "../../support/athletes/seeded-athletes.ts";
import { draftFor } from "../../support/athletes.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";
import { blocking, day, MARATHON, plannedRunner, runner } from "../../support/planned.ts";

withoutPages();

const PREGNANT = { kind: "pregnancy", note: "Expecting", due_date: day(200) };
const EASY = { running: "easy", max_time: "45min" };
const isEasy = ({ quality, steps, sport }) =>
  !quality && sport !== "strength" && !JSON.stringify(steps).includes('"R"');

test("in pregnancy nothing is planned until a clinician has spoken, and then only easy running with no race", async () => {
  const { call, refusal, apply, plan, goTo, edit } = await runner(MARATHON);
  await call("update_athlete", { strength: { per_week: 2 } });
  await call("log_health", PREGNANT);
  expect((await refusal("propose_plan")).message).toContain("no clinician has cleared");
  expect((await call("check_in")).advice.action).toBe("rest");

  await call("log_health", { id: "h1", clinician: EASY });
  const preview = await call("propose_plan");
  expect(preview.cautions).toEqual([expect.stringContaining("does not train for Spring")]);
  expect(preview.assumptions.join()).not.toContain("lifting");
  await apply(preview);
  expect(plan().races).toEqual([]);
  expect(plan().workouts.length).toBeGreaterThan(15);
  expect(plan().workouts.every((workout) => isEasy(workout) && workout.durationS <= 45 * 60)).toBe(true);
  const morning = await call("check_in");
  expect(morning.health[0].advice).toMatch(/45 minutes.*bleeding/);
  expect(morning.next_steps ?? []).toEqual([]);
  expect(await call("predict_race", { distance: "marathon" })).not.toHaveProperty("time");
  goTo(21);
  await edit({ op: "roll" });
  expect(plan().endDate).toBe(day(55));
  expect(plan().workouts.every(isEasy)).toBe(true);
});

test("a race plan gets findings, and its repair holds nothing hard and nothing from the due date", async () => {
  const { call, edit, plan } = await plannedRunner(MARATHON);
  await call("log_health", { ...PREGNANT, due_date: day(90), clinician: EASY });
  expect((await call("check_in")).plan_problems[0].rule).toBe("pregnancy");
  expect(blocking(await edit({ op: "refit" }))).toEqual([]);
  expect(plan().workouts.every((workout) => isEasy(workout) && workout.date < day(90))).toBe(true);
  expect(JSON.stringify(await call("review_training"))).not.toContain("enough-preparation");
});

test("a clinician's word lapses on its date, and a clinician's no cannot be accepted away", async () => {
  const { call, goTo, preview, refusal, apply } = await runner();
  await call("log_health", { ...PREGNANT, clinician: { running: "easy", until: day(3) } });
  await apply(await call("propose_plan"));
  goTo(4);
  expect((await call("check_in")).health[0].advice).toContain("No training until");
  await call("log_health", { id: "h1", clinician: { running: "none" } });
  const { proposal_id } = await preview({ op: "add", date: day(5), text: "20min @E" });
  const accept = [{ rule: "pregnancy", reason: "I feel fine" }];
  expect((await refusal("apply_plan", { proposal_id, accept })).code).toBe("unsafe_plan");
});

test("a warning sign stops training as an issue of its own, and words for one ask first", async () => {
  const { call, refusal } = await runner();
  expect(await call("check_in", { note: "A headache" })).not.toHaveProperty("health");
  await call("log_wellness", { note: "Fine" });
  await call("log_health", { ...PREGNANT, note: "Expecting, after a headache", flags: [], clinician: EASY });
  const asked = await call("check_in", { note: "Some spotting" });
  expect(asked.health[0]).toMatchObject({ id: "h2", unscreened: true, advice: expect.stringContaining("bleeding") });
  await call("log_health", { id: "h2", flags: [] });

  const flagged = await call("log_health", { id: "h1", note: "Tight every ten minutes", flags: ["contractions"] });
  expect(flagged).toMatchObject({ id: "h3", kind: "symptom", advice: expect.stringContaining("maternity unit") });
  const stopped = await call("check_in");
  expect(stopped.advice.action).toBe("seek_care");
  expect(JSON.stringify(stopped)).not.toContain("45 minutes");
  await call("log_health", { id: "h3", resolved: true });
  expect((await call("check_in")).advice.action).toBe("easy");
  expect((await refusal("log_wellness", { period_started: true })).fix).toContain("maternal_bleeding");
});

test.each(["I'm bleeding", "je saigne un peu", "お腹が張る", "태동이 줄었어요", "胎动减少", "有點見紅"])(
  "%s is an alarm only in or after pregnancy",
  (text) => {
    expect(alarmsIn(text)).toEqual([]);
    expect(alarmsIn(text, { inMaternity: true })).not.toEqual([]);
  },
);

test("after a birth there is no running until cleared, then run/walk from the first run, then a graded return", async () => {
  const { call, refusal, apply, plan, goTo, log } = await runner();
  await call("log_health", { ...PREGNANT, due_date: day(2), clinician: EASY });
  expect((await refusal("log_health", { kind: "postpartum", note: "Born" })).fix).toContain("date");
  await call("log_health", { kind: "postpartum", note: "Born", date: day(0) });
  expect((await call("check_in")).health).toMatchObject([{ id: "h2", advice: expect.stringContaining("No running") }]);
  expect((await refusal("propose_plan")).code).toBe("needs_answer");

  goTo(84);
  const cleared = { id: "h2", clinician: { running: "easy" } };
  expect((await refusal("log_health", { ...cleared, resolved: true })).message).toContain("cannot be resolved before");
  await call("log_health", cleared);
  goTo(112);
  await apply(await call("propose_plan"));
  const first = plan().workouts;
  expect(first[0].steps[0].steps).toMatchObject([{ durationS: 60 }, { role: "walk" }]);
  expect(first.every(({ kind, durationS }) => kind === "run-walk" && durationS <= 20 * 60)).toBe(true);

  goTo(140);
  for (const { date, distanceM, durationS } of first) await log(date, distanceM / 1000, durationS / 60);
  await apply(await call("propose_plan"));
  const second = plan().workouts.filter(({ date }) => date >= day(140));
  expect(second.every(isEasy)).toBe(true);
  expect(second[0].durationS).toBeLessThanOrEqual(30 * 60);
  await call("log_health", { id: "h2", resolved: true });
  expect(await call("check_in")).not.toHaveProperty("health");
});

test.each([
  [200, undefined],
  [100, "postpartum"],
])("a pregnancy that ends %i days before it is due is followed by %s", async (dueIn, next) => {
  const { call } = await runner();
  await call("log_health", { ...PREGNANT, due_date: day(dueIn), clinician: EASY });
  await call("log_health", { id: "h1", resolved: true });
  const [open] = (await call("get_context")).health ?? [];
  expect([open?.kind, open?.clinician]).toEqual([next, undefined]);
});

test.each(["pregnancy", "postpartum"] as const)("any athlete's plan in %s is easy and within the limits", (kind) => {
  for (let seed = 0; seed < 8; seed++) {
    const athlete = seededAthlete(seed);
    const { today } = athlete;
    const clinician = { running: "easy" as const, maxTimeS: 2400 };
    const state = {
      id: "h9",
      kind,
      note: "",
      flags: [],
      unscreened: false,
      since: day(-90),
      updatedOn: today,
      clinician,
    };
    const situation = { ...athlete, health: [...athlete.health, state] };
    const { plan } = draftFor(situation);
    const faults = plan.workouts.filter((one) => !isEasy(one) || (one.sport === "running" && one.durationS > 2400));
    expect([seed, faults, running.check(plan, situation).filter(isBlocking)]).toEqual([seed, [], []]);
  }
});

test("the run/walk weeks after a birth count from the first run, not from the week of the clearance", async () => {
  const { call, coach, setNow } = await testCoach({ now: "2027-01-04T07:00:00Z" });
  await call("log_health", { kind: "postpartum", date: "2026-10-01", note: "birth", clinician: { running: "easy" } });
  setNow("2027-01-09T18:00:00Z");
  await call("log_activity", { date: "2027-01-09", sport: "running", distance: "2km", duration: "20:00" });
  const weeks = restrictionsOf([], situationOf(coach)).filter(({ longestBoutS }) => longestBoutS);
  expect(weeks.map(({ to }) => to)).toEqual(["2027-01-15", "2027-01-22", "2027-01-29", "2027-02-05"]);
});
