import { expect, test } from "vitest";
import { damageIn } from "../../src/store/integrity.ts";
import { inputSchemaOf } from "../../src/tools/catalogue.ts";
import { tools } from "../../src/tools/registry.ts";
import { RESULT_LIMIT_CHARS } from "../../src/tools/result-size.ts";
import { callTool } from "../../src/tools/wrapper.ts";
import { dayOf, plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { testCoach } from "../support/coach.ts";
import { frontendOnto } from "../support/frontend.ts";
import { badArguments, SECRET } from "./bad-arguments.ts";

/** Every call that the schema refuses is made. Those that it lets through are slow, so all run only with EVERY_CALL=1. */
const ONE_IN = process.env.EVERY_CALL ? 1 : 24;

const SYMPTOMS = {
  defect: /internal_error|was not updated|\bat \S+ \(\S+:\d+:\d+\)/,
  "failed sum": /NaN|Infinity|undefined|\[object |native code|Invalid (Date|time)/,
  "half a character": /(?<!\\)\\ud[89a-f]/,
  secret: new RegExp(SECRET),
};

test.each([
  ["an empty home", () => testCoach({ now: `${dayOf(0)}T07:00:00Z` })],
  ["a home with a plan", () => plannedAthlete()],
])("every tool answers generated bad arguments on %s", { timeout: 600_000 }, async (_, athlete) => {
  const { coach, folder, env } = await athlete();
  const { database } = coach.store;
  const faults = [];
  const frontend = {
    ...frontendOnto(coach, folder, { ...env, STRIDEBOOK_TEST_KEY: SECRET }),
    log: (text) => faults.push(text),
  };
  const changes = () => database.rows("SELECT total_changes() AS count")[0].count;
  database.script("PRAGMA synchronous = OFF");
  let wellFormed = 0;
  for (const tool of tools)
    for (const args of badArguments(tool.name, inputSchemaOf(tool))) {
      const isWellFormed = tool.input.safeParse(args).success;
      if (isWellFormed && wellFormed++ % ONE_IN > 0) continue;
      const before = changes();
      const { text, isError } = await callTool(frontend, tool.name, args);
      const { error } = JSON.parse(text);
      const found = [
        ...Object.entries(SYMPTOMS).map(([name, symptom]) => symptom.test(text) && name),
        text.length >= RESULT_LIMIT_CHARS && "too long",
        isError && !(error.message && error.fix) && "no cause or fix",
        !isWellFormed && (!isError || changes() !== before) && "not refused",
      ].filter(Boolean);
      if (found.length > 0)
        faults.push(`${found}: ${tool.name} ${JSON.stringify(args)?.slice(0, 150)} ${text.slice(0, 300)}`);
    }
  expect(faults).toEqual([]);
  expect(wellFormed).toBeGreaterThan(500);
  expect(damageIn(database)).toBeUndefined();
});
