import { readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { authorisation } from "../../src/gateway/auth/oauth.ts";
import { hashOf, secretsUnder } from "../../src/gateway/auth/secrets.ts";
import { gatewayConfig } from "../../src/gateway/config.ts";
import { temporaryAthlete } from "../support/folders.ts";
import { appAt, browserAt, statusWith } from "./harness.ts";
import { sharedGateway } from "./shared-gateway.ts";

// Room for 100 sign-in requests a minute, which the last tests use up.
const CHAT_PAGE = "https://chat.example";
const here = sharedGateway(async () => ({ STRIDEBOOK_GATEWAY_RATE: "500", STRIDEBOOK_GATEWAY_ORIGINS: CHAT_PAGE }));
const signIn = () => here.app.signIn(here.invite("Ana"));

describe("a token", () => {
  test("that is missing or made up gets the way to sign in", async () => {
    const response = await fetch(`${here.origin}/mcp`, { method: "POST" });
    const address = /resource_metadata="([^"]+)"/.exec(response.headers.get("www-authenticate"))[1];
    expect(await (await fetch(address)).json()).toMatchObject({
      resource: `${here.origin}/mcp`,
      authorization_servers: [here.origin],
    });
    expect([response.status, await statusWith(here.origin, "made-up")]).toEqual([401, 401]);
  });

  test("stops working when it expires or is revoked, and a refresh token is no access token", async () => {
    const [old, revoked] = [await signIn(), await signIn()];
    expect([await statusWith(here.origin, old.access_token), await statusWith(here.origin, old.refresh_token)]).toEqual(
      [200, 401],
    );
    here.registry.database.run("UPDATE oauth SET expires_ms = 1 WHERE hash = ?", hashOf(old.access_token));
    await here.app.revoke(revoked.refresh_token);
    expect([
      await statusWith(here.origin, old.access_token),
      await statusWith(here.origin, revoked.access_token),
    ]).toEqual([401, 401]);
  });

  test("for another resource is neither issued nor taken", async () => {
    const { leftFor } = await browserAt(here.origin).go(here.app.address({ resource: "https://other.example/mcp" }));
    expect(leftFor.searchParams.get("error")).toBe("invalid_target");
    const key = readFileSync(join(here.folder, "home/gateway/loopback.key"), "utf8");
    const { AccessToken } = authorisation(here.origin, here.registry, secretsUnder(key)).provider;
    const { accountId, grantId, clientId, scope } = await AccessToken.find((await signIn()).access_token);
    const statusFor = async (aud) =>
      statusWith(here.origin, await new AccessToken({ accountId, grantId, clientId, scope, aud }).save());
    expect([await statusFor(`${here.origin}/mcp`), await statusFor("https://other.example/mcp")]).toEqual([200, 401]);
  });

  test("rotates, and a reused refresh token ends the whole grant", async () => {
    const first = await signIn();
    const second = await here.app.refresh(first.refresh_token);
    expect(await statusWith(here.origin, second.access_token)).toBe(200);
    expect((await here.app.refresh(first.refresh_token)).error).toBe("invalid_grant");
    expect(await statusWith(here.origin, second.access_token)).toBe(401);
  });

  test("is in neither the database nor the log", async () => {
    const { access_token, refresh_token } = await signIn();
    const held =
      ["db", "db-wal"].map((end) => readFileSync(join(here.folder, `home/gateway/gateway.${end}`), "latin1")).join("") +
      here.gateway.log;
    expect([access_token, refresh_token].filter((token) => held.includes(token))).toEqual([]);
  });
});

