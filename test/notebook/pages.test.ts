import { expect, it } from "vitest";
import { addDays } from "../../src/domain/calendar.ts";
import { formatFor } from "../../src/domain/format.ts";
import { parseFrontMatter } from "../../src/notebook/front-matter.ts";
import { plain } from "../../src/notebook/markdown.ts";
import { renderPages } from "../../src/notebook/pages/pages.ts";

const START = "2026-04-20";

function render({ units = "metric", byTime = false, name = "City Half", journal = [] } = {}) {
  const weeks = ["past", "firm", "outlook", "outline"].map((horizon, index) => {
    const start = addDays(START, 7 * index);
    const totals = { distanceM: 16_093, durationS: 5400 };
    const workout = { id: `w${index}`, date: addDays(start, 6), kind: "long", priority: "key", ...totals };
    const card = { title: "Long run", text: "90min @E", targets: ["E easy"], purpose: `Purpose ${horizon}.` };
    const week = { number: index + 1, start, end: workout.date, horizon, phase: "base", cutback: false };
    return { ...week, ...totals, longestM: 16_093, doneM: 0, byTime, workouts: [{ workout, ...card }] };
  });
  const races = [{ id: "g1", name, date: "2026-05-17", distanceM: 21_097.5, priority: "A", targetTimeS: 5880 }];
  const directions = [{ from: START, improve: "Endurance", maintain: "Speed", measure: "The long run" }];
  const plan = { name, version: 1, startDate: START, endDate: "2026-05-17", races, directions };
  const known = { today: "2026-04-28", timeZone: "Pacific/Auckland", athlete: { name }, goals: races, gapAnswers: [] };
  const pages = renderPages({
    situation: { ...known, plan, format: formatFor(units) },
    weeks,
    zones: { fitness: "No evidence yet.", efforts: { easy: "Chatty" }, notes: [] },
    journal,
    versions: [{ version: 1, reason: "First plan", appliedAt: "2026-04-19T20:00:00Z" }],
  });
  return Object.fromEntries(pages.map(({ fileName, text }) => [fileName, text]));
}

it("puts this week first, and explains key workouts only while they are near", () => {
  const text = render({ units: "imperial" })["plan.md"];
  expect(text.match(/(?<=^### )Week \d/gm)).toEqual(["Week 2", "Week 3", "Week 4", "Week 1"]);
  expect(text.match(/(?<=Purpose )\w+/g)).toEqual(["firm", "outlook"]);
  expect(text).toContain("- **Sun 3 May · Long run** · 10mi, about 1h30 · key");
  expect(text).toContain("Sun 17 May 2026 · half marathon · target 1:38:00");
  expect(text).not.toMatch(/\dkm/);
  expect(parseFrontMatter(text).data).toMatchObject({ generator: "stridebook", race_date: "2026-05-17", weeks: 4 });
});

it("shows no distance in a plan that is set by time", () => {
  const text = render({ byTime: true })["plan.md"];
  expect(text).not.toMatch(/\dkm|Longest/);
  expect(text).toContain("| 1 | 20 Apr | Base | 1h30 |");
});

it("tells the journal newest first, on the athlete's own days", () => {
  const journal = [{ date: "2026-05-02", writtenAt: "2026-05-02T01:00:00Z", tag: "lesson", text: "Eat first." }];
  const pages = render({ journal });
  expect(pages["journal.md"].match(/(?<=- \*\*).*(?=\*\*)/g)).toEqual([
    "Sat 2 May · Lesson",
    "Mon 20 Apr · Plan version 1",
  ]);
  expect(pages["athlete.md"]).toContain("- Eat first.");
});

it("keeps the athlete's words as text on every page", () => {
  const words = "Run\n# Heading\n---\n<img src=x> [[note]] | %%hidden%%";
  const journal = [{ date: "2026-05-02", writtenAt: "2026-05-02T01:00:00Z", tag: "lesson", text: words, why: words }];
  for (const text of Object.values(render({ name: words, journal }))) {
    expect(text).toContain("\\<img src=x\\> \\[\\[note\\]\\] \\| \\%\\%hidden\\%\\%");
    expect(text).not.toMatch(/^ *# Heading|^ +---/m);
  }
  expect(["1. first", "- dash", "5.2km at 80%, R&R"].map(plain)).toEqual([
    "1\\. first",
    "\\- dash",
    "5.2km at 80%, R&R",
  ]);
});
