import { expect, test } from "vitest";
import { dayOf, plannedAthlete } from "../../support/athletes/planned-athlete.ts";
import { withoutPages } from "../../support/coach.ts";

withoutPages();

test("a workout keeps its name when it is cut, and loses it when it is replaced", async () => {
  const { call } = await plannedAthlete();
  const named = ["w1", "w6"].map((id) => ({ op: "rename", id, name: "Club track" }));
  const after = async (change: object) =>
    (await call("propose_change", { reason: "Sore", changes: [...named, change] })).changes.join("\n");
  expect(await after({ op: "shorten", id: "w1", to: "42min" })).toMatch(/w1 .*Club track/);
  const hurt = await after({ op: "hurt", from: dayOf(0), to: dayOf(6), sport: "cycling" });
  expect(hurt).toMatch(/w1 .*→ Endurance ride/);
  expect(hurt).toMatch(/w6 .*→ Easy run/);
});