describe("signing in", () => {
  test("takes a code once, with its verifier and its redirect", async () => {
    const code = await here.app.code(here.invite("Ana"));
    expect((await here.app.exchange(code, { code_verifier: "x".repeat(50) })).error).toBe("invalid_grant");
    expect((await here.app.exchange(code, { redirect_uri: "http://127.0.0.1:9/other" })).error).toBe("invalid_grant");
    const fresh = await here.app.code(here.invite("Ana"));
    const { access_token } = await here.app.exchange(fresh);
    expect((await here.app.exchange(fresh)).error).toBe("invalid_grant");
    expect(await statusWith(here.origin, access_token)).toBe(401);
  });

  test("takes an invitation once, in any case, and not after it has expired", async () => {
    const invitation = here.invite("Ana");
    expect(await here.app.code(invitation.toLowerCase())).toBeDefined();
    expect([await here.app.code(invitation), await here.app.code(here.invite("Ana", -1))]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test("never goes to a changed redirect, or on without PKCE", async () => {
    const { go } = browserAt(here.origin);
    expect(await go(here.app.address({ redirect_uri: "https://other.example/callback" }))).toMatchObject({
      status: 400,
      leftFor: undefined,
    });
    const { leftFor } = await go(here.app.address({ code_challenge: "", code_challenge_method: "" }));
    expect(leftFor.searchParams.get("error")).toBe("invalid_request");
  });

  test("refuses a forged consent, also from a browser that is signed in", async () => {
    const [victim, other] = [browserAt(here.origin), browserAt(here.origin)];
    await here.app.code(here.invite("Ana"), victim);
    const [page, theirs] = [await victim.go(here.app.address()), await other.go(here.app.address())];
    const allow = { act: "allow" };
    const forged = [
      await victim.post(page, allow, { origin: "https://other.example" }),
      await victim.post(page, allow, {}),
      await victim.post(page, { ...allow, proof: theirs.proof }),
      await victim.post(theirs, allow),
      await other.post(page, allow),
    ];
    expect(forged.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
    expect((await victim.post(page, { act: "deny" })).leftFor.searchParams.get("error")).toBe("access_denied");
  });

  test.each([
    [{ scope: "chat:own" }, { scope: "chat:own" }],
    [{ scope: "coach" }, { scope: "coach offline_access", prompt: "consent" }],
    [
      { logo_uri: "https://chat.example/logo.png", own_field: 1 },
      { scope: "openid email", prompt: "select_account" },
    ],
    [{ token_endpoint_auth_method: "client_secret_post" }, { scope: "offline_access" }],
  ])("works for an app that registers %j and asks %j", async (metadata, asked) => {
    const [app, browser] = [await appAt(here.origin, metadata), browserAt(here.origin)];
    const page = await browser.go(app.address(asked));
    const { leftFor } = await browser.post(page, { act: "allow", code: here.invite("Ana") });
    const { refresh_token } = await app.exchange(leftFor.searchParams.get("code"));
    expect(await statusWith(here.origin, (await app.refresh(refresh_token)).access_token)).toBe(200);
  });

  test("names the client as text, and registers none that would make it fetch an address", async () => {
    const app = await appAt(here.origin, { client_name: "<b>Chat</b>" });
    expect((await browserAt(here.origin).go(app.address())).text).toContain("&lt;b&gt;Chat&lt;/b&gt;");
    expect((await appAt(here.origin, { jwks_uri: `${here.origin}/health` })).id).toBeUndefined();
  });
});

test("checks the host, the origin and the size of every request", async () => {
  const statusOf = (headers) =>
    new Promise((resolve) =>
      request(`${here.origin}/health`, { headers }, (response) => resolve(response.resume().statusCode)).end(),
    );
  const asked = [{}, { host: "other.example" }, { origin: "https://other.example" }, { "content-length": "99999" }];
  expect(await Promise.all(asked.map(statusOf))).toEqual([200, 403, 403, 413]);
});

test("lets an allowed web page read the challenge", async () => {
  const { headers } = await fetch(`${here.origin}/mcp`, { method: "POST", headers: { origin: CHAT_PAGE }, body: "{}" });
  expect(headers.get("access-control-allow-origin")).toBe(CHAT_PAGE);
  expect(headers.get("access-control-expose-headers")).toBe("www-authenticate");
});

test("reads a request whose body has no stated length", async () => {
  const body = new Blob(["{}"]).stream();
  expect((await fetch(`${here.origin}/mcp`, { method: "POST", body, duplex: "half" })).status).toBe(401);
});

test("limits how fast one address may try codes", async () => {
  const statuses = [];
  for (let turn = 0; turn < 130 && !statuses.includes(429); turn++)
    statuses.push((await browserAt(here.origin).go("/account")).status);
  expect(statuses.at(-1)).toBe(429);
  expect((await fetch(`${here.origin}/oauth/Register/`, { method: "POST" })).status).toBe(429);
});

test.each([
  [{ host: "0.0.0.0" }, {}, /no https address/],
  [{ url: "http://coach.example.org" }, {}, /unencrypted/],
  [{ url: "https://coach.example.org/mcp" }, {}, /bare origin/],
  [{ url: "https://coach.example.org" }, {}, /GATEWAY_KEY is missing/],
  [{}, { STRIDEBOOK_GATEWAY_KEY: "password" }, /too weak/],
  [{}, { STRIDEBOOK_GATEWAY_JOIN: "invite" }, /"invite", which is no way to join/],
  [{ port: "http" }, {}, /--port/],
])("will not start with %j %j", (flags, env, cause) => {
  const { home, folder } = temporaryAthlete();
  expect(() => gatewayConfig(flags, { STRIDEBOOK_HOME: home, ...env }, folder)).toThrow(cause);
});
