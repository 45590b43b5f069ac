export type Redact = (text: string) => string;

const MASK = "[redacted]";
const SECRET_VARIABLE = /^STRIDEBOOK_.*(KEY|TOKEN|SECRET|PASSWORD)/;
/** Masking anything shorter would garble ordinary words. */
const SHORTEST_SECRET = 6;

const AUTHORIZATION_HEADER = /(authorization["']?\s*[:=]\s*["']?(?:basic|bearer)\s+)[\w.~+/=-]+/gi;
/** A token has a digit or is longer than a word, which spares "flag bearer yesterday". */
const BEARER_TOKEN = /\b(bearer\s+)(?:(?=[\w.~+/=-]*\d)[\w.~+/=-]{8,}|[\w.~+/=-]{20,})/gi;

/** Masks the secrets in Stridebook's own variables, and anything written as a credential. */
export function redactorFor(env: Readonly<Record<string, string | undefined>>): Redact {
  const secrets = Object.entries(env)
    .flatMap(([name, value]) => (SECRET_VARIABLE.test(name) && value !== undefined ? [value.trim()] : []))
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [secret, encodeURIComponent(secret)])
    .sort((a, b) => b.length - a.length);
  return (text) =>
    secrets
      .reduce((masked, secret) => masked.replaceAll(secret, MASK), text)
      .replace(AUTHORIZATION_HEADER, `$1${MASK}`)
      .replace(BEARER_TOKEN, `$1${MASK}`);
}
