import { expect, test } from "vitest";
import { running } from "../../sports/running/index.ts";
import { addDays } from "../../src/domain/measures/calendar.ts";
import { highest } from "../../src/domain/measures/numbers.ts";
import { TODAY } from "../support/athletes.ts";
import { testCoach } from "../support/coach.ts";
import { toyHiking } from "../support/toy-hiking.ts";

const RACE_DAY = addDays(TODAY, 14 * 7 - 1);

test("a sport and an event that src/ does not know are set, planned and checked through the tools", async () => {
  const athlete = await testCoach({ now: `${TODAY}T08:00:00Z`, sports: [running, toyHiking] });
  const goal = { name: "The march", date: RACE_DAY, event: "march" };
  expect(JSON.stringify(await athlete.refusal("set_goal", { ...goal, distance: "5km" }))).toContain(
    "from 10km to 50km",
  );
  expect(JSON.stringify(await athlete.refusal("set_goal", { ...goal, distance: "5km", event: "luge" }))).toContain(
    "road, trail, march",
  );
  await athlete.call("set_goal", { ...goal, distance: "30km" });
  const { proposal_id } = await athlete.call("propose_plan", {});
  await athlete.call("apply_plan", { proposal_id });

  const { workouts } = athlete.coach.store.plans.current();
  expect(new Set(workouts.map(({ sport }) => sport))).toEqual(new Set(["hiking"]));
  expect(workouts.filter(({ raceId }) => raceId)).toMatchObject([{ date: RACE_DAY, distanceM: 30_000 }]);
  expect(highest(workouts, ({ raceId, durationS }) => (raceId ? 0 : durationS))).toBeGreaterThanOrEqual(3 * 3600);

  const changes = [{ op: "add", date: addDays(RACE_DAY, -2), sport: "hiking", text: "4h @RPE 3" }];
  expect(JSON.stringify(await athlete.call("propose_change", { reason: "A day out", changes }))).toContain(
    "time-taper",
  );
});
