import { inputSchemaOf, type JsonSchema } from "../src/tools/catalogue.ts";
import { RESULT_LIMIT_CHARS } from "../src/tools/result-size.ts";
import type { Effect, Tool } from "../src/tools/tool.ts";

const EFFECTS: Record<Effect, string> = {
  look: "Only reads",
  record: "Stores what happened or was said",
  propose: "Stores a preview; the plan is unchanged",
  apply: "Applies what was previewed",
  remove: "Removes data",
};

const INTRODUCTION = `# Tools

<!-- Generated from src/tools/registry.ts by \`npm run docs\`. -->

An agent calls these over MCP. From a shell, \`stridebook call TOOL 'JSON'\` prints the same result and exits 1 on an error.

- Dates are \`YYYY-MM-DD\`. Quantities are strings with their unit: \`"10km"\`, \`"6.2mi"\`, \`"half"\`, \`"45min"\`, \`"1:38:00"\`.
- Weather is \`"28C"\` or \`"82F"\`, \`"70%"\`, and \`"1600m"\` or \`"5280ft"\`. A number's range is left out of the tool list, and given in the error.
- A result is one JSON object in the athlete's units. Empty fields are left out, except the top-level lists \`problems\`, \`findings\`, \`steps\` and \`workouts\`.
- A result stays under ${RESULT_LIMIT_CHARS.toLocaleString("en")} characters. When a list had to be shortened, a \`cut\` field says which.
- Every failure is \`{"error":{"code","message","fix"}}\`. Over MCP, an unknown tool is the JSON-RPC error -32602.`;

function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [header, header.map(() => "---"), ...rows].map(line).join("\n");
}

function asSchema(value: unknown): JsonSchema {
  return typeof value === "object" && value !== null ? (value as JsonSchema) : {};
}

function typeOf(schema: JsonSchema): string {
  if (schema.enum) return schema.enum.map((value) => `\`${value}\``).join(", ");
  if (schema.type === "array") return `list of ${typeOf(asSchema(schema.items))}`;
  const isBounded = schema.minimum !== undefined && schema.maximum !== undefined;
  return isBounded ? `${schema.type}, ${schema.minimum} to ${schema.maximum}` : String(schema.type);
}

function argumentRows(schema: JsonSchema, prefix: string): string[][] {
  return Object.entries(schema.properties ?? {}).flatMap(([name, value]) => {
    const field = asSchema(value);
    return [
      [`\`${prefix}${name}\``, typeOf(field), schema.required?.includes(name) ? "yes" : "", field.description ?? ""],
      ...argumentRows(field, `${prefix}${name}.`),
      ...argumentRows(asSchema(field.items), `${prefix}${name}[].`),
    ];
  });
}

function section(tool: Tool): string {
  const rows = argumentRows(inputSchemaOf(tool), "");
  const fields = rows.length > 0 ? table(["Argument", "Type", "Required", "Meaning"], rows) : "No arguments.";
  return `## ${tool.name}\n\n${tool.description}\n\n${fields}`;
}

/** The text of docs/tools.md. */
export function toolReference(tools: readonly Tool[]): string {
  const overview = tools.map(({ name, title, effect }) => [`[\`${name}\`](#${name})`, title, EFFECTS[effect]]);
  return `${[INTRODUCTION, table(["Tool", "Purpose", "Effect"], overview), ...tools.map(section)].join("\n\n")}\n`;
}
