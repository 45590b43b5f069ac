import type { DecodeOptions } from "../../src/domain/provider.ts";
import { isFit } from "./fit/header.ts";
import { isGzip, unpackGzip } from "./gzip.ts";
import { type Content, type Reading, unreadable } from "./reading.ts";
import { decodeText } from "./text.ts";
import { unsupported } from "./unsupported.ts";

type Reader = (options: DecodeOptions) => Promise<Reading> | Reading;

interface Format {
  name: string;
  /** A reader for this content, or undefined when it is something else. Heavy code loads in here, on first use. */
  recognise(content: Content): Promise<Reader | undefined>;
}

/** Tried in order: formats with a signature come before those known by their text. */
const FORMATS: readonly Format[] = [
  {
    name: "FIT activity files",
    async recognise({ bytes }) {
      if (!isFit(bytes)) return undefined;
      const { readFit } = await import("./fit/read.ts");
      return (options) => readFit(bytes, options);
    },
  },
  {
    name: "Garmin Connect's Activities.csv in English",
    async recognise({ bytes }) {
      const text = await decodeText(bytes);
      if (text === undefined) return undefined;
      const { findGarminTable, readGarminCsv } = await import("./garmin-csv/read.ts");
      const table = findGarminTable(text);
      return table && ((options) => readGarminCsv(table, options));
    },
  },
];

export async function readContent({ name, bytes }: Content, options: DecodeOptions): Promise<Reading> {
  const content = { name, bytes: isGzip(bytes) ? await unpackGzip(bytes) : bytes };
  if (content.bytes.length === 0) throw unreadable("The file is empty.", "Export or copy it again.");
  for (const format of FORMATS) {
    const read = await format.recognise(content);
    if (read) return read(options);
  }
  throw await unsupported(
    content,
    FORMATS.map((format) => format.name),
  );
}
