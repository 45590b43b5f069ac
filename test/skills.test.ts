import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { openGuides } from "../src/coach/guides.ts";
import { tools } from "../src/tools/registry.ts";

const SKILLS = join(import.meta.dirname, "../.agents/skills");
const { skills, packagedRules } = openGuides(SKILLS);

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

  test("names only tools, arguments, rule numbers and guides that exist", () => {
    const known = [
      ...tools.flatMap(({ name, input }) => [name, ...Object.keys(input.shape)]),
      ...Object.entries(packagedRules).flatMap(([id, numbers]) => [id, ...Object.keys(numbers)]),
      ...skills.map(({ name }) => name),
    ];
    const named = files.flatMap(({ body }) => body.match(/(?<=`)[a-z]+([_-][a-z\d]+)+(?=`)/g) ?? []);
    expect(named.filter((name) => !known.includes(name))).toEqual([]);
  });
});
