import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { CHILD_FLAGS } from "../support/node-flags.ts";
import { callers } from "../support/replies.ts";

// The built gateway on loopback, and a browser and a client that the tests can misdirect. The benchmark uses them too.

const COMMAND = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const REDIRECT = "http://127.0.0.1:9/callback";
const VERIFIER = "a-verifier-of-more-than-forty-three-characters-in-all";

export async function startGateway(env: Record<string, string>, port = 0) {
  const child = spawn(process.execPath, [...CHILD_FLAGS, COMMAND, "gateway", "--port", String(port)], { env });
  const gateway = { origin: "", log: "", pid: child.pid, env, stop, operator, invite };
  child.stderr.on("data", (text) => {
    gateway.log += text;
  });
  const exited = once(child, "exit");
  const [banner] = await Promise.race([
    once(child.stdout, "data"),
    exited.then(() => Promise.reject(new Error(gateway.log))),
  ]);
  gateway.origin = new URL(/http\S+/.exec(String(banner))[0]).origin;
  async function stop() {
    child.kill("SIGTERM");
    return (await exited)[0];
  }
  function operator(...args: string[]) {
    return spawnSync(process.execPath, [...CHILD_FLAGS, COMMAND, "gateway", ...args], { env, encoding: "utf8" });
  }
  function invite(...args: string[]) {
    return JSON.parse(operator("invite", ...args, "--json").stdout).code;
  }
  return gateway;
}

/** The process ids of the workers that it has started. */
export function workersOf({ log }: { log: string }): number[] {
  return [...log.matchAll(/as process (\d+)/g)].map(([, pid]) => Number(pid));
}

/** Keeps cookies, and follows redirects for as long as they stay on the gateway. */
export function browserAt(origin: string) {
  const cookies = new Map();
  async function go(address, init = {}) {
    const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const url = new URL(address, origin);
    const response = await fetch(url, { ...init, headers: { cookie, ...init.headers }, redirect: "manual" });
    for (const line of response.headers.getSetCookie()) cookies.set(...line.split(";")[0].split("="));
    const next = response.headers.has("location") ? new URL(response.headers.get("location"), url) : undefined;
    if (next?.origin === origin) return go(next);
    const text = await response.text();
    return { url, status: response.status, text, leftFor: next, proof: /name="proof" value="([^"]+)"/.exec(text)?.[1] };
  }
  const post = (page, fields, headers = { origin }) =>
    go(page.url, { method: "POST", headers, body: new URLSearchParams({ proof: page.proof, ...fields }) });
  return { go, post };
}

export async function appAt(origin: string, metadata = {}) {
  const body = JSON.stringify({
    client_name: "Test chat",
    redirect_uris: [REDIRECT],
    token_endpoint_auth_method: "none",
    ...metadata,
  });
  const { client_id, client_secret } = await (
    await fetch(`${origin}/oauth/register`, { method: "POST", headers: { "content-type": "application/json" }, body })
  ).json();
  const send = (path, fields) =>
    fetch(`${origin}/oauth/${path}`, {
      method: "POST",
      body: new URLSearchParams({ client_id, ...(client_secret && { client_secret }), ...fields }),
    });
  const token = async (fields) => (await send("token", fields)).json();
  const code_challenge = createHash("sha256").update(VERIFIER).digest("base64url");
  const asked = {
    client_id,
    redirect_uri: REDIRECT,
    response_type: "code",
    code_challenge,
    code_challenge_method: "S256",
    resource: `${origin}/mcp`,
  };
  const app = {
    id: client_id,
    address: (more = {}) => `/oauth/authorize?${new URLSearchParams({ ...asked, ...more })}`,
    exchange: (code, more = {}) =>
      token({ grant_type: "authorization_code", code, redirect_uri: REDIRECT, code_verifier: VERIFIER, ...more }),
    refresh: (refresh_token) => token({ grant_type: "refresh_token", refresh_token }),
    revoke: (value) => send("revoke", { token: value }),
    async code(invitation, browser = browserAt(origin)) {
      const { leftFor } = await browser.post(await browser.go(app.address()), { act: "allow", code: invitation });
      return leftFor?.searchParams.get("code");
    },
    async signIn(invitation, browser?) {
      const tokens = await app.exchange(await app.code(invitation, browser));
      if (!tokens.access_token) throw new Error(`Signing in failed: ${JSON.stringify(tokens)}`);
      return tokens;
    },
  };
  return app;
}

export function callersOf(client) {
  return callers(async (name, args) => {
    const { content, isError = false } = await client.callTool({ name, arguments: args });
    return { text: content[0].text, isError };
  });
}

export async function coachAt(origin: string, accessToken: string) {
  const client = new Client({ name: "stridebook-test", version: "1" });
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`${origin}/mcp`), {
      requestInit: { headers: { authorization: `Bearer ${accessToken}` } },
    }),
  );
  return { client, ...callersOf(client) };
}

export async function statusWith(origin: string, accessToken?: string) {
  const headers = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
    ...(accessToken && { authorization: `Bearer ${accessToken}` }),
  };
  const response = await fetch(`${origin}/mcp`, {
    method: "POST",
    headers,
    body: '{"jsonrpc":"2.0","id":1,"method":"ping"}',
  });
  await response.text();
  return response.status;
}
