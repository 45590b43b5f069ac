import type { DecodedFile, DecodeOptions, InputFile, Provider } from "../../src/domain/provider.ts";
import { Refusal } from "../../src/domain/refusal.ts";
import { readContent } from "./formats.ts";

export const filesProvider: Provider = { name: "files", decodeFile };

async function decodeFile(file: InputFile, options: DecodeOptions): Promise<DecodedFile> {
  try {
    const { records, problems, notices } = await readContent({ name: file.name, bytes: await file.read() }, options);
    return {
      records,
      problems: problems.map((problem) => ({ file: file.name, ...problem })),
      notices: notices.map((notice) => `${file.name}: ${notice}`),
    };
  } catch (error) {
    return { records: [], problems: [{ file: file.name, ...explain(error) }], notices: [] };
  }
}

function explain(error: unknown): { cause: string; fix: string } {
  if (error instanceof Refusal) return { cause: error.message, fix: error.fix };
  return {
    cause: `The file could not be read: ${error instanceof Error ? error.message : String(error)}`,
    fix: "Check that the file opens, or export it again.",
  };
}
