import { credentialsIn, providersWithCredentials } from "../store/credentials.ts";

export type Redact = (text: string) => string;

const MASK = "[redacted]";
const SECRET_VARIABLE = /^STRIDEBOOK_.*(KEY|TOKEN|SECRET|PASSWORD)/;
/** Masking anything shorter would garble ordinary words. */
const SHORTEST_SECRET = 6;
/** A credentials file also holds plain facts: an account's number, a region, permissions, the end of a cool-down. */
const SHORTEST_HELD_SECRET = 12;
const PLAIN_FIELD = /^(region|scopes?)$/;
const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

const AUTHORIZATION_HEADER = /(authorization["']?\s*[:=]\s*["']?(?:basic|bearer)\s+)[\w.~+/=-]+/gi;
/** A token has a digit or is longer than a word, which spares "flag bearer yesterday". */
const BEARER_TOKEN = /\b(bearer\s+)(?:(?=[\w.~+/=-]*\d)[\w.~+/=-]{8,}|[\w.~+/=-]{20,})/gi;

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([field, held]) => (PLAIN_FIELD.test(field) ? [] : stringsIn(held)));
}

function heldSecrets(home: string): string[] {
  return providersWithCredentials(home)
    .flatMap((provider) => stringsIn(credentialsIn(home, provider).read()))
    .filter((text) => text.length >= SHORTEST_HELD_SECRET && !INSTANT.test(text));
}

/** Masks these secrets, as they are and as they appear in an address. */
export function masking(secrets: Iterable<string>): Redact {
  const forms = [...secrets]
    .map((secret) => secret.trim())
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [secret, encodeURIComponent(Buffer.from(secret).toString())])
    .sort((a, b) => b.length - a.length);
  return (text) => forms.reduce((masked, secret) => masked.replaceAll(secret, MASK), text);
}

/** Masks the secrets in Stridebook's own variables and in the home's credentials, and anything written as a credential. */
export function redactorFor(
  env: Readonly<Record<string, string | undefined>>,
  home = env.STRIDEBOOK_HOME,
  sealed: () => unknown = () => [],
): Redact {
  const seen = new Set(Object.entries(env).flatMap(([name, value]) => (SECRET_VARIABLE.test(name) && value) || []));
  let mask: Redact | undefined;
  return (text) => {
    // Tokens rotate, in other processes too, so the files are read again: once for all the strings of a reply.
    if (!mask) {
      for (const secret of home ? heldSecrets(home) : []) seen.add(secret);
      for (const secret of stringsIn(sealed()))
        if (secret.length >= SHORTEST_HELD_SECRET && !INSTANT.test(secret)) seen.add(secret);
      mask = masking(seen);
      queueMicrotask(() => {
        mask = undefined;
      });
    }
    return mask(text).replace(AUTHORIZATION_HEADER, `$1${MASK}`).replace(BEARER_TOKEN, `$1${MASK}`);
  };
}
