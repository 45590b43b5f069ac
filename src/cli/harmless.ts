/** Control codes, and the marks that reverse the text after them. */
const OBEYED = /(?!\n)[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

export function harmless(text: string): string {
  return text.replace(OBEYED, " ");
}

/** The same value to a JSON parser, with nothing in it that a terminal would obey. */
export function harmlessJson(json: string): string {
  return json.replace(OBEYED, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
