import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testCoach, withoutPages } from "../support/coach.ts";

withoutPages();

async function triathlete() {
  const athlete = await testCoach({ now: "2027-01-04T06:00:00Z" });
  await athlete.call("update_athlete", { units: "metric", weekly_distance: "40km", longest_run: "15km", ftp: "250W" });
  const apply = async (tool: string, args: object) => {
    const { proposal_id, findings = [] } = await athlete.call(tool, args);
    const accept = [...new Set(findings.filter(({ severity }) => severity === "limit").map(({ rule }) => rule))];
    await athlete.call("apply_plan", { proposal_id, ...(accept.length > 0 && { accept }) });
    return athlete.coach.store.plans.current().workouts;
  };
  return { ...athlete, apply };
}

const outline = (workouts) =>
  workouts.map(({ date, sport, durationS, brick }) => {
    const leader = workouts.findIndex((leg) => leg.brick === brick);
    return `${date.slice(8)} ${sport} ${Math.round(durationS / 60)}${brick ? ` with ${leader}` : ""}`;
  });

test("check_workout gives a ride's watts only when the FTP is known", async () => {
  const text = "15min WU, 2x20min @ 95% FTP w/ 5min easy, 10min @ 88-98%";
  const { steps } = await (await triathlete()).call("check_workout", { text });
  expect([steps[1].steps[0].power, steps[2].power]).toEqual(["238W", "220-245W"]);
  const { call } = await testCoach();
  expect(JSON.stringify((await call("check_workout", { text, sport: "cycling" })).steps)).not.toMatch(/\dW/);
  await expect(call("check_workout", { text: "10min @250W" })).rejects.toThrow(/is a power, which only a ride/);
});

test("check_workout totals a brick, whatever sport it is given", async () => {
  const { call } = await triathlete();
  const bricks = [
    ["90min bike Z2 + 20min run off the bike", "Bike: 90min @Z2 + Run: 20min", { time: "1h50" }],
    ["3x(10min bike, 5min run)", "Bike: 3x(10min) + Run: 3x(5min)", { time: "45min" }],
    ["40k ride, T2 2min, 5k run", "Bike: 40km, 2min transition + Run: 5km", { distance: "45km" }],
    ["1,500m swim, T1 3:00, 40km bike", "Swim: 1500m + Bike: 3min transition, 40km", { distance: "41.5km" }],
    [
      "Brick: bike 15min WU, 2x20min SST r 5min then 15min easy OTB",
      "Bike: 15min WU, 2x(20min @sweet spot, 5min spin) + Run: 15min @E",
      { time: "1h20" },
    ],
    ["Brick 90/20", "Bike: 90min + Run: 20min", { time: "1h50" }],
    ["bike 60min / run 15min @ 5:00/km", "Bike: 60min + Run: 15min @5:00/km", { time: "1h15" }],
    [
      "2x(15min ride @ 90%, T2 1min, 5min run)",
      "Bike: 2x(15min @90%, 1min transition) + Run: 2x(5min)",
      { time: "42min" },
    ],
    ["10min run > 40min bike > 10min run", "Run: 10min + Bike: 40min + Run: 10min", { time: "1h" }],
    ["2h ride with a 20min transition run", "Bike: 2h + Run: 20min", { time: "2h20" }],
  ] as const;
  for (const [at, [text, plain, total]] of bricks.entries()) {
    const sport = [undefined, "cycling", "running"][at % 3];
    expect
      .soft(await call("check_workout", { text, sport }), text)
      .toMatchObject({ text: plain, kind: "brick", total });
    expect.soft((await call("check_workout", { text: plain })).text).toBe(plain);
  }
  expect((await call("check_workout", { text: "30min swim + 40min run" })).kind).toBe("separate workouts");
  await expect(call("check_workout", { text: "1h bike + run wibble" })).rejects.toThrow(/running leg.*wibble/);
});

test("a written plan, add and replace store a brick as linked workouts", async () => {
  const { apply } = await triathlete();
  const workouts = [
    { date: "2027-01-05", text: "60min bike Z2, T2 2min, 15min run" },
    { date: "2027-01-09", text: "40min easy" },
  ];
  const [, run, easy] = await apply("propose_plan", { workouts });
  const changes = [
    { op: "replace", id: run.id, text: "3x(10min bike, 5min run)" },
    { op: "add", date: "2027-01-07", text: "20min swim + 45min bike" },
    { op: "replace", id: easy.id, text: "1h ride + 20min run" },
  ];
  const changed = await apply("propose_change", { reason: "Bricks", changes });
  expect(outline(changed)).toEqual([
    "05 cycling 30 with 0",
    "05 running 15 with 0",
    "07 swimming 20 with 2",
    "07 cycling 45 with 2",
    "09 cycling 60 with 4",
    "09 running 20 with 4",
  ]);
  expect([changed[1].id, changed[1].note]).toEqual([run.id, "3x(10min bike, 5min run)"]);
});

test.each([
  'Week,Mon,Tue,Wed,Thu,Fri,Sat,Sun\n1,Rest,"Bike 15min WU, 2x20 SST r 5min","Swim 400 wu, 10x100 on 2:00, 200 cd",Rest,Rest,Bike 2h Z2 + Run 20min,Rest',
  'Date,Sport,Workout\n2027-01-05,Bike,"15min WU, 2x20 SST r 5min"\n2027-01-06,Swim,"400 wu, 10x100 on 2:00, 200 cd"\n2027-01-09,Brick,2h Z2 ride / 20min run',
  'Date,Swim,Bike,Run\n2027-01-05,,"15min WU, 2x20 SST r 5min",\n2027-01-06,"400 wu, 10x100 on 2:00, 200 cd",,\n2027-01-09,,2h Z2,20min off the bike',
])("a table's cells are read by their own sports: %#", async (table) => {
  const { apply, folder } = await triathlete();
  writeFileSync(join(folder, "plan.csv"), table);
  const workouts = await apply("propose_plan", {
    file: "plan.csv",
    start: table.startsWith("Week") ? "2027-01-04" : undefined,
  });
  expect(outline(workouts)).toEqual([
    "05 cycling 65",
    expect.stringMatching(/^06 swimming/),
    "09 cycling 120 with 2",
    "09 running 20 with 2",
  ]);
  expect(workouts[1].distanceM).toBe(1600);
});

test("a brick's ride that was cut short is asked about, and then judged", async () => {
  const { apply, call, setNow } = await triathlete();
  await apply("propose_plan", { workouts: [{ date: "2027-01-05", text: "2h bike Z2 + 15min run" }] });
  setNow("2027-01-05T18:00:00Z");
  await call("log_activity", { sport: "cycling", date: "2027-01-05", duration: "80min", avg_power: "165W" });
  const { id, questions, verdict } = await call("analyze_activity");
  expect([questions[0].text, verdict]).toEqual(["The record shows 1h20 of 2h. Why?", undefined]);
  const { measured } = await call("debrief_activity", { id, answers: [{ question: 1, choice: "d" }] });
  expect(measured.verdict[0]).toMatch(/^Less than planned \(1h20 of 2h\)/);
});
