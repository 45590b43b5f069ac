export interface Pattern {
  kind: string;
  /** Global. Its first group, or else the whole match, is the private part. */
  find: RegExp;
  /** Says that the private part is a placeholder. */
  isHarmless?(found: string): boolean;
}

const PLACEHOLDER_USER = /^(you|me|user|username|name|athlete|runner|someone|example|shared|public)$/i;
/** The names that RFC 2606 reserves, git's SSH user, and pictures named for their density. */
const NO_MAILBOX = /[@.](example\.(com|org|net)|example|test|invalid|localhost)$|^git@|@\dx\.\w+$/i;
const MADE_UP = /example|fake|test|sample|dummy|placeholder|your|secret|xxxx|abc123/i;
/** Words with a short id among them, such as a record's key. */
const READABLE_NAME = /^[a-z]{4,}(-[a-z\d]{1,10})+$/;

/** Generated keys mix letters and digits closely. Words with a number on the end do not. */
function looksGenerated(text: string): boolean {
  return (text.match(/\d[a-z]|[a-z]\d/gi) ?? []).length >= 3 && !MADE_UP.test(text);
}

const KEY_SHAPES = [
  /-----BEGIN [A-Z ]*PRIVATE KEY/,
  /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /\bgh[pousr]_[A-Za-z\d]{36,}/,
  /\bgithub_pat_\w{40,}/,
  /\bnpm_[A-Za-z\d]{36}/,
  /\bsk-[\w-]{32,}/,
  /\bxox[abprs]-[\w-]{20,}/,
  /\bAIza[\w-]{35}/,
  /\bya29\.[\w-]{20,}/,
  /\bGOCSPX-[\w-]{20,}/,
  /\beyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}/,
];

export const PATTERNS: readonly Pattern[] = [
  {
    kind: "home path",
    find: /(?:(?<![\w.}-])(?:\/mnt\/[a-z])?\/(?:home|Users)\/|\b[A-Za-z]:\\+Users\\+)([\p{L}\d][\p{L}\d._-]*)/gu,
    isHarmless: (user) => PLACEHOLDER_USER.test(user),
  },
  {
    kind: "e-mail address",
    find: /(?<![\w.+-])[\w.+-]{1,64}@(?:[a-z\d-]+\.)+[a-z]{2,}\b/gi,
    isHarmless: (address) => NO_MAILBOX.test(address),
  },
  { kind: "secret", find: new RegExp(KEY_SHAPES.map(({ source }) => source).join("|"), "g") },
  {
    kind: "secret",
    find: /(?:(?:key|token|secret|password|passwd)\\?["']?\s*[:=]\s*\\?["'`]?|\b(?:Bearer|Basic) )([\w+/=.~!@#%*-]{12,})/gi,
    isHarmless: (value) => READABLE_NAME.test(value) || !looksGenerated(value),
  },
  {
    kind: "Drive id",
    find: /(?:(?:drive|docs)\.google\.com\/\S*?(?:\/d\/|folders\/|[?&]id=)|(?:folder[_-]?id|drive[_-]?id|team[_-]drive)["']?\s*[:= ]\s*["']?)([\w-]{19,})/gi,
    isHarmless: (id) => !/\d/.test(id),
  },
  {
    kind: "Drive id",
    find: /(?<![\w+/=-])1[\w-]{32}(?:[\w-]{11})?(?![\w+/=-])/g,
    isHarmless: (id) => !(looksGenerated(id) && /[a-z]/.test(id) && /[A-Z]/.test(id)),
  },
];

export const PRIVATE_VARIABLE = "STRIDEBOOK_PRIVATE_PATTERNS";

/** One regular expression a line, in any case. */
export function privatePatterns(setting = ""): Pattern[] {
  const sources = setting.split("\n").map((line) => line.trim());
  return sources.flatMap((source, index) => {
    if (source === "") return [];
    try {
      return { kind: `private pattern ${index + 1}`, find: new RegExp(source, "gi") };
    } catch {
      // The engine's own message would quote the pattern.
      throw new Error(`Line ${index + 1} of ${PRIVATE_VARIABLE} is not a regular expression. Escape its punctuation.`);
    }
  });
}
