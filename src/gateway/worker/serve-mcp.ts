import { createMcpHandler } from "@modelcontextprotocol/server";
import type { Coach } from "../../coach/coach.ts";
import { type Backend, createServer } from "../../mcp/server.ts";
import { callTool } from "../../tools/wrapper.ts";
import { frontendFor } from "./frontend.ts";
import type { ErrandContext } from "./host.ts";

interface HttpRequest {
  method: string;
  headers: [string, string][];
  body?: string;
}

function jsonIn(text = ""): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Answers one request with a server of its own, and sends the response as it comes. */
export async function serveMcp(
  coach: Coach,
  request: HttpRequest,
  { host, member, signal, send }: ErrandContext,
): Promise<void> {
  if (signal.aborted) return;
  const frontend = frontendFor(host, member, coach);
  const calls: Promise<unknown>[] = [];
  const call: Backend["call"] = (...asked) => {
    const reply = callTool(frontend, ...asked);
    calls.push(reply);
    return reply;
  };
  const server = createServer(async () => ({ frontend, call }));
  const handler = createMcpHandler(() => server, { maxSubscriptions: 0 });
  // Closing it aborts its call, and ends the response with no reply.
  signal.addEventListener("abort", () => server.close().catch(() => undefined));
  try {
    // Parsed here, since the SDK's reading of a body through web streams costs more. It words the error for a bad one.
    const parsedBody = jsonIn(request.body);
    const asked = new Request(`${host.origin}/mcp`, parsedBody === undefined ? request : { ...request, body: null });
    const { status, headers, body } = await handler.fetch(asked, { parsedBody });
    if (!signal.aborted) send({ head: { status, headers: [...headers] }, text: "" });
    const decoder = new TextDecoder();
    for await (const bytes of body ?? []) send({ text: decoder.decode(bytes, { stream: true }) });
  } finally {
    await handler.close();
    // A cancelled call still needs the home until it reaches a safe point.
    await Promise.all(calls);
  }
}
