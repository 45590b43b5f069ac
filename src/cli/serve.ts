import { PassThrough } from "node:stream";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { createServer } from "../mcp/server.ts";
import { localDoor } from "./local-door.ts";
import { claimStdout } from "./stdout.ts";

export function serve(): void {
  const door = localDoor({ watchesNotebook: true });
  // The transport drops unanswered requests when its input ends, so it is not told.
  // The process answers them, and then ends because nothing is left to wait for.
  const input = process.stdin.pipe(new PassThrough(), { end: false });
  serveStdio(() => createServer(door), {
    transport: new StdioServerTransport(input, claimStdout()),
    onerror: (error) => door.log(door.redact(error.message)),
  });
  // A transport that gives up stops reading, and the client should see the process end.
  input.once("pause", () => process.stdin.destroy());
}
