import { expect, test } from "vitest";
import { situationOf } from "../../../src/coach/situation.ts";
import { restrictionsOf } from "../../../src/domain/athlete/health/restrictions-of.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";

withoutPages();

test("a red flag leads every brief until it is resolved, and an update cannot drop it", async () => {
  const { call } = await testCoach();
  const logged = await call("log_health", { kind: "symptom", note: "Tight chest on the jog", flags: ["chest_pain"] });
  expect(logged).toMatchObject({
    id: "h1",
    rule: "red-flag",
    advice: expect.stringContaining("urgent medical assessment"),
  });
  await call("log_health", { id: "h1", note: "Feels fine now", flags: [] });

  for (const tool of ["check_in", "get_context"]) expect(Object.keys(await call(tool))[0]).toBe("health");
  expect((await call("check_in")).advice.action).toBe("seek_care");
  await call("log_health", { id: "h1", resolved: true, note: "Cleared by a cardiologist" });
  expect(await call("check_in")).not.toHaveProperty("health");
});

test("a second report of the same pain updates the first", async () => {
  const { call } = await testCoach();
  await call("log_health", { kind: "pain", note: "Sore", area: "left calf", level: 2 });
  expect(await call("log_health", { kind: "pain", note: "Worse", area: "Left calf", level: 6 })).toMatchObject({
    id: "h1",
    advice: expect.stringContaining("No running"),
  });
  expect((await call("log_health", { kind: "pain", note: "Stiff", area: "knee", level: 1 })).id).toBe("h2");
});

test("bad reports are refused with the way forward", async () => {
  const { call, refusal } = await testCoach();
  expect((await refusal("log_health", { note: "Sore" })).message).toContain("kind and note");
  expect((await refusal("log_health", { kind: "pain", note: "Sore", date: "2030-01-01" })).message).toContain("future");
  for (const area of ["calf", "knee"]) await call("log_health", { kind: "pain", note: area, area });
  expect((await refusal("log_health", { resolved: true })).fix).toContain("h1 (calf), h2 (knee)");
  expect((await refusal("log_health", { id: "h9", resolved: true })).code).toBe("not_found");
});

test("a limp or worsening ends when it is said to, and no other flag can", async () => {
  const { call, refusal, setNow, coach } = await testCoach({ now: "2026-05-07T08:00:00Z" });
  await call("log_health", { kind: "pain", note: "Sore", area: "Achilles", level: 5, flags: ["worsening", "limp"] });
  setNow("2026-05-14T08:00:00Z");
  expect(await call("log_health", { id: "h1", level: 1, flags: [], ended_flags: ["limp"] })).toMatchObject({
    flags: ["worsening"],
    advice: expect.stringContaining("No running"),
    to_lift: expect.stringMatching(/flagged worsening,.*ended_flags/),
  });
  expect((await call("log_health", { id: "h1", ended_flags: ["worsening"] })).advice).toMatch(/^Carry on/);
  expect(restrictionsOf([], situationOf(coach))).toMatchObject([{ from: "2026-05-07", to: "2026-05-13", maxTimeS: 0 }]);

  for (const bad of [
    { ended_flags: ["night_pain"] },
    { ended_flags: ["fever"] },
    { flags: ["limp"], ended_flags: ["limp"] },
  ])
    expect((await refusal("log_health", { id: "h1", ...bad })).code).toBe("invalid_argument");
});

test("a limp ends on the issue that has it, and only with a level", async () => {
  const { call, refusal } = await testCoach();
  await call("log_health", { kind: "pain", note: "Knee", flags: ["limp"] });
  const eased = { kind: "pain", note: "The limp has gone", ended_flags: ["limp"] };
  expect((await refusal("log_health", eased)).fix).toContain("level");
  expect(await call("log_health", { ...eased, level: 3 })).toMatchObject({
    id: "h1",
    advice: expect.stringMatching(/^Easy and shorter/),
  });
});
