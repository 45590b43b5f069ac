import { digest } from "./files.ts";

/** The last line of a page names the render that it came from, so an edit is compared with what the athlete saw. */
const SEAL = /\n?<!-- ([\da-f]{16})( \+)? -->\n?/;

/** Without what an editor may add unasked. */
export function normalised(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

/** `isIntact` says that the text is as it was rendered, and `holdsOwnWords` that some of that was the athlete's. */
export function sealOf(text: string): { seal?: string; body: string; isIntact: boolean; holdsOwnWords: boolean } {
  const [, seal, plus] = SEAL.exec(text) ?? [];
  const body = text.replace(SEAL, (line, _seal, _plus, at: number) => (at + line.length < text.length ? "\n" : ""));
  return { seal, body, isIntact: digest(body).slice(0, 16) === seal, holdsOwnWords: plus !== undefined };
}
