import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addDays } from "../../src/domain/measures/calendar.ts";
import { INSTRUCTIONS } from "../../src/mcp/instructions.ts";
import { connectClient } from "../support/client.ts";
import { testCoach, withoutPages } from "../support/coach.ts";
import { temporaryAthlete } from "../support/folders.ts";

withoutPages();

const MONDAY = "2027-01-04";
const now = `${MONDAY}T08:00:00Z`;
const HALF = { name: "Spring half", date: "2027-04-11", distance: "half" };
const OLYMPIC = { name: "Lake", date: "2027-04-25", distance: "olympic", event: "triathlon" };

/** By weekday from Monday: sport, distance and time. */
const RUNS = { 1: "Run,5,0:45:00", 3: "Run,5,0:46:00", 5: "Run,9,1:25:00" };
const THREE_SPORTS = { ...RUNS, 0: "Swim,1,0:35:00", 2: "Ride,17,1:00:00", 4: "Swim,1,0:35:00", 6: "Ride,34,2:00:00" };

function logOf(week: object, isLeftOut = (_back: number) => false) {
  const rows = Array.from({ length: 56 }, (_, day) =>
    week[day % 7] && !isLeftOut(56 - day) ? `${addDays(MONDAY, day - 56)},${week[day % 7]}\n` : "",
  );
  return `date,sport,distance (mi),time\n${rows.join("")}`;
}

/** What the athlete answers, by an argument that the question names. */
const ANSWERS = {
  weekly_distance: () => ({ weekly_distance: "25km", runs_per_week: 3, longest_run: "10km" }),
  training_now: () => ({
    training_now: [
      { sport: "cycling", weekly_time: "2h30", longest: "1h30" },
      { sport: "swimming", weekly_time: "1h", longest: "800m" },
    ],
  }),
  "update_athlete: availability": () => ({ availability: ["tue", "thu", "sat", "sun"].map((day) => ({ day })) }),
  weekly_time: () => ({ weekly_time: "8h" }),
  "update_athlete gap": (question: string) => {
    const [from, to] = question.match(/\d{4}-\d\d-\d\d/g);
    return { gap: { from, to, was: "missing_data" } };
  },
};

/** A model with no ideas of its own: it makes the calls and asks the questions that the steps name, and fails on any other step. */
async function follow({ call, folder }, { race, log }: { race: object; log?: string }, first?: string) {
  const path = join(folder, "log.csv");
  if (log) writeFileSync(path, log);
  const [calls, asked, results, toStore] = [[], [], {}, {}];
  const argumentsOf = {
    check_in: () => ({}),
    set_goal: () => race,
    import_files: () => ({ paths: [path] }),
    update_athlete: () => toStore,
    propose_plan: () => ({}),
    apply_plan: () => ({ proposal_id: results.propose_plan.proposal_id }),
  };
  let steps = [`Then call ${first ?? /Start with (\w+)/.exec(INSTRUCTIONS)[1]}.`];
  while (!results.apply_plan && calls.length < 10) {
    const step = steps.shift();
    const question = /^(?:Ask|Unless you have asked it, ask before applying): (.*)/.exec(step)?.[1];
    const tool = /^(?:If they named a race,|If they gave files[^,]*,|Then|Show this.*On their yes,) call (\w+)/.exec(
      step,
    )?.[1];
    if (question && !asked.includes(question)) {
      asked.push(question);
      for (const [named, answer] of Object.entries(ANSWERS))
        if (question.includes(named)) Object.assign(toStore, answer(question));
    }
    if (!question && !tool)
      expect(step).toMatch(/^(There is no plan yet|In one message|The other questions can wait|Mention)/);
    if (!tool || (tool === "import_files" && !log)) continue;
    if (tool === "apply_plan") asked.push("Apply it?");
    calls.push(tool);
    results[tool] = await call(tool, argumentsOf[tool]());
    steps = results[tool].next_steps ?? steps;
    Object.assign(toStore, JSON.parse(/update_athlete once.*?(\{.*\})/.exec(steps.join("\n"))?.[1] ?? "{}"));
  }
  expect(results.apply_plan?.summary).toBe("Applied.");
  expect(asked[0]).toMatch(/pain.*heart/);
  return { calls, asked, preview: results.propose_plan };
}

test("through the built server, a runner's files lead to a plan in their units and on their days", async () => {
  const chat = await connectClient({ athlete: temporaryAthlete({ now }) });
  const { calls, asked, preview } = await follow(chat, { race: HALF, log: logOf(RUNS) });
  expect(calls).toEqual(["check_in", "set_goal", "import_files", "update_athlete", "propose_plan", "apply_plan"]);
  expect(asked).toHaveLength(2);
  expect(preview.summary).toMatch(/\dmi a week/);
  expect(preview.first_workouts.slice(0, 3).map(({ day }) => day.slice(0, 3))).toEqual(["Tue", "Thu", "Sat"]);
});

test.each([
  ["a runner with a gap", HALF, logOf(RUNS, (back) => back > 9 && back < 22), /time off/, 3],
  ["a runner with no history", HALF, undefined, /How much running.*Which days/, 4],
  ["a triathlete with files", OLYMPIC, logOf(THREE_SPORTS), /most hours/, 3],
  ["a triathlete with only runs", OLYMPIC, logOf(RUNS), /How much (cycling, swimming|swimming, cycling)/, 3],
  ["a triathlete with no history", OLYMPIC, undefined, /without a stop.*most hours/, 4],
])("%s has a plan within six calls", async (_, race, log, about, questions) => {
  const { calls, asked, preview } = await follow(await testCoach({ now }), { race, log });
  expect(calls.length).toBeLessThanOrEqual(6);
  expect(asked).toHaveLength(questions);
  expect(asked.join()).toMatch(about);
  expect(String(preview.questions)).not.toMatch(/How much|time off/);
});

test.each(["import_files", "propose_plan"])("a model that starts with %s still asks about health", async (first) => {
  const { calls } = await follow(await testCoach({ now }), { race: HALF, log: logOf(RUNS) }, first);
  expect(calls.length).toBeLessThanOrEqual(5);
});
