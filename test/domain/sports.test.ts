import { expect, test } from "vitest";
import { running } from "../../sports/running/index.ts";
import { strength } from "../../sports/strength/index.ts";
import { addDays } from "../../src/domain/measures/calendar.ts";
import { updateFitness } from "../../src/domain/plan/edits/repairs.ts";
import { mainSport } from "../../src/domain/sports.ts";
import { draftFor, run, situationWith, TODAY } from "../support/athletes.ts";

const cycling = { name: "cycling", ruleShape: {}, fitness: { assess: () => ({ score: 260 }) } };
const sports = [strength, cycling, running];
const did = (sport, daysAgo, hours) => run(addDays(TODAY, -daysAgo), 10, hours * 360, { sport });

test.each([
  ["running", []],
  ["running", [did("strength", 1, 2)]],
  ["running", [did("cycling", 100, 9), did("running", 3, 2), did("cycling", 1, 1)]],
  ["running", [did("cycling", 9, 3), did("running", 1, 1)]],
  ["cycling", [did("cycling", 9, 3), did("walking", 1, 1)]],
])(
  "the main sport is %s, and running for anyone who runs, whatever the order of the plug-ins (%#)",
  (name, activities) => {
    for (const order of [sports, sports.toReversed()])
      expect(mainSport(order, situationWith({ activities })).name).toBe(name);
  },
);

test("new fitness in one sport leaves the other's alone, and a past workout keeps its own sport's", () => {
  const situation = situationWith();
  const past = (id, sport) => ({ id, sport, date: addDays(TODAY, -2), kind: "easy", steps: [], durationS: 1800 });
  const before = {
    ...draftFor(situation, []).plan,
    fitness: { running: { score: 45 }, cycling: { score: 240 } },
    workouts: [past("w1", "running"), past("w2", "cycling")],
  };
  const { plan } = updateFitness(before, { sports: [cycling, running], situation });
  expect(plan.fitness).toEqual({ running: { score: 45 }, cycling: { score: 260 } });
  expect(Object.fromEntries(plan.workouts.map(({ id, fitness }) => [id, fitness]))).toEqual({ w2: { score: 240 } });
});
