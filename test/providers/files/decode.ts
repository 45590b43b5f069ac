import { filesProvider } from "../../../providers/files/index.ts";
import type { DecodedFile, DecodeOptions, InputFile } from "../../../src/domain/provider.ts";

export function decodeFile(file: InputFile, options: Partial<DecodeOptions> = {}): Promise<DecodedFile> {
  if (!filesProvider.decodeFile) throw new Error("The files provider must decode files.");
  return filesProvider.decodeFile(file, { timeZone: "Europe/Berlin", ...options });
}

export function decode(
  content: Uint8Array | string,
  options: Partial<DecodeOptions> = {},
  name = "file",
): Promise<DecodedFile> {
  return decodeFile({ name, read: async () => Buffer.from(content) }, options);
}
