import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { addDays, daysBetween } from "../../../src/domain/measures/calendar.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { printWorkout } from "../../../src/domain/workout/notation/print.ts";
import { RESULT_LIMIT_CHARS } from "../../../src/tools/result-size.ts";
import { workbook } from "../../fixtures/workbook.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";
import { blocking, day, MARATHON, runner } from "../../support/planned.ts";
import { sampleFolder } from "../../support/samples.ts";

withoutPages();

/** Proposes a file, and gives each workout as `days from today: its notation`. Today is a Monday. */
async function withFiles(goal?: object) {
  const chat = await runner(goal);
  const argumentsFor = (content: string | Buffer, more = {}) => {
    writeFileSync(join(chat.folder, "plan.table"), content);
    return { file: "plan.table", ...more };
  };
  return {
    ...chat,
    refused: (content, more?) => chat.refusal("propose_plan", argumentsFor(content, more)),
    async propose(content, more?) {
      const shown = await chat.call("propose_plan", argumentsFor(content, more));
      const { workouts } = chat.coach.store.proposals.get(shown.proposal_id).plan;
      const lines = workouts.map(({ date, steps }) => `${daysBetween(day(0), date)}: ${printWorkout(steps, "metric")}`);
      return { shown, workouts, lines, said: shown.assumptions?.join(" ") };
    },
  };
}

const sheet = (rows: string[][]): string =>
  rows
    .map((cells) => `<row>${cells.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join("")}</row>`)
    .join("");

const TWO_WEEKS = ["1: 5km", "3: 6.5km", "6: 12km", "8: 5km", "10: 7km", "13: 14km"];

