import { describe, expect, it } from "vitest";
import { dateOrderOf, parseDay, parseTimeOfDay, parseWallClock } from "../../../providers/files/csv/dates.ts";
import { sportOfWord } from "../../../providers/files/csv/sport-words.ts";

describe("dates", () => {
  it.each([
    ["2 févr. 2025, 16:37:48", "2025-02-02T16:37:48"],
    ["mar. 4 févr. 2025 à 7h05", "2025-02-04T07:05:00"],
    ["May 13, 2026, 9:54:42\u202fAM", "2026-05-13T09:54:42"],
    ["2026年4月9日 17:18", "2026-04-09T17:18:00"],
    ["2026/4/9 下午5:18", "2026-04-09T17:18:00"],
    ["2026. 4. 9. 오후 5:18", "2026-04-09T17:18:00"],
    ["09.12.2022, 15:24:49", "2022-12-09T15:24:49"],
    ["9. apr. 2026 17.18.05", "2026-04-09T17:18:05"],
    ["9 abr 2026, 12:18 a. m.", "2026-04-09T00:18:00"],
    ["2026-04-09T17:18:05.250", "2026-04-09T17:18:05"],
    ["2026-04-09T17:18:05+02:00", undefined],
    ["2026-04-09 25:00", undefined],
    ["2026-04-09", undefined],
  ])("reads the clock in %s", (cell, expected) => expect(parseWallClock(cell, "day-first")).toBe(expected));

  it.each([
    ["2026年4月9日", "2026-04-09"],
    ["Thursday, April 9th, 2026", "2026-04-09"],
    ["9-Apr-26", "2026-04-09"],
    ["Do 9.4.26", "2026-04-09"],
    ["20260409", "2026-04-09"],
    ["46121", "2026-04-09"],
    ["9/4/98", "1998-04-09"],
    ["31/4/2026", undefined],
    ["9 Apr", undefined],
    ["Week 9 2026", undefined],
  ])("reads the day in %s", (cell, expected) => expect(parseDay(cell, "day-first")).toBe(expected));

  it.each("en-GB de fr es pt it nl sv da nb fi pl cs hr hu ro tr el ru uk id ja zh ko".split(" "))(
    "reads every month as it is written in %s",
    (language) => {
      for (const dateStyle of ["medium", "long"] as const) {
        const format = new Intl.DateTimeFormat(language, { dateStyle, timeZone: "UTC" });
        for (let month = 0; month < 12; month++) {
          const date = new Date(Date.UTC(2025, month, 17));
          expect(parseDay(format.format(date), "day-first"), format.format(date)).toBe(date.toISOString().slice(0, 10));
        }
      }
    },
  );

  it("takes the order of day and month from the whole column", () => {
    expect(dateOrderOf(["7/9/23", "Thu 7/13/23"])).toBe("month-first");
    expect(dateOrderOf(["7.9.23", "7.13.23"])).toBe("month-first");
    expect(dateOrderOf(["7.9.23", "2023-07-10"])).toBe("day-first");
    expect(dateOrderOf(["7/9/23", "7/10/23"])).toBeUndefined();
    expect(dateOrderOf(["13/9/23", "7/13/23"])).toBeUndefined();
  });

  it("reads a time of day", () => {
    expect(["6:30 PM", "7am", "18h30", "45:10"].map(parseTimeOfDay)).toEqual([
      "18:30:00",
      "07:00:00",
      "18:30:00",
      undefined,
    ]);
  });
});

it.each([
  [
    "running",
    "Run|TrailRun|Laufbandtraining|Course à pied|Entrenamiento en cinta|Corrida em trilha|Löpning|Бег|ランニング|跑步|달리기|Run/walk",
  ],
  ["cycling", "VirtualRide|Radfahren|Rennrad|Vélo|Course cycliste|Ciclismo|Fietsen"],
  ["swimming", "Pool Swim|Schwimmen|Natación|水泳"],
  ["strength", "WeightTraining|Krafttraining|Musculation|Entrenamiento de fuerza"],
  ["walking", "Walk|Gehen|Marche|Caminata"],
  ["hiking", "Hike|Wandern|Randonnée|Senderismo"],
  ["other", "Skilanglauf|Rowing|Yoga|Motorcycling|Triathlon"],
  [undefined, "Easy|Strides|Quidditch|"],
])("knows the words for %s", (sport, words) => {
  for (const word of words.split("|")) expect(sportOfWord(word), word).toBe(sport);
});
