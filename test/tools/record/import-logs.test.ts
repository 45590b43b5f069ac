import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { fitnessModel } from "../../../sports/running/fitness/model.ts";
import { situationOf } from "../../../src/coach/situation.ts";
import { activityLoads } from "../../../src/domain/activity/load.ts";
import { workbook } from "../../fixtures/workbook.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";

withoutPages();

const log = (...rows) => ["Date,km,Time", ...rows.map((row) => `2026-04-${row}`)].join("\n");

async function importer() {
  const athlete = await testCoach();
  function load(name, content) {
    writeFileSync(join(athlete.folder, name), content);
    return athlete.call("import_files", { paths: [name] });
  }
  const held = () => athlete.coach.store.activities.all();
  const runs = () => held().map(({ date, distanceM }) => `${date.slice(-2)} ${distanceM / 1000}`);
  return { ...athlete, load, held, runs: () => runs().toSorted() };
}

describe("several logs", () => {
  const road = ["09,10,50:00", "11,8,42:00", "13,6,31:00"];

  it("keep their own runs on a shared day, through edits of either and a retraction", async () => {
    const { load, runs, call } = await importer();
    await load("road", log(...road));
    expect(await load("gym", log("09,4,24:00", "10,5,30:00"))).toMatchObject({ added: 2, updated: 0 });
    expect(await load("gym copy", log("09,4.5,24:00", "10,5,30:00"))).toMatchObject({ added: 0, updated: 1 });
    expect(await load("road copy", log("09,12,61:00", ...road.slice(1)))).toMatchObject({ added: 0, updated: 1 });
    expect(runs()).toEqual(["09 12", "09 4.5", "10 5", "11 8", "13 6"]);
    for (const id of ["i3", "i2"]) await call("retract_record", { id });
    expect(runs()).toEqual(["09 12", "11 8", "13 6"]);
  });

  it("are told apart within one import, and add nothing once put together", async () => {
    const { load, runs, call, folder } = await importer();
    writeFileSync(join(folder, "road"), log(...road));
    await call("import_files", { paths: ["road"], text: log("09,4,24:00") });
    expect(await load("both", log("09,4,24:00", ...road))).toMatchObject({ added: 0, unchanged: 4 });
    expect(runs()).toEqual(["09 10", "09 4", "11 8", "13 6"]);
  });

  it("count a run in both once, and ask about a doubtful pair", async () => {
    const { load } = await importer();
    await load("road", log(...road));
    const result = await load("diary", log("09,10.1,51:00", "11,7,40:00"));
    expect(result).toMatchObject({ merged: 1, added: 1, doubtful_pairs: [expect.stringContaining("2026-04-11")] });
  });

  it("are one when only the answer about the unit differs", async () => {
    const { call, runs } = await importer();
    const text = "Date,Distance\n2026-04-09,5\n2026-04-11,10";
    await call("import_files", { text, distance_unit: "km" });
    expect(await call("import_files", { text, distance_unit: "mi" })).toMatchObject({ added: 0, updated: 2 });
    expect(runs()).toEqual([expect.stringMatching(/^09 8.04/), expect.stringMatching(/^11 16.09/)]);
  });

  it("lose no run to a pasted part of a day, or to a namesake that shares one day", async () => {
    const { call, load, runs } = await importer();
    await load("road", log("09,5,25:00", "09,10,52:00", "12,8,42:00"));
    await call("import_files", { text: log("09,5,25:00", "09,3,19:00") });
    await load("road", log("12,3,20:00", "14,4,25:00"));
    expect(runs()).toEqual(["09 10", "09 3", "09 5", "12 3", "12 8", "14 4"]);
  });

  it("are not one for having had the same name", async () => {
    const { load, call } = await importer();
    await load("export", log(...road));
    expect(await load("export", log("09,4,24:00", "11,3,19:00"))).toMatchObject({ added: 2, updated: 0 });
    await call("import_files", { text: log("20,10,50:00") });
    expect(await call("import_files", { text: log("20,10.3,50:00") })).toMatchObject({ added: 0, updated: 1 });
    expect(await call("import_files", { text: log("20,4,25:00") })).toMatchObject({ added: 1, updated: 0 });
  });

  it("can be the sheets of one workbook", async () => {
    const { load, runs } = await importer();
    const cell = (words) => `<c t="inlineStr"><is><t>${words}</t></is></c>`;
    const sheet = (...rows) =>
      log(...rows)
        .split("\n")
        .map((row) => `<row>${row.split(",").map(cell).join("")}</row>`)
        .join("");
    const book = (km) => workbook({ Road: sheet(...road), Gym: sheet(`09,${km},24:00`) });
    expect(await load("book", book(4))).toMatchObject({ added: 4 });
    expect(await load("book", book(4.5))).toMatchObject({ added: 0, updated: 1, unchanged: 3 });
    expect(runs()).toEqual(["09 10", "09 4.5", "11 8", "13 6"]);
  });

  it("leave a run its id when a longer one joins its day", async () => {
    const { load, held } = await importer();
    await load("road", log(...road));
    expect(await load("road", log("09,20,1:50:00", ...road))).toMatchObject({ added: 1, unchanged: 3 });
    expect(held().find(({ id }) => id === "a1").distanceM).toBe(10_000);
  });
});

