import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { Gateway, Visit } from "./gateway.ts";
import type { Member } from "./registry.ts";
import { newToken } from "./secrets.ts";

// Who is at the browser, and whether a form came from our own page.

const SESSION_LASTS_MS = 30 * 86_400_000;
const [SESSION, VISITOR] = ["stridebook_session", "stridebook_visitor"];

function keep(visit: Visit, { origin }: Gateway, name: string, value: string): void {
  setCookie(visit, name, value, {
    httpOnly: true,
    sameSite: "Lax",
    secure: origin.startsWith("https:"),
    maxAge: SESSION_LASTS_MS / 1000,
  });
}

export function signedIn(visit: Visit, { registry }: Gateway): Member | undefined {
  return registry.find("session", getCookie(visit, SESSION) ?? "")?.member;
}

export function signIn(visit: Visit, gateway: Gateway, member: Member): void {
  keep(visit, gateway, SESSION, gateway.registry.issue("session", member, SESSION_LASTS_MS));
}

export function signOut(visit: Visit, { registry }: Gateway): void {
  registry.redeem("session", getCookie(visit, SESSION) ?? "");
  deleteCookie(visit, SESSION);
}

/** A value that only this browser's copy of this page can hold. */
export function proofFor(visit: Visit, gateway: Gateway, purpose: string): string {
  const visitor = getCookie(visit, VISITOR) ?? newToken();
  keep(visit, gateway, VISITOR, visitor);
  return gateway.secrets.sign(`${purpose} ${visitor}`);
}

export function isProven(visit: Visit, { secrets }: Gateway, purpose: string, proof: unknown): boolean {
  const visitor = getCookie(visit, VISITOR);
  return visitor !== undefined && secrets.isSigned(`${purpose} ${visitor}`, proof);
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
