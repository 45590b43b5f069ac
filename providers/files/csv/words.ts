/** Lower case, without accents or full-width forms, and with single spaces, so that spellings of a word compare equal. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, "")
    .normalize("NFC")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replaceAll("ı", "i")
    .replace(/[\s_]+/g, " ")
    .trim();
}

/** A pattern for folded text, from alternatives that are written with their accents. */
export function anyOf(alternatives: string): RegExp {
  return new RegExp(fold(alternatives), "u");
}
