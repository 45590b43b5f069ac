import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { refreshNotebook } from "../../src/coach/refresh-notebook.ts";
import { parseFrontMatter } from "../../src/notebook/front-matter.ts";
import { watchWearer } from "../support/recorded-runs.ts";

const NAME = "2026-04-22-a1.md";

async function debriefed() {
  const athlete = await watchWearer();
  await athlete.call("log_activity", { date: "2026-04-22", sport: "running", distance: "10km", duration: "55min" });
  const feedback = {
    type: "easy",
    went_well: "Even pace",
    improve: "Eat first",
    next_two_days: "Rest",
    insight: "Patience",
  };
  await athlete.call("debrief_activity", { id: "a1", shoes: "<b>[x](y)</b>", heat: true, feedback });
  const folder = join(athlete.plansFolder, "activities");
  return { ...athlete, folder, names: () => readdirSync(folder).filter((name) => name.endsWith(".md")) };
}

it("holds the context and the feedback, with the athlete's text as text", async () => {
  const { call, note } = await debriefed();
  await call("debrief_activity", { id: "a1", feedback: { insight: "# Loud\n---\n![](x)" } });
  const { data, body } = parseFrontMatter(note(NAME));
  expect(data).toMatchObject({ generator: "stridebook", id: "a1", type: "easy", distance: "10km" });
  expect(body.match(/(?<=^## ).*/gm)).toEqual([
    "What went well",
    "What to improve",
    "The next two days",
    "Confirmed context",
    "Your notes",
  ]);
  expect(body).toContain(String.raw`\<b\>\[x\](y)\</b\>`);
  expect(body).toContain("\\# Loud  \n> \\---  \n> !\\[\\](x)");
});

it("follows a corrected date and new units, and refills an emptied folder", async () => {
  const { call, note, names, folder, coach } = await debriefed();
  await call("log_activity", { id: "a1", date: "2026-04-21" });
  await call("update_athlete", { units: "imperial" });
  expect(names()).toEqual(["2026-04-21-a1.md"]);
  rmSync(folder, { recursive: true });
  await refreshNotebook(coach);
  expect(note("2026-04-21-a1.md")).toContain("6.2mi");
});

it("never loses what the athlete wrote", async () => {
  const { call, note, folder, plansFolder, coach } = await debriefed();
  appendFileSync(join(folder, NAME), "My own thought");
  expect(await refreshNotebook(coach)).toBeUndefined();
  await call("debrief_activity", { id: "a1", effort: 3 });
  expect(note(NAME)).toMatch(/3\/10.*## Your notes.*My own thought/s);
  await call("log_activity", { id: "a1", date: "2026-04-21" });
  expect(note("2026-04-21-a1.md")).toContain("My own thought");

  writeFileSync(join(folder, "2026-04-21-a1.md"), "All mine");
  await call("retract_record", { id: "a1" });
  expect(readFileSync(join(plansFolder, "edits", "2026-04-21-a1-1.md"), "utf8")).toBe("All mine");
  expect(coach.store.journal.all().map(({ text }) => text)).toEqual(["My own thought", "All mine"]);
});

it("reads no debrief that has not changed", async () => {
  const { coach } = await debriefed();
  const read = vi.spyOn(coach.store.debriefs, "get");
  await refreshNotebook(coach);
  expect(read).not.toHaveBeenCalled();
});
