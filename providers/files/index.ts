import type { DecodedFile, DecodeOptions, InputFile, Provider, ProviderHost } from "../../src/domain/provider.ts";
import { Refusal } from "../../src/domain/refusal.ts";
import { readContent } from "./formats.ts";
import { UnknownDistanceUnit } from "./reading.ts";
import { watchFiles } from "./watch/index.ts";

export function filesProvider(host: ProviderHost): Provider {
  return {
    name: "files",
    label: "Files",
    calendar: watchFiles(host),
    decodeFile,
    decodeCourse: async (file) => (await import("./course.ts")).readCourse(await file.read()),
  };
}

export async function decodeFile(file: InputFile, options: DecodeOptions): Promise<DecodedFile> {
  try {
    const { problems, notices, ...reading } = await readContent({ name: file.name, bytes: await file.read() }, options);
    return {
      ...reading,
      problems: problems.map((problem) => ({ file: file.name, ...problem })),
      notices: notices.map((notice) => `${file.name}: ${notice}`),
    };
  } catch (error) {
    const nothing = { records: [], problems: [{ file: file.name, ...explain(error) }], notices: [] };
    return error instanceof UnknownDistanceUnit ? { ...nothing, needsDistanceUnit: true } : nothing;
  }
}

function explain(error: unknown): { cause: string; fix: string } {
  if (error instanceof Refusal) return { cause: error.message, fix: error.fix };
  return {
    cause: `The file could not be read: ${error instanceof Error ? error.message : String(error)}`,
    fix: "Check that the file opens, or export it again.",
  };
}
