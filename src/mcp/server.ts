import { type Tool as McpTool, Server } from "@modelcontextprotocol/server";
import type { Guides } from "../coach/guides.ts";
import { version } from "../package.ts";
import { listingOf } from "../tools/catalogue.ts";
import { callTool, type Door } from "../tools/wrapper.ts";
import { INSTRUCTIONS } from "./instructions.ts";
import { getPrompt, listPrompts } from "./prompts.ts";
import { listResources, readCoachResource, readSkillResource } from "./resources.ts";

export interface McpDoor extends Door {
  /** Apart from the coach, because clients list prompts and resources at start-up and that must open no database. */
  guides(): Promise<Guides>;
}

/** Built on the SDK's low-level server: the high-level one validates arguments itself and words its own errors. */
export function createServer(door: McpDoor): Server {
  const server = new Server(
    { name: "stridebook", title: "Stridebook", version },
    { instructions: INSTRUCTIONS, capabilities: { tools: {}, prompts: {}, resources: {} } },
  );
  // zod and the SDK each have their own type for a JSON Schema.
  server.setRequestHandler("tools/list", () => ({ tools: door.tools.map(listingOf) as McpTool[] }));
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    const progressToken = mcpReq._meta?.progressToken;
    const report = (progress: number, total: number | undefined, message: string): void => {
      if (progressToken === undefined) return;
      // A client that has gone is no reason to stop the work.
      mcpReq
        .notify({ method: "notifications/progress", params: { progressToken, progress, total, message } })
        .catch(() => undefined);
    };
    const { text, isError } = await callTool(door, params.name, params.arguments, report);
    return { content: [{ type: "text", text }], ...(isError && { isError }) };
  });
  server.setRequestHandler("prompts/list", async () => ({ prompts: listPrompts(await door.guides()) }));
  server.setRequestHandler("prompts/get", async ({ params }) => getPrompt(await door.guides(), params.name));
  server.setRequestHandler("resources/list", async () => ({ resources: listResources(await door.guides()) }));
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));
  server.setRequestHandler("resources/read", async ({ params: { uri } }) =>
    uri.startsWith("skill://") ? readSkillResource(await door.guides(), uri) : readCoachResource(door, uri),
  );
  return server;
}
