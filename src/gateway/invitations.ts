import { randomInt } from "node:crypto";
import { range } from "../domain/numbers.ts";
import type { Member, Registry } from "./registry.ts";

/** Without the letters that are mistaken for others on a phone. Sixteen of them hold 78 bits. */
const ALPHABET = "ABCDEFGHJKMNPQRSTVWXYZ23456789";
const [GROUPS, GROUP_CHARS] = [4, 4];

function plain(code: string): string {
  return code.toUpperCase().replace(/[\s-]/g, "");
}

export function invite(registry: Registry, member: Member, lastsMs: number): string {
  const group = (): string =>
    range(GROUP_CHARS)
      .map(() => ALPHABET[randomInt(ALPHABET.length)])
      .join("");
  const code = range(GROUPS).map(group).join("-");
  registry.issue("invitation", member, lastsMs, { token: plain(code) });
  return code;
}

export function redeemInvitation(registry: Registry, code: string): Member | undefined {
  return registry.redeem("invitation", plain(code))?.member;
}
