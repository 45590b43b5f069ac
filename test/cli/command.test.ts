import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { writeJournal } from "../../src/coach/daily/journal.ts";
import { situationOf } from "../../src/coach/situation.ts";
import { version } from "../../src/package.ts";
import { runCommand } from "../support/client.ts";
import { testCoach } from "../support/coach.ts";
import { temporaryAthlete } from "../support/folders.ts";

test("call prints the tool's result and nothing else", () => {
  const { status, stdout, stderr } = runCommand(["call", "get_guide", '{"topic":"onboard"}']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(JSON.parse(stdout).topic).toBe("onboard");
});

test.each([
  [["call", "get_guide", "{topic"], {}, "not valid JSON"],
  [["call", "get_guide", "null"], {}, "must be a JSON object"],
  [["call", "get_gide"], {}, "no tool"],
  [["export"], { STRIDEBOOK_NOW: "soon" }, "STRIDEBOOK_NOW"],
])("%j exits 1 with the one error shape and creates nothing", (args, env, message) => {
  const athlete = temporaryAthlete();
  const { status, stdout } = runCommand(args, { athlete, env });
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    error: { code: expect.any(String), message: expect.stringContaining(message), fix: expect.any(String) },
  });
  expect(existsSync(athlete.home)).toBe(false);
});

test("an export larger than a pipe's buffer arrives whole", async () => {
  const { coach, home } = await testCoach();
  writeJournal(coach, situationOf(coach), { tag: "note", text: "走".repeat(72_000) });
  const { status, stdout } = runCommand(["export"], { env: { STRIDEBOOK_HOME: home } });
  expect(status).toBe(0);
  expect(Buffer.byteLength(stdout)).toBeGreaterThan(200_000);
  expect(JSON.parse(stdout)).toMatchObject({ format: "stridebook", version: 1 });
});

test("--help names the commands, and --version the version", () => {
  expect(runCommand(["--help"]).stdout).toMatch(/serve.*call.*export.*STRIDEBOOK_HOME/s);
  expect(runCommand(["--version"]).stdout.trim()).toBe(version);
});
