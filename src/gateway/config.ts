import { randomBytes } from "node:crypto";
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Refusal } from "../domain/refusal.ts";
import { absolutePath, type Environment, readSettings } from "../settings.ts";
import { type Message, message, type NameUnder } from "../text/message.ts";

export interface GatewayFlags {
  port?: string;
  host?: string;
  url?: string;
}

export interface GatewayConfig {
  port: number;
  host: string;
  /** The origin that clients see. Absent means the loopback address that it is bound to. */
  publicOrigin?: string;
  /** Web apps, other than the gateway's own pages, that may call it from a browser. */
  allowedOrigins: string[];
  /** Holds the gateway's database and its athletes' homes. */
  folder: string;
  /** The operator's own home. */
  ownHome: string;
  key: string;
  requestsPerMinute: number;
  /** How many worker processes may run. */
  workers: number;
  env: Environment;
}

const DEFAULT_PORT = "8787";
const DEFAULT_REQUESTS_PER_MINUTE = "300";
const LEAST_KEY_CHARS = 32;
const LOOPBACK = /^(localhost|127\.0\.0\.1|::1|\[::1\])$/;

type Hazard = Exclude<NameUnder<"unsafe">, `${string}-fix`>;

export function unsafe(hazard: Hazard, values?: Message["values"]): Refusal {
  const cause = message("gateway.will-not-start", { cause: message(`unsafe.${hazard}`, values) });
  return new Refusal("invalid_argument", cause, message(`unsafe.${hazard}-fix`, values));
}

function wholeNumber(name: string, text: string, low: number, high: number): number {
  if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
  throw unsafe("number", { name, given: JSON.stringify(text), low, high });
}

function originOf(text: string, { isOwn = false } = {}): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || url.href !== `${url.origin}/`) throw unsafe("origin", { isOwn, given: JSON.stringify(text) });
  if (url.protocol === "https:" || (url.protocol === "http:" && LOOPBACK.test(url.hostname))) return url.origin;
  throw unsafe("http", { isOwn, given: url.origin });
}

/** For trying it on one machine. A key beside the data protects little, so a public gateway may not use one. */
function keyKeptIn(folder: string): string {
  const path = join(folder, "loopback.key");
  try {
    writeFileSync(path, randomBytes(32).toString("base64url"), { flag: "wx", mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
  return readFileSync(path, "utf8");
}

export function gatewayFolder(given: Environment, cwd: string): Pick<GatewayConfig, "folder" | "ownHome" | "env"> {
  const { home, env } = readSettings(given, cwd);
  const folder = absolutePath(env.STRIDEBOOK_GATEWAY_DIR ?? join(home, "gateway"), cwd);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  chmodSync(folder, 0o700);
  return { folder, ownHome: home, env };
}

/** Throws a `Refusal` for any setting that would expose athletes. */
export function gatewayConfig(flags: GatewayFlags, given: Environment, cwd: string): GatewayConfig {
  const { folder, ownHome, env } = gatewayFolder(given, cwd);
  const { host = "127.0.0.1", url = env.STRIDEBOOK_GATEWAY_URL } = flags;
  const publicOrigin = url === undefined ? undefined : originOf(url, { isOwn: true });
  const isPublic = publicOrigin !== undefined && !LOOPBACK.test(new URL(publicOrigin).hostname);
  if (!LOOPBACK.test(host) && !isPublic) throw unsafe("host", { host });
  const key = env.STRIDEBOOK_GATEWAY_KEY ?? (isPublic ? "" : keyKeptIn(folder));
  if (key.length < LEAST_KEY_CHARS || new Set(key).size < 10) throw unsafe("key");
  if (isPublic && env.STRIDEBOOK_NOW !== undefined) throw unsafe("clock");
  if (![undefined, "invitation", "open"].includes(env.STRIDEBOOK_GATEWAY_JOIN))
    throw unsafe("join", { given: JSON.stringify(env.STRIDEBOOK_GATEWAY_JOIN) });
  return {
    port: wholeNumber("--port", flags.port ?? DEFAULT_PORT, 0, 65_535),
    host,
    publicOrigin,
    allowedOrigins: env.STRIDEBOOK_GATEWAY_ORIGINS?.split(",").map((one) => originOf(one.trim())) ?? [],
    folder,
    ownHome,
    key,
    requestsPerMinute: wholeNumber(
      "STRIDEBOOK_GATEWAY_RATE",
      env.STRIDEBOOK_GATEWAY_RATE ?? DEFAULT_REQUESTS_PER_MINUTE,
      1,
      1_000_000,
    ),
    // One more than the cores, so that one is free for short calls while long work has every core.
    workers: wholeNumber(
      "STRIDEBOOK_GATEWAY_WORKERS",
      env.STRIDEBOOK_GATEWAY_WORKERS ?? String(availableParallelism() + 1),
      1,
      1024,
    ),
    env,
  };
}
