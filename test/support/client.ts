import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as V1Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as V1Transport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { inject, onTestFinished } from "vitest";
import { temporaryAthlete } from "./folders.ts";
import { CHILD_FLAGS } from "./node-flags.ts";
import { callers } from "./replies.ts";

const info = { name: "stridebook-test", version: "1" };

const CLIENTS = {
  v2: (server) => [new Client(info), new StdioClientTransport(server)],
  "v2 pinned to 2026-07-28": (server) => [
    new Client(info, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    new StdioClientTransport(server),
  ],
  v1: (server) => [new V1Client(info), new V1Transport(server)],
};

export const CLIENT_KINDS = Object.keys(CLIENTS);
/** Unpinned, v2 speaks the same revision as v1. */
export const ONE_CLIENT_A_PROTOCOL = CLIENT_KINDS.filter((kind) => kind !== "v2");

function builtCommand() {
  const failure = inject("buildFailure");
  if (failure) throw new Error(failure);
  return fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
}

function stop(pid: number) {
  try {
    process.kill(pid, "SIGKILL");
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}

/** A real client on the built server, closed after the test. Pass one `athlete` to two of them to share a home. */
export async function connectClient({ kind = "v2", athlete = temporaryAthlete(), onForm = undefined } = {}) {
  const server = {
    command: process.execPath,
    args: [...CHILD_FLAGS, builtCommand(), "serve"],
    env: athlete.env,
    cwd: athlete.folder,
  };
  const [client, transport] = CLIENTS[kind](server);
  onTestFinished(() => {
    // Left to end by itself, the server would first draw charts and commit history in a folder that is about to go.
    if (transport.pid) stop(transport.pid);
    return client.close();
  });
  if (onForm) {
    client.registerCapabilities({ elicitation: {} });
    client.setRequestHandler(kind === "v1" ? ElicitRequestSchema : "elicitation/create", onForm);
  }
  await client.connect(transport);
  const send = async (name, args) => {
    const { content, isError = false } = await client.callTool({ name, arguments: args });
    return { text: content[0].text, isError };
  };
  return { client, ...callers(send), ...athlete };
}

/** Runs the built command to its end. */
export function runCommand(args: string[], { athlete = temporaryAthlete(), env = {}, input = "" } = {}) {
  return spawnSync(process.execPath, [...CHILD_FLAGS, builtCommand(), ...args], {
    cwd: athlete.folder,
    env: { ...athlete.env, ...env },
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
    timeout: 50_000,
  });
}
