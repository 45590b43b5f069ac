import { createProgram } from "../../src/cli/program.ts";
import { inputSchemaOf } from "../../src/tools/catalogue.ts";
import { tools } from "../../src/tools/registry.ts";

// What outside programs can rely on, as flat lines, so that "still honoured" is "still in the list".

export const FROZEN_NOW = "2027-01-12T08:00:00Z";

/** Calls on the frozen home whose result fields are held. */
export const FROZEN_CALLS = [
  ["get_context", {}],
  ["get_plan", {}],
  ["get_zones", {}],
  ["list_activities", {}],
  ["analyze_activity", { id: "a1", full: true }],
  ["review_training", {}],
  ["search_journal", { query: "hills" }],
  ["predict_race", { distance: "half" }],
  ["check_workout", { text: "15min @E, 5x(1km @T, 1min jog), 10min @E" }],
  ["check_in", {}],
  ["plan_race_day", {}],
  ["propose_change", { reason: "refit", changes: [{ op: "refit" }] }],
  ["propose_plan", {}],
  ["propose_delivery", {}],
];

function acceptedBy({ type, enum: choices, properties = {}, items }, path) {
  return [
    ...(choices?.map((choice) => `${path} = ${choice}`) ?? [`${path}: ${type}`]),
    ...Object.entries(properties).flatMap(([name, schema]) => acceptedBy(schema, `${path}.${name}`)),
    ...(items ? acceptedBy(items, `${path}[]`) : []),
  ];
}

function requiredBy({ required = [], properties = {}, items }, path) {
  return [
    ...required.map((name) => `${path}.${name}`),
    ...Object.entries(properties).flatMap(([name, schema]) => requiredBy(schema, `${path}.${name}`)),
    ...(items ? requiredBy(items, `${path}[]`) : []),
  ];
}

function commandLines(command, path) {
  return [
    path,
    ...command.registeredArguments.map((_, at) => `${path} argument ${at + 1}`),
    ...command.options.flatMap(({ short, long, required }) =>
      [short, long].filter(Boolean).map((flag) => `${path} ${flag}${required ? " VALUE" : ""}`),
    ),
    ...command.commands.flatMap((inner) => commandLines(inner, `${path} ${inner.name()}`)),
  ];
}

export function surface() {
  return {
    arguments: tools.flatMap((tool) => acceptedBy(inputSchemaOf(tool), tool.name)),
    required: tools.flatMap((tool) => requiredBy(inputSchemaOf(tool), tool.name)),
    commands: commandLines(createProgram(), "stridebook"),
  };
}

/** Two levels of field names. Deeper ones, and advice, depend on the day's coaching. */
export function fieldsOf(result, path, depth = 2) {
  const passing = /^(next_steps|questions|findings|cautions|plan_problems|changes|weeks|stale_deliveries|summary)$/;
  const objects = [result].flat().filter((value) => typeof value === "object" && value !== null);
  const fields = objects.flatMap(Object.entries).filter(([name]) => !passing.test(name));
  return [
    ...new Set(
      fields.flatMap(([name, value]) => [
        `${path}.${name}`,
        ...(depth > 1 ? fieldsOf(value, `${path}.${name}`, depth - 1) : []),
      ]),
    ),
  ];
}
