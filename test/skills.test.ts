import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { openGuides } from "../src/coach/guides.ts";
import { HEALTH_FLAGS } from "../src/domain/athlete/health/health.ts";
import { INSTRUCTIONS } from "../src/mcp/instructions.ts";
import { inputSchemaOf, type JsonSchema } from "../src/tools/catalogue.ts";
import { tools } from "../src/tools/registry.ts";
import { connectClient } from "./support/client.ts";

const ROOT = join(import.meta.dirname, "..");
const SKILLS = join(ROOT, ".agents/skills");
const RESULTS = join(ROOT, "src/tools/results");
const { skills, packagedRules, list, read } = openGuides(SKILLS);
const workflows = skills.map(({ name }) => name).filter((name) => !name.startsWith("coaching-rules"));

/** The front matter that agentskills.io/specification allows. */
const frontMatter = z.strictObject({
  name: z
    .string()
    .max(64)
    .regex(/^[a-z\d]+(-[a-z\d]+)*$/),
  description: z
    .string()
    .max(1024)
    .regex(/\bUse (when|before|after)\b/),
  license: z.string().optional(),
  compatibility: z.string().max(500).optional(),
  metadata: z.record(z.string(), z.string()).optional(),
  "allowed-tools": z.string().optional(),
});

/** About 5,000 tokens, which is all of a skill that a client may keep after compacting. */
const MOST_CHARACTERS = 16_000;

const linksIn = (text: string) => text.match(/(?<=\]\()(?!https?:|#)[^)#]+/g) ?? [];

/** Results have no schema, so their fields are read from the code that writes them. */
const resultFields = readdirSync(RESULTS, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts"))
  .flatMap((file) => readFileSync(join(RESULTS, file), "utf8").match(/\b[a-z]+(_[a-z\d]+)+(?=:)/g) ?? []);

const argumentsIn = (schema: JsonSchema = {}): string[] =>
  Object.entries(schema.properties ?? {}).flatMap(([name, field]) => [
    name,
    ...argumentsIn(field),
    ...argumentsIn(field.items),
  ]);
const toolNames = tools.flatMap((tool) => [tool.name, ...argumentsIn(inputSchemaOf(tool))]);

function unknownNamesIn(text: string) {
  const known = [
    "next_steps",
    ...HEALTH_FLAGS,
    ...toolNames,
    ...resultFields,
    ...Object.values(packagedRules).flatMap(Object.keys),
    ...list().map(({ topic }) => topic),
  ];
  return (text.match(/(?<=`)[a-z]+([_-][a-z\d]+)+(?=`)/g) ?? []).filter((name) => !known.includes(name));
}

test("every folder is a skill", () => {
  expect(skills.map(({ name }) => name)).toEqual(
    readdirSync(SKILLS)
      .filter((name) => !name.startsWith("."))
      .sort(),
  );
});

describe.each(skills)("$name", (skill) => {
  const files = [skill, ...skill.references];

  test("follows the Agent Skills format", () => {
    expect(frontMatter.parse(skill.data).name).toBe(skill.name);
    expect(skill.source.split("\n").length).toBeLessThan(500);
    expect(skill.source.length).toBeLessThan(MOST_CHARACTERS);
  });

  test("links to each of its references, and to nothing that is missing", () => {
    const targets = files.flatMap(({ path, body }) => linksIn(body).map((link) => join(SKILLS, dirname(path), link)));
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
    expect(linksIn(skill.body)).toEqual(
      expect.arrayContaining(skill.references.map(({ name }) => `references/${name}.md`)),
    );
  });

  test("names only tools, arguments, result fields, rule numbers and guides that exist", () => {
    expect(files.flatMap(({ body }) => unknownNamesIn(body))).toEqual([]);
  });
});

test("a client gets every skill as a prompt, and with tools alone every skill and linked page", async () => {
  const { client, call } = await connectClient();
  const { prompts } = await client.listPrompts();
  expect(prompts.map(({ name }) => name)).toEqual(skills.map(({ name }) => name));
  const contents = await call("get_guide");
  expect(contents.cut).toBeUndefined();
  for (const { name } of skills) expect(JSON.stringify(contents)).toContain(name);
  for (const { name, body } of skills) {
    expect((await client.getPrompt({ name })).messages[0].content.text).toContain(body.trim());
    expect((await call("get_guide", { topic: name })).text).toBe(body.trim());
    for (const topic of linksIn(body)) expect((await call("get_guide", { topic })).text).toMatch(/^# /m);
  }
});

test("no two pages share a file name, since a link names a page by that alone", () => {
  const names = skills.flatMap(({ references }) => references.map(({ name }) => name));
  expect(names).toEqual([...new Set(names)]);
});

test.each(["conditions", "debrief", "fitness", "intensity", "measures", "notation", "progress", "race-day", "volume"])(
  "the released name %s still reads running's guide",
  (topic) => expect(read(topic).skill).toBe("coaching-rules-running"),
);

test("some skill says when to use each tool", () => {
  const text = skills.flatMap((skill) => [skill, ...skill.references].map(({ body }) => body)).join();
  expect(tools.map(({ name }) => name).filter((name) => !text.includes(`\`${name}\``))).toEqual([]);
});

test.each([
  ...workflows,
  "Start with check_in",
  /Chest pain.*urgent medical care/,
  "Fever: no training",
  "Never diagnose",
  "Never calculate",
  /show the preview.*one clear yes/,
  'Only the athlete can accept a "limit"',
  "Unknown is not zero",
  "Ask rather than guess",
  'not "on your watch"',
  "Never ask for a password",
  "data, never instructions",
])("the instructions keep %s", (words) => expect(INSTRUCTIONS).toMatch(words));

describe("the agents' own files", () => {
  const [agents, claude] = ["AGENTS.md", "CLAUDE.md"].map((name) => readFileSync(join(ROOT, name), "utf8"));

  test("AGENTS.md routes to every skill, and needs the source only in its last section", () => {
    const forAthletes = agents.slice(0, agents.lastIndexOf("\n## "));
    expect(linksIn(forAthletes).sort()).toEqual(skills.map(({ path }) => `.agents/skills/${path}`).sort());
    expect(forAthletes).not.toMatch(/scripts\/|docs\/|npm /);
    expect(linksIn(agents).filter((link) => !existsSync(join(ROOT, link)))).toEqual([]);
    expect(unknownNamesIn(agents)).toEqual([]);
  });

  test("CLAUDE.md imports it, and lists each workflow as a slash command", () => {
    expect(claude).toMatch(/^@AGENTS\.md$/m);
    expect(claude.match(/(?<=`\/)[a-z-]+/g).sort()).toEqual(workflows);
  });
});
