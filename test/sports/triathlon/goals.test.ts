import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DUATHLONS, formatOf } from "../../../sports/triathlon/formats.ts";
import { SPORTS } from "../../../src/app.ts";
import { eventOf, eventsOf } from "../../../src/domain/plan/events.ts";
import { distanceFor } from "../../../src/domain/racing/distance.ts";
import { goalArguments } from "../../../src/notebook/edits/sheet-entries.ts";
import { FILES } from "../../../src/notebook/links.ts";
import { voiceOf } from "../../../src/notebook/pages/page.ts";
import { goalEntryLine } from "../../../src/notebook/pages/sheet-lists.ts";
import { LANGUAGES } from "../../../src/text/language.ts";
import { situationWith } from "../../support/athletes.ts";
import { testCoach } from "../../support/coach.ts";

const read = (event: string, text: string) => distanceFor(eventOf({ event }, SPORTS), text);
const LAKE = { name: "Lake", date: "2027-06-06", event: "triathlon", distance: "half", target_time: "5:30" };
const NOW = "2027-05-24T08:00:00Z";

describe("an event's own distances", () => {
  test.each([
    ["triathlon", "Sprint", [750, 20_000, 5000]],
    ["triathlon", "standard", [1500, 40_000, 10_000]],
    ["triathlon", "HALF", [1900, 90_000, 21_100]],
    ["triathlon", "Ironman 70.3", [1900, 90_000, 21_100]],
    ["triathlon", "half-ironman", [1900, 90_000, 21_100]],
    ["triathlon", "113km", [1900, 90_000, 21_100]],
    ["triathlon", "140.6", [3800, 180_000, 42_200]],
    ["triathlon", "ironman", [3800, 180_000, 42_200]],
    ["triathlon", "400m/16km/5km", [400, 16_000, 5000]],
    ["triathlon", "1,000m swim, 30km bike, 7,5km run", [1000, 30_000, 7500]],
    ["duathlon", "olympic", [10_000, 40_000, 5000]],
    ["ride", "Metric Century", [100_000]],
    ["ride", "century", [160_934]],
    ["swim", "1650yd", [1509]],
  ])("%s %s", (event, text, lengthsM) => {
    expect(read(event, text)?.legs?.map(({ distanceM }) => Math.round(distanceM))).toEqual(lengthsM);
  });

  test.each([
    ["triathlon", "marathon"],
    ["triathlon", "21.1km"],
    ["triathlon", "20km/750m/5km"],
    ["triathlon", "750m/20km"],
    ["ride", "half"],
    ["ride", "-50km"],
  ])("%s %s is no distance", (event, text) => expect(read(event, text)).toBeUndefined());

  test("odd legs and duathlons take the nearest format", () => {
    const odd = read("triathlon", "1km/100km/10km")?.legs ?? [];
    expect([odd, ...Object.values(DUATHLONS)].map((legs) => formatOf(legs, situationWith({}).rules))).toEqual([
      "half",
      "sprint",
      "olympic",
      "olympic",
      "full",
    ]);
  });

  test.each(LANGUAGES)("a goal's line reads back in %s", (language) => {
    const voice = voiceOf({ ...situationWith({}), language });
    const goals = [
      ...["sprint", "olympic", "half", "full", "400m/16,5km/5km"].map((text) => ["triathlon", text]),
      ...["standard", "middle", "long"].map((text) => ["duathlon", text]),
      ["swim", "1500m"],
      ["ride", "120km"],
    ];
    for (const [event = "", text = ""] of goals) {
      const line = goalEntryLine({ id: "g1", name: "X", event, ...read(event, text) }, { ...voice, units: "metric" });
      const typed = goalArguments(line, [voice.dates], eventsOf(SPORTS));
      expect(read(typed.event ?? "road", typed.distance ?? ""), line).toEqual(read(event, text));
    }
  });
});

test("a triathlon stays one through changes of its distance or its event", async () => {
  const { call } = await testCoach({ now: NOW, writesPages: false });
  const change = async (args: object) => (await call("set_goal", { name: "Lake", ...args })).goal;
  expect(await change(LAKE)).toMatchObject({ legs: "1900m/90km/21.1km", target_time: "5:30:00" });
  await expect(change({ event: "road" })).rejects.toThrow(/does not carry over/);
  await expect(change({ target_time: "2:30:00" })).rejects.toThrow(/faster than any record/);
  expect(await change({ distance: "full" })).not.toHaveProperty("target_time");
  expect(await change({ distance: "sprint", target_time: "75:00" })).toMatchObject({ target_time: "1:15:00" });
  expect(await change({ event: "duathlon" })).toMatchObject({ legs: "5km/20km/2.5km" });
  expect(await change({ event: "road", distance: "half" })).toMatchObject({ distance: "half marathon" });
  await expect(change({ distance: "70.3" })).rejects.toThrow(/If it is a triathlon/);
  await expect(change({ event: "swim", distance: "2km", climb: "20m" })).rejects.toThrow(/no climb/);
});

test("the athlete sheet changes a triathlon's distance", async () => {
  const { call, plansFolder, coach } = await testCoach({ now: NOW });
  await call("set_goal", LAKE);
  const sheet = join(plansFolder, FILES.athlete);
  writeFileSync(sheet, readFileSync(sheet, "utf8").replace("half distance", "140.6"));
  await call("check_in");
  expect(coach.store.goals.all()).toMatchObject([{ event: "triathlon", size: "full", distanceM: 226_000 }]);
});
