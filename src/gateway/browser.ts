import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { Gateway, Visit } from "./gateway.ts";
import type { Member } from "./registry.ts";
import { newToken } from "./secrets.ts";

// Who is at the browser, and whether a form came from our own page.

const SESSION_LASTS_MS = 30 * 86_400_000;
const [SESSION, VISITOR] = ["stridebook_session", "stridebook_visitor"];

/** With the prefix, a site on a neighbouring subdomain cannot plant its own session in this browser. */
function prefixOf({ origin }: Gateway): "host" | undefined {
  return origin.startsWith("https:") ? "host" : undefined;
}

function kept(visit: Visit, gateway: Gateway, name: string): string | undefined {
  return getCookie(visit, name, prefixOf(gateway));
}

function keep(visit: Visit, gateway: Gateway, name: string, value: string): void {
  setCookie(visit, name, value, {
    httpOnly: true,
    sameSite: "Lax",
    prefix: prefixOf(gateway),
    maxAge: SESSION_LASTS_MS / 1000,
  });
}

export function signedIn(visit: Visit, gateway: Gateway): Member | undefined {
  return gateway.registry.find("session", kept(visit, gateway, SESSION) ?? "")?.member;
}

export function signIn(visit: Visit, gateway: Gateway, member: Member): void {
  keep(visit, gateway, SESSION, gateway.registry.issue("session", member, SESSION_LASTS_MS));
}

export function signOut(visit: Visit, gateway: Gateway): void {
  gateway.registry.redeem("session", kept(visit, gateway, SESSION) ?? "");
  deleteCookie(visit, SESSION, { prefix: prefixOf(gateway) });
}

/** A value that only this browser's copy of this page can hold. */
export function proofFor(visit: Visit, gateway: Gateway, purpose: string): string {
  const visitor = kept(visit, gateway, VISITOR) ?? newToken();
  keep(visit, gateway, VISITOR, visitor);
  return gateway.secrets.sign(`${purpose} ${visitor}`);
}

export function isProven(visit: Visit, gateway: Gateway, purpose: string, proof: unknown): boolean {
  const visitor = kept(visit, gateway, VISITOR);
  return visitor !== undefined && gateway.secrets.isSigned(`${purpose} ${visitor}`, proof);
}

/** The form's fields, or undefined when it was not posted from our page in this browser. */
export async function postedForm(
  visit: Visit,
  gateway: Gateway,
): Promise<Record<string, string | undefined> | undefined> {
  const fields = Object.fromEntries(new URLSearchParams(await visit.req.text()));
  const isOurs =
    visit.req.header("origin") === gateway.origin && isProven(visit, gateway, visit.req.path, fields.proof);
  return isOurs ? fields : undefined;
}
