import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { z } from "zod";
import { errorText, Refusal, refusal } from "../domain/refusal.ts";
import type { RuleValues } from "../domain/rules.ts";
import { parseFrontMatter } from "../notebook/front-matter.ts";
import { type Message, message, type NameUnder } from "../text/message.ts";
import { nearNames } from "./near-names.ts";
import { readyFrontMatter } from "./ready-front-matter.ts";

interface GuideFile {
  name: string;
  /** From the skills folder: `onboard/SKILL.md`. */
  path: string;
  /** The whole file, front matter included. */
  source: string;
  data: Record<string, unknown>;
  body: string;
}

export interface Skill extends GuideFile {
  description: string;
  references: GuideFile[];
}

export interface Guide {
  /** The shortest name that reads this guide. */
  topic: string;
  kind: "skill" | "rule" | "reference";
  skill: string;
  path: string;
  text: string;
  numbers?: RuleValues[string];
}

/** The skills as the coach serves them: workflows, reference pages and single rules. */
export interface Guides {
  skills: readonly Skill[];
  packagedRules: RuleValues;
  list(): readonly Guide[];
  /** By skill name, rule id, reference name or a file's path. Throws a `Refusal` that names the near topics. */
  read(topic: string): Guide;
}

const RULE_SKILL_PREFIX = "coaching-rules";

function brokenFile(path: string, fault: NameUnder<"guide.fault">, values?: Message["values"]): Refusal {
  return refusal("invalid_rules", "guide.broken", { path, fault: message(`guide.fault.${fault}`, values) });
}

function readGuideFile(folder: string, path: string, name: string): GuideFile {
  const source = readFileSync(join(folder, path), "utf8");
  const head = source.slice(0, source.indexOf("\n---\n") + "\n---\n".length);
  const ready = Object.hasOwn(readyFrontMatter, head) ? readyFrontMatter[head] : undefined;
  if (ready) return { name, path, source, data: JSON.parse(ready), body: source.slice(head.length) };
  try {
    return { name, path, source, ...parseFrontMatter(source) };
  } catch (error) {
    throw brokenFile(path, "front-matter", { cause: errorText(error) });
  }
}

function namesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => !name.startsWith(".")).sort();
}

function readSkill(folder: string, name: string): Skill {
  const file = readGuideFile(folder, `${name}/SKILL.md`, name);
  const { description } = file.data;
  if (typeof description !== "string") throw brokenFile(file.path, "description");
  const references = namesIn(join(folder, name, "references"))
    .filter((page) => page.endsWith(".md"))
    .map((page) => readGuideFile(folder, `${name}/references/${page}`, basename(page, ".md")));
  return { ...file, description, references };
}

function rulesIn(skill: Skill, file: GuideFile): Guide[] {
  const sections = file.body.split(/^(?=## )/m);
  return Object.entries(file.data).map(([id, value]) => {
    const numbers = z.record(z.string(), z.unknown()).safeParse(value ?? {});
    if (!numbers.success) throw brokenFile(file.path, "numbers", { id, form: `${id}: {number_name: value}` });
    const text = sections.find((section) => /^## `?([\w-]+)/.exec(section)?.[1] === id)?.trim();
    if (text === undefined) throw brokenFile(file.path, "section", { id });
    return { topic: id, kind: "rule", skill: skill.name, path: file.path, text, numbers: numbers.data };
  });
}

function rulesOf(skills: readonly Skill[]): Guide[] {
  const rules = skills
    .filter((skill) => skill.name.startsWith(RULE_SKILL_PREFIX))
    .flatMap((skill) => skill.references.flatMap((file) => rulesIn(skill, file)));
  for (const rule of rules) {
    const first = rules.find((other) => other.topic === rule.topic) ?? rule;
    if (first !== rule) throw brokenFile(rule.path, "repeat", { id: rule.topic, first: first.path });
  }
  return rules;
}

/** A reference goes by its own name unless something else has that name too. */
function referencesOf(skills: readonly Skill[], taken: readonly string[]): Guide[] {
  const names = [...taken, ...skills.flatMap((skill) => skill.references.map((file) => file.name))];
  return skills.flatMap((skill) =>
    skill.references.map(({ name, path, source }): Guide => {
      const shared = names.indexOf(name) !== names.lastIndexOf(name);
      return {
        topic: shared ? `${skill.name}/${name}` : name,
        kind: "reference",
        skill: skill.name,
        path,
        text: source,
      };
    }),
  );
}

function findGuide(guides: readonly Guide[], topic: string): Guide {
  const wanted = topic.toLowerCase().replace(/^skill:\/\//, "");
  const files = guides.filter(({ kind, path }) => kind !== "rule" && `/${path.toLowerCase()}`.endsWith(`/${wanted}`));
  const found = guides.find((guide) => guide.topic === wanted) ?? (files.length === 1 ? files[0] : undefined);
  if (found) return found;
  const topics = guides.map((guide) => guide.topic);
  const near = files.length > 0 ? files.map((guide) => guide.topic) : nearNames(wanted, topics);
  throw new Refusal(
    "not_found",
    `There is no guide with the topic ${JSON.stringify(topic)}.`,
    `${near.length > 0 ? `Did you mean ${near.join(" or ")}? ` : ""}Call get_guide with no topic for the list.`,
  );
}

export function openGuides(folder: string): Guides {
  const skills = namesIn(folder)
    .filter((name) => existsSync(join(folder, name, "SKILL.md")))
    .map((name) => readSkill(folder, name));
  const rules = rulesOf(skills);
  const named = [
    ...skills.map(({ name, path, body }): Guide => ({ topic: name, kind: "skill", skill: name, path, text: body })),
    ...rules,
  ];
  const taken = named.map((guide) => guide.topic);
  const guides = [...named, ...referencesOf(skills, taken)];
  return {
    skills,
    packagedRules: Object.fromEntries(rules.map((rule) => [rule.topic, rule.numbers ?? {}])),
    list: () => guides,
    read: (topic) => findGuide(guides, topic),
  };
}
