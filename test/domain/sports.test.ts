import { expect, test } from "vitest";
import { running } from "../../sports/running/index.ts";
import { strength } from "../../sports/strength/index.ts";
import { actionIn } from "../../src/domain/athlete/health/health-guidance.ts";
import { addDays } from "../../src/domain/measures/calendar.ts";
import { updateFitness } from "../../src/domain/plan/edits/repairs.ts";
import { mainSport, trainedSports } from "../../src/domain/sports.ts";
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
    ...draftFor(situation).plan,
    fitness: { running: { score: 45 }, cycling: { score: 240 } },
    workouts: [past("w1", "running"), past("w2", "cycling")],
  };
  const { plan } = updateFitness(before, { sports: [cycling, running], situation });
  expect(plan.fitness).toEqual({ running: { score: 45 }, cycling: { score: 260 } });
  expect(Object.fromEntries(plan.workouts.map(({ id, fitness }) => [id, fitness]))).toEqual({ w2: { score: 240 } });
});

const legs = (...names) => names.map((sport) => ({ sport, distanceM: 1000 }));
const TRIATHLON = [{ id: "g1", name: "One day", event: "triathlon", legs: legs("swimming", "cycling", "running") }];

test.each([
  ["running cycling swimming", { goals: TRIATHLON }],
  ["cycling", { goals: [{ id: "g1", name: "Fondo", date: addDays(TODAY, 60), legs: legs("cycling") }] }],
  ["swimming", { athlete: { availability: [{ day: "mon", sports: ["swimming"] }] } }],
  ["running swimming", { athlete: { availability: [{ day: "mon", sports: ["swimming"] }, { day: "tue" }] } }],
  ["running", { activities: [did("cycling", 2, 9), did("running", 30, 1)] }],
])("the trained sports are %s", (names, known) => {
  expect(trainedSports(situationWith(known)).join(" ")).toBe(names);
});

test.each([
  ["rest easy easy", { area: "left shin" }],
  ["rest easy easy", { area: "ふくらはぎ" }],
  ["rest rest easy", { area: "back of the knee" }],
  ["rest rest easy", { area: "bas du dos" }],
  ["proceed easy rest", { area: "어깨" }],
  ["proceed proceed easy", { area: "shoulder", level: 3 }],
  ["rest rest rest", { area: "somewhere" }],
  ["proceed rest proceed", { area: "knee", sports: ["cycling"] }],
  ["rest easy easy", { area: "shin", note: "A stress fracture", sports: ["running"] }],
  ["rest easy easy", { area: "foot", level: 1, clinician: { running: "none" } }],
  ["rest rest rest", { area: "shin", flags: ["bone_tenderness"], sports: ["running"] }],
  ["rest rest rest", { area: "head", level: 1, note: "Crashed and hit my head" }],
  ["proceed proceed proceed", { area: "head", level: 1, note: "A dull ache, did not hit my head" }],
  ["rest rest rest", { kind: "illness", flags: ["fever"] }],
  ["easy easy easy", { kind: "pregnancy", clinician: { running: "easy" } }],
])("running, cycling and swimming are %s with %j", (actions, said) => {
  const issue = { id: "h1", kind: "pain", note: "", level: 6, flags: [], since: TODAY, updatedOn: TODAY, ...said };
  const situation = situationWith({ goals: TRIATHLON, health: [issue] });
  expect(
    trainedSports(situation)
      .map((sport) => actionIn(sport, issue, situation))
      .join(" "),
  ).toBe(actions);
});
