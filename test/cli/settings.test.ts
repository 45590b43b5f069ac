import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { readSettings } from "../../src/settings.ts";

const cwd = resolve("workspace");

test.each(["", " ", `\${UNSET}`, `\${UNSET}/coach`])("%j counts as unset", (value) => {
  const { home, env, now } = readSettings(
    { STRIDEBOOK_HOME: value, STRIDEBOOK_PLANS: value, STRIDEBOOK_NOW: value },
    cwd,
  );
  expect(home).toBe(join(homedir(), ".stridebook"));
  expect(env).toEqual({});
  expect(now().getTime()).not.toBeNaN();
});

test("paths become absolute", () => {
  const { home, env } = readSettings({ STRIDEBOOK_HOME: "data", STRIDEBOOK_PLANS: "~/vault" }, cwd);
  expect([home, env.STRIDEBOOK_PLANS]).toEqual([join(cwd, "data"), join(homedir(), "vault")]);
});

test.each(["2026-04-24T07:00:00Z", "2026-04-24T09:00+02:00", "2026-04-24T07:00:00.000Z"])(
  "%s sets the clock",
  (value) => {
    expect(readSettings({ STRIDEBOOK_NOW: value }, cwd).now().toISOString()).toBe("2026-04-24T07:00:00.000Z");
  },
);

test.each(["tomorrow", "2026-02-30T07:00:00Z", "2026-04-24T07:00:00", "2026-04-24"])(
  "%s is not an instant",
  (value) => {
    expect(() => readSettings({ STRIDEBOOK_NOW: value }, cwd)).toThrow(`STRIDEBOOK_NOW is "${value}"`);
  },
);
