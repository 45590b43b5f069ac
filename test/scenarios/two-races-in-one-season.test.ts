import { expect, test } from "vitest";
import { garminCsv } from "../fixtures/garmin-csv.ts";
import { testCoach } from "../support/coach.ts";
import { everyWeek, limitsOf } from "./training.ts";

const USUAL_WEEK = {
  tue: { km: 12 },
  wed: { km: 10 },
  thu: { km: 12 },
  fri: { km: 6 },
  sat: { km: 8 },
  sun: { km: 22 },
};

const csvOf = (runs) =>
  garminCsv(runs.map(({ date, km }) => ({ start: `${date} 06:30:00`, distanceM: km * 1000, durationS: km * 320 })));
const phasesOf = ({ weeks }) => weeks.map((line) => /^\S+ \S+ (\w+)/.exec(line)[1]).join(" ");

test("one plan runs through a half and a marathon, and on to the autumn", async () => {
  const { call, refusal, setNow, coach } = await testCoach({ now: "2026-12-25T08:00:00Z" });
  const half = { sport: "running", distance: "half", race: true };
  await call("import_files", { text: csvOf(everyWeek(12, "2026-12-24", USUAL_WEEK)) });
  await call("log_activity", { ...half, date: "2026-11-16", duration: "1:32:00" });

  // "Plan for both."
  await call("set_goal", { name: "Spring half", date: "2027-03-21", distance: "half", priority: "B" });
  await call("set_goal", { name: "May marathon", date: "2027-05-02", distance: "marathon" });
  const plan = await call("propose_plan");
  expect(limitsOf(plan)).toEqual([]);
  expect(phasesOf(plan)).toMatch(/^(base |build |peak )+race recovery peak peak taper taper race recovery/);
  await call("apply_plan", { proposal_id: plan.proposal_id });
  const [afterTheHalf] = (await call("get_plan", { date: "2027-03-22" })).week.workouts;
  expect(afterTheHalf).toMatchObject({ day: "Wed 2027-03-24", title: "Recovery run" });

  // He runs it all, and then: "1:29:30!"
  setNow("2027-03-21T15:00:00Z");
  const ran = coach.store.plans.latest().workouts.filter(({ date }) => date < "2027-03-21");
  await call("import_files", { text: csvOf(ran.map(({ date, distanceM }) => ({ date, km: distanceM / 1000 }))) });
  const result = await call("log_activity", { ...half, date: "2027-03-21", duration: "1:29:30" });
  expect(result.next_steps).toEqual([expect.stringContaining("propose_change with fitness")]);
  const february = (await call("get_plan", { date: "2027-02-01" })).week;
  const faster = await call("propose_change", { reason: "Half in 1:29:30", changes: [{ op: "fitness" }] });
  expect(faster.changes[0]).toContain("VDOT 51.3");
  expect(faster.paces.threshold).toBe("4:16/km → 4:10/km");
  await call("apply_plan", { proposal_id: faster.proposal_id });
  expect((await call("get_plan", { date: "2027-02-01" })).week).toEqual(february);
  const forecast = await call("predict_race", { distance: "marathon" });
  expect(forecast.low < forecast.time && forecast.time < forecast.high).toBe(true);
  expect(forecast.rests_on.join()).toContain("longest run");

  // "What if I add a marathon on June 6?"
  const june = await call("propose_plan", { races: [{ name: "June", date: "2027-06-06", distance: "marathon" }] });
  expect(june.cautions.join()).toContain("June comes 5 weeks after May marathon");
  expect(JSON.stringify([june.assumptions, june.first_workouts])).not.toContain("Spring half");
  expect(june.coming_week).toContain("next 7 days");
  expect((await refusal("apply_plan", { proposal_id: june.proposal_id })).message).toContain("what-if");
  expect(JSON.stringify(await call("get_context"))).not.toContain("June");

  // "No. Make it October 10."
  await call("set_goal", { name: "Autumn marathon", date: "2027-10-10", distance: "marathon" });
  const autumn = await call("propose_plan");
  expect(autumn.summary).toContain("May marathon and Autumn marathon: 29 weeks and 1 day to Sun 2027-10-10");
  expect(phasesOf(autumn)).toMatch(/taper race recovery recovery base .* taper taper race recovery/);
  expect(limitsOf(autumn)).toEqual([]);
  expect((await call("apply_plan", { proposal_id: autumn.proposal_id })).version).toBe(3);
});
