import { describe, expect, test } from "vitest";
import { running } from "../../../sports/running/index.ts";
import { situationOf } from "../../../src/coach/situation.ts";
import { isPlainlyWorkout, readText } from "../../../src/domain/plan/edits/written.ts";
import { printWorkout } from "../../../src/domain/workout/notation/print.ts";
import { day, MARATHON, plannedRunner, runner } from "../../support/planned.ts";

async function reader(goal: object | undefined = { ...MARATHON, target_time: "3:45:00" }) {
  const { coach, call } = await runner(goal);
  await call("update_athlete", { units: "metric" });
  const situation = situationOf(coach);
  const plan = { fitness: { running: running.fitness?.assess(situation) } };
  return (text: string, unit?) => {
    const read = readText({ text }, plan, { sports: coach.sports, situation }, unit && { unit, from: "table" });
    return { ...read, printed: printWorkout(read.prescription.steps, "metric"), said: read.assumptions.join(" ") };
  };
}

/** The text, what it is read as, and what is said of it. */
const READ = [
  ["45min Z2", "45min @E", "zone 2 of five"],
  ["10km @z4", "10km @T", "zone 4 of five"],
  ["40 min zone 2", "40min @E", "zone 2 of five"],
  ["Recovery 5 mi", "5mi @E"],
  ["6x(1min fast, 2min recover)", "6x(1min @I, 2min jog)", '"fast" is read as I'],
  ["30min comfortable", "30min @E", "comfortable"],
  ["4 Easy", "4km @E", '"4" is read as kilometres'],
  ["8 Long", "8km @E"],
  ["10km @MP-10", "10km @5:10/km", "faster than the 5:20/km of the target for Spring"],
  ["5km @MP+20s", "5km @5:40/km", "slower"],
  ["4km MP + 20min easy", "4km @marathon pace, 20min @E"],
  ["8km at goal pace", "8km @5:20/km", "the target for Spring"],
  ["11-15k easy", "13km @E", "middle of the range"],
  ["5-6 x 1km @T r 2'", "5x(1km @T, 2min jog)", "rounded down"],
  ["3 or 4 miles easy", "3mi @E", "first of the choice"],
  ["8km easy or 45min bike", "8km @E", '"or 45min bike" is kept as a note'],
  ["2km WU, 5x1km @T r 1' or 4x1200m @T, 2km CD", "2km WU, 5x(1km @T, 1min jog), 2km CD"],
  ["6x400 @I w/ 200 jog or walk", "6x(400m @I, 200m jog)", "or walk"],
  ["6 x 200m uphill, jog down", "6x(200m @RPE8 @6% incline, 200m jog)", "6% climb"],
  ["8x60s uphill with jog down", "8x(1min @RPE8 @6% incline, 1min jog until lap)"],
  ["9km progression from 5:40 to 4:50", "3km @5:40/km, 3km @5:15/km, 3km @4:50/km", "is read as 3km"],
  ["12km progression easy to MP", "6km @E, 6km @marathon pace"],
  ["pyramid 400-800-400 w/ 200 jog", "400m @I, 200m jog, 800m @I, 200m jog, 400m @I, 200m jog", "read as @I"],
  ["1-2-1 min hard w/ equal jog", "1min @I, 1min jog, 2min @I, 2min jog, 1min @I, 1min jog"],
  ["4E+8M+1T", "4km @E, 8km @M, 1km @T"],
  ["2E + 8x(200R + 200 jg) + 1E", "2km @E, 8x(200m @R, 200m jog), 1km @E"],
  ["8 mi with 4 @ MP", "2mi @E, 4mi @marathon pace, 2mi @E", '"4" is read as miles'],
  ["60min with 20 @T", "20min @E, 20min @T, 20min @E"],
  ["Lactate threshold 8 mi w/ 4 mi @ 15K to half marathon race pace", "2mi @E, 4mi @half pace, 2mi @E", "slower"],
  ["Recovery + speed 5 mi + strides", "5mi @E, 4x(20s @R)", "no count"],
  ["Tempo: 2km WU, 5km, 2km CD", "2km WU, 5km @T, 2km CD"],
  ["Tempo 3x10min w/ 2min jog", "3x(10min @T, 2min jog)"],
  ["20km (last 5 @ MP)", "15km @E, 5km @marathon pace"],
  ["5K race", "5km @5K pace"],
  ["Cross 45", "45min", "minutes"],
  ["45 min easy bike", "45min @easy"],
  [
    "running: Cruise 4\n- warmup: 2km @z2\n- repeat: 4\n  - run: 1km @z4\n  - recover: 400m\n- run: 1km\n- cooldown: lap-button",
    "2km WU @E, 4x(1km @T, 400m jog), 1km, CD until lap",
  ],
  ["- repeat: 4\n- run: 800m @I\n- recover: 2:00\n- cooldown: 2km", "4x(800m @I, 2min jog), 2km CD", "every line"],
];

