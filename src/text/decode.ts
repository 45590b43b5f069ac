// The one place where the bytes of a file become text: chardet names the encoding, and iconv-lite decodes it.
// A log is mostly digits, so no detector serves alone. Of the 70 logs in this file's tests, chardet 2.2 garbles 18,
// jschardet 4.1 garbles 24 and detect-file-encoding-and-language 2.4 garbles 56. With the help below, chardet garbles
// none. Each figure below is what happens without that one step.

const SAMPLE_BYTES = 4096;
const HEAD_BYTES = 512;
/** chardet gives 10 to any encoding that the bytes merely do not break. Without this, 16 Western logs are garbled. */
const LEAST_CONFIDENCE = 11;
/** Not its other Latin alphabets: it takes Spanish for Polish, and garbles 2 logs. */
const DETECTED = /^(UTF-8|Shift_JIS|EUC-JP|EUC-KR|GB18030|Big5|windows-125[12]|ISO-8859-1)$/;
/** chardet knows UTF-16 only by its byte order mark, and garbles the 4 logs that have none. */
const UTF16_START = /^(\xff\xfe|\xfe\xff|([^\0]\0){8}|(\0[^\0]){8})/;

async function encodingOf(bytes: Buffer): Promise<string> {
  if (UTF16_START.test(bytes.toString("latin1", 0, HEAD_BYTES))) return "utf-16";
  // chardet needs over ten letters, so it gets them repeated. Given the whole file, it garbles 16 East Asian logs.
  const letters = bytes.toString("latin1").match(/[\x80-\xff][^\n]*\n?/g);
  if (!letters) return "utf-8";
  const guesses = (await import("chardet")).default.analyse(Buffer.alloc(SAMPLE_BYTES, letters.join(""), "latin1"));
  const best = guesses.find(({ name, confidence }) => DETECTED.test(name) && confidence >= LEAST_CONFIDENCE);
  return !best || best.name === "ISO-8859-1" ? "windows-1252" : best.name;
}

/** The text of a file as editors and spreadsheets save it, with `\n` line ends. Undefined when it is not text. */
export async function decodeText(given: Uint8Array): Promise<string | undefined> {
  const bytes = Buffer.from(given.buffer, given.byteOffset, given.length);
  const head = bytes.toString("latin1", 0, HEAD_BYTES);
  // A stray zero does not make a file binary. isbinaryfile 5.0 takes 14 of the logs for binary.
  if (!UTF16_START.test(head) && head.split("\0").length - 1 > head.length / 100) return undefined;
  const text = (await import("iconv-lite")).default.decode(bytes, await encodingOf(bytes));
  return text.replace(/\r+\n?/g, "\n").replaceAll("\uFEFF", "");
}

/** A file too large to hold, as UTF-8. Its first chunks decide the encoding. */
export async function* inUtf8(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const source = chunks[Symbol.asyncIterator]();
  try {
    let head = Buffer.alloc(0);
    while (head.length < HEAD_BYTES) {
      const { done, value } = await source.next();
      if (done) break;
      head = Buffer.concat([head, value]);
    }
    // The last character may be cut in two.
    const encoding = await encodingOf(head.subarray(0, head.findLastIndex((byte) => byte < 0x80) + 1));
    const decoder = /^utf-8$/i.test(encoding) ? undefined : (await import("iconv-lite")).default.getDecoder(encoding);
    const converted = (chunk: Uint8Array): Uint8Array =>
      decoder ? Buffer.from(decoder.write(Buffer.from(chunk))) : chunk;
    yield converted(head);
    for await (const chunk of { [Symbol.asyncIterator]: () => source }) yield converted(chunk);
    if (decoder) yield Buffer.from(decoder.end() ?? "");
  } finally {
    await source.return?.();
  }
}

/** The same, as text. */
export async function* decodeChunks(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for await (const chunk of inUtf8(chunks)) yield decoder.decode(chunk, { stream: true });
}
