import type { ProviderHost } from "../../src/domain/provider.ts";
import { ProviderFailure } from "../../src/domain/provider-failure.ts";
import { type Answer, timedOut } from "./failures.ts";

const REQUEST_WITHIN_MS = 8000;

/** Tokens go to this address, so plain HTTP is for this machine only. */
function setting({ env }: ProviderHost, name: string): string | undefined {
  const address = env[name]?.trim().replace(/\/+$/, "");
  if (address === undefined) return undefined;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  const isLocal = url?.protocol === "http:" && ["127.0.0.1", "localhost", "[::1]"].includes(url.hostname);
  if (url?.protocol === "https:" || isLocal) return address;
  throw new ProviderFailure("unavailable", `${name} is not an https address.`, "Correct it, or unset it.");
}

export function siteUrl(host: ProviderHost): string {
  return setting(host, "STRIDEBOOK_STRAVA_URL") ?? "https://www.strava.com";
}

/** Strava has announced a new address for 2027, whose spelling is not certain. */
export function apiUrl(host: ProviderHost): string {
  return setting(host, "STRIDEBOOK_STRAVA_API_URL") ?? `${siteUrl(host)}/api/v3`;
}

interface Sending {
  method: "GET" | "POST";
  accessToken?: string;
  form?: Record<string, string>;
  signal?: AbortSignal;
}

/** Stops waiting when the signal aborts. The work itself goes on. */
export function until<Value>(signal: AbortSignal, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(timedOut());
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", giveUp));
  });
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Any status is an answer. A redirect is not followed, so that no secret goes elsewhere. */
export async function send(host: ProviderHost, url: string, sending: Sending): Promise<Answer> {
  const { method, accessToken, form } = sending;
  // Node 20 can collect an AbortSignal.timeout that only AbortSignal.any refers to, and it then never fires.
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), REQUEST_WITHIN_MS);
  const signal = sending.signal ? AbortSignal.any([sending.signal, late.signal]) : late.signal;
  try {
    const response = await host.fetch(url, {
      method,
      headers: { "user-agent": host.userAgent, ...(accessToken && { authorization: `Bearer ${accessToken}` }) },
      body: form && new URLSearchParams(form),
      redirect: "manual",
      signal,
    });
    return { status: response.status, headers: response.headers, body: jsonIn(await response.text()) };
  } catch {
    if (signal.aborted) throw timedOut();
    throw new ProviderFailure("unavailable", "Strava cannot be reached.", "Check the network, and try again later.");
  } finally {
    clearTimeout(timer);
  }
}
