import { describe, expect, test } from "vitest";
import { ride } from "../../sports/cycling/ride.ts";
import { SPORTS } from "../../src/app.ts";
import { addDays } from "../../src/domain/measures/calendar.ts";
import { range, sum } from "../../src/domain/measures/numbers.ts";
import { eventsOf } from "../../src/domain/plan/events.ts";
import { draftFor, history, situationWith, TODAY } from "../support/athletes.ts";

// What the scheduler relies on from every event that a sport registers.

const situation = situationWith({ activities: history({ weeklyKm: 55, runs: 5, vdot: 48 }) });

function expectSound(event) {
  const { leastM, mostM } = event.distances;
  for (const distanceM of [leastM, (leastM + mostM) / 2, mostM]) {
    expect(sum(event.legsOf(distanceM), (leg) => leg.distanceM)).toBeCloseTo(distanceM);
    const demands = event.demands(distanceM, situation);
    const before = range(30).map((day) => demands.taperShare(day + 7));
    const after = range(30).map((day) => demands.recoveryShare(day + 1));
    // Training falls towards the race, and rises again after it.
    for (const shares of [before, after]) {
      expect(shares).toEqual(shares.toSorted((a, b) => a - b));
      expect(shares.filter((share) => !(share > 0 && share <= 1))).toEqual([]);
    }
    expect(before.at(-1)).toBe(1);
    expect(demands.quietDays).toBeGreaterThan(0);
    expect(demands.taperDays).toBeGreaterThanOrEqual(demands.quietDays);
    expect(demands.easyDaysAfter).toBeGreaterThanOrEqual(demands.restDaysAfter);
  }
}

test("each event has a name of its own", () => {
  const names = eventsOf(SPORTS).map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
});

test("an event whose taper rises fails the contract", () => {
  const demands = (...given) => ({ ...ride.demands(...given), taperShare: (daysOut) => (daysOut < 10 ? 1 : 0.7) });
  expect(() => expectSound({ ...ride, demands })).toThrow();
});

describe.each(eventsOf(SPORTS))("the $name event", (event) => {
  test("makes sound demands at every distance", () => expectSound(event));

  test("has a workout for each leg on race day", () => {
    const distanceM = (event.distances.leastM + event.distances.mostM) / 2;
    const [date, legs] = [addDays(TODAY, 103), event.legsOf(distanceM)];
    const goals = [{ id: "g1", name: "Goal", date, distanceM, priority: "A", event: event.name, legs }];
    const entries = event.entries?.(goals[0], {}, situation);
    if (entries)
      return expect(entries).toMatchObject(
        legs.map((leg) => ({ ...leg, distanceM: expect.closeTo(leg.distanceM, -1), kind: "race" })),
      );
    const { workouts } = draftFor({ ...situation, goals }, SPORTS).plan;
    const near = workouts.filter((workout) => workout.date === date || workout.date === addDays(date, 1));
    expect(near).toMatchObject(legs.map(({ sport }) => ({ sport, date, raceId: "g1" })));
  });
});