describe("a plan as a table", () => {
  test("gives the same days in every layout", async () => {
    const { propose } = await withFiles();
    const start = { start: day(0) };
    const layouts = [
      [
        "My plan\n\nWeek,Phase,Mon,Tue,Wed,Thu,Fri,Sat,Sun,Total (km)\n1,Base,Rest,5,,6.5,REST,Rest/XT,12,23.5\n2,Base,-,5,,7,,,14,26\nTotal,,,10,,13.5,,,26,49.5",
        start,
      ],
      ["Semaine;mardi;jeudi;dimanche;Total km\nS1;5;6,5;12;23,5\nS2;5;7;14;26", start],
      ["週,月,火,水,木,金,土,日,合計(km)\n第1週,休み,5,,6.5,,,12,23.5\n第2週,休み,5,,7,,,14,26", start],
      ["주차,화요일,목요일,일요일,합계 (km)\n1주차,5,6.5,12,23.5\n2주차,5,7,14,26", start],
      ["周次,周二,星期四,週日,公里\n1,5,6.5,12,23.5\n2,5,7,14,26", start],
      ["km,Week 1,Week 2\nMonday,,\nTuesday,5,5\nThursday,6.5,7\nSunday,12,14", start],
      ["Weeks to go,M,T,W,T,F,S,S,km\n2,,5,,6.5,,,12,23.5\n1,,5,,7,,,14,26", start],
      ["Week (km),Day 1,Day 2,Day 3,Day 4,Day 7\n1,,5,,6.5,12\n2,,5,,7,14", start],
      ["Week,Day,Distance (km)\n1,Tue,5\n,Thu,6.5\n,Sun,12\n2,Tue,5\n,Thu,7\n,Sun,14", start],
      [
        "## Week 1\n| Day | Run |\n|--|--|\n| Tue | **5km** |\n| Thu | 6.5km |\n| Sun | 12km |\n## Week 2\n| Day | Run |\n|--|--|\n| Tue | 5km |\n| Thu | 7km |\n| Sun | 14km |",
        start,
      ],
      ["Total (km),Sunday,Thursday,Tuesday,Week starting\n23.5,12,6.5E+00,5,4 January\n26,14,7,5,11 January"],
      ["Week starting,Tue,Thu,Sun,Total (km)\n4 January,5,6.5,12,23.5\n11 January,5,7,14,26"],
      ["Week,Mon,Tue,Thu,Sun,km\nWeek 1 (4-10 Jan),,5,6.5,12,23.5\nWeek 2 (Jan 11 - Jan 17),,5,7,14,26"],
      ["Date,km\n01/05/2027,5\n01/07/2027,6.5\n01/10/2027,12\n01/12/2027,5\n01/14/2027,7\n01/17/2027,14"],
      ["Date,km\n2020-03-03,5\n2020-03-05,6.5\n2020-03-08,12\n2020-03-10,5\n2020-03-12,7\n2020-03-15,14", start],
    ];
    for (const [content, more] of layouts) {
      const { lines, shown } = await propose(content, more);
      expect({ lines, unread: shown.unread ?? [], totals: shown.totals_differ ?? [] }, `${content}`).toEqual({
        lines: TWO_WEEKS,
        unread: [],
        totals: [],
      });
    }
  });

  test("lists a cell that it cannot read and a total that is off, and goes on", async () => {
    const { propose } = await withFiles();
    const steps = "running: Cruise\n- warmup: 2km @z2\n- repeat: 4\n  - run: 1km @z4\n  - recover: 400m\n- run: 1km";
    const rows = [
      ["Week", "Tue", "Thu", "Sun", "Miles"],
      ["1", steps, "=2+bananas", "8 Long", "16"],
      ["2", "Cruise", "3m + strength", "9 Long", "30"],
    ];
    const file = workbook({ Notes: sheet([["Read me"]]), Plan: sheet(rows), Faster: sheet(rows) });
    const { lines, shown, said, workouts } = await propose(file, { start: day(0) });
    const cruise = "2km WU @E, 4x(1km @T, 400m jog), 1km";
    expect(lines).toEqual([`1: ${cruise}`, "6: 8mi @E", `8: ${cruise}`, "10: 3mi", "13: 9mi @E"]);
    expect(workouts.slice(2, 4)).toMatchObject([{ name: "Cruise" }, { note: "strength" }]);
    expect(shown.unread).toEqual([expect.stringMatching(/^sheet "Plan", row 2, column C, "=2\+bananas": /)]);
    expect(shown.totals_differ).toEqual([expect.stringContaining("come to 17.3mi, and its total says 30")]);
    expect(said).toMatch(/Sheets left out.*Faster/);
  });

  test("with a row a day leaves out the past, and reads the type with the distance", async () => {
    const { propose } = await withFiles();
    const rows = [
      `${day(-2)},Long,,9,`,
      `${day(1)},Intervals,4x800m w/ 400m jog,6,`,
      `${day(2)},Rest,,0,`,
      `${day(3)},Club night,,5,`,
      `${day(6)},Long Run,,10,Take gels`,
    ];
    const { lines, said, workouts } = await propose(
      `Date,Workout_Type,Description,Total_Miles,Notes\n${rows.join("\n")}`,
    );
    expect(lines).toEqual(["1: 1.5mi @E, 4x(800m @I, 400m jog), 1.52mi @E", "3: 5mi", "6: 10mi @E"]);
    expect(workouts.slice(1)).toMatchObject([{ name: "Club night" }, { kind: "long", note: "Take gels" }]);
    expect(said).toContain("1 workout on days already past");
  });

  test("of key workouts is placed on the athlete's days, back from the race", async () => {
    const { propose } = await withFiles({ name: "Spring", date: day(20), distance: "half" });
    const { lines, said } = await propose(
      'Coach\'s plan\nWeeks until race,Q1,Q2,Total (km)\n3,18 Long,"2E + 5T + 2E",48\n2,14 Long,,35\n1,Race,6 easy,12',
    );
    expect(lines.filter((line) => Number.parseInt(line, 10) < 7)).toEqual([
      "1: 7km @E",
      "2: 2km @E, 5km @T, 2km @E",
      "3: 7km @E",
      "5: 7km @E",
      "6: 18km @E",
    ]);
    expect(lines.at(-1)).toBe("20: 21.1km @half pace");
    expect(said).toMatch(/dated back from Spring.*spread over the other days/);
  });

  test("moves its race to the goal's day, and keeps the weeks after it", async () => {
    const { propose } = await withFiles({ ...MARATHON, date: day(12) });
    const { lines } = await propose("Week,Tue,Sat,Sun,km\n1,8,5,16,29\n2,5,3,Marathon,50\n3,,,5,5");
    expect(lines).toEqual(["1: 8km", "5: 5km", "6: 16km", "8: 5km", "12: 42.2km @marathon pace", "20: 5km"]);
  });

  test("of 20 weeks is judged, repaired and shown within the size of a result", async () => {
    const { propose, apply } = await withFiles({ ...MARATHON, date: day(139), target_time: "3:45:00" });
    const rows = range(19).map(
      (week) =>
        `${week + 1},${6 + week}-${8 + week}k Z2,${week + 3}x1km @MP-10 w/ 200 jog,oops ${week}!,${20 + week} Long,20`,
    );
    const content = `Week,Tue,Wed,Sat,Sun,Total km\n${rows.join("\n")}\n20,5,5,3,Race day,55`;
    const { shown } = await propose(content);
    const repaired = (await propose(content, { repair: true })).shown;
    expect([blocking(shown).length > 0, blocking(repaired)]).toEqual([true, []]);
    for (const one of [shown, repaired]) {
      expect(JSON.stringify(one).length).toBeLessThan(RESULT_LIMIT_CHARS);
      expect([one.weeks.length, one.unread.at(-1)]).toEqual([20, "And 7 more."]);
    }
    await apply(repaired);
  });

  test("asks or refuses where it cannot go on", async () => {
    const { refused } = await withFiles();
    const grid = "Week,Tue,Thu,Sun\n1,5,6,12";
    const cases = [
      [grid.replace("Week", "Week (km)"), {}, "no goal race to count back from"],
      [grid, { start: day(0) }, "kilometres, miles or minutes"],
      ["Date,km\n03/04/2027,5", {}, "day or the month first"],
      ["Date,km\n2020-03-14,5", {}, "is past"],
      ["name,age\nAda,36", {}, "No plan was found"],
      [`Date,km\n${"2027-03-14,5\n".repeat(2001)}`, {}, "more than 2000 rows"],
      [Buffer.alloc(5_000_001, "a"), {}, "more than 5 MB"],
      [`${grid}km`, { workouts: [{ date: day(1), text: "5km" }] }, "each give a whole plan"],
    ];
    for (const [content, more, cause] of cases) expect((await refused(content, more)).message).toContain(cause);
  });
});

const SAMPLES = fileURLToPath(sampleFolder("more"));

describe.skipIf(!existsSync(join(SAMPLES, "expected.json")))("sample plans", () => {
  test.each(["plan-grid-a.csv", "plan-dated-a.csv"])("%s", async (name) => {
    const { plan, now } = JSON.parse(readFileSync(join(SAMPLES, "expected.json"), "utf8")).find(
      ({ file }) => file === name,
    );
    const { call, coach } = await testCoach({ now });
    const { proposal_id } = await call("propose_plan", { file: join(SAMPLES, name), start: day(0) });
    const weekdays = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
    expect(
      coach.store.proposals.get(proposal_id).plan.workouts.map(({ date, distanceM }) => [date, distanceM]),
    ).toEqual(plan.map((one) => [addDays(day(0), 7 * (one.week - 1) + weekdays.indexOf(one.day)), one.distance_m]));
  });
});
