import type { DecodedFile, DecodeOptions, InputFile, Provider, ProviderHost } from "../../src/domain/ports/provider.ts";
import { watchFiles } from "./watch/index.ts";

export function filesProvider(host: ProviderHost): Provider {
  return {
    name: "files",
    label: "Files",
    calendar: watchFiles(host),
    openImport: async (...request) => (await import("./archive/open-import.ts")).openImport(...request),
    decodePlan: async (file, today) => (await import("./plans/read.ts")).readPlanTable(file, today),
    decodeCourse: async (file, unit) => (await import("./course.ts")).readCourse(await file.read(), unit),
  };
}

/** One file, plain or gzipped, in this thread. It never rejects: a fault is a problem in the result. */
export async function decodeFile(file: InputFile, options: DecodeOptions): Promise<DecodedFile> {
  return (await import("./formats.ts")).decodeContent(file, options);
}
