import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { exportOf, restoreInto } from "../coach/data/rich-home.ts";
import { testCoach } from "../support/coach.ts";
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
  const exported = async (chat) => JSON.parse(await exportOf(chat));
  const openFrozen = () =>
    testCoach({ now: FROZEN_NOW, fill: (folder) => cpSync(path("stridebook.db"), join(folder, "home/stridebook.db")) });

  test("is still accepted: every tool, argument, command and flag, with nothing more required", () => {
    const now = surface();
    expect([...lost(promised.arguments, now.arguments), ...lost(promised.commands, now.commands)]).toEqual([]);
    const isOld = (field) => promised.arguments.includes(`${field.replace(/\.\w+$/, "")}: object`);
    expect(lost(now.required.filter(isOld), promised.required)).toEqual([]);
  });

  test("still opens whole, as a home and as an export", async () => {
    expect(await exported(await openFrozen())).toMatchObject({ ...held, recordings });
    const fresh = await testCoach({ now: FROZEN_NOW });
    await restoreInto(fresh, readFileSync(path("export.json")));
    expect(await exported(fresh)).toMatchObject({ ...held, recordings });
  });

  test("is still answered with its result fields", async () => {
    const { call } = await openFrozen();
    const fields = [];
    for (const [tool, args] of FROZEN_CALLS) fields.push(...fieldsOf(await call(tool, args), tool));
    expect(lost(promised.results, fields)).toEqual([]);
  });
});
