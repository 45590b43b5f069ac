import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { appAt, startGateway } from "../test/gateway/harness.ts";
import type { Benchmark, Measurement } from "./benchmark.ts";

const SUITE = "@modelcontextprotocol/conformance@0.1.16";
/** The others call the suite's own test tools, prompts and resources, or need capabilities that we do not declare. */
const SCENARIOS = [
  "server-initialize",
  "ping",
  "tools-list",
  "tools-call-error",
  "resources-list",
  "prompts-list",
  "server-sse-multiple-streams",
  "dns-rebinding-protection",
];

async function measure(scratch: string): Promise<Measurement[]> {
  const name = "the MCP conformance suite's server scenarios that apply";
  if (Number.parseInt(process.versions.node, 10) < 22)
    return [{ name, figure: "SKIPPED: it needs Node 22", target: "all" }];
  const gateway = await startGateway({ STRIDEBOOK_HOME: join(scratch, "home") });
  const { access_token } = await (await appAt(gateway.origin)).signIn(gateway.invite());
  const { host, port } = new URL(gateway.origin);

  // The suite cannot sign in, so this adds the token. A foreign Host or Origin goes through as it is, to be refused.
  const proxy = createServer((incoming, outgoing) => {
    const asSent = Object.entries(incoming.headers).map(([header, value]) => [
      header,
      String(value).replace(own, host),
    ]);
    const headers = { ...Object.fromEntries(asSent), authorization: `Bearer ${access_token}` };
    const onward = request(
      { host: "127.0.0.1", port, path: incoming.url, method: incoming.method, headers },
      (answer) => answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const own = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;

  const failed: string[] = [];
  for (const scenario of SCENARIOS) {
    const args = ["--yes", SUITE, "server", "--url", `http://${own}/mcp`, "--scenario", scenario];
    await promisify(execFile)("npx", args, { cwd: scratch }).catch(() => failed.push(scenario));
  }
  proxy.close();
  proxy.closeAllConnections();
  await gateway.stop();
  const figure = [`${SCENARIOS.length - failed.length} of ${SCENARIOS.length}`, ...failed].join("; failed: ");
  return [{ name, figure, target: "all", met: failed.length === 0 }];
}

export const conformance: Benchmark = { name: "conformance", run: measure };
