import { z } from "zod";
import type { Tool } from "./tool.ts";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** A tool as a client sees it. */
export interface ToolListing {
  name: string;
  title: string;
  description: string;
  inputSchema: JsonSchema & { type: "object" };
  annotations: { readOnlyHint: boolean; destructiveHint?: boolean; idempotentHint?: boolean; openWorldHint: boolean };
  _meta?: Record<string, unknown>;
}

/** These catch a slip, and the error gives them. Codex strips them anyway, so a scale is in its description. */
const BOUNDS = ["minimum", "maximum", "minItems", "maxItems", "minLength"] as const;

/** The input side of a tool's schema. */
export function inputSchemaOf(tool: Tool, { bounds = true } = {}): ToolListing["inputSchema"] {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(tool.input, {
    io: "input",
    override({ jsonSchema }) {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (!bounds) for (const keyword of BOUNDS) delete jsonSchema[keyword];
    },
  });
  return { ...schema, type: "object" };
}

/** The protocol gives the two middle hints no meaning on a read-only tool. */
function annotationsOf({
  effect,
  overwrites = false,
  idempotent = false,
  usesNetwork = false,
}: Tool): ToolListing["annotations"] {
  if (effect === "look") return { readOnlyHint: true, openWorldHint: usesNetwork };
  return {
    readOnlyHint: false,
    // Other corrections keep the original and can be retracted, so they are not destructive.
    destructiveHint: effect === "apply" || effect === "remove" || overwrites,
    ...(idempotent && { idempotentHint: true }),
    openWorldHint: usesNetwork,
  };
}

function metaOf({ alwaysLoaded, needsPerson, view }: Tool): Pick<ToolListing, "_meta"> {
  const _meta = {
    ...(view && { ui: { resourceUri: `ui://${view}` } }),
    ...(alwaysLoaded && { "anthropic/alwaysLoad": true }),
    ...(needsPerson && { "anthropic/requiresUserInteraction": true }),
  };
  return Object.keys(_meta).length > 0 ? { _meta } : {};
}

export function listingOf(tool: Tool): ToolListing {
  const { name, title, description } = tool;
  return {
    name,
    title,
    description,
    inputSchema: inputSchemaOf(tool, { bounds: false }),
    annotations: annotationsOf(tool),
    ...metaOf(tool),
  };
}
