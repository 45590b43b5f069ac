const SNIFFED_BYTES = 512;

/** The text of a file as editors and spreadsheets save it, with `\n` line ends. Undefined when it is not text. */
export async function decodeText(bytes: Uint8Array): Promise<string | undefined> {
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const utf16 = utf16Order(head);
  // A stray zero does not make a file binary.
  if (!utf16 && head.filter((byte) => byte === 0).length > head.length / 100) return undefined;
  const text = (utf16 ? undefined : asUtf8(bytes)) ?? (await asLegacy(bytes, utf16 ?? "windows-1252"));
  return text.replace(/\r+\n?/g, "\n").replaceAll("\uFEFF", "");
}

/** By the byte order mark or, without one, by Latin letters having a zero in every other byte. */
function utf16Order(head: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return "utf-16le";
  if (head[0] === 0xfe && head[1] === 0xff) return "utf-16be";
  const zeroOnlyAt = (parity: number): boolean =>
    head.length >= 16 && head.subarray(0, 16).every((byte, index) => (byte === 0) === (index % 2 === parity));
  if (zeroOnlyAt(1)) return "utf-16le";
  return zeroOnlyAt(0) ? "utf-16be" : undefined;
}

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Node 20's own Windows-1252 decoder gets € and ’ wrong. */
async function asLegacy(bytes: Uint8Array, encoding: "utf-16le" | "utf-16be" | "windows-1252"): Promise<string> {
  const { default: iconv } = await import("iconv-lite");
  return iconv.decode(Buffer.from(bytes), encoding);
}
