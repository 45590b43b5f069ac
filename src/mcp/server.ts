import { type Tool as McpTool, Server } from "@modelcontextprotocol/server";
import type { Guides } from "../coach/guides.ts";
import { version } from "../package.ts";
import { listings } from "../tools/listings.ts";
import type { Call } from "../tools/tool.ts";
import type { Door, Reply } from "../tools/wrapper.ts";
import { INSTRUCTIONS } from "./instructions.ts";
import { getPrompt, listPrompts } from "./prompts.ts";
import { listResources, readCoachResource, readSkillResource } from "./resources.ts";

export interface McpDoor extends Door {
  /** Apart from the coach, because clients list prompts and resources at start-up and that must open no database. */
  guides(): Promise<Guides>;
}

/** What a server loads on first use, since listing the tools needs none of it. */
export interface Backend {
  door: McpDoor;
  call(tool: string, args?: unknown, progress?: Call["progress"]): Promise<Reply>;
}

/** Built on the SDK's low-level server: the high-level one validates arguments itself and words its own errors. */
export function createServer(backend: () => Promise<Backend>): Server {
  const guides = async (): Promise<Guides> => (await backend()).door.guides();
  const server = new Server(
    { name: "stridebook", title: "Stridebook", version },
    { instructions: INSTRUCTIONS, capabilities: { tools: {}, prompts: {}, resources: {} } },
  );
  // zod and the SDK each have their own type for a JSON Schema.
  server.setRequestHandler("tools/list", () => ({ tools: listings as McpTool[] }));
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    const progressToken = mcpReq._meta?.progressToken;
    const report = (progress: number, total: number | undefined, message: string): void => {
      if (progressToken === undefined) return;
      // A client that has gone is no reason to stop the work.
      mcpReq
        .notify({ method: "notifications/progress", params: { progressToken, progress, total, message } })
        .catch(() => undefined);
    };
    const { text, isError } = await (await backend()).call(params.name, params.arguments, report);
    return { content: [{ type: "text", text }], ...(isError && { isError }) };
  });
  server.setRequestHandler("prompts/list", async () => ({ prompts: listPrompts(await guides()) }));
  server.setRequestHandler("prompts/get", async ({ params }) => getPrompt(await guides(), params.name));
  server.setRequestHandler("resources/list", async () => ({ resources: listResources(await guides()) }));
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));
  server.setRequestHandler("resources/read", async ({ params: { uri } }) =>
    uri.startsWith("skill://")
      ? readSkillResource(await guides(), uri)
      : readCoachResource((await backend()).call, uri),
  );
  return server;
}
