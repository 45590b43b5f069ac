import { Readable } from "node:stream";
import type { DecodedFile, DecodeOptions, InputFile } from "../../src/domain/ports/provider.ts";
import { Refusal } from "../../src/domain/refusal.ts";
import { decodeText } from "../../src/text/decode.ts";
import { withoutGzip } from "./archive/place.ts";
import { isFit } from "./fit/header.ts";
import { NoActivity, OpenQuestion, type Reading, type Recognised, unreadable } from "./reading.ts";
import { unsupported } from "./unsupported.ts";
import { rootName } from "./xml/root.ts";

const JSON_START = /^\s*[[{]/;
const EMPTY_LIST = /^\s*\[\s*\]\s*$/;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** Apple Health's export can be too large to hold, and is known by its first bytes. */
export async function isStreamed(head: Uint8Array): Promise<boolean> {
  return !isFit(head) && !isZip(head) && (await rootName(head)) === "HealthData";
}

/** A file that states its own units and dates. Its reader loads on first use. */
function recording<Input>(
  format: string,
  input: Input,
  load: () => Promise<(input: Input, options: DecodeOptions) => Promise<Reading>>,
): Recognised {
  return { format, isSelfDescribing: true, read: async (options) => (await load())(input, options) };
}

export function streamed(chunks: AsyncIterable<Uint8Array>): Recognised {
  return recording("Apple Health's export", chunks, async () => (await import("./apple/read.ts")).readApple);
}

/** By content alone, since names mislead. Undefined for a file of no known kind. */
export async function recognise(name: string, bytes: Uint8Array): Promise<Recognised | undefined> {
  if (isFit(bytes)) return recording("FIT", bytes, async () => (await import("./fit/read.ts")).readFit);
  if (isZip(bytes)) {
    // A zip names its entries in plain text.
    if (!Buffer.from(bytes).includes("xl/workbook.xml")) return undefined;
    const { readWorkbook } = await import("./logs/xlsx/read.ts");
    return { format: "any of these tables as .xlsx", read: (options) => readWorkbook(bytes, options, name) };
  }
  const root = await rootName(bytes);
  if (root === "HealthData") return streamed(Readable.from([bytes]));
  if (root === "gpx") return recording("GPX", bytes, async () => (await import("./xml/gpx.ts")).readGpx);
  if (root === "TrainingCenterDatabase")
    return recording("TCX", bytes, async () => (await import("./xml/tcx.ts")).readTcx);
  if (root === "RunningAHEADLog")
    return recording("RunningAHEAD", bytes, async () => (await import("./brands/runningahead.ts")).readRunningAhead);
  const text = await decodeText(bytes);
  if (text === undefined) return undefined;
  const json = JSON_START.test(text) ? (await import("./brands/recognise.ts")).recogniseJson(text) : undefined;
  const kind = json ?? (await import("./tables.ts")).recogniseTable(text, name);
  // An export has such a file for each month without the watch.
  return (
    kind ??
    (EMPTY_LIST.test(text)
      ? { format: "an empty list", read: () => ({ records: [], problems: [], notices: [] }) }
      : undefined)
  );
}

export function failed(file: string, error: unknown): DecodedFile {
  const why = error instanceof Error ? error.message : String(error);
  const { said } = error instanceof Refusal ? error : unreadable("import.failed", "import.fix.opens", { why });
  return {
    records: [],
    problems: [{ file, ...said }],
    notices: [],
    ...(error instanceof OpenQuestion && { question: error.about }),
    ...(error instanceof NoActivity && { holdsNoActivity: true }),
  };
}

/** Never rejects: a fault is a problem in the result. */
export async function decodeAs(
  file: string,
  { read, ...kind }: Recognised,
  options: DecodeOptions,
): Promise<DecodedFile> {
  try {
    const reading = await read(options);
    const { records, wellness = [], profile } = reading;
    const problems = reading.problems.map((problem) => ({ file, ...problem }));
    const notices = reading.notices.flatMap((notice) => notice || []);
    if (records.length + wellness.length + problems.length === 0 && !profile)
      throw new NoActivity(notices[0] ? "list.item" : "import.nothing", "import.fix.check", { item: notices });
    return { ...reading, ...kind, problems, notices };
  } catch (error) {
    return { ...failed(file, error), ...kind };
  }
}

export async function decodeContent(file: InputFile, options: DecodeOptions): Promise<DecodedFile> {
  try {
    const bytes = await withoutGzip(await file.read());
    if (bytes.length === 0) throw unreadable("import.empty", "import.fix.copy-again");
    const kind = await recognise(file.name, bytes);
    if (kind) return await decodeAs(file.name, kind, options);
    const { refusal, isStray } = await unsupported(file.name, bytes);
    return { ...failed(file.name, refusal), ...(isStray && { isStray }) };
  } catch (error) {
    return failed(file.name, error);
  }
}
