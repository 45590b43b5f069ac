import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { connectClient, runCommand } from "../support/client.ts";
import { temporaryAthlete } from "../support/folders.ts";
import { FROZEN_CALLS, FROZEN_NOW, fieldsOf, surface } from "./surface.ts";

const versions = readdirSync(import.meta.dirname).filter((name) => /^v\d+$/.test(name));

describe.each(versions)("what %s released", (version) => {
  const path = (name) => join(import.meta.dirname, version, name);
  const promised = JSON.parse(readFileSync(path("surface.json"), "utf8"));
  const {
    rows,
    recordings,
    checksum,
    store_schema,
    left_out,
    version: _,
    ...held
  } = JSON.parse(readFileSync(path("export.json"), "utf8"));
  const lost = (before, now) => before.filter((line) => !now.includes(line));
  function frozenHome() {
    const athlete = temporaryAthlete({ now: FROZEN_NOW });
    cpSync(path("stridebook.db"), join(athlete.home, "stridebook.db"));
    return athlete;
  }
  const exported = (athlete) => JSON.parse(runCommand(["export"], { athlete }).stdout);

  test("is still accepted: every tool, argument, command and flag, with nothing more required", () => {
    const now = surface();
    expect([...lost(promised.arguments, now.arguments), ...lost(promised.commands, now.commands)]).toEqual([]);
    const isOld = (field) => promised.arguments.includes(`${field.replace(/\.\w+$/, "")}: object`);
    expect(lost(now.required.filter(isOld), promised.required)).toEqual([]);
  });

  test("still opens whole, as a home and as an export", () => {
    expect(exported(frozenHome())).toMatchObject({ ...held, recordings });
    const athlete = temporaryAthlete({ now: FROZEN_NOW });
    expect(runCommand(["restore", path("export.json"), "--yes"], { athlete }).status).toBe(0);
    expect(exported(athlete)).toMatchObject({ ...held, recordings });
  });

  test("is still answered with its result fields", async () => {
    const { call } = await connectClient({ athlete: frozenHome() });
    const fields = [];
    for (const [tool, args] of FROZEN_CALLS) fields.push(...fieldsOf(await call(tool, args), tool));
    expect(lost(promised.results, fields)).toEqual([]);
  });
});
