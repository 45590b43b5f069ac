import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { lines, readAnyLog as read } from "./read.ts";

const figures = ({ facts }) =>
  facts.map(({ date, sport, distanceM, durationS }) => [date, sport, distanceM, durationS]);
const durations = async (...rows) => (await read(lines(...rows))).facts.map(({ durationS }) => durationS);

describe("a log as people save it", () => {
  it.each(
    Object.entries({
      plain: "Date,Distance (km),Time\n2026-04-09,8.5,45:30\n2026-04-13,21,1:55:00",
      "French Windows": iconv.encode(
        "Date;Activité;Distance (km);Durée\r\n09/04/2026;Course à pied;8,5;45:30\r\n13/04/2026;Footing;21;1h55",
        "windows-1252",
      ),
      "UTF-16 with tabs": iconv.encode(
        "DATUM\tSTRECKE [KM]\tZEIT\nDo, 9.4.26\t8,500\t45:30 min\n13. April 2026\t21\t1 Std. 55 Min.",
        "utf-16",
      ),
      Italian: "Data;Distanza;Tempo\n9 apr 2026;8,5 km;45'30\"\n13 apr 2026;21km;1:55",
      Polish: "Data;Dystans (km);Czas;Tempo\n9 kwi 2026;8,5;45:30;5:21\n13 kwi 2026;21;1:55:00;5:29",
      Russian: "Дата;Дистанция, км;Время\n9 апреля 2026 г.;8,5;45:30\n13.04.2026;21;1 ч 55 мин",
      Japanese: "日付,距離（km）,タイム\n2026年4月9日(木),８.５,45分30秒\n2026/4/13,21,1時間55分",
      Markdown:
        "My runs\n\n| **Date** | km | Time |\n|:--|--:|---|\n| Apr 9, 2026 | 8.5 | 45:30 |\n| Apr 13, 2026 | 21 | 1:55:00 |\n| **Total** | 29.5 | 2:40:30 |",
      aligned:
        "Date        Distance  Time     Notes\n2026-04-09  8.5 km    45:30    felt good\n2026-04-10                     rest\n2026-04-13  21 km     1:55:00",
      "single spaces": "date distance time\n2026-04-09 8.5km 45:30\n2026-04-13 21k 1:55:00",
      "titles, rests and totals":
        'Log 2026,,\n\nDate,"Distance\n(km)",Time\nApril,,\n4/9/26,8.5,45:30\n4/10/26,0,0:00\n4/11/26,rest,\nWeek 15,8.5,45:30\n,,\n4/13/26,21,1:55:00\n4/14/26,,\nTotal,29.5,2:40:30',
      "a row of units": "Date,Distance,Duration\n,km,min\n2026-04-09,8.5,45.5\n2026-04-13,21,115",
      "a column of units": "Date,Distance,Unit,Duration\n2026-04-09,8500,m,45.5\n2026-04-13,21,km,115",
      "metres and seconds": 'day,distance_m,duration_s\n20260409,8500,2730\n20260413,"21,000",6900',
      "bare metres and seconds": "Date,Distance,Time\n2026-04-09,8500,2730\n2026-04-13,21000,6900",
      "lost formats": "Date,km,Time\n46121,8.5,0.031597222\n46125,21,0.079861111",
      "minutes taken for hours": "Date,km,Time\n2026-04-09,8.5,45:30:00\n2026-04-13,21,1:55:00",
      "plans and sums beside it":
        "Date,Planned km,Distance (planned),Total km,Actual km,Weekly km,Time\n2026-04-09,8,8,108.5,8.5,8.5,45:30\n2026-04-13,20,20,129.5,21,21,1:55:00",
    }),
  )("reads %s", async (_, content) => {
    const reading = await read(content);
    expect(reading.problems).toEqual([]);
    expect(figures(reading)).toEqual([
      ["2026-04-09", "running", 8500, 2730],
      ["2026-04-13", "running", 21000, 6900],
    ]);
  });

  it("reads everything that a row tells", async () => {
    const { facts, wellness, notices } = await read(
      lines(
        "Date,Time,Type,Miles,Duration,Avg HR,Max HR,Elev Gain (ft),RPE,Shoes,Race?,Notes,Weight (lbs),Resting HR,Sleep,Mood",
        '2026-04-09,6:30 PM,Trail,3.1,24:00,171 bpm,183,100,9/10,Racers,Spring 5K,"Windy, but fun",150,48,7:30,ok',
        "2026-04-10,,Rest,,,,,,,,no,,151,0,8.25,",
      ),
    );
    expect(facts).toEqual([
      {
        sport: "running",
        date: "2026-04-09",
        localStart: "2026-04-09T18:30:00",
        start: "2026-04-09T16:30:00Z",
        zoneAssumed: true,
        durationS: 1440,
        distanceM: 4988.97,
        name: "Spring 5K",
        avgHr: 171,
        maxHr: 183,
        ascentM: 30.5,
        terrain: "trail",
        race: true,
        effort: 9,
        shoes: "Racers",
        note: "Windy, but fun",
      },
    ]);
    expect(wellness).toEqual([
      { date: "2026-04-09", source: "Training log", weightKg: 68.04, restingHr: 48, sleepS: 27000 },
      { date: "2026-04-10", source: "Training log", weightKg: 68.49, sleepS: 29700 },
    ]);
    expect(notices).toEqual(["Columns that were not read: Mood."]);
  });

  it("tells sports apart, and gives a second session the date above it", async () => {
    const reading = await read(
      lines(
        "Date,Sport,km,Time",
        "2026-04-09,Run + gym,5,25:00",
        ",Bike,30,1:10",
        "2026-04-10,Swim,1500,35:00",
        "2026-04-11,Quidditch,,1:30",
        "2026-04-12,Hike,,6:00:00",
      ),
    );
    expect(figures(reading)).toEqual([
      ["2026-04-09", "running", 5000, 1500],
      ["2026-04-09", "cycling", 30000, 4200],
      ["2026-04-10", "swimming", 1500, 2100],
      ["2026-04-11", "other", undefined, 5400],
      ["2026-04-12", "hiking", undefined, 21600],
    ]);
    expect(reading.notices).toEqual([
      expect.stringContaining("Swims were read as metres"),
      'Counted as the sport "other": Quidditch.',
    ]);
  });

  it("takes the time from a pace or a speed", async () => {
    expect(
      await durations("Date,km,Pace", "2026-04-09,10,5:30", "2026-04-10,10,8:00/mi", "2026-04-11,10,5:30:00"),
    ).toEqual([3300, 2983, 3300]);
    expect(await durations("Date,km,Speed (km/h)", "2026-04-09,10,12")).toEqual([3000]);
  });

  it("passes an impossible row on as it stands", async () => {
    expect(await durations("Date,km,Time", "2026-04-09,10,5:00", "2026-04-10,10,0:50", "2026-04-11,100,50:10")).toEqual(
      [300, 3000, 3010],
    );
    expect(await durations("Date,km,Time", "2026-04-09,10,50", "2026-04-10,10,52", "2026-04-11,10,1")).toEqual([
      3000, 3120, 60,
    ]);
  });

  it("says when a pace contradicts its row, and keeps another scale out of the effort", async () => {
    const { facts, notices } = await read(
      lines("Date,Sport,km,Time,Pace,RPE", "2026-04-09,Run,5,18:30,5:00,9", "2026-04-10,Run,5,25:00,5:00,15"),
    );
    expect(facts.map(({ effort }) => effort)).toEqual([undefined, undefined]);
    expect(notices).toEqual([expect.stringMatching(/pace does not fit.*: 2\.$/), expect.stringContaining("1 to 10")]);
  });
});

