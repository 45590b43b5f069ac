import { z } from "zod";
import type { Visit } from "./gateway.ts";
import type { Homes } from "./homes.ts";
import type { Part } from "./pool/messages.ts";
import { Unserved } from "./pool/unserved.ts";
import type { Member } from "./registry.ts";

// Passes MCP requests to the members' workers, which check and answer them. Only enough is read here to place one.

const LONG_TOOLS: readonly unknown[] = ["import_files", "export_data", "erase_data"];
const EVENT_STREAM = { "content-type": "text/event-stream" };
/** JSON-RPC leaves this code to the server. */
const SERVER_ERROR = -32_000;

const requestId = z.union([z.string(), z.number()]).optional();
const outline = z.object({
  id: requestId,
  method: z.string(),
  params: z.object({ name: z.unknown().optional(), requestId }).optional(),
});
type Outline = z.infer<typeof outline>;

/** One message or a batch. */
function messagesIn(body = ""): Outline[] {
  try {
    return [JSON.parse(body)].flat().flatMap((message) => outline.safeParse(message).data ?? []);
  } catch {
    return [];
  }
}

function errorEvents(ids: readonly (string | number)[], { code, message, fix }: Unserved): string {
  const error = { code: SERVER_ERROR, message: `${message} ${fix}`, data: { code } };
  return ids.map((id) => `event: message\ndata: ${JSON.stringify({ jsonrpc: "2.0", id, error })}\n\n`).join("");
}

/** A response that arrives in parts. Most come in one, and need no stream. */
function assembling(respond: (response: Response) => void) {
  let stream: ReadableStreamDefaultController<Uint8Array> | undefined;
  let hasBegun = false;
  const openStream = (): ReadableStream<Uint8Array> =>
    new ReadableStream({
      start(controller) {
        stream = controller;
      },
      cancel() {
        stream = undefined;
      },
    });
  return {
    hasBegun: (): boolean => hasBegun,
    add({ head, text }: Part, isLast: boolean): void {
      const init = head ?? { headers: EVENT_STREAM };
      if (!hasBegun && isLast) respond(new Response(text || null, init));
      else if (!hasBegun) respond(new Response(openStream(), init));
      hasBegun = true;
      if (text) stream?.enqueue(Buffer.from(text));
      if (!isLast) return;
      stream?.close();
      stream = undefined;
    },
  };
}

/** `caller` tells clients apart, since each numbers its own requests. */
export function mcpRelay(homes: Homes): (visit: Visit, member: Member, caller: string) => Promise<Response> {
  const underWay = new Map<string, AbortController>();

  return async ({ req, env: { outgoing } }, member, caller) => {
    const nameOf = (id: unknown): string => JSON.stringify([caller, id]);
    const body = req.method === "POST" ? await req.text() : undefined;
    const messages = messagesIn(body);
    // Here, so that it also reaches a call that has no worker yet, and is never refused as over a share.
    const cancellations = messages.filter(({ method }) => method === "notifications/cancelled");
    for (const { params } of cancellations) underWay.get(nameOf(params?.requestId))?.abort();
    if (outgoing.destroyed || (messages.length > 0 && cancellations.length === messages.length))
      return new Response(null, { status: 202 });

    const stopper = new AbortController();
    const ids = messages.flatMap(({ id }) => id ?? []);
    for (const id of ids) underWay.set(nameOf(id), stopper);
    outgoing.once("close", () => {
      if (!outgoing.writableFinished) stopper.abort();
      for (const id of ids) if (underWay.get(nameOf(id)) === stopper) underWay.delete(nameOf(id));
    });
    const headers = [...req.raw.headers].filter(([name]) => name !== "authorization" && name !== "cookie");
    const isLong = messages.some(({ method, params }) => method === "tools/call" && LONG_TOOLS.includes(params?.name));
    return new Promise((resolve, reject) => {
      const response = assembling(resolve);
      const end = (text = ""): void => response.add({ text }, true);
      homes
        .run(
          member,
          "mcp",
          { method: req.method, headers, body },
          { isLong, signal: stopper.signal, onPart: response.add },
        )
        .then(
          () => end(),
          (error: unknown) => {
            // As the request's own error, which a chat app shows to its model. It would hide an HTTP status's text.
            if (error instanceof Unserved && ids.length > 0) end(errorEvents(ids, error));
            else if (response.hasBegun()) end();
            else reject(error);
          },
        );
    });
  };
}
