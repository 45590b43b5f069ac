const SNIFFED_BYTES = 64 * 1024;
/** A declaration, a comment, or the name that a document type or the first element gives. */
const OPENING = /\s*(?:<\?.*?\?>|<!--.*?-->|<(?:!DOCTYPE\s+)?(?:[\w.-]+:)?([\w.-]+))/gsy;

/** The local name of the root element, in UTF-8, UTF-16 or a legacy encoding. Undefined when it is not XML. */
export function rootName(bytes: Uint8Array): string | undefined {
  const head = Buffer.from(bytes.subarray(0, SNIFFED_BYTES)).toString("latin1");
  // What is left of a byte order mark, and the zeros of UTF-16, fall outside printable ASCII.
  for (const [, name] of head.replace(/[^\s!-~]+/g, "").matchAll(OPENING)) if (name) return name;
  return undefined;
}
