import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { isDeepStrictEqual } from "node:util";
import { DIALECTS, type Heard, type Turn } from "./dialects.ts";

/** What a client showed the model in one conversation. */
export interface Transcript {
  /** The first request after the server connected, whole. */
  opening?: string;
  /** The tools that came with it. */
  loaded: string[];
  /** The calls made, each with its result once the client has sent one. */
  calls: { turn: Turn; result?: string | undefined }[];
}

export interface ScriptedModel {
  /** Of the model, and of a proxy that refuses everything. */
  url: string;
  /** The hosts that a client asked the proxy for. */
  refused: Set<string>;
  /** Starts a conversation. The transcript fills as it goes. */
  play(script: readonly Turn[]): Transcript;
  stop(): void;
}

const SEARCH = "ToolSearch";
const searchFor = (tool: string): Turn => ({ call: SEARCH, args: { query: `select:${tool}` } });

export async function startScriptedModel(): Promise<ScriptedModel> {
  const refused = new Set<string>();
  let left: Turn[] = [];
  let transcript: Transcript = { loaded: [], calls: [] };

  function nextTurn({ tools, results }: Heard, request: string): Turn {
    // Clients also ask for titles and summaries, with no tools.
    if (tools.length === 0) return { say: "Running" };
    const last = transcript.calls.at(-1);
    if (last) last.result ??= results.at(-1);
    const [wanted = { say: "The script is over." }] = left;
    const isHidden = "call" in wanted && !tools.includes(wanted.call) && tools.includes(SEARCH);
    // On a busy machine Claude Code starts before the server has, and says that any search will wait for it.
    const mustWait = isHidden && !last && request.includes("still connecting");
    if (!mustWait && transcript.opening === undefined) Object.assign(transcript, { opening: request, loaded: tools });
    const search =
      isHidden && searchFor(mustWait ? wanted.call.replace(/(?<=^.*__)(?!.*__).*/, "get_guide") : wanted.call);
    const turn = search && !isDeepStrictEqual(search, last?.turn) ? search : (left.shift() ?? wanted);
    if ("call" in turn) transcript.calls.push({ turn });
    return turn;
  }

  const server = createServer(async (request, response) => {
    const { url = "" } = request;
    const body = await text(request).catch(() => "");
    if (!url.startsWith("/")) refused.add(new URL(url).host);
    const dialect = url.startsWith("/") && body && DIALECTS.find(({ path }) => path.test(url));
    if (!dialect) return void response.writeHead(404).end();
    const events = dialect.events(nextTurn(dialect.hear(JSON.parse(body)), body), randomUUID());
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(
      events.map((event) => `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`).join(""),
    );
  });
  server.on("connect", ({ url = "" }, socket) => {
    refused.add(url);
    socket.on("error", () => undefined).end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    refused,
    play(script) {
      left = [...script];
      transcript = { loaded: [], calls: [] };
      return transcript;
    },
    stop: () => void server.close().closeAllConnections(),
  };
}
