import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SaxesParser } from "saxes";
import { expect, it } from "vitest";
import { activityData } from "../../src/coach/notebook/activity-chart.ts";
import { loadData, volumeData } from "../../src/coach/notebook/chart-data.ts";
import { chartPages } from "../../src/coach/notebook/chart-pages.ts";
import { SEAL, sealedPage } from "../../src/coach/notebook/sealed-pages.ts";
import { analyzeActivity } from "../../src/coach/review/analyze-activity.ts";
import { situationOf } from "../../src/coach/situation.ts";
import { swimUnitOf } from "../../src/text/swim-text.ts";
import * as charts from "../../src/views/charts/index.ts";
import { dayOf, plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { testCoach } from "../support/coach.ts";
import { running, watchWearer } from "../support/recorded-runs.ts";

const ENGLISH = { language: "en", units: "metric" } as const;

/** Throws unless it is well-formed XML. */
function textsOf(svg: string) {
  const texts: string[] = [];
  const parser = new SaxesParser();
  parser.on("text", (text) => texts.push(text.trim()));
  parser.write(svg).close();
  return texts.filter(Boolean);
}

it("gives the same bytes however many charts came before, in the athlete's language and units", () => {
  const points = [0, 60, 120, 180].map((timeS) => ({ timeS, speedMPerS: 1000 / (270 + timeS / 3), hr: 150 }));
  const data = { byPace: true, points, repetitions: [{ startS: 60, endS: 120 }] };
  const svg = charts.activityChart(data, ENGLISH);
  const other = charts.activityChart(data, { language: "fr", units: "imperial", width: 700 });
  expect(charts.activityChart(data, ENGLISH)).toBe(svg);
  expect(textsOf(svg)).toEqual(expect.arrayContaining(["Pace (/km)", "5:00", "Repetitions", "1"]));
  expect(textsOf(other)).toEqual(expect.arrayContaining(["Allure (/mi)", "8:00"]));
  expect(other).toMatch(/^<svg width="700"/);
});

it("keeps hostile text as text", () => {
  const measure = '"><script>&$&';
  const svg = charts.hrvChart({ measure: `${measure}\u0001`, days: [{ date: dayOf(0), ms: 60 }] }, ENGLISH);
  expect(textsOf(svg)).toContain(`${measure} (ms)`);
});

it("draws nothing for an athlete with no data", async () => {
  expect(await chartPages((await testCoach()).coach)).toEqual([]);
});

it("leaves what is done unknown for a week that has not begun", async () => {
  const { coach, ran } = await plannedAthlete();
  await ran(0, "7km", "40min");
  expect(volumeData(coach, situationOf(coach))?.weeks.map(({ done }) => done)).toEqual([7000, undefined]);
});

it("draws a debriefed run once, again when it changes, and without a heart rate called wrong", async () => {
  const { coach, call, load, record, plansFolder } = await watchWearer();
  await load(record({ start: "2026-04-14T07:00:00Z", samples: running(20, 330, 140) }));
  async function publish() {
    const pages = await chartPages(coach);
    mkdirSync(join(plansFolder, "charts"), { recursive: true });
    for (const { fileName, text } of pages) writeFileSync(join(plansFolder, fileName), text);
    return pages;
  }
  expect((await publish()).map(({ fileName }) => fileName)).toEqual(["charts/load.svg"]);
  expect(activityData(await analyzeActivity(coach, "a1"), "metric")?.points[50]).toMatchObject({ hr: 140 });

  for (const debrief of [{ feedback: { insight: "Steady" } }, { bad_hr: true }]) {
    await call("debrief_activity", { id: "a1", ...debrief });
    const { text } = (await publish()).find(({ fileName }) => fileName === "charts/a1.svg");
    expect(textsOf(text).includes("Heart rate")).toBe(!debrief.bad_hr);
  }

  // Drawing it again would lose the mark.
  const marked = sealedPage("charts/load.svg", `Mark\n${SEAL}\n`, [loadData(coach, situationOf(coach)), ENGLISH]);
  writeFileSync(join(plansFolder, marked.fileName), marked.text);
  expect(await publish()).toEqual([marked]);
  writeFileSync(join(plansFolder, "charts/a1.svg"), "broken");
  expect((await publish()).map(({ fileName }) => fileName)).toContain("charts/a1.svg");
});

it("scales pace to the running, however long the walks are, and a swim to 100 of its pool's unit", () => {
  const chart = (speeds, pool?) =>
    charts.activityChart(
      { byPace: true, pool, repetitions: [], points: speeds.map((speedMPerS, at) => ({ timeS: at * 60, speedMPerS })) },
      { language: "en", units: "metric" },
    );
  const labels = (svg) => svg.match(/(?<=>)\d+:\d\d(?=<)/g).toSorted();
  expect(labels(chart([3.3, 3.2, 0.7, 1.1, 3.4, 0.9, 3.1, 3.3]))).toEqual(["4:50", "5:00", "5:10", "5:20", "5:30"]);
  const yards = swimUnitOf([{ distanceM: 46 }, { distanceM: 183 }], "metric");
  expect(chart([0.9, 1], yards)).toContain("/100yd");
  expect(swimUnitOf([{ distanceM: 1500 }], "imperial")).toBe("m");
  expect(swimUnitOf([{ distanceM: 1006 }], "metric")).toBe("m");
});
