/** `rejected` is the service's verdict on one request. The others are about the connection as a whole. */
export type FailureKind =
  "signed_out" | "permission" | "rate_limited" | "unavailable" | "timeout" | "rejected" | "bad_response";

/** All that leaves a provider when a request fails. It never holds a request, a header or a body, since those carry secrets. */
export class ProviderFailure extends Error {
  readonly kind: FailureKind;
  readonly fix: string;
  readonly retryAfterS?: number;

  constructor(kind: FailureKind, message: string, fix: string, retryAfterS?: number) {
    super(message);
    this.name = "ProviderFailure";
    this.kind = kind;
    this.fix = fix;
    this.retryAfterS = retryAfterS;
  }
}

/** `Retry-After` is a number of seconds or an HTTP date. */
export function retryAfterS(header: string | null | undefined, now: Date): number | undefined {
  if (!header) return undefined;
  const seconds = /^\d+$/.test(header.trim()) ? Number(header) : (Date.parse(header) - now.getTime()) / 1000;
  return Number.isFinite(seconds) ? Math.max(0, Math.ceil(seconds)) : undefined;
}
