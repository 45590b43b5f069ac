import type { HttpBindings } from "@hono/node-server";
import type { Context, Hono } from "hono";
import type { Authorisation } from "./auth/oauth.ts";
import type { Secrets } from "./auth/secrets.ts";
import type { GatewayConfig } from "./config.ts";
import type { Homes } from "./homes.ts";
import type { Registry } from "./registry.ts";

/** What every route works with. */
export interface Gateway {
  config: GatewayConfig;
  /** As clients see it, with no closing slash. */
  origin: string;
  registry: Registry;
  secrets: Secrets;
  oauth: Authorisation;
  homes: Homes;
  /** For events, routes and status codes. Never for a token, an address with one in it, an argument or a result. */
  log(line: string): void;
}

export type Routes = Hono<{ Bindings: HttpBindings }>;
export type Visit = Context<{ Bindings: HttpBindings }>;
