import { expect, test } from "vitest";
import { keptRacePlan } from "../../../src/coach/planning/kept-race-plan.ts";
import { formatFor } from "../../../src/text/format.ts";
import { racePlanView } from "../../../src/tools/results/race/race-plan.ts";
import { testCoach } from "../../support/coach.ts";

test("a race plan that was kept as printed English reads back with the same figures", async () => {
  const race = { id: "g1", name: "Half", date: "2027-02-28", distanceM: 21_097.5, priority: "A" };
  const words = {
    readiness: { verdict: "ready", evidence: ["Taper: unknown."], advice: ["race-readiness: The work is done."] },
    forecast: "1:42:41 (1:36:13 to 1:49:55) on an average course in fair weather",
    fuelling: {
      advice: "race-fuel: 60g of carbohydrate an hour.",
      gels: ["25min at 3.1mi", "1h15 at 9.4mi", "1h at 7.5mi"],
    },
    cautions: ["heat-pace: Too hot to race for a time.", "The file is very steep at 2mi."],
  };
  const pacing = {
    basis: "race-pacing: The forecast.",
    unadjusted: "1:43:00 (7:51/mi)",
    adjustments: ["+0:00 race-heat: cool enough.", "-0:12 race-hills: 131ft up and 400ft down at even effort."],
    splits: [
      { to: "1.86mi", pace: "7:58/mi", time: "14:52", elapsed: "14:52", note: "easy start, up 131ft" },
      { to: "13.1mi", pace: "7:49/mi", time: "1:27:56", elapsed: "1:42:48", note: "down 400ft" },
    ],
  };
  const plan = { ...words, pacing: { ...pacing, finishTime: "1:42:48", averagePace: "7:51/mi" }, questions: [] };
  const { store } = (await testCoach()).coach;
  store.meta.set("race-plan:g1", JSON.stringify({ race, madeOn: "2027-01-04", facts: { gelG: 25 }, plan }));

  const kept = keptRacePlan(store, race);
  expect(kept.facts).toEqual({ gelG: 25 });
  expect(kept.plan.cautions[0].rule).toBe("heat-pace");
  expect(racePlanView(kept.plan, race.distanceM, { format: formatFor("imperial") })).toEqual({
    ...words,
    ...pacing,
    finish_time: "1:42:48",
    average_pace: "7:51/mi",
  });
});
