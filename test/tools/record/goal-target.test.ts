import { expect, test } from "vitest";
import { testCoach, withoutPages } from "../../support/coach.ts";

withoutPages();

test("a target time stays with its distance, and goes when the distance changes", async () => {
  const { call, coach } = await testCoach({ now: "2027-01-04T08:00:00Z" });
  const targetAfter = async (change) => {
    await call("set_goal", { name: "Spring", ...change });
    return coach.store.goals.all()[0].targetTimeS;
  };
  expect(await targetAfter({ date: "2027-04-04", distance: "half", target_time: "1:45:00" })).toBe(6300);
  expect(await targetAfter({ distance: "21.1km" })).toBe(6300);
  expect(await targetAfter({ distance: "10km" })).toBeUndefined();
  expect(await targetAfter({ distance: "5km", target_time: "22:00" })).toBe(1320);
});
