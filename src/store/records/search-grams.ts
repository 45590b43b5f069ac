// The tokens of the search index: the text from each character of a word on, up to a length. A term within that length
// is in a note exactly when it begins one of its tokens, so the index counts matches without reading a note. SQLite's own
// trigram tokenizer finds nothing under three characters, and many Chinese, Japanese and Korean words are shorter.
import { mustStartWord, startsWord } from "../../domain/athlete/text-search.ts";

/** Twelve Latin letters, or four Chinese characters. */
const GRAM_BYTES = 12;
/** Begins a second token at the start of each word. Folded text has no such character, and no full-width form. */
const WORD_START = "\u2026";
const TO_FULL_WIDTH = 0xfee0;

/** The tokenizer would split at ASCII punctuation. */
function unbroken(word: string): string {
  return word.replace(/[^a-z0-9\u0080-\uffff]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + TO_FULL_WIDTH));
}

function gramAt(word: string, at: number): string {
  let [gram, bytes] = ["", 0];
  for (const character of word.slice(at, at + GRAM_BYTES + 1)) {
    bytes += Buffer.byteLength(character);
    if (bytes > GRAM_BYTES) break;
    gram += character;
  }
  return gram;
}

export function gramsOf(folded: string): string {
  const grams = new Set<string>();
  for (const word of new Set(folded.split(/\s+/))) {
    let at = 0;
    for (const character of word) {
      const gram = unbroken(gramAt(word, at));
      grams.add(gram);
      if (startsWord(word, at)) grams.add(WORD_START + gram);
      at += character.length;
    }
  }
  return [...grams].join(" ");
}

/** Matches the notes that hold all of the terms, if their text holds those in `unchecked`, which are too long for it. */
export function queryFor(terms: readonly string[]): { match: string; unchecked: string[] } {
  const tokens = terms.map((term) => `"${mustStartWord(term) ? WORD_START : ""}${unbroken(gramAt(term, 0))}"*`);
  return { match: tokens.join(" AND "), unchecked: terms.filter((term) => gramAt(term, 0) !== term) };
}
