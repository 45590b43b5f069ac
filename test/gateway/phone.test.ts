import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from "@modelcontextprotocol/client";
import { expect, onTestFinished, test } from "vitest";
import { tools } from "../../src/tools/registry.ts";
import { listen } from "../fakes/fake.ts";
import { browserPath, launchBrowser } from "../support/browser.ts";
import { temporaryAthlete } from "../support/folders.ts";
import { callersOf, startGateway } from "./harness.ts";

/** What a chat app keeps between sessions. */
function chatApp(redirectUrl) {
  const kept = {};
  const keeping = (name) => [() => kept[name], (value) => void Object.assign(kept, { [name]: value })];
  const [
    [clientInformation, saveClientInformation],
    [tokens, saveTokens],
    [codeVerifier, saveCodeVerifier],
    [address, redirectToAuthorization],
    [discoveryState, saveDiscoveryState],
  ] = ["client", "tokens", "verifier", "address", "discovery"].map(keeping);
  const clientMetadata = {
    client_name: "Pocket Chat",
    redirect_uris: [redirectUrl],
    grant_types: ["authorization_code", "refresh_token"],
    token_endpoint_auth_method: "none",
  };
  return {
    redirectUrl,
    clientMetadata,
    clientInformation,
    saveClientInformation,
    tokens,
    saveTokens,
    codeVerifier,
    saveCodeVerifier,
    address,
    redirectToAuthorization,
    discoveryState,
    saveDiscoveryState,
  };
}

test.skipIf(!browserPath)(
  "the SDK's client gets from discovery to a coaching turn, and outlasts a restart",
  async () => {
    const { folder, ...athlete } = temporaryAthlete({ now: "2027-01-04T08:00:00Z" });
    const env = { ...athlete.env, STRIDEBOOK_GATEWAY_WORKERS: "1" };
    let gateway = await startGateway(env);
    onTestFinished(() => gateway.stop());
    const callback = await listen(() => ({ body: "Back in the app" }));
    onTestFinished(callback.close);
    const authProvider = chatApp(`${callback.url}/callback`);
    const transport = () => new StreamableHTTPClientTransport(new URL(`${gateway.origin}/mcp`), { authProvider });
    async function connected(through = transport(), options = {}) {
      const client = new Client({ name: "pocket-chat", version: "1" }, options);
      onTestFinished(() => client.close());
      await client.connect(through);
      return { client, ...callersOf(client) };
    }

    const first = transport();
    await expect(connected(first)).rejects.toThrow(UnauthorizedError);
    const page = await (await launchBrowser()).newPage({ viewport: { width: 390, height: 760 } });
    await page.goto(String(authProvider.address()));
    expect(await page.textContent("h1")).toBe("Let Pocket Chat in?");
    await page.getByLabel("Invitation code").fill(gateway.invite());
    await page.getByRole("button", { name: "Allow" }).click();
    await page.waitForURL(/callback/);
    await first.finishAuth(new URL(page.url()).searchParams);

    const { client, call, refusal } = await connected();
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(tools.map(({ name }) => name));
    expect((await client.listPrompts()).prompts.length).toBeGreaterThan(4);
    const log = join(folder, "log.csv");
    writeFileSync(log, "date,distance (km),time\n2026-12-30,8,0:42:00\n2027-01-02,12,1:04:00\n");
    await page.goto(/http\S+/.exec((await refusal("import_files", { paths: ["log.csv"] })).fix)[0]);
    await page.getByLabel("Files").setInputFiles(log);
    await page.getByText("received").waitFor();
    expect((await call("import_files", { paths: ["log.csv"] })).added).toBe(2);
    await call("apply_plan", { proposal_id: (await call("propose_plan")).proposal_id });
    const before = await call("check_in");

    expect(await gateway.stop()).toBe(0);
    gateway = await startGateway(env, Number(new URL(gateway.origin).port));
    // With its access token gone, it has to refresh.
    authProvider.saveTokens({ ...authProvider.tokens(), access_token: "expired" });
    const again = await connected(transport(), { versionNegotiation: { mode: { pin: "2026-07-28" } } });
    expect(await again.call("check_in")).toEqual(before);
    expect(before.week).toBeDefined();
  },
);
