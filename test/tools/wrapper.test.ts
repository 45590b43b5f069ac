import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { Refusal } from "../../src/domain/refusal.ts";
import { day, distanceM, whole } from "../../src/tools/arguments/fields.ts";
import { redactorFor } from "../../src/tools/redaction.ts";
import { callTool } from "../../src/tools/wrapper.ts";
import { callers } from "../support/replies.ts";

const input = z.strictObject({
  date: day,
  distance: distanceM.optional(),
  avg_hr: whole(30, 250).optional(),
  availability: z.array(z.strictObject({ day: z.enum(["mon", "tue"]), max_time: z.string().optional() })).optional(),
});
const date = "2026-04-24";

function frontendWith(run, env = {}) {
  const frontend = {
    tools: [{ name: "log_run", effect: "propose", input, run }],
    coach: vi.fn(async () => ({
      providers: [],
      history: { keeper: { one: () => ({}) } },
      store: {
        meta: new Map([["recordings-measured", "yes"]]),
        activities: { revision: () => 0 },
        athlete: { read: () => ({}) },
      },
      notebook: { isClaimed: () => false },
    })),
    redact: redactorFor(env),
    log: vi.fn(),
  };
  return { ...callers((tool, args) => callTool(frontend, tool, args)), frontend };
}

const resultOf = (result) => frontendWith(() => result).call("log_run", { date });

describe("arguments", () => {
  test("reach the tool parsed", async () => {
    expect(await frontendWith((args) => args).call("log_run", { date, distance: "10km" })).toEqual({
      date,
      distance: 10000,
    });
  });

  test.each([
    [
      { date, distnace: "10km" },
      "distnace is not an argument of log_run. Allowed: date, distance, avg_hr, availability.",
      "Did you mean distance instead of distnace?",
    ],
    [{ date, avgHr: 150 }, "avgHr is not an argument", "Did you mean avg_hr"],
    [{ date, socks: "red" }, "socks is not an argument", "Leave out socks."],
    [
      { date, availability: [{ day: "mon", maxtime: "1h" }] },
      "Allowed in availability[0]: day, max_time.",
      "Did you mean max_time",
    ],
    [{}, "date is missing: it must be a real date written YYYY-MM-DD.", "Add date."],
    [{ date: "2026-02-30" }, 'date: "2026-02-30" is not a real date written YYYY-MM-DD.', "Correct date."],
    [{ date, distance: 10 }, "distance must be a distance with its unit", "Correct distance."],
    [{ date, avg_hr: 900 }, "avg_hr must be a whole number from 30 to 250, not 900.", "Correct avg_hr."],
    [{ date, avg_hr: null }, "not null", "Give avg_hr a value or leave it out."],
    [
      { date, availability: [{ day: "Monday" }] },
      'availability[0].day must be one of mon, tue, not "Monday".',
      "Correct",
    ],
    [{ date, availability: "mon" }, 'availability must be a list, not "mon".', "Correct availability."],
    [[], "arguments must be a JSON object.", "Correct arguments."],
  ])("%j is refused before anything opens", async (args, message, fix) => {
    const { refusal, frontend } = frontendWith(() => ({}));
    expect(await refusal("log_run", args)).toEqual({
      code: "invalid_argument",
      message: expect.stringContaining(message),
      fix: expect.stringContaining(fix),
    });
    expect(frontend.coach).not.toHaveBeenCalled();
  });

  test("a flood of faults makes a short error", async () => {
    const availability = Array(500).fill({ day: "x".repeat(1000) });
    const { message } = await frontendWith(() => ({})).refusal("log_run", { date, availability });
    expect(message).toContain("492 more faults");
    expect(message.length).toBeLessThan(1200);
  });
});

describe("failures", () => {
  test("an unknown tool names the nearest", async () => {
    expect(await frontendWith(() => ({})).refusal("log_rum")).toMatchObject({
      code: "not_found",
      fix: "Did you mean log_run?",
    });
  });

  test("a refusal keeps its words and is not logged", async () => {
    const { refusal, frontend } = frontendWith(() =>
      Promise.reject(new Refusal("needs_answer", "Which unit?", "Ask.")),
    );
    expect(await refusal("log_run", { date })).toEqual({ code: "needs_answer", message: "Which unit?", fix: "Ask." });
    expect(frontend.log).not.toHaveBeenCalled();
  });

  test("a defect's stack goes only to the log, and its secrets go nowhere", async () => {
    const fail = () => Promise.reject(new Error("401 for made-up-key with Bearer abc123def456"));
    const { refusal, frontend } = frontendWith(fail, { STRIDEBOOK_SOME_KEY: "made-up-key" });
    expect(await refusal("log_run", { date })).toEqual({
      code: "internal_error",
      message: "Stridebook failed unexpectedly: 401 for [redacted] with Bearer [redacted]",
      fix: expect.any(String),
    });
    expect(frontend.log.mock.calls[0][0]).toContain("wrapper.test.ts");
    expect(frontend.log.mock.calls[0][0]).not.toMatch(/made-up-key|abc123/);
  });
});

describe("results", () => {
  test("lose empty fields, but not zero, false or the lists that scripts read", async () => {
    const empties = { a: undefined, b: null, c: "", d: [], e: { f: { steps: [] } }, g: Number.NaN, h: [undefined] };
    const kept = { added: 0, race: false, problems: [], findings: [], steps: [], workouts: [] };
    expect(await resultOf({ ...empties, ...kept })).toEqual(kept);
  });

  test("lose secrets and keep the athlete's words", async () => {
    const notes = ['key: se"cret-1', "Authorization: Basic QVBJOng=", "I was flag bearer yesterday"];
    const { call } = frontendWith(() => ({ notes }), { STRIDEBOOK_X_TOKEN: 'se"cret-1', STRIDEBOOK_HOME: "yesterday" });
    expect((await call("log_run", { date })).notes).toEqual([
      "key: [redacted]",
      "Authorization: Basic [redacted]",
      "I was flag bearer yesterday",
    ]);
  });

  test("are cut in the longest list, and say so", async () => {
    const runs = Array.from({ length: 2000 }, (_, index) => ({ id: `a${index}` }));
    const findings = Array(60).fill("f".repeat(100));
    const result = await resultOf({ summary: "2000 runs", runs, findings });
    expect(JSON.stringify(result).length).toBeGreaterThan(9900);
    expect(result).toEqual({
      summary: "2000 runs",
      runs: runs.slice(0, result.runs.length),
      findings,
      cut: expect.stringContaining(`runs shows the first ${result.runs.length} of 2000 items`),
    });
  });

  test("always fit, in whole characters", async () => {
    const text = fc
      .tuple(fc.constantFrom("a", '"', "🏃"), fc.integer({ min: 1, max: 6000 }))
      .map(([c, n]) => c.repeat(n));
    const weeks = fc.array(fc.record({ notes: fc.array(text, { maxLength: 4 }) }), { maxLength: 5 });
    const fits = fc.asyncProperty(fc.record({ text, weeks }), async (whole) => {
      const json = JSON.stringify(await resultOf(whole));
      expect(json.length).toBeLessThan(10_000);
      expect(json).not.toMatch(/\\ud83c/);
    });
    await fc.assert(fits, { seed: 2, numRuns: 40 });
  });
});
