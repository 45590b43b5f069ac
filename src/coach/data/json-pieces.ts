import { createHash } from "node:crypto";
import type { Refusal } from "../../domain/refusal.ts";
import { message } from "../../text/message.ts";
import { damagedFile } from "./bad-file.ts";

// One JSON object that is too large for a string, written and read a field or a list item at a time.
// This finds where each ends and leaves it to JSON.parse. Streaming parsers take every sample as a token: on 4.5 MB of
// recordings, @streamparser/json takes 24 times as long, and stream-json 40 times.

/** A list is announced by an entry that holds an empty one, and its items follow. */
export interface Entry {
  field: string;
  value: unknown;
  isItem?: true;
}

export const CHECKSUM_FIELD = "checksum";

/** A week-long recording at one sample a second is half of this. */
const LONGEST_VALUE = 64 * 2 ** 20;

/** It is taken over values and not bytes, so that indenting the file or changing its line ends does no harm. */
export function checksum(): { add(field: string, json: string): void; digest(): string } {
  const hash = createHash("sha256");
  return { add: (field, json) => void hash.update(`${field}\n`).update(json), digest: () => hash.digest("hex") };
}

/** Each field holds JSON text, or the JSON texts of a list. An item takes one line, and the checksum comes last. */
export function* writePieces(fields: Iterable<readonly [string, string | Iterable<string>]>): Generator<string> {
  const sum = checksum();
  yield "{\n";
  for (const [field, held] of fields) {
    sum.add(field, typeof held === "string" ? held : "[]");
    if (typeof held === "string") {
      yield `"${field}": ${held},\n`;
      continue;
    }
    yield `"${field}": [`;
    let separator = "\n";
    for (const item of held) {
      sum.add(field, item);
      yield `${separator}  ${item}`;
      separator = ",\n";
    }
    yield "],\n";
  }
  yield `"${CHECKSUM_FIELD}": "${sum.digest()}"\n}\n`;
}

/** Where the value that begins the text ends, or undefined when the text ends first. */
function endOfValue(text: string): number | undefined {
  // Commas matter only outside brackets, which lets a stream of samples be passed over in one step.
  const [outside, inside] = [/["{}[\],:]/g, /["{}[\]]/g];
  const quoteOrEscape = /"|\\./gs;
  let [at, depth] = [0, 0];
  const next = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const found = pattern.exec(text)?.[0];
    at = pattern.lastIndex;
    return found;
  };
  for (let mark = next(outside); mark !== undefined; mark = next(depth > 0 ? inside : outside)) {
    if (mark === '"') {
      do mark = next(quoteOrEscape);
      while (mark !== undefined && mark !== '"');
      if (mark === undefined) return undefined;
    } else if (mark === "{" || mark === "[") depth += 1;
    else if (depth === 0) return at - 1;
    else depth -= 1;
  }
  return undefined;
}

/** Takes any layout of the same JSON. Throws a `Refusal` that quotes nothing from the text. */
export async function* readPieces(texts: AsyncIterator<string>): AsyncGenerator<Entry> {
  let rest = "";
  async function readMore(): Promise<boolean> {
    const { done, value } = await texts.next();
    if (!done) rest += value;
    return !done;
  }
  /** The next character that is not white space, or nothing at the end. */
  async function peek(): Promise<string> {
    do rest = rest.trimStart();
    while (rest === "" && (await readMore()));
    return rest.charAt(0);
  }
  async function takes(mark: string): Promise<boolean> {
    if ((await peek()) !== mark) return false;
    rest = rest.slice(1);
    return true;
  }
  const fault = (): Refusal => damagedFile(message(rest === "" ? "damage.cut-off" : "damage.not-json"));
  async function expect(mark: string): Promise<void> {
    if (!(await takes(mark))) throw fault();
  }
  async function value(): Promise<unknown> {
    let end = endOfValue(rest);
    for (; end === undefined; end = endOfValue(rest)) {
      const searched = rest.length;
      if (searched > LONGEST_VALUE) throw damagedFile(message("damage.endless"));
      if (!(await readMore())) throw damagedFile(message("damage.cut-off"));
      // Each search starts again, so searching after every chunk would take time by the square of a value's length.
      const enough = Math.min(2 * searched, LONGEST_VALUE);
      while (rest.length <= enough && (await readMore()));
    }
    try {
      const parsed: unknown = JSON.parse(rest.slice(0, end));
      rest = rest.slice(end);
      return parsed;
    } catch {
      throw fault();
    }
  }

  await expect("{");
  do {
    const field = await value();
    if (typeof field !== "string") throw fault();
    await expect(":");
    const isList = await takes("[");
    yield { field, value: isList ? [] : await value() };
    if (!isList || (await takes("]"))) continue;
    do yield { field, value: await value(), isItem: true };
    while (await takes(","));
    await expect("]");
  } while (await takes(","));
  await expect("}");
  if ((await peek()) !== "") throw damagedFile(message("damage.trailing"));
}