describe("a log of distances alone", () => {
  const days = ["06", "08", "10", "13", "15", "17", "20", "22"];
  const distances = ["Date,km,Race", ...days.map((day) => `2026-04-${day},5,${day === "15" ? "yes" : ""}`)].join("\n");

  it("counts in volume and load, and gives no time, pace, fitness or record", async () => {
    const { load, call, coach } = await importer();
    expect(await load("log", distances)).toMatchObject({ added: 8, suspect: 0, unreadable: 0 });
    const list = await call("list_activities", { from: "2026-04-01" });
    expect(list.totals).toEqual([{ sport: "running", count: 8, distance: "40km", without_duration: 8 }]);
    const situation = situationOf(coach);
    expect(fitnessModel(situation).points).toEqual([]);
    const [first] = activityLoads(situation, coach.sports, []);
    expect(first.method).toBe("duration");
    expect(first.load).toBeGreaterThan(20);

    await call("log_activity", {
      date: "2026-03-20",
      sport: "running",
      distance: "5km",
      duration: "24:00",
      race: true,
    });
    for (const [tool, input] of Object.entries({
      list_activities: {},
      analyze_activity: { id: "a5" },
      review_training: { from: "2026-04-01", to: "2026-04-23" },
      get_context: {},
      get_zones: {},
    }))
      expect(JSON.stringify(await call(tool, input)), tool).not.toMatch(/NaN|Infinity|(?<![\d:])0(:00|min)/);
    expect(fitnessModel(situationOf(coach)).races).toMatchObject([{ date: "2026-03-20" }]);
  });

  it("takes a time from the log, the athlete or another record of the run", async () => {
    const { load, call, held } = await importer();
    await load("log", log("09,10,", "11,8,", "13,6,"));
    expect(await load("log", log("09,10,50:00", "11,8,", "13,6,"))).toMatchObject({ added: 0, updated: 1 });
    await call("log_activity", { id: "a2", duration: "42:00" });
    await call("log_activity", { date: "2026-04-13", sport: "running", distance: "6.1km", duration: "31:00" });
    expect(held().map(({ durationS, untimed }) => [durationS, untimed])).toEqual([
      [3000, undefined],
      [2520, undefined],
      [1860, undefined],
    ]);
  });

  it("asks about a run known by its time alone, and flags a distance past belief", async () => {
    const { load, call } = await importer();
    await call("log_activity", { date: "2026-04-09", sport: "running", duration: "31:00" });
    expect(await load("log", log("09,10,", "11,850,"))).toMatchObject({
      added: 2,
      suspect: 1,
      doubtful_pairs: [expect.stringContaining("(10km, Training log)")],
    });
  });
});

