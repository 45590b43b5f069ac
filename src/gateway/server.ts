import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { cors } from "hono/cors";
import { HTTPException } from "hono/http-exception";
import { Refusal, refusal } from "../domain/refusal.ts";
import { authorisation } from "./auth/oauth.ts";
import { secretsUnder } from "./auth/secrets.ts";
import type { GatewayConfig } from "./config.ts";
import type { Gateway, Routes } from "./gateway.ts";
import { guardFor, MOST_MCP_BODY_BYTES } from "./guards.ts";
import { homesOf } from "./homes.ts";
import { Unserved } from "./pool/unserved.ts";
import { framesOf } from "./redaction.ts";
import { openRegistry } from "./registry.ts";
import { addAccount } from "./routes/account.ts";
import { addConsent } from "./routes/consent.ts";
import { addFileRoutes } from "./routes/files.ts";
import { addMcp } from "./routes/mcp.ts";
import { addServiceSignIn } from "./routes/service-sign-in.ts";
import { addUploads } from "./routes/uploads.ts";
import { sweepTransfers } from "./transfers.ts";

const OAUTH_PATH = /^\/(oauth\/|\.well-known\/(oauth-authorization-server|openid-configuration)$)/;
const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  // Addresses hold tokens. With no referrer at all, a form would be posted with no origin.
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
};
const LOGGED_PATH =
  /^\/(mcp|health|account|consent|sign-in|upload|download|feed|oauth\/(authorize|token|register|revoke)|\.well-known)\b/;
const SWEEP_EVERY_MS = 600_000;
const FINISH_WITHIN_MS = 10_000;

function routesOf(gateway: Gateway): Routes {
  const routes: Routes = new Hono();
  const limited = bodyLimit({ maxSize: MOST_MCP_BODY_BYTES });
  routes.use((visit, next) => {
    if (visit.req.method === "PUT" && visit.req.path.startsWith("/upload/")) return next();
    // The guard has checked this length, and the limit would turn the body into a stream, which is slow to read.
    if (visit.req.method === "POST" && visit.env.incoming.headers["content-length"]) return next();
    const { url, method, headers, signal } = visit.req.raw;
    // To count a body of no stated length the limit copies the request, which works only on a standard one.
    if (!headers.has("content-length") && visit.req.raw.body)
      visit.req.raw = new Request(url, { method, headers, signal, body: visit.req.raw.body, duplex: "half" });
    return limited(visit, next);
  });
  const crossOrigin = cors({ origin: gateway.config.allowedOrigins, exposeHeaders: ["www-authenticate"] });
  // It copies each response twice, and only a browser needs it. Nothing is cached, so `Vary` is not missed.
  for (const path of ["/mcp", "/.well-known/*"])
    routes.use(path, (visit, next) =>
      visit.req.header("origin") || visit.req.method === "OPTIONS" ? crossOrigin(visit, next) : next(),
    );
  routes.get("/health", (visit) =>
    visit.json({ status: gateway.registry.database.rows("SELECT 1").length > 0 ? "ok" : "failing" }),
  );
  routes.get("/", (visit) => visit.redirect("/account"));
  for (const add of [addMcp, addConsent, addAccount, addServiceSignIn, addUploads, addFileRoutes]) add(routes, gateway);
  routes.onError((error, visit) => {
    if (error instanceof HTTPException) return error.getResponse();
    if (error instanceof Unserved) return visit.text(`${error.message} ${error.fix}`, 503, { "retry-after": "10" });
    gateway.log(`defect ${error instanceof Refusal ? error.code : error.name} ${framesOf(error.stack)}`);
    return visit.text("The gateway failed. Its operator can see where in the log.", 500);
  });
  return routes;
}

function listenerOf(gateway: Gateway, boundPort: number): RequestListener {
  const guard = guardFor(gateway, boundPort);
  const serve = getRequestListener(routesOf(gateway).fetch, { overrideGlobalObjects: false });
  return (request, response) => {
    const [path = "/"] = (request.url ?? "/").split("?");
    const startedMs = performance.now();
    response.once("close", () =>
      gateway.log(
        `${request.method} ${LOGGED_PATH.exec(path)?.[0] ?? "(other)"} ${response.statusCode} ${Math.round(performance.now() - startedMs)}ms`,
      ),
    );
    response.setHeaders(new Map(Object.entries(HEADERS)));
    const turnaway = guard(request, path);
    if (turnaway)
      response
        .writeHead(turnaway.status, { "content-type": "text/plain", connection: "close", ...turnaway.headers })
        .end(turnaway.text);
    else
      (OAUTH_PATH.test(path) ? gateway.oauth.handle(request, response) : serve(request, response)).catch(() =>
        response.destroy(),
      );
  };
}

async function listening({ port, host }: GatewayConfig): Promise<Server> {
  // An upload from a phone can take long, and headers may not. An idle connection must outlast a proxy's, usually a minute.
  const server = createServer({ requestTimeout: 3_600_000, headersTimeout: 20_000, keepAliveTimeout: 65_000 }).listen(
    port,
    host,
  );
  await once(server, "listening").catch((error: Error) => {
    throw refusal("invalid_argument", "gateway.cannot-listen", { address: `${host}:${port}`, cause: error.message });
  });
  return server;
}

export async function startGateway(config: GatewayConfig, log: Gateway["log"]) {
  const registry = await openRegistry(config.folder);
  const server = await listening(config);
  try {
    const { port, address, family } = server.address() as AddressInfo;
    const origin = config.publicOrigin ?? `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
    const secrets = secretsUnder(config.key);
    // Before any worker starts, since it refuses a wrong key.
    const oauth = authorisation(origin, registry, secrets);
    const nodeFlags = process.execArgv.filter((flag) => !flag.startsWith("--inspect"));
    const homes = homesOf({ config, origin, registry, log, nodeFlags });
    const gateway: Gateway = { config, origin, registry, secrets, homes, log, oauth };
    server.on("request", listenerOf(gateway, port));

    const sweep = (): void => {
      try {
        registry.sweep();
        homes.releaseRemoved();
        sweepTransfers(gateway);
      } catch {
        log("expired links and files could not be removed");
      }
    };
    sweep();
    const sweeping = setInterval(sweep, SWEEP_EVERY_MS).unref();
    return {
      origin,
      /** Takes no new request, lets those under way finish, and closes every home. */
      async close(): Promise<void> {
        clearInterval(sweeping);
        const cutOff = setTimeout(() => server.closeAllConnections(), FINISH_WITHIN_MS);
        const idling = setInterval(() => server.closeIdleConnections(), 50);
        await new Promise((resolve) => server.close(resolve));
        clearTimeout(cutOff);
        clearInterval(idling);
        await homes.close();
        registry.database.close();
      },
    };
  } catch (error) {
    server.close();
    registry.database.close();
    throw error;
  }
}
