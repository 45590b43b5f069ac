import { clamp } from "../measures/numbers.ts";

// Finding words in any script. Matching is by substring, since Chinese, Japanese and Thai have no spaces and Korean
// joins its particles to the word.

/** Accents, and the optional vowel points of Hebrew and Arabic. The marks of other scripts tell words apart, and stay. */
const OPTIONAL_MARKS =
  /[\u0300-\u036f]|[\u0591-\u05bd\u05bf-\u05c7]|[\u064b-\u0655\u0670]|[\ufe0e-\ufe0f]|\u0640|\p{Cf}/gu;
/** Letters that Unicode does not decompose, and that people type plainly. */
const PLAIN: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", đ: "d", ł: "l", ı: "i", ς: "σ", "’": "'" };
const NOT_PLAIN = new RegExp(`[${Object.keys(PLAIN).join("")}]`, "g");
const KATAKANA = /[\u30a1-\u30f6]/g;
const KATAKANA_TO_HIRAGANA = -0x60;
/** Korean spacing varies from one writer to the next. */
const SPACE_WITHIN_HANGUL = /(?<=[가-힣]) (?=[가-힣])/g;

const ALPHABETIC = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]/u;
/** A longer term may sit inside a compound, as "schmerz" does in "Knieschmerzen". */
const LONGEST_SHORT_TERM = 3;

function withoutVariants(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(OPTIONAL_MARKS, "")
    .normalize("NFC")
    .replace(NOT_PLAIN, (letter) => PLAIN[letter] ?? letter)
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA));
}

/** The same for any case, accent, width or kana. */
export function fold(text: string): string {
  return withoutVariants(text).replace(SPACE_WITHIN_HANGUL, "");
}

/** The words of a query, folded. Punctuation within one stays, as in `1:38:00` and `3.4`. */
export function termsOf(query: string): string[] {
  const words = withoutVariants(query).split(/[\s;、。]+|,(?!\d)/);
  return [...new Set(words.map((word) => word.replace(/^\p{P}+|\p{P}+$/gu, "")))].filter((word) => word !== "");
}

/** A short term must: `5k` is not in `15k`, nor `hip` in `ship`. */
export function mustStartWord(term: string): boolean {
  return term.length <= LONGEST_SHORT_TERM && ALPHABETIC.test(term.charAt(0));
}

export function startsWord(folded: string, at: number): boolean {
  return ALPHABETIC.test(folded.charAt(at)) && !ALPHABETIC.test(folded.charAt(at - 1));
}

/** Where a term is in folded text, or -1. */
export function placeOf(term: string, folded: string): number {
  let at = folded.indexOf(term);
  if (mustStartWord(term)) while (at > 0 && !startsWord(folded, at)) at = folded.indexOf(term, at + 1);
  return at;
}

/** At most `length` characters as they were written, around the first term found. */
export function excerpt(text: string, terms: readonly string[], length: number): string {
  const characters = [...text];
  if (characters.length <= length) return text;
  const folded = fold(text);
  const place = terms.map((term) => placeOf(term, folded)).find((at) => at >= 0) ?? 0;
  // Folding changes lengths, so the place in the original is found by bisection.
  let [low, high] = [0, characters.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (fold(characters.slice(0, middle).join("")).length < place) low = middle + 1;
    else high = middle;
  }
  const start = clamp(low - Math.floor(length / 3), 0, characters.length - length);
  const end = start + length;
  return `${start > 0 ? "…" : ""}${characters.slice(start, end).join("")}${end < characters.length ? "…" : ""}`;
}