describe("a log that comes again", () => {
  const road = ["09,10,50:00", "11,8,42:00", "13,6,31:00"];

  it.each([
    ["within its span", ["09,10,50:00", "12,8,42:00", "13,6,31:00"], ["09 10", "12 8", "13 6"]],
    ["after its span", ["19,10,50:00", "11,8,42:00", "13,6,31:00"], ["11 8", "13 6", "19 10"]],
    ["before its span", ["09,10,50:00", "11,8,42:00", "03,6,31:00"], ["03 6", "09 10", "11 8"]],
  ])("has a date corrected to one %s, as a file or pasted", async (_, rows, wanted) => {
    for (const isPasted of [false, true]) {
      const { load, call, runs } = await importer();
      const give = (text) => (isPasted ? call("import_files", { text }) : load("road", text));
      await give(log(...road));
      expect(await give(log(...rows))).toMatchObject({ added: 0, updated: 1, unchanged: 2 });
      expect(runs()).toEqual(wanted);
    }
  });

  it.each([/2026/, /2026/g])("has its year corrected (%s), and then a figure, and can be taken back", async (year) => {
    const { load, held, call } = await importer();
    await load("road", log(...road).replace(year, "2025"));
    expect(await load("road", log(...road))).toMatchObject({ added: 0 });
    expect(await load("road", log("09,15,80:00", ...road.slice(1)))).toMatchObject({ added: 0, updated: 1 });
    expect(held()[0]).toMatchObject({ id: "a1", date: "2026-04-09", distanceM: 15_000 });
    for (const id of ["i3", "i2"]) await call("retract_record", { id });
    expect(held()[0]).toMatchObject({ id: "a1", date: "2025-04-09", distanceM: 10_000 });
  });

  it("has a sport corrected", async () => {
    const { load, held } = await importer();
    const table = (sport) => `Date,Sport,km,Time\n2026-04-09,Run,10,50:00\n2026-04-11,${sport},12,55:00`;
    await load("road", table("Run"));
    await load("road", table("Bike"));
    expect(held().map(({ sport }) => sport)).toEqual(["running", "cycling"]);
  });

  it.each(["09", "11"])("replaces a pasted row of day %s, however much it was corrected", async (day) => {
    const { call, runs } = await importer();
    await call("import_files", { text: log("09,10,50:00", `${day},8,42:00`) });
    await call("import_files", { text: log("09,10,50:00", `${day},18,1:40:00`) });
    expect(runs()).toEqual(["09 10", `${day} 18`]);
  });

  it("keeps equal runs on different days apart, and asks nothing of a newer slice or a partial paste", async () => {
    const { load, call, held } = await importer();
    const habit = (...days) => log(...days.map((day) => `${day},5,30:00`));
    await load("road", habit("06", "08", "10"));
    const results = [
      await load("road", habit("08", "10", "12")),
      await load("road", habit("12", "14")),
      await call("import_files", { text: habit("08", "12") }),
    ];
    expect(results.flatMap(({ questions = [] }) => questions)).toEqual([]);
    expect(held()).toHaveLength(5);
  });

  it.each([0, 1, 2])("keeps row %i when it has gone, asks once, and takes no later run for it", async (index) => {
    const { load, held } = await importer();
    await load("road", log(...road));
    const rest = road.toSpliced(index, 1);
    expect((await load("road", log(...rest))).questions).toEqual([
      expect.stringMatching(new RegExp(`No longer in road.* a${index + 1} .*retract_record`)),
    ]);
    const later = await load("road", log(...rest, `20${road[index].slice(2)}`));
    expect([later.added, later.questions, held().length]).toEqual([1, undefined, 4]);
  });
});

describe("a filled-down date column", () => {
  const rows = (day, count) => Array.from({ length: count }, (_, at) => `${day},${5 + at / 100},${30 + (at % 25)}:00`);

  it("is refused at once, and none of the file is stored", async () => {
    const { load, held } = await importer();
    const result = await load("road", log("01,8,42:00", ...rows("09", 3000)));
    expect(result.problems).toMatchObject([{ cause: expect.stringMatching(/^3000 .*2026-04-09.*filled down/) }]);
    expect(held()).toEqual([]);
  });

  it("is told from days that are only full", async () => {
    const { load } = await importer();
    expect(await load("road", log(...rows("09", 50), ...rows("10", 50)))).toMatchObject({ added: 100 });
  });
});
