import { PassThrough } from "node:stream";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { type Backend, createServer } from "../mcp/server.ts";
import { claimStdout } from "./stdout.ts";

async function loadBackend(): Promise<Backend> {
  const [{ localDoor }, { callTool }] = await Promise.all([import("./local-door.ts"), import("../tools/wrapper.ts")]);
  const door = localDoor({ watchesNotebook: true });
  return { door, call: (...request) => callTool(door, ...request) };
}

export function serve(): void {
  let loading: Promise<Backend> | undefined;
  function backend(): Promise<Backend> {
    loading ??= loadBackend();
    return loading;
  }
  // The transport drops unanswered requests when its input ends, so it is not told.
  // The process answers them, and then ends because nothing is left to wait for.
  const input = process.stdin.pipe(new PassThrough(), { end: false });
  // Work that is under way is finished even when the client has gone.
  const output = claimStdout(() => process.stdin.destroy());
  serveStdio(() => createServer(backend), {
    transport: new StdioServerTransport(input, output),
    onerror: (error) => void backend().then(({ door }) => door.log(door.redact(error.message))),
  });
  // A transport that gives up stops reading, and the client should see the process end.
  input.once("pause", () => process.stdin.destroy());
}
