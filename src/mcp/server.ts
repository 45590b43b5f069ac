import { type Tool as McpTool, ProtocolError, ProtocolErrorCode, Server } from "@modelcontextprotocol/server";
import type { Guides } from "../coach/guides.ts";
import { version } from "../package.ts";
import { listings } from "../tools/listings.ts";
import type { Call } from "../tools/tool.ts";
import type { Frontend, Reply } from "../tools/wrapper.ts";
import { consentRound } from "./consent.ts";
import { INSTRUCTIONS } from "./instructions.ts";
import { progressReporter } from "./progress.ts";
import { getPrompt, listPrompts } from "./prompts.ts";
import { listResources, readCoachResource, readSkillResource } from "./resources.ts";

export interface McpFrontend extends Frontend {
  /** Apart from the coach, because clients list prompts and resources at start-up and that must open no database. */
  guides(): Promise<Guides>;
}

/** What a server loads on first use, since listing the tools needs none of it. */
export interface Backend {
  frontend: McpFrontend;
  call(
    tool: string,
    args?: unknown,
    progress?: Call["progress"],
    signal?: AbortSignal,
    ask?: Call["ask"],
  ): Promise<Reply>;
}

/** Built on the SDK's low-level server: the high-level one validates arguments itself and words its own errors. */
export function createServer(backend: () => Promise<Backend>): Server {
  const guides = async (): Promise<Guides> => (await backend()).frontend.guides();
  const server = new Server(
    { name: "stridebook", title: "Stridebook", version },
    { instructions: INSTRUCTIONS, capabilities: { tools: {}, prompts: {}, resources: {} } },
  );

  // zod and the SDK each have their own type for a JSON Schema.
  server.setRequestHandler("tools/list", () => ({ tools: listings as McpTool[] }));
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    const consent = consentRound(server, mcpReq);
    if (consent.declined) return consent.declined;
    const { text, isError } = await (await backend()).call(
      params.name,
      params.arguments,
      progressReporter(mcpReq),
      mcpReq.signal,
      consent.ask,
    );
    const question = consent.question();
    if (question) return question;
    // The protocol makes an unknown tool an error of the request, and not a result.
    if (!listings.some(({ name }) => name === params.name)) {
      const { message, fix } = JSON.parse(text).error;
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `${message} ${fix}`);
    }
    return { content: [{ type: "text", text }], ...(isError && { isError }) };
  });
  server.setRequestHandler("prompts/list", async () => ({ prompts: listPrompts(await guides()) }));
  server.setRequestHandler("prompts/get", async ({ params }) =>
    getPrompt(await guides(), params.name, params.arguments),
  );
  server.setRequestHandler("resources/list", async () => ({ resources: listResources(await guides()) }));
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));
  server.setRequestHandler("resources/read", async ({ params: { uri } }) => {
    if (/^(ui|view):/.test(uri)) return (await import("./views.ts")).readViewResource(backend, uri);
    return uri.startsWith("skill://")
      ? readSkillResource(await guides(), uri)
      : readCoachResource((await backend()).call, uri);
  });
  return server;
}
