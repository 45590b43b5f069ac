import { expect, test } from "vitest";
import { withoutPages } from "../../support/coach.ts";
import { day, runner } from "../../support/planned.ts";

withoutPages();

const ULTRA = { name: "Ridge", date: day(41), distance: "80km", event: "trail", climb: "4000m" };

test("an ultra that is out of reach is said to be, with the way out, except in pregnancy", async () => {
  const { call, apply, preview } = await runner(ULTRA);
  const proposed = await call("propose_plan");
  expect(proposed.cautions).toContainEqual(expect.stringMatching(/cannot safely reach.*later date or a shorter race/));
  await apply(proposed);
  expect((await call("check_in")).next_steps).toContainEqual(expect.stringContaining("trail-needs"));

  await call("log_health", { kind: "pregnancy", note: "Expecting", clinician: { running: "easy" } });
  expect(JSON.stringify(await preview({ op: "refit" }))).not.toContain("trail-needs");
});

test("a wish in the return from a bone injury is held by that rule, and not the beginner's", async () => {
  const { call, apply, preview, goTo } = await runner();
  await call("log_health", { kind: "pain", area: "shin", note: "Sore spot", level: 5, flags: ["bone_tenderness"] });
  goTo(49);
  await call("log_health", { id: "h1", resolved: true });
  await apply(await call("propose_plan"));
  expect((await preview({ op: "speed" })).cautions).toEqual([expect.stringContaining("bone-return")]);
});
