import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { SHORT_LIVED_FLAGS } from "../support/node-flags.ts";
import { callers } from "../support/replies.ts";

const BUILT = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** The built server on bare pipes, which an SDK client would not let us cut. `through` is a command that starts it. */
export async function startServer({ folder, env }, through: string[] = []) {
  const [command, ...args] = [...through, process.execPath, ...SHORT_LIVED_FLAGS, BUILT, "serve"];
  const child = spawn(command, args, { cwd: folder, env: { ...env, PATH: process.env.PATH } });
  const ended = once(child, "close");
  const waiting = new Map();
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  child.stdin.on("error", () => undefined);
  createInterface({ input: child.stdout }).on("line", (line) => {
    const reply = JSON.parse(line);
    waiting.get(reply.id)?.(reply);
  });
  const write = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);

  function request(method: string, params: object) {
    const id = waiting.size + 1;
    write({ id, method, params });
    const unanswered = ended.then(() => Promise.reject(new Error(`The server ended without answering. ${stderr}`)));
    return Promise.race([new Promise((resolve) => waiting.set(id, resolve)), unanswered]);
  }
  async function send(name: string, args: object) {
    const { result } = await request("tools/call", { name, arguments: args, _meta: { progressToken: name } });
    return { text: result.content[0].text, isError: result.isError === true };
  }

  const clientInfo = { name: "stridebook-test", version: "1" };
  await request("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
  write({ method: "notifications/initialized" });
  return {
    ...callers(send),
    send,
    child,
    ended,
    stderr: () => stderr,
    async kill() {
      child.kill("SIGKILL");
      await ended;
    },
  };
}
