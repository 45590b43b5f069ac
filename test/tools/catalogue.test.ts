import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { toolReference } from "../../scripts/generate-docs-page.ts";
import { INSTRUCTIONS } from "../../src/mcp/instructions.ts";
import { listingOf } from "../../src/tools/catalogue.ts";
import { tools } from "../../src/tools/registry.ts";

const listings = tools.map(listingOf);
const names = tools.map((tool) => tool.name);
const bytes = (value) => Buffer.byteLength(JSON.stringify(value));

/** Unions, tuples, references and nullable types are each mangled or refused by some client. */
const PORTABLE_KEYWORDS = ["type", "description", "enum", "properties", "required", "additionalProperties", "items"];

/** For arguments with such a name, how the tool's listing must show that the value is written. */
const QUANTITIES = [
  [/^(duration|sleep|time|(max|weekly|target)_time)$/, /\d(min|h|:\d\d)/],
  [/distance$|^longest_run$/, /\dkm|set_goal/],
  [/^(climb|altitude|pool)$/, /\dm\b|set_goal/],
  [/^(temperature|dew_point|water)$/, /\dC/],
  [/^(humidity|incline)$/, /\d%/],
  [/^(ftp|avg_power)$/, /\dW/],
  [/^(carbs_per_hour|gel_size|weight)$/, /\dk?g/],
  [/^(effort|level)$/, /[01]-10/],
];

function schemasIn(schema, depth = 0) {
  const fields = Object.values(schema.properties ?? {}).flatMap((field) => schemasIn(field, depth + 1));
  return [{ schema, depth }, ...fields, ...(schema.items ? schemasIn(schema.items, depth) : [])];
}

test("there are at most 32 tools, each named once", () => {
  expect(names.length).toBeLessThanOrEqual(32);
  expect(names).toEqual([...new Set(names)]);
});

test("the tool list and instructions fit in 30,000 bytes", () => {
  expect(bytes({ tools: listings, instructions: INSTRUCTIONS })).toBeLessThanOrEqual(30_000);
});

test("the instructions are short and name only real tools", () => {
  expect(INSTRUCTIONS.length).toBeLessThan(2000);
  const resultFields = ["next_steps", "proposal_id"];
  const mentioned = INSTRUCTIONS.match(/\b[a-z]+_[a-z_]+\b/g).filter((word) => !resultFields.includes(word));
  expect(names).toEqual(expect.arrayContaining(mentioned));
});

test("docs/tools.md is current (npm run docs)", () => {
  const page = readFileSync(new URL("../../docs/tools.md", import.meta.url), "utf8");
  expect(page.replaceAll("\r\n", "\n")).toBe(toolReference(tools));
});

describe.each(listings)("$name", ({ name, title, description, inputSchema, annotations }) => {
  test("is named, described and annotated", () => {
    expect(name).toMatch(/^[a-z][a-z_]{2,38}$/);
    expect(title).not.toBe("");
    expect(description.length).toBeGreaterThan(20);
    expect(description.length).toBeLessThan(2000);
    // Clients decide by these whether to ask, so none is left to its default.
    const hints = ["readOnlyHint", ...(annotations.readOnlyHint ? [] : ["destructiveHint"]), "openWorldHint"];
    expect(Object.keys(annotations).filter((hint) => hint !== "idempotentHint")).toEqual(hints);
    if (/^(get|list|search)_/.test(name)) expect(annotations.readOnlyHint).toBe(true);
    if (/^(log|add|set|update|import|propose|apply)_/.test(name)) expect(annotations.readOnlyHint).toBe(false);
  });

  test("shows how each of its quantities is written", () => {
    const schemas = schemasIn(inputSchema).map(({ schema }) => schema);
    const said = [description, ...schemas.map((schema) => schema.description)].join(" ");
    const fields = schemas.flatMap(({ properties = {} }) => Object.keys(properties));
    const isUnshown = (field) => QUANTITIES.some(([names, example]) => names.test(field) && !example.test(said));
    expect(fields.filter(isUnshown)).toEqual([]);
  });

  test("has a small, flat, strict and portable schema", () => {
    expect(bytes(inputSchema)).toBeLessThan(4500);
    for (const { schema, depth } of schemasIn(inputSchema)) {
      expect(Object.keys(schema).filter((keyword) => !PORTABLE_KEYWORDS.includes(keyword))).toEqual([]);
      expect(["object", "array", "string", "number", "integer", "boolean"]).toContain(schema.type);
      expect(depth).toBeLessThanOrEqual(2);
      if (schema.type === "object") expect(schema.additionalProperties).toBe(false);
      if (schema.type === "array") expect(schema.items).toHaveProperty("type");
    }
  });
});

test("tools that replace or remove what is held say that they are destructive", () => {
  const destructive = tools.map(listingOf).filter(({ annotations }) => annotations.destructiveHint);
  expect(destructive.map(({ name }) => name).toSorted()).toEqual([
    "apply_delivery",
    "apply_plan",
    "erase_data",
    "log_wellness",
    "retract_record",
    "set_goal",
    "update_athlete",
  ]);
});