describe("the wording of published plans", () => {
  test("is read, says what it assumed, and prints as a text that reads the same", async () => {
    const read = await reader();
    for (const [text, printed, said = ""] of READ) {
      expect(read(text), text).toMatchObject({ printed, said: expect.stringContaining(said) });
      expect(read(printed.replace("@easy", "@easy bike")).printed, text).toBe(printed);
    }
  });

  test("takes a table's unit", async () => {
    const read = await reader();
    const cells = [
      ["3m", "mi", "3mi"],
      ["5 m pace", "mi", "5mi @8:35/mi"],
      ["4E+8M+1T", "mi", "4mi @E, 8mi @M, 1mi @T"],
      ["8M easy", "mi", "8mi @E"],
      ["10 @MP-10", "mi", "10mi @8:25/mi"],
      ["20m easy", "km", "20min @E"],
      ["32", "km", "32km"],
      ["45", "min", "45min"],
      ["6x800 w/ 400 jog", "km", "6x(800m @I, 400m jog)"],
      ["8 x run 1 min walk 2 min", "km", "8x(1min, 2min walk)"],
    ];
    expect(cells.map(([text, unit]) => [text, unit, read(text, unit).printed])).toEqual(cells);
    expect(() => read("3x10 tempo", "mi")).toThrow("»10«");
    expect(() => read("45 easy", "km")).toThrow("»45«");
  });

  test("keeps a label, and refuses other unknown words by name", async () => {
    const read = await reader();
    expect(read("Yasso 800s: 8x800 @I w/ 400 jog").name).toBe("Yasso 800s");
    expect(read("8km easy (by the river)").note).toBe("by the river");
    expect(read("8 Long").prescription.kind).toBe("long");
    expect(read("plank: 2x45s").prescription.sport).toBe("strength");
    const refused = { "8km (very hard)": "»very«", "3m": "»3m«", "45 easy": "»45«", "Rest/XT": "is a rest day" };
    for (const [text, fault] of Object.entries(refused)) expect(() => read(text), text).toThrow(fault);
  });

  test("does not turn an appointment in the notebook into a run", async () => {
    const { coach } = await runner();
    const judge = { sports: coach.sports, situation: situationOf(coach) };
    const lines = ["Dentist: 45min", "River loop: 8km easy", "8km"];
    expect(lines.map((text) => isPlainlyWorkout(text, { fitness: {} }, judge))).toEqual([false, true, true]);
  });

  test("asks for the goal that a pace refers to", async () => {
    const { refusal } = await runner();
    expect(await refusal("check_workout", { text: "8km at goal pace" })).toMatchObject({
      code: "needs_answer",
      message: expect.stringContaining("there is none"),
    });
  });

  test("is the same in a change, which says what it assumed", async () => {
    const { edit, on } = await plannedRunner();
    const { cautions } = await edit({ op: "replace", id: day(2), text: "River loop: 6-8km Z2" });
    expect(cautions.join(" ")).toMatch(/middle of the range.*zone 2 of five/);
    expect(on(2)).toMatchObject({ name: "River loop", distanceM: 7000 });
  });
});
