import {
  ProtocolError,
  ProtocolErrorCode,
  type ReadResourceResult,
  type Resource,
  ResourceNotFoundError,
} from "@modelcontextprotocol/server";
import type { Guides } from "../coach/guides.ts";
import type { Reply } from "../tools/wrapper.ts";

const JSON_TYPE = "application/json";
const MARKDOWN_TYPE = "text/markdown";

/** Each `coach://` resource is a read tool, called with no arguments. */
const MIRRORS = [
  { name: "context", tool: "get_context", description: "The athlete, goals, fitness and plan as stored" },
  { name: "plan", tool: "get_plan", description: "The current training plan" },
  { name: "zones", tool: "get_zones", description: "The main sport's zones, with their evidence" },
  { name: "activities", tool: "list_activities", description: "Recent activities" },
] as const;

export function listResources(guides: Guides): Resource[] {
  return [
    ...MIRRORS.map(({ name, description }) => ({ uri: `coach://${name}`, name, description, mimeType: JSON_TYPE })),
    ...guides.skills.flatMap(({ name, path, description, references }) => [
      { uri: `skill://${path}`, name, description, mimeType: MARKDOWN_TYPE },
      ...references.map((page) => ({
        uri: `skill://${page.path}`,
        name: `${name}/${page.name}`,
        mimeType: MARKDOWN_TYPE,
      })),
    ]),
  ];
}

export function readSkillResource(guides: Guides, uri: string): ReadResourceResult {
  const file = guides.skills
    .flatMap((skill) => [skill, ...skill.references])
    .find(({ path }) => `skill://${path}` === uri);
  if (file === undefined) throw new ResourceNotFoundError(uri);
  return { contents: [{ uri, mimeType: MARKDOWN_TYPE, text: file.source }] };
}

export async function readCoachResource(
  call: (tool: string) => Promise<Reply>,
  uri: string,
): Promise<ReadResourceResult> {
  const mirror = MIRRORS.find(({ name }) => `coach://${name}` === uri);
  if (mirror === undefined) throw new ResourceNotFoundError(uri);
  const { text, isError } = await call(mirror.tool);
  if (isError) throw new ProtocolError(ProtocolErrorCode.InternalError, text);
  return { contents: [{ uri, mimeType: JSON_TYPE, text }] };
}
