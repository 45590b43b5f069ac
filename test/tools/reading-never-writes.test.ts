import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { storeFileIn } from "../../src/store/snapshot.ts";
import { tools } from "../../src/tools/registry.ts";
import { plannedAthlete } from "../support/athletes/planned-athlete.ts";

const ARGUMENTS = {
  get_guide: { topic: "coaching-rules" },
  analyze_activity: { id: "a2" },
  search_journal: { query: "plan" },
  predict_race: { distance: "half" },
  check_workout: { text: "8km @E" },
};

test("every look tool leaves the database byte for byte as it was", async () => {
  const { call, home, goTo, ran } = await plannedAthlete();
  goTo(9);
  await ran(2, "8km", "44:00");
  // An activity in doubt is a question waiting, which a look must not use up.
  await ran(3, "10km", "31:00");
  const before = readFileSync(storeFileIn(home));
  for (const { name } of tools.filter(({ effect }) => effect === "look")) {
    await call(name, ARGUMENTS[name] ?? {});
    expect(readFileSync(storeFileIn(home)).equals(before), name).toBe(true);
  }
});

test("a writing call warns when the notebook cannot be written, and points to no page", async () => {
  const { call, plansFolder } = await plannedAthlete();
  const { proposal_id } = await call("propose_plan");
  rmSync(plansFolder, { recursive: true });
  writeFileSync(plansFolder, "a file where the folder should be");
  const applied = await call("apply_plan", { proposal_id });
  expect(applied).toMatchObject({ version: 2, notebook_warning: expect.stringContaining("not updated") });
  expect(applied.notebook).toBeUndefined();
});