describe("what a log leaves open", () => {
  const bare = "Date,Distance,Time\n2026-04-09,5,45:00";
  const slashed = "Date,km,Time\n4/9/26,5,25:00";

  it("is one question, which an answer settles", async () => {
    await expect(read(bare)).rejects.toMatchObject({ about: "distanceUnit" });
    await expect(read(bare.replace(",5,", ",5m,"))).rejects.toMatchObject({ about: "distanceUnit" });
    expect(await read(bare, { distanceUnit: "mi" })).toMatchObject({
      facts: [{ distanceM: 8046.72 }],
      distanceUnit: "mi",
    });
    await expect(read(slashed)).rejects.toMatchObject({ about: "dateOrder" });
    expect((await read(slashed, { dateOrder: "day-first", distanceUnit: "mi" })).facts).toMatchObject([
      { date: "2026-09-04", distanceM: 5000 },
    ]);
  });

  it("is worked out from a pace's unit and from weekdays, whatever the answer", async () => {
    const answers = { distanceUnit: "km", dateOrder: "day-first" };
    const { facts } = await read("Day,Date,Distance,Time,Pace (min/km)\nThu,4/9/26,5,45:00,5:36", answers);
    expect(facts).toMatchObject([{ date: "2026-04-09", distanceM: 8046.72 }]);
  });

  it.each(["Miles", "Distance"])("includes the unit of a swim under %s", async (heading) => {
    const swims = ['2026-04-09,Swim,"1,650",35:00', "2026-04-10,Swim,1000,22:00", "2026-04-11,Swim,800 m,18:00"];
    const log = lines(`Date,Sport,${heading},Time`, ...swims);
    await expect(read(log)).rejects.toMatchObject({ about: "swimUnit" });
    expect((await read(log, { swimUnit: "yd" })).facts.map(({ distanceM }) => distanceM)).toEqual([
      1508.76, 914.4, 800,
    ]);
  });

  it("reads a swim's point as thousands only among decimal commas", async () => {
    const swimM = async (run) =>
      (
        await read(lines("Date;Sport;Miles;Time", "2026-04-09;Swim;1.650;35:00", `2026-04-10;Run;${run};50:00`), {
          swimUnit: "yd",
        })
      ).facts[0].distanceM;
    expect([await swimM("5,5"), await swimM("5.5")]).toEqual([1508.76, 2655.42]);
  });

  it("holds back only the body weights when their unit is unknown", async () => {
    const log = "Date,km,Time,Weight\n2026-04-09,5,25:00,150";
    expect(await read(log)).toMatchObject({
      facts: [{}],
      wellness: [],
      problems: [{ fix: expect.stringContaining("weight_unit") }],
    });
    expect((await read(log, { weightUnit: "lb" })).wellness).toMatchObject([{ weightKg: 68.04 }]);
  });

  it.each([
    ["Date,km,Time", "no row with a date"],
    ["Date,km,km,Time\n2026-04-09,5,6,25:00", 'more than one "km"'],
    ["Date,km,Time\n26-04-09,5,25:00\n26-04-11,5,25:00\n26-04-14,5,25:00", "start with a year"],
  ])("refuses %j", (log, cause) => expect(read(log)).rejects.toThrow(cause));

  it("names the row and the cause of each fault, and reads the rest", async () => {
    const { facts, problems } = await read(
      lines(
        "Date,km,Time,HR",
        "2026-04-31,5,25:00,",
        "2026-04-09,five,25:00,",
        "2026-04-10,5,2,26:00,140",
        "2026-04-11,5,,",
        "2026-04-12,5,25:00,high",
        ",20,1:40:00,",
        "Apr 13,5,25:00,",
      ),
    );
    expect(facts).toMatchObject([{ date: "2026-04-11", distanceM: 5000, untimed: true }, { date: "2026-04-12" }]);
    expect(problems.map(({ row, cause }) => `${row} ${cause}`)).toEqual(
      [
        /^2 Date is "2026-04-31"/,
        /^3 km is "five"/,
        /^4 .*line up/,
        /^6 HR is "high"/,
        /^7 Date is ""/,
        /^8 .*with its year/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  it.each(["Date,Amount\n2026-04-09,5", "What is the date and time today?\n2026-04-09"])(
    "is not seen in %j",
    async (text) => {
      expect(await read(text)).toBeUndefined();
    },
  );
});

it("keeps a row's key when the log is sorted, extended or corrected", async () => {
  const keys = async (...rows) =>
    Object.fromEntries(
      (await read(lines("Date,km,Time", ...rows))).records.map(({ key, facts }) => [key, facts.distanceM]),
    );
  const [long, short] = ["2026-04-09,10,50:00", "2026-04-09,4,22:00"];
  const first = await keys(long, short);
  expect(Object.values(first)).toEqual([10000, 4000]);
  expect(await keys("2026-04-10,6,30:00", short, long)).toMatchObject(first);
  expect(first).toMatchObject(await keys(long));
  expect(Object.keys(await keys("2026-04-09,10.5,51:00", short))).toEqual(Object.keys(first));
});
