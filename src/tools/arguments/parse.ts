import type { z } from "zod";
import { nearNames } from "../../coach/near-names.ts";
import { Refusal } from "../../domain/refusal.ts";
import { inputSchemaOf, type JsonSchema } from "../catalogue.ts";
import type { Tool } from "../tool.ts";

interface Fault {
  message: string;
  fix: string;
}

type Path = readonly PropertyKey[];

const MOST_FAULTS = 8;
const LONGEST_ECHO = 40;
/** Of all the arguments of one call. A written plan for a year is a tenth of this. */
const MOST = { characters: 1_000_000, values: 10_000 };

const TYPE_WORDS: Readonly<Record<string, string>> = {
  string: "a string",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a JSON object",
};

function boundWords(origin: string, bound: number | bigint): string {
  const unit = { array: "item", string: "character" }[origin];
  return unit === undefined ? `${bound}` : `${bound} ${unit}${bound === 1 ? "" : "s"} long`;
}

/** What is allowed, for a field that brings no message of its own. */
function allowedBy(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPE_WORDS[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}`;
    case "invalid_union":
      return Array.isArray(issue.options) ? `must be one of ${issue.options.join(", ")}` : undefined;
    case "too_small":
      return `must be ${issue.inclusive ? "at least" : "more than"} ${boundWords(issue.origin, issue.minimum)}`;
    case "too_big":
      return `must be ${issue.inclusive ? "at most" : "less than"} ${boundWords(issue.origin, issue.maximum)}`;
    default:
      return undefined;
  }
}

/** `availability[0].day` */
function fieldName(path: Path): string {
  const steps = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key).slice(0, LONGEST_ECHO)}`));
  return steps.join("").slice(1) || "arguments";
}

function fieldsAt(schema: JsonSchema | JsonSchema[] | boolean | undefined, path: Path): string[] {
  if (typeof schema !== "object") return [];
  if (Array.isArray(schema)) return [...new Set(schema.flatMap((variant) => fieldsAt(variant, path)))];
  const variants = schema.anyOf ?? schema.oneOf;
  if (variants) return fieldsAt(variants, path);
  const [key, ...rest] = path;
  if (key === undefined) return Object.keys(schema.properties ?? {});
  const inner = typeof key === "number" ? schema.items : schema.properties?.[String(key)];
  return fieldsAt(inner as JsonSchema | undefined, rest);
}

function unknownFields(tool: Tool, { path, keys }: z.core.$ZodIssueUnrecognizedKeys): Fault[] {
  const allowed = fieldsAt(inputSchemaOf(tool), path);
  const faults = keys.slice(0, MOST_FAULTS).map((key) => {
    const field = fieldName([...path, key]);
    const [nearest] = nearNames(key, allowed);
    return {
      message: `${field} is not an argument of ${tool.name}.`,
      fix: nearest === undefined ? `Leave out ${field}.` : `Did you mean ${nearest} instead of ${field}?`,
    };
  });
  const within = path.length > 0 ? ` in ${fieldName(path)}` : "";
  const choice = allowed.length > 0 ? `Allowed${within}: ${allowed.join(", ")}.` : "It takes no arguments.";
  return faults.map((fault, index) =>
    index === faults.length - 1 ? { ...fault, message: `${fault.message} ${choice}` } : fault,
  );
}

function wrongValue({ path, message, input, code }: z.core.$ZodIssue): Fault {
  const field = fieldName(path);
  const rule = message.replace(/\.$/, "");
  const isRequirement = rule.startsWith("must ");
  if (input === undefined && code !== "custom") {
    return { message: `${field} is missing${isRequirement ? `: it ${rule}` : ""}.`, fix: `Add ${field}.` };
  }
  const isEchoed = isRequirement && code !== "custom" && (typeof input !== "object" || input === null);
  const given = isEchoed ? `, not ${JSON.stringify(input).slice(0, LONGEST_ECHO)}` : "";
  return {
    message: `${field}${isRequirement ? "" : ":"} ${rule}${given}.`,
    fix: input === null ? `Give ${field} a value or leave it out.` : `Correct ${field}.`,
  };
}

/** Without recursion, since JSON can nest deeper than the stack. */
function isTooLarge(args: unknown): boolean {
  const values = [args];
  let characters = 0;
  for (const value of values) {
    if (typeof value === "string") characters += value.length;
    const inner = typeof value === "object" && value !== null ? Object.values(value) : [];
    if (characters > MOST.characters || values.length + inner.length > MOST.values) return true;
    values.push(...inner);
  }
  return false;
}

/** The parsed arguments. Throws one `Refusal` that names each wrong field, what is allowed and the fix. */
export function parseArguments(tool: Tool, args: unknown): Record<string, unknown> {
  if (isTooLarge(args))
    throw new Refusal(
      "invalid_argument",
      `The arguments hold more than ${MOST.characters} characters or ${MOST.values} values.`,
      "Send less in one call, and give a large table as a file. Nothing was changed.",
    );
  const parsed = tool.input.safeParse(args, { error: allowedBy, reportInput: true });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  // A misspelt name comes first, since it is often why another field is missing.
  const faults = [
    ...issues.filter((issue) => issue.code === "unrecognized_keys").flatMap((issue) => unknownFields(tool, issue)),
    ...issues.filter((issue) => issue.code !== "unrecognized_keys").map(wrongValue),
  ];
  const shown = faults.slice(0, MOST_FAULTS);
  const sentences = (part: keyof Fault): string => [...new Set(shown.map((fault) => fault[part]))].join(" ");
  const more = faults.length > shown.length ? ` ${faults.length - shown.length} more faults are not shown.` : "";
  throw new Refusal(
    "invalid_argument",
    `${sentences("message")}${more}`,
    `${sentences("fix")} Then call ${tool.name} again; nothing was changed.`,
  );
}
