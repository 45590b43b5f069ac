import type { ProviderHost } from "../../../src/domain/provider.ts";
import type { ProviderFailure } from "../../../src/domain/provider-failure.ts";
import { httpFailure, timedOut, unreachable } from "../failures.ts";

/** Shorter than another process waits for the credentials' lock. */
const TIMEOUT_MS = 12_000;

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
}

/** One request for a ticket or a token. Redirects are left to the caller, so that no secret follows one. */
export async function request(host: ProviderHost, url: string, init: RequestInit): Promise<Reply> {
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const signal = init.signal ? AbortSignal.any([init.signal, timeout]) : timeout;
  try {
    const response = await host.fetch(url, { ...init, signal, redirect: "manual" });
    return { status: response.status, headers: response.headers, text: await response.text() };
  } catch (error) {
    if (timeout.aborted || signal.aborted) throw timedOut();
    throw unreachable((error as { cause?: { code?: unknown } }).cause?.code);
  }
}

export function failureOf({ status, headers }: Reply, host: ProviderHost): ProviderFailure {
  return httpFailure(status, headers.get("retry-after"), host);
}

export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
